"""Either puzzle on the screen. It ties together the board, the gestures, the actions and the words."""

from abc import abstractmethod
from typing import ClassVar

from game.games.tiles import readout, tools
from game.games.tiles.actions import Actions
from game.games.tiles.board_display import BoardDisplay
from game.games.tiles.credit_screen import credit_control
from game.games.tiles.free_play import SHOW_NUMBERS
from game.games.tiles.gestures import Gestures
from game.games.tiles.gift_controls import gift_controls
from game.games.tiles.marks import paint_cursor
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.printing import Printing
from game.games.tiles.setup import NUMBERS
from game.host.events import CellPressed, Event, Focused, Key, Pointer, Signal
from game.host.protocol import Errand
from game.player.addresses import GameLink
from game.player.photo import RELEASED_NAME, is_own
from game.player.preferences import SPEED_SOLVING, learned
from game.player.session import Session
from game.player.spec import Mark, Status
from game.puzzle.board import Move, solved_board
from game.scenes.game_frame import CUE_MS, Frame, paint_cue
from game.scenes.stage import Stage
from game.scenes.view import Common, Panel, Readout, View
from game.scenes.words import no_record
from game.site import DEFAULT_PICTURE
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.screen import BOARD
from game.ui.theme import TITLE, TOUCH

_MOST_BYTES_ABOVE_THE_BOARD = 30  # A picture with a longer name is named under the result, where lines wrap.
_TEACHING_LEVELS = 3
_FIRST_LEVEL_CUES = 4  # The first level shows each of its moves this many times.


class PuzzleView(View[PuzzlePlay]):
    has_board = True
    shortcuts = {"p": "pause", "h": "hint"}  # noqa: RUF012
    gestures_type: ClassVar[type[Gestures]]

    def __init__(self, stage: Stage, session: Session[PuzzlePlay]) -> None:
        super().__init__(stage, session)
        is_from_link = bool(session.origin) and not (session.level or session.daily)
        self.set_up_board(scatters=session.is_new and not self.play.is_begun and not is_from_link)

    def set_up_board(self, scatters: bool) -> None:
        """`scatters` shows the tiles flying from their homes to the deal."""
        stage, session, play, rule = self.stage, self.session, self.play, self.play.history.rule
        whole = solved_board(play.board.size, rule)
        self.printing = Printing(stage, play)
        self.display = BoardDisplay(stage, play.board, rule, whole if scatters else None)
        self.actions = Actions(stage, session, self.display, lambda: self.gestures.let_go())
        self.gestures = self.gestures_type(stage, self.actions, self.display)
        self._is_previewing = False
        self._board_box: Box | None = None
        self._fixed_state: dict[str, object] = {}

    @abstractmethod
    def instruction(self) -> str: ...

    @abstractmethod
    def cue(self) -> Move:
        """Returns the drag that a first-time player is shown."""

    @abstractmethod
    def draw_hint(self, canvas: Canvas, hint: Move) -> None: ...

    @property
    def needs_instruction(self) -> bool:
        """Only the first levels, and a player who has never moved a tile, are told how to play."""
        session = self.session
        return 0 < session.level_number <= _TEACHING_LEVELS or not self.stage.settings[learned(session.spec.id)]

    @property
    def numbers_all(self) -> bool:
        """Tells whether every tile shows its number."""
        return self.session.level is None and self.stage.settings[SHOW_NUMBERS]

    @property
    def colours(self) -> str:
        return "plain"

    @property
    def status(self) -> Status:
        return self.actions.status

    @property
    def busy(self) -> bool:
        actions = self.actions
        return bool(actions.playback or actions.coach.thinking or self.display.is_moving)

    @property
    def is_covered(self) -> bool:
        return self.status is Status.PAUSED and not self.actions.playback

    def panel(self) -> Panel:
        row = tools.tool_row(self.actions, self.session)
        if self._gift_controls():
            row = tuple(self._gift_controls()[0] if tool is Common.SHARE else tool for tool in row)
        has_corner = self.status is not Status.WON
        return Panel(row, self.printing.aspect, self.printing.tint, has_corner=has_corner, has_picture=True)

    def refresh(self) -> None:
        self.printing.refresh()
        self.actions.coach.fetch_tables()

    def _preview(self, is_on: bool) -> None:
        if is_on != self._is_previewing:
            self._is_previewing = is_on
            self.stage.refresh()

    def more(self) -> list[Control]:
        controls = tools.more_controls(self.actions, self.session, self.stage.settings[SPEED_SOLVING])
        return self._gift_controls() + controls

    def _gift_controls(self) -> list[Control]:
        if not (self.session.is_free_play and self.play.is_kept and self.printing.artwork.is_photo):
            return []
        return gift_controls(self.stage, self.play.picture)

    def sharing(self) -> GameLink:
        link, picture = self.session.link, self.play.picture
        if picture == NUMBERS:
            return link
        setup = link.setup.with_picture(DEFAULT_PICTURE) if is_own(picture) else link.setup
        return link._replace(setup=setup._replace(aspect_percent=round(self.play.aspect * 100)))

    def readout(self) -> Readout:
        actions = self.actions
        if self.status is Status.WON:
            is_named = self.session.par is None and self.printing.has_picture
            name, lines = self.printing.artwork.caption if is_named else "", self._result_lines()
            is_long = len(name.encode()) > _MOST_BYTES_ABOVE_THE_BOARD  # A wide letter has more bytes.
            return Readout("", result=(*lines, name)) if is_long else Readout(name, result=lines)
        hint = actions.hint
        spoken = readout.hint_text(actions.board, actions.history.rule, hint) if hint else actions.announcement
        return Readout(*readout.figures(actions, self.session), self.caption(), announcement=spoken)

    def _result_lines(self) -> tuple[str, ...]:
        coach, is_expert = self.actions.coach, self.stage.settings[SPEED_SOLVING]
        comparison = coach.comparison(self.play.history.moves) if coach.task else ""
        return readout.result_lines(self.session, self.printing.artwork.caption, comparison, is_expert)

    def caption(self) -> str:
        actions, session = self.actions, self.session
        if actions.playback and actions.playback.replayed:
            return say("Replay")
        if actions.coach.task:
            return actions.coach.progress()
        if self.printing.artwork.has_failed and self.printing.has_picture:
            return say("The sharp picture could not be fetched. You can still play.")
        if self.printing.artwork.has_failed:
            return say("The picture could not be fetched. Put the numbers in order.")
        if not self.play.is_begun and self.needs_instruction:
            return self.instruction()
        is_for_record = session.is_free_play and self.stage.settings[SPEED_SOLVING]
        return no_record(session.marks - {Mark.LINKED}) if is_for_record else ""

    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        if self._board_box not in (None, frame.board):
            self.gestures.let_go()
        self._board_box, display = frame.board, self.display
        display.arrange(painter, frame.board, self.printing.printed(self.numbers_all, self.colours))
        self._fixed_state = {
            "size": display.board.size,
            "board": display.grid.box.scaled(painter.look.zoom),
            "numbered": sorted(display.printed.numbered),
            "rule": self.play.history.rule,
            "picture": RELEASED_NAME if self.printing.artwork.is_photo else self.printing.artwork.name,
            # A covered board is covered for a screen reader too.
            "cellLabels": None if self.is_covered else _cell_labels(self.instruction()),
        }
        if self.is_covered:
            painter.icon("pause", display.grid.box.centre[0], display.grid.box.centre[1] - 22, 40, painter.theme.muted)
            painter.text(say("Paused"), display.grid.box.centred(display.grid.box.w, 30).moved(0, 20), TITLE)
        if self.status is Status.WON and self.printing.artwork.has_credit:
            return [credit_control(self.stage, self.printing.artwork).at(frame.bar.cut_right(TOUCH)[0])]
        return self._small_picture(painter, frame.corner) if frame.corner.w else []

    def _small_picture(self, painter: Painter, room: Box) -> list[Control]:
        look, box = painter.look, room.inset(2).fitted(self.printing.aspect)
        has_gap = self.play.history.rule == "slide"
        painter.fill(box.inset(-2), painter.theme.muted, 11)
        size = max(1, look.px(box.w)), max(1, look.px(box.h))
        painter.put(self.display.pieces.faces.small(size, has_gap), *box.centre)
        if self.status is not Status.PLAYING:
            return []
        preview = Control("preview", say("Show the whole picture"), style="area", chosen=self._is_previewing)
        reach = box.centred(max(TOUCH, box.w), max(TOUCH, box.h))
        return [preview._replace(box=reach, hold=self._preview)]

    def draw(self, canvas: Canvas) -> None:
        display, gestures, status = self.display, self.gestures, self.status
        if self.is_covered:
            return
        if status is Status.WON:
            display.draw_won(canvas)
        elif status is Status.READY or self._is_previewing:
            display.draw_whole(canvas)
        else:
            display.draw_resting(canvas)
            if gestures.aim:
                display.draw_landing(canvas, *gestures.aim)
            display.draw_moving(canvas)
            display.draw_glints(canvas)
            self.draw_marks(canvas)

    def draw_marks(self, canvas: Canvas) -> None:
        display, hint = self.display, self.actions.hint
        if hint:
            self.draw_hint(canvas, hint)
        if self.stage.focus.target == BOARD:
            canvas.draw(paint_cursor, display.grid.cell_box(self.gestures.cursor), display.radius)
        elif not (hint or display.is_held) and (age_ms := self._cue_age_ms()) is not None:
            canvas.draw(paint_cue, [display.grid.cell_box(cell).centre for cell in self.cue()], age_ms)

    def _cue_age_ms(self) -> float | None:
        """Returns how long the cue has shown, or None if it does not show."""
        stage = self.stage
        is_first_level = self.session.level_number == 1 and not self.actions.playback
        if not is_first_level and (self.play.is_begun or stage.settings[learned(self.session.spec.id)]):
            return None
        if stage.calm:
            return 0
        age_ms = stage.now_ms - self.display.settled_ms - (CUE_MS / 4 if self.play.is_begun else 0)
        return age_ms % CUE_MS if 0 <= age_ms < CUE_MS * (_FIRST_LEVEL_CUES if is_first_level else 1) else None

    def advance(self, ms: float) -> None:
        self.actions.advance(ms)
        self.display.advance()

    def pointer(self, pointer: Pointer) -> None:
        is_on_board = self.display.grid.box.holds(pointer.x, pointer.y)
        if pointer.phase == "up" and is_on_board and self.is_covered:
            self.actions.start()
            return
        if pointer.phase == "down":
            self._preview(False)
            if is_on_board and self.actions.takes_moves:
                self.actions.stop_playback()  # The solver's next move would take the tile out of the player's hand.
        self.gestures.pointer(pointer)

    def key(self, key: Key) -> bool:
        actions = self.actions
        if key.name in ("u", "ctrl+z"):
            actions.undo()
        elif key.name in ("y", "ctrl+y"):
            actions.redo()
        elif key.name in ("c", "ctrl+c"):
            self._copy()
        elif key.name in ("space", "enter") and actions.playback:
            actions.toggle_pause()
        elif key.name == "escape" and actions.playback:
            actions.stop_playback()
        elif key.name == "escape":
            return self.gestures.let_go()
        elif self.gestures.key(key):
            self._preview(False)
        else:
            return False
        return True

    def _copy(self) -> None:
        if errand := tools.copy_errand(self.session):
            self.stage.host.run(Errand(*errand), "")

    def event(self, event: Event) -> bool:
        cells = range(len(self.play.board.tiles))
        match event:
            case Signal.HIDDEN if self.status is Status.PLAYING and self._loses_by_waiting:
                self.actions.toggle_pause()
            case Signal.COPY:
                self._copy()
            case Focused(int(cell)) if cell in cells:
                self.gestures.focus(cell)
            case CellPressed(cell) if cell in cells:
                self.gestures.activate(cell)
        return False

    @property
    def _loses_by_waiting(self) -> bool:
        """Stars never go by time, so it need not be covered."""
        return bool(self.actions.playback) or (self.session.is_under_way and self.session.par is None)

    def interrupt(self) -> None:
        self._is_previewing = False
        self.gestures.let_go()
        self.actions.stop_playback()

    def state(self) -> dict[str, object]:
        actions, gestures, coach = self.actions, self.gestures, self.actions.coach
        return {
            **self._fixed_state,
            "tiles": actions.board.tiles,
            "groups": self.display.groups if self.play.scattered else [],
            "moves": actions.history.moves,
            "seconds": int(self.session.elapsed_ms // 1000),
            "cursor": gestures.cursor,
            "selected": gestures.selected,
            "target": gestures.aim and gestures.aim[1],
            "hint": actions.hint,
            "plan": coach.plan,
            "thinking": coach.thinking,
            "watching": actions.playback.kind if actions.playback else "",
            "pointer": gestures.pointer_shape,
        }


def _cell_labels(instruction: str) -> dict[str, str]:
    return {
        "board": instruction,
        "tile": say("Tile {tile}, row {row}, column {column}"),
        "home": say("Tile {tile}, row {row}, column {column}, in place"),
        "gap": say("Gap, row {row}, column {column}"),
        "group": say(", in a group of {count}"),
    }
