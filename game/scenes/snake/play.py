"""Snake's screen: starting, steering, pausing, and watching a replay or the autopilot."""

from game.host.events import Key, Notice, Pointer
from game.player.links import write_link
from game.player.setups import SnakeLink
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.snake.display import SnakeDisplay, usual_options
from game.scenes.snake.outing import Outing
from game.scenes.snake.panel import lay_out
from game.scenes.snake.sitting import SnakeSitting
from game.scenes.stage import Stage
from game.scenes.words import game_name
from game.snake.field import STEPS
from game.snake.options import Options
from game.snake.replay import Replay
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.motion import HEAD_START_MS, Swipe
from game.ui.painter import Painter

FLAT_OUT = 0
_SPEEDS = (1, 2, 4, 16, FLAT_OUT)
_COUNT_MS = 500
_LONGEST_FRAME_MS = 100  # After a stall the snake must not leap ahead unseen.
_FLAT_OUT_MS = 11
_DEAF_MS = 700
_SCORE_WORTH_CONFETTI = 5


class SnakeScene(Scene):
    name = "snake"
    shortcuts = {"o": "settings", "u": "undo", "ctrl+z": "undo"}  # noqa: RUF012

    def __init__(self, stage: Stage, link: SnakeLink | None) -> None:
        super().__init__(stage)
        self.watched: Outing | None = None
        self.running = False
        self.speed = _SPEEDS[0]
        self._count_left_ms = 0.0
        self._swipes: dict[int, Swipe] = {}
        if link and link.replay:
            self.sitting = SnakeSitting(stage, None, link.options)
            self.watch(link.replay, write_link(link))
        else:
            self.sitting = SnakeSitting(stage, link, usual_options(stage))
        self.display = SnakeDisplay(self)
        stage.think(self.sitting.outing.catch_up, 100)

    @property
    def title(self) -> str:
        return game_name("snake")

    @property
    def link(self) -> str:
        return self.outing.origin or self.sitting.outing.origin or "game=snake"

    @property
    def outing(self) -> Outing:
        return self.watched or self.sitting.outing

    @property
    def restoring(self) -> bool:
        return not self.watched and self.sitting.outing.script is not None

    @property
    def status(self) -> str:
        outing = self.outing
        if outing.over and not self.restoring:
            game = outing.game
            return "won" if (game.status == "won" if len(game.snakes) == 1 else game.winner == 0) else "lost"
        if self.running:
            return "playing"
        return "paused" if outing.game.steps or outing.script or self.watched else "ready"

    @property
    def count(self) -> int:
        """3, 2 or 1 while a resumed run is about to move; else 0."""
        return int(-(-self._count_left_ms // _COUNT_MS)) if self.running else 0

    @property
    def busy(self) -> bool:
        return self.running or self.restoring

    def start(self) -> None:
        if self.status in ("ready", "paused") and not self.restoring:
            self._count_left_ms = 3 * _COUNT_MS if self.status == "paused" and not self.watched else 0
            if self.status == "ready":
                self.outing.run.pass_time(HEAD_START_MS)
            self.running = True

    def pause(self) -> None:
        self.running = False
        self.outing.run.forget_turns()

    def toggle_pause(self) -> None:
        if self.running:
            self.pause()
        else:
            self.start()

    def restart(self) -> None:
        self.pause()
        if self.watched and self.watched.script:
            self.watch(self.watched.script, self.watched.origin)
        elif self.watched:
            self.watch_autopilot()
        else:
            self.sitting.restart()

    def finish(self) -> None:
        self.outing.finished = True
        self._take_stock()

    def apply(self, options: Options) -> None:
        if self.sitting.outing.daily:
            routes.open_game(self.stage, "snake", SnakeLink(options))
        else:
            self.stop_watching()
            self.sitting.begin(options)

    def take_back(self) -> None:
        self.pause()
        self.sitting.take_back()

    def watch(self, replay: Replay | None, origin: str = "") -> None:
        if replay:
            self._watch(Outing.replaying(replay, origin=origin))

    def watch_autopilot(self) -> None:
        self._watch(Outing.piloted(self.outing.options, self.stage.seed()))

    def _watch(self, outing: Outing) -> None:
        self.watched, self.running, self._count_left_ms = outing, not outing.over, 0

    def stop_watching(self) -> None:
        self.pause()
        self.watched, self.speed = None, _SPEEDS[0]

    def take_over(self) -> None:
        if (outing := self.watched) and not outing.over:
            self.stop_watching()
            self.sitting.take_over(outing)
            self.start()

    def change_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def steer(self, shown_way: str, second: bool = False) -> None:
        if self.watched and self.watched.autopilot:
            self.take_over()
        outing, way = self.outing, self.display.view.to_rules[shown_way]
        player = int(second and outing.options.players == "two")
        if self.status == "ready" and way != outing.game.snakes[player].backward:
            self.start()
        if self.running and not self.watched:
            outing.run.turn(player, way)

    def open_setup(self) -> None:
        from game.scenes.snake.setup import SnakeSetupScene

        self.stage.push(SnakeSetupScene(self))

    def pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._swipes[pointer.id] = Swipe(pointer.x, pointer.y)
        elif swipe := self._swipes.get(pointer.id):
            if pointer.phase != "cancel" and (way := swipe.moved(pointer.x, pointer.y)):
                self.steer(way)
            if pointer.phase != "move":
                del self._swipes[pointer.id]

    def key(self, key: Key) -> bool:
        is_over = self.status in ("won", "lost")
        if key.name in STEPS:
            if not key.repeat:  # A key still held from the last run must not start the next.
                self.steer(key.name, key.second)
        elif key.name in ("r", "n") or (key.name in ("space", "enter") and is_over):
            if not key.repeat:
                self.restart()
        elif (
            key.name in ("space", "enter")
            or (key.name == "p" and not key.repeat)
            or (key.name == "escape" and self.running)
        ):
            self.toggle_pause()
        else:
            return False
        return True

    def notice(self, notice: Notice) -> bool:
        if notice.kind == "hidden" or (notice.kind == "blur" and not self.watched):
            self.pause()
        return False

    def leave(self) -> None:
        self.pause()
        self._swipes.clear()
        self.save()

    def advance(self, ms: float) -> None:
        ms = min(ms, _LONGEST_FRAME_MS)
        if self.restoring:
            self.stage.think(self.outing.catch_up, _FLAT_OUT_MS)
        elif self.count:
            before = 4 if self._count_left_ms == 3 * _COUNT_MS else self.count
            self._count_left_ms = max(0, self._count_left_ms - ms)
            if 0 < self.count < before:
                self.stage.sound("count")
        elif self.running and self.speed == FLAT_OUT:
            self.stage.think(self._hurry, _FLAT_OUT_MS)
        elif self.running:
            outing = self.outing
            if outing.autopilot:
                self.stage.think(outing.autopilot.think)
            outing.run.pass_time(ms * self.speed)
            while self.running and outing.run.step_if_due():
                self._stepped()

    def _hurry(self) -> bool:
        outing = self.outing
        if outing.run.step_now():
            self._stepped()
        elif outing.autopilot:
            outing.autopilot.think()
        return self.running

    def _stepped(self) -> None:
        outing = self.outing
        if self.speed in (1, 2):
            for meal in outing.game.meals:
                self.stage.sound(meal[0])
                self.display.effects.ate(*meal)
        self._take_stock()

    def _take_stock(self) -> None:
        outing = self.outing
        if not self.watched:
            self.sitting.stepped()
            if outing.score:
                self.stage.learn("snake")
        if outing.over:
            self.running, self.deaf_until_ms = False, self.stage.now_ms + _DEAF_MS
            self.stage.sound("crash" if outing.game.status == "lost" and self.status == "lost" else "win")
            is_feat = self.sitting.is_new_best and not self.watched and outing.score >= _SCORE_WORTH_CONFETTI
            self.display.effects.ended(self.status == "won" or is_feat)

    def save(self) -> None:
        self.sitting.save()

    def layout_key(self) -> object:
        return self.outing, self.watched, self.status, self.speed, self.sitting.previous, self.restoring

    def layout(self, painter: Painter) -> list[Control]:
        return lay_out(self, painter)

    def draw(self, canvas: Canvas) -> None:
        self.display.draw(canvas)

    def state(self) -> dict[str, object]:
        return self.display.state()
