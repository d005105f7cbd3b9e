// Pointers and keys go to Python from here and not through SDL, which reports a cancelled touch as a release,
// cannot see the real controls that lie over the canvas, and keeps the browser's own shortcuts from it.

const errandOf = (target) => state.errands?.[target.dataset?.control];
const pressedOn = new Map();

function forward(phase, event) {
  const { left, top } = app.getBoundingClientRect();
  const last = events.at(-1);
  const pointer = ["pointer", phase, event.pointerId, event.clientX - left, event.clientY - top];
  if (!gameHost.state || (phase === "move" && pointer.every((value, index) => value === last?.[index]))) return;
  post(...pointer, event.pointerType !== "mouse");
}

const CLICK_FOLLOWS_MS = 500;
let released = { target: null, at: -Infinity };
listen(app, "pointerdown", (event) => {
  if (event.button) return;
  pressedOn.set(event.pointerId, event.target);
  forward("down", event);
});
listen(window, "pointermove", (event) => forward("move", event));
for (const type of ["pointerup", "pointercancel"]) {
  listen(window, type, (event) => {
    const target = pressedOn.get(event.pointerId);
    released = { target, at: event.timeStamp };
    // An errand runs from the click that follows, so the game must not run it too.
    if (pressedOn.delete(event.pointerId)) forward(type === "pointerup" && !errandOf(target) ? "up" : "cancel", event);
  });
}
listen(app, "mousedown", (event) => {
  event.preventDefault(); // A clicked control must not take the focus, or Space would press it again.
  if (event.target.tagName !== "INPUT") canvas.focus({ preventScroll: true });
});
listen(app, "contextmenu", (event) => event.preventDefault());
listen(app, "wheel", (event) => event.ctrlKey || post("wheel", Math.sign(event.deltaY)), { passive: true });

listen(app, "click", (event) => {
  const { control, cell } = event.target.dataset;
  // A tap's click comes late, and lands on whatever the game has put there since. Other clicks are a screen reader's.
  const seen = event.detail && event.timeStamp - released.at < CLICK_FOLLOWS_MS;
  if (errandOf(event.target)) {
    if (!seen || released.target === event.target) runErrand(errandOf(event.target));
  } else if (control && !seen) post("press", control);
  else if (cell && !seen) post("cell", +cell);
});

const WASD = { KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R" };
const KEY_NAMES = {
  ...{ ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", "?": "?" },
  ...{ " ": "space", Enter: "enter", Escape: "escape", PageUp: "pageup", PageDown: "pagedown" },
};

function keyDown(event) {
  const ctrl = event.ctrlKey || event.metaKey;
  // A layout with no Latin letters goes by place.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : /^Key(.)$/.exec(event.code)?.[1])?.toLowerCase();
  const label = ctrl ? ["z", "y"].find((name) => name === letter) : (WASD[event.code] ?? KEY_NAMES[event.key] ?? letter);
  const clicks = ["space", "enter"].includes(label) && errandOf(event.target);
  const isOurs = event.target === document.body || app.contains(event.target);
  if (!gameHost.state || !label || event.altKey || clicks || !isOurs) return;
  event.preventDefault();
  post("key", label, ctrl, event.shiftKey, event.repeat, !ctrl && event.code in WASD);
}

// These run before SDL's listeners, which would block the default of every key and touch.
for (const type of ["keydown", "keyup", "keypress"]) {
  const hide = (event) => {
    event.stopImmediatePropagation();
    if (type === "keydown") keyDown(event);
  };
  listen(window, type, hide, true);
}
for (const type of ["touchstart", "touchmove", "touchend", "touchcancel", "mousemove", "wheel"]) {
  listen(canvas, type, (event) => type === "wheel" || event.stopImmediatePropagation(), { capture: true, passive: true });
}

for (const type of ["blur", "focus"]) listen(window, type, () => post(type));
listen(document, "visibilitychange", () => document.hidden && post("hidden"));
watch(["pointer"], () => (app.style.cursor = state.pointer));
