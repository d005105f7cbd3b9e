// Usage: node snapshot.mjs RUNTIME.js LIB_FOLDER SURVEY_PACK
// Starts Python here, once, and writes snapshot.wasm: a module whose initial memory is the memory that this leaves.
import fs from "node:fs";
import path from "node:path";

const [script, library, survey] = process.argv.slice(2);
const [DATA_SECTION, DATA_COUNT_SECTION] = [11, 12];
const LONGEST_KEPT_GAP = 256; // Shorter runs of zeros compress better than a new segment's header does.

const wasm = fs.readFileSync(script.replace(/js$/, "wasm"));
globalThis.window = globalThis.document = {}; // The script is built for a page, but touches neither until SDL starts.
const createRuntime = new Function(`${fs.readFileSync(script)}; return createRuntime`)();
let exports;
const runtime = await createRuntime({
  instantiateWasm(imports, done) {
    const instance = new WebAssembly.Instance(new WebAssembly.Module(wasm), imports);
    exports = instance.exports;
    return done(instance);
  },
});

for (const file of fs.readdirSync(library, { recursive: true }).filter((name) => /\.(pyc|json)$/.test(name))) {
  runtime.FS.mkdirTree(path.dirname(`/lib/${file}`));
  runtime.FS.writeFile(`/lib/${file}`, fs.readFileSync(path.join(library, file)));
}
if (!runtime._prepare()) process.exit(1);
const stack = [runtime._emscripten_stack_get_end(), runtime._emscripten_stack_get_base()];
const memory = runtime.HEAPU8.slice().fill(0, ...stack);

runtime.FS.writeFile("/game.bin", fs.readFileSync(survey));
if (!runtime._frame()) process.exit(1);

// LEB128. An address is signed, so it takes a further byte where its top bit would read as a sign.
function number(value, signed = false) {
  return value < (signed ? 64 : 128) ? [value] : [(value & 127) | 128, ...number(value >>> 7, signed)];
}

function* segments() {
  for (let start = 0; start < memory.length; start++) {
    if (!memory[start]) continue;
    let last = start;
    for (let at = start; at < memory.length && at - last <= LONGEST_KEPT_GAP; at++) if (memory[at]) last = at;
    const header = [0, 0x41, ...number(start, true), 0x0b, ...number(last + 1 - start)]; // Active, at i32.const start.
    yield Buffer.concat([Buffer.from(header), memory.subarray(start, last + 1)]);
    start = last;
  }
}

function* sections() {
  for (let at = 8; at < wasm.length; ) {
    const id = wasm[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (wasm[at] & 127) << shift;
      more = wasm[at++] > 127;
    }
    yield [id, wasm.subarray(at, (at += size))];
  }
}

const data = [...segments()];
const count = Buffer.from(number(data.length));
const replaced = { [DATA_SECTION]: Buffer.concat([count, ...data]), [DATA_COUNT_SECTION]: count };
const parts = [...sections()].flatMap(([id, original]) => {
  const body = replaced[id] ?? original;
  return [Buffer.from([id, ...number(body.length)]), body];
});
fs.writeFileSync("snapshot.wasm", Buffer.concat([wasm.subarray(0, 8), ...parts]));
fs.writeFileSync("out/contents.json", runtime.FS.readFile("/contents.json"));

// Tells wasm-metadce that `prepare` will not run again, so that the code which only starts Python can go.
const needed = Object.keys(exports).filter((name) => exports[name] !== runtime._prepare);
fs.writeFileSync("needed.json", JSON.stringify(needed.map((name) => ({ name, export: name, root: true }))));
