"""Paints the words round a board: the figures, the caption and the result."""

from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.stars import paint_stars
from game.ui.theme import BODY, SMALL, TITLE

_SMALL_STAR, _STARS_HEIGHT, _LEAST_STARS_HEIGHT = 20, 52, 34
_HEADLINE_HEIGHT, _LINE_HEIGHT = 28, 19
_LEAST_SHRINK = 0.77  # A painter shrinks a line this far before it cuts it.


def paint_figures_line(painter: Painter, box: Box, stars: int, figures: str, note: str) -> None:
    """On one line if they fit, else with the note under the figures."""
    line = box.inset(4, 0)
    if stars:
        slot, line = line.cut_left(_SMALL_STAR * 3.2, 8)
        paint_stars(painter, slot.centred(slot.w, _SMALL_STAR), stars)
    width = painter.width(figures, BODY + 1) + 1
    if not note:
        painter.text(figures, line, BODY + 1, align=0)
    elif width + 10 + painter.width(note, SMALL) <= line.w:
        left, right = line.cut_left(width, 9)
        painter.text(figures, left, BODY + 1, align=0)
        painter.text(note, right, SMALL, painter.theme.muted, align=0)
    else:
        upper, lower = line.centred(line.w, 32).cut_top(18, 0)
        painter.text(figures, upper, BODY - 1, align=0)
        painter.text(note, lower, SMALL - 1, painter.theme.muted, align=0)


def paint_caption(painter: Painter, box: Box, caption: str) -> None:
    if caption:
        painter.paragraph(caption, box._replace(h=min(box.h, 64)), BODY - 1, painter.theme.muted)


def result_rows(painter: Painter, lines: tuple[str, ...], width: float) -> list[tuple[str, bool]]:
    """Returns each row's text and whether it is the headline. A line that shrinking cannot fit is wrapped."""
    rows = []
    for index, line in enumerate(lines):
        if painter.width(line, (BODY - 2 if index else TITLE - 1) * _LEAST_SHRINK) < width - 1:
            rows.append((line, not index))
        else:
            rows += [(part, False) for part in painter.lines(line, width, BODY - 2)]
    return rows


def result_height(stars: int, rows: int) -> float:
    """Returns the least height that a result needs."""
    return (_LEAST_STARS_HEIGHT if stars else 0) + _HEADLINE_HEIGHT + (rows - 1) * _LINE_HEIGHT + 8


def paint_result(painter: Painter, box: Box, stars: int, lines: tuple[str, ...], age_ms: float) -> None:
    rows = result_rows(painter, lines, box.w)
    words_height = sum(_HEADLINE_HEIGHT if is_headline else _LINE_HEIGHT for _, is_headline in rows)
    stars_height = max(16, min(_STARS_HEIGHT, box.h - words_height - 12)) if stars else 0
    top, rest = box.centred(box.w, stars_height + words_height + 2).cut_top(stars_height, 2)
    if stars:
        paint_stars(painter, top, stars, age_ms)
    first_rows = len(result_rows(painter, lines[:1], box.w))
    for index, (text, is_headline) in enumerate(rows):
        line, rest = rest.cut_top(_HEADLINE_HEIGHT if is_headline else _LINE_HEIGHT, 0)
        colour = painter.theme.ink if index < first_rows else painter.theme.muted
        painter.text(text, line, TITLE - 1 if is_headline else BODY - 2, colour)
