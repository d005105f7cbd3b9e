"""Which picture a date's game has."""

from datetime import date

from game.player.spec import AnySpec
from game.site import STOCK, scene_name

_PHOTO_COUNT = 96  # The daily games take only these of the stock, so that a new picture changes no date's.
_PHOTO_STRIDE = 37  # It shares no factor with that count, and leads from album to album.
_SCENES_A_DAY = 7  # No count of families is likely to share a factor with this, so each game meets them all.


def daily_picture(spec: AnySpec, day: date) -> str:
    """Each day one game has a photo and the others have painted scenes. An owner's pictures just take turns."""
    (place, count), number, names = spec.daily_turn, day.toordinal(), spec.site.names
    if names[:_PHOTO_COUNT] != STOCK.names[:_PHOTO_COUNT]:
        return names[(number * count + place) % len(names)]
    if number % count == place:
        return names[number * _PHOTO_STRIDE % _PHOTO_COUNT]
    return scene_name(number * _SCENES_A_DAY + place)
