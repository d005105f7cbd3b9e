"""A replay or the autopilot's run, watched at any speed."""

from game.games.snake import readouts, watching
from game.games.snake.editor.trying import play_again
from game.games.snake.play import SnakePlay, WatchedPlay, link_of
from game.games.snake.setups import TAKEN_OVER, SnakeSetup
from game.games.snake.steering import Strokes
from game.games.snake.view import LONGEST_FRAME_MS, SnakeView
from game.host.events import Event, Key, Pointer, Signal
from game.player import opening
from game.player.addresses import GameLink
from game.player.spec import Mark, Status
from game.scenes.mode import Mode
from game.scenes.view import Common, Panel, Readout
from game.snake.field import STEPS
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.language import say

_FLAT_OUT = 0
_SPEEDS = (1, 2, 4, 16, _FLAT_OUT)
_FLAT_OUT_MS = 11
_LONGEST_PATH_DRAWN = 200


class WatchMode(Mode[SnakeView]):
    play: SnakePlay

    def __init__(self, view: SnakeView, watched: WatchedPlay) -> None:
        super().__init__(view)
        self._watched, self.game = watched, view.game
        self._speed = _SPEEDS[0]
        self._strokes = Strokes()

    @property
    def busy(self) -> bool:
        return self.status is Status.PLAYING

    @property
    def is_celebrating(self) -> bool:
        return super().is_celebrating and not self.game.layout

    @property
    def place(self) -> str:
        """A run that is watched over the player's own game is found again from that."""
        setup = self.play.setup
        if self._watched.came_from is None:
            return ""
        return f"watch {setup.replay}" if setup.layout else f"watch {link_of(setup)}" if setup.replay else "autopilot"

    def interrupt(self) -> None:
        self.session.pause()
        self._strokes.clear()

    def _toggle_pause(self) -> None:
        if self.session.is_paused:
            self.session.resume()
        else:
            self.session.pause()

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _watch_again(self) -> None:
        if own := self._watched.came_from:
            self.stage.navigator.back()
            watching.watch(self.stage, own, self.play.setup)
        else:
            self.stage.navigator.play(opening.restart(self.session))

    def _stop(self) -> None:
        own, navigator = self._watched.came_from, self.stage.navigator
        if own is None:
            navigator.play(opening.start(self.stage.profile, self.session.spec, SnakeSetup(self.play.setup.options)))
        elif own.play.setup.layout and own.status is Status.LOST and own.play.is_kept:
            navigator.play(opening.restart(own))
        else:
            navigator.back()

    def _play(self) -> None:
        """Going back to a game that is over would show its result, so that game is begun again."""
        own = self._watched.came_from
        if own and own.status.is_over:
            self.stage.navigator.back()
            play_again(self.stage, own)
        else:
            self._stop()

    def _take_over(self, shown_way: str = "") -> None:
        if not (self._watched.autopilot and self.view.board) or self.status.is_over:
            return
        play = SnakePlay(self.play.setup._replace(by=TAKEN_OVER))
        play.run, play.game = self.play.run, self.game
        play.own_options = self.play.own_options
        play.hand_over()
        self.stage.navigator.play(opening.adopt(self.stage.profile, self.session.spec, play, [Mark.HELPED]))
        if shown_way:
            play.run.turn(0, self.view.board.grid.way_of(shown_way))

    def pointer(self, pointer: Pointer) -> None:
        if (stroke := self._strokes.read(pointer)) and stroke.way:
            self._take_over(stroke.way)
        elif stroke and self.view.board and self.view.board.box.holds(pointer.x, pointer.y):
            self.session.resume()

    def key(self, key: Key) -> bool:
        if key.name in STEPS and self._watched.autopilot:
            if not key.repeat:
                self._take_over(key.name)
        elif key.name in ("space", "enter", "p") and not self.status.is_over:
            if not key.repeat:
                self._toggle_pause()
        elif key.name == "escape" and self.status is Status.PLAYING:
            self.session.pause()
        else:
            return False
        return True

    def event(self, event: Event) -> bool:
        if event is Signal.HIDDEN:
            self.interrupt()
        return False

    def advance(self, ms: float) -> None:
        super().advance(ms)
        if self.status is not Status.PLAYING:
            return
        run, autopilot = self.play.run, self._watched.autopilot
        if self._speed == _FLAT_OUT:
            self.stage.think(self._hurry, _FLAT_OUT_MS)
        else:
            if autopilot:
                self.stage.think(autopilot.think)
            run.pass_time(min(ms, LONGEST_FRAME_MS) * self._speed)
            while self.status is Status.PLAYING and run.step_if_due():
                if self._speed <= 2:
                    self.view.answer_step()
        if self.play.status.is_over:
            self.view.answer_end()

    def _hurry(self) -> bool:
        if not self.play.run.step_now() and self._watched.autopilot:
            self._watched.autopilot.think()
        return self.status is Status.PLAYING

    def panel(self) -> Panel:
        again, panel = self._again_control(), self.view.panel()
        if self.status.is_over:
            return panel._replace(
                tools=(again, Common.SHARE, Control("stop", say("Play"), self._play, "play", "primary"))
            )
        label, icon = (say("Resume"), "play") if self.session.is_paused else (say("Pause"), "pause")
        pace = say("Speed ×{times}", times=self._speed) if self._speed else say("Top speed")
        tools = [
            Control("pause", label, self._toggle_pause, icon),
            Control("speed", pace, self._change_speed, "fast-forward"),
        ]
        if self._watched.autopilot:
            tools.append(Control("takeover", say("Take over"), self._take_over, "hand"))
        return panel._replace(tools=(*tools, Control("stop", say("Stop"), self._stop, "x")))

    def _again_control(self) -> Control:
        return Control("restart", say("Watch again"), self._watch_again, "rotate-ccw")

    def more(self) -> list[Control]:
        return [self._again_control()]

    def sharing(self) -> GameLink | None:
        play = self.play
        if self.game.layout:
            return self.session.link
        return GameLink(self.session.spec, play.setup._replace(replay=play.text)) if play.replay() else None

    def readout(self) -> Readout:
        figures, note, *_ = self.view.readout()
        by = self.play.setup.by
        if self.status.is_over:
            return Readout(figures, note, result=readouts.watched_result(self.game, by, readouts.summary(self.play)))
        caption = readouts.who_played(by) or (
            say("A three-star run") if self.session.level and self.play.text == self.play.setup.proof else say("Replay")
        )
        return Readout(figures, note, caption)

    def draw(self, canvas: Canvas) -> None:
        autopilot = self._watched.autopilot
        self.view.shown_status, self.view.path = self.status, autopilot.path[:_LONGEST_PATH_DRAWN] if autopilot else ()
        self.view.draw(canvas)

    def state(self) -> dict[str, object]:
        return super().state() | {"count": 0, "watching": "autopilot" if self._watched.autopilot else "replay"}
