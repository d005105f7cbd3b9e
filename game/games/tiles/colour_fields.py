"""The pictures of the levels that come after the albums: a sun's rings over rolling hills, in ever new colours.

Shape and lightness alone tell every tile from every other, so the colours are only decoration.
"""

from math import cos, hypot, pi, sin

import pygame

from game.chance import Chance
from game.puzzle.board import Size
from game.ui import shapes
from game.ui.theme import Colour, mix, rgb

# Each seed gives one layout. They are chosen so that no two tiles look alike on the boards that meet them.
_LAYOUTS = (29, 30, 34, 40, 41, 53, 75, 889, 890, 895, 969, 1378)

# From the palest to the deepest. There are eleven, so that a layout meets each in turn.
_PALETTES = (
    (0xFFF3C4, 0xFFB25E, 0xE8506E, 0x6B2D8F, 0x1B1650),
    (0xF2FFE0, 0x9BE8A8, 0x22B3A6, 0x15609E, 0x131F52),
    (0xFFF0F0, 0xFFB3C7, 0xC76BD9, 0x5446B8, 0x151A4A),
    (0xFFFBD6, 0xF5D547, 0x7DB544, 0x1C7560, 0x0C2B38),
    (0xF0FBFF, 0x9ADCFF, 0x5B8DF0, 0x6A34A8, 0x2E0F3D),
    (0xFFF6E0, 0xFFC978, 0xEB7434, 0x9E2B35, 0x33102B),
    (0xFFFDE8, 0xFFD29D, 0x4FB0B8, 0x25608A, 0x1A1B3D),
    (0xF4FFF8, 0xA8F0DC, 0xD9809E, 0x8A2F6E, 0x26123F),
    (0xFFF4D9, 0xFFBFA0, 0xA07FD6, 0x2F5AA8, 0x0B2545),
    (0xFBFFE0, 0xC9E86B, 0xE08A3C, 0x8F3A4F, 0x241538),
    (0xFFF2E8, 0xFFC2B0, 0xF0616D, 0x1F6B7A, 0x0E2433),
)
_RINGS, _RAYS, _HILLS = 9, 18, 9
_POINTS_ALONG_A_HILL = 64


def paint_field(number: int, size: Size) -> pygame.Surface:
    """Its edges are sharp, so paint it larger than it is to be shown."""
    palette = [rgb(value) for value in _PALETTES[number % len(_PALETTES)]]
    chance = Chance(_LAYOUTS[number % len(_LAYOUTS)])
    field = shapes.opaque(size)
    _paint_sky(field, palette, chance)
    _paint_hills(field, palette, chance)
    return field


def _between(chance: Chance, low: float, high: float) -> float:
    return low + (high - low) * chance.below(1000) / 1000


def _shade(palette: list[Colour], depth: float) -> Colour:
    place = max(0.0, min(0.999, depth)) * (len(palette) - 1)
    return mix(palette[int(place)], palette[int(place) + 1], place % 1)


def _paint_sky(field: pygame.Surface, palette: list[Colour], chance: Chance) -> None:
    width, height = field.get_size()
    sun_x, sun_y = width * _between(chance, 0.18, 0.82), height * _between(chance, 0.12, 0.28)
    reach = hypot(max(sun_x, width - sun_x), height * 0.42)
    turn = _between(chance, 0, pi)
    field.fill(_shade(palette, 0.75))
    for ring in range(_RINGS, 0, -1):
        radius = reach * (ring + 0.4) / _RINGS
        depth = 0.62 * (ring - 1) / _RINGS
        pygame.draw.circle(field, _shade(palette, depth), (sun_x, sun_y), radius)
        for ray in range(_RAYS // 2 if ring > 1 else 0):
            angles = [turn + (2 * ray + step / 6) * 2 * pi / _RAYS + ring * 0.12 for step in range(7)]
            arc = [(sun_x + radius * cos(angle), sun_y + radius * sin(angle)) for angle in angles]
            pygame.draw.polygon(field, _shade(palette, depth + 0.22), [(sun_x, sun_y), *arc])


def _paint_hills(field: pygame.Surface, palette: list[Colour], chance: Chance) -> None:
    width, height = field.get_size()
    for hill in range(_HILLS):
        level = 0.47 + 0.5 * hill / (_HILLS - 1)
        waves, phase = _between(chance, 0.7, 1.6), _between(chance, 0, 2 * pi)
        swell, slope = _between(chance, 0.03, 0.055), _between(chance, -0.12, 0.12)
        shares = [step / _POINTS_ALONG_A_HILL for step in range(_POINTS_ALONG_A_HILL + 1)]
        heights = [level + swell * sin(2 * pi * waves * x + phase) + slope * (x - 0.5) for x in shares]
        ridge = [(x * width, y * height) for x, y in zip(shares, heights, strict=True)]
        depth = 0.4 + 0.45 * hill / (_HILLS - 1) + (-0.2 if hill % 2 else 0.2)
        pygame.draw.polygon(field, _shade(palette, depth), [*ridge, (width, height), (0, height)])
