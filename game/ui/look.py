"""How things look just now: the size, scale, theme and fonts, and the surfaces already rendered with them."""

from collections.abc import Callable, Hashable

import pygame

from game.ui.box import Box
from game.ui.text import Typesetter
from game.ui.theme import BLACK, THEMES, Theme

_CACHE_SCREENS = 1.5
_LARGEST_ZOOM = 2.0


class Look:
    """A new one is made whenever any of it changes, so its identity tells scenes when to lay out again."""

    def __init__(
        self,
        pixels: tuple[int, int],
        css_width: float,
        theme_name: str,
        typesetter: Typesetter,
        theme: Theme | None = None,
        text_scale: float = 1.0,
    ) -> None:
        ratio = pixels[0] / css_width
        short, long = sorted(side / ratio for side in pixels)
        # Below 320x480 the whole layout shrinks; on a large screen, or for a larger font, it grows as far as it fits.
        roomy = min(short / 560, long / 800) if pixels[1] > pixels[0] else short / 660
        self.zoom = min(short / 320, long / 480, max(1.0, text_scale, min(_LARGEST_ZOOM, roomy)))
        self.scale = ratio * self.zoom  # A unit has this many pixels.
        self.screen = Box(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.theme = theme or THEMES[theme_name]
        self.theme_name = theme_name.removesuffix("-light")  # Both kinds of high contrast draw the same art.
        self.typesetter = typesetter
        self.overflows: set[str] = set()  # These texts had to be cut short. Tests require that none is.
        self._cache: dict[Hashable, pygame.Surface] = {}
        self._room = pixels[0] * pixels[1] * _CACHE_SCREENS

    @property
    def is_dark(self) -> bool:
        return self.theme.ground == BLACK if self.theme.outlined else self.theme_name == "dark"

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        scale = self.scale
        return pygame.Rect(round(box.x * scale), round(box.y * scale), round(box.w * scale), round(box.h * scale))

    def box(self, rect: pygame.Rect) -> Box:
        return Box(*(side / self.scale for side in rect))

    def cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self._cache.pop(key, None)
        if surface is None:
            surface = make()
            self._room -= surface.get_width() * surface.get_height()
            while self._cache and (self._room < 0 or len(self._cache) > 400):
                oldest = self._cache.pop(next(iter(self._cache)))
                self._room += oldest.get_width() * oldest.get_height()
        self._cache[key] = surface
        return surface
