"""The things on a field besides food. Each has a shape of its own, so that none is told by its colour alone."""

from functools import lru_cache
from math import cos, pi, sin

import pygame

from game.games.snake.drawing.pen import SHADOW, Pen
from game.games.snake.palettes import Palette
from game.ui.theme import BLACK, WHITE, Colour, mix, rgb

GOLD, POISON = rgb(0xFFC933), rgb(0x9B45DB)
INK = rgb(0x1B2030)
_WOOD, _DARK_WOOD, _STEEL, _STONE = rgb(0xD9A05B), rgb(0x74461C), rgb(0x66707F), rgb(0xA5A9B0)
_PAIR_COLOURS = (GOLD, rgb(0x4FC8FF), rgb(0xFF8AC4), rgb(0x86E05A), rgb(0xF2F2F2))
_PORTAL_COLOURS = (rgb(0x19A7F0), rgb(0xFF8A1F), rgb(0xE44FD0))


@lru_cache(maxsize=8)
def poison(side: int) -> pygame.Surface:
    pen = Pen(side, POISON)
    pen.star(mix(POISON, BLACK, 0.45), 9, 0.5, 0.35)
    pen.star(POISON, 9, 0.43, 0.3)
    for x in -0.12, 0.12:
        pen.cross(WHITE, x, -0.06, 0.05, 0.05)
    pen.line(WHITE, (-0.1, 0.14), (0.1, 0.14), 0.05)
    return pen.sprite()


@lru_cache(maxsize=12)
def star(side: int) -> pygame.Surface:
    pen = Pen(side, _DARK_WOOD)
    pen.star(_DARK_WOOD, 5, 0.53, 0.28, 0, 0.04)
    pen.star(GOLD, 5, 0.43, 0.22, 0, 0.04)
    pen.circle(mix(GOLD, WHITE, 0.7), -0.06, -0.04, 0.06)
    return pen.sprite()


@lru_cache(maxsize=12)
def portal(side: int, pair: int) -> pygame.Surface:
    """Pairs differ in the number of their sparks."""
    colour, sparks = _PORTAL_COLOURS[pair], (0, 3, 6)[pair]
    pen = Pen(side, colour)
    for radius, darkness in (0.5, 0.3), (0.46, 0), (0.34, 0.45), (0.26, 0.68), (0.17, 0.9):
        pen.circle(mix(colour, BLACK, darkness), 0, 0, radius)
    if not sparks:
        pen.circle(mix(colour, WHITE, 0.75), 0, 0, 0.42, 0.04)
    for spark in range(sparks):
        pen.circle(WHITE, 0.4 * sin(2 * pi * spark / sparks), -0.4 * cos(2 * pi * spark / sparks), 0.06)
    return pen.sprite()


def _token(pen: Pen, colour: Colour, pair: int, x: float, y: float, radius: float) -> None:
    """Draws the shape that a key and its lock share: a circle, a triangle, a diamond, a star or a cross."""
    if pair == 0:
        pen.circle(colour, x, y, radius * 0.8)
    elif pair == 4:
        pen.cross(colour, x, y, radius * 0.6, radius * 0.5)
    else:
        tips, inner = ((3, 0.55), (2, 1.1), (5, 0.5))[pair - 1]
        pen.star(colour, tips, radius * 1.1, radius * inner, x, y)


@lru_cache(maxsize=12)
def key(side: int, pair: int) -> pygame.Surface:
    pen = Pen(side, INK)
    pen.oval(SHADOW, 0, 0.4, 0.3, 0.08)
    for colour, grown in (INK, 0.07), (_PAIR_COLOURS[pair], 0):
        pen.line(colour, (-0.1, -0.1), (0.31, 0.31), 0.11 + grown)
        pen.line(colour, (0.27, 0.27), (0.38, 0.16), 0.09 + grown)
        pen.line(colour, (0.14, 0.14), (0.24, 0.04), 0.09 + grown)
        pen.circle(colour, -0.18, -0.18, 0.235 + grown / 2)
    _token(pen, INK, pair, -0.18, -0.18, 0.13)
    return pen.sprite()


@lru_cache(maxsize=12)
def cage(side: int, pair: int | None = None) -> pygame.Surface:
    """Goes over food that cannot be eaten yet. With a pair's number it has that key's padlock."""
    pen = Pen(side, _STEEL)
    pen.box(mix(_STEEL, BLACK, 0.4), -0.48, -0.46, 0.48, 0.49, 0.14)
    pen.box(_STEEL, -0.48, -0.48, 0.48, 0.43, 0.14)
    pen.box((*_STEEL, 70), -0.39, -0.39, 0.39, 0.35, 0.08)
    for x in -0.19, 0, 0.19:
        pen.box(mix(_STEEL, WHITE, 0.35), x - 0.025, -0.4, x + 0.025, 0.36)
    if pair is not None:
        pen.circle(INK, 0, -0.03, 0.18, 0.08)
        pen.box(INK, -0.26, -0.03, 0.26, 0.42, 0.09)
        pen.box(_PAIR_COLOURS[pair], -0.225, 0.005, 0.225, 0.385, 0.07)
        _token(pen, INK, pair, 0, 0.2, 0.13)
    return pen.sprite()


@lru_cache(maxsize=8)
def wings(side: int, is_up: bool) -> pygame.Surface:
    """Returns a sprite that is twice as wide as its food."""
    pen = Pen(2 * side, _STEEL)
    for colour, width in (_STEEL, 0.105), (WHITE, 0.075):
        for sign in -1, 1:
            for reach, rise in (0.34, 0.17), (0.35, 0.08), (0.29, 0.01):
                pen.line(colour, (sign * 0.13, 0), (sign * reach, -rise if is_up else 0.1 - rise), width)
    return pen.sprite()


@lru_cache(maxsize=8)
def crate(side: int) -> pygame.Surface:
    pen = Pen(side, _DARK_WOOD)
    pen.box(_DARK_WOOD, -0.45, -0.45, 0.45, 0.48, 0.09)
    pen.box(_WOOD, -0.41, -0.41, 0.41, 0.37, 0.06)
    pen.box(mix(_WOOD, _DARK_WOOD, 0.55), -0.29, -0.29, 0.29, 0.25)
    pen.cross(_WOOD, 0, -0.02, 0.27, 0.12)
    for x in -0.35, 0.35:
        for y in -0.35, 0.31:
            pen.circle(_DARK_WOOD, x, y, 0.025)
    return pen.sprite()


@lru_cache(maxsize=8)
def mark(side: int, colour: Colour) -> pygame.Surface:
    pen = Pen(side, colour)
    pen.box((*colour, 45), -0.42, -0.42, 0.42, 0.42, 0.08)
    for x in -0.4, 0.4:
        for y in -0.4, 0.4:
            pen.line(colour, (x, y), (x * 0.45, y), 0.08)
            pen.line(colour, (x, y), (x, y * 0.45), 0.08)
    pen.cross(colour, 0, 0, 0.12, 0.09)
    return pen.sprite()


@lru_cache(maxsize=8)
def gate(side: int, is_open: bool, palette: Palette) -> pygame.Surface:
    pen = Pen(side, _DARK_WOOD)
    frame = GOLD if is_open else mix(_DARK_WOOD, WHITE, 0.45 if palette.is_dark else 0)
    pen.box(frame, -0.5, -0.5, 0.5, 0.9, 0.42)
    pen.box(INK if is_open else _WOOD, -0.39, -0.39, 0.39, 0.9, 0.34)
    if is_open:
        pen.star(mix(GOLD, WHITE, 0.6), 4, 0.3, 0.09, 0, 0.08)
        return pen.sprite()
    for x in -0.14, 0.14:
        pen.box(mix(_WOOD, _DARK_WOOD, 0.6), x - 0.018, -0.37, x + 0.018, 0.5)
    pen.box(_DARK_WOOD, -0.4, 0.03, 0.4, 0.19)
    pen.circle(_DARK_WOOD, 0, 0.11, 0.16)
    pen.circle(GOLD, 0, 0.11, 0.115)
    return pen.sprite()


@lru_cache(maxsize=48)
def stone(side: int, joins: tuple[tuple[int, int], ...], is_cracked: bool) -> pygame.Surface:
    """Returns one segment of a statue, joined to those beside it."""
    pen = Pen(side, mix(_STONE, BLACK, 0.5))
    for darkness, radius, drop in (0.5, 0.4, 0.04), (0.12, 0.35, 0), (0, 0.22, -0.05):
        colour = mix(_STONE, BLACK, darkness)
        pen.circle(colour, 0, drop, radius)
        for dx, dy in joins:
            pen.line(colour, (0, drop), (dx, dy + drop), 2 * radius)
    if is_cracked:
        for start, end in (
            ((-0.07, -0.33), (0.07, -0.1)),
            ((0.07, -0.1), (-0.08, 0.08)),
            ((-0.08, 0.08), (0.04, 0.33)),
        ):
            pen.line(INK, start, end, 0.055)
        pen.line(INK, (0.07, -0.1), (0.26, -0.02), 0.04)
    return pen.sprite()
