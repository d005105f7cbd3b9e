// Plays the last whole release, online or not. The build puts `release`, the digest of its page, above this line.
//
// A page lists its files with their digests, and each file is named by its content, so one cache can hold the files
// of several releases. A page is stored last, once all that it needs is there, and only a stored page is played.
const PAGE_PATIENCE_MS = 2000;
const RELEASE_PATIENCE_MS = 4000;
const scope = registration.scope;
const family = `tiles-and-tails ${scope} `; // Other sites may share this origin.
const cacheName = `${family}whole`;
const address = (name) => scope + name.split("/").map(encodeURIComponent).join("/");
const OFFERED = address("export-offered"); // take-down.js notes here when it first found the site gone.
const digestInName = (url) => /\.([0-9a-f]{10})\.\w+$/.exec(url)?.[1];
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
// A worker that is being installed runs beside the one that it will replace.
const alone = (work) => navigator.locks.request(cacheName, work);

const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
const integrity = async (bytes) => `sha256-${btoa(String.fromCharCode(...(await sha256(bytes))))}`;

/** What a page says of its release. Throws if it is cut or altered, or is some other page. */
async function readPage(response) {
  const text = await response.text();
  const [, digest, body] = /<!-- release (\S+) -->(.*)<!-- end of release -->/s.exec(text) ?? [];
  if (!digest || digest !== (await integrity(new TextEncoder().encode(body)))) throw new Error("Not a whole page.");
  const site = JSON.parse(/<script id="site"[^>]*>(.*?)<\/script>/s.exec(body)[1]);
  return { text, digest, site, url: (path) => address(site.names[path] ?? path) };
}

const pageResponse = ({ text }) => new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
const keptPage = () => caches.match(scope, { cacheName }).then(readPage).catch(() => null);

async function storeFile(cache, url, digest) {
  const kept = await cache.match(url);
  if (kept && (await integrity(await kept.arrayBuffer())) === digest) return;
  const download = (mode) => fetch(url, { cache: mode, integrity: digest });
  await cache.put(url, await download("force-cache").catch(() => download("reload")));
}

/** Stores what a release needs offline, and its own version of whatever else was kept of the last one. */
async function storeRelease(page) {
  const [cache, last] = await Promise.all([caches.open(cacheName), keptPage()]);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const language = new URLSearchParams(location.search).get("language");
  const isWanted = (path) =>
    page.site.offline.includes(path) || page.site.languages[language]?.includes(path) || kept.has(last?.url(path));
  const wanted = Object.entries(page.site.digests).filter(([path]) => isWanted(path));
  await Promise.all(wanted.map(([path, digest]) => storeFile(cache, page.url(path), digest)));
  await cache.put(scope, pageResponse(page));
}

const removeCopy = () => Promise.all([registration.unregister(), caches.delete(cacheName)]);

async function install() {
  await alone(async () => {
    const page = await readPage(await fetch(address("index.html"), { cache: "no-cache" }));
    // During a deployment a host may serve the page of one release with the worker of another.
    if (page.digest !== release) throw new Error("The page belongs to another release.");
    await storeRelease(page);
  });
  await skipWaiting();
}

/** The newest release if all of it arrives promptly, else the stored one while the rest arrives. */
async function openPage(event) {
  const asked = fetch(event.request.url, { cache: "no-cache" });
  const kept = await keptPage();
  if (!kept) return asked.then((response) => (response.redirected ? Response.redirect(response.url) : response));

  // Another site at this address waits until the player has been offered the saves of this one.
  const isThisSite = ({ site }) => !kept.site.lasting || site.id === kept.site.id;
  const fresh = asked.then(readPage).then((page) => (isThisSite(page) ? page : kept), () => kept);
  const stored = fresh.then(async (page) => {
    if (page === kept) return page;
    await (await caches.open(cacheName)).delete(OFFERED);
    if (!page.site.offline) await removeCopy(); // The site has moved to pygbag's runtime.
    else if (page.digest !== kept.digest) await alone(() => storeRelease(page));
    return page;
  });
  const whole = stored.catch(() => kept);
  event.waitUntil(whole);
  const isPrompt = await Promise.race([fresh, after(PAGE_PATIENCE_MS)]);
  const page = isPrompt ? await Promise.race([whole, after(RELEASE_PATIENCE_MS, kept)]) : kept;
  // A page with this mark asks the host whether the site is gone: see take-down.js.
  return pageResponse(page === kept ? { text: kept.text.replace("<title>", '<meta name="unconfirmed"><title>') } : page);
}

async function storeIfWhole(url, response) {
  const digest = await sha256(await response.clone().arrayBuffer());
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const isWanted = response.status === 200 && (await caches.has(cacheName)); // A copy that was removed stays so.
  if (isWanted && hex.startsWith(digestInName(url))) await (await caches.open(cacheName)).put(url, response);
}

/** A page that finds a file spoiled asks again with a query, which no cache has seen. */
async function openNamedFile(event, url) {
  const { request } = event;
  const kept = (await caches.match(request.url, { cacheName })) ?? (await caches.match(request.url));
  if (kept) return kept;
  if (url.startsWith(`${scope}unpacked.`)) return Response.error(); // Only a page makes this file, and no host has it.
  const response = await fetch(request);
  event.waitUntil(storeIfWhole(url, response.clone()).catch(() => {}));
  return response;
}

async function openOtherFile(request) {
  const fallback = request.mode === "navigate" ? address("404.html") : request.url;
  return fetch(request).catch(async () => (await caches.match(fallback, { cacheName })) ?? Response.error());
}

/** A page reports its game once it is playing. If it is the stored one and alone, nothing needs older files. */
async function tidy(gameUrl) {
  const page = await keptPage();
  if (page?.url("game.bin") !== gameUrl) return;
  await storeRelease(page); // Mends whatever has been lost or spoiled since.
  const pages = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  if (pages.length > 1) return;
  const cache = await caches.open(cacheName);
  const used = new Set([scope, OFFERED, address(page.site.unpacked.name), ...Object.keys(page.site.digests).map(page.url)]);
  for (const { url } of await cache.keys()) if (!used.has(url)) await cache.delete(url);
  for (const name of await caches.keys()) if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(alone(() => tidy(event.data)).catch(() => {})));
addEventListener("fetch", (event) => {
  const { method, url, mode, headers } = event.request;
  if (method !== "GET" || !url.startsWith(scope) || headers.get("Accept") === "text/event-stream") return;
  const path = url.split(/[?#]/)[0];
  if (mode === "navigate" && [scope, `${scope}index.html`].includes(path)) event.respondWith(openPage(event));
  else event.respondWith(digestInName(path) ? openNamedFile(event, path) : openOtherFile(event.request));
});
