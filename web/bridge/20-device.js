// The screen, the system's preferences, the calendar, storage, downloads of assets, sound and vibration.

const STORAGE_PREFIX = loader.storagePrefix;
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

function preferences() {
  const theme = contrast.matches || forced.matches ? "contrast" : dark.matches ? "dark" : "light";
  return [loader.preferredLanguage(), theme, calm.matches, coarse.matches];
}
for (const query of [dark, contrast, forced, calm]) listen(query, "change", () => post("preferences", ...preferences()));
listen(window, "languagechange", () => post("preferences", ...preferences()));

operations.calendar = () => {
  const now = new Date();
  return [new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10), +now];
};

/** See Keeping in game/host/protocol.py. Every browser on an iPhone has Safari's engine, and its rules. */
function keeping() {
  if (!/iPhone|iPad|Macintosh.*Version\/.*Safari/.test(navigator.userAgent)) return "";
  return navigator.standalone || media("display-mode: standalone").matches ? "apart" : "week";
}

operations.read = ({ name, limit }) => {
  try {
    return localStorage.getItem(STORAGE_PREFIX + name)?.slice(0, limit ?? undefined);
  } catch {
    return false;
  }
};
operations.write = ({ name, text }) => {
  try {
    if (text === null) localStorage.removeItem(STORAGE_PREFIX + name);
    else localStorage.setItem(STORAGE_PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
};
operations.sizes = ({ prefix }) => {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX + prefix));
    return keys.map((key) => [key.slice(STORAGE_PREFIX.length), localStorage.getItem(key)?.length ?? 0]);
  } catch {
    return false;
  }
};
listen(canvas, "contextrestored", () => post("exposed"));
listen(window, "storage", ({ key }) => {
  if (key?.startsWith(STORAGE_PREFIX)) post("stored", key.slice(STORAGE_PREFIX.length));
});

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

const fetching = new Set();
async function fetchAsset(path, file) {
  fetching.add(path);
  try {
    const bytes = await loader.fetch(`assets/${path}`);
    Module.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    Module.FS.writeFile(file, bytes);
    post("asset", path);
  } catch {
    post("missing", path);
    setTimeout(() => fetching.delete(path), 3000);
  }
}
operations.fetch = ({ path, file }) => void (fetching.has(path) || fetchAsset(path, file));
listen(window, "online", () => post("asset", ""));

// SDL's own unlock listens for events that phones do not count as a gesture.
for (const type of ["touchend", "pointerup", "keydown"]) {
  listen(window, type, () => void window.Module?.SDL2?.audioContext?.resume().catch(() => {}), true);
}
operations.vibrate = ({ ms }) => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(ms);
