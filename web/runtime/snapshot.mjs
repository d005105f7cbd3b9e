// Usage: node snapshot.mjs RUNTIME.js LIBRARY ASLEEP SURVEY_PACK
// Starts Python here, once, and makes the memory that this leaves the module's initial memory. Then cuts the module in
// two: first.wasm has what first_part.txt names, and rest.wasm all the other functions and sleeping bytecode.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import * as wasm from "./wasm.mjs";

const [script, library, asleep, survey] = process.argv.slice(2);
const LATER_MARK = "<for later>"; // See sleeping.py.
const LONGEST_KEPT_GAP = 256; // Shorter runs of zeros compress better than a new segment's header does.

const linked = fs.readFileSync(script.replace(/js$/, "wasm"));
globalThis.window = globalThis.document = {}; // The script is built for a page, but touches neither until SDL starts.
const createRuntime = new Function(`${fs.readFileSync(script)}; return createRuntime`)();
let exports;
const runtime = await createRuntime({
  instantiateWasm(imports, done) {
    const instance = new WebAssembly.Instance(new WebAssembly.Module(linked), imports);
    exports = instance.exports;
    return done(instance);
  },
});

for (const [from, to] of [[library, "/lib"], [asleep, "/asleep"]]) {
  for (const file of fs.readdirSync(from, { recursive: true }).filter((name) => /\.(pyc|json)$/.test(name))) {
    runtime.FS.mkdirTree(path.dirname(`${to}/${file}`));
    runtime.FS.writeFile(`${to}/${file}`, fs.readFileSync(path.join(from, file)));
  }
}
if (!runtime._prepare()) process.exit(1);
const stack = [runtime._emscripten_stack_get_end(), runtime._emscripten_stack_get_base()];
const memory = runtime.HEAPU8.slice().fill(0, ...stack);

runtime.FS.writeFile("/game.bin", fs.readFileSync(survey));
if (!runtime._frame()) process.exit(1);

// Python must not free a bytes object that the later file will fill, so each gains a reference.
const BYTES_HEADER = 16;
const view = Buffer.from(memory.buffer);
const laterBytecode = [];
for (let mark = 0; (mark = view.indexOf(LATER_MARK, mark + 1)) > 0; ) {
  const size = view.readUInt32LE(mark + LATER_MARK.length);
  const object = mark - size - BYTES_HEADER;
  if (view.readUInt32LE(object + 8) !== size + LATER_MARK.length + 4) throw new Error("A stray copy of bytecode");
  view.writeUInt32LE(view.readUInt32LE(object) + 1, object);
  laterBytecode.push([mark - size, mark]);
}
const segment = ([start, end]) => wasm.segment(start, memory.subarray(start, end));

function* filledRanges() {
  for (let start = 0; start < memory.length; start++) {
    if (!memory[start]) continue;
    let last = start;
    for (let at = start; at < memory.length && at - last <= LONGEST_KEPT_GAP; at++) if (memory[at]) last = at;
    yield [start, last + 1];
    start = last;
  }
}

const later = laterBytecode.map(segment);
for (const range of laterBytecode) memory.fill(0, ...range);
const first = [...filledRanges()].map(segment);
fs.writeFileSync("out/contents.json", runtime.FS.readFile("/contents.json"));

// `prepare` will not run again, so the code that only starts Python can go.
const needed = Object.keys(exports).filter((name) => exports[name] !== runtime._prepare);
fs.writeFileSync("needed.json", JSON.stringify(needed.map((name) => ({ name, export: name, root: true }))));
fs.writeFileSync("bare.wasm", wasm.withData(linked, []));
const features = "bulk-memory mutable-globals nontrapping-float-to-int sign-ext simd".split(" ");
const run = (tool, ...words) =>
  execFileSync(tool, [...words, ...features.map((name) => `--enable-${name}`)], { maxBuffer: 2 ** 26, stdio: "pipe" });
run("wasm-metadce", "bare.wasm", "-g", "--graph-file", "needed.json", "-o", "named.wasm");

// The linker tells functions of one name apart by a number, which changes from build to build.
const plainName = (name) => name.replace(/([._]\d+)+$/, "");
const names = wasm.functionNames(fs.readFileSync("named.wasm"));
const firstPart = new Set(fs.readFileSync(new URL("first_part.txt", import.meta.url), "utf8").split(/\s+/));
fs.writeFileSync("kept.txt", names.filter((name) => firstPart.has(plainName(name))).join("\n"));
run("wasm-split", "named.wasm", "--keep-funcs", "@kept.txt", "--export-prefix", "%", "-o1", "first.wasm", "-o2", "rest.wasm");
run("wasm-split", "named.wasm", "--instrument", "-o", "counting.wasm");

const fill = (file, segments) => wasm.withData(fs.readFileSync(file), segments);
fs.writeFileSync("out/counting.wasm", fill("counting.wasm", [...first, ...later]));
fs.writeFileSync("out/functions.json", JSON.stringify(names.map(plainName)));
fs.writeFileSync("rest.wasm", fill("rest.wasm", later));
fs.writeFileSync("first.wasm", fill("first.wasm", first));
