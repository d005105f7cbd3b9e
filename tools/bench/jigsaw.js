// Fingers for jigsaw.py, made in the page as probe.js makes them. The same loop is dragged in the peer.
window.jigsaw = {
  touch(type, [clientX, clientY], pointerId = 1) {
    canvas.dispatchEvent(new PointerEvent(`pointer${type}`, { clientX, clientY, pointerId, pointerType: "touch", bubbles: true }));
  },

  /** Gives the place of a finger that goes round a loop from `start`, and is back after 60 frames. */
  loop([x, y], beat, reach) {
    const angle = (2 * Math.PI * beat) / 60;
    return [x + reach * Math.sin(angle), y + (reach * (1 - Math.cos(angle))) / 2];
  },

  /** Lifts what lies at `start`, carries it round, drops it and rests a moment, again and again. */
  drag(start, reach) {
    let frame = 0;
    probe.eachFrame = () => {
      const beat = frame++ % 70;
      if (beat <= 60) this.touch(beat === 0 ? "down" : beat === 60 ? "up" : "move", this.loop(start, beat, reach));
    };
  },

  /** Pinches open to three times the size, pans round a loop, and pinches shut. */
  roam([x, y]) {
    let frame = 0;
    probe.eachFrame = () => {
      const [part, beat] = [Math.floor(frame / 62) % 3, frame++ % 62];
      const type = beat === 0 ? "down" : beat === 60 ? "up" : "move";
      if (beat > 60) return;
      if (part === 1) return this.touch(type, this.loop([x, y], beat, 130));
      const reach = part === 0 ? 40 + (80 * beat) / 60 : 125 - (85 * beat) / 60;
      for (const side of [-1, 1]) this.touch(type, [x + side * reach, y], 3 + side);
    };
  },

  /** Places so many pieces, and resolves a little after the last. */
  place(count) {
    return new Promise((resolve) => {
      let [frame, piece] = [0, null];
      probe.eachFrame = () => {
        const beat = frame % 30;
        if (beat === 0 && count-- <= 0) return resolve((probe.eachFrame = () => {}));
        if (beat === 0 && !(piece = gameHost.state.loose?.at(-1))) return void count++;
        const point = piece.at.map((from, axis) => from + ((piece.home[axis] - from) * beat) / 6);
        if (beat <= 6) this.touch(beat === 0 ? "down" : beat === 6 ? "up" : "move", point);
        frame++;
      };
    });
  },

  /** Follows a link, and resolves with the time until its pieces can be taken. */
  open(link) {
    return new Promise((resolve) => {
      const began = performance.now();
      [probe.frames, location.hash] = [[], link];
      probe.eachFrame = () => gameHost.state.loose?.length && resolve(performance.now() - began);
    });
  },

  /** Drags a piece of 500 in headbreaker, and resolves with each frame's work. `sources` has its modules by name. */
  async peer(sources, picture) {
    const modules = { konva: Konva };
    const load = (path) => {
      const name = path.split("/").at(-1);
      if (name in modules) return modules[name];
      const module = { exports: (modules[name] = {}) };
      new Function("module", "require", sources[name])(module, load);
      return (modules[name] = module.exports);
    };
    const [headbreaker, image] = [load("index"), Object.assign(new Image(), { src: picture })];
    await image.decode();
    const [painter, outline] = [new headbreaker.painters.Konva(), new headbreaker.outline.Rounded()];
    const board = new headbreaker.Canvas("puzzle", { width: 374, height: 560, pieceSize: 14, proximity: 2, strokeWidth: 1, image, painter, outline });
    board.adjustImagesToPuzzleWidth();
    board.autogenerate({ horizontalPiecesCount: 25, verticalPiecesCount: 20 });
    board.shuffle(0.9);
    board.draw();
    const [stage, { x, y }] = [board.__konvaLayer__.getStage(), board.puzzle.pieces.at(-1).centralAnchor];
    let [work, moves] = [0, 0];
    stage.on("dragmove", () => moves++);
    const request = requestAnimationFrame.bind(window);
    const timed = (job) => (...values) => {
      const began = performance.now();
      job(...values);
      work += performance.now() - began;
    };
    window.requestAnimationFrame = (callback) => request(timed(callback));
    const times = [];
    for (let beat = 0; beat <= 120; beat++) {
      const [clientX, clientY] = this.loop([x, y], beat, 90);
      const touches = [new Touch({ identifier: 1, target: stage.content, clientX, clientY })];
      const event = new TouchEvent(beat ? "touchmove" : "touchstart", { touches, changedTouches: touches, bubbles: true });
      timed(() => stage.content.dispatchEvent(event))();
      await new Promise(request);
      times.push(work);
      work = 0;
    }
    return { times, moves };
  },
};
