"""The small games that play by themselves on the menu's cards."""

from typing import TYPE_CHECKING

from game.player.setups import DEFAULT_PICTURE
from game.puzzle.board import Move, Rule, solved_board
from game.scenes.puzzle.tiles import TileView
from game.scenes.snake.field_view import FieldView
from game.scenes.stage import Stage
from game.snake.options import Options
from game.snake.run import Run
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.painter import Painter

if TYPE_CHECKING:
    from game.solver.autopilot import Pilot

_BEAT_MS, _GLIDE_MS = 850, 300
# Each card is mixed up by these moves, then solves itself by taking them back, and so on for ever.
_MIXES: dict[Rule, tuple[Move, ...]] = {
    "slide": ((7, 8), (4, 7), (3, 4), (0, 3), (1, 0), (2, 1), (5, 2), (4, 5)),
    "free": ((0, 8), (2, 3), (5, 6)),
}
_SNAKE = Options((8, 8), 190)
_PILOT_WAKES_MS = 300  # The first frame must not wait for the autopilot's code.


class PuzzleDemo:
    view: TileView

    def __init__(self, stage: Stage, rule: Rule) -> None:
        self._stage, self._rule = stage, rule
        self._script = [*reversed(_MIXES[rule]), None, None, *_MIXES[rule]]
        self._board = solved_board((3, 3), rule).after(_MIXES[rule])
        self._at_ms = 0.0 if rule == "slide" else _BEAT_MS / 2
        self._key: object = None

    def place(self, painter: Painter, box: Box) -> None:
        picture = None if self._rule == "slide" else self._stage.pictures.get(DEFAULT_PICTURE, small=True)
        if self._key != (painter.look, picture):
            self._key = painter.look, picture
            self.view = TileView(painter.look, box.inset(3), self._board, picture, (), "plain" if picture else "fringe")
        painter.fill(self.view.box.inset(-3), painter.theme.tray, self.view.radius + 3)

    def advance(self, ms: float) -> None:
        beat = int(self._at_ms // _BEAT_MS)
        self._at_ms += ms
        if self._at_ms // _BEAT_MS > beat and (move := self._script[beat % len(self._script)]):
            self._board = self._board.after([move])
            self.view.show(self._board.tiles, self._stage.now_ms, _GLIDE_MS)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw_resting(canvas, self._stage.now_ms)
        self.view.draw_moving(canvas)


class SnakeDemo:
    view: FieldView

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._run = Run(_SNAKE, stage.seed())
        self._pilot: Pilot | None = None
        self._waited_ms = 0.0
        self._look: object = None

    def place(self, painter: Painter, box: Box) -> None:
        if self._look is not painter.look:
            self._look, self.view = painter.look, FieldView(painter.look, box, _SNAKE)
        self.view.paint_border(painter)

    def advance(self, ms: float) -> None:
        if self._pilot and self._run.game.status == "playing":
            self._stage.think(self._pilot.think, 1)
            self._run.pass_time(ms)
            self._run.step_if_due()
            return
        self._waited_ms += ms
        if self._waited_ms >= (1500 if self._pilot else _PILOT_WAKES_MS):
            from game.solver.autopilot import Pilot

            self._run = Run(_SNAKE, self._stage.seed()) if self._pilot else self._run
            self._pilot, self._waited_ms = Pilot(self._run.game), 0
            self._run.pilots = [self._pilot.direction]

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._run, self._run.fraction)


Demo = PuzzleDemo | SnakeDemo
