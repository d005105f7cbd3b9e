"""Swap on the screen."""

from game.games.swap.gestures import SwapGestures
from game.games.swap.method import careful_moves
from game.games.tiles.grid import Grid
from game.games.tiles.marks import paint_badge, paint_ring, paint_trail
from game.games.tiles.view import PuzzleView
from game.puzzle.board import Board, Move
from game.puzzle.join import group_at
from game.ui.canvas import Canvas
from game.ui.language import say
from game.ui.painter import Painter

_LEVELS_THAT_EXPLAIN_JOIN = 3


class SwapView(PuzzleView):
    gestures_type = SwapGestures

    def instruction(self) -> str:
        rule = self.play.history.rule
        if not self.play.scattered:
            return say("Start scatters the tiles")
        if rule == "join" and self.display.groups and (self.play.is_begun or self.session.level_number > 1):
            return say("Joined tiles move together")
        if rule == "join":
            return say("Drag a tile to where it belongs")
        if self.session.par and rule == "free":
            return say("Tiles do not join here. Swap any two.")
        if self.session.level:
            return say("Only neighbours can swap here")
        return say("Drag a tile onto another") if rule == "free" else say("Drag a tile onto a neighbour")

    @property
    def needs_instruction(self) -> bool:
        return super().needs_instruction or self.play.history.rule == "neighbours"

    def caption(self) -> str:
        """A level whose rule is not the usual one keeps saying so."""
        number = self.session.level_number
        is_explained = self.session.par and (
            self.play.history.rule != "join" or 0 < number <= _LEVELS_THAT_EXPLAIN_JOIN
        )
        return super().caption() or (self.instruction() if is_explained else "")

    def cue(self) -> Move:
        """Returns a right move in a level, and in free play any move, so as to spoil no record."""
        return careful_moves(self.play.board, self.play.history.rule)[0] if self.session.level else (0, 1)

    def draw_hint(self, canvas: Canvas, hint: Move) -> None:
        is_join = self.play.history.rule == "join"
        canvas.draw(_paint_hint, self.display.grid, self.actions.board, hint, is_join, self.display.radius)


def _paint_hint(painter: Painter, grid: Grid, board: Board, hint: Move, is_join: bool, radius: float) -> None:
    start, end = hint
    piece = group_at(board, start) if is_join else (start,)
    paint_ring(painter, grid, piece, radius)
    if end not in piece:
        paint_ring(painter, grid, (end,), radius)
    paint_trail(painter, grid.cell_box(start), grid.cell_box(end))
    paint_badge(painter, grid.cell_box(start), "pointer")
    paint_badge(painter, grid.cell_box(end), "flag")
