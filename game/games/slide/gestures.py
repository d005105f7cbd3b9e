"""Slide's gestures: tap, drag or flick a run of tiles toward the gap; arrow keys; hover mode."""

from math import hypot

from game.games.slide.settings import ARROWS, HOVER, in_force
from game.games.slide.tutor import arrow_box
from game.games.tiles.gestures import STEPS, Gestures
from game.host.events import Key, Pointer
from game.puzzle.board import Move, beside
from game.puzzle.rules import slide_run
from game.ui.language import say

_TAP_UNITS = 10
_ARROW_SLOP_UNITS = 6
_PRESS_UNITS = 2  # A pressed run gives a little, to show that it will move.
_FAR_ENOUGH = 0.4  # A drag moves the tiles once it has gone this share of a cell.
_FLICK_UNITS_A_MS, _FLICK_MS = 0.2, 100


class _Drag:
    def __init__(self, pointer: Pointer, cells: list[int], way: tuple[int, int], now_ms: float) -> None:
        self.start, self.cells, self.way = pointer, cells, way  # The last cell is the one under the finger.
        self.is_tap = True
        self.trail = [(now_ms, 0.0)]  # Each point is a time, and how many units the drag had gone toward the gap.

    def follow(self, pointer: Pointer, now_ms: float) -> float:
        dx, dy = pointer.x - self.start.x, pointer.y - self.start.y
        self.is_tap &= hypot(dx, dy) <= _TAP_UNITS
        recent = [point for point in self.trail if now_ms - point[0] <= _FLICK_MS]
        self.trail = [*recent, (now_ms, dx * self.way[0] + dy * self.way[1])]
        return self.trail[-1][1]

    @property
    def flicked(self) -> bool:
        (then_ms, before), (now_ms, along) = self.trail[0], self.trail[-1]
        return along > _TAP_UNITS and along - before > _FLICK_UNITS_A_MS * max(16, now_ms - then_ms)


class SlideGestures(Gestures):
    _drag: _Drag | None = None
    taught: Move | None = None  # This is the move that the teacher's arrow shows.

    def let_go(self) -> bool:
        drag, self._drag = self._drag, None
        self.display.release()
        return drag is not None

    def activate(self, cell: int) -> None:
        self._drag = None
        if not self.actions.move(cell, self.actions.board.gap):
            self.display.release()

    def pointer(self, pointer: Pointer) -> None:
        actions, drag = self.actions, self._drag
        cell = self.display.grid.cell_at(pointer.x, pointer.y) if actions.takes_moves else None
        if self.taught and cell == self.taught[1]:
            arrow = arrow_box(self.display.grid, self.taught).inset(-_ARROW_SLOP_UNITS)
            cell = self.taught[0] if arrow.holds(pointer.x, pointer.y) else cell
        if drag and drag.start.id == pointer.id:
            self._continue(drag, pointer)
        elif cell is None:
            pass
        elif in_force(self.actions.session, HOVER) and not actions.playback:
            if pointer.phase in ("down", "move"):
                self.activate(cell)
        elif pointer.phase == "down":
            self._grip(pointer, cell)
        is_movable = cell is not None and actions.takes_moves and slide_run(actions.board, cell)
        self.pointer_shape = "grabbing" if self._drag else "pointer" if is_movable else ""

    def _grip(self, pointer: Pointer, cell: int) -> None:
        if self._drag:
            if not self._drag.is_tap:
                return
            self.activate(self._drag.cells[-1])  # Fast players land the next finger before lifting the last.
        if self.actions.takes_moves and (run := slide_run(self.actions.board, cell)):
            stride = run[0][1] - run[0][0]
            way = (stride, 0) if abs(stride) == 1 else (0, 1 if stride > 0 else -1)
            self._drag = _Drag(pointer, [start for start, _ in run], way, self.stage.now_ms)
            self._hold(self._drag, _PRESS_UNITS)

    def _hold(self, drag: _Drag, units: float) -> float:
        """Shifts the run toward the gap. Returns what share of the way it has gone."""
        box = self.display.grid.cell_box(0)
        full = box.w if drag.way[0] else box.h
        shift = max(0, min(full, units))
        self.display.hold(drag.cells, (drag.way[0] * shift, drag.way[1] * shift))
        return shift / full

    def _continue(self, drag: _Drag, pointer: Pointer) -> None:
        if pointer.phase == "cancel":
            self.let_go()
            return
        along = drag.follow(pointer, self.stage.now_ms)
        share = self._hold(drag, max(along, _PRESS_UNITS) if drag.is_tap else along)
        if pointer.phase == "up" and (drag.is_tap or drag.flicked or share >= _FAR_ENOUGH):
            self.activate(drag.cells[-1])
        elif pointer.phase == "up":
            self.let_go()

    def key(self, key: Key) -> bool:
        board = self.actions.board
        if not self.actions.takes_moves:
            return False
        if key.name in STEPS:
            dx, dy = STEPS[key.name]
            sign = -1 if in_force(self.actions.session, ARROWS) == "tile" else 1
            self.let_go()
            if (cell := beside(board.size, board.gap, sign * dx, sign * dy)) is not None:
                self.activate(cell)
        elif key.name in ("space", "enter") and self.cursor != board.gap:
            if not slide_run(board, self.cursor):
                self.actions.refuse(say("Tile {tile} is not in line with the gap", tile=board.tiles[self.cursor]))
            self.activate(self.cursor)  # A screen reader has moved to a tile.
        else:
            return False
        return True
