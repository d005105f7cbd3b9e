"""One play of any game, from when it is opened until its result is filed: its clock, its marks and its saving."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple

from game.player import records
from game.player.addresses import GameLink
from game.player.photo import is_gift
from game.player.plays import SavedPlay
from game.player.profile import Profile
from game.player.spec import Level, Mark, PlayT, Result, Spec, Status

_CLOCK_SAVED_EVERY_MS = 1000
_MOST_STARS_WITH = {Mark.SHOWN: 1, Mark.HELPED: 2}


class Outcome(NamedTuple):
    result: Result
    stars: int = 0
    is_best: bool = False  # The best time or score of its setting.
    is_fewest_moves: bool = False


def new_id(profile: Profile) -> str:
    return f"{profile.draw(1 << 32):08x}"


class Session(Generic[PlayT]):
    """Whoever changes `play` then calls `changed`. game/player/opening.py makes sessions."""

    def __init__(self, profile: Profile, spec: Spec[Any, PlayT], play: PlayT, saved: SavedPlay) -> None:
        self.profile, self.spec, self.play = profile, spec, play
        self.origin, self.daily, self.level_number = saved.origin, saved.daily, saved.level
        self.level: Level[Any] | None = spec.level(saved.level) if saved.level else None
        self.marks = frozenset(map(Mark, saved.marks.split()))
        self.elapsed_ms = float(saved.elapsed_ms)
        self.is_paused = False
        self.outcome = Outcome(records.read_row(saved.result), saved.stars) if saved.result else None
        self._saved = saved
        self._writer = new_id(profile)
        self._is_changed = False
        self._is_due = True

    @property
    def key(self) -> str:
        """What `opening.resume_key` takes."""
        return self._saved.key

    @property
    def status(self) -> Status:
        status = self.play.status
        return Status.PAUSED if self.is_paused and not status.is_over else status

    @property
    def is_under_way(self) -> bool:
        return self.play.is_begun and not self.play.status.is_over

    @property
    def is_gift(self) -> bool:
        """Its `origin` is then the name of its picture."""
        return is_gift(self.origin)

    @property
    def is_free_play(self) -> bool:
        return not (self.daily or self.level or self.is_gift)

    @property
    def link(self) -> GameLink:
        """Opens the same deal for anyone."""
        return GameLink(self.spec, self.play.setup, self.daily, self.level_number)

    @property
    def setting(self) -> str:
        """Where its result is filed. A level has only stars, and a gift leaves the records alone."""
        if self.daily:
            return self.link.text
        setup = None if self.level or self.is_gift else self.spec.setting(self.play.setup)
        return "" if setup is None else GameLink(self.spec, setup).text

    def results(self) -> list[Result]:
        """Those that this play competes with, oldest first."""
        return self.profile.records.of(setting) if (setting := self.setting) else []

    @property
    def stars(self) -> int:
        """What a level would earn if it were won now."""
        if self.level is None:
            return 0
        return min(self.level.stars(self.play.effort), *(_MOST_STARS_WITH.get(mark, 3) for mark in self.marks), 3)

    def pass_time(self, ms: float) -> None:
        if self.is_under_way and not self.is_paused:
            self.elapsed_ms += ms
            if not self.spec.real_time and self.elapsed_ms - self._saved.elapsed_ms >= _CLOCK_SAVED_EVERY_MS:
                self._is_due = True

    def changed(self) -> None:
        """The play has changed. If that ended it, its result is filed now."""
        self._is_changed = self._is_due = True
        if self.outcome is None and self.play.status.is_over:
            self._finish()

    def mark(self, *marks: Mark) -> None:
        if not self.marks.issuperset(marks):
            self.marks = self.marks.union(marks)
            self._is_due = True

    def pause(self) -> None:
        self.is_paused = True
        self.interrupt()

    def resume(self) -> None:
        self.is_paused = False

    def interrupt(self) -> None:
        """The clock stands still while the player could think."""
        if self.is_under_way and not self.spec.real_time:
            self.mark(Mark.PAUSED)
            self._is_due = True

    def newer_copy(self) -> SavedPlay | None:
        """What another tab or window has made of this play, if it has played on."""
        stored = self.profile.plays.successor(self._saved) if self.play.is_kept and not self._is_changed else None
        return stored if stored and stored.changes != self._saved.changes else None

    def save(self) -> None:
        if not (self._is_due and self.play.is_kept):
            return
        saved = self._saved._replace(marks=_words(self.marks), elapsed_ms=round(self.elapsed_ms))
        if self._is_changed:
            saved = saved._replace(
                writer=self._writer,
                changes=saved.changes | {self._writer: saved.changes.get(self._writer, 0) + 1},
                when_ms=max(saved.when_ms, self.profile.now_ms()),
                play=self.play.saved(),
                is_begun=self.play.is_begun,
            )
        self._saved, self._is_changed, self._is_due = saved, False, False
        self.profile.plays.put(saved)

    def _finish(self) -> None:
        profile, play = self.profile, self.play
        if not play.is_kept:
            self.outcome = Outcome(Result(0, play.result_ms(round(self.elapsed_ms)), play.points))
            return
        if stored := profile.plays.successor(self._saved):
            self.mark(*map(Mark, stored.marks.split()))
        setting, earlier = self.setting, self.results()
        if self.daily:
            self._judge_daily(earlier)
        when_ms = profile.records.next_moment(setting, profile.now_ms()) if setting else profile.now_ms()
        ms = play.result_ms(round(self.elapsed_ms))
        result = Result(when_ms, ms, play.points, tuple(sorted(self.marks)), play.replay() if setting else "")
        stars = self.stars if play.status is Status.WON else 0
        self.outcome = Outcome(result, stars)
        if setting and not self.daily:
            is_best = records.best(self.spec, [*earlier, result]) is result and records.measure(self.spec, result) > 0
            is_fewest = not self.spec.higher_wins and records.fewest_moves([*earlier, result]) is result
            self.outcome = Outcome(result, stars, is_best, is_fewest)
        self._saved = self._saved._replace(setting=setting, result=records.write_row(result), stars=stars)
        self.save()
        profile.file_result(self._saved)
        if stars:
            self._drop_earlier_tries()

    def _drop_earlier_tries(self) -> None:
        """Those that the player gave up by Restart are of no more use once the level is won."""
        for copy in self.profile.plays.all(self.spec.id):
            if copy.level == self.level_number and copy.is_unfinished and copy.when_ms < self._saved.when_ms:
                self.profile.plays.remove(copy)

    def _judge_daily(self, earlier: list[Result]) -> None:
        """Only a game that is finished on its own date counts for the streak, whenever it was opened."""
        if self.daily != self.profile.today().isoformat():
            self.mark(Mark.LINKED)
        elif Mark.LINKED in self.marks:
            self.marks = self.marks - {Mark.LINKED} | {Mark.RETRIED}
        if earlier:
            self.mark(Mark.RETRIED)


def _words(marks: Iterable[Mark]) -> str:
    return " ".join(sorted(marks))


AnySession = Session[Any]
