"""Paints the logo."""

import pygame

from game import logo
from game.ui import shapes
from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.theme import Colour

_FEWEST_DOTS_TO_A_CURVE = 12


def paint_logo(painter: Painter, box: Box, accent: Colour | None = None) -> None:
    side = painter.look.px(min(box.w, box.h))
    painter.put(painter.look.cached(("logo", side), lambda: _logo(side, accent, painter.theme.ground)), *box.centre)


def _logo(side: int, accent: Colour | None, ground: Colour) -> pygame.Surface:
    large = shapes.clear((2 * side, 2 * side), ground)
    unit = side / 50
    for colour, x, y in logo.tiles(accent):
        tile = shapes.rounded((round(logo.TILE_SIDE * unit),) * 2, round(logo.TILE_RADIUS * unit), colour)
        large.blit(tile, (x * unit, y * unit))
    for curve in logo.SNAKE:
        for across, down in curve.dots(max(_FEWEST_DOTS_TO_A_CURVE, side // 8)):
            pygame.draw.circle(large, curve.colour, (across * unit, down * unit), curve.width * unit / 2)
    return pygame.transform.smoothscale(large, (side, side))
