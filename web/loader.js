// The loading screen, and what the page knows before the game runs. Shared by both runtimes.
const [screen, bar, text, retry, detailLine] = ["", "-bar", "-text", "-retry", "-detail"].map((part) =>
  document.getElementById(`loading${part}`),
);
const LANGUAGES = ["en", ...Object.keys(site.languages)];
const THEMES = ["light", "dark", "contrast"];
const QUIET_LIMIT_MS = 30_000;
const HOSTED_QUIET_LIMIT_MS = 90_000; // pygbag's files report only their arrival, and the largest is over 10 MB.
const HOSTED_DOWNLOADS = 8;

function stored(key) {
  try {
    return localStorage.getItem(storagePrefix + key);
  } catch {
    return null; // Storage may be blocked.
  }
}

/** The first of the visitor's languages that the game has. Its Chinese is Simplified, which suits some readers least. */
function preferredLanguage() {
  const isTraditional = (tag) => /^zh-(hant|tw|hk|mo)\b/.test(tag);
  const listed = navigator.languages.map((tag) => tag.toLowerCase());
  // Browsers list a bare "zh" after any kind of Chinese, so it then says nothing of the script.
  const firstChinese = listed.find((tag) => tag.startsWith("zh")) ?? "";
  const suits = (tag) => !isTraditional(tag === "zh" ? firstChinese : tag);
  const wishes = [...listed.filter(suits), ...listed].map((tag) => tag.split("-")[0]);
  return wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en";
}

function systemTheme() {
  const has = (feature) => matchMedia(`(${feature})`).matches;
  const isDark = has("prefers-color-scheme: dark");
  if (has("prefers-contrast: more") || has("forced-colors: active")) return isDark ? "contrast" : "contrast-light";
  return isDark ? "dark" : "light";
}

function applyTheme() {
  const root = document.documentElement;
  root.dataset.theme = THEMES.find((theme) => theme === stored("theme")) ?? systemTheme();
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--ground");
}

function say(english) {
  return site.texts[loader.language]?.[english] ?? english;
}

let playing = false;
let watchdog;
let announceStart;
const hiddenUrl = location.href; // Both pygbag's start-up and the bridge take the link out of the address for a while.

// Each sign of life gives the download more time. A hidden tab draws no frames, so it is never late.
function progress(fraction, quietLimitMs = QUIET_LIMIT_MS) {
  if (playing) return;
  bar.value = Math.max(bar.value, fraction);
  clearTimeout(watchdog);
  watchdog = setTimeout(
    () => (document.hidden ? progress(fraction, quietLimitMs) : failDownload(`No answer in ${quietLimitMs / 1000} s`)),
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

function failDownload(detail) {
  if (detail?.isOutdated) fail(detail, say("The game has been updated. Reload to go on."));
  else fail(detail, say("The game could not be loaded. Check your connection and try again."));
}

function fail(detail, message = say("Something went wrong and the game has stopped.")) {
  if (!retry.hidden) return; // The first cause is the telling one.
  text.textContent = message;
  detailLine.textContent = String(detail ?? "").trim().split("\n").pop().slice(0, 200);
  retry.textContent = say("Retry");
  showFailure(true);
  retry.focus();
}

// pygbag's loader is silent about a failed download, and opens alert() for any error on the page.
function watchHostedRuntime(cdn, archive) {
  window.alert = console.error;
  let arrivals = 0;
  progress(0.05, HOSTED_QUIET_LIMIT_MS);
  new PerformanceObserver((entries) => {
    arrivals += entries.getEntries().length;
    progress(Math.min(0.95, arrivals / HOSTED_DOWNLOADS), HOSTED_QUIET_LIMIT_MS);
  }).observe({ type: "resource", buffered: true });
  addEventListener("error", ({ target }) => !playing && target.src?.startsWith(cdn) && failDownload(target.src), true);

  // Its own request for the game comes late, and in a mode that no preload can match. So that is answered from here.
  const game = fetchFile(archive);
  game.catch(failDownload);
  const usualFetch = window.fetch.bind(window);
  const isForGame = (resource, options) => String(resource).endsWith(archive) && !options?.integrity;
  window.fetch = async (...request) => (isForGame(...request) ? new Response(await game) : usualFetch(...request));
}

retry.addEventListener("click", () => {
  if (!playing) history.replaceState(history.state, "", hiddenUrl);
  location.reload();
});
// SDL listens on the window, and would swallow the keys that press the button.
for (const type of ["keydown", "keypress", "keyup"]) screen.addEventListener(type, (event) => event.stopPropagation());

window.loader = {
  language: LANGUAGES.find((language) => language === stored("language")) ?? preferredLanguage(),
  fragment: location.hash.slice(1),
  siteUrl: site.url || location.origin + location.pathname,
  pictures: site.pictures,
  started: new Promise((resolve) => (announceStart = resolve)),
  // The bundled runtime raises this error when it needs a part of itself that cannot be had.
  fail: (detail, message) => (/^(Error: )?ConnectionError\b/.test(detail) ? failDownload(detail) : fail(detail, message)),
  fetch: fetchFile,
  import: importScript,
  ...{ site, storagePrefix, preferredLanguage, say, url, progress, ready, failDownload, watchHostedRuntime },
  ...{ pastCaches, asIntegrity, idle, storeLater, storeNow, cacheName, notice, noticeUpdate, systemTheme },
  ...(hasOfflineCopy && keeping),
};

document.documentElement.lang = { zh: "zh-Hans" }[loader.language] ?? loader.language;
text.textContent = say("Loading…");
site.languages[loader.language]?.forEach(fetchEarly);
applyTheme();
