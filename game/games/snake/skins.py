"""The looks of a snake and its food. All but the first are unlocked by the stages' stars."""

from typing import NamedTuple

from game.ui.theme import BLACK, Colour, luminance, mix, rgb


class Skin(NamedTuple):
    id: str
    stars: int
    body: Colour
    spots: Colour
    food: str
    headgear: str = ""
    head: Colour | None = None  # None gives the head the body's colour.


SKINS = (
    Skin("bluebell", 0, rgb(0x3D78F2), rgb(0xB9D6FF), "apple"),
    Skin("coral", 9, rgb(0xF2647E), rgb(0xFFE3D6), "cherries", "flower"),
    Skin("bumble", 24, rgb(0xFFC226), rgb(0x3A2A12), "strawberry", "feelers"),
    Skin("panda", 42, rgb(0xF7F7F2), rgb(0x2B2D33), "melon", "ears"),
    Skin("dragon", 63, rgb(0x14A58B), rgb(0xF9E26B), "egg", "horns"),
    Skin("wizard", 87, rgb(0x9F68F0), rgb(0xFFE27A), "mushroom", "star"),
    Skin("royal", 111, rgb(0xEA3D63), rgb(0xFFD54A), "doughnut", "crown"),
)
ORIGINAL = Skin("original", 0, rgb(0xD42A2A), rgb(0xD42A2A), "diamond", head=rgb(0x1F45E0))
CONTRAST = Skin("contrast", 0, rgb(0xFFE14D), rgb(0x000000), "apple")
_ORANGE_RIVAL = Skin("rival", 0, rgb(0xF07A1D), rgb(0x6B2D05), "apple", "brows")
_BLUE_RIVAL = _ORANGE_RIVAL._replace(body=rgb(0x38B6F0), spots=rgb(0x0B3D63))


def outline(body: Colour) -> Colour:
    """Returns the colour of a body's outline. A pale snake needs a darker one, to stand out from a pale field."""
    return mix(body, BLACK, 0.58 if luminance(body) > 0.5 else 0.36)


def opponent(skin: Skin) -> Skin:
    """Returns a look that cannot be taken for this one, by its colour or by its face."""
    red, _, blue = skin.body
    return _BLUE_RIVAL if red > blue + 60 else _ORANGE_RIVAL
