"""The walls of each world. A cell's sprite depends on the walls round it, so that they join into one."""

from functools import lru_cache
from math import cos, pi, sin

import pygame

from game.games.snake.drawing.pen import SHADOW, Pen
from game.games.snake.palettes import Palette
from game.ui.theme import BLACK, GOLD, WHITE, Colour, mix

Neighbours = frozenset[tuple[int, int]]
_LEAF = (92, 158, 96)
_CORNERS = {"meadow": 0.3, "orchard": 0.36, "dunes": 0.2, "castle": 0.04}
_LEAVES = ((-0.2, -0.22), (0.17, -0.12), (-0.08, 0.05), (0.24, 0.13))


@lru_cache(maxsize=160)
def wall(side: int, palette: Palette, neighbours: Neighbours) -> pygame.Surface:
    """`neighbours` has the offset of each wall among the eight cells round this one."""
    shade, light = mix(palette.wall, BLACK, 0.3), mix(palette.wall, WHITE, 0.2)
    pen = Pen(side, shade)
    corner = _CORNERS.get(palette.scenery, 0.12)
    _slab(pen, SHADOW, neighbours, (0.45, -0.3, 0.5), corner)
    _slab(pen, shade, neighbours, (0.46, -0.44, 0.44), corner)
    _slab(pen, palette.wall, neighbours, (0.42, -0.42, 0.25), corner)
    match palette.scenery:
        case "meadow":
            _leaves(pen, neighbours, palette.wall, mix(palette.wall, BLACK, 0.14), light)
        case "orchard":
            _blossoms(pen, neighbours, palette.wall)
        case "dunes":
            _strata(pen, neighbours, palette.wall)
        case "glacier":
            _snow(pen, neighbours, palette.wall)
        case _:
            _joints(pen, neighbours, mix(palette.wall, BLACK, 0.17), light)
    if palette.scenery == "castle" and (0, -1) not in neighbours:
        for x in -0.2, 0.2:  # These are the gaps of a battlement.
            pen.box(shade, x - 0.09, -0.44, x + 0.09, -0.24)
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


def _blossoms(pen: Pen, neighbours: Neighbours, colour: Colour) -> None:
    flowers = [(-0.16, -0.17, 0.085), (0.18, 0.04, 0.07)]
    flowers += [(dx * 0.5, -0.14, 0.06) for dx in (-1, 1) if (dx, 0) in neighbours]
    flowers += [(-0.14, dy * 0.5 - 0.14, 0.065) for dy in (-1, 1) if (0, dy) in neighbours]
    pen.oval(_LEAF, 0.14, -0.22, 0.11, 0.06)
    pen.oval(_LEAF, -0.14, 0.1, 0.1, 0.055)
    for x, y, reach in flowers:
        for petal in range(5):
            across, down = sin(petal * 2 * pi / 5), cos(petal * 2 * pi / 5)
            pen.circle(mix(colour, WHITE, 0.72), x + reach * across, y - reach * down, reach * 0.7)
        pen.circle(GOLD, x, y, reach * 0.5)


def _strata(pen: Pen, neighbours: Neighbours, colour: Colour) -> None:
    """Draws the wavy layers of a sandstone cliff."""
    left = -0.5 if (-1, 0) in neighbours else -0.4
    right = 0.5 if (1, 0) in neighbours else 0.4
    layers = [(-0.24, WHITE, 0.26), (0.0, BLACK, 0.15)] + [(0.3, WHITE, 0.14)] * ((0, 1) in neighbours)
    for top, toward, share in layers:
        across = [left + (right - left) * step / 8 for step in range(9)]
        wave = [(x, top + 0.035 * sin(2 * pi * (x + top))) for x in across]
        pen.polygon(mix(colour, toward, share), *wave, *((x, y + 0.1) for x, y in reversed(wave)))


def _snow(pen: Pen, neighbours: Neighbours, colour: Colour) -> None:
    """Draws a block of ice, with snow and icicles on top if it is open to the sky."""
    gleam, snow = mix(colour, WHITE, 0.35), mix(colour, WHITE, 0.93)
    pen.line(gleam, (-0.24, 0.16), (0.06, -0.14), 0.09)
    pen.line(gleam, (0.02, 0.16), (0.22, -0.04), 0.045)
    if (0, -1) not in neighbours:
        left = -0.7 if (-1, 0) in neighbours else -0.42
        pen.box(snow, left, -0.4, 0.7 if (1, 0) in neighbours else 0.42, -0.18, 0.1)
        for x, length in (-0.24, 0.16), (0.02, 0.1), (0.26, 0.22):
            pen.polygon(snow, (x - 0.08, -0.2), (x + 0.08, -0.2), (x, length - 0.18))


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
