// Starts the bundled runtime: its downloads all at once, then one call into Python for each display frame.
const { say, site } = loader;
const LATE_PACK = "late.bin";
let lastError = "";

// A module with one SIMD instruction. A browser that accepts it has everything else that the runtime uses.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** The runtime is unpacked and compiled while it arrives, so its digest is checked here and not by `fetch`. */
async function downloadRuntime(cache) {
  const path = "runtime.bin";
  const digest = site.digests[path];
  // Plain http has no `crypto.subtle`. There `fetch` must check it, and holds the file back until it has.
  const response = await fetch(loader.url(path), { cache, integrity: crypto.subtle ? "" : digest });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const packed = new Uint8Array(site.runtimeBytes);
  const contents = unpacker();
  let arrived = 0;
  const transform = (piece, stream) => {
    packed.set(piece, arrived);
    arrived += piece.length;
    loader.progress((0.95 * arrived) / packed.length);
    for (const bytes of contents(piece)) stream.enqueue(bytes);
  };
  const flush = async () => {
    if (!crypto.subtle) return;
    const found = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", packed))));
    if (`sha256-${found}` !== digest) throw new Error(`${path} did not arrive whole`);
  };
  const stream = response.body.pipeThrough(new TransformStream({ transform, flush }));
  const headers = { "Content-Type": "application/wasm" };
  const code = await WebAssembly.compileStreaming(new Response(stream, { headers }));
  loader.storeLater(path, packed);
  return code;
}

/** For an import that cannot wait. boot.py checks the digest, and raises an error if the pack is not there. */
function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", loader.url(path), false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // One letter for each byte.
  try {
    request.send();
    install(path, Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0)));
  } catch (error) {
    console.error(error);
  }
}

const install = (path, bytes) => Module.FS.writeFile(`/${path}`, unpack(bytes));

function instantiate(code) {
  return new Promise((resolve, reject) => {
    createRuntime({
      canvas: document.getElementById("canvas"),
      printErr: (line) => console.error((lastError = line)),
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(code, imports).then(done).catch(reject);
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
  return Promise.all([
    loader.pastCaches(downloadRuntime),
    loader.fetch("game.bin").then(unpack),
    loader.fragment && loader.fetch(LATE_PACK), // A link opens a screen that the first pack does not hold.
    loader.fetch("runtime.js").then(runScript),
    new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)), // The bridge comes later in the page.
  ]);
}

async function start([code, game, late]) {
  window.Module = Object.assign(await instantiate(code), { fetchNow });
  Module.FS.writeFile("/game.bin", game);
  if (late) install(LATE_PACK, late);
  frame();
  await loader.started;
  if (!late) await loader.fetch(LATE_PACK).then((bytes) => install(LATE_PACK, bytes), loader.failDownload);
  performance.mark("complete");
  keepForOffline().catch(() => {}); // Some browsers allow no service worker. The game plays without.
}

async function keepForOffline() {
  await navigator.serviceWorker.register(`sw.js?language=${loader.language}`);
  (await navigator.serviceWorker.ready).active.postMessage(loader.url("game.bin"));
}

if (window.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
  loader.progress(0);
  downloadAll().then(start, loader.failDownload).catch(loader.fail);
} else {
  loader.fail("WebAssembly SIMD", say("This browser is too old for the game. Please update it."));
}
