"""The small pictures that a brush stretches: gradients, glows, the light on a ball, and noise."""

from collections.abc import Sequence
from functools import cache
from math import hypot

import pygame
from pygame import Color, Surface
from pygame.transform import smoothscale

from game.painted.colours import shadow, shine
from game.painted.dice import Dice
from game.painted.easel import layer

_GLOW_SIDE, _BALL_SIDE, _NOISE_SIDE = 33, 17, 256


def gradient(paints: Sequence[Color], is_across: bool) -> Surface:
    picture = layer((len(paints), 2) if is_across else (2, len(paints)))
    for index, paint in enumerate(paints):
        picture.fill(paint, (index, 0, 1, 2) if is_across else (0, index, 2, 1))
    return picture


@cache
def _spot(is_added: bool) -> Surface:
    picture, middle = layer((_GLOW_SIDE, _GLOW_SIDE)), _GLOW_SIDE // 2
    for y in range(_GLOW_SIDE):
        for x in range(_GLOW_SIDE):
            near = max(0.0, 1 - hypot(x - middle, y - middle) / middle)
            level = int(255 * (near**2.2 if is_added else near * near * (3 - 2 * near)))
            picture.set_at((x, y), (level, level, level, 255) if is_added else (255, 255, 255, level))
    return picture


def spot(paint: Color, is_added: bool) -> Surface:
    picture = _spot(is_added).copy()
    picture.fill(paint, None, pygame.BLEND_RGBA_MULT)
    return picture


@cache
def ball(side: int) -> Surface:
    """Returns the light and shade on something round, lit from above on the left (-1) or the right (1)."""
    picture, middle = layer((_BALL_SIDE, _BALL_SIDE)), _BALL_SIDE // 2
    for y in range(_BALL_SIDE):
        for x in range(_BALL_SIDE):
            away = hypot(x / middle - 1 - 0.38 * side, y / middle - 0.58)
            paint = shine(0.5 - away) if away < 0.5 else shadow(min(0.62, (away - 0.5) * 0.62))
            picture.set_at((x, y), paint)
    return picture


def noise(dice: Dice, columns: int, rows: int) -> bytes:
    """Returns levels for `veil`: swells of about this many cells, with ever finer ones upon them."""
    size = _NOISE_SIDE, _NOISE_SIDE
    total = layer(size)
    for octave, opacity in enumerate((255, 104, 62, 38, 24)):
        cells = [min(_NOISE_SIDE, int(count * 2.1**octave) + 1) for count in (columns, rows)]
        levels = bytearray(dice.noise(4 * cells[0] * cells[1]))
        levels[3::4] = bytes([opacity]) * (cells[0] * cells[1])
        total.blit(smoothscale(pygame.image.frombytes(bytes(levels), (cells[0], cells[1]), "BGRA"), size), (0, 0))
    return pygame.image.tobytes(total, "RGBA")[::4]


def veil(levels: bytes, paint: Color, clear: int, solid: int) -> Surface:
    """Returns a sheet of paint that is unseen at the level `clear` and whole at the level `solid`."""
    table = bytes(int(paint.a * max(0, min(1, (level - clear) / (solid - clear)))) for level in range(256))
    pixels = bytearray((paint.b, paint.g, paint.r, 0)) * len(levels)
    pixels[3::4] = levels.translate(table)
    return pygame.image.frombytes(bytes(pixels), (_NOISE_SIDE, _NOISE_SIDE), "BGRA")
