"""Rows of figures in a form."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.form import Sheet
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.painter import Painter
from game.ui.theme import BODY, SMALL

_ROW_HEIGHT = 26


def _paint_row(painter: Painter, cells: Sequence[str], box: Box, is_heading: bool = False) -> None:
    """The first cell names the row, and the figures line up on the right."""
    for place, (text, cell) in enumerate(zip(cells, box.inset(14, 0).columns(len(cells), 2), strict=True)):
        is_quiet = is_heading or not place
        colour = painter.theme.muted if is_quiet else painter.theme.ink
        if text:
            painter.text(text, cell, SMALL if is_quiet else BODY - 1, colour, align=min(1, place))


def add_table(sheet: Sheet, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    def paint(box: Box) -> None:
        sheet.painter.panel(box)
        first, *others = box.inset(0, 6).rows(len(rows) + 1, 0)
        _paint_row(sheet.painter, headings, first, is_heading=True)
        for cells, row in zip(rows, others, strict=True):
            _paint_row(sheet.painter, cells, row)

    sheet.add((len(rows) + 1) * _ROW_HEIGHT + 12, paint)


def add_rows(sheet: Sheet, headings: Sequence[str], rows: list[Control]) -> None:
    """Adds a table whose rows can be pressed."""
    sheet.add(20, partial(_paint_row, sheet.painter, headings, is_heading=True), space=2)
    sheet.choices("", rows, across=1)
    sheet.keep_together()


def row_control(control_id: str, label: str, cells: tuple[str, ...], action: Callable[[], None]) -> Control:
    return Control(control_id, label, action, "", "area", art=partial(_paint_pressable_row, cells))


def _paint_pressable_row(cells: tuple[str, ...], painter: Painter, box: Box) -> None:
    painter.panel(box)
    _paint_row(painter, cells, box)
