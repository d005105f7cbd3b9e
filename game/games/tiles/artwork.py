"""A puzzle's picture, wherever it comes from: the site, the player's photo or a painted scene."""

from itertools import product

import pygame

from game.games.tiles.setup import NUMBERS
from game.host import late_code
from game.player.photo import is_gift, is_own
from game.refusal import Refusal, excerpt
from game.scenes.pictures import WIDEST_PHOTO, cropped
from game.scenes.stage import Stage
from game.scenes.studio import LARGE_SIDE
from game.site import MIDDLE, STOCK, Site, scene_number
from game.ui.language import say
from game.ui.theme import Colour, ground_hue

_TINT_SAMPLES, _HUES = 10, 24
_LEAST_SHARE = 0.15  # A hue must have this much of the strongest one's weight to take its place.


class Artwork:
    def __init__(self, stage: Stage, name: str, is_wide: bool = False, side: int = LARGE_SIDE) -> None:
        """A picture that is not here has the site's stand-in. A scene is composed for landscape if `is_wide`."""
        self._stage, self._is_wide, self._side = stage, is_wide, side
        self.scene = None if stage.site.find(name) else scene_number(name)
        self.is_photo = is_own(name) and stage.pictures.own.library.find(name) is not None
        is_from_site = not (self.is_photo or name == NUMBERS or self.scene)
        self._listed = stage.site.picture(name) if is_from_site else None
        self.name = self._listed.name if self._listed else name

    @property
    def key(self) -> object:
        """Stands for its pixels in a cache."""
        photo = self._stage.pictures.own.library.find(self.name) if self.is_photo else None
        return photo.look if photo else (self.name, self._is_wide)

    @property
    def caption(self) -> str:
        if self._listed:
            number = self._stage.site.pictures.index(self._listed) + 1
            return say(self._listed.caption) or say("Picture {number}", number=number)
        if self.scene:
            with late_code.optional():
                from game.painted.scenes import plan

                family, mood = plan(self.scene)
                return say(mood.hour.title, place=say(family.title))
            return self.album
        if is_gift(self.name):
            return ""
        return say("Your photo") if self.is_photo else say("Numbers")

    @property
    def album(self) -> str:
        return say(self._listed.album) if self._listed else say("Painted scenes")

    @property
    def paths(self) -> list[str]:
        """Lists the picture's files under assets/, the small copy first."""
        return [f"thumbs/{self.name}.jpg", f"pictures/{self.name}.jpg"] if self._listed else []

    @property
    def is_shown_whole(self) -> bool:
        return self.is_photo or (self._stage.site.whole and self._listed is not None)

    @property
    def is_on_its_way(self) -> bool:
        """Tells whether the picture comes from this device, and so will be here in a moment."""
        return bool(self.scene) or (self.is_photo and self._stage.pictures.own.usable(self.name) is not None)

    @property
    def has_failed(self) -> bool:
        """Tells whether the sharp picture could not be had, though its small copy may be here."""
        return self.paths[-1] in self._stage.missing if self.paths else self.is_photo and not self.is_on_its_way

    @property
    def has_credit(self) -> bool:
        return bool(self.scene) or self.name in STOCK.names

    @property
    def has_small(self) -> bool:
        return self.name != NUMBERS and self._stage.pictures.has_small(self.name, self._is_wide)

    def surface(self, small: bool = False) -> pygame.Surface | None:
        """Returns the sharpest copy at hand."""
        return None if self.name == NUMBERS else self._stage.pictures.get(self.name, small, self._is_wide, self._side)

    @property
    def tint(self) -> Colour | None:
        picture = self.surface(small=True)
        return tint_of(picture) if picture else None

    def cropped(self, surface: pygame.Surface, aspect: float) -> pygame.Surface:
        return cropped(surface, aspect, self._listed.focus if self._listed else MIDDLE)


def check_picture(site: Site, name: str) -> None:
    """Raises Refusal if a link names a picture that is not here and has no stand-in."""
    if not (name in STOCK.names or site.find(name) or scene_number(name)):
        raise Refusal("There is no picture called “{name}”.", name=excerpt(name))


def board_aspect(width: float, height: float) -> float:
    return max(1 / WIDEST_PHOTO, min(WIDEST_PHOTO, width / height))


def tint_of(picture: pygame.Surface) -> Colour:
    """Gives the commonest hue, counting vivid parts for more and preferring a hue that darkens well."""
    small = pygame.transform.smoothscale(picture, (_TINT_SAMPLES, _TINT_SAMPLES))
    weights = [0.0] * _HUES
    for x, y in product(range(_TINT_SAMPLES), repeat=2):
        hue, saturation, value, _ = small.get_at((x, y)).hsva
        weights[round(hue * _HUES / 360) % _HUES] += saturation * value / 10_000
    strengths = {at * 360 / _HUES: weights[at - 1] + 2 * weights[at] + weights[(at + 1) % _HUES] for at in range(_HUES)}
    least = _LEAST_SHARE * max(strengths.values())
    clean = [hue for hue, strength in strengths.items() if strength >= least and ground_hue(hue) == hue]
    hue, is_grey = max(clean or strengths, key=strengths.__getitem__), sum(weights) < _TINT_SAMPLES**2 * 0.03
    red, green, blue, _ = pygame.Color.from_hsva(220 if is_grey else hue, 18 if is_grey else 66, 80, 100)
    return red, green, blue
