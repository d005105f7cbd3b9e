"""Draws only what differs from the last frame.

A frame is a stack of layers, and a layer a list of sprites. A layer whose values are unchanged is not even painted
again. One that has changed is compared with its old self, and the screen is redrawn where sprites came or went.
"""

from collections.abc import Callable
from typing import TypeVarTuple

import pygame

from game.ui.look import Look
from game.ui.painter import Painter, Sprite

_Values = TypeVarTuple("_Values")

_MOST_RECTS = 64
_WORTH_JOINING = 1.25


class _Layer:
    def __init__(self, key: object, placed: dict[Sprite, pygame.Rect]) -> None:
        self.key, self.placed = key, placed
        self.sprites, self.rects = list(placed), list(placed.values())


class Canvas:
    def __init__(self, screen: pygame.Surface, look: Look) -> None:
        self.screen, self.look = screen, look
        self._shown: dict[object, _Layer] = {}
        self._layers: dict[object, _Layer] = {}
        self._dirty = [screen.get_rect()]
        self._drop_px = 0

    def draw(self, paint: Callable[[Painter, *_Values], object], *values: *_Values) -> None:
        """Adds the layer that `paint(painter, *values)` makes.

        `paint` is a plain function, and the values are immutable. It can show nothing else, so it cannot go stale.
        """
        name: object = paint
        while name in self._layers:
            name = paint, name
        layer = self._shown.pop(name, None)
        if layer is None or layer.key != values:
            painter = Painter(self.look)
            paint(painter, *values)
            old = layer.placed if layer else {}
            layer = _Layer(values, {s: old.pop(s) if s in old else self._arrive(s) for s in painter.sprites})
            self._dirty += old.values()
        self._layers[name] = layer

    def _arrive(self, sprite: Sprite) -> pygame.Rect:
        self._dirty.append(rect := pygame.Rect(sprite[1], sprite[0].get_size()))
        return rect

    def touch(self, rect: pygame.Rect) -> None:
        """Has a rectangle drawn again, for a sprite whose own pixels have changed."""
        self._dirty.append(rect)

    def finish(self, drop_px: int = 0) -> list[pygame.Rect]:
        """Brings the screen up to date, and says where it changed. `drop_px` lowers it all, for a screen's arrival."""
        if drop_px or self._drop_px:
            self._dirty, self._drop_px = [self.screen.get_rect()], drop_px
        for gone in self._shown.values():
            self._dirty += gone.rects
        self._shown, self._layers = self._layers, {}
        if not self._dirty:
            return []
        screen = self.screen
        rects, self._dirty = _joined(self._dirty, screen.get_rect()), []
        for rect in rects:
            screen.set_clip(rect)
            screen.fill(self.look.theme.ground)
            for layer in self._shown.values():
                if drop_px:
                    screen.fblits([(surface, (x, y + drop_px)) for surface, (x, y) in layer.sprites])
                elif hits := rect.collidelistall(layer.rects):
                    screen.fblits([layer.sprites[index] for index in hits])
        screen.set_clip(None)
        return rects


def _joined(rects: list[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    """Covers the same ground with fewer rectangles.

    Two stay apart if joining would add much, as the arms of an L do.
    """
    if len(rects) > _MOST_RECTS:
        rects = [rects[0].unionall(rects[1:])]
    joined: list[pygame.Rect] = []
    for rect in filter(None, map(bounds.clip, rects)):
        for index in reversed(rect.inflate(2, 2).collidelistall(joined)):
            other = joined[index]
            union = rect.union(other)
            if union.w * union.h <= _WORTH_JOINING * (rect.w * rect.h + other.w * other.h):
                rect = union
                del joined[index]
        joined.append(rect)
    return joined
