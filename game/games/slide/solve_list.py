"""The session's solves and the averages, beside the board."""

from typing import NamedTuple

from game.games.slide.words import time_text
from game.player import averages
from game.player.profile import Profile
from game.player.spec import Result
from game.scenes.game_frame import is_upright
from game.ui.box import Box
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BODY, SMALL

_STRIP_HEIGHT, _TALL_HEIGHT, _ROW_HEIGHT = 48, 176, 22
_ROOMY_SCREEN = 560
_SESSION_BREAK_MS = 3_600_000
_FIRST_LOOK = 16  # A long list is read further back only if the sitting is longer than this.


class SolveList(NamedTuple):
    solves: tuple[Result, ...]  # The newest is last.
    averages: tuple[float | None, ...]  # There is one for each of `averages.COUNTS`.

    @property
    def times(self) -> list[str]:
        """Lists the times, the newest first. One that is no record stands in brackets."""
        return [f"({time_text(solve.ms)})" if solve.marks else time_text(solve.ms) for solve in reversed(self.solves)]


def solve_list(profile: Profile, setting: str) -> SolveList:
    results = profile.records.of(setting)
    count = _FIRST_LOOK
    while len(solves := last_sitting(results.latest(count), profile.now_ms())) == count:
        count *= 4
    return SolveList(tuple(solves), tuple(averages.current_averages(results)))


def last_sitting(results: list[Result], now_ms: int) -> list[Result]:
    """Gives the solves since the last break of an hour."""
    start = len(results)
    while start and now_ms - results[start - 1].when_ms < _SESSION_BREAK_MS:
        start -= 1
        now_ms = results[start].when_ms - results[start].ms
    return results[start:]


def list_height(screen: Box) -> float:
    return _STRIP_HEIGHT if is_upright(screen) or screen.h < _ROOMY_SCREEN else _TALL_HEIGHT


def paint_list(painter: Painter, box: Box, listed: SolveList) -> None:
    painter.panel(box)
    inner, muted = box.inset(12, 4), painter.theme.muted
    named = [(f"ao{count}", time_text(value)) for count, value in zip(averages.COUNTS, listed.averages, strict=True)]
    if box.h < 2 * _STRIP_HEIGHT:
        upper, lower = inner.rows(2, 0)
        _paint_in_line(painter, upper, listed.times or [say("Your solves will be listed here")])
        icon, lower = lower.cut_right(16)
        for (name, value), slot in zip(named[:2], lower.columns(2), strict=True):
            painter.text(f"{name}: {value}", slot, SMALL, muted, align=0)
        painter.icon("list", *icon.centre, 16, muted)
        return
    left, right = inner.inset(0, 4).columns(2, 20)
    count = int(left.h // _ROW_HEIGHT)
    numbered = [(f"{len(listed.solves) - back}.", time) for back, time in enumerate(listed.times[:count])]
    if not numbered:
        painter.paragraph(say("Your solves will be listed here"), left, SMALL, muted)
    for column, pairs in (left, numbered), (right, named):
        for (name, value), row in zip(pairs, column.rows(count, 0), strict=False):
            painter.text(name, row, SMALL, muted, align=0)
            painter.text(value, row, BODY - 1, align=1)
    painter.text(say("All solves"), right.cut_bottom(_ROW_HEIGHT)[0], SMALL, painter.theme.accent, align=1)


def _paint_in_line(painter: Painter, line: Box, words: list[str]) -> None:
    """Paints as many of the words as fit, and always the first."""
    for place, word in enumerate(words):
        width = painter.width(word, BODY - 2) + 1
        if place and width > line.w:
            break
        slot, line = line.cut_left(min(width, line.w), 12)
        painter.text(word, slot, BODY - 2, painter.theme.muted if place else painter.theme.ink)
