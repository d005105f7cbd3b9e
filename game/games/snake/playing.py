"""The player's own run: starting, steering and pausing it."""

from functools import partial

from game.games.snake import overlays, readouts, watching
from game.games.snake.choices import PAD, stars_won
from game.games.snake.editor.trying import play_again
from game.games.snake.explanations import explanation
from game.games.snake.framed_field import FramedField, is_turned
from game.games.snake.looks_form import LooksForm
from game.games.snake.names import twist_name
from game.games.snake.play import SnakePlay
from game.games.snake.stage_files import stage as stage_file
from game.games.snake.steering import Strokes, is_cramped, pad, pad_height
from game.games.snake.view import LONGEST_FRAME_MS, SnakeView
from game.host.events import Event, Key, Pointer, Signal
from game.player.addresses import GameLink
from game.player.preferences import learned
from game.player.spec import Mark, Status
from game.scenes.game_frame import CUE_MS, Frame, is_upright
from game.scenes.mode import Mode
from game.scenes.view import Common, Panel, Readout, Tool
from game.snake.field import STEPS
from game.snake.replay import steps_in
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.language import say
from game.ui.motion import HEAD_START_MS
from game.ui.painter import Painter

_LEARNED = learned("snake")
_COUNT_MS = 500
_RESTORING_MS = 12  # Restoring takes this much of each frame.
_SAVING_FRAME = 3  # A long run is opened, then saved, then restored, each in frames of its own.
_LATE_TAP_MS = 700
_SCORE_WORTH_CONFETTI = 5


class Playing(Mode[SnakeView]):
    play: SnakePlay

    def __init__(self, view: SnakeView) -> None:
        super().__init__(view)
        stage, self.game = self.stage, view.game
        self._is_running = False
        self._count_left_ms = 0.0
        self._restoring_frames = 0
        self._strokes = Strokes()
        self._opened_ms = stage.now_ms
        self._stars_before = stars_won(stage)
        self._is_turned = is_turned(self.game.options.size, stage.look.screen)
        self._saved_steps = self.game.steps
        view.steps_to_beat = steps_in(self.play.setup.proof)
        self._spot: tuple[object, Box | None] = None, None
        self._is_taking_over = bool(self.play.setup.by) and self.session.is_new

    @property
    def status(self) -> Status:
        status = self.session.status
        return Status.PLAYING if self._is_running and not status.is_over else status

    @property
    def busy(self) -> bool:
        return self._is_running or self.play.restoring is not None

    @property
    def defers_saving(self) -> bool:
        return self.play.restoring is not None and self._restoring_frames < _SAVING_FRAME

    @property
    def is_celebrating(self) -> bool:
        outcome = self.session.outcome
        return self.status is Status.WON or bool(
            outcome and outcome.is_best and self.view.best >= _SCORE_WORTH_CONFETTI
        )

    @property
    def _count(self) -> int:
        """The count is 3, 2 or 1 while a resumed run is about to move, and else 0."""
        return int(-(-self._count_left_ms // _COUNT_MS)) if self._is_running else 0

    @property
    def _is_touched(self) -> bool:
        return self.stage.host.preferences.touch

    def _start(self) -> None:
        if self.status in (Status.READY, Status.PAUSED) and not self.play.restoring:
            self.stage.sounds.prepare(at_once=True)
            self._count_left_ms = 3 * _COUNT_MS if self.status is Status.PAUSED else 0
            if self.status is Status.READY:
                self.play.run.pass_time(HEAD_START_MS)
            self.session.resume()
            self._is_running = True

    def interrupt(self) -> None:
        self._is_running = False
        self._strokes.clear()
        self.play.run.forget_turns()
        if self.session.is_under_way:
            self.session.pause()
            if self.game.steps != self._saved_steps and not self.play.restoring:
                self._save()

    def _save(self) -> None:
        self._saved_steps = self.game.steps
        self.session.changed()

    def _finish(self) -> None:
        self.play.give_up()
        self._end()

    def _end(self) -> None:
        self._is_running = False
        self._save()
        self.view.answer_end()

    def _steer(self, shown_way: str, player: int = 0) -> None:
        if self.view.board is None:
            return
        if self.status is Status.READY:
            self._start()
        if self._is_running:
            self.play.run.turn(player, self.view.board.grid.way_of(shown_way))

    def pointer(self, pointer: Pointer) -> None:
        stroke = self._strokes.read(pointer)
        if stroke is None or self.view.board is None:
            return
        if stroke.way:
            if self.status is Status.PAUSED:
                self._start()
            self._steer(stroke.way, self._player_at(stroke.start.x, stroke.start.y) if pointer.touch else 0)
        elif self.view.board.box.holds(pointer.x, pointer.y):
            is_stage_lost = self.status is Status.LOST and self.game.layout is not None
            if is_stage_lost and self.stage.now_ms - self.view.ended_ms >= _LATE_TAP_MS:
                play_again(self.stage, self.session)
            else:
                self._start()

    def _player_at(self, x: float, y: float) -> int:
        """Two players at one screen each have the half in which their snake started."""
        if self.game.options.players != "two" or self.view.board is None:
            return 0
        axis = 1 if is_upright(self.stage.look.screen) else 0
        is_in_first_half = (x, y)[axis] < self.view.board.box.centre[axis]
        return self._first_half_player() if is_in_first_half else 1 - self._first_half_player()

    def _first_half_player(self) -> int:
        """Returns who has the top half of an upright screen, or the left half of a wide one."""
        if self.view.board is None:
            return 0
        axis = 1 if is_upright(self.stage.look.screen) else 0
        first, second = (self.view.board.cell_box(cell).centre[axis] for cell in self.play.starts)
        return int(second < first)

    def key(self, key: Key) -> bool:
        if key.name in STEPS:
            if not key.repeat:  # A key still held from the last run must not start the next.
                self._steer(key.name, int(key.second and self.game.options.players == "two"))
        elif self._is_running and key.name in ("space", "enter", "escape", "p"):
            if not key.repeat:
                self.interrupt()
        elif key.name == "p" and not key.repeat:
            self._start()
        else:
            # In a duel, a finger that misses WASD must not press a short cut such as R.
            return self._is_running and self.game.options.players == "two" and len(key.name) == 1
        return True

    def event(self, event: Event) -> bool:
        if event in (Signal.HIDDEN, Signal.BLUR):
            self.interrupt()
        return False

    def advance(self, ms: float) -> None:
        self.view.advance(ms)
        if self._is_taking_over:
            self._is_taking_over = False
            self.session.pause()
            self._start()
        if self._is_turned != is_turned(self.game.options.size, self.stage.look.screen):
            self._is_turned = not self._is_turned
            self.interrupt()  # Every direction has just changed its meaning.
        ms = min(ms, LONGEST_FRAME_MS)
        if self.play.restoring:
            self._restoring_frames += 1
            if self._restoring_frames > _SAVING_FRAME:
                self._restore()
        elif self._count:
            before = 4 if self._count_left_ms == 3 * _COUNT_MS else self._count
            self._count_left_ms = max(0, self._count_left_ms - ms)
            if 0 < self._count < before:
                self.stage.sounds.play("count")
        elif self._is_running:
            self.play.run.pass_time(ms)
            while self._is_running and self.play.run.step_if_due():
                self._stepped()

    def _restore(self) -> None:
        if not self.stage.think(self.play.catch_up, _RESTORING_MS):
            self._saved_steps = self.game.steps
            if self.play.status.is_over and self.session.outcome is None:
                self._end()

    def _stepped(self) -> None:
        self.view.answer_step()
        if self.game.meals and not self.stage.settings[_LEARNED]:
            self.stage.settings.choose(_LEARNED, True)
        if self.play.status.is_over:
            self._end()
        elif self.play.is_due_for_saving:
            self._save()

    def panel(self) -> Panel:
        has_pad = self.stage.settings[PAD] and not self.status.is_over
        panel, screen = self.view.panel()._replace(tools=self._tools()), self.stage.look.screen
        if not has_pad:
            return panel
        spares_caption = is_cramped(screen) and len(self.game.snakes) == 1
        return panel._replace(extra_height=pad_height(screen), spares_caption=spares_caption)

    def _tools(self) -> tuple[Tool, ...]:
        status = self.status
        if status is Status.PLAYING:
            return (Control("pause", say("Pause"), self.interrupt, "pause"),)
        if status.is_over:
            return self._tools_when_over()
        label = say("Start") if status is Status.READY else say("Resume")
        start = Control("start", label, self._start, "play", "primary", enabled=not self.play.restoring)
        if status is Status.PAUSED:
            return Common.RESTART, start
        return (Common.OPTIONS, start) if self.session.is_free_play and not self.game.layout else (start,)

    def _tools_when_over(self) -> tuple[Tool, ...]:
        if self.session.daily or (self.session.level and self.status is Status.WON):
            return ()
        if self.game.layout and self.status is Status.LOST:
            return watching.solution_control(self.stage, self.session), Common.RESTART
        return Common.OPTIONS, Common.SHARE, Common.RESTART

    def more(self) -> list[Control]:
        stage, session, controls = self.stage, self.session, []
        if self.game.layout:
            controls += [] if session.daily else [watching.solution_control(stage, session)]
        elif session.is_under_way:
            controls.append(Control("finish", say("Finish"), self._finish, "check", enabled=not self.play.restoring))
        else:
            controls += watching.replay_controls(stage, session)
            if not session.daily:
                controls.append(watching.autopilot_control(stage, session))
        has_pad = stage.settings[PAD]
        pad_label = say("Hide the pad") if has_pad else say("Show a pad")
        if session.is_free_play and self.play.is_kept:
            controls.append(Control("fields", say("Make a field"), self._open_fields, "pencil"))
        return [
            *controls,
            Control("looks", say("Looks"), lambda: stage.navigator.push(LooksForm(stage)), "shirt"),
            Control("pad", pad_label, lambda: stage.settings.toggle(PAD), "gamepad-2"),
        ]

    def _open_fields(self) -> None:
        from game.games.snake.editor.fields_form import FieldsForm

        self.stage.navigator.push(FieldsForm(self.stage, self.session.spec))

    def sharing(self) -> GameLink | None:
        """A finished run that cannot go as a challenge goes as a replay."""
        play, link = self.play, self.session.link
        if play.setup.layout:
            setup = play.setup_to_beat
            return link._replace(setup=setup) if setup.proof or setup.day else None
        if not self.status.is_over or play.moves_text():
            return link
        return GameLink(link.spec, play.setup._replace(replay=play.text)) if play.replay() else None

    def readout(self) -> Readout:
        if self.play.restoring:
            caption = say("Bringing your run back: {percent}%", percent=self.play.restoring.percent)
            return Readout(caption=caption, announcement=say("Bringing your run back"))
        score = self.game.snakes[0].score
        spoken = say("Score {score}", score=score) if score else ""
        if self.game.is_gate_open:
            spoken = say("The gate is open")
        return self.view.readout()._replace(caption=self._caption(), result=self._result(), announcement=spoken)

    def _result(self) -> tuple[str, ...]:
        if not self.status.is_over:
            return ()
        lines = readouts.headline(self.session), readouts.summary(self.play), self._remark()
        return tuple(filter(None, lines))

    def _remark(self) -> str:
        """Returns the result's last line."""
        if self.session.level and self.status is Status.LOST and Mark.RETRIED in self.session.marks:
            return say("Stuck? The eye button shows a solution.")
        if self.status is not Status.WON or not self.game.layout:
            return ""
        if self.session.level:
            return readouts.new_look(self._stars_before, stars_won(self.stage))
        if self.session.daily or not self.play.is_kept:
            return ""
        if self.game.steps < self.view.steps_to_beat:
            return say("You beat {count} steps! Share it back.", count=self.view.steps_to_beat)
        return say("The run to beat takes {count} steps", count=self.view.steps_to_beat)

    def _caption(self) -> str:
        status, number = self.status, self.play.setup.stage
        if status is Status.PAUSED:
            return say("Paused. Tap the field to go on.") if self._is_touched else say("Paused")
        if self._count:
            return str(self._count)
        if self.game.is_gate_open:
            return say("The gate is open")
        if number and (cue := stage_file(number).cue) not in ("", "steer"):
            return explanation(cue)
        if status is not Status.READY:
            return ""
        if self.game.layout and not number and (twists := self.game.options.twists):
            return explanation(twists[0]) if len(twists) == 1 else " · ".join(map(twist_name, twists))
        if self.game.options.players == "two":
            return self._sides()
        return say("Swipe to start") if self._is_touched else say("Press an arrow key to start")

    def _sides(self) -> str:
        """Tells two players which snake is whose, and how each steers it."""
        name = readouts.player_name if self._is_touched else readouts.player_with_keys
        first, second = name(self._first_half_player()), name(1 - self._first_half_player())
        if is_upright(self.stage.look.screen):
            if self._is_touched:
                return say("{first} swipes in the top half, {second} below", first=first, second=second)
            return say("{first} starts at the top, {second} below", first=first, second=second)
        if self._is_touched:
            return say("{first} swipes on the left, {second} on the right", first=first, second=second)
        return say("{first} starts on the left, {second} on the right", first=first, second=second)

    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        super().layout(painter, frame)
        player = self._player_at(*frame.extra.centre) if self._is_touched else 0
        return pad(frame.extra, partial(self._steer, player=player)) if frame.extra.h else []

    def draw(self, canvas: Canvas) -> None:
        self.view.shown_status = self.status
        self.view.draw(canvas)
        board, stage = self.view.board, self.stage
        if board is None or self.play.restoring:
            return
        if self._count or self.status is Status.PAUSED:
            if spot := self._clear_spot(board, overlays.BADGE_SIZE):
                canvas.draw(overlays.paint_badge, spot, self._count)
        elif self.status is Status.READY and not stage.settings[_LEARNED]:
            age_ms = 0 if stage.calm else min(CUE_MS, stage.now_ms - self._opened_ms)
            if spot := self._clear_spot(board, overlays.CUE_SIZE):
                canvas.draw(overlays.paint_first_cue, spot, self._is_touched, age_ms)

    def _clear_spot(self, board: FramedField, size: tuple[float, float]) -> Box | None:
        """Finds room that hides nothing which the player must see, and no wall either if there is such room."""
        game = self.game
        if self._spot[0] != (key := (board, game.steps, size)):
            cells = {cell for cell in game.things() if cell is not None} - game.stones.keys()
            cells |= {*game.near_heads(), *game.field.portals, *(snake.head for snake in game.snakes)}
            choices = cells | game.field.walls | set(game.occupied), cells
            spots = (overlays.clear_spot(board.box, list(map(board.cell_box, each)), size) for each in choices)
            self._spot = key, next(filter(None, spots), None)
        return self._spot[1]

    def state(self) -> dict[str, object]:
        return super().state() | {"count": self._count, "watching": ""}
