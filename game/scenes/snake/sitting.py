"""A player at Snake: their own run, the one that Restart replaced, and the records that runs make."""

from game.player import records
from game.player.links import read_link, write_link
from game.player.setups import SnakeLink
from game.scenes.snake.outing import Outing
from game.scenes.stage import Stage
from game.snake.options import Options
from game.snake.replay import Replay

_SCORE_TO_SETTLE = 3  # A run that has scored this much came of no stray Restart.


class SnakeSitting:
    def __init__(self, stage: Stage, link: SnakeLink | None, usual: Options) -> None:
        self._stage, self._is_daily = stage, bool(link and link.daily)
        saved, previous = stage.profile.runs(self._is_daily)
        self.previous = Outing.restoring(previous) if previous else None
        self._saved_as: object = None
        self.is_new_best = False
        origin = write_link(link) if link else ""
        self.outing = Outing.restoring(saved) if saved else Outing(usual, stage.seed())
        if link and not (saved and saved.origin == origin):
            self.begin(link.options, link.seed, link.daily, origin)

    @property
    def results(self) -> list[records.Result]:
        return self._stage.profile.records.get(self.outing.setting, [])

    def replay_of(self, result: records.Result | None) -> Replay | None:
        link = read_link(result.replay) if result and result.replay else None
        return link.replay if isinstance(link, SnakeLink) else None

    def begin(self, options: Options, seed: int | None = None, daily: str = "", origin: str = "") -> None:
        outing = Outing(options, self._stage.seed() if seed is None else seed, daily, origin)
        self.adopt(outing)
        if daily == self._stage.host.calendar()[0]:
            outing.marks = {"retried"} if self.results or (self.previous and self.previous.daily == daily) else set()
        elif seed is not None:
            outing.marks = {"linked"}

    def restart(self, options: Options) -> None:
        """A run whose seed was given starts again from that seed."""
        old = self.outing
        self.begin(options, old.game.seed if old.daily or "linked" in old.marks else None, old.daily, old.origin)

    def adopt(self, outing: Outing) -> None:
        old, self.outing, self.is_new_best = self.outing, outing, False
        if old.saved() and (old.score or old.script or not self.previous):
            self._give_up_previous()
            self.previous = old

    def take_back(self) -> None:
        if self.previous:
            self.outing, self.previous, self.is_new_best = (
                self.previous,
                self.outing if self.outing.saved() else None,
                False,
            )

    def stepped(self) -> None:
        if self.outing.score >= _SCORE_TO_SETTLE:
            self._give_up_previous()
        if self.outing.over:
            self._stage.profile.refresh_records()
            best, outing = records.best("snake", self.results), self.outing
            counts = not (outing.marks or outing.daily or outing.options.players == "two")
            self.is_new_best = counts and outing.score > (best.points if best else 0)
            self._record(outing)

    def _give_up_previous(self) -> None:
        """Its score still counts: a peaceful run seldom ends in any other way."""
        previous, self.previous = self.previous, None
        if previous:
            while previous.catch_up():
                pass
            if previous.score:
                self._record(previous)

    def _record(self, outing: Outing) -> None:
        if outing.options.players != "two":
            self._stage.profile.merge_records({outing.setting: [outing.result(self._stage.host.calendar()[1])]})

    def save(self) -> None:
        outing, previous = self.outing, self.previous
        if (key := (outing, outing.script or outing.game.steps, previous)) != self._saved_as:
            self._saved_as = key
            self._stage.profile.keep_game(
                "snake", self._is_daily, outing.saved(), previous.saved() if previous else None
            )
