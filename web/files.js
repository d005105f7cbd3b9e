// Downloads the site's files, each checked against its digest, and adds them to the offline copy.
// service-worker.js reads the same cache.
const site = JSON.parse(document.getElementById("site").textContent);
const STALL_LIMIT_MS = 12_000; // A download is tried twice, so one that has stalled is given up within half a minute.
const UNSEEN_DOWNLOAD_LIMIT_MS = 120_000;
const cacheName = `tiles-and-tails ${new URL(".", location.href).href} whole`;
// Plain http on a local network, private windows and some frames have none. The game plays without.
const hasOfflineCopy = Boolean(site.offline) && "serviceWorker" in navigator;
const early = new Map(); // Downloads that were started before anyone asked.

function url(path) {
  const name = (site.names[path] ?? path).split("/").map(encodeURIComponent).join("/");
  return new URL(name, location.href).href;
}

/** A cache on the way may hold a spoiled copy, so a download that fails is tried once more, at an address new to all. */
const pastCaches = (path, download) => download(url(path)).catch(() => download(`${url(path)}?again=${Date.now()}`));

const asIntegrity = (digest) => `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;

/** Downloads an address for as long as bytes keep coming, and checks them against `integrity` if that is given. */
async function bytesAt(address, { integrity, cache }) {
  // Plain http has no `crypto.subtle`. There `fetch` must check the file, and shows no progress until it has.
  const [checkedByFetch, limitMs] = crypto.subtle ? [{}, STALL_LIMIT_MS] : [{ integrity }, UNSEEN_DOWNLOAD_LIMIT_MS];
  const stall = new AbortController();
  let timer;
  const allowMoreTime = () => (clearTimeout(timer), (timer = setTimeout(() => stall.abort(), limitMs)));
  const pieces = [];
  try {
    allowMoreTime();
    const response = await fetch(address, { ...checkedByFetch, cache, signal: stall.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let piece; (piece = (await reader.read()).value); allowMoreTime()) pieces.push(piece);
  } finally {
    clearTimeout(timer);
  }
  const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  const isWhole = !(integrity && crypto.subtle) || asIntegrity(await crypto.subtle.digest("SHA-256", bytes)) === integrity;
  if (!isWhole) throw new Error("These are not the file's bytes.");
  return bytes;
}

/** Returns what the host's page says of its files now, or null if it cannot be read. */
async function deployedSite() {
  try {
    const page = new TextDecoder().decode(await bytesAt(url("index.html"), { cache: "no-cache" }));
    return JSON.parse(/<script id="site"[^>]*>(.*?)<\/script>/s.exec(page)[1]);
  } catch {
    return null;
  }
}

async function downloadChecked(path) {
  const integrity = site.digests[path];
  if (!integrity) throw new Error(`${path} is not a file of this site`);
  try {
    return await pastCaches(path, (address) => bytesAt(address, { integrity }));
  } catch (cause) {
    const deployed = cause.name === "AbortError" || !navigator.onLine ? null : await deployedSite();
    const isOutdated = Boolean(deployed?.digests) && deployed.digests[path] !== integrity;
    // A newer release's picture or language serves as well, but its code would not fit the code that is running.
    if (isOutdated && path.startsWith("assets/") && deployed.id === site.id && path in deployed.names) {
      [site.names[path], site.digests[path]] = [deployed.names[path], deployed.digests[path]];
      return downloadChecked(path);
    }
    throw Object.assign(new Error(`${path} did not arrive whole`, { cause }), { isOutdated });
  }
}

const underWay = new Set();
async function download(path) {
  const started = downloadChecked(path);
  underWay.add(started);
  const bytes = await started.finally(() => underWay.delete(started));
  storeLater(path, () => bytes);
  return bytes;
}

/** Waits until nothing is being downloaded, or until the downloads have had their turn. */
const LONGEST_TURN_MS = 3000;
async function idle() {
  const deadline = performance.now() + LONGEST_TURN_MS;
  while (underWay.size && performance.now() < deadline) {
    await Promise.race([Promise.allSettled(underWay), new Promise((resolve) => setTimeout(resolve, LONGEST_TURN_MS))]);
    await new Promise((resolve) => setTimeout(resolve, 40)); // The game's next frame may ask for more.
  }
}

/** The bytes of a file such as `assets/pictures/pika.jpg`. */
function fetchFile(path) {
  const started = early.get(path);
  early.delete(path);
  return started?.catch(() => download(path)) ?? download(path);
}

function fetchEarly(path) {
  early.set(path, download(path));
  early.get(path).catch(() => {}); // Whoever asks for it hears of a failure.
}

const scripts = new Map();
/** Like `import`, which has no way to check a digest. */
async function importScript(path) {
  if (!scripts.has(path)) {
    scripts.set(path, URL.createObjectURL(new Blob([await fetchFile(path)], { type: "text/javascript" })));
  }
  return import(scripts.get(path));
}

async function offlineCopy() {
  await loader.started;
  if (!hasOfflineCopy || loader.isTakenDown) throw new Error("There is no offline copy here.");
  return caches.open(cacheName);
}

async function store(path, bytes) {
  const cache = await offlineCopy();
  if (await cache.match(url(path))) return;
  const type = { js: "text/javascript", wasm: "application/wasm" }[path.split(".").pop()] ?? "application/octet-stream";
  await cache.put(url(path), new Response(bytes, { headers: { "Content-Type": type } }));
}

// Storing megabytes would delay the first tap, so it begins when the runtime says that all code has arrived.
let storeNow;
const mayStore = new Promise((resolve) => (storeNow = resolve));
function storeLater(path, contents) {
  if (hasOfflineCopy) mayStore.then(() => store(path, contents())).catch(() => {});
}

async function notYetKept(paths) {
  const kept = new Set((await (await offlineCopy()).keys()).map((request) => request.url));
  return paths.filter((path) => path in site.names && !kept.has(url(path)));
}

/** Adds files to the offline copy, one at a time. Rejects if one cannot be had. */
async function keep(paths, onShare = () => {}) {
  await mayStore;
  const missing = await notYetKept(paths);
  for (const [index, path] of missing.entries()) {
    onShare(1 - (missing.length - index) / paths.length);
    await store(path, await fetchFile(path));
  }
  onShare(1);
}

const keeping = {
  keep: (paths) => keep(paths).catch(() => {}), // Nobody asked for these, so nobody is told of a failure.
  keepEverything: (onShare) => keep(Object.keys(site.names), onShare),
};
