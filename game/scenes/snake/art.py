"""The sprites of Snake's field, each the size of one cell."""

from collections.abc import Callable
from math import cos, pi, sin

import pygame

from game.snake.field import STEPS
from game.ui import shapes
from game.ui.theme import BLACK, WHITE, Colour, SnakeColours, mix

_LEAF, _PUPIL = (52, 168, 83), (20, 24, 32)


class _Pen:
    """Draws in a cell's own measure: the centre is 0, 0 and the edges are at a half."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface, self._side = surface, surface.get_width()

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return (x + 0.5) * self._side, (y + 0.5) * self._side

    def circle(self, colour: Colour, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self._surface, colour, self._at(x, y), radius * self._side)

    def polygon(self, colour: Colour, *points: tuple[float, float]) -> None:
        pygame.draw.polygon(self._surface, colour, [self._at(*point) for point in points])

    def star(self, colour: Colour, tips: int, outer: float, inner: float) -> None:
        radii = [(outer, inner)[index % 2] for index in range(2 * tips)]
        self.polygon(colour, *((r * sin(pi * i / tips), -r * cos(pi * i / tips)) for i, r in enumerate(radii)))

    def cross(self, colour: Colour, x: float, y: float, reach: float) -> None:
        for slope in -reach, reach:
            ends = self._at(x - reach, y - slope), self._at(x + reach, y + slope)
            pygame.draw.line(self._surface, colour, *ends, max(1, round(reach * 0.85 * self._side)))


def _drawn(side: int, tint: Colour, draw: Callable[[_Pen], None]) -> pygame.Surface:
    return shapes.smooth((side, side), tint, lambda large: draw(_Pen(large)))


def head(side: int, colour: Colour, facing: str, crashed: bool) -> pygame.Surface:
    dx, dy = STEPS[facing]

    def draw(pen: _Pen) -> None:
        pen.circle(colour, 0, 0, 0.46)
        for across in -0.21, 0.21:
            x, y = dx * 0.1 + dy * across, dy * 0.1 + dx * across
            pen.circle(WHITE, x, y, 0.17)
            if crashed:
                pen.cross(_PUPIL, x, y, 0.09)
            else:
                pen.circle(_PUPIL, x + dx * 0.065, y + dy * 0.065, 0.095)

    return _drawn(side, colour, draw)


def item(kind: str, side: int, colours: SnakeColours) -> pygame.Surface:
    """Each has a shape of its own, so that none is told by its colour alone."""

    def apple(pen: _Pen) -> None:
        for x in -0.1, 0.1:
            pen.circle(colours.food, x, 0.09, 0.33)
        pen.circle(mix(colours.food, WHITE, 0.55), -0.19, -0.01, 0.075)
        pen.polygon(_LEAF, (0, -0.2), (0.04, -0.4), (0.3, -0.47), (0.24, -0.26))

    def diamond(pen: _Pen) -> None:
        pen.star(colours.food, 2, 0.49, 0.49)
        pen.star(mix(colours.food, WHITE, 0.7), 2, 0.17, 0.17)

    def poison(pen: _Pen) -> None:
        pen.star(colours.poison, 9, 0.49, 0.33)
        pen.cross(colours.field, 0, 0, 0.14)

    def portal(pen: _Pen) -> None:
        for radius, colour in (
            (0.49, colours.portal),
            (0.36, colours.field),
            (0.26, colours.portal),
            (0.13, colours.field),
        ):
            pen.circle(colour, 0, 0, radius)

    def impact(pen: _Pen) -> None:
        pen.star(BLACK, 8, 0.5, 0.28)
        pen.star((255, 221, 64), 8, 0.41, 0.21)

    if kind == "wall":
        return shapes.rounded((side, side), side // 6, colours.wall)
    tint, draw = {
        "food": (colours.food, apple),
        "diamond": (colours.food, diamond),
        "poison": (colours.poison, poison),
        "bonus": (colours.bonus, lambda pen: pen.star(colours.bonus, 5, 0.52, 0.24)),
        "portal": (colours.portal, portal),
        "impact": (BLACK, impact),
    }[kind]
    return _drawn(side, tint, draw)
