"""Swap's gestures: drag a tile onto another, tap two tiles, or pick them with the arrow keys and Space."""

from game.host.events import Key, Pointer
from game.puzzle.board import GAP, beside
from game.puzzle.rules import legal
from game.scenes.puzzle.play import GLIDE_MS, PuzzleScene
from game.snake.field import STEPS
from game.ui.language import say

_TAP_UNITS = 8


class SwapScene(PuzzleScene):
    name = "swap"
    _grip: tuple[Pointer, int] | None = None
    _is_tap = True

    def instruction(self) -> str:
        if not self.sitting.attempt.scattered:
            return say("Start scatters the tiles")
        return say("Drag a tile onto another") if self.history.rule == "free" else say("Drag a tile onto a neighbour")

    def let_go(self) -> bool:
        was_holding = self._grip is not None or self.selected is not None
        self._grip = self.selected = self.target = None
        if view := self.display.view:
            view.lifted = GAP
            if view.held:
                self.display.show(GLIDE_MS)
        return was_holding

    def pointer(self, pointer: Pointer) -> None:
        view = self.display.view
        if view is None:
            return
        cell = view.cell_at(pointer.x, pointer.y)
        if self._grip:
            if self._grip[0].id == pointer.id:
                self._continue(pointer, cell)
        elif pointer.phase == "down" and cell is not None and self.takes_moves:
            self._grip, self._is_tap = (pointer, cell), True
            view.lifted = self.board.tiles[cell]
        self.cursor_shape = "grabbing" if self._grip else "grab" if cell is not None and self.takes_moves else ""

    def _continue(self, pointer: Pointer, cell: int | None) -> None:
        view = self.display.view
        assert view and self._grip
        start, origin = self._grip
        dx, dy = pointer.x - start.x, pointer.y - start.y
        self._is_tap &= dx * dx + dy * dy <= _TAP_UNITS**2
        x, y = view.corners[origin]
        view.held = {view.tiles[origin]: (x + dx * view.look.scale, y + dy * view.look.scale)}
        is_legal = cell is not None and not self._is_tap and legal(self.board, self.history.rule, (origin, cell))
        self.target = cell if is_legal else None
        if pointer.phase == "move":
            return
        selected, target = self.selected, self.target
        self.let_go()
        if pointer.phase == "up" and self._is_tap:
            self._tap(selected, origin)
        elif pointer.phase == "up" and target is not None:
            self.play(origin, target)
        elif pointer.phase == "up" and cell not in (None, origin):
            self.stage.sound("refuse")

    def _tap(self, selected: int | None, cell: int) -> None:
        self.let_go()
        self.cursor = cell
        if cell != selected and self.takes_moves and (selected is None or not self.play(selected, cell)):
            self.selected = cell
            self.announcement = say("Tile {tile} picked up", tile=self.board.tiles[cell])
            self.stage.sound("lift")

    def key(self, key: Key) -> bool:
        if super().key(key):
            return True
        if key.name in STEPS:
            if self.takes_moves:
                self.stage.focus = "board"
                cell = beside(self.board.size, self.cursor, *STEPS[key.name])
                self.cursor = self.cursor if cell is None else cell
        elif key.name in ("space", "enter") and self.takes_moves:
            self.stage.focus = "board"
            self._tap(self.selected, self.cursor)
        elif key.name == "enter" and self.status == "won":
            self.new()
        else:
            return False
        return True

    def activate(self, cell: int) -> None:
        self._tap(self.selected, cell)
