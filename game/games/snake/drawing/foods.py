"""The food of each look."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.games.snake.drawing.pen import SHADOW, Pen
from game.ui.theme import WHITE, rgb

_LEAF, _STALK, _RED, _DARK_RED = rgb(0x2E9E4B), rgb(0x6B4423), rgb(0xEE3B2F), rgb(0xB3211C)
_GLINT, _CREAM, _PIP = rgb(0xFFC2B8), rgb(0xFFF3D6), rgb(0x33201A)


def _apple(pen: Pen) -> None:
    pen.line(_STALK, (0, -0.2), (-0.04, -0.39), 0.06)
    for colour, y, radius in (_DARK_RED, 0.07, 0.31), (_RED, 0.04, 0.275):
        pen.circle(colour, -0.09, y, radius)
        pen.circle(colour, 0.09, y, radius)
    pen.oval(_GLINT, -0.19, -0.04, 0.055, 0.085)
    pen.polygon(_LEAF, (0.01, -0.27), (0.07, -0.42), (0.19, -0.47), (0.3, -0.45), (0.25, -0.33), (0.14, -0.27))


def _cherries(pen: Pen) -> None:
    for x, y in (-0.21, 0.13), (0.2, 0.18):
        pen.line(_LEAF, (x, y), (0.07, -0.39), 0.055)
        pen.circle(_DARK_RED, x, y, 0.235)
        pen.circle(_RED, x - 0.01, y - 0.025, 0.195)
        pen.circle(_GLINT, x - 0.08, y - 0.08, 0.05)
    pen.oval(_LEAF, 0.21, -0.37, 0.15, 0.075)


def _strawberry(pen: Pen) -> None:
    for colour, grown in (_DARK_RED, 0.035), (_RED, 0):
        for x in -0.13, 0, 0.13:
            pen.line(colour, (x * 1.3, -0.03), (x * 0.2, 0.22), 0.33 + 2 * grown)
            pen.circle(colour, x, -0.06, 0.21 + grown)
    for x, y in (-0.2, -0.03), (0, 0), (0.2, -0.03), (-0.1, 0.14), (0.1, 0.14), (0, 0.28):
        pen.oval(_CREAM, x, y, 0.022, 0.035)
    pen.star(_LEAF, 5, 0.23, 0.09, 0, -0.26)


def _melon(pen: Pen) -> None:
    for colour, radius in (rgb(0x1E7A38), 0.47), (rgb(0xD9F2B4), 0.4), (rgb(0xF5475B), 0.35):
        pen.oval(colour, 0, -0.14, radius, radius * 1.15)
    pen.box((245, 71, 91, 0), -0.5, -0.5, 0.5, -0.16)
    for x, y in (-0.2, -0.03), (0, -0.04), (0.2, -0.03), (-0.09, 0.11), (0.09, 0.11):
        pen.oval(_PIP, x, y, 0.026, 0.042)


def _egg(pen: Pen) -> None:
    pen.oval(rgb(0x7D4E08), 0, 0, 0.33, 0.42)
    pen.oval(rgb(0xFFD34E), 0, -0.01, 0.29, 0.375)
    for x, y, radius in (0.1, -0.13, 0.07), (-0.11, 0.13, 0.085), (0.13, 0.18, 0.05):
        pen.circle(rgb(0xEF7B22), x, y, radius)
    pen.oval(WHITE, -0.12, -0.17, 0.045, 0.08)


def _mushroom(pen: Pen) -> None:
    pen.oval(_DARK_RED, 0, -0.09, 0.43, 0.31)
    pen.oval(_RED, 0, -0.13, 0.39, 0.25)
    pen.box(_STALK, -0.17, 0.07, 0.17, 0.41, 0.12)
    pen.box(_CREAM, -0.135, 0.1, 0.135, 0.375, 0.1)
    for x, y, radius in (-0.22, -0.1, 0.075), (0.02, -0.24, 0.085), (0.23, -0.08, 0.065):
        pen.circle(WHITE, x, y, radius)


def _doughnut(pen: Pen) -> None:
    pen.circle(rgb(0x8F5019), 0, 0.01, 0.41, 0.3)
    pen.circle(rgb(0xFF7DB8), 0, -0.02, 0.36, 0.22)
    for x, y in (-0.25, -0.1), (-0.05, -0.28), (0.19, -0.2), (0.24, 0.08), (0.02, 0.22), (-0.2, 0.14):
        pen.line(WHITE, (x - 0.025, y + 0.02), (x + 0.025, y - 0.02), 0.04)


def _diamond(pen: Pen) -> None:
    pen.star(_DARK_RED, 2, 0.49, 0.49)
    pen.star(rgb(0xD42A2A), 2, 0.4, 0.4)
    pen.star(rgb(0xF2BFBF), 2, 0.17, 0.17)


DRAWINGS: dict[str, Callable[[Pen], None]] = {
    "apple": _apple,
    "cherries": _cherries,
    "strawberry": _strawberry,
    "melon": _melon,
    "egg": _egg,
    "mushroom": _mushroom,
    "doughnut": _doughnut,
    "diamond": _diamond,
}


@lru_cache(maxsize=32)
def food(kind: str, side: int) -> pygame.Surface:
    pen = Pen(side, _DARK_RED)
    pen.oval(SHADOW, 0, 0.39, 0.28, 0.09)
    DRAWINGS[kind](pen)
    return pen.sprite()
