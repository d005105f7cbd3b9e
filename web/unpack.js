// Unpacks the files that web/runtime/packing.py compresses: one or more parts, each a header and an LZMA stream.
// The decoder is web/runtime/unpack.c, which the build writes into the page.
const HEADER_BYTES = 12;
const SPARE_BYTES = 32; // The decoder may read and write this far past the end.
const MOST_PART_BYTES = 2 ** 28;
const SLICE_BYTES = 8192; // A browser swaps in its faster code for the decoder only between calls.
let decoderCode;

/** One part. It takes its stream piece by piece, and gives back what each piece completes. */
class Part {
  constructor(header) {
    const fields = new DataView(header.buffer);
    this.size = fields.getUint32(0, true);
    this.streamSize = fields.getUint32(4, true);
    this.settings = [...header.subarray(8, 11)];
    if (Math.max(this.size, this.streamSize) > MOST_PART_BYTES) throw new Error("not one of the game's files");
    decoderCode ??= new WebAssembly.Module(Uint8Array.from(atob(loader.site.decoder), (c) => c.charCodeAt(0)));
    const { memory, decode } = new WebAssembly.Instance(decoderCode).exports;
    this.streamAt = memory.buffer.byteLength;
    this.resultAt = this.streamAt + this.streamSize + SPARE_BYTES;
    memory.grow(Math.ceil((this.streamSize + this.size + 2 * SPARE_BYTES) / 2 ** 16));
    Object.assign(this, { decode, bytes: new Uint8Array(memory.buffer), arrived: 0, ready: 0 });
  }

  get missing() {
    return this.streamSize - this.arrived;
  }

  take(piece) {
    this.bytes.set(piece, this.streamAt + this.arrived);
    this.arrived += piece.length;
    const readable = this.missing ? this.arrived : this.arrived + SPARE_BYTES;
    const from = this.ready;
    this.ready = this.decode(this.streamAt, readable, this.resultAt, this.size, ...this.settings);
    if (this.ready < 0) throw new Error("damaged");
    return this.bytes.subarray(this.resultAt + from, this.resultAt + this.ready);
  }
}

/** Makes a function that takes a file piece by piece, and yields its contents as they become known. */
function unpacker() {
  let header = [];
  let part = null;
  return function* (piece) {
    while (piece.length) {
      const wanted = part ? Math.min(part.missing, SLICE_BYTES) : HEADER_BYTES - header.length;
      const taken = piece.subarray(0, wanted);
      piece = piece.subarray(wanted);
      if (part) {
        yield part.take(taken);
        if (!part.missing) [part, header] = [null, []];
      } else if (header.push(...taken) === HEADER_BYTES) {
        part = new Part(Uint8Array.from(header));
      }
    }
  };
}

/** The contents of a whole file of one part. */
function unpack(bytes) {
  const slices = [...unpacker()(bytes)]; // They lie end to end.
  const size = slices.reduce((sum, slice) => sum + slice.length, 0);
  return new Uint8Array(slices[0].buffer, slices[0].byteOffset, size);
}
