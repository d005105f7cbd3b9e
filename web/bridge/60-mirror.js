// Real, labelled elements over the canvas, so that screen readers, voice control and Tab can work the game.

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function place({ style }, [left, top, width, height]) {
  style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

function describe(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

const mirror = add(app, "div", { id: "mirror" });
const heading = add(mirror, "h1", { className: "unseen" });
const prose = add(mirror, "div", { className: "unseen" });
const board = add(mirror, "div", { id: "cells" });
const controls = add(mirror, "div");
const live = add(mirror, "div", { className: "unseen" });
const notice = add(mirror, "div", { className: "unseen" });
for (const region of [live, notice]) {
  describe(region, "role", "status");
  describe(region, "aria-live", "polite");
}
describe(board, "role", "group");
describe(canvas, "role", "img");
canvas.tabIndex = -1;

watch(["title"], () => describe(canvas, "aria-label", (heading.textContent = state.title)));
watch(["announcement"], () => (live.textContent = state.announcement));
watch(["message"], () => (notice.textContent = state.message));
watch(["text"], () => {
  prose.replaceChildren();
  for (const textContent of state.text) add(prose, "p", { textContent });
});

const buttons = new Map();
watch(["controls", "order", "chosenControls"], () => {
  for (const [id, button] of buttons) {
    if (id in state.order && isField(button) === Boolean(state.fields?.[id])) continue;
    buttons.delete(id);
    button.remove();
  }
  Object.entries(state.order).forEach(([id, label], index) => {
    if (!buttons.has(id) && state.fields?.[id]) buttons.set(id, newField(id));
    if (!buttons.has(id)) buttons.set(id, Object.assign(document.createElement("button"), { type: "button" }));
    const button = buttons.get(id);
    button.dataset.control = id;
    describe(button, "aria-label", label);
    describe(button, "aria-pressed", state.chosenControls[id]);
    // One that is scrolled out of view can still take the focus, and the game then scrolls to it.
    place(button, state.controls[id] ?? [0, 0, 1, 1]);
    button.style.pointerEvents = id in state.controls ? "" : "none";
    if (controls.children[index] !== button) controls.insertBefore(button, controls.children[index] ?? null);
  });
});

let described = [];
watch(["cellLabels", "size", "board"], () => {
  described = [];
  board.hidden = !state.cellLabels;
  const count = state.cellLabels ? state.size[0] * state.size[1] : 0;
  while (board.children.length > count) board.lastChild.remove();
  while (board.children.length < count) add(board, "button").dataset.cell = board.children.length - 1;
  if (!count) return;
  place(board, state.board);
  board.style.gridTemplateColumns = `repeat(${state.size[0]}, 1fr)`;
  describe(board, "aria-label", state.cellLabels.board);
});

/** Each cell's template and the values for it. A board of tiles has `tiles`, and any other has `cellTexts`. */
function cellContents() {
  const labels = state.cellLabels;
  if (state.cellTexts) return state.cellTexts.map((text) => [labels.cell, { text }]);
  const groupSizes = [];
  for (const group of state.groups ?? []) for (const cell of group) groupSizes[cell] = group.length;
  return state.tiles.map((tile, cell) => {
    const [kind, count] = [!tile ? "gap" : tile === cell + 1 ? "home" : "tile", groupSizes[cell]];
    return [labels[kind] + (count ? labels.group : ""), { tile, count }];
  });
}
watch(["cellLabels", "size", "board", "tiles", "groups", "cellTexts", "selected", "cursor"], () => {
  if (!state.cellLabels) return;
  const [columns] = state.size;
  cellContents().forEach(([template, values], cell) => {
    const look = `${values.text ?? values.tile} ${values.count} ${cell === state.selected} ${cell === state.cursor}`;
    if (described[cell] === look) return;
    described[cell] = look;
    Object.assign(values, { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });
    const button = board.children[cell];
    describe(button, "aria-label", template.replace(/{(\w+)}/g, (_, name) => values[name]));
    describe(button, "aria-pressed", cell === state.selected || undefined);
    button.tabIndex = cell === state.cursor ? 0 : -1;
  });
});

// The game draws the focus ring, so each side tells the other when the focus moves.
let following = false;
watch(["focus", "cursor", "controls"], () => {
  const wanted = state.focus === "board" ? board.children[state.cursor] : buttons.get(state.focus);
  const unheard = events.some(([kind]) => kind === "focused");
  if (unheard || wanted === document.activeElement || !(wanted || mirror.contains(document.activeElement))) return;
  following = true;
  (wanted ?? canvas).focus({ preventScroll: true });
  following = false;
});
listen(app, "focusin", ({ target: { dataset } }) => {
  if (!following) post("focused", dataset.cell ? +dataset.cell : (dataset.control ?? null));
});
