"""Rows of figures in a form."""

from collections.abc import Sequence

from game.scenes.form import Sheet
from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.theme import BODY, SMALL

_ROW_HEIGHT = 26


def paint_row(painter: Painter, cells: Sequence[str], box: Box, is_heading: bool = False) -> None:
    """The first cell names the row, and the figures line up on the right."""
    for place, (text, cell) in enumerate(zip(cells, box.inset(14, 0).columns(len(cells), 2), strict=True)):
        is_quiet = is_heading or not place
        colour = painter.theme.muted if is_quiet else painter.theme.ink
        if text:
            painter.text(text, cell, SMALL if is_quiet else BODY - 1, colour, align=min(1, place))


def add_table(sheet: Sheet, headings: Sequence[str], rows: Sequence[Sequence[str]], title: str = "") -> None:
    def paint(box: Box) -> None:
        sheet.painter.panel(box)
        first, *others = box.inset(0, 6).rows(len(rows) + 1, 0)
        paint_row(sheet.painter, headings, first, is_heading=True)
        for cells, row in zip(rows, others, strict=True):
            paint_row(sheet.painter, cells, row)

    sheet.add((len(rows) + 1) * _ROW_HEIGHT + 12, paint, title)
