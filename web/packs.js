// Fetches the packs of late code in the order of need. game/host/late_code.py is the other half.
const { say, site } = loader;
const CODE_PACKS = Object.keys(site.names).filter((path) => path.startsWith("code-"));
const SCREENS_PACK = "code-game.scenes.bin"; // Every game is played inside one of its screens.
const RARE_PACK = "library.bin";
const PACKS_AT_ONCE = 3; // More would hold up a pack that a tap comes to need.
const NOTICED_AFTER_MS = 250;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 30_000];
const held = new Map(); // This has the packed bytes of each file that has arrived.
const coming = new Map();
const wished = new Set();
let awaited = "";
let latestWait = null;

const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function holdOne(path) {
  if (!held.has(path) && !coming.has(path)) {
    const keep = (bytes) => void held.set(path, bytes);
    coming.set(path, loader.fetch(path).then(keep).finally(() => coming.delete(path)));
  }
  return coming.get(path);
}

/** Fetches files whose contents may be needed without warning. */
const hold = (...paths) => Promise.all(paths.map(holdOne));

/** Goes on trying, less and less often, and at once when the line is back. */
async function persistently(work) {
  for (let pauseMs = FIRST_RETRY_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_RETRY_MS)) {
    try {
      return await work();
    } catch {
      await Promise.race([after(pauseMs), new Promise((resolve) => addEventListener("online", resolve, { once: true }))]);
    }
  }
}

let hasJustFailed = false;
async function waitFor(paths) {
  const wait = (latestWait = { paths });
  awaited = "coming";
  const timer = setTimeout(() => wait === latestWait && loader.notice(say("Loading…"), { waits: true }), NOTICED_AFTER_MS);
  const failure = await hold(...paths).then(() => null, (error) => error);
  clearTimeout(timer);
  if (wait !== latestWait) return;
  awaited = failure ? "failed" : "";
  announceWished();
  if (!failure) return loader.notice("");
  hasJustFailed = true; // A screen that cannot be drawn without the pack asks again at every frame.
  setTimeout(() => (hasJustFailed = false), FIRST_RETRY_MS);
  if (!window.gameHost.state) loader.failDownload(failure);
  else if (!failure.isOutdated) loader.notice(say("A download failed. Check your connection."));
  else loader.noticeUpdate();
}

function announceWished() {
  if (awaited === "coming") return; // Drawing this screen anew would delay the next one.
  const arrived = [...wished].filter((path) => held.has(path));
  arrived.forEach((path) => wished.delete(path));
  if (arrived.length) dispatchEvent(new Event("codearrived"));
}

const packsToPlay = (folder) => [SCREENS_PACK, ...(site.folders[folder] ?? [])].filter((path) => path in site.names);

loader.packs = {
  awaited: () => awaited,
  forget() {
    if (awaited === "coming") loader.notice("");
    [awaited, latestWait] = ["", null];
  },
  need({ packs }) {
    // The standard library may import from its own pack at any point, so the page stands still for that one.
    const missing = packs.filter((path) => !held.has(path) && path !== RARE_PACK);
    const isAwaited = awaited === "coming" && missing.every((path) => latestWait.paths.includes(path));
    if (missing.length && !isAwaited && !hasJustFailed) waitFor(missing);
    return !missing.length;
  },
  wish({ packs }) {
    const missing = packs.filter((path) => !held.has(path) && path !== RARE_PACK);
    missing.forEach((path) => wished.add(path));
    return !missing.length;
  },
  expect: ({ folder }) => void hold(...packsToPlay(folder)).then(announceWished, () => {}),
};

/** Fetches every pack while the line is idle, beginning with those that the screen would like to draw with. */
async function holdAllCode() {
  for (;;) {
    await loader.idle();
    announceWished();
    const next = wished.size ? [...wished] : CODE_PACKS.filter((path) => !held.has(path)).slice(0, PACKS_AT_ONCE);
    if (!next.length) return;
    await hold(...next).finally(announceWished);
  }
}
