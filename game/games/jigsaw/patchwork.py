"""A window on a drawing that is too large to paint in one frame. Rectangles are in the drawing's pixels."""

from collections.abc import Callable
from math import ceil, floor

import pygame

_PATCH_PX = 192

Paint = Callable[["Patchwork", pygame.Rect], bool]
"""This paints a rectangle and returns True, or gets a little of it ready and returns False, to be called again."""


class Patchwork:
    def __init__(self, surface: pygame.Surface, corner: tuple[int, int], scale: float, paint: Paint | None) -> None:
        self.surface, self.window = surface, pygame.Rect(corner, surface.get_size())
        self.scale, self.paint = scale, paint
        self.repainted: list[pygame.Rect] = []  # Whoever shows the surface takes these, which are in its own pixels.
        self._stale: dict[tuple[int, int], pygame.Rect] = {}
        self.spoil(self.window)

    @property
    def is_stale(self) -> bool:
        return bool(self._stale and self.paint)

    def spoil(self, rect: pygame.Rect) -> None:
        rect = rect.clip(self.window)
        for row in range(rect.y // _PATCH_PX, (rect.bottom - 1) // _PATCH_PX + 1) if rect else ():
            for column in range(rect.x // _PATCH_PX, (rect.right - 1) // _PATCH_PX + 1):
                part = rect.clip(column * _PATCH_PX, row * _PATCH_PX, _PATCH_PX, _PATCH_PX)
                self._stale[column, row] = part.union(self._stale.pop((column, row), part))

    def move_to(self, corner: tuple[int, int]) -> list[pygame.Rect]:
        """Slides the window, and gives the strips that have come into it. Their pixels are left as they were."""
        old, self.window = self.window, pygame.Rect(corner, self.window.size)
        new, kept = self.window, old.clip(self.window)
        if new == old:
            return []
        self.surface.scroll(old.x - new.x, old.y - new.y)
        self.repainted = [self.surface.get_rect()]
        beside = pygame.Rect(new.x if new.x < old.x else kept.right, new.y, new.w - kept.w, new.h)
        beyond = pygame.Rect(kept.x, new.y if new.y < old.y else kept.bottom, kept.w, new.h - kept.h)
        strips = list(filter(None, (beside, beyond))) if kept else [new]
        for strip in strips:
            self.spoil(strip)
        return strips

    def local(self, rect: pygame.Rect) -> pygame.Rect:
        return rect.move(-self.window.x, -self.window.y)

    def work(self) -> bool:
        """Does a slice of the patch that was spoilt last, and tells whether there is more to do."""
        if self._stale and self.paint:
            patch = next(reversed(self._stale))
            rect = self._stale[patch].clip(self.window)
            self.surface.set_clip(self.local(rect))
            if not rect or self.paint(self, rect):
                del self._stale[patch]
                self.repainted.append(self.local(rect))
            self.surface.set_clip(None)
        return self.is_stale

    def stretch_from(self, source: "Patchwork", rect: pygame.Rect) -> None:
        """Fills a rectangle quickly and coarsely, from the same drawing at another scale."""
        ratio = source.scale / self.scale
        left, top = floor(rect.x * ratio), floor(rect.y * ratio)
        part = pygame.Rect(left, top, ceil(rect.right * ratio) - left, ceil(rect.bottom * ratio) - top)
        if part := part.clip(source.window):
            x, y = floor(part.x / ratio), floor(part.y / ratio)
            size = ceil(part.right / ratio) - x, ceil(part.bottom / ratio) - y
            stretched = pygame.transform.scale(source.surface.subsurface(source.local(part)), size)
            self.surface.blit(stretched, self.local(rect), rect.move(-x, -y))
