"""One play of any game, from when it is opened until its result is filed: its clock, its marks and its saving."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple

from game.player.addresses import GameLink, is_challenge, read_date
from game.player.averages import current_averages
from game.player.fields import LAST_MOMENT_MS
from game.player.photo import is_gift
from game.player.plays import SavedPlay
from game.player.profile import Profile
from game.player.results import Results, measure, read_row, write_row
from game.player.spec import Level, Mark, PlayT, Result, Spec, Status

_CLOCK_SAVED_EVERY_MS = 1000
_MOST_STARS_WITH: dict[str, int] = {Mark.SHOWN: 1, Mark.HELPED: 2}
_DAILY_GRACE_MS = 3_600_000
_REAL_WORK_POINTS, _REAL_WORK_MS = 10, 30_000


class Outcome(NamedTuple):
    result: Result
    stars: int = 0
    is_best: bool = False  # It is true for the best time or score of its setting.
    is_fewest_moves: bool = False
    averages: tuple[float | None, ...] = (None, None)  # These are of the setting's last 5 and 12.


def new_id(profile: Profile) -> str:
    return f"{profile.draw(1 << 32):08x}"


class Session(Generic[PlayT]):
    """Whoever changes `play` then calls `changed`. game/player/opening.py makes sessions."""

    def __init__(self, profile: Profile, spec: Spec[Any, PlayT], play: PlayT, saved: SavedPlay) -> None:
        self.profile, self.spec, self.play = profile, spec, play
        self.origin, self.daily, self.level_number = saved.origin, saved.daily, saved.level
        self.level: Level[Any] | None = spec.level_par(saved.level) if saved.level else None
        self.par = spec.daily_par(play.setup) if saved.par else self.level  # This says what earns its stars.
        self.marks = frozenset(saved.marks.split())
        self.elapsed_ms = float(saved.elapsed_ms)
        self.is_paused = False
        self.is_new = not saved.changes  # This is false for a play that is resumed.
        self.saved = saved  # This is the play as it was last stored.
        self.outcome = self._judged(read_row(saved.result), saved.stars) if saved.result else None
        self._writer = new_id(profile)
        self._is_changed = False
        self._is_due = True
        if self.outcome is None:
            self._share_help()

    @property
    def key(self) -> str:
        """Returns the key that `opening.resume_key` takes."""
        return self.saved.key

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
    def is_challenge(self) -> bool:
        """Its `origin` is then the challenge's link."""
        return is_challenge(self.origin)

    @property
    def is_free_play(self) -> bool:
        return self.saved.is_free_play

    @property
    def has_real_work(self) -> bool:
        return self.play.points >= _REAL_WORK_POINTS or self.elapsed_ms >= _REAL_WORK_MS

    @property
    def link(self) -> GameLink:
        """Opens the same deal for anyone."""
        return GameLink(self.spec, self.play.setup, self.daily, self.level_number)

    @property
    def setting(self) -> str:
        """Returns the link under which its result is filed, or "" for a level, a gift or a challenge."""
        if self.daily:
            return self.link.text
        setup = self.spec.setting(self.play.setup) if self.is_free_play else None
        return "" if setup is None else GameLink(self.spec, setup).text

    def results(self) -> Results:
        """Gives those that this play competes with."""
        return self.profile.records.of(setting) if (setting := self.setting) else Results(self.spec)

    @property
    def effort(self) -> int:
        """This is what its stars go by. Less is better."""
        return round(self.elapsed_ms) // 1000 if self.spec.goes_by_time else self.play.effort

    @property
    def stars(self) -> int:
        """This is what a level or a daily game would earn if it were won now."""
        if self.par is None:
            return 0
        return min(self.par.stars(self.effort), *(_MOST_STARS_WITH.get(mark, 3) for mark in self.marks), 3)

    def pass_time(self, ms: float) -> None:
        if self.is_under_way and not self.is_paused:
            self.elapsed_ms += ms
            if not self.spec.real_time and self.elapsed_ms - self.saved.elapsed_ms >= _CLOCK_SAVED_EVERY_MS:
                self._is_due = True

    def changed(self) -> None:
        """The play has changed. If that ended it, its result is filed now."""
        self._is_changed = self._is_due = True
        if self.outcome is None and self.play.status.is_over:
            self._finish()

    def mark(self, *marks: str) -> None:
        if not self.marks.issuperset(marks):
            self.marks = self.marks.union(marks)
            self._is_due = True
            if Mark.HELPED in marks:
                self._share_help()

    def _share_help(self) -> None:
        """Every try at a day's deal, a challenge too, has the mark for help once any of them has."""
        if self.daily and self.saved.par:
            shelf, name = self.profile.daily_hints(self.daily), f"{self.spec.id} {self.daily}"
            if shelf.get(name):
                self.marks |= {Mark.HELPED}
            elif Mark.HELPED in self.marks:
                shelf.put(name, True, self.profile.now_ms())

    def pause(self) -> None:
        self.is_paused = True
        self.interrupt()

    def resume(self) -> None:
        self.is_paused = False

    def interrupt(self) -> None:
        """Marks the play as paused, since the clock stands still while the player could think."""
        if self.is_under_way and not self.spec.real_time:
            if not self.spec.may_be_left:
                self.mark(Mark.PAUSED)
            self._is_due = True

    def newer_copy(self) -> SavedPlay | None:
        """Returns what another tab or window has made of this play, if it has played on."""
        stored = self.profile.plays.successor(self.saved) if self.play.is_kept and not self._is_changed else None
        return stored if stored and stored.changes != self.saved.changes else None

    @property
    def is_removed(self) -> bool:
        return (
            self.is_under_way
            and self.play.is_kept
            and not self._is_due
            and not self.profile.plays.successor(self.saved)
        )

    def judge_again(self) -> None:
        """Results may have been deleted or brought back, this one among them."""
        if self.outcome and self.play.is_kept:
            self.outcome = self._judged(self.outcome.result, self.outcome.stars)

    def save(self) -> None:
        if not (self._is_due and self.play.is_kept):
            return
        elapsed_ms = min(round(self.elapsed_ms), LAST_MOMENT_MS)
        # A play of an earlier release, which kept them all, is never taken for slight.
        is_slight = (self.saved.is_slight or not self.saved.is_begun) and not self.has_real_work
        saved = self.saved._replace(marks=_words(self.marks), elapsed_ms=elapsed_ms, is_slight=is_slight)
        if self._is_changed:
            now_ms = self.profile.now_ms()
            saved = saved._replace(
                writer=self._writer,
                changes=saved.changes | {self._writer: saved.changes.get(self._writer, 0) + 1},
                when_ms=max(saved.when_ms, now_ms),
                play=self.play.saved(),
                is_begun=self.play.is_begun,
                on_date_ms=now_ms if self.daily and self._days_late() == 0 else saved.on_date_ms,
            )
            self.profile.plays.put(saved)
        else:
            self.profile.plays.touch(saved)
        self.saved, self._is_changed, self._is_due = saved, False, False

    def _finish(self) -> None:
        profile, play = self.profile, self.play
        if not play.is_kept:
            self.outcome = Outcome(Result(0, play.result_ms(round(self.elapsed_ms)), play.points, play.marks))
            return
        if stored := profile.plays.successor(self.saved):
            self.mark(*stored.marks.split())
        self._share_help()
        setting = self.setting if self.par is None or play.status is Status.WON else ""
        if self.daily and setting:
            self._judge_daily()
        when_ms = profile.records.next_moment(setting, profile.now_ms()) if setting else profile.now_ms()
        ms = play.result_ms(round(self.elapsed_ms))
        replay = play.replay() if setting and (self.spec.keeps_daily_replays or not self.daily) else ""
        result = Result(when_ms, ms, play.points, tuple(sorted(self.marks)), replay)
        stars = self.stars if play.status is Status.WON else 0
        self.saved = self.saved._replace(setting=setting, result=write_row(result), stars=stars, effort=self.effort)
        self.save()
        profile.file_result(self.saved)
        self.outcome = self._judged(result, stars)
        if stars or (self.daily and setting) or self.is_gift:
            self._drop_other_tries()

    def _judged(self, result: Result, stars: int) -> Outcome:
        """A result that has been filed is compared with all the others of its setting."""
        if self.daily:
            return Outcome(result, stars)
        results = self.results()
        best, shortest = results.best(), None if self.spec.higher_wins else results.fewest_moves()
        is_best = best is not None and best.identity == result.identity and measure(self.spec, result) > 0
        is_shortest = shortest is not None and shortest.identity == result.identity
        return Outcome(result, stars, is_best, is_shortest, tuple(current_averages(results, (5, 12))))

    def _drop_other_tries(self) -> None:
        """Removes the other tries at a level, a day or a gift that is now done."""
        for copy in self.profile.plays.tries(self.spec.id, self.origin):
            is_other = (copy.id, copy.changes) != (self.saved.id, self.saved.changes)
            if is_other and (copy.result is None or (self.is_gift and copy.is_filed)):
                self.profile.plays.remove(copy)

    def _days_late(self) -> int:
        return (self.profile.today() - read_date(self.daily)).days

    def _judge_daily(self) -> None:
        """A game counts for the streak if it is finished on its date, or within an hour of being played on it."""
        days_late, since_ms = self._days_late(), self.profile.now_ms() - self.saved.on_date_ms
        if days_late != 0 and not (days_late == 1 and since_ms <= _DAILY_GRACE_MS):
            self.mark(Mark.LINKED)
        elif Mark.LINKED in self.marks:
            self.marks = self.marks - {Mark.LINKED} | {Mark.RETRIED}
        if self.results():
            self.mark(Mark.RETRIED)


def _words(marks: Iterable[str]) -> str:
    return " ".join(sorted(marks))


AnySession = Session[Any]
