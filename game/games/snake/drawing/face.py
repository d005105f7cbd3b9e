"""A snake's head. It is put together from round parts, so that it can point any way at no extra cost."""

from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

import pygame

from game.games.snake.drawing import items
from game.games.snake.drawing.pen import Pen, disc
from game.games.snake.skins import Skin, outline
from game.ui import shapes
from game.ui.theme import WHITE, Colour, rgb

SPAN_CELLS = 1.7
_THROAT, _TONGUE, _HORN = rgb(0x4A0D1F), rgb(0xFF6F8B), rgb(0xFFF1C9)


class Face(NamedTuple):
    angle: float  # It is in radians, clockwise from the right.
    gaze: float
    gape: float = 0  # This is how wide the mouth is open, up to 1.
    is_dazed: bool = False


class _Sculptor:
    """Places parts by how far ahead of the head's centre they are, and how far to its right, in cells."""

    def __init__(self, side: int, angle: float) -> None:
        span = round(side * SPAN_CELLS / 2) * 2
        self.surface = shapes.clear((span, span))
        self._side, self._middle = side, span / 2
        self._cos, self._sin = cos(angle), sin(angle)

    def put(self, part: pygame.Surface, ahead: float, aside: float, dx: float = 0, dy: float = 0) -> None:
        """`dx` and `dy` move it across and down the screen, whichever way the head points."""
        x = self._middle + (ahead * self._cos - aside * self._sin + dx) * self._side
        y = self._middle + (ahead * self._sin + aside * self._cos + dy) * self._side
        self.surface.blit(part, (round(x - part.get_width() / 2), round(y - part.get_height() / 2)))

    def ball(self, colour: Colour, ahead: float, aside: float, radius: float, dx: float = 0, dy: float = 0) -> None:
        self.put(disc(max(1, round(radius * self._side)), colour), ahead, aside, dx, dy)

    def pair(self, colour: Colour, ahead: float, aside: float, radius: float, dx: float = 0, dy: float = 0) -> None:
        self.ball(colour, ahead, -aside, radius, dx, dy)
        self.ball(colour, ahead, aside, radius, dx, dy)


def head(side: int, skin: Skin, face: Face) -> pygame.Surface:
    """Returns a square sprite with the head's centre in its middle."""
    clay = _Sculptor(side, face.angle)
    colour = skin.head or skin.body
    rim = outline(colour)
    snout = 0.13 + 0.06 * face.gape
    _behind(clay, skin)
    for coat, less, rise in (rim, 0, 0), (colour, 0.045, -0.012):
        clay.ball(coat, -0.04, 0, 0.44 - less, dy=rise)
        clay.ball(coat, snout, 0, 0.36 + 0.05 * face.gape - less, dy=rise)
    if face.gape:
        clay.ball(_THROAT, snout + 0.1, 0, 0.12 + 0.15 * face.gape)
        clay.ball(_TONGUE, snout + 0.12 + 0.07 * face.gape, 0, 0.05 + 0.07 * face.gape)
        clay.pair(WHITE, snout + 0.07, 0.06 + 0.1 * face.gape, 0.045)
        clay.ball(colour, -0.13, 0, 0.3)
    elif face.is_dazed:
        clay.ball(_THROAT, 0.29, 0, 0.1)
        clay.ball(_TONGUE, 0.37, 0.03, 0.085)
    else:
        clay.pair(rim, 0.33, 0.1, 0.032)
    _eyes(clay, side, skin, face)
    _on_top(clay, side, skin)
    return clay.surface


def _eyes(clay: _Sculptor, side: int, skin: Skin, face: Face) -> None:
    socket = skin.spots if skin.headgear in ("ears", "brows") else outline(skin.head or skin.body)
    clay.pair(socket, -0.09, 0.235, 0.225)
    clay.pair(WHITE, -0.08, 0.235, 0.18)
    if face.is_dazed:
        for aside in -0.235, 0.235:
            clay.put(_ornament(round(side * 0.3), "cross"), -0.08, aside)
        return
    dx, dy = 0.07 * cos(face.gaze), 0.07 * sin(face.gaze)
    clay.pair(items.INK, -0.08, 0.235, 0.105, dx, dy)
    clay.pair(WHITE, -0.08, 0.235, 0.032, dx - 0.035, dy - 0.04)
    if skin.headgear == "brows":
        clay.pair(socket, -0.24, 0.16, 0.12)


def _behind(clay: _Sculptor, skin: Skin) -> None:
    if skin.headgear == "ears":
        clay.pair(skin.spots, -0.38, 0.36, 0.17)
    elif skin.headgear == "horns":
        for colour, grown in (items.INK, 0.025), (_HORN, 0):
            for ahead, aside, radius in (-0.36, 0.3, 0.11), (-0.47, 0.36, 0.085), (-0.57, 0.39, 0.055):
                clay.pair(colour, ahead, aside, radius + grown)
    elif skin.headgear == "feelers":
        for ahead, aside, radius in (-0.33, 0.37, 0.04), (-0.38, 0.42, 0.04), (-0.46, 0.5, 0.095):
            clay.pair(skin.spots, ahead, aside, radius)


def _on_top(clay: _Sculptor, side: int, skin: Skin) -> None:
    if skin.headgear in ("flower", "crown"):
        clay.put(_ornament(round(side * 0.56), skin.headgear), -0.48, 0)
    elif skin.headgear == "star":
        clay.put(items.star(round(side * 0.52)), -0.48, 0)


@lru_cache(maxsize=8)
def _ornament(side: int, kind: str) -> pygame.Surface:
    pen = Pen(side, WHITE if kind == "flower" else items.INK)
    if kind == "cross":
        pen.cross(items.INK, 0, 0, 0.27, 0.24)
    elif kind == "flower":
        for petal in range(5):
            pen.circle(WHITE, 0.28 * sin(petal * 2 * pi / 5), -0.28 * cos(petal * 2 * pi / 5), 0.2)
        pen.circle(items.GOLD, 0, 0, 0.17)
    else:
        points = (-0.4, 0.36), (-0.49, -0.3), (-0.22, -0.05), (0, -0.45), (0.22, -0.05), (0.49, -0.3), (0.4, 0.36)
        pen.polygon(items.INK, *points)
        pen.polygon(items.GOLD, *((x * 0.84, y * 0.78 + 0.02) for x, y in points))
    return pen.sprite()


@lru_cache(maxsize=12)
def portrait(side: int, skin: Skin) -> pygame.Surface:
    """Returns a head that faces the player."""
    return head(side, skin, Face(pi / 2, pi / 2))
