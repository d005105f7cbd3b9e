"""Speed-solvers' averages, worked out from a setting's whole list of results."""

from bisect import bisect_left, insort
from collections.abc import Generator, Sequence
from math import ceil

from game.player.fields import is_count
from game.player.profile import Profile
from game.player.results import Results

COUNTS = 5, 12, 50, 100
_TRIMMED_SHARE = 0.05
_WINDOWS_A_SLICE = 400
_SHELF = "slide-averages"  # Save format 2 kept here the best averages of solves that it was about to drop.


def _trim(count: int) -> int:
    """An average leaves out the best and the worst twentieth, rounded up: one each of 5 or 12, and five of 100."""
    return ceil(count * _TRIMMED_SHARE)


def current_averages(results: Results, counts: Sequence[int] = COUNTS) -> list[float | None]:
    values = results.latest_in_a_row(max(counts))
    kept = [sorted(values[-count:])[_trim(count) : -_trim(count)] if len(values) >= count else [] for count in counts]
    return [sum(middle) / len(middle) if middle else None for middle in kept]


def best_averages(profile: Profile, setting: str) -> Generator[None, None, list[float | None]]:
    """Returns one for each of COUNTS. It yields between slices of the work."""
    results, shelf = profile.records.of(setting), profile.shelf(_SHELF).items()
    pick = max if results.spec.higher_wins else min
    found: dict[int, list[float]] = {count: [] for count in COUNTS}
    for count in COUNTS:
        if is_count(earlier := shelf.get(f"{setting} {count}")) and earlier:
            found[count].append(earlier)
    for values in results.all_in_a_row():
        yield
        for count in COUNTS if values else ():
            assert values
            for start in range(0, len(values) - count + 1, _WINDOWS_A_SLICE):
                found[count].append(pick(_rolling(values[start : start + _WINDOWS_A_SLICE + count - 1], count)))
                yield
    return [pick(found[count], default=None) for count in COUNTS]


def _rolling(values: Sequence[int], count: int) -> list[float]:
    """Gives the average of every `count` values in a row."""
    trim, window, found = _trim(count), sorted(values[: count - 1]), []
    for oldest, newest in zip(values, values[count - 1 :], strict=False):
        insort(window, newest)
        found.append(sum(window[trim:-trim]) / (count - 2 * trim))
        del window[bisect_left(window, oldest)]
    return found
