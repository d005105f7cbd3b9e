"""Older results, packed as columns in pages that only grow. A result takes about 20 characters there."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

from game.player.fields import LARGEST_NUMBER
from game.player.spec import Result
from game.player.store import Data

PREFIX = "archive-"
PAGE_LENGTH = 500

Columns = list[list[Any]]
"""A page is stored as the milliseconds from each result to the next, the times, the points and the marks."""


class Page:
    def __init__(self, columns: Columns) -> None:
        waits_ms, self._times_ms, self._points, self._marks = columns
        self._moments_ms = list(accumulate(waits_ms))
        self.last_ms: int = self._moments_ms[-1]

    def __len__(self) -> int:
        return len(self._moments_ms)

    def _result(self, place: int) -> Result:
        marks = tuple(self._marks[place].split())
        return Result(self._moments_ms[place], self._times_ms[place], self._points[place], marks)

    def newest_first(self) -> Iterator[Result]:
        return map(self._result, reversed(range(len(self))))

    def holds(self, result: Result) -> bool:
        moments, when_ms = self._moments_ms, result.when_ms
        if not moments[0] <= when_ms <= self.last_ms:
            return False
        places = range(bisect_left(moments, when_ms), bisect_right(moments, when_ms))
        return any(self._result(place).identity == result.identity for place in places)

    @cached_property
    def leaders(self) -> list[Result]:
        """These are the unmarked results with the least time, the fewest points and the most."""
        fair = [place for place, marks in enumerate(self._marks) if not marks]
        timed = filter(self._times_ms.__getitem__, fair)
        places = {
            min(timed, key=self._times_ms.__getitem__, default=None),
            min(fair, key=self._points.__getitem__, default=None),
            max(fair, key=self._points.__getitem__, default=None),
        }
        return [self._result(place) for place in places if place is not None]


def packed(results: Sequence[Result]) -> Columns:
    ordered = sorted(results)
    moments_ms = [0, *(result.when_ms for result in ordered)]
    return [
        [later - earlier for earlier, later in pairwise(moments_ms)],
        [result.ms for result in ordered],
        [result.points for result in ordered],
        [" ".join(sorted(result.marks)) for result in ordered],
    ]


def check(data: Data) -> Data:
    return {setting: columns for setting, columns in data.items() if _is_sound(columns)}


def _is_sound(columns: Any) -> bool:
    if type(columns) is not list or list(map(type, columns)) != [list] * 4 or len(set(map(len, columns))) > 1:
        return False
    waits_ms, times_ms, points, marks = columns
    numbers = waits_ms + times_ms + points
    if set(map(type, marks)) != {str} or set(map(type, numbers)) != {int}:
        return False
    return bool(min(numbers) >= 0 and max(sum(waits_ms), max(numbers)) < LARGEST_NUMBER)
