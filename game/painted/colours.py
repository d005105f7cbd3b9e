"""Mixes paint. Shadows lean to violet and highlights to cream, which keeps both alive."""

from collections.abc import Sequence

from pygame import Color

Paint = Color | str
_SHADOW, _HIGHLIGHT = Color("#140f33"), Color("#fff8dc")


def palette(text: str) -> list[Color]:
    return [Color(f"#{word}") for word in text.split()]


def mix(first: Paint, second: Paint, share: float) -> Color:
    return Color(first).lerp(second, 0 if share < 0 else 1 if share > 1 else share)


def tone(paint: Paint, light: float) -> Color:
    """Darkens a paint as `light` falls to -1, and lightens it as `light` rises to 1."""
    return mix(paint, _HIGHLIGHT, light) if light > 0 else mix(paint, _SHADOW, -light)


def thin(paint: Paint, opacity: float) -> Color:
    thinned = Color(paint)
    thinned.a = int(255 * opacity)
    return thinned


def along(paints: Sequence[Paint], share: float) -> Color:
    place = max(0.0, min(0.9999, share)) * (len(paints) - 1)
    return mix(paints[int(place)], paints[int(place) + 1], place % 1)


def shadow(opacity: float) -> Color:
    return thin(_SHADOW, opacity)


def shine(opacity: float) -> Color:
    return thin(_HIGHLIGHT, opacity)
