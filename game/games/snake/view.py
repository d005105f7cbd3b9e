"""Snake's view: the field on the screen, the answer to each step, and the published state. A mode moves the snake."""

from collections.abc import Sequence

from game.games.snake import names, overlays, readouts
from game.games.snake.choices import colours_of, palette_of
from game.games.snake.drawing import items
from game.games.snake.drawing.field_picture import Moment
from game.games.snake.framed_field import FramedField, aspect_of
from game.games.snake.overlays import BURST_MS, Burst
from game.games.snake.play import SnakePlay
from game.player.session import Session
from game.player.spec import Status
from game.scenes.game_frame import Frame
from game.scenes.stage import Stage
from game.scenes.view import Panel, Readout, View
from game.snake.goals import GoalKind
from game.snake.position import Event
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.painter import Painter
from game.ui.sound import rising_note
from game.ui.theme import WHITE, rgb

LONGEST_FRAME_MS = 100  # After a stall the snake must not leap ahead unseen.
_DAZE_MS, _DAZE_TURNS = 1500, 1.5
_HEADINGS = {"U": "up", "D": "down", "L": "left", "R": "right"}
_MEAL_COLOURS = {"food": rgb(0xEE3B2F), "poison": items.POISON, "bonus": items.GOLD}
_EVENT_SOUNDS = {
    Event.UNLOCKED: "deal",
    Event.PUSHED: "move",
    Event.SMASHED: "refuse",
    Event.DELIVERED: "deal",
    Event.OPENED: "bonus",
}
_EVENT_COLOURS = {
    Event.UNLOCKED: items.GOLD,
    Event.SMASHED: rgb(0x9A6429),
    Event.DELIVERED: items.GOLD,
    Event.OPENED: items.GOLD,
    Event.REVERSED: WHITE,
}


class SnakeView(View[SnakePlay]):
    def __init__(self, stage: Stage, session: Session[SnakePlay]) -> None:
        super().__init__(stage, session)
        self.game = self.play.game
        self.board: FramedField | None = None
        self.ended_ms = -float(_DAZE_MS) - stage.now_ms
        best = session.results().best()
        self._earlier_best = best.points if best else 0
        self.shown_status = session.status  # The mode keeps this up to date, as it decides when the snake moves.
        self.path: Sequence[int] = ()  # This is the autopilot's plan.
        self.steps_to_beat = 0
        self._frame: Frame | None = None
        self._bursts: tuple[Burst, ...] = ()
        self._position: tuple[object, dict[str, object]] = None, {}

    @property
    def best(self) -> int:
        outcome = self.session.outcome
        return outcome.result.points if outcome and outcome.is_best else self._earlier_best

    def readout(self) -> Readout:
        return Readout(*readouts.figures(self.session, self.best, self.steps_to_beat))

    def panel(self) -> Panel:
        setup = self.play.setup
        if setup.layout:
            detail = names.goal_text(setup.layout, with_limit=False)
        else:
            detail = "" if self.session.daily else names.options_name(setup.options, is_full=False)
        aspect = aspect_of(setup.options.size, self.stage.look.screen)
        has_corner = setup.layout is not None or len(self.game.snakes) > 1
        return Panel((), aspect, palette_of(setup).ground, detail, has_corner)

    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        board, colours = self.board, colours_of(self.stage, self.play.setup)
        if board is None or (board.look, board.room, board.colours) != (painter.look, frame.board, colours):
            self.board = board = FramedField(painter.look, frame.board, self.game, colours)
            self._bursts = ()
        self._frame = frame
        board.paint_frame(painter)
        return []

    def answer_step(self) -> None:
        """Sounds and bursts for what the last step did."""
        game, sounds = self.game, self.stage.sounds
        for kind, cell, points in game.meals:
            sounds.play(rising_note(game.eaten) if kind == "food" and game.layout else kind)
            self._burst(cell, _MEAL_COLOURS[kind], f"{points:+}")
        for event, cell in game.events:
            if event in _EVENT_SOUNDS:
                sounds.play(_EVENT_SOUNDS[event])
            if event in _EVENT_COLOURS:
                self._burst(cell, _EVENT_COLOURS[event])

    def answer_end(self) -> None:
        self.ended_ms = self.stage.now_ms
        has_crashed = self.play.status is Status.LOST and self.game.status == "lost"
        self.stage.sounds.play("crash" if has_crashed else "win")

    def _burst(self, cell: int, colour: tuple[int, ...], words: str = "") -> None:
        if self.board and not self.stage.calm:
            self._bursts = (*self._bursts[-5:], Burst(self.board.cell_box(cell), colour, words, self.stage.now_ms))

    def advance(self, ms: float) -> None:
        if self._bursts and self.stage.now_ms - self._bursts[0].began_ms >= BURST_MS:
            self._bursts = self._bursts[1:]

    def draw(self, canvas: Canvas) -> None:
        board, game, run, stage = self.board, self.game, self.play.run, self.stage
        if board is None or self._frame is None:
            return
        palette, skin = board.colours
        if self.play.restoring:
            canvas.draw(overlays.paint_progress, board.box, palette, self.play.restoring.percent)
            return
        fraction = run.fraction if self.shown_status is Status.PLAYING and not stage.calm else 1
        facings = "".join(map(run.facing, range(len(game.snakes))))
        dazed = 1 if stage.calm else min(1, (stage.now_ms - self.ended_ms) / _DAZE_MS)
        board.draw(canvas, Moment(game.steps, fraction, facings, self.path, _DAZE_TURNS * (1 - (1 - dazed) ** 2)))
        if self._bursts:
            canvas.draw(overlays.paint_bursts, self._bursts, palette.ink, stage.now_ms)
        if len(game.snakes) > 1:
            scores = tuple(self._tally(snake.score) for snake in game.snakes)
            canvas.draw(overlays.paint_scores, self._frame.corner, board.picture.skins, scores)
        elif game.layout:
            count = self._tally(game.snakes[0].score)
            canvas.draw(overlays.paint_count, self._frame.corner, skin.food, count, game.is_gate_open, palette)

    def _tally(self, score: int) -> str:
        game, field = self.game, self.game.field
        if game.layout is None:
            return str(score)
        aim, target, _ = game.layout.goal
        if aim is GoalKind.FILL:
            return f"{len(game.occupied)}/{field.cells - len(field.walls) - len(field.portals)}"
        if aim is GoalKind.ORDER:
            return f"{game.eaten}/{game.eaten + len(game.food)}"
        return f"{target if game.is_gate_open else min(score, target)}/{target}"

    def state(self) -> dict[str, object]:
        board, restoring = self.board, self.play.restoring
        if self._position[0] != (key := (board, self.game.steps, self.session.outcome)):
            self._position = key, self._position_state()
        return {**self._position[1], "restoring": restoring.percent if restoring else None}

    def _position_state(self) -> dict[str, object]:
        game, board = self.game, self.board
        xy, snake = game.field.xy, game.snakes[0]
        return {
            "size": game.options.size,
            "board": board and board.box.scaled(board.look.zoom),
            "turned": board and board.grid.is_turned,
            "head": xy(snake.head),
            "heading": _HEADINGS[snake.heading],
            "length": len(snake.body),
            "food": [xy(cell) for cell in game.food],
            "score": snake.score,
            "best": self.best,
            "steps": game.steps,
            "step": game.step_ms,
            "other": xy(game.snakes[1].head) if len(game.snakes) > 1 else None,
            "goal": names.goal_text(game.layout) if game.layout else None,
        }
