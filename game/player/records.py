"""Finished games, filed under the link of their setting, and what can be told from them.

Each setting has a part of its own, and so has each month of daily games. Filing a result therefore costs the same
however many others there are.
"""

from binascii import crc32
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from game.player.fields import LARGEST_NUMBER
from game.player.spec import AnySpec, Mark, Result, Specs
from game.player.store import Data, Store

PREFIX = "results-"
KEPT_RESULTS = 200
_KEPT_FAIR_RESULTS = 100  # The longest average.
_MARK_WORDS = frozenset(Mark)

Row = list[Any]
"""A result as it is stored: when_ms, ms, points, its marks with spaces between them, and its replay."""


def game_of(setting: str) -> str:
    return setting.partition("&")[0].removeprefix("game=")


def part_name(setting: str) -> str:
    if day := setting.partition("&daily=")[2]:
        return f"{PREFIX}{day[:7]}"
    return f"{PREFIX}{game_of(setting)}-{crc32(setting.encode(errors='replace')):08x}"


def measure(spec: AnySpec, result: Result) -> int:
    """What a game's records go by: a score, or a time."""
    return result.points if spec.higher_wins else result.ms


def fair(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if not result.marks]


def ranked(spec: AnySpec, results: Iterable[Result]) -> list[Result]:
    """The results that may set a record. The clock starts at the first move, so a game of one move has no time."""
    return [result for result in fair(results) if spec.higher_wins or result.ms]


def best(spec: AnySpec, results: Iterable[Result]) -> Result | None:
    """Of equals, the first."""
    pick = max if spec.higher_wins else min
    return pick(ranked(spec, results), key=partial(measure, spec), default=None)


def fewest_moves(results: Iterable[Result]) -> Result | None:
    return min(fair(results), key=lambda result: result.points, default=None)


def average(spec: AnySpec, results: Iterable[Result], count: int) -> float | None:
    """The mean of the last `count` scores or times, without the best and the worst of them."""
    values = sorted(measure(spec, result) for result in ranked(spec, results)[-count:])
    return sum(values[1:-1]) / (count - 2) if len(values) == count else None


def read_row(row: Row) -> Result:
    when_ms, ms, points, marks, replay = row
    return Result(when_ms, ms, points, tuple(map(Mark, marks.split())) if marks else (), replay)


def write_row(result: Result) -> Row:
    return [result.when_ms, result.ms, result.points, " ".join(sorted(result.marks)), result.replay]


def is_sound(row: object) -> bool:
    if type(row) is not list or tuple(map(type, row)) != (int, int, int, str, str):
        return False
    numbers, marks = row[:3], row[3].split()
    return min(numbers) >= 0 and max(numbers) < LARGEST_NUMBER and _MARK_WORDS.issuperset(marks)


def check(data: Data) -> Data:
    """One bad result costs only itself."""
    return {setting: list(filter(is_sound, rows)) for setting, rows in data.items() if isinstance(rows, list)}


def merge(specs: Specs, ours: Data, theirs: Data) -> Data:
    """Every result of both, once. Merging twice changes nothing, so tabs and devices can do it freely."""
    data = dict(ours)
    for setting, rows in theirs.items():
        united = _united(ours.get(setting, []), rows)
        spec = specs.get(game_of(setting))
        data[setting] = _trimmed(spec, united, "&daily=" in setting) if spec else united
    return data


def _united(ours: list[Row], theirs: list[Row]) -> list[Row]:
    if ours and len(theirs) == 1 and theirs[0][0] > ours[-1][0]:
        return ours + theirs
    rows: dict[tuple[int, ...], Row] = {}
    for row in sorted(ours + theirs):
        if twin := rows.get(tuple(row[:3])):
            marks = " ".join(sorted({*row[3].split(), *twin[3].split()}))
            row = [*row[:3], marks, max(row[4], twin[4])]
        rows[tuple(row[:3])] = row
    return list(rows.values())


def _trimmed(spec: AnySpec, rows: Sequence[Row], is_daily: bool) -> list[Row]:
    """Keeps the last results, the last fair ones and the bests. Of a daily game also the first, and first on time."""
    places = range(len(rows))
    fair_places = [place for place in places if not rows[place][3]]
    if spec.higher_wins:
        bests = {max(fair_places, key=lambda place: rows[place][2], default=None)}
    else:
        timed = [place for place in fair_places if rows[place][1]]
        bests = {min(timed, key=lambda place: rows[place][1], default=None)}
        bests.add(min(fair_places, key=lambda place: rows[place][2], default=None))
    if is_daily:
        bests |= {0, next((place for place in places if Mark.LINKED not in rows[place][3]), None)}
    watchable = {*bests, *places[-spec.kept_replays :]}
    kept = {*watchable, *places[-KEPT_RESULTS:], *fair_places[-_KEPT_FAIR_RESULTS:]}
    return [
        row if place in watchable or not row[4] else [*row[:4], ""] for place, row in enumerate(rows) if place in kept
    ]


class Records:
    def __init__(self, store: Store, specs: Specs) -> None:
        self._store, self._specs = store, specs
        self._last_read: tuple[list[Row], list[Result]] = [], []

    def of(self, setting: str) -> list[Result]:
        """Oldest first."""
        rows = self._store.read(part_name(setting), check).get(setting, [])
        old_rows, results = self._last_read
        if rows is not old_rows:
            known = {id(row): result for row, result in zip(old_rows, results, strict=True)}
            results = [known.get(id(row)) or read_row(row) for row in rows]
            self._last_read = rows, results
        return [result for result in results if Mark.DELETED not in result.marks]

    def settings(self, game: str) -> list[str]:
        """The settings of a game's free play that have results, the last played first."""
        last_ms = {}
        for name in self._store.names(f"{PREFIX}{game}-"):
            for setting, rows in self._store.read(name, check).items():
                if kept := [row for row in rows if Mark.DELETED not in row[3]]:
                    last_ms[setting] = kept[-1][0]
        return sorted(last_ms, key=last_ms.__getitem__, reverse=True)

    def next_moment(self, setting: str, now_ms: int) -> int:
        """A new result must sort last, even if the clock has been set back."""
        rows = self._store.read(part_name(setting), check).get(setting)
        return max(now_ms, rows[-1][0] + 1 if rows else 0)

    def add(self, setting: str, result: Result) -> None:
        row = write_row(result)
        change = partial(merge, self._specs, theirs={setting: [row]})
        self._store.update(part_name(setting), check, change, key=(setting, *row[:4]))

    def delete(self, setting: str, result: Result) -> None:
        self.add(setting, result._replace(marks=(*result.marks, Mark.DELETED)))
