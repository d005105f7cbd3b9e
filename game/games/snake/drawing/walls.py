"""Walls as hedges or stonework. A cell's sprite depends on the walls round it, so that they join into one."""

from functools import lru_cache

import pygame

from game.games.snake.drawing.pen import SHADOW, Pen
from game.games.snake.palettes import Palette
from game.ui.theme import BLACK, WHITE, Colour, mix

Neighbours = frozenset[tuple[int, int]]
_LEAVES = ((-0.2, -0.22), (0.17, -0.12), (-0.08, 0.05), (0.24, 0.13))


@lru_cache(maxsize=160)
def wall(side: int, palette: Palette, neighbours: Neighbours) -> pygame.Surface:
    """`neighbours` has the offset of each wall among the eight cells round this one."""
    shade, light = mix(palette.wall, BLACK, 0.3), mix(palette.wall, WHITE, 0.2)
    pen = Pen(side, shade)
    corner = 0.3 if palette.is_hedge else 0.12
    _slab(pen, SHADOW, neighbours, (0.45, -0.3, 0.5), corner)
    _slab(pen, shade, neighbours, (0.46, -0.44, 0.44), corner)
    _slab(pen, palette.wall, neighbours, (0.42, -0.42, 0.25), corner)
    if palette.is_hedge:
        _leaves(pen, neighbours, palette.wall, mix(palette.wall, BLACK, 0.14), light)
    else:
        _joints(pen, neighbours, mix(palette.wall, BLACK, 0.17), light)
    return pen.sprite()


def _slab(pen: Pen, colour: Colour, neighbours: Neighbours, extent: tuple[float, float, float], corner: float) -> None:
    """Draws one rounded box for this cell, one to each neighbour, and one over each square of four."""
    half_width, top, bottom = extent
    cells = neighbours | {(0, 0)}
    for dx, dy in cells:
        if {(dx, 0), (0, dy)} <= cells:
            pen.box(
                colour, min(0, dx) - half_width, min(0, dy) + top, max(0, dx) + half_width, max(0, dy) + bottom, corner
            )


def _leaves(pen: Pen, neighbours: Neighbours, colour: Colour, shade: Colour, light: Colour) -> None:
    if (0, 1) not in neighbours:
        sides = [x * 0.5 for x in (-1, 1) if (x, 0) in neighbours and (x, 1) not in neighbours]
        for x in -0.17, 0.17, *sides:
            pen.circle(colour, x, 0.17, 0.17)
    tufts = [*_LEAVES]
    tufts += [(dx * 0.5, -0.1) for dx in (-1, 1) if (dx, 0) in neighbours]
    tufts += [(-0.12, dy * 0.5 - 0.06) for dy in (-1, 1) if (0, dy) in neighbours]
    for x, y in tufts:
        pen.oval(shade, x + 0.01, y + 0.035, 0.11, 0.085)
        pen.oval(light, x, y, 0.1, 0.075)


def _joints(pen: Pen, neighbours: Neighbours, mortar: Colour, light: Colour) -> None:
    """Courses of blocks, whose joints fall between the cells' own."""
    left = -0.5 if (-1, 0) in neighbours else -0.42
    right = 0.5 if (1, 0) in neighbours else 0.42
    top = -0.5 if (0, -1) in neighbours else -0.42
    is_continued = (0, 1) in neighbours
    for y in (-0.1, 0.36) if is_continued else (-0.1,):
        pen.box(mortar, left, y - 0.02, right, y + 0.02)
        pen.box(light, left, y + 0.02, right, y + 0.05)
    pen.box(mortar, -0.2, top, -0.16, -0.1)
    pen.box(mortar, 0.16, -0.1, 0.2, 0.36 if is_continued else 0.25)
    if is_continued:
        pen.box(mortar, -0.2, 0.36, -0.16, 0.5)
