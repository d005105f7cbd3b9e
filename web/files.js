// Downloads the site's files, each checked against its digest, and adds them to the offline copy.
// service-worker.js reads the same cache.
const site = JSON.parse(document.getElementById("site").textContent);
const DOWNLOAD_LIMIT_MS = 120_000;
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

async function download(path) {
  const integrity = site.digests[path];
  if (!integrity) throw new Error(`${path} is not a file of this site`);
  const options = () => ({ integrity, signal: AbortSignal.timeout?.(DOWNLOAD_LIMIT_MS) });
  const response = await pastCaches(path, (address) => fetch(address, options())).catch((cause) => {
    throw new Error(`${path} did not arrive whole`, { cause });
  });
  const bytes = new Uint8Array(await response.arrayBuffer());
  storeLater(path, bytes);
  return bytes;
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
  if (!hasOfflineCopy) throw new Error("There is no offline copy here.");
  return caches.open(cacheName);
}

async function store(path, bytes) {
  const cache = await offlineCopy();
  if (await cache.match(url(path))) return;
  const type = path.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  await cache.put(url(path), new Response(bytes, { headers: { "Content-Type": type } }));
}

const storeLater = (path, bytes) => void store(path, bytes).catch(() => {});

async function notYetKept(paths) {
  const kept = new Set((await (await offlineCopy()).keys()).map((request) => request.url));
  return paths.filter((path) => path in site.names && !kept.has(url(path)));
}

/** Adds files to the offline copy, one at a time. Rejects if one cannot be had. */
async function keep(paths, onShare = () => {}) {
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
