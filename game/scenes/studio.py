"""Paints the scenes that screens ask for, a slice at a time, and holds the latest ones."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.scenes.picture_cache import PictureCache
from game.ui import shapes

SMALL_SIDE, LARGE_SIDE = 360, 1400
_MOST_SMALL_HELD = 72  # This is more than a screen shows at once, or it would never finish painting.
_MOST_LARGE_HELD = 2  # These are the one in play and the next.


class Order(NamedTuple):
    number: int
    is_wide: bool
    side: int  # This is the longer side, in pixels.

    @property
    def is_small(self) -> bool:
        return self.side == SMALL_SIDE


class Studio:
    def __init__(self) -> None:
        self._done = PictureCache(_MOST_SMALL_HELD, _MOST_LARGE_HELD)
        self._wanted: list[Order] = []
        self._ahead: list[Order] = []
        self._begun: dict[Order, tuple[pygame.Surface, Iterator[None]]] = {}
        self._shared_modules = ["sky", "things", "plants", "scenes", "brush"]  # Together they would hold up a frame.

    @property
    def is_awaited(self) -> bool:
        """Tells whether a screen lacks a scene now."""
        return bool(self._wanted)

    @property
    def is_busy(self) -> bool:
        return bool(self._wanted or self._ahead)

    def get(self, order: Order) -> pygame.Surface | None:
        """Returns the scene, or else has it painted. A screen that still lacks it asks again at each refresh."""
        picture = self._done.get(order, order.is_small)
        if picture is None and order not in self._wanted:
            self._wanted = [other for other in self._wanted if order.is_small or other.is_small] + [order]
        return picture

    def paint_ahead(self, number: int, is_wide: bool) -> None:
        orders = (Order(number, is_wide, side) for side in (SMALL_SIDE, LARGE_SIDE))
        self._ahead = [order for order in orders if not self._done.get(order, order.is_small)]

    def work(self) -> bool:
        """Paints one slice, of a small copy before a large one. Returns False when that finishes a scene."""
        if self._shared_modules:
            __import__(f"game.painted.{self._shared_modules[-1]}")  # importlib would add to the first download.
            self._shared_modules.pop()
            return True
        from game.painted.scenes import paint

        order = min(self._wanted or self._ahead, key=lambda order: order.side)
        if order not in self._begun:
            self._begun = {each: job for each, job in self._begun.items() if each in self._wanted + self._ahead}
            size = order.side * 3 // 4, order.side
            picture = shapes.opaque(size[::-1] if order.is_wide else size)
            self._begun[order] = picture, paint(order.number, picture)
        if next(self._begun[order][1], False) is None:
            return True
        self._done.put(order, order.is_small, self._begun.pop(order)[0])
        # A list may have scrolled on, so the small copies that it still wants must be asked for again.
        self._wanted = [each for each in self._wanted if each != order and not each.is_small]
        self._ahead = [each for each in self._ahead if each != order]
        return False
