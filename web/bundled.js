// Starts the bundled runtime: three downloads at once, then one call into Python for each display frame.
const { say } = loader;
const totalBytes = Object.values(loader.sizes).reduce((sum, size) => sum + size);
let arrivedBytes = 0;
let lastError = "";

// A module with one SIMD instruction. A browser that accepts it has everything else that the runtime uses.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

async function download(path) {
  const response = await fetch(loader.url(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

function count(bytes) {
  arrivedBytes += bytes.length;
  loader.progress((0.95 * arrivedBytes) / totalBytes);
}

async function compile(response) {
  const contents = unpacker();
  const transform = (piece, stream) => {
    count(piece);
    for (const bytes of contents(piece)) stream.enqueue(bytes);
  };
  const code = response.body.pipeThrough(new TransformStream({ transform }));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

async function downloadPack(path) {
  return unpack(new Uint8Array(await (await download(path)).arrayBuffer()));
}

function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", loader.url(path), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
    Module.FS.writeFile(`/${path}`, unpack(Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0))));
  } catch (error) {
    console.error(error);
  }
}

function runScript(path) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${path} did not arrive`));
    document.head.append(Object.assign(document.createElement("script"), { src: loader.url(path), onload, onerror }));
  });
}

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
  loader.fail(lastError, say("Something went wrong and the game has stopped."));
}

async function start() {
  loader.progress(0);
  const [code, game] = await Promise.all([
    download("runtime.bin").then(compile),
    downloadPack("game.bin"),
    runScript("runtime.js"),
    new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)), // The bridge comes later in the page.
  ]);
  window.Module = await instantiate(code);
  Module.fetchNow = fetchNow;
  Module.FS.writeFile("/game.bin", game);
  frame();
  Module.FS.writeFile("/late.bin", await downloadPack("late.bin"));
}

async function keepForOffline() {
  await navigator.serviceWorker.register(`sw.js?language=${loader.language}`);
  (await navigator.serviceWorker.ready).active.postMessage(loader.url("game.bin"));
}

if (window.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) start().catch(loader.fail);
else loader.fail("WebAssembly SIMD", say("This browser is too old for the game. Please update it."));

// Plain http on a local network, private windows and some frames have no service worker. The game plays without.
loader.started.then(keepForOffline).catch(() => {});
