// The loading screen, and what the page knows before the game runs. Shared by both runtimes.
const site = JSON.parse(document.getElementById("site").textContent);
const [screen, bar, text, retry, detailLine] = ["", "-bar", "-text", "-retry", "-detail"].map((part) =>
  document.getElementById(`loading${part}`),
);
const LANGUAGES = ["en", "zh", "ja"];
const THEMES = ["light", "dark", "contrast"];
const QUIET_LIMIT_MS = 30_000;
const HOSTED_QUIET_LIMIT_MS = 90_000; // pygbag's files report only their arrival, and the largest is over 10 MB.
const HOSTED_DOWNLOADS = 8;

function stored(key) {
  try {
    return localStorage.getItem(`tiles-and-tails:${key}`);
  } catch {
    return null; // Storage may be blocked.
  }
}

function chooseLanguage() {
  const wishes = [stored("language"), ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  return wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en";
}

function applyTheme() {
  const prefers = (feature) => matchMedia(`(prefers-${feature})`).matches;
  const system = prefers("contrast: more") ? "contrast" : prefers("color-scheme: dark") ? "dark" : "light";
  const root = document.documentElement;
  root.dataset.theme = THEMES.find((theme) => theme === stored("theme")) ?? system;
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--ground");
}

function say(english) {
  return site.texts[loader.language]?.[english] ?? english;
}

function url(path) {
  const name = (site.names[path] ?? path).split("/").map(encodeURIComponent).join("/");
  return new URL(name, location.href).href;
}

function preload(path) {
  const link = Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", href: url(path) });
  link.crossOrigin = "anonymous"; // Without this, the bridge's fetch would not count as the same request.
  document.head.append(link);
}

let playing = false;
let watchdog;
let announceStart;
let hiddenUrl = null;

// Each sign of life gives the download more time. A hidden tab draws no frames, so it is never late.
function progress(fraction, quietLimitMs = QUIET_LIMIT_MS) {
  if (playing) return;
  bar.value = Math.max(bar.value, fraction);
  clearTimeout(watchdog);
  watchdog = setTimeout(
    () => (document.hidden ? progress(fraction, quietLimitMs) : fail(`No answer in ${quietLimitMs / 1000} s`)),
    quietLimitMs,
  );
}

function showFailure(failed) {
  screen.classList.toggle("failed", failed);
  screen.hidden = retry.hidden = !failed;
  document.getElementById("app").inert = bar.hidden = failed;
}

// Also takes back a failure, since a download that was given up for lost may still arrive.
function ready() {
  if (playing) return;
  playing = true;
  clearTimeout(watchdog);
  performance.mark("playable");
  showFailure(false);
  announceStart();
}

function fail(detail, message) {
  if (!retry.hidden) return; // The first cause is the telling one.
  text.textContent =
    message ??
    (playing
      ? say("Something went wrong and the game has stopped.")
      : say("The game could not be loaded. Check your connection and try again."));
  detailLine.textContent = String(detail ?? "").trim().split("\n").pop().slice(0, 200);
  retry.textContent = say("Retry");
  showFailure(true);
  retry.focus();
}

// pygbag's loader is silent about a failed download, and opens alert() for any error on the page.
function watchHostedRuntime(cdn, visitedUrl) {
  hiddenUrl = visitedUrl;
  window.alert = console.error;
  let arrivals = 0;
  progress(0.05, HOSTED_QUIET_LIMIT_MS);
  new PerformanceObserver((entries) => {
    arrivals += entries.getEntries().length;
    progress(Math.min(0.95, arrivals / HOSTED_DOWNLOADS), HOSTED_QUIET_LIMIT_MS);
  }).observe({ type: "resource", buffered: true });
  addEventListener("error", ({ target }) => !playing && target.src?.startsWith(cdn) && fail(target.src), true);
}

retry.addEventListener("click", () => {
  if (hiddenUrl && !playing) history.replaceState(null, "", hiddenUrl);
  location.reload();
});
// SDL listens on the window, and would swallow the keys that press the button.
for (const type of ["keydown", "keypress", "keyup"]) screen.addEventListener(type, (event) => event.stopPropagation());

window.loader = {
  language: chooseLanguage(),
  fragment: location.hash.slice(1),
  siteUrl: site.url || location.origin + location.pathname,
  pictures: site.pictures,
  site,
  sizes: site.sizes,
  started: new Promise((resolve) => (announceStart = resolve)),
  say,
  url,
  progress,
  ready,
  fail,
  watchHostedRuntime,
};

document.documentElement.lang = { zh: "zh-Hans" }[loader.language] ?? loader.language;
text.textContent = say("Loading…");
if (loader.language !== "en") {
  preload(`assets/fonts/${loader.language}.ttf`);
  preload(`assets/translations/${loader.language}.json`);
}
applyTheme();
