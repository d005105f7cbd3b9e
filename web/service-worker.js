// Keeps one whole release for offline play. The build puts `release`, its list of files, above this line.
//
// A page names each file that it loads by its content, so releases cannot mix. That lets a new worker take over
// as soon as it has everything, while a game that is still running keeps the files of its own release.
const PAGE_PATIENCE_MS = 2000;
const scope = registration.scope;
const family = `tiles-and-tails ${scope} `; // Other sites may share this origin.
const cacheName = family + release.version;
const address = (name) => scope + name.split("/").map(encodeURIComponent).join("/");
const versioned = new Set(release.versioned.map(address));

async function download(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

async function install() {
  const page = await (await download(address("index.html"), "no-cache")).text();
  // During a deployment a host may serve the page of one release with the worker of another.
  const digests = release.versioned.map((name) => name.split(".").at(-2));
  if (!digests.every((digest) => page.includes(digest))) throw new Error("The page belongs to another release.");
  const cache = await caches.open(cacheName);
  const language = new URLSearchParams(location.search).get("language");
  const urls = [...release.common, ...(release.languages[language] ?? [])].map(address);
  const obtain = async (url) =>
    versioned.has(url) ? ((await caches.match(url)) ?? download(url, "force-cache")) : download(url, "no-cache");
  await Promise.all(urls.map(async (url) => cache.put(url, await obtain(url))));
  await cache.put(scope, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

// The newest page if the network is prompt, else the one whose files are all here.
async function openPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match(scope, { cacheName });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept));
  const usable = fresh.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  return Promise.race([usable, late]);
}

async function openFile(event) {
  const { request } = event;
  const kept = (await caches.match(request.url, { cacheName })) ?? (await caches.match(request.url));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && versioned.has(request.url)) {
    const copy = response.clone(); // Another language's font, say.
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(request.url, copy)));
  }
  return response;
}

// A page reports its release once it is playing. If it is ours and alone, nothing needs the older ones.
async function forgetOldReleases(gameUrl) {
  const pages = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  if (!versioned.has(gameUrl) || pages.length > 1) return;
  const names = await caches.keys(); // Oldest first. A later one may be the next release, on its way in.
  const old = names.slice(0, Math.max(0, names.indexOf(cacheName))).filter((name) => name.startsWith(family));
  await Promise.all(old.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(forgetOldReleases(event.data)));
addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const isPage = mode === "navigate" && [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);
  event.respondWith(isPage ? openPage(event.request) : openFile(event));
});
