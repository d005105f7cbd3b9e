// Keeps the address in step with the game, and makes Back leave a screen rather than the site.
// The menu has an entry of its own. Each entry above it records how many steps away the menu is, and which screens are
// open, so that a reload comes back to them.

let steps = history.state?.steps ?? 0;
let returning = false;
const address = (link) => location.pathname + location.search + (link ? `#${link}` : "");

function record(method, newSteps, link) {
  try {
    history[method]({ steps: newSteps, link, place: newSteps ? state.place : [] }, "", address(link));
    steps = newSteps;
  } catch {
    // A sandboxed iframe has no history, and Safari rations changes. The game plays on without them.
  }
}

function startHistory() {
  const link = (location.hash || (loader.fragment ?? "")).replace(/^#/, "");
  if (!steps) record("replaceState", 0, "");
  return { link, place: history.state?.link === link ? history.state.place : [] };
}

function followGame() {
  if (returning) return;
  if (state.depth) record(steps ? "replaceState" : "pushState", steps || 1, state.link);
  else if (steps) {
    returning = true;
    history.go(-steps);
  }
}
watch(["depth", "link", "place", "arrivals"], followGame);

listen(window, "popstate", () => {
  if (!gameHost.state) return;
  const link = location.hash.slice(1);
  const wasReturning = returning;
  returning = false;
  const closesAScreen = history.state?.steps < steps && !wasReturning && (state.covered || state.sheet);
  if (history.state) steps = history.state.steps;
  else record("replaceState", steps + 1, link);
  if (link && !closesAScreen) post("link", link);
  else if (wasReturning) followGame();
  else post("back");
});
