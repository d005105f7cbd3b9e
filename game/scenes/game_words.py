"""Paints the words round a board: the figures, the caption and the result."""

from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.stars import paint_stars
from game.ui.theme import BODY, SMALL, TITLE

_SMALL_STAR, _STARS_HEIGHT, _LEAST_STARS_HEIGHT = 20, 52, 34
_HEADLINE_HEIGHT, _LINE_HEIGHT = 28, 19
_TALL_FIGURES, _TALL_RESULT = 56, 340
_LEAST_SHRINK = 0.77  # A painter shrinks a line this far before it cuts it.


def paint_figures_line(painter: Painter, box: Box, stars: int, figures: str, note: str, align: float = 0) -> None:
    """Paints the figures and the note on one line if they fit, and else on two. A tall box has them large."""
    line = box.inset(4, 0)
    if box.h >= _TALL_FIGURES:
        _paint_tall_figures(painter, line, stars, figures, note)
        return
    if stars:
        slot, line = line.cut_left(_SMALL_STAR * 3.2, 8)
        paint_stars(painter, slot.centred(slot.w, _SMALL_STAR), stars)
    width = painter.width(figures, BODY + 1) + 1
    if not note:
        painter.text(figures, line, BODY + 1, align=align)
    elif width + 10 + painter.width(note, SMALL) <= line.w:
        left, right = line.cut_left(width, 9)
        painter.text(figures, left, BODY + 1, align=0)
        painter.text(note, right, SMALL, painter.theme.muted, align=0)
    else:
        upper, lower = line.centred(line.w, 32).cut_top(18, 0)
        painter.text(figures, upper, BODY - 1, align=0)
        painter.text(note, lower, SMALL - 1, painter.theme.muted, align=0)


def _paint_tall_figures(painter: Painter, box: Box, stars: int, figures: str, note: str) -> None:
    if stars:
        is_above = box.h >= _TALL_FIGURES + _SMALL_STAR
        slot, box = box.cut_top(_SMALL_STAR + 6, 0) if is_above else box.cut_right(_SMALL_STAR * 4)
        paint_stars(painter, Box(slot.x, slot.y + 2, 24 * 3.2, 24), stars)
    line, rest = box.cut_top(30, 0)
    painter.text(figures, line, TITLE, align=0)
    if note:
        painter.text(note, rest._replace(h=18), SMALL + 1, painter.theme.muted, align=0)


def under_figures(figures: Box, info: Box, rows: int) -> Box:
    """Gives the caption beside a picture the room that so many rows of tall figures leave."""
    top = min(info.y, figures.y + rows * 26)
    return info._replace(y=top, h=info.bottom - top)


def paint_caption(painter: Painter, box: Box, caption: str, align: float = 0.5) -> None:
    if caption:
        room = box if align == 0 or box.h >= _TALL_RESULT else box._replace(h=min(box.h, 64))
        painter.paragraph(caption, room.inset(0 if align else 4, 0), BODY - 1, painter.theme.muted, align)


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
    """A tall panel has larger stars, and more room between the lines."""
    rows, is_tall = result_rows(painter, lines, box.w), box.h >= _TALL_RESULT
    headline_height, line_height = (48, 26) if is_tall else (_HEADLINE_HEIGHT, _LINE_HEIGHT)
    words_height = sum(headline_height if is_headline else line_height for _, is_headline in rows)
    most = min(box.w / 3.5, 84) if is_tall else _STARS_HEIGHT
    stars_height = max(16, min(most, box.h - words_height - 12)) if stars else 0
    top, rest = box.centred(box.w, stars_height + words_height + 2).cut_top(stars_height, 2)
    if stars:
        paint_stars(painter, top, stars, age_ms)
    first_rows = len(result_rows(painter, lines[:1], box.w))
    for index, (text, is_headline) in enumerate(rows):
        line, rest = rest.cut_top(headline_height if is_headline else line_height, 0)
        colour = painter.theme.ink if index < first_rows else painter.theme.muted
        size = TITLE - 1 if is_headline else BODY - 2
        larger = size + (6 if is_headline else 2)
        painter.text(text, line, larger if is_tall and painter.width(text, larger) < line.w else size, colour)
