"""A player at one puzzle: the attempt in hand, its clock and marks, and what becomes of it."""

from game.chance import Draw
from game.player import records
from game.player.attempts import Attempt
from game.player.links import write_link
from game.player.profile import Profile
from game.player.setups import PuzzleLink
from game.puzzle.deals import deal

_STEPS_TO_SETTLE = 10  # A game with more steps than this was no stray New.
_CLOCK_SAVED_EVERY_MS = 1000


class Sitting:
    def __init__(
        self, profile: Profile, game: str, link: PuzzleLink | None, aspect: float, draw: Draw, today: str
    ) -> None:
        self._profile, self._game, self._draw = profile, game, draw
        self._daily = bool(link and link.daily)
        self._saved_at_ms: float | None = None
        self.paused = self.beat_time = self.beat_moves = False
        saved, self.previous = profile.attempts(game, self._daily)
        if saved and _resumes(saved, link):
            self.attempt = saved
            self.interrupt()
            return
        self.previous = saved if saved and saved.under_way else self.previous
        usual = PuzzleLink(profile.settings.slide if game == "slide" else profile.settings.swap)
        self.attempt = self._dealt(link or usual, aspect)
        self.attempt.origin = write_link(link) if link else ""
        if self.attempt.daily == today:
            self.attempt.marks = {"retried"} if self.results else set()

    def _dealt(self, link: PuzzleLink, aspect: float) -> Attempt:
        setup = link.setup
        attempt = Attempt(
            setup, link.board or deal(setup.size, setup.rule, self._draw, setup.difficulty), aspect, link.daily
        )
        attempt.marks = {"linked"} if link.board else set()
        attempt.scattered = setup.rule == "slide" or bool(link.board and not link.daily)
        return attempt

    @property
    def results(self) -> list[records.Result]:
        return self._profile.records.get(records.setting_of(self.attempt.link), [])

    @property
    def clock_runs(self) -> bool:
        return self.attempt.under_way and not self.paused

    @property
    def can_take_back(self) -> bool:
        return self.previous is not None and self.attempt.history.cursor == 0

    def changed(self) -> None:
        self._saved_at_ms = None

    def save(self) -> None:
        elapsed_ms = self.attempt.elapsed_ms
        if self._saved_at_ms is None or elapsed_ms - self._saved_at_ms >= _CLOCK_SAVED_EVERY_MS:
            self._saved_at_ms = elapsed_ms
            self._profile.keep_game(self._game, self._daily, self.attempt, self.previous)

    def mark(self, mark: str) -> None:
        self.attempt.marks.add(mark)
        self.changed()

    def interrupt(self) -> None:
        """The clock has stood still while the player could think."""
        if self.attempt.under_way:
            self.mark("paused")

    def begin(self, link: PuzzleLink, aspect: float) -> None:
        self._replace(self._dealt(link, aspect))

    def restart(self) -> None:
        old = self.attempt
        attempt = Attempt(old.setup, old.history.start, old.aspect, old.daily, old.origin)
        attempt.marks = old.marks & {"linked", "helped"} | {"retried"}
        self._replace(attempt)

    def _replace(self, attempt: Attempt) -> None:
        if self.attempt.under_way:
            self.previous = self.attempt
        self.attempt = attempt
        self.paused = self.beat_time = self.beat_moves = False
        self.changed()

    def take_back(self) -> None:
        if self.previous:
            self.attempt, self.previous = self.previous, None
            self.interrupt()

    def play(self, start: int, end: int) -> bool:
        history = self.attempt.history
        if not history.play(start, end, round(self.attempt.elapsed_ms)):
            return False
        if history.solved or len(history.steps) > _STEPS_TO_SETTLE:
            self.previous = None
        self.changed()
        return True

    def record(self, when_ms: int) -> None:
        attempt = self.attempt
        result = records.Result(when_ms, round(attempt.elapsed_ms), attempt.history.moves, tuple(sorted(attempt.marks)))
        self._profile.refresh_records()
        fastest, shortest = records.best(self._game, self.results), records.fewest_moves(self.results)
        counts = not result.marks and not attempt.daily
        self.beat_time = counts and (fastest is None or result.ms < fastest.ms)
        self.beat_moves = counts and (shortest is None or result.points < shortest.points)
        self._profile.merge_records({records.setting_of(attempt.link): [result]})


def _resumes(saved: Attempt, link: PuzzleLink | None) -> bool:
    if link is None:
        return not saved.history.solved
    if link.daily:
        return saved.daily == link.daily
    return saved.under_way and saved.origin == write_link(link)
