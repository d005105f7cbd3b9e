"""Draws only what differs from the last frame.

A frame is a stack of layers, and a layer a list of sprites. A layer whose key is unchanged is not even painted
again. One that has changed is compared with its old self, and the screen is redrawn where sprites came or went.
"""

from collections.abc import Callable

import pygame

from game.ui.look import Look
from game.ui.painter import Painter, Sprite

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

    def layer(self, paint: Callable[[Painter], object], key: object) -> None:
        """`key` must cover everything that `paint` shows. A bound method names the layer from frame to frame."""
        layer = self._shown.pop(paint, None)
        if layer is None or layer.key != key:
            painter = Painter(self.look)
            paint(painter)
            old = layer.placed if layer else {}
            layer = _Layer(key, {s: old.pop(s) if s in old else self._arrive(s) for s in painter.sprites})
            self._dirty += old.values()
        self._layers[paint] = layer

    def _arrive(self, sprite: Sprite) -> pygame.Rect:
        self._dirty.append(rect := pygame.Rect(sprite[1], sprite[0].get_size()))
        return rect

    def touch(self, rect: pygame.Rect) -> None:
        """For a sprite whose own pixels have changed."""
        self._dirty.append(rect)

    def finish(self) -> list[pygame.Rect]:
        """Brings the screen up to date, and says where it changed."""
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
                if hits := rect.collidelistall(layer.rects):
                    screen.fblits([layer.sprites[index] for index in hits])
        screen.set_clip(None)
        return rects


def _joined(rects: list[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    """Fewer rectangles over the same ground. Two stay apart if joining would add much, as for the arms of an L."""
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
