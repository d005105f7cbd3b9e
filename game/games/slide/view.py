"""Slide on the screen."""

from game.games.slide.gestures import SlideGestures
from game.games.slide.settings import COLOURS, in_force
from game.games.tiles.grid import Grid
from game.games.tiles.marks import paint_badge, paint_ring
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.view import PuzzleView
from game.host.events import Key
from game.player.preferences import SPEED_SOLVING
from game.player.session import Session
from game.puzzle.board import Board, Move, neighbours
from game.scenes.stage import Stage
from game.ui.canvas import Canvas
from game.ui.icons import ARROWS
from game.ui.language import say
from game.ui.painter import Painter


class SlideView(PuzzleView):
    gestures_type = SlideGestures

    def __init__(self, stage: Stage, session: Session[PuzzlePlay]) -> None:
        super().__init__(stage, session)
        self._followed: Board | None = None
        self._follow_gap()

    @property
    def numbers_all(self) -> bool:
        return self.session.level is not None or super().numbers_all

    @property
    def colours(self) -> str:
        return "plain" if self.session.level else in_force(self.stage.settings, COLOURS)

    def instruction(self) -> str:
        return say("Slide the tiles into order") if self.session.level else say("Slide a tile into the gap")

    def cue(self) -> Move:
        """The tile beside the gap that gains most by moving."""
        board = self.play.board
        gap = board.gap
        homes = {cell: board.home(board.tiles[cell]) for cell in neighbours(board.size)[gap]}
        return min(homes, key=lambda cell: board.distance(gap, homes[cell]) - board.distance(cell, homes[cell])), gap

    def draw_hint(self, canvas: Canvas, hint: Move) -> None:
        canvas.draw(_paint_hint, self.display.grid, hint, self.display.radius)

    def advance(self, ms: float) -> None:
        super().advance(ms)
        self._follow_gap()
        # At several moves a second, glints and notes would only distract.
        self.actions.praises = self.session.level is not None or not self.stage.settings[SPEED_SOLVING]

    def _follow_gap(self) -> None:
        if self.actions.board is not self._followed:
            self._followed = self.actions.board
            self.gestures.cursor = self._followed.gap

    def key(self, key: Key) -> bool:
        self._follow_gap()
        if super().key(key):
            return True
        if key.name == "space" and self.session.is_free_play and self.actions.takes_moves:
            self.deal_again()
            return True
        return False


def _paint_hint(painter: Painter, grid: Grid, hint: Move, radius: float) -> None:
    cell, gap = hint
    way = {1: "R", -1: "L", grid.size[0]: "D", -grid.size[0]: "U"}[gap - cell]
    paint_ring(painter, grid, (cell,), radius)
    paint_badge(painter, grid.cell_box(cell), ARROWS[way])
