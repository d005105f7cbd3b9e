"""A player at one puzzle: the attempt in hand, its clock and marks, and what becomes of it.

Games that were left unfinished lie in a line before the one in hand, so Undo and Redo carry on across them.
"""

from game.chance import Draw
from game.player import records
from game.player.attempts import Attempt, Slot
from game.player.links import write_link
from game.player.profile import Profile
from game.player.setups import DEFAULT_PICTURE, OWN_PHOTO, PuzzleLink
from game.puzzle.deals import deal

_STEPS_TO_SETTLE = 10  # A game with more steps than this was no stray New.
_MOST_SHELVED = 4
_CLOCK_SAVED_EVERY_MS = 1000


class Sitting:
    def __init__(
        self, profile: Profile, game: str, link: PuzzleLink | None, aspect: float, draw: Draw, today: str
    ) -> None:
        self._profile, self._game, self._draw = profile, game, draw
        self._daily = bool(link and link.daily)
        self._saved_at_ms: float | None = None
        self.superseded = False  # Another tab has saved this game since, so only a real change here may save over it.
        self.paused = self.beat_time = self.beat_moves = False
        saved, self.previous, self.later = profile.attempts(game, self._daily)
        origin = _origin(link)
        candidates = [saved, *reversed(self.previous)] if saved else []
        resumed = next((attempt for attempt in candidates if _resumes(attempt, origin, self._daily)), None)
        usual = PuzzleLink(profile.settings.slide if game == "slide" else profile.settings.swap)
        self.attempt = resumed or self._dealt(link or usual, aspect)
        if saved and saved is not resumed:
            self.previous = [attempt for attempt in self.previous if attempt is not resumed]
            self._shelve(saved)
        if resumed:
            self.interrupt()
        else:
            self.attempt.origin = origin
            if self.attempt.daily == today:
                self.attempt.marks = {"retried"} if self.results else set()

    def _dealt(self, link: PuzzleLink, aspect: float) -> Attempt:
        setup = link.setup
        board = link.board or deal(setup.size, setup.rule, self._draw, setup.difficulty)
        attempt = Attempt(setup, board, aspect, link.daily)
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
        return bool(self.previous) and self.attempt.history.cursor == 0

    @property
    def can_go_on(self) -> bool:
        return bool(self.later) and not self.attempt.history.can_redo

    def changed(self) -> None:
        self._saved_at_ms, self.superseded = None, False

    def save(self) -> None:
        elapsed_ms = self.attempt.elapsed_ms
        is_due = self._saved_at_ms is None or elapsed_ms - self._saved_at_ms >= _CLOCK_SAVED_EVERY_MS
        if is_due and not self.superseded:
            self._saved_at_ms = elapsed_ms
            self._profile.keep_game(self._game, self._daily, Slot(self.attempt, self.previous, self.later))

    def mark(self, mark: str) -> None:
        self.attempt.marks.add(mark)
        self._saved_at_ms = None

    def interrupt(self) -> None:
        """The clock has stood still while the player could think."""
        if self.attempt.under_way:
            self.mark("paused")

    def begin(self, link: PuzzleLink, aspect: float) -> None:
        self._shelve(self.attempt)
        self._take_up(self._dealt(link, aspect))

    def restart(self) -> None:
        old = self.attempt
        attempt = Attempt(old.setup, old.history.start, old.aspect, old.daily, old.origin)
        attempt.marks = old.marks & {"linked", "helped"} | {"retried"}
        self._shelve(old)
        self._take_up(attempt)

    def take_back(self) -> None:
        self.later.append(self.attempt)
        self._take_up(self.previous.pop())

    def go_on(self) -> None:
        self.previous.append(self.attempt)
        self._take_up(self.later.pop())

    def _shelve(self, attempt: Attempt) -> None:
        self.later = []
        if attempt.under_way or (attempt.daily and not attempt.history.solved and attempt.marks - {"linked"}):
            self.previous.append(attempt)
        if len(self.previous) > _MOST_SHELVED:
            self.previous.remove(min(self.previous[:-1], key=lambda old: len(old.history.steps)))

    def _take_up(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.paused = self.beat_time = self.beat_moves = False
        self.interrupt()
        self.changed()

    def play(self, start: int, end: int) -> bool:
        history = self.attempt.history
        if not history.play(start, end, round(self.attempt.elapsed_ms)):
            return False
        self.later = []
        # Following a link is no choice to give up one's own game, however long the link's game lasts.
        if not self.attempt.origin and (history.solved or len(history.steps) > _STEPS_TO_SETTLE):
            self.previous = []
        self.changed()
        return True

    def record(self, today: str, when_ms: int) -> None:
        attempt = self.attempt
        attempt.marks = records.marks_on(today, attempt.daily, attempt.marks)
        result = records.Result(when_ms, round(attempt.elapsed_ms), attempt.history.moves, tuple(sorted(attempt.marks)))
        self._profile.refresh_records()
        fastest, shortest = records.best(self._game, self.results), records.fewest_moves(self.results)
        counts = not result.marks and not attempt.daily
        self.beat_time = counts and (fastest is None or result.ms < fastest.ms)
        self.beat_moves = counts and (shortest is None or result.points < shortest.points)
        self._profile.merge_records({records.setting_of(attempt.link): [result]})
        # With this deal finished, an earlier try at it must not be what its link resumes.
        self.previous = [old for old in self.previous if old.history.start != attempt.history.start]


def _origin(link: PuzzleLink | None) -> str:
    if link and link.setup.picture == OWN_PHOTO:
        link = link._replace(setup=link.setup._replace(picture=DEFAULT_PICTURE))
    return write_link(link) if link else ""


def _resumes(attempt: Attempt, origin: str, is_daily: bool) -> bool:
    if not origin:
        return not attempt.history.solved
    return attempt.origin == origin and (is_daily or attempt.under_way)
