"""A glimpse of a picture that is still to be won, as if through frosted glass."""

from collections.abc import Callable

import pygame

from game.ui import shapes
from game.ui.box import Box
from game.ui.painter import Painter, Sprite
from game.ui.theme import RADIUS

_SKETCH = Box(0, 0, 48, 48)
_CORNER_UNITS = 4  # So much is cut from each side of the sketch, which has round corners.
_PATCHES = 11  # The glimpse has this many patches of colour to a side.


def paint_frosted(painter: Painter, box: Box, paint: Callable[[Painter, Box], object]) -> None:
    look, sketcher = painter.look, Painter(painter.look)
    paint(sketcher, _SKETCH)
    sprites, size = tuple(sketcher.sprites), look.rect(box).size
    painter.put(look.cached(("frost", sprites, size), lambda: _frosted(painter, sprites, size)), *box.centre)


def _frosted(painter: Painter, sprites: tuple[Sprite, ...], size: tuple[int, int]) -> pygame.Surface:
    look = painter.look
    sketch = shapes.opaque(look.rect(_SKETCH).size)
    sketch.fill(painter.theme.tray)
    sketch.fblits(sprites)
    patches = pygame.transform.smoothscale(sketch.subsurface(look.rect(_SKETCH.inset(_CORNER_UNITS))), (_PATCHES,) * 2)
    patches.blit(shapes.rounded(patches.get_size(), 0, (*painter.theme.ground, 36)), (0, 0))
    # Scaling up in two steps rounds off the diamonds that one step leaves.
    soft = pygame.transform.smoothscale(pygame.transform.smoothscale(patches, (64, 64)), (24, 24))
    return shapes.rounded_picture(pygame.transform.smoothscale(soft, size), look.px(RADIUS))
