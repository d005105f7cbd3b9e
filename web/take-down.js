// Removes the offline copy of a site that has been taken down or replaced, after offering Export.
// The page loads this only when the service worker has answered with its stored page in place of the host's.
const { say, site, cacheName } = loader;
// If the player does not answer, the copy goes at a visit this long after the offer. A host's passing fault is over by then.
const GRACE_MS = 3_600_000;
const OFFERED = new URL("export-offered", location.href).href; // service-worker.js deletes this when the site is back.
const STYLE = `
#taken-down { box-sizing: border-box; width: min(26em, 100vw - 32px); max-width: none; padding: 24px; border: 1px solid #8888;
  border-radius: 20px; background: var(--ground); color: var(--ink); font: 1rem/1.4 ui-rounded, system-ui, sans-serif }
#taken-down::backdrop { background: #000a }
#taken-down h2 { margin: 0; font-size: 1.3em }
#taken-down button { width: 100%; min-height: 48px; margin-top: 8px; border: 2px solid var(--accent); border-radius: 14px;
  background: none; color: inherit; font: inherit; font-weight: 700; cursor: pointer }
#taken-down button:first-of-type { background: var(--accent); color: var(--ground) }
#taken-down button:focus-visible { outline: 3px solid var(--ink); outline-offset: 2px }`;

// The query keeps the request from being answered by the offline copy.
const ask = (name) => fetch(`${name}?at=${Date.now()}`, { cache: "no-store", redirect: "manual" });
const isAbsent = ({ status, type }) => status === 404 || status === 410 || type === "opaqueredirect";

/** Only a clear answer counts. No answer, a server's error, a cut page or an upload in progress does not. */
async function isGone() {
  const answer = await ask("./");
  if (isAbsent(answer)) {
    const worker = await ask("sw.js");
    return isAbsent(worker) || (worker.ok && !(await worker.text()).startsWith("const release"));
  }
  const text = answer.status === 200 ? await answer.text() : "";
  const page = new DOMParser().parseFromString(text, "text/html");
  const isOurs = page.querySelector("meta[name=generator]")?.content === "Tiles & Tails";
  if (!isOurs) return Boolean(page.title || page.body?.innerHTML.trim());
  return site.lasting && JSON.parse(page.getElementById("site").textContent).id !== site.id;
}

/** The saves stay, so a site that comes back finds them. */
async function removeCopy() {
  loader.isTakenDown = true; // The page plays on until it has reloaded, and must not begin a new copy.
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  await navigator.locks.request(cacheName, () => caches.delete(cacheName));
  history.replaceState(null, "", location.pathname);
  location.reload();
}

function offer(exportSaves, onMessage) {
  const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  add(document.head, "style", { textContent: STYLE });
  const dialog = add(document.body, "dialog", { id: "taken-down" });
  dialog.setAttribute("aria-labelledby", "taken-down-title");
  add(dialog, "h2", { id: "taken-down-title", textContent: say("This site is no longer here") });
  add(dialog, "p", { textContent: say("Its offline copy will be removed. Export first to keep your games, records and photos.") });
  const outcome = add(dialog, "p", { role: "status" });
  onMessage((text) => text && (outcome.textContent = text));
  add(dialog, "button", { textContent: say("Export"), onclick: exportSaves });
  add(dialog, "button", { textContent: say("Remove it now"), onclick: removeCopy });
  add(dialog, "button", { textContent: say("Not now"), onclick: () => dialog.close() });
  dialog.showModal();
}

export async function leaveIfGone(exportSaves, onMessage) {
  if (!(await isGone().catch(() => false))) return;
  const cache = await caches.open(cacheName);
  const offered = await (await cache.match(OFFERED))?.json();
  if (offered && Date.now() - offered > GRACE_MS) return removeCopy();
  offer(exportSaves, onMessage);
  if (!offered) await cache.put(OFFERED, new Response(Date.now()));
}
