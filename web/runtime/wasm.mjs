// The little of WebAssembly's binary format that snapshot.mjs reads and writes.
const [CUSTOM_SECTION, FUNCTION_SECTION, CODE_SECTION, DATA_SECTION, DATA_COUNT_SECTION] = [0, 3, 10, 11, 12];
const FUNCTION_NAMES = 1;
const MODULE_HEADER_BYTES = 8;

// LEB128. An address is signed, so it takes a further byte where its top bit would read as a sign.
function number(value, signed = false) {
  return value < (signed ? 64 : 128) ? [value] : [(value & 127) | 128, ...number(value >>> 7, signed)];
}

class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : (byte & 127) + 128 * this.number();
  }

  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  *sections() {
    while (this.at < this.bytes.length) yield [this.number(), this.sized()];
  }
}

const sectionsOf = (module) => [...new Reader(module.subarray(MODULE_HEADER_BYTES)).sections()];
const section = (id, body) => Buffer.concat([Buffer.from([id, ...number(body.length)]), body]);

/** An active segment, at `i32.const start`. */
export function segment(start, bytes) {
  return Buffer.concat([Buffer.from([0, 0x41, ...number(start, true), 0x0b, ...number(bytes.length)]), bytes]);
}

/** The module with these segments as its only data. */
export function withData(module, segments) {
  const data = Buffer.concat([Buffer.from(number(segments.length)), ...segments]);
  const kept = sectionsOf(module).filter(([id]) => id !== DATA_SECTION && id !== DATA_COUNT_SECTION);
  const sections = kept.flatMap(([id, body]) => [section(id, body), ...(id === CODE_SECTION ? [section(DATA_SECTION, data)] : [])]);
  return Buffer.concat([module.subarray(0, MODULE_HEADER_BYTES), ...sections]);
}

/** The names of the functions that a module defines, in order. */
export function functionNames(module) {
  const sections = sectionsOf(module);
  const defined = new Reader(sections.find(([id]) => id === FUNCTION_SECTION)[1]).number();
  const custom = sections.filter(([id]) => id === CUSTOM_SECTION).map(([, body]) => new Reader(body));
  const names = custom.find((reader) => String(reader.sized()) === "name");
  const list = new Reader([...names.sections()].find(([id]) => id === FUNCTION_NAMES)[1]);
  const all = Array.from({ length: list.number() }, () => (list.number(), String(list.sized())));
  return all.slice(-defined); // The imported ones come first.
}
