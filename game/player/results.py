"""Finished games as they are stored, and what can be told from a setting's list of them."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from game.player.archive import Page
from game.player.fields import LARGEST_NUMBER
from game.player.spec import AnySpec, Mark, Result
from game.player.store import Data

Row = list[Any]
"""A result is stored as its when_ms, ms and points, its marks with spaces between them, and its replay."""

_ROW_TYPES = (int, int, int, str, str)


def read_row(row: Row) -> Result:
    when_ms, ms, points, marks, replay = row
    return Result(when_ms, ms, points, tuple(marks.split()), replay)


def write_row(result: Result) -> Row:
    return [result.when_ms, result.ms, result.points, " ".join(sorted(result.marks)), result.replay]


def is_sound(row: object) -> bool:
    if type(row) is not list or tuple(map(type, row)) != _ROW_TYPES:
        return False
    *numbers, _, _ = row
    return bool(min(numbers) >= 0 and max(numbers) < LARGEST_NUMBER)


def check(data: Data) -> Data:
    """One bad result costs only itself."""
    return {setting: list(filter(is_sound, rows)) for setting, rows in data.items() if isinstance(rows, list)}


def merge(ours: Data, theirs: Data) -> Data:
    """Gives every result of both, once. Where both have one, ours stands, so merging twice changes nothing."""
    return ours | {setting: _united(ours.get(setting, []), rows) for setting, rows in theirs.items()}


def _united(ours: list[Row], theirs: list[Row]) -> list[Row]:
    if ours and len(theirs) == 1 and theirs[0][0] > ours[-1][0]:  # This is how a game that has just ended is filed.
        return ours + theirs
    by_identity = {(when_ms, ms, points): [when_ms, ms, points, *rest] for when_ms, ms, points, *rest in theirs + ours}
    return sorted(by_identity.values())


def measure(spec: AnySpec, result: Result) -> int:
    """A game's records go by a score, or by a time."""
    return result.points if spec.higher_wins else result.ms


def is_ranked(spec: AnySpec, result: Result) -> bool:
    """Tells whether it may set a record. The clock starts at the first move, so a game of one move has no time."""
    return not result.marks and (spec.higher_wins or result.ms > 0)


def daily_order(result: Result) -> tuple[bool, int]:
    """Sorts a day's finishes by time, with those on its own date first."""
    return Mark.LINKED in result.marks, result.when_ms


def is_played(result: Result) -> bool:
    return Mark.DELETED not in result.marks and Mark.GAP not in result.marks


class Results:
    """This is one setting's whole list. Most questions are answered without unpacking its archive."""

    def __init__(self, spec: AnySpec, recent: Sequence[Result] = (), pages: Sequence[Page] = ()) -> None:
        self.spec, self.recent, self.pages = spec, recent, pages
        self._played = [result for result in recent if not result.marks or is_played(result)]
        self._gaps_ms = [result.when_ms for result in recent if Mark.GAP in result.marks]
        # A recent row stands in place of an archived one, which is how that one is deleted.
        self._replaced = {result.identity for result in recent} if pages else set()

    def __len__(self) -> int:
        archived_until_ms = max((page.last_ms for page in self.pages), default=-1)
        as_old = [result for result in self.recent if result.when_ms <= archived_until_ms]
        hidden = sum(page.holds(result) for page in self.pages for result in as_old)
        return len(self._played) + sum(map(len, self.pages)) - hidden

    def __bool__(self) -> bool:
        return bool(self.latest(1))

    def all(self) -> list[Result]:
        """Gives the oldest first."""
        return sorted([*self._played, *(result for page in self.pages for result in self._shown(page))])

    def latest(self, count: int, is_wanted: Callable[[Result], bool] | None = None) -> list[Result]:
        """Gives up to `count`, the oldest first."""
        found = list(islice(filter(is_wanted, reversed(self._played)), count))[::-1]
        for page in sorted(self.pages, key=lambda page: page.last_ms, reverse=True):
            if len(found) == count and found[0].when_ms > page.last_ms:
                break
            found = sorted([*found, *islice(filter(is_wanted, self._shown(page)), count)])[-count:]
        return found

    def best(self) -> Result | None:
        """Of equal results the first is the best."""
        ranked = (result for result in self._leaders() if is_ranked(self.spec, result))
        pick = max if self.spec.higher_wins else min
        return pick(ranked, key=lambda result: measure(self.spec, result), default=None)

    def fewest_moves(self) -> Result | None:
        return min(self._leaders(), key=lambda result: result.points, default=None)

    def latest_in_a_row(self, count: int) -> list[int]:
        """Gives the last times or scores that an average may take. It stops where results are missing."""
        since_ms = max(self._gaps_ms, default=0)
        ranked = self.latest(count, lambda result: is_ranked(self.spec, result))
        return [measure(self.spec, result) for result in ranked if result.when_ms >= since_ms]

    def all_in_a_row(self) -> Iterator[list[int] | None]:
        """Yields each run of times or scores that has none missing. In between it yields None, to give up the frame."""
        spec = self.spec
        timeline = [(result.when_ms, measure(spec, result)) for result in self._played if is_ranked(spec, result)]
        for page in self.pages:
            timeline += [(each.when_ms, measure(spec, each)) for each in self._shown(page) if is_ranked(spec, each)][
                ::-1
            ]
            yield None
        timeline.sort()
        yield None
        start = 0
        for end in [*(bisect_left(timeline, (gap_ms,)) for gap_ms in self._gaps_ms), len(timeline)]:
            yield [value for _, value in timeline[start:end]]
            start = end

    def _shown(self, page: Page) -> Iterator[Result]:
        """Yields a page's results, the newest first."""
        return (result for result in page.newest_first() if result.identity not in self._replaced)

    def _leaders(self) -> list[Result]:
        """Gives unmarked results that include every best, the oldest first."""
        found = list(self._played)
        for page in self.pages:
            is_stale = any(leader.identity in self._replaced for leader in page.leaders)
            found += self._shown(page) if is_stale else page.leaders
        return sorted(result for result in found if not result.marks)
