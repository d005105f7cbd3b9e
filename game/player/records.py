"""Finished games, filed under the link of their setting, and what can be told from them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.player.calendar import day_number
from game.player.fields import field, link_field, marks_field, wrong
from game.player.links import read_link, write_link
from game.player.setups import DEFAULT_PICTURE, GAMES, Link, PuzzleLink, SnakeLink

KEPT_RESULTS = 200


class Result(NamedTuple):
    when_ms: int
    ms: int
    points: int  # A puzzle's moves, or Snake's score.
    marks: tuple[str, ...] = ()  # Any mark keeps a result out of the bests and averages.
    replay: str = ""


Records = dict[str, list[Result]]


def setting_of(link: Link) -> str:
    """The key of the results that compete with this game."""
    if isinstance(link, SnakeLink):
        return write_link(SnakeLink(link.options, daily=link.daily))
    return write_link(PuzzleLink(link.setup._replace(picture=DEFAULT_PICTURE), daily=link.daily))


def game_of(setting: str) -> str:
    return setting.partition("&")[0].removeprefix("game=")


def fair(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if not result.marks]


def best(game: str, results: Iterable[Result]) -> Result | None:
    """The highest score in Snake, the least time in a puzzle. Of equals, the first."""
    return min(fair(results), key=lambda result: -result.points if game == "snake" else result.ms, default=None)


def fewest_moves(results: Iterable[Result]) -> Result | None:
    return min(fair(results), key=lambda result: result.points, default=None)


def average(game: str, results: Iterable[Result], count: int) -> float | None:
    """The mean of the last `count` scores or times, without the best and the worst of them."""
    values = sorted(result.points if game == "snake" else result.ms for result in fair(results)[-count:])
    return sum(values[1:-1]) / (count - 2) if len(values) == count else None


def marks_on(today: str, daily: str, marks: set[str]) -> set[str]:
    """A daily game that was opened early, by a link from another time zone, still keeps the streak on its day."""
    return marks - {"linked"} | {"retried"} if daily == today and "linked" in marks else marks


def streak(records: Records, today: str) -> int:
    """Days in a row with a daily game finished on its date. Today's may still be to come."""
    days = {
        day_number(setting.rpartition("=")[2])
        for setting, results in records.items()
        if "&daily=" in setting and any("linked" not in result.marks for result in results)
    }
    last = day = day_number(today) - (day_number(today) not in days)
    while day in days:
        day -= 1
    return last - day


def merged(ours: Records, theirs: Records) -> Records:
    """Every result of both, once. Merging twice changes nothing, so tabs and devices can do it freely."""
    records = dict(ours)
    for setting, results in theirs.items():
        # Of two copies the one that still has its replay sorts last, and stays.
        unique = {result[:4]: result for result in sorted([*ours.get(setting, ()), *results])}
        records[setting] = _trimmed(game_of(setting), list(unique.values()))
    return records


def _trimmed(game: str, results: Sequence[Result]) -> list[Result]:
    watchable = best(game, results), *results[-1:]
    kept = {*results[-KEPT_RESULTS:], *fair(results)[-12:], *watchable, fewest_moves(results)}
    return [result if result in watchable else result._replace(replay="") for result in results if result in kept]


def write_records(records: Records) -> dict[str, object]:
    return {
        setting: [result._asdict() | {"marks": list(result.marks)} for result in results]
        for setting, results in records.items()
    }


def read_records(data: object) -> Records:
    if not isinstance(data, dict):
        raise wrong("records")
    for setting in data:
        game, _, date = setting.removeprefix("game=").partition("&daily=")
        if setting.startswith("game=") and game in GAMES and date:
            day_number(date)  # Dealing years of daily games just to check their names would be slow.
        elif setting_of(read_link(setting)) != setting:
            raise wrong(setting)
    return {setting: [_read_result(result) for result in field(data, setting, list)] for setting in data}


def _read_result(data: object) -> Result:
    replay = field(data, "replay", str)
    if replay and not link_field(data, "replay", SnakeLink).replay:
        raise wrong("replay")
    numbers = [field(data, name, int) for name in ("when_ms", "ms", "points")]
    return Result(numbers[0], numbers[1], numbers[2], tuple(sorted(marks_field(data))), replay)
