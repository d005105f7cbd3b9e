"""The puzzles' pictures, loaded when first shown."""

from collections.abc import Callable

import pygame

from game.host.protocol import Host
from game.player.photo import WHOLE, Photo
from game.player.profile import Profile
from game.refusal import Refusal
from game.ui.shapes import opaque_copy

OWN_PHOTO = "/own"  # No picture file can have this name.


def cropped(picture: pygame.Surface, aspect: float) -> pygame.Surface:
    """The largest part of this shape, from the middle."""
    width, height = picture.get_size()
    kept = max(1, min(width, round(height * aspect))), max(1, min(height, round(width / aspect)))
    return picture.subsurface(((width - kept[0]) // 2, (height - kept[1]) // 2), kept)


def covering(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    size = max(1, size[0]), max(1, size[1])
    return pygame.transform.smoothscale(cropped(picture, size[0] / size[1]), size)


class Pictures:
    def __init__(self, host: Host, profile: Profile, report: Callable[[Refusal], None]) -> None:
        self._host, self._profile, self._report = host, profile, report
        self._small: dict[str, pygame.Surface] = {}
        self._large: dict[str, pygame.Surface] = {}  # At most one, as each takes megabytes.
        self._unreadable: set[object] = set()
        self._own: tuple[Photo, pygame.Surface] | None = None

    def get(self, name: str, small: bool = False) -> pygame.Surface | None:
        """The sharpest copy at hand. `Stage.downloads` changes when a better one may be."""
        if name == OWN_PHOTO:
            return self._own_photo()
        if name not in self._host.pictures or name in self._unreadable:
            return None
        held = self._small if small else self._large
        if name not in held:
            try:
                picture = self._host.picture(name, small)
            except Refusal as refusal:
                self._unreadable.add(name)
                self._report(refusal)
                return None
            if picture is None:
                return None if small else self.get(name, small=True)
            if not small:
                held.clear()
            held[name] = opaque_copy(picture)
        return held[name]

    def _own_photo(self) -> pygame.Surface | None:
        photo = self._profile.photo
        if photo is None or photo in self._unreadable:
            return None
        if self._own is None or self._own[0] is not photo:
            self._own = None
            try:
                turned = self._host.image(photo.jpeg)
                turned = pygame.transform.rotate(turned, -90 * photo.turns) if photo.turns else turned
            except Refusal as refusal:
                self._unreadable.add(photo)
                self._report(refusal)
                return None
            return self.keep_own(photo, opaque_copy(turned))
        return self._own[1]

    def keep_own(self, photo: Photo, turned: pygame.Surface) -> pygame.Surface:
        """Takes the photo's pixels from whoever has decoded and turned them already."""
        sides = turned.get_size() * 2
        left, top, right, bottom = (edge * side // WHOLE for edge, side in zip(photo.crop, sides, strict=True))
        self._own = photo, turned.subsurface(left, top, max(1, right - left), max(1, bottom - top))
        self._large.clear()
        return self._own[1]
