"""The ground of each world, a cell at a time. Its details stay faint, so that none is taken for a thing to eat."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin

import pygame

from game.games.snake.drawing.pen import Pen
from game.games.snake.palettes import Palette, Scenery
from game.ui import shapes
from game.ui.theme import BLACK, WHITE, Colour, mix

_LEAST_DETAILED_SIDE = 10  # A cell of fewer pixels than this is plain.
_DETAILS = 1, 0, 0, 2, 0, 0, 0, 3, 0, 0, 4, 0, 0  # Most cells have none.


def tiles(side: int, palette: Palette, columns: int, rows: int) -> list[pygame.Surface]:
    """Gives each cell's sprite. The details are scattered alike on every device."""
    places = ((x, y) for y in range(rows) for x in range(columns))
    return [_tile(side, palette, (x + y) % 2, _detail(x, y)) for x, y in places]


def _detail(x: int, y: int) -> int:
    return _DETAILS[((x + 3) * 7919 ^ (y + 5) * 104729) // 7 % len(_DETAILS)]


@lru_cache(maxsize=60)
def _tile(side: int, palette: Palette, is_odd: int, detail: int) -> pygame.Surface:
    base = palette.checker if is_odd else palette.field
    tile = shapes.opaque((side, side))
    tile.fill(base)
    if side >= _LEAST_DETAILED_SIDE and (draw := _GROUNDS.get(palette.scenery)):
        pen = Pen(side, base)
        light = mix(base, WHITE, 0.1 if palette.is_dark else 0.55)
        shade = mix(base, BLACK, 0.3) if palette.is_dark else mix(base, palette.wall, 0.26)
        draw(pen, detail, light, shade)
        tile.blit(pen.sprite(), (0, 0))
    return tile


def _meadow(pen: Pen, detail: int, light: Colour, shade: Colour) -> None:
    """Draws tufts of grass, daisies and clover."""
    if detail in (1, 2):
        for x, y in ((-0.16, 0.22),) if detail == 1 else ((0.2, -0.02), (-0.2, 0.34)):
            for lean, height in (-0.11, 0.14), (0, 0.22), (0.11, 0.15):
                pen.line(shade, (x + lean * 0.4, y), (x + lean, y - height), 0.05)
    elif detail == 3:
        _flower(pen, light, shade, 0.17, -0.15, 0.075)
        _flower(pen, light, shade, -0.2, 0.2, 0.055)
    elif detail == 4:
        for leaf in range(3):
            pen.circle(shade, -0.12 + 0.075 * sin(leaf * 2 * pi / 3), -0.14 - 0.075 * cos(leaf * 2 * pi / 3), 0.06)


def _flower(pen: Pen, petal: Colour, heart: Colour, x: float, y: float, reach: float) -> None:
    for turn in range(5):
        pen.circle(petal, x + reach * sin(turn * 2 * pi / 5), y - reach * cos(turn * 2 * pi / 5), reach * 0.66)
    pen.circle(heart, x, y, reach * 0.5)


def _dunes(pen: Pen, detail: int, light: Colour, shade: Colour) -> None:
    """Draws ripples that run on from cell to cell, with pebbles and a bird's tracks."""
    for colour, top in (mix(shade, light, 0.45), 0.24), (light, 0.19):
        wave = [(step / 10 - 0.5, top + 0.07 * sin(step * pi / 5)) for step in range(11)]
        pen.polygon(colour, *wave, *((x, y + 0.05) for x, y in reversed(wave)))
    if detail in (1, 3):
        for x, y, size in ((-0.18, -0.2, 0.08), (-0.02, -0.12, 0.045)) if detail == 1 else ((0.2, -0.22, 0.06),):
            pen.oval(shade, x, y, size * 1.3, size)
            pen.oval(light, x - 0.02, y - 0.02, size * 0.6, size * 0.4)
    elif detail == 2:
        for x, y in (-0.2, -0.08), (0.1, -0.24):
            for toe in -0.07, 0, 0.07:
                pen.line(shade, (x, y), (x + toe, y - 0.11), 0.03)


def _orchard(pen: Pen, detail: int, light: Colour, shade: Colour) -> None:
    """Draws fallen petals and blossoms."""
    if detail == 3:
        _flower(pen, light, shade, -0.1, 0.08, 0.11)
    elif detail:
        petals = (-0.22, -0.2), (0.2, 0.05), (-0.08, 0.26), (0.24, -0.26), (-0.26, 0.1)
        for index, (x, y) in enumerate(petals[detail - 1 : detail + 1]):
            way = 1 if index else -1
            pen.line(light if index else shade, (x, y), (x + 0.05 * way, y + 0.045), 0.1)
            pen.line(light if index else shade, (x, y), (x + 0.1 * way, y + 0.1), 0.045)


def _glacier(pen: Pen, detail: int, light: Colour, shade: Colour) -> None:
    """Draws sheets of ice, with gleams, cracks and snowflakes."""
    pen.box(light, -0.5, -0.5, 0.5, -0.46)
    pen.box(light, -0.5, -0.5, -0.46, 0.5)
    if detail in (1, 4):
        pen.line(light, (-0.26, 0.14), (0.14, -0.26), 0.09)
        pen.line(light, (-0.04, 0.16), (0.2, -0.08), 0.045)
    elif detail == 2:
        for start, end in ((-0.46, -0.1), (-0.16, 0)), ((-0.16, 0), (0, 0.22)), ((-0.16, 0), (0.14, -0.12)):
            pen.line(shade, start, end, 0.035)
    elif detail == 3:
        for arm in range(3):
            dx, dy = 0.15 * sin(arm * pi / 3), 0.15 * cos(arm * pi / 3)
            pen.line(shade, (0.1 - dx, 0.1 - dy), (0.1 + dx, 0.1 + dy), 0.035)


def _castle(pen: Pen, detail: int, light: Colour, shade: Colour) -> None:
    """Draws flagstones, of which some are split or cracked and some catch the starlight."""
    pen.box(light, -0.44, -0.46, 0.42, -0.42)
    pen.box(shade, -0.5, 0.45, 0.5, 0.5)
    pen.box(shade, 0.45, -0.5, 0.5, 0.5)
    if detail == 1:
        pen.box(shade, -0.5, -0.02, 0.5, 0.03)
        pen.box(shade, -0.02, 0, 0.03, 0.5)
    elif detail == 2:
        pen.line(shade, (0.46, -0.2), (0.16, -0.06), 0.04)
        pen.line(shade, (0.16, -0.06), (0.08, 0.2), 0.03)
    elif detail:
        pen.star(mix(light, WHITE, 0.14), 4, 0.13 if detail == 3 else 0.08, 0.035, 0.5 - detail * 0.16, -0.12)


_GROUNDS: dict[Scenery, Callable[[Pen, int, Colour, Colour], None]] = {
    "meadow": _meadow,
    "dunes": _dunes,
    "orchard": _orchard,
    "glacier": _glacier,
    "castle": _castle,
}
