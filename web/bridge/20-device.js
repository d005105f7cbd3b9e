// The screen, the system's preferences, the calendar, downloads of assets, sound and vibration.

const media = (query) => matchMedia(`(${query})`);

function measure() {
  const { width, height } = app.getBoundingClientRect();
  return [Math.max(1, width), Math.max(1, height), devicePixelRatio];
}

function watchDisplay() {
  post("display", ...measure());
  listen(media(`resolution: ${devicePixelRatio}dppx`), "change", watchDisplay, { once: true });
}
new ResizeObserver(() => post("display", ...measure())).observe(app);
watchDisplay();

const [dark, contrast, forced, calm, coarse] = [
  "prefers-color-scheme: dark",
  "prefers-contrast: more",
  "forced-colors: active",
  "prefers-reduced-motion: reduce",
  "pointer: coarse",
].map(media);

// This is as wide as the font size that the reader has chosen in the browser.
const USUAL_FONT_PX = 16;
const fontGauge = document.body.appendChild(document.createElement("div"));
fontGauge.style.cssText = "position: fixed; width: 1rem; height: 1px; visibility: hidden";

function preferences() {
  const textScale = fontGauge.getBoundingClientRect().width / USUAL_FONT_PX;
  const canVibrate = coarse.matches && Boolean(navigator.vibrate);
  return [loader.preferredLanguage(), loader.systemTheme(), calm.matches, coarse.matches, canVibrate, textScale];
}
new ResizeObserver(() => post("preferences", ...preferences())).observe(fontGauge);
for (const query of [dark, contrast, forced, calm]) listen(query, "change", () => post("preferences", ...preferences()));
listen(window, "languagechange", () => post("preferences", ...preferences()));

operations.calendar = () => {
  const now = new Date();
  return [new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10), +now];
};

operations.utcOffset = () => -new Date().getTimezoneOffset();

listen(canvas, "contextrestored", () => post("exposed"));

// The loading screen reads these two before any Python has run.
watch(["chosen"], () => {
  for (const [name, value] of Object.entries(state.chosen)) {
    operations.write({ name, text: value === "auto" ? null : value });
  }
});
watch(["language"], () => (document.documentElement.lang = state.language === "zh" ? "zh-Hans" : state.language));
watch(["ground"], () => {
  document.documentElement.style.setProperty("--ground", state.ground);
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.content = state.ground;
});

// The game asks again for whatever it still lacks whenever it hears that some asset has arrived.
const askAgain = () => post("asset", "");
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [2000, 30_000];
const [fetching, resting, reported] = [new Set(), new Set(), new Set()];
let [retryMs, retryTimer, failedAt] = [FIRST_RETRY_MS, 0, 0];

async function fetchAsset(path, file) {
  fetching.add(path);
  try {
    const bytes = await loader.fetch(`assets/${path}`);
    Module.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    Module.FS.writeFile(file, bytes);
    post("asset", path);
  } catch (error) {
    if (!reported.has(path)) {
      post("missing", path);
      if (error.isOutdated) loader.noticeUpdate();
    }
    reported.add(path);
    resting.add(path);
    failedAt = performance.now();
    retryTimer ||= setTimeout(retryAssets, retryMs);
  }
  fetching.delete(path);
}

function retryAssets() {
  clearTimeout(retryTimer);
  [retryTimer, retryMs] = [0, Math.min(2 * retryMs, LONGEST_RETRY_MS)];
  resting.clear();
  askAgain();
}

operations.fetch = ({ path, file }) => void (fetching.has(path) || resting.has(path) || fetchAsset(path, file));
operations.packs = (request) => loader.packs[request.question](request);
listen(window, "online", retryAssets);
listen(window, "codearrived", askAgain);
listen(window, "pointerup", () => resting.size && performance.now() - failedAt > FIRST_RETRY_MS && retryAssets());

// A running audio device drains a battery even in silence.
const SILENCE_MS = 15_000;
let silenceTimer;
operations.wakeSound = () => {
  const device = () => window.Module?.SDL2?.audioContext;
  if (device()?.state !== "running") device()?.resume().catch(() => {});
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(() => device()?.suspend().catch(() => {}), SILENCE_MS);
};
// SDL's own unlock listens for events that phones do not count as a gesture.
for (const type of ["touchend", "pointerup", "keydown"]) listen(window, type, operations.wakeSound, true);
operations.vibrate = ({ ms }) => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(ms);
