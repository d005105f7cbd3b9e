"""A player at Snake: their own run, the one that Restart replaced, and the records that runs make."""

from game.player import records
from game.player.attempts import Slot
from game.player.links import read_link, write_link
from game.player.setups import SnakeLink
from game.scenes.snake.outing import Outing
from game.scenes.stage import Stage
from game.snake.options import Options
from game.snake.replay import Replay
from game.ui.language import say

_SCORE_TO_SETTLE = 3  # A run that has scored this much came of no stray Restart.


class SnakeSitting:
    def __init__(self, stage: Stage, link: SnakeLink | None, usual: Options) -> None:
        self._stage, self._is_daily = stage, bool(link and link.daily)
        saved, previous, _ = stage.profile.runs(self._is_daily)
        origin = write_link(link) if link else ""
        if origin and previous and previous[-1].origin == origin and not (saved and saved.origin == origin):
            saved, previous = previous[-1], [saved] if saved else []
        self.previous = Outing.restoring(previous[-1]) if previous else None
        self._before_autopilot: Outing | None = None
        self._saved_as: object = None
        self.is_new_best = False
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
        self._adopt(outing)
        if daily == self._stage.host.calendar()[0]:
            outing.marks = {"retried"} if self.results or (self.previous and self.previous.daily == daily) else set()
        elif seed is not None:
            outing.marks = {"linked"}

    def restart(self) -> None:
        """A run whose seed was given starts again from that seed."""
        old = self._before_autopilot or self.outing
        self.begin(old.options, old.game.seed if old.daily or "linked" in old.marks else None, old.daily, old.origin)

    def take_over(self, outing: Outing) -> None:
        """The autopilot's field is a plain one, so Restart returns to the player's own."""
        own = self._before_autopilot or self.outing
        outing.hand_over()
        self._adopt(outing)
        self._before_autopilot = own

    def _adopt(self, outing: Outing) -> None:
        old = self.outing
        if old.saved():
            while old.catch_up():
                pass
            if old.score and self._record(old):
                self._stage.tell(say("New best score!"))
            kept = self.previous  # Its score is not known until it has been restored.
            if not kept or old.score >= _SCORE_TO_SETTLE or (not kept.script and old.score >= kept.score):
                self.previous = old
        self.outing, self.is_new_best, self._before_autopilot = outing, False, None

    def take_back(self) -> None:
        if self.previous:
            self.outing, self.previous = self.previous, self.outing if self.outing.saved() else None
            self.is_new_best, self._before_autopilot = False, None

    def stepped(self) -> None:
        # Following a link is no choice to give up one's own run.
        is_a_visit = self.previous and self.outing.origin not in ("", self.previous.origin)
        if self.outing.score >= _SCORE_TO_SETTLE and not is_a_visit:
            self.previous = None
        if self.outing.over:
            self.is_new_best = self._record(self.outing)

    def _record(self, outing: Outing) -> bool:
        """Whether it is a new best."""
        profile, (today, when_ms) = self._stage.profile, self._stage.host.calendar()
        outing.marks = records.marks_on(today, outing.daily, outing.marks)
        profile.refresh_records()
        results, result = profile.records.get(outing.setting, []), outing.result(when_ms)
        if outing.options.players == "two" or (not outing.over and any(old.replay == result.replay for old in results)):
            return False
        best = records.best("snake", results)
        profile.merge_records({outing.setting: [result]})
        return not (outing.marks or outing.daily) and outing.score > (best.points if best else 0)

    def save(self) -> None:
        outing, previous = self.outing, self.previous
        if (key := (outing, outing.script or outing.game.steps, outing.over, previous)) != self._saved_as:
            self._saved_as, shelved = key, previous.saved() if previous else None
            self._stage.profile.keep_game(
                "snake", self._is_daily, Slot(outing.saved(), [shelved] if shelved else [], [])
            )
