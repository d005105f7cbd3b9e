"""The night that lies over a dark field, with a pool of light round each head and lamp."""

from collections.abc import Collection
from functools import lru_cache

import pygame

from game.games.snake.drawing.grid import wrapped_copies
from game.ui import shapes

Light = tuple[int, int, int]  # A light is its centre's x and y and its radius, in pixels.
_NIGHT = (8, 8, 22)
_COARSE_RADIUS = 24
_FULLY_LIT = 0.62  # This share of a pool's radius has no shade.


class Darkness:
    def __init__(self, size: tuple[int, int], depth: int, wraps: bool) -> None:
        """`depth` is the night's opacity, up to 255."""
        self.depth, self._wraps = depth, wraps
        self.surface = shapes.clear(size)
        self.surface.fill((*_NIGHT, depth))
        self._lights: set[Light] = set()

    def light(self, lights: Collection[Light]) -> list[pygame.Rect]:
        """Returns what has changed."""
        if self._wraps:
            field = self.surface.get_rect()
            lights = [(*copy.center, light[2]) for light in lights for copy in wrapped_copies(_rect(light), field)]
        changed: list[pygame.Rect] = []
        for rect in map(_rect, self._lights.symmetric_difference(lights)):
            for index in reversed(rect.collidelistall(changed)):
                rect.union_ip(changed.pop(index))
            changed.append(rect)
        self._lights = set(lights)
        for rect in changed:
            self.surface.set_clip(rect)
            self.surface.fill((*_NIGHT, self.depth))
            for light in lights:
                self.surface.blit(_pool(light[2]), _rect(light), None, pygame.BLEND_RGBA_MIN)
        self.surface.set_clip(None)
        return [rect.clip(self.surface.get_rect()) for rect in changed]


def _rect(light: Light) -> pygame.Rect:
    x, y, radius = light
    return pygame.Rect(x - radius, y - radius, 2 * radius, 2 * radius)


@lru_cache(maxsize=2)
def _pool(radius: int) -> pygame.Surface:
    coarse = shapes.clear((2 * _COARSE_RADIUS + 1,) * 2)
    for y in range(coarse.get_height()):
        for x in range(coarse.get_width()):
            distance = abs(complex(x - _COARSE_RADIUS, y - _COARSE_RADIUS)) / (_COARSE_RADIUS - 1)
            dusk = max(0.0, min(1.0, (distance - _FULLY_LIT) / (1 - _FULLY_LIT)))
            coarse.set_at((x, y), (*_NIGHT, round(255 * dusk * dusk * (3 - 2 * dusk))))
    return pygame.transform.smoothscale(coarse, (2 * radius, 2 * radius))
