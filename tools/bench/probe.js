// Runs in the page before the game, for frames.py and hints.py. It times each of the game's frames, and plays.
window.probe = { frames: [], draws: 0, count: 0, inputs: [], lags: [], eachFrame() {} };
let inputAtFrame = null;

const request = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  request((time) => {
    probe.eachFrame();
    const [draws, began] = [probe.draws, performance.now()];
    callback(time);
    const [ms, drew] = [performance.now() - began, probe.draws > draws];
    const { thinking, moves, plan } = window.gameHost?.state ?? {};
    probe.frames.push({ began, ms, drew, thinking, moves, plan });
    probe.count++;
    if (drew && inputAtFrame !== null) probe.lags.push(probe.count - inputAtFrame);
    if (drew) inputAtFrame = null;
  });

const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...values) {
  probe.draws++;
  return put.apply(this, values);
};
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (inputAtFrame = probe.count), true);
for (const type of ["pointerdown", "pointerup", "keydown"])
  addEventListener(type, (event) => probe.inputs.push(event.timeStamp), true);

const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...values) => {
  const instance = await instantiate(...values);
  probe.memory ??= Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
  return instance;
};

/** The runtime reserves more than it uses, so this counts up to the last word that was ever written. */
probe.memoryUsed = () => 4 * new Uint32Array(probe.memory.buffer).findLastIndex(Boolean);

probe.record = (count) =>
  new Promise((resolve) => {
    probe.frames = [];
    const check = () => (probe.frames.length >= count ? resolve(probe.frames.splice(0)) : setTimeout(check, 200));
    check();
  });

// The moves are events made in the page, so that the driver's own work does not share the cores with the game.
probe.finger = (type, [column, row]) => {
  const [[x, y, width, height], [columns, rows]] = [gameHost.state.board, gameHost.state.size];
  const place = { clientX: x + ((column + 0.5) * width) / columns, clientY: y + ((row + 0.5) * height) / rows };
  canvas.dispatchEvent(new PointerEvent(`pointer${type}`, { ...place, pointerType: "touch", bubbles: true }));
};
probe.key = (key) => canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

/** Carries a tile along a loop and drops it, every two thirds of a second. */
probe.drag = () => {
  const [angle, beat] = [probe.count / 11, probe.count % 40];
  probe.finger(beat === 0 ? "down" : beat === 39 ? "up" : "move", [4.5 + 4 * Math.cos(angle), 4.5 + 4 * Math.sin(angle)]);
};

/** Carries the top five rows of a 6x8 board three rows down or up, swaying, and drops them. Then it pauses a moment. */
probe.dragGroup = () => {
  const [beat, isDownward] = [probe.count % 60, gameHost.state.tiles[0] === 1];
  const share = Math.min(1, beat / 50);
  const place = [2 + 0.4 * Math.sin(2 * Math.PI * share), isDownward ? 2 + 3 * share : 5 - 3 * share];
  if (beat <= 50) probe.finger(beat === 0 ? "down" : beat === 50 ? "up" : "move", place);
};

/** Pushes a whole row or column, ten times a second. */
probe.slide = () => {
  const corner = [[0, 0], [9, 0], [9, 9], [0, 9]][Math.floor(probe.count / 6) % 4];
  if (probe.count % 6 === 0) probe.finger("down", corner);
  if (probe.count % 6 === 3) probe.finger("up", corner);
};

/** Steers by a list of keys, one for each step from the first. */
probe.steer = (keys) => {
  let last;
  return () => {
    const { steps } = gameHost.state;
    if (steps !== last) probe.key(keys[(last = steps)]);
  };
};
