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
