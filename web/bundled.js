// Starts the bundled runtime: its downloads all at once, then one call into Python for each display frame.
const RUNTIME = "runtime.bin";
const REST = "rest.bin"; // The runtime's functions that ordinary play does not call.
const DIGEST_BYTES = 32;
let lastError = "";
let hasRest = false;
let firstExports, table;

const { asIntegrity } = loader;

// A module with one SIMD instruction. A browser that accepts it has everything else that the runtime uses.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** The runtime is unpacked and compiled while it arrives, so its digest is checked here and not by `fetch`. */
async function downloadRuntime(address) {
  const digest = site.digests[RUNTIME];
  // Plain http has no `crypto.subtle`. There `fetch` must check it, and holds the file back until it has.
  const response = await fetch(address, { integrity: crypto.subtle ? "" : digest });
  if (!response.ok) throw new Error(`${RUNTIME}: HTTP ${response.status}`);
  const packed = new Uint8Array(site.runtimeBytes);
  const contents = unpacker();
  const slices = [];
  let arrived = 0;
  const transform = (piece, stream) => {
    packed.set(piece, arrived);
    arrived += piece.length;
    loader.progress((0.95 * arrived) / packed.length);
    for (const bytes of contents(piece)) {
      slices.push(bytes);
      stream.enqueue(bytes);
    }
  };
  const flush = async () => {
    if (!crypto.subtle) return;
    if (asIntegrity(await crypto.subtle.digest("SHA-256", packed)) !== digest) throw new Error(`${RUNTIME} did not arrive whole`);
  };
  const stream = response.body.pipeThrough(new TransformStream({ transform, flush }));
  const headers = { "Content-Type": "application/wasm" };
  const code = await WebAssembly.compileStreaming(new Response(stream, { headers }));
  loader.storeLater(RUNTIME, () => packed);
  return [code, slices];
}

async function downloadRuntimeAndGame() {
  const [[code, slices], game] = await Promise.all([loader.pastCaches(RUNTIME, downloadRuntime), loader.fetch("game.bin").then(unpack)]);
  loader.storeLater(site.unpacked.name, () => new Blob([...slices, Uint8Array.from(site.unpacked.gameHeader), game]));
  return [code, game];
}

// A browser keeps the machine code that it has made of a module only if that module was streamed from `fetch`.
/** Both as an earlier visit unpacked them. Throws if there is no such copy, or it is spoiled. */
async function keptRuntimeAndGame() {
  if (!navigator.serviceWorker?.controller) throw new Error("There is no offline copy.");
  const address = loader.url(site.unpacked.name);
  try {
    const code = await WebAssembly.compileStreaming(fetch(address, { integrity: site.unpacked.digest }));
    return [code, new Uint8Array(WebAssembly.Module.customSections(code, "game")[0])];
  } catch (error) {
    await (await caches.open(loader.cacheName)).delete(address);
    throw error;
  }
}

/** A file's contents, for code that cannot wait until a later frame. Throws if they cannot be had. */
function contentsNow(path) {
  if (held.has(path)) return unpack(held.get(path));
  const request = new XMLHttpRequest();
  request.open("GET", loader.url(path), false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // One letter for each byte.
  try {
    request.send();
  } catch (error) {
    console.error(error);
  }
  const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
  if (digestNow(bytes) !== site.digests[path]) throw new Error(`ConnectionError: ${path} did not arrive whole`);
  return unpack(bytes);
}

function digestNow(bytes) {
  const [input, output] = [Module._malloc(bytes.length), Module._malloc(DIGEST_BYTES)];
  Module.HEAPU8.set(bytes, input);
  Module._sha256(output, input, bytes.length);
  const digest = asIntegrity(Module.HEAPU8.subarray(output, output + DIGEST_BYTES));
  [input, output].forEach((block) => Module._free(block));
  return digest;
}

/** boot.py asks for a pack by this, and raises an error if it is then still missing. */
function fetchNow(path) {
  try {
    Module.FS.writeFile(`/${path}`, contentsNow(path));
  } catch (error) {
    console.error(error);
  }
}

/** The rest fills its own slots in the table of functions, and its own places in memory. Twice does no harm. */
async function loadRest() {
  await hold(REST);
  if (!hasRest) await WebAssembly.instantiate(contentsNow(REST), { primary: firstExports });
  hasRest = true;
}

function loadRestNow() {
  if (!hasRest) new WebAssembly.Instance(new WebAssembly.Module(contentsNow(REST)), { primary: firstExports });
  hasRest = true;
}

// Until then each of those slots holds one of these.
function standIn(_, slot) {
  return (...values) => {
    loadRestNow();
    table ??= Object.values(firstExports).find((value) => value instanceof WebAssembly.Table);
    return table.get(Number(slot))(...values);
  };
}

function instantiate(code) {
  return new Promise((resolve, reject) => {
    createRuntime({
      canvas: document.getElementById("canvas"),
      printErr: (line) => console.error((lastError = line)),
      instantiateWasm(imports, done) {
        const placeholder = new Proxy({}, { get: standIn });
        const keepExports = (instance) => ((firstExports = instance.exports), done(instance));
        WebAssembly.instantiate(code, { ...imports, placeholder }).then(keepExports).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

function frame() {
  try {
    if (Module._frame()) return void requestAnimationFrame(frame);
  } catch (error) {
    console.error((lastError = error));
  }
  loader.fail(lastError);
}

function runScript(bytes) {
  document.head.append(Object.assign(document.createElement("script"), { text: new TextDecoder().decode(bytes) }));
}

function downloadAll() {
  const linkedGame = /\bgame=(\w+)/.exec(loader.fragment)?.[1];
  return Promise.all([
    keptRuntimeAndGame().catch(downloadRuntimeAndGame),
    loader.fetch("runtime.js").then(runScript),
    linkedGame && hold(...packsToPlay(`game.games.${linkedGame}`)),
    navigator.serviceWorker?.controller && hold(REST), // An offline copy may not answer `contentsNow`.
    new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)), // The bridge comes later in the page.
  ]);
}

async function start([[code, game]]) {
  window.Module = Object.assign(await instantiate(code), { fetchNow, loadRestNow });
  Module.FS.writeFile("/game.bin", game);
  frame();
  await loader.started;
  await after(0); // The browser first gets to show the frame.
  await persistently(holdAllCode);
  await persistently(() => loader.idle().then(loadRest));
  performance.mark("complete");
  loader.storeNow();
  keepForOffline().catch(() => {}); // Some browsers allow no service worker. The game plays without.
}

async function keepForOffline() {
  await navigator.serviceWorker.register(`sw.js?language=${loader.language}`);
  (await navigator.serviceWorker.ready).active.postMessage(loader.url("game.bin"));
  await hold(RARE_PACK);
}

if (!window.WebAssembly) {
  const cause = say("This game needs WebAssembly, which is switched off here. Lockdown Mode and some security settings do that.");
  loader.fail("WebAssembly", cause);
} else if (WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
  loader.progress(0);
  downloadAll().then(start, loader.failDownload).catch(loader.fail);
} else {
  loader.fail("WebAssembly SIMD", say("This browser is too old for the game. Please update it."));
}
