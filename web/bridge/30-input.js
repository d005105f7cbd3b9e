// Pointers and keys go to Python from here and not through SDL, which reports a cancelled touch as a release,
// cannot see the real controls that lie over the canvas, and keeps the browser's own shortcuts from it.

const errandOf = (target) => state.errands?.[target.dataset?.control];
const pressedOn = new Map();

function forward(phase, event) {
  const { left, top } = app.getBoundingClientRect();
  const last = events.at(-1);
  const pointer = ["pointer", phase, event.pointerId, event.clientX - left, event.clientY - top];
  if (!gameHost.state || (phase === "move" && pointer.every((value, index) => value === last?.[index]))) return;
  post(...pointer, event.pointerType !== "mouse", event.timeStamp);
}

// A hand that holds a pen rests on the screen, so a pen ends all touches and no touch counts until it has lifted.
const [pens, palms] = [new Set(), new Set()];
function favourPen(event) {
  if (event.pointerType === "touch" && pens.size) palms.add(event.pointerId);
  if (event.pointerType !== "pen") return;
  for (const pointerId of pressedOn.keys()) {
    forward("cancel", { pointerId, pointerType: "touch", clientX: event.clientX, clientY: event.clientY });
    palms.add(pointerId);
  }
  pressedOn.clear();
  pens.add(event.pointerId);
}

const CLICK_FOLLOWS_MS = 500;
let released = { target: null, at: -Infinity };
// The second half of a double tap runs no errand. game/ui/input_router.py does the same for other controls.
const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [320, 24];
let isSecondTap = false;
listen(app, "pointerdown", (event) => {
  if (event.button || isField(event.target)) return;
  palms.delete(event.pointerId);
  favourPen(event);
  if (palms.has(event.pointerId)) return;
  const isNear = Math.hypot(event.clientX - released.x, event.clientY - released.y) < DOUBLE_TAP_PX;
  isSecondTap = isNear && event.timeStamp - released.at < DOUBLE_TAP_MS;
  pressedOn.set(event.pointerId, event.target);
  forward("down", event);
});
listen(window, "pointermove", (event) => palms.has(event.pointerId) || forward("move", event));
for (const type of ["pointerup", "pointercancel"]) {
  listen(window, type, (event) => {
    pens.delete(event.pointerId);
    if (palms.delete(event.pointerId)) return void (released = { target: null, at: event.timeStamp });
    const target = pressedOn.get(event.pointerId);
    released = { target, at: event.timeStamp, x: event.clientX, y: event.clientY };
    if (!pressedOn.delete(event.pointerId)) return;
    // The focus moves before the game hears of the release, as the screen that it opens may want the focus.
    canvas.focus({ preventScroll: true });
    // An errand runs from the click that follows, so the game must not run it too.
    forward(type === "pointerup" && !errandOf(target) ? "up" : "cancel", event);
  });
}
// A clicked control must not take the focus, or Space would press it again.
listen(app, "mousedown", (event) => isField(event.target) || event.preventDefault());
listen(app, "contextmenu", (event) => isField(event.target) || event.preventDefault());
const WHEEL_UNITS_PX = [1, 33, 600]; // A pixel, a line and a page.
// With Ctrl held the wheel is the browser's own zoom, unless the screen takes a pinch.
function turnWheel(event) {
  if (state.takesPinch) event.preventDefault();
  else if (event.ctrlKey) return;
  const [{ left, top }, unit] = [app.getBoundingClientRect(), WHEEL_UNITS_PX[event.deltaMode]];
  post("wheel", event.deltaY * unit, event.deltaX * unit, event.clientX - left, event.clientY - top, event.ctrlKey);
}
listen(app, "wheel", turnWheel, { passive: false });

// iOS takes a swipe from the edge for Back whatever `touch-action` says, unless the touch itself is refused.
// Touches on a control are left alone, as an errand needs their click.
const EDGE_PX = 24;
function guardEdge(event) {
  const { clientX } = event.changedTouches[0];
  if ((clientX < EDGE_PX || clientX > innerWidth - EDGE_PX) && !event.target.dataset?.control) event.preventDefault();
}
listen(app, "touchstart", guardEdge, { capture: true, passive: false });

listen(app, "click", (event) => {
  const { control, cell } = event.target.dataset;
  // A tap's click comes late, and lands on whatever the game has put there since. Other clicks are a screen reader's.
  const seen = event.detail && event.timeStamp - released.at < CLICK_FOLLOWS_MS;
  if (errandOf(event.target)) {
    if (seen && (released.target !== event.target || isSecondTap)) return;
    runErrand(errandOf(event.target));
    post("errand");
  } else if (control && !seen) post("press", control);
  else if (cell && !seen) post("cell", +cell);
});

const WASD = { KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R" };
const NUMBER_PAD = { Numpad8: "U", Numpad2: "D", Numpad4: "L", Numpad6: "R" };
const KEY_NAMES = {
  ...{ ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", "?": "?", "+": "+", "=": "+", "-": "-", 0: "0" },
  ...{ " ": "space", Enter: "enter", Escape: "escape", PageUp: "pageup", PageDown: "pagedown" },
  ...{ Home: "home", End: "end" },
};

function keyDown(event) {
  if (isField(event.target)) {
    if (event.key === "Escape" && !event.isComposing) canvas.focus({ preventScroll: true });
    // Safari tells of the Enter that ends a composition only by its key code.
    if (event.keyCode === 13 && !event.repeat && event.target.enterKeyHint) post("press", "done");
    return;
  }
  const ctrl = event.ctrlKey || event.metaKey;
  // A layout with no Latin letters goes by place.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : /^Key(.)$/.exec(event.code)?.[1])?.toLowerCase();
  const plain = WASD[event.code] ?? NUMBER_PAD[event.code] ?? KEY_NAMES[event.key] ?? letter;
  const label = ctrl ? ["z", "y"].find((name) => name === letter) : plain;
  const clicks = ["space", "enter"].includes(label) && errandOf(event.target);
  const isOurs = event.target === document.body || app.contains(event.target);
  if (!gameHost.state || !label || event.altKey || clicks || !isOurs) return;
  event.preventDefault();
  post("key", label, ctrl, event.shiftKey, event.repeat, !ctrl && event.code in WASD, (!ctrl && letter) || "");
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
listen(document, "visibilitychange", () => post(document.hidden ? "hidden" : "focus"));
watch(["pointer"], () => (app.style.cursor = state.pointer));
