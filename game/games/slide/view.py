"""Slide on the screen."""

from game.games.slide.gestures import SlideGestures
from game.games.slide.lessons import lesson_control, taken
from game.games.slide.links import LESSONS
from game.games.slide.settings import COLOURS, KEYS, bound_letters, in_force, is_raced
from game.games.slide.solve_list import list_height
from game.games.slide.solve_screen import Solve, SolveScreen, copy_control
from game.games.slide.speed_tools import SpeedTools
from game.games.slide.tutor import Tutor, arrow_for
from game.games.slide.words import tenths
from game.games.tiles.grid import Grid
from game.games.tiles.marks import paint_badge, paint_cursor, paint_ring
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.view import PuzzleView
from game.games.tiles.words import moves_text
from game.host.events import Event, Key, Stored
from game.player import records
from game.player.preferences import SPEED_SOLVING
from game.player.session import Session
from game.player.spec import Mark, Status
from game.puzzle.board import Board, Move, neighbours
from game.scenes.cost import at_cost
from game.scenes.game_frame import Frame
from game.scenes.stage import Stage
from game.scenes.view import Common, Panel, Readout, Tool
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.screen import BOARD


class SlideView(PuzzleView):
    gestures_type = SlideGestures
    shortcuts = {**PuzzleView.shortcuts, "t": "teach"}  # noqa: RUF012

    def __init__(self, stage: Stage, session: Session[PuzzlePlay]) -> None:
        super().__init__(stage, session)
        self.tutor: Tutor | None = None
        self._speed = SpeedTools(stage, session)
        self._followed: Board | None = None
        self._follow_gap()
        self.is_always_raced = False
        self.solved_boards = [self.play.history]  # Review shows these.

    @property
    def is_for_speed(self) -> bool:
        return self.is_always_raced or is_raced(self.session)

    @property
    def place(self) -> str:
        return "teaching" if self.tutor and self.play.is_kept else ""

    def restore(self, place: str) -> None:
        self._toggle_teaching()

    @property
    def numbers_all(self) -> bool:
        is_choice = self.session.is_free_play and self.play.is_kept and self.tutor is None
        return not is_choice or super().numbers_all

    @property
    def colours(self) -> str:
        return in_force(self.session, COLOURS)

    def instruction(self) -> str:
        return say("Slide the tiles into order") if self.session.par else say("Slide a tile into the gap")

    def cue(self) -> Move:
        """Returns the move of the tile beside the gap that gains most by moving."""
        board = self.play.board
        gap = board.gap
        homes = {cell: board.home(board.tiles[cell]) for cell in neighbours(board.size)[gap]}
        return min(homes, key=lambda cell: board.distance(gap, homes[cell]) - board.distance(cell, homes[cell])), gap

    def draw_hint(self, canvas: Canvas, hint: Move) -> None:
        canvas.draw(_paint_hint, self.display.grid, hint, self.display.radius)

    def _toggle_teaching(self) -> None:
        if self.tutor:
            self.tutor = None
        elif self.actions.takes_moves:
            self.actions.stop_playback()
            self.actions.coach.stop()
            self.session.mark(Mark.HELPED, Mark.TAUGHT)
            self.tutor = Tutor(self.actions)

    def _show_step(self) -> None:
        if self.tutor:
            self.session.mark(Mark.DEMONSTRATED)
            self.tutor.show()

    def _teach_control(self) -> Control:
        label, icon = (say("Stop"), "x") if self.tutor else (say("Teach me"), "graduation-cap")
        return at_cost(Control("teach", label, self._toggle_teaching, icon, repeats=False), self.session, 2)

    def _tools(self, usual: Panel) -> tuple[Tool, ...]:
        if self.status is Status.WON:
            return self._result_tools(usual)
        if self.status is not Status.PLAYING or self.actions.playback or (self.is_for_speed and not self.tutor):
            return usual.tools
        if self.tutor:
            show = at_cost(Control("show", say("Show me"), self._show_step, "eye"), self.session, 1)
            return *usual.named("undo"), show, self._teach_control()
        return *usual.named("undo", "hint"), self._teach_control(), *usual.named("new")

    def _result_tools(self, usual: Panel) -> tuple[Tool, ...]:
        for lesson in LESSONS:
            if lesson.after_level == self.session.level_number and not self.stage.settings[taken(lesson)]:
                return Common.RESTART, Common.NEXT, lesson_control(self.stage, lesson)._replace(style="primary")
        return (Common.RESTART, self._review_control(), Common.NEW) if self.is_for_speed else usual.tools

    def panel(self) -> Panel:
        panel = super().panel()
        height = list_height(self.stage.look.screen) if self.is_for_speed else 0
        return panel._replace(tools=self._tools(panel), extra_height=height)

    def refresh(self) -> None:
        super().refresh()
        self._speed.forget()

    def more(self) -> list[Control]:
        controls = super().more()
        if self.actions.takes_moves:
            controls.insert(0, self._teach_control())
        is_reviewed = self.stage.settings[SPEED_SOLVING] if self.play.is_kept else bool(self.session.origin)
        if self.status is Status.WON and is_reviewed:
            controls += self.solve_controls()
        return controls

    def solve_controls(self) -> list[Control]:
        """Gives Review and Copy solve, for a finished game."""
        outcome, boards = self.session.outcome, self.solved_boards
        copy = [copy_control(boards[0], outcome.result)] if outcome and len(boards) == 1 else []
        return [self._review_control(), *copy]

    def _review_control(self) -> Control:
        return Control("review", say("Review"), self._open_review, "chart-no-axes-column")

    def _open_review(self) -> None:
        if outcome := self.session.outcome:
            solve = Solve(outcome.result, self.solved_boards, is_timed=outcome.result.ms > 0)
            self.stage.navigator.push(SolveScreen(self.stage, solve))

    def readout(self) -> Readout:
        readout = super().readout()
        if self.status is not Status.PLAYING or self.actions.playback:
            return readout
        if self.is_for_speed:
            readout = readout._replace(figures=f"{moves_text(self.play.points)} · {tenths(self.session.elapsed_ms)}")
        return (
            readout._replace(caption=self.tutor.sentence, announcement=self.tutor.announcement)
            if self.tutor
            else readout
        )

    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        if not self.is_for_speed:
            return super().layout(painter, frame)
        # The list is off during a playback, whose own tools already fill the screen's seven controls.
        solves = self._speed.list_control(frame)._replace(enabled=not self.actions.playback)
        return [*super().layout(painter, self._speed.shrunk(frame)), solves]

    def draw_marks(self, canvas: Canvas) -> None:
        display = self.display
        if self.tutor is None:
            super().draw_marks(canvas)
            return
        if self.stage.focus.target == BOARD:  # The cursor is drawn first, so that it does not cross the arrow.
            canvas.draw(paint_cursor, display.grid.cell_box(self.gestures.cursor), display.radius)
        self.tutor.draw(canvas, display.grid, display.radius, are_tiles_still=not display.pieces.moving)

    @property
    def busy(self) -> bool:
        shows_tenths = self.is_for_speed and self.status is Status.PLAYING and self.play.is_begun
        return super().busy or shows_tenths or bool(self.tutor and self.tutor.is_showing)

    def advance(self, ms: float) -> None:
        super().advance(ms)
        if self.actions.playback or self.status is Status.WON:
            self.tutor = None
        if self.tutor:
            self.tutor.advance(ms)
        assert isinstance(self.gestures, SlideGestures)
        self.gestures.taught = self.tutor.move if self.tutor else None
        self._speed.advance()
        self._follow_gap()
        # At several moves a second, glints and notes would only distract.
        self.actions.praises = not self.is_for_speed

    def _follow_gap(self) -> None:
        if self.actions.board is not self._followed:
            self._followed = self.actions.board
            self.gestures.cursor = self._followed.gap

    def key(self, key: Key) -> bool:
        self._follow_gap()
        bound = bound_letters(in_force(self.session, KEYS)).get(key.letter)
        if bound:
            key = Key(bound, key.repeat)
        if super().key(key):
            return True
        is_dealing = self.actions.takes_moves or (bound and self.status is Status.WON)
        if key.name == "space" and not key.repeat and is_dealing and self.session.is_free_play and self.play.is_kept:
            self.stage.navigator.play_new()
            return True
        return bool(bound)

    def event(self, event: Event) -> bool:
        if isinstance(event, Stored) and event.name.startswith(records.PREFIX):
            self.stage.refresh()
        return super().event(event)

    def interrupt(self) -> None:
        super().interrupt()
        if self.tutor:
            self.tutor.stop_showing()

    def state(self) -> dict[str, object]:
        state, tutor = super().state(), self.tutor
        if tutor:
            state["hint"] = tutor.move
        state["teaching"] = tutor and tutor.state()
        return state


def _paint_hint(painter: Painter, grid: Grid, hint: Move, radius: float) -> None:
    paint_ring(painter, grid, hint[:1], radius)
    paint_badge(painter, grid.cell_box(hint[0]), arrow_for(hint, grid))
