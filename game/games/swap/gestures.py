"""Swap's gestures: drag a piece, tap it and then where it should go, or do the same with the arrows and Space."""

from math import hypot
from typing import NamedTuple

from game.games.tiles.gestures import STEPS, Gestures
from game.host.events import Key, Pointer
from game.puzzle.board import beside
from game.puzzle.rules import legal
from game.ui.language import say
from game.ui.screen import BOARD

_TAP_UNITS = 8
_RAISED = (0, -3)  # A piece lies this far from its cell once a tap has picked it up.


class _Hold(NamedTuple):
    start: Pointer
    cell: int
    is_tap: bool = True
    over: int | None = None  # This is the cell that the gripped tile is nearest to.


class SwapGestures(Gestures):
    _grip: _Hold | None = None

    def let_go(self) -> bool:
        was_holding = self._forget()
        self.display.release()
        return was_holding

    def _forget(self) -> bool:
        was_holding = self._grip is not None or self.selected is not None
        self._grip = self.selected = self.aim = None
        return was_holding

    def pointer(self, pointer: Pointer) -> None:
        cell = self.display.grid.cell_at(pointer.x, pointer.y)
        can_grip = cell is not None and self.actions.takes_moves
        if self._grip:
            if self._grip.start.id == pointer.id:
                self._continue(self._grip, pointer)
        elif pointer.phase == "down" and cell is not None and can_grip:
            self._grip = _Hold(pointer, cell)
            if self.selected is None:
                self.display.hold([cell], (0, 0), lifted=True)
        elif pointer.phase == "move" and self.selected is not None:
            self._aim_at(self.selected, cell)
        self.pointer_shape = "grabbing" if self._grip else "grab" if can_grip and self.actions.takes_moves else ""

    def _continue(self, grip: _Hold, pointer: Pointer) -> None:
        if pointer.phase == "cancel":
            self.let_go()
            return
        dx, dy = pointer.x - grip.start.x, pointer.y - grip.start.y
        if grip.is_tap and hypot(dx, dy) <= _TAP_UNITS:
            if pointer.phase == "up":
                self._grip = None
                self.activate(grip.cell)
            return
        over = self._nearest(grip.cell, pointer, dx, dy)
        if grip.is_tap or over != grip.over:
            self._grip, self.selected = grip._replace(is_tap=False, over=over), None
            self._aim_at(grip.cell, over)
        self.display.hold([grip.cell], (dx, dy), lifted=True)
        if pointer.phase == "up":
            self._drop(grip.cell, over)

    def _nearest(self, origin: int, pointer: Pointer, dx: float, dy: float) -> int | None:
        """Returns the cell under the dragged tile's middle, or under the finger if the tile has not left its own."""
        grid = self.display.grid
        x, y = grid.cell_box(origin).centre
        nearest, under_finger = grid.cell_at(x + dx, y + dy), grid.cell_at(pointer.x, pointer.y)
        return under_finger if nearest in (origin, None) else nearest

    def _aim_at(self, start: int, end: int | None) -> None:
        actions = self.actions
        self.aim = (
            (start, end) if end is not None and legal(actions.board, actions.history.rule, (start, end)) else None
        )

    def _drop(self, start: int, end: int | None) -> None:
        self._forget()
        if end is None or not self.actions.move(start, end):
            self.display.release()
            if end not in (None, start):
                self.actions.refuse(say("Tile {tile} cannot go there", tile=self.actions.board.tiles[start]))

    def activate(self, cell: int) -> None:
        selected, self.cursor = self.selected, cell
        self._forget()
        if selected is not None and self.actions.move(selected, cell):
            return
        if cell == selected or not self.actions.takes_moves:
            self.display.release()
            return
        self.selected = cell
        self.display.hold([cell], _RAISED, lifted=True)
        self.stage.sounds.play("lift")
        tile, count = self.actions.board.tiles[cell], len(self.display.pieces.piece_at(cell))
        if count > 1:
            self.actions.announcement = say("Group of {count} picked up by tile {tile}", count=count, tile=tile)
        else:
            self.actions.announcement = say("Tile {tile} picked up", tile=tile)

    def focus(self, cell: int) -> None:
        self.cursor = cell
        if self.selected is not None and self._grip is None:
            self._aim_at(self.selected, cell)

    def key(self, key: Key) -> bool:
        if not self.actions.takes_moves or (key.name not in STEPS and key.name not in ("space", "enter")):
            return False
        self.stage.focus.target = BOARD
        if key.name not in STEPS:
            self.activate(self.cursor)
        elif (cell := beside(self.actions.board.size, self.cursor, *STEPS[key.name])) is not None:
            self.focus(cell)
        return True
