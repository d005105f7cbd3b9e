"""The last piece's moment: the finished jigsaw grows to fill the board, and its cuts fade."""

import pygame

from game.games.jigsaw.drawing import paint_faded
from game.ui import shapes
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.painter import Painter

_GROWING_MS, _RESTING_MS, _FADING_MS = 450, 250, 900
_FADE_STEPS = 24


class Finale:
    def __init__(self, cut_picture: pygame.Surface, start: Box, at_ms: float) -> None:
        """`cut_picture` is the frame as it showed at `start`."""
        self._cut_picture, self._start, self._at_ms = cut_picture, start, at_ms
        self._grown: pygame.Surface | None = None

    def is_over(self, now_ms: float) -> bool:
        return now_ms - self._at_ms >= _GROWING_MS + _RESTING_MS + _FADING_MS

    def is_growing(self, now_ms: float) -> bool:
        return now_ms - self._at_ms < _GROWING_MS

    def draw(self, canvas: Canvas, board: Box, now_ms: float) -> None:
        """Once it has grown, this lies over the whole picture."""
        age_ms, rect = now_ms - self._at_ms, canvas.look.rect(board)
        if self.is_growing(now_ms):
            share = ease_out(age_ms / _GROWING_MS)
            box = Box(*(old + (new - old) * share for old, new in zip(self._start, board, strict=True)))
            canvas.draw(_paint_stretched, self._cut_picture, canvas.look.rect(box))
            return
        if self._grown is None or self._grown.get_size() != rect.size:
            self._grown = shapes.rounded_picture(pygame.transform.smoothscale(self._cut_picture, rect.size), 0)
        faded = max(0, age_ms - _GROWING_MS - _RESTING_MS) / _FADING_MS
        alpha = round(_FADE_STEPS * (1 - faded)) * 255 // _FADE_STEPS
        canvas.draw(paint_faded, self._grown, rect.topleft, alpha, rect)


def _paint_stretched(painter: Painter, picture: pygame.Surface, rect: pygame.Rect) -> None:
    painter.sprites.append((pygame.transform.scale(picture, rect.size), rect.topleft))
