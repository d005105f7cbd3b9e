"""One run of Snake, with who is steering it and what it counts for."""

from typing import TYPE_CHECKING

from game.player import records
from game.player.attempts import SavedRun
from game.player.links import write_link
from game.player.setups import SnakeLink
from game.snake.options import Options
from game.snake.replay import Replay
from game.snake.run import Run

if TYPE_CHECKING:
    from game.solver.autopilot import Pilot


class Outing:
    def __init__(self, options: Options, seed: int, daily: str = "", origin: str = "") -> None:
        self.run = Run(options, seed)
        self.game, self.options = self.run.game, options
        self.daily = daily
        self.origin = origin  # The link that opened it, which resumes it too.
        self.marks: set[str] = set()
        self.finished = False  # By the player's choice: a peaceful run has no other end.
        self.script: Replay | None = None  # A replay that is steering, to be watched or to restore a save.
        self.autopilot: Pilot | None = None
        self.hand_over()

    @classmethod
    def replaying(cls, script: Replay, daily: str = "", origin: str = "") -> "Outing":
        outing = cls(script.options, script.seed, daily, origin)
        outing.script, outing.run.pilots = script, [script.direction] * len(outing.game.snakes)
        return outing

    @classmethod
    def restoring(cls, saved: SavedRun) -> "Outing":
        assert saved.run.replay
        outing = cls.replaying(saved.run.replay, saved.daily, saved.origin)
        outing.marks = set(saved.marks)
        return outing

    @classmethod
    def piloted(cls, options: Options, seed: int) -> "Outing":
        """The autopilot knows only open fields, so it keeps just the size and the speed."""
        from game.solver.autopilot import Pilot

        outing = cls(Options(options.size, options.step_ms), seed)
        outing.autopilot, outing.marks = Pilot(outing.game), {"helped"}
        outing.run.pilots = [outing.autopilot.direction]
        return outing

    def hand_over(self) -> None:
        """From here on people steer."""
        self.script = self.autopilot = None
        self.run.pilots = [None] * len(self.game.snakes)
        if self.options.players == "rival":
            from game.solver.rival import choose

            self.run.pilots[1] = choose

    @property
    def over(self) -> bool:
        is_played_out = self.script is not None and self.game.steps >= self.script.steps
        return self.finished or is_played_out or self.game.status != "playing"

    @property
    def score(self) -> int:
        return self.game.snakes[0].score

    def catch_up(self) -> bool:
        """One step toward the saved position. False once it is there."""
        if self.script and self.over:
            self.hand_over()
        return self.script is not None and self.run.step_now()

    @property
    def setting(self) -> str:
        return records.setting_of(SnakeLink(self.options, daily=self.daily))

    @property
    def link(self) -> SnakeLink:
        """The run so far, as a replay. Its turns are only in its text, which is all that a link needs."""
        game = self.game
        replay = self.script or Replay(self.options, game.seed, {}, game.steps, self.run.recorder.text(game))
        return SnakeLink(self.options, game.seed, replay)

    def saved(self) -> SavedRun | None:
        is_under_way = self.script or (self.game.steps and not self.over)
        return SavedRun(self.link, self.marks, self.daily, self.origin) if is_under_way else None

    def result(self, when_ms: int) -> records.Result:
        return records.Result(when_ms, self.run.played_ms, self.score, tuple(sorted(self.marks)), write_link(self.link))
