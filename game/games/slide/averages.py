"""Speed-solvers' averages, and the solves of one sitting."""

from bisect import insort
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.player import records
from game.player.fields import is_count
from game.player.profile import Profile
from game.player.spec import Result

COUNTS = 5, 12, 50, 100
_TRIMMED_SHARE = 0.05
_SESSION_BREAK_MS = 3_600_000
_SOLVES_BEFORE_KEEPING = records.KEPT_RESULTS * 3 // 4  # The rest allows for deleted ones.
_SHELF = "slide-averages"


class Average(NamedTuple):
    solves: int
    current: float | None
    best: float | None


def record_times(results: Sequence[Result]) -> list[int]:
    """Those that may count: unmarked, and of more than one move."""
    return [result.ms for result in records.fair(results) if result.ms]


def _trimmed_mean(ordered: Sequence[int]) -> float:
    """Leaves out the best and the worst twentieth, rounded up: one each of 5 or 12, three of 50 and five of 100."""
    trim = ceil(len(ordered) * _TRIMMED_SHARE)
    return sum(ordered[trim:-trim]) / (len(ordered) - 2 * trim)


def current_average(times: Sequence[int], count: int) -> float | None:
    return _trimmed_mean(sorted(times[-count:])) if len(times) >= count else None


def rolling_averages(times: Sequence[int], count: int) -> list[float]:
    window, found = sorted(times[: count - 1]), []
    for oldest, newest in zip(times, times[count - 1 :], strict=False):
        insort(window, newest)
        found.append(_trimmed_mean(window))
        window.remove(oldest)
    return found


def averages(profile: Profile, setting: str) -> list[Average]:
    times, kept = record_times(profile.records.of(setting)), profile.shelf(_SHELF).items()
    found = []
    for count in COUNTS:
        candidates = rolling_averages(times, count)
        if is_count(earlier := kept.get(f"{setting} {count}")) and earlier:
            candidates.append(earlier)
        found.append(Average(count, current_average(times, count), min(candidates, default=None)))
    return found


def keep_departing_bests(profile: Profile, setting: str) -> None:
    """The save drops old solves, so a best average is stored before its first solve goes. Call it before a solve."""
    results = profile.records.of(setting)
    if len(results) < _SOLVES_BEFORE_KEEPING:
        return
    shelf = profile.shelf(_SHELF)
    times, kept = record_times(results[-_SOLVES_BEFORE_KEEPING:]), shelf.items()
    for count in COUNTS:
        name, average = f"{setting} {count}", current_average(times[:count], count)
        earlier = kept.get(name)
        if average and not (is_count(earlier) and earlier and earlier <= round(average)):
            shelf.put(name, round(average), profile.now_ms())


def session_of(results: Sequence[Result], now_ms: int) -> Sequence[Result]:
    """The solves since the last break of an hour."""
    start = len(results)
    while start and now_ms - results[start - 1].when_ms < _SESSION_BREAK_MS:
        start -= 1
        now_ms = results[start].when_ms - results[start].ms
    return results[start:]
