"""The hour, season and weather of a scene."""

from typing import Literal, NamedTuple

from pygame import Color

from game.painted.colours import palette
from game.site import say

Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = ("summer", "autumn", "spring", "winter")


class Hour(NamedTuple):
    title: str
    sky: list[Color]  # These run from overhead to the horizon.
    lights: list[Color]  # These are the sun, a cloud's lit and shaded sides, and what all paint is multiplied by.
    sun_height: float  # The horizon is 0, and the top of the picture is 1.
    darkness: float  # Lamps are lit from 0.4.


DAWN = Hour(
    say("{place} at dawn"), palette("4a6fc0 a394d8 f7b0b8 ffe6b0"), palette("ffdcb0 ffe0d0 9c86bd fbe8ee"), 0.3, 0.2
)
DAY = Hour(
    say("{place} by day"), palette("1459c4 3b93e6 8fd0f5 e2f5f7"), palette("fff6d8 ffffff 94b0dc ffffff"), 0.85, 0
)
GOLDEN = Hour(
    say("{place} in golden light"),
    palette("1f7a9c 6fb8b8 f3d890 ffb85c"),
    palette("ffd070 fff0c4 b88c8c fff0d0"),
    0.45,
    0.1,
)
SUNSET = Hour(
    say("{place} at sunset"), palette("35287c a83f8c f56a4e ffcd5e"), palette("ffa040 ffb478 6b3478 ffdcc8"), 0.22, 0.45
)
DUSK = Hour(
    say("{place} at dusk"), palette("131c5c 34479e 9468bd ff9f8a"), palette("ffc8b0 f0a0b8 3a3a88 ccc4ee"), 0.7, 0.7
)
NIGHT = Hour(
    say("{place} by night"), palette("080d30 122a68 1c5494 4a9ab8"), palette("cfe4ff 7fa4d8 1a2858 a0b0e4"), 0.72, 1
)
RAIN = Hour(
    say("{place} in the rain"), palette("2c4468 587c9c a4bcc4 f4ecc8"), palette("fff0c8 e4e8e4 3f5274 ecf2f6"), 0.6, 0.4
)
HOURS = DAY, SUNSET, DAWN, NIGHT, GOLDEN, DUSK, RAIN

# Each runs from deep shade to full light.
_LEAVES = {
    "spring": (palette("7a3060 d9709c f7b4cc fff0f2"), palette("1f5a3c 58a040 a8d850 ecf8a0")),
    "summer": (palette("0f3834 22703c 6cb040 d8ea70"), palette("123c40 2c7a58 84b858 e4e890")),
    "autumn": (palette("54142c b8301e f0741e ffc858"), palette("5c3418 c07818 f2b828 fff090")),
    "winter": (palette("46548c 8ea4d4 d4e2f8 ffffff"), palette("3c4c74 8098c0 d0e0f0 ffffff")),
}
_GROUND = {
    "spring": palette("1c5434 4a9a3c 98cc50 dcec88"),
    "summer": palette("174a2c 3f8434 8cb83c e0d868"),
    "autumn": palette("48301c 8c6424 cc9c38 f4d470"),
    "winter": palette("6478b8 a4b8e4 e0eaff ffffff"),
}


class Mood(NamedTuple):
    hour: Hour
    season: Season
    side: int  # The light comes from the left (-1) or the right (1).
    layout: int  # This counts a family's scenes, so that each can take its layouts in turn.

    @property
    def has_lamps(self) -> bool:
        return self.hour.darkness >= 0.4

    @property
    def is_snowy(self) -> bool:
        return self.season == "winter"

    @property
    def leaves(self) -> tuple[list[Color], ...]:
        return _LEAVES[self.season]

    @property
    def ground(self) -> list[Color]:
        return _GROUND[self.season]
