"""Colours, text sizes and spacing."""

from typing import Any, NamedTuple

import pygame

Colour = tuple[int, ...]

SMALL, BODY, TITLE, HERO = 13, 16, 22, 30
GAP, MARGIN, RADIUS = 6, 12, 14
TOUCH = 44  # No side of a control is shorter than this.
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
GOLD = (255, 197, 61)


def rgb(value: int) -> Colour:
    return value >> 16, value >> 8 & 255, value & 255


def mix(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


class Theme(NamedTuple):
    ground: Colour
    panel: Colour
    tray: Colour
    ink: Colour
    muted: Colour
    accent: Colour
    on_accent: Colour
    tile: Colour
    edge: Colour
    outlined: bool = False


def _colours(hexes: str) -> list[Any]:
    return [rgb(int(word, 16)) for word in hexes.split()]


THEMES = {
    "light": Theme(*_colours("f4f1ea ffffff ddd7ca 22262e 5a5f69 0f766e ffffff fffdf8 ded9ce")),
    "dark": Theme(*_colours("16181d 262a33 2c313b f1f2f4 aeb4c0 4fd1bd 06231f c9ced8 323743")),
    "contrast": Theme(BLACK, BLACK, BLACK, WHITE, WHITE, rgb(0xFFE14D), BLACK, WHITE, WHITE, outlined=True),
    "contrast-light": Theme(
        WHITE, WHITE, rgb(0xD0D0D0), BLACK, BLACK, rgb(0x0030B0), WHITE, WHITE, BLACK, outlined=True
    ),
}

_GROUND_HUES = (10, 335), (40, 222), (70, 195), (130, 158)  # A hue below the first of a pair becomes the second.
_GROUND_LUMINANCE = {"light": 0.045, "dark": 0.014}


def luminance(colour: Colour) -> float:
    """Returns the relative luminance, as WCAG defines it."""
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def shaded(colour: Colour, wanted: float) -> Colour:
    """Returns the same hue, darkened or lightened to this luminance."""
    toward = BLACK if luminance(colour) > wanted else WHITE
    low, high = 0.0, 1.0
    for _ in range(8):
        middle = (low + high) / 2
        is_far_enough = (luminance(mix(colour[:3], toward, middle)) <= wanted) == (toward == BLACK)
        low, high = (low, middle) if is_far_enough else (middle, high)
    return mix(colour[:3], toward, high)


def ground_hue(hue: float) -> float:
    """Reds, oranges and yellows darken to mud, so a ground takes a cool hue that sets them off instead."""
    return next((better for below, better in _GROUND_HUES if (hue + 10) % 360 - 10 < below), hue)


def _for_ground(tint: Colour) -> Colour:
    hue, saturation, value, _ = pygame.Color(*tint).hsva
    if ground_hue(hue) == hue:
        return tint
    return tuple(pygame.Color.from_hsva(ground_hue(hue), min(saturation, 66), value, 100))[:3]


def theme_for(name: str, accent: Colour | None = None, tint: Colour | None = None) -> Theme:
    """Returns a theme with a site's accent, or on a deep ground of a picture's colour. High contrast takes neither."""
    theme = THEMES[name]
    if theme.outlined:
        return theme
    if tint:
        ground = shaded(_for_ground(tint), _GROUND_LUMINANCE[name])
        panel, muted = mix(ground, WHITE, 0.13), mix(WHITE, ground, 0.16)
        tile = mix(ground, WHITE, 0.9 if name == "light" else 0.74)
        return Theme(ground, panel, mix(ground, BLACK, 0.35), WHITE, muted, GOLD, rgb(0x2B1D00), tile, panel)
    return theme._replace(accent=shaded(accent, luminance(theme.accent))) if accent else theme


# These are light enough for dark numbers in every theme.
SCHEME: list[Colour] = _colours("ff9d94 ffc078 f5e27a a5de8c 7edcd0 8ec5ff c0b0ff f5a9de d0d4da")
ON_SCHEME = rgb(0x1A1D23)
