"""Draws smooth sprites in a cell's own measure: the centre is 0, 0 and the edges are at a half."""

from functools import lru_cache
from math import cos, pi, sin

import pygame

from game.ui import shapes
from game.ui.theme import Colour

Point = tuple[float, float]
SHADOW = (0, 0, 0, 50)
_FINE_PIXELS = 200  # A sprite is drawn about this large, and scaled down.


class Pen:
    def __init__(self, side: int, tint: Colour) -> None:
        """`side` is the finished sprite's, in pixels, and `tint` is the colour that its edges fade to."""
        self._sprite_side = side = max(1, side)
        self._side = side * max(2, min(shapes.FINE, _FINE_PIXELS // side))
        self._surface = shapes.clear((self._side, self._side), tint)

    def sprite(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, (self._sprite_side, self._sprite_side))

    def _at(self, x: float, y: float) -> Point:
        return (x + 0.5) * self._side, (y + 0.5) * self._side

    def _rect(self, left: float, top: float, right: float, bottom: float) -> pygame.Rect:
        (x1, y1), (x2, y2) = self._at(left, top), self._at(right, bottom)
        return pygame.Rect(round(x1), round(y1), round(x2) - round(x1), round(y2) - round(y1))

    def circle(self, colour: Colour, x: float, y: float, radius: float, width: float = 0) -> None:
        thickness = max(1, round(width * self._side)) if width else 0
        pygame.draw.circle(self._surface, colour, self._at(x, y), radius * self._side, thickness)

    def oval(self, colour: Colour, x: float, y: float, across: float, down: float) -> None:
        pygame.draw.ellipse(self._surface, colour, self._rect(x - across, y - down, x + across, y + down))

    def box(self, colour: Colour, left: float, top: float, right: float, bottom: float, radius: float = 0) -> None:
        pygame.draw.rect(self._surface, colour, self._rect(left, top, right, bottom), 0, round(radius * self._side))

    def polygon(self, colour: Colour, *points: Point) -> None:
        pygame.draw.polygon(self._surface, colour, [self._at(*point) for point in points])

    def line(self, colour: Colour, start: Point, end: Point, width: float) -> None:
        """Draws a line with round ends."""
        (x1, y1), (x2, y2) = start, end
        scale = width / 2 / ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
        dx, dy = (y2 - y1) * scale, (x1 - x2) * scale
        self.polygon(colour, (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy))
        self.circle(colour, x1, y1, width / 2)
        self.circle(colour, x2, y2, width / 2)

    def star(self, colour: Colour, tips: int, outer: float, inner: float, x: float = 0, y: float = 0) -> None:
        points = []
        for index in range(2 * tips):
            radius, angle = inner if index % 2 else outer, pi * index / tips
            points.append((x + radius * sin(angle), y - radius * cos(angle)))
        self.polygon(colour, *points)

    def cross(self, colour: Colour, x: float, y: float, reach: float, width: float) -> None:
        self.line(colour, (x - reach, y - reach), (x + reach, y + reach), width)
        self.line(colour, (x - reach, y + reach), (x + reach, y - reach), width)


@lru_cache(maxsize=400)
def disc(radius: int, colour: Colour) -> pygame.Surface:
    pen = Pen(2 * radius, colour)
    pen.circle(colour, 0, 0, 0.5)
    return pen.sprite()
