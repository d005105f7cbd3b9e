"""The puzzles' pictures, loaded when first shown."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from game.host.protocol import Host
from game.player.photo import is_own
from game.player.profile import Profile
from game.refusal import Refusal
from game.scenes.picture_cache import PictureCache
from game.scenes.studio import LARGE_SIDE, SMALL_SIDE, Order, Studio
from game.site import MIDDLE, Focus, scene_number
from game.ui.shapes import opaque_copy

if TYPE_CHECKING:
    from game.photos.own_pictures import OwnPictures

WIDEST_PHOTO = 3.0  # No board is longer than this many times its width, or wider.
_MOST_SMALL_HELD = 12


def cropped(picture: pygame.Surface, aspect: float, focus: Focus = MIDDLE) -> pygame.Surface:
    """Returns the largest part of this shape, with the focus as near its middle as it can be."""
    width, height = picture.get_size()
    part = pygame.Rect(0, 0, max(1, min(width, round(height * aspect))), max(1, min(height, round(width / aspect))))
    part.center = round(width * focus[0]), round(height * focus[1])
    return picture.subsurface(part.clamp(picture.get_rect()))


def covering(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    size = max(1, size[0]), max(1, size[1])
    return pygame.transform.smoothscale(cropped(picture, size[0] / size[1]), size)


class Pictures:
    def __init__(self, host: Host, profile: Profile, report: Callable[[Refusal], None]) -> None:
        self._host, self._profile, self._report = host, profile, report
        self._cache = PictureCache(_MOST_SMALL_HELD)
        self._small_at_hand: set[str] = set()
        self._unreadable: set[str] = set()
        self.studio = Studio()

    @cached_property
    def own(self) -> "OwnPictures":
        """Returns the player's photos and gifts, which the first frame does not need."""
        from game.photos.own_pictures import OwnPictures

        return OwnPictures(self._host, self._profile, self._report)

    def get(self, name: str, small: bool = False, wide: bool = False, side: int = LARGE_SIDE) -> pygame.Surface | None:
        """Returns the sharpest copy at hand. The stage is refreshed when a better one may be.

        A painted scene is 4:3 if `wide` and else 3:4, and the longer side of its large copy has `side` pixels.
        """
        if number := scene_number(name):
            large = None if small else self.studio.get(Order(number, wide, side))
            return large or self.studio.get(Order(number, wide, SMALL_SIDE))
        if is_own(name):
            return self.own.get(name, small)
        if name not in self._host.pictures or name in self._unreadable:
            return None
        if held := self._cache.get(name, small):
            return held
        try:
            picture = self._host.picture(name, small)
        except Refusal as refusal:
            self._unreadable.add(name)
            self._report(refusal)
            return None
        if picture is None:
            return None if small else self.get(name, small=True)
        self._cache.put(name, small, picture := opaque_copy(picture))
        return picture

    def has_small(self, name: str, wide: bool = False) -> bool:
        """Tells whether `get` would give a small copy. It decodes none that it has seen before."""
        if not (is_own(name) or scene_number(name)) and name in self._small_at_hand:
            return True
        if self.get(name, True, wide) is None:
            return False
        self._small_at_hand.add(name)
        return True
