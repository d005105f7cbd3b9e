"""The menu that rises over a game with the controls that are not in its row."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.ui import shapes
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BLACK, GAP, MARGIN, RADIUS, TOUCH

RISE_MS = 140
_NARROWEST_CELL, _TALLEST_CELL, _WIDEST_MENU = 84, 64, 560
_SHADE = (*BLACK, 130)
_SHADE_STRIPS = 16


def menu_box(screen: Box, count: int, tools: Box) -> tuple[Box, int]:
    """Returns the menu's box, which is over the row of tools if there is room, and how many controls go across."""
    width = min(screen.w - 2 * GAP, _WIDEST_MENU)
    most_rows = int((screen.h - TOUCH - 3 * MARGIN) // (TOUCH + GAP))
    across = max(int((width - 2 * MARGIN + GAP) // _NARROWEST_CELL), ceil(count / most_rows))
    height = min(screen.h - 2 * GAP, ceil(count / across) * (_TALLEST_CELL + GAP) + TOUCH + 2 * MARGIN)
    left = max(GAP, min(tools.centre[0] - width / 2, screen.w - GAP - width))
    return Box(left, screen.h - GAP - height, width, height), across


def lay_out_menu(
    painter: Painter, box: Box, across: int, controls: list[Control], close: Callable[[], None]
) -> list[Control]:
    """Each control closes the menu before it acts."""

    def act(action: Callable[[], object] | None) -> None:
        close()
        if action:
            action()

    painter.panel(box, painter.theme.ground, RADIUS + 8)
    last_row, grid = box.inset(MARGIN).cut_bottom(TOUCH)
    cells = [cell for row in grid.rows(ceil(len(controls) / across)) for cell in row.columns(across)]
    placed = [
        control._replace(box=cell, action=partial(act, control.action), style="tool", art=None)
        for control, cell in zip(controls, cells, strict=False)
    ]
    return [*placed, Control("close", say("Close"), close, "x", "quiet", last_row, caption="")]


def paint_shade(painter: Painter) -> None:
    """Shades the screen in strips, as one sprite for all of it would take megabytes."""
    whole = painter.look.rect(painter.look.screen)
    size = whole.w, ceil(whole.h / _SHADE_STRIPS)
    strip = painter.look.cached("shade", lambda: shapes.rounded(size, 0, _SHADE))
    painter.sprites = [(strip, (0, y)) for y in range(0, whole.h, size[1])]
