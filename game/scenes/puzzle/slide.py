"""Slide's gestures: tap, drag or flick a run of tiles toward the gap; arrow keys; hover mode."""

from game.host.events import Key, Pointer
from game.puzzle.board import beside
from game.puzzle.rules import slide_run
from game.scenes.puzzle.play import GLIDE_MS, PuzzleScene
from game.snake.field import STEPS
from game.ui.language import say

_TAP_UNITS = 10
_PRESS_UNITS = 2  # A pressed run gives a little, to show that it will move.
_FAR_ENOUGH = 0.4  # Of the way to the next cell.
_FLICK_UNITS_A_MS, _FLICK_MS = 0.2, 100


class _Drag:
    def __init__(self, pointer: Pointer, cell: int, way: tuple[int, int], now_ms: float) -> None:
        self.start, self.cell, self.way = pointer, cell, way
        self.is_tap = True
        self.trail = [(now_ms, 0.0)]  # When, and how many units toward the gap.

    def follow(self, pointer: Pointer, now_ms: float) -> float:
        dx, dy = pointer.x - self.start.x, pointer.y - self.start.y
        self.is_tap &= dx * dx + dy * dy <= _TAP_UNITS**2
        recent = [point for point in self.trail if now_ms - point[0] <= _FLICK_MS]
        self.trail = [*recent, (now_ms, dx * self.way[0] + dy * self.way[1])]
        return self.trail[-1][1]

    @property
    def flicked(self) -> bool:
        (then_ms, before), (now_ms, along) = self.trail[0], self.trail[-1]
        return along > _TAP_UNITS and along - before > _FLICK_UNITS_A_MS * max(16, now_ms - then_ms)


class SlideScene(PuzzleScene):
    name = "slide"
    _drag: _Drag | None = None

    def instruction(self) -> str:
        return say("Slide a tile into the gap")

    def let_go(self) -> bool:
        drag, self._drag = self._drag, None
        if drag:
            self.display.show(GLIDE_MS)
        return drag is not None

    def _push(self, cell: int | None) -> None:
        self.let_go()
        if cell is not None:
            self.play(cell, self.board.gap)

    def pointer(self, pointer: Pointer) -> None:
        view, drag = self.display.view, self._drag
        if view is None or not self.takes_moves:
            self.cursor_shape = ""
            return
        cell = view.cell_at(pointer.x, pointer.y)
        if drag and drag.start.id == pointer.id:
            self._continue(drag, pointer)
        elif self.stage.settings.hover and not self.playback:
            if pointer.phase in ("down", "move"):
                self._push(cell)
        elif pointer.phase == "down" and cell is not None:
            self._grip(pointer, cell)
        movable = cell is not None and self.takes_moves and slide_run(self.board, cell)
        self.cursor_shape = "grabbing" if self._drag else "pointer" if movable else ""

    def _grip(self, pointer: Pointer, cell: int) -> None:
        if self._drag:
            if not self._drag.is_tap:
                return
            self._push(self._drag.cell)  # Fast players land the next finger before lifting the last.
        if self.takes_moves and (run := slide_run(self.board, cell)):
            stride = run[0][1] - run[0][0]
            way = (stride, 0) if abs(stride) == 1 else (0, 1 if stride > 0 else -1)
            self._drag = _Drag(pointer, cell, way, self.stage.now_ms)
            self._hold(self._drag, _PRESS_UNITS)

    def _hold(self, drag: _Drag, units: float) -> float:
        """Shifts the run toward the gap. Returns what share of the way it has gone."""
        view, board = self.display.view, self.board
        assert view
        full = view.cell[0] if drag.way[0] else view.cell[1]
        shift = max(0, min(full, units * view.look.scale))
        view.held = {
            board.tiles[cell]: (
                view.corners[cell][0] + drag.way[0] * shift,
                view.corners[cell][1] + drag.way[1] * shift,
            )
            for cell, _ in slide_run(board, drag.cell)
        }
        return shift / full

    def _continue(self, drag: _Drag, pointer: Pointer) -> None:
        if pointer.phase == "cancel":
            self.let_go()
            return
        along = drag.follow(pointer, self.stage.now_ms)
        share = self._hold(drag, max(along, _PRESS_UNITS) if drag.is_tap else along)
        if pointer.phase == "up":
            self._push(drag.cell if drag.is_tap or drag.flicked or share >= _FAR_ENOUGH else None)

    def key(self, key: Key) -> bool:
        if super().key(key):
            return True
        if key.name in STEPS:
            dx, dy = STEPS[key.name]
            sign = -1 if self.stage.settings.arrows == "tile" else 1
            self._push(beside(self.board.size, self.board.gap, sign * dx, sign * dy))
        elif key.name in ("space", "enter") and self.takes_moves and self.cursor != self.board.gap:
            self._push(self.cursor)  # A screen reader has moved to a tile.
        elif key.name == "space" or (key.name == "enter" and self.status == "won"):
            self.new()
        else:
            return False
        return True

    def activate(self, cell: int) -> None:
        self._push(cell)
