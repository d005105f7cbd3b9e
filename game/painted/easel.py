"""Turns strokes into pixels, a slice at a time. pygame's edges are jagged, so it paints large and scales down."""

from collections.abc import Callable, Iterator, Sequence
from math import sin

import pygame
from pygame import Color, Rect, Surface
from pygame.transform import smoothscale

from game.painted.outlines import Outline

Work = Iterator[None]
Stroke = Callable[[], "Work | Rect | None"]  # It gives the area that it covered, or the work that it has left.

_SLICE_PIXELS, _STROKE_PIXELS = 120_000, 4_000  # A stroke costs about as much as so many pixels, however small.
_COARSE = 6  # A large wash is stretched to this fraction of its size, and from there strip by strip.
_FINEST_SIDE = 1600  # A longer picture is painted half as large again, and not twice as large, to save memory.


def layer(size: Sequence[int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32, (0xFF0000, 0xFF00, 0xFF, 0xFF000000))


def _with_contrast(strip: Surface) -> Surface:
    """Haze and glows flatten a scene, so its tones are spread by a sixth to stand beside a photo's."""
    lift = strip.copy()
    lift.fill((42, 42, 42), None, pygame.BLEND_RGB_MULT)
    strip.fill((22, 22, 22), None, pygame.BLEND_RGB_SUB)
    strip.blit(lift, (0, 0), None, pygame.BLEND_RGB_ADD)
    return strip


class Easel:
    def __init__(self, size: tuple[int, int]) -> None:
        self._halves = 4 if max(size) <= _FINEST_SIDE else 3
        fine = [-(-side // 2) * self._halves for side in size]
        self.canvas = Surface(fine, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
        self.strokes: list[Stroke] = []

    def work(self) -> Work:
        """Makes the strokes in order. Those that a stroke adds come straight after it."""
        waiting: list[Stroke] = []
        spent = 0
        while waiting or self.strokes:
            if self.strokes:
                spent += _STROKE_PIXELS * len(self.strokes)
                waiting += reversed(self.strokes)
                self.strokes.clear()
            result = waiting.pop()()
            if isinstance(result, Rect):
                spent += _STROKE_PIXELS + result.w * result.h
            elif result:
                yield from result
            if spent > _SLICE_PIXELS:
                spent = 0
                yield

    def wash(self, points: Outline, picture: Surface | Color, is_cut: bool = True, blend: int = 0) -> Work | Rect:
        """Stretches a small picture, or a thin paint, over the points' box. It may be cut to their outline."""
        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs)), int(min(ys))
        area = Rect(left, top, int(max(xs)) - left + 1, int(max(ys)) - top + 1)
        outline = points if is_cut else ()
        if area.w * area.h > _SLICE_PIXELS:
            return self._wash_in_strips(area, outline, picture, blend)
        self._lay(area, outline, picture if isinstance(picture, Color) else smoothscale(picture, area.size), blend)
        return area

    def _wash_in_strips(self, area: Rect, outline: Outline, picture: Surface | Color, blend: int) -> Work:
        columns = area.w // _COARSE + 1
        if isinstance(picture, Surface):
            picture = smoothscale(picture, (columns + 1, area.h // _COARSE + 2))
        rows = max(1, _SLICE_PIXELS // (area.w * _COARSE))
        for row in range(0, area.h // _COARSE + 1, rows):
            count = min(rows, area.h // _COARSE + 1 - row)
            strip = Rect(area.x, area.y + row * _COARSE, columns * _COARSE, count * _COARSE)
            if strip.colliderect(self.canvas.get_rect()):
                yield
                if isinstance(picture, Color):
                    self._lay(strip, outline, picture, blend)
                else:  # Stretching leads up to the source's last row, so strips that share a row meet with no seam.
                    part = picture.subsurface(0, row, columns + 1, count + 1)
                    self._lay(strip, outline, smoothscale(part, strip.size), blend)

    def _lay(self, area: Rect, outline: Outline, paint: Surface | Color, blend: int) -> None:
        if outline or isinstance(paint, Color):
            left, top = area.topleft
            cut = layer(area.size)
            moved = [(int(x) - left, int(y) - top) for x, y in outline]
            pygame.draw.polygon(cut, paint if isinstance(paint, Color) else (255, 255, 255, 255), moved)
            if isinstance(paint, Surface):
                cut.blit(paint, (0, 0), None, pygame.BLEND_RGBA_MULT)
            paint = cut
        self.canvas.blit(paint, area, None, blend)

    def reflect(self, level: int, unit: float, swell: float, is_mirrored: bool) -> Work:
        """Sways the rows below a level, more as the water comes nearer. They may first mirror the rows above it."""
        canvas = self.canvas
        width, height = canvas.get_size()
        for row in range(level, height):
            depth = (row - level) / unit
            phase = 13 * (depth + 2) ** 0.55
            sway = (
                (sin(phase) + 0.6 * sin(phase * 2.3 + 1) + 0.5 * sin(phase * 0.37)) * swell * (0.2 + depth / 110) * unit
            )
            source = max(0, min(level - 1, int(2 * level - row + sin(phase * 1.4) * swell * unit * 0.4)))
            line = canvas.subsurface(0, source if is_mirrored else row, width, 1).copy()
            canvas.blit(line, (0, row))
            canvas.blit(line, (sway, row))
            if row % 32 == 0:
                yield

    def copy_to(self, picture: Surface) -> Work:
        width, height = self.canvas.get_size()
        rows = max(1, _SLICE_PIXELS // (width * self._halves)) * self._halves
        for top in range(0, height, rows):
            strip = self.canvas.subsurface(0, top, width, min(rows, height - top))
            size = [side * 2 // self._halves for side in strip.get_size()]
            picture.blit(_with_contrast(smoothscale(strip, size)), (0, top * 2 // self._halves))
            yield
