"""What a right move looks like: closed seams flash, sparks fly from them, and light sweeps over the tiles."""

from collections.abc import Sequence
from functools import partial
from math import cos, pi, sin

import pygame

from game.games.tiles.grid import Grid
from game.ui import shapes
from game.ui.motion import ease_out
from game.ui.painter import Sprite
from game.ui.theme import WHITE

Seam = tuple[int, int]
"""A seam is two cells side by side, the upper or left one first."""

_FLASH_MS, _SPARK_MS, _SWEEP_MS = 240, 460, 460
_MOST_SPARKS = 6
_SPARK_SIZES = 6
_LIGHT = (255, 248, 214)
_SLANT = 0.45  # The band of light leans this many pixels across for each one down.


class Glint:
    def __init__(self, grid: Grid, cells: Sequence[int], seams: Sequence[Seam], begins_ms: float) -> None:
        self._grid, self._begins_ms = grid, begins_ms
        self._strips = _row_strips(grid, cells)
        self._seams = [grid.cell_rect(first).union(grid.cell_rect(second)) for first, second in seams]
        spots = [rect.center for rect in self._seams] or [grid.cell_rect(cell).center for cell in cells]
        self._sparks = spots[:: 1 + (len(spots) - 1) // _MOST_SPARKS]

    def is_over(self, now_ms: float) -> bool:
        return now_ms >= self._begins_ms + max(_SPARK_MS, _SWEEP_MS)

    def sprites(self, now_ms: float) -> list[Sprite]:
        age_ms = now_ms - self._begins_ms
        if age_ms < 0:
            return []
        return self._sweep(age_ms / _SWEEP_MS) + self._flashes(age_ms / _FLASH_MS) + self._sparkle(age_ms / _SPARK_MS)

    def still_sprites(self) -> list[Sprite]:
        """Returns a glint that stands still, for players who want no motion."""
        return self._sparkle(0.3)

    def _sweep(self, share: float) -> list[Sprite]:
        grid = self._grid
        band = grid.look.cached(("glint", grid.cell), lambda: _band(*grid.cell))
        leans = [strip.y * _SLANT for strip in self._strips]
        first = min(strip.left + lean for strip, lean in zip(self._strips, leans, strict=True)) - band.get_width()
        last = max(strip.right + lean for strip, lean in zip(self._strips, leans, strict=True))
        sprites = []
        for strip, lean in zip(self._strips, leans, strict=True):
            place = band.get_rect(x=round(first + (last - first) * share - lean), y=strip.y)
            if lit := place.clip(strip):
                sprites.append((band.subsurface(lit.move(-place.x, -place.y)), lit.topleft))
        return sprites

    def _flashes(self, share: float) -> list[Sprite]:
        look, (width, height) = self._grid.look, self._grid.cell
        thickness = round(look.px(6) * (1 - share))
        if thickness < 1:
            return []
        length = 1 - 0.5 * share**2
        upright, level = (thickness, round(height * length)), (round(width * length), thickness)
        bars = {size: shapes.rounded(size, thickness // 2, _LIGHT) for size in (upright, level)} if self._seams else {}
        sprites = []
        for pair in self._seams:
            bar = bars[upright if pair.w > width else level]
            sprites.append((bar, bar.get_rect(center=pair.center).topleft))
        return sprites

    def _sparkle(self, share: float) -> list[Sprite]:
        look = self._grid.look
        step = round(_SPARK_SIZES * sin(pi * min(1.0, share) ** 0.6))
        if step < 1:
            return []
        largest = min(look.px(26), min(self._grid.cell) // 2)
        reach = largest * 1.4 * ease_out(share)
        sprites = []
        for index, (x, y) in enumerate(self._sparks):
            for turn, scale in (0.0, 1.0), (2.4, 0.65), (4.3, 0.5):
                side = max(3, round(largest * scale * step / _SPARK_SIZES))
                spark = look.cached(("spark", side), partial(_spark, side))
                angle = turn + index * 1.9 - 1
                middle = round(x + reach * cos(angle)), round(y + reach * sin(angle))
                sprites.append((spark, spark.get_rect(center=middle).topleft))
        return sprites


def _row_strips(grid: Grid, cells: Sequence[int]) -> list[pygame.Rect]:
    """Returns the cells' rectangles, with those side by side in a row taken together."""
    strips: list[pygame.Rect] = []
    for rect in map(grid.cell_rect, sorted(cells)):
        if strips and strips[-1].topright == rect.topleft:
            strips[-1].union_ip(rect)
        else:
            strips.append(rect)
    return strips


def _band(cell_width: int, height: int) -> pygame.Surface:
    """Draws one row's share of a slanting band of light."""
    width, lean = max(8, cell_width * 2 // 3), round(height * _SLANT)
    line = shapes.clear((width, 1))
    for x in range(width):
        line.set_at((x, 0), (*WHITE, round(140 * sin(pi * x / width) ** 2)))
    band = shapes.clear((width + lean, height))
    band.fblits([(line, (round(lean - y * _SLANT), y)) for y in range(height)])
    return band


def _spark(side: int) -> pygame.Surface:
    """Draws a star of four points."""
    middle = side * shapes.FINE / 2
    reaches = [middle, middle * 0.26] * 4
    points = [(middle + far * cos(at * pi / 4), middle + far * sin(at * pi / 4)) for at, far in enumerate(reaches)]
    return shapes.smooth((side, side), _LIGHT, lambda large: pygame.draw.polygon(large, _LIGHT, points))
