"""The colours of a field: one set for each world, and those of Original and of high contrast."""

from typing import Literal, NamedTuple

from game.ui.theme import BLACK, WHITE, Colour, mix, rgb

Scenery = Literal["plain", "meadow", "dunes", "orchard", "glacier", "castle"]
_NIGHT = rgb(0x10151C)


class Palette(NamedTuple):
    field: Colour
    checker: Colour
    wall: Colour
    ground: Colour  # It colours the screen round the field.
    scenery: Scenery = "plain"  # This says how the ground and the walls are drawn.

    @property
    def is_dark(self) -> bool:
        return sum(self.field) < 330

    @property
    def frame(self) -> Colour:
        return mix(self.wall, BLACK, 0.22)

    @property
    def ink(self) -> Colour:
        """Marks on the ground have this colour."""
        return mix(self.field, WHITE, 0.8) if self.is_dark else mix(self.wall, BLACK, 0.5)


MEADOW = Palette(rgb(0xB7E06C), rgb(0xACD862), rgb(0x3F9142), rgb(0x2C6630), "meadow")
DUNES = Palette(rgb(0xF7E0A3), rgb(0xF1D692), rgb(0xC27B45), rgb(0x147A8C), "dunes")
ORCHARD = Palette(rgb(0xFBDDD2), rgb(0xF7D0C4), rgb(0xC2557D), rgb(0x7C2B4E), "orchard")
GLACIER = Palette(rgb(0xE3F4FB), rgb(0xD3EBF7), rgb(0x5E9CC9), rgb(0x1F5580), "glacier")
MIDNIGHT = Palette(rgb(0x332E5E), rgb(0x2D2855), rgb(0x8F86CC), rgb(0x241F4A), "castle")
WORLDS = (MEADOW, DUNES, ORCHARD, GLACIER, MIDNIGHT)
ORIGINAL = Palette(rgb(0xCDCDCD), rgb(0xC6C6C6), rgb(0x6B6B6B), rgb(0x45484D))
CONTRAST = Palette(BLACK, rgb(0x161616), WHITE, BLACK)


def themed(palette: Palette, theme_name: str) -> Palette:
    if theme_name == "contrast":
        return CONTRAST
    if theme_name == "light" or palette.is_dark or palette is ORIGINAL:
        return palette
    tone = palette.ground if palette.scenery == "dunes" else palette.wall  # Darkened sand would be mud.
    return palette._replace(
        field=mix(_NIGHT, tone, 0.24),
        checker=mix(_NIGHT, tone, 0.19),
        wall=mix(palette.wall, palette.field, 0.12),
    )
