"""The marks that lie over a board: the keyboard's cursor and hints."""

from math import hypot

from game.games.tiles.grid import Grid
from game.games.tiles.outline import Outline
from game.ui.box import Box
from game.ui.motion import between
from game.ui.painter import Painter

_DOT_UNITS, _DOT_SPACING_UNITS = 9, 17


def paint_cursor(painter: Painter, box: Box, radius: float) -> None:
    painter.ring(box.inset(-2), painter.theme.ink, radius + 3, 3)
    painter.ring(box.inset(1), painter.theme.ground, radius, 1.5)


def paint_ring(painter: Painter, grid: Grid, cells: tuple[int, ...], radius: float) -> None:
    """Paints one line round all the cells, in two colours so that it shows on any picture."""
    look, theme, columns = painter.look, painter.theme, grid.size[0]
    top, left = min(cells) // columns, min(cell % columns for cell in cells)
    shape = frozenset((cell % columns - left, cell // columns - top) for cell in cells)
    outline = Outline(shape, grid.cell, 0, max(1, look.px(radius + 1)))
    x, y = grid.corners[top * columns + left]
    width = max(2, min(look.px(4.5), min(grid.cell) // 10))
    for colour, thickness in (theme.on_accent, width + look.px(1.5)), (theme.accent, width):
        painter.sprites += [(part, (x + across, y + down)) for part, (across, down) in outline.edge(colour, thickness)]


def paint_badge(painter: Painter, box: Box, icon: str) -> None:
    """Paints a disc with an icon, in the middle of a cell."""
    theme, side = painter.theme, min(42, box.w * 0.6, box.h * 0.6)
    painter.fill(box.centred(side + 3, side + 3), theme.on_accent, side / 2 + 2)
    painter.fill(box.centred(side, side), theme.accent, side / 2)
    painter.icon(icon, *box.centre, side * 0.6, theme.on_accent)


def paint_trail(painter: Painter, start: Box, end: Box) -> None:
    """Dots from the middle of one cell to the middle of another."""
    count = round(hypot(end.x - start.x, end.y - start.y) / _DOT_SPACING_UNITS)
    for step in range(1, count):
        x, y = between(start.centre, end.centre, step / count)
        dot = Box(x, y, 0, 0).centred(_DOT_UNITS, _DOT_UNITS)
        painter.fill(dot.inset(-1.5), painter.theme.on_accent, _DOT_UNITS)
        painter.fill(dot, painter.theme.accent, _DOT_UNITS)
