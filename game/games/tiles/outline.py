"""The shape of a piece: any set of cells, drawn back from its neighbours and rounded at outer and inner corners."""

from collections.abc import Iterator
from functools import lru_cache
from math import hypot
from typing import NamedTuple

import pygame

from game.puzzle.board import Size
from game.ui import shapes
from game.ui.painter import Sprite
from game.ui.theme import BLACK, WHITE, Colour

Cells = frozenset[tuple[int, int]]
"""Each cell is a column and a row, counted from the piece's own top left."""

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_DIAGONALS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class _Corner(NamedTuple):
    square: pygame.Rect  # The curve lies in this square.
    quarter: pygame.Rect  # The curve is this quarter of a circle.
    is_outer: bool


class Outline:
    def __init__(self, cells: Cells, cell: Size, inset: int, radius: int) -> None:
        self._cells, self._cell, self._inset, self._radius = cells, cell, inset, radius
        # An inner corner follows the neighbour that sits in it, so that the seam keeps its width.
        self._inner_radius = radius + 2 * inset
        self.size = (max(x for x, _ in cells) + 1) * cell[0], (max(y for _, y in cells) + 1) * cell[1]
        self._corners = [corner for x, y in cells for corner in self._corners_of(x, y)]

    def _corners_of(self, x: int, y: int) -> Iterator[_Corner]:
        width, height = self._cell
        for dx, dy in _DIAGONALS:
            across, down = (x + dx, y) in self._cells, (x, y + dy) in self._cells
            tip_x = (x + (dx > 0)) * width - dx * self._inset
            tip_y = (y + (dy > 0)) * height - dy * self._inset
            if not across and not down:
                yield _corner(tip_x, tip_y, -dx, -dy, self._radius, is_outer=True)
            elif across and down and (x + dx, y + dy) not in self._cells:
                yield _corner(tip_x, tip_y, dx, dy, self._inner_radius, is_outer=False)

    def body(self, x: int, y: int) -> pygame.Rect:
        """Returns the part of one cell that the piece covers, but for its corners."""
        width, height = self._cell
        top, right, bottom, left = (0 if (x + dx, y + dy) in self._cells else self._inset for dx, dy in _SIDES)
        return pygame.Rect(x * width + left, y * height + top, width - left - right, height - top - bottom)

    def filled(self, colour: Colour) -> pygame.Surface:
        surface = shapes.clear(self.size, colour)
        for x, y in self._cells:
            surface.fill(colour, self.body(x, y))
        for square, quarter, is_outer in self._corners:
            if is_outer:
                surface.blit(_disc_mask(2 * square.w), square, quarter, pygame.BLEND_RGBA_MULT)
            else:
                surface.fill(colour, square)
                surface.blit(_hole_mask(2 * square.w), square, quarter, pygame.BLEND_RGBA_MULT)
        return surface

    def edge(self, colour: Colour, width: int) -> list[Sprite]:
        """Returns a line just inside the shape as small sprites, whose cost grows with the edge and not the area."""
        width = min(width, self._radius)
        outer = _ring(self._radius, width, colour)
        inner = _ring(self._inner_radius + width, width, colour)
        sprites: list[Sprite] = []
        for square, quarter, is_outer in self._corners:
            if is_outer:
                sprites.append((outer.subsurface(quarter), square.topleft))
            else:
                side = square.w + width
                is_right, is_lower = quarter.x > 0, quarter.y > 0
                arc = inner.subsurface(side * is_right, side * is_lower, side, side)
                sprites.append((arc, (square.x - width * (not is_right), square.y - width * (not is_lower))))
        strips: dict[Size, pygame.Surface] = {}
        for rect in self._straights(width):
            if rect.size not in strips:
                strips[rect.size] = shapes.rounded(rect.size, 0, colour)
            sprites.append((strips[rect.size], rect.topleft))
        return sprites

    def _straights(self, thickness: int) -> Iterator[pygame.Rect]:
        width, height = self._cell
        for x, y in self._cells:
            for dx, dy in _SIDES:
                if (x + dx, y + dy) in self._cells:
                    continue
                before = self._trim((x - abs(dy), y - abs(dx)), dx, dy)
                after = self._trim((x + abs(dy), y + abs(dx)), dx, dy)
                if dy:
                    top = self._inset if dy < 0 else height - self._inset - thickness
                    rect = pygame.Rect(before, top, width - before - after, thickness)
                else:
                    left = self._inset if dx < 0 else width - self._inset - thickness
                    rect = pygame.Rect(left, before, thickness, height - before - after)
                if rect.w > 0 and rect.h > 0:
                    yield rect.move(x * width, y * height)

    def _trim(self, onward: tuple[int, int], dx: int, dy: int) -> int:
        """Returns how much of a side a curve takes, at the end that leads to the cell `onward`."""
        goes_straight_on = onward in self._cells and (onward[0] + dx, onward[1] + dy) not in self._cells
        return 0 if goes_straight_on else self._inset + self._radius

    def shadow(self, blur: int, darkness: int) -> pygame.Surface:
        """Reaches `blur` pixels past each side."""
        width, height = self._cell
        whole = self.size[0] + 2 * blur, self.size[1] + 2 * blur
        surface = shapes.clear(whole, BLACK)
        patch = _cell_shadow(self._cell, blur, darkness)
        for x, y in self._cells:
            if any((x + dx, y + dy) not in self._cells for dx, dy in _SIDES):
                surface.blit(patch, (x * width, y * height), None, pygame.BLEND_RGBA_MAX)
        return surface


def _corner(x: int, y: int, dx: int, dy: int, radius: int, is_outer: bool) -> _Corner:
    """Returns the curve that rounds the tip at x, y. Its circle's middle lies toward dx, dy."""
    square = pygame.Rect(x if dx > 0 else x - radius, y if dy > 0 else y - radius, radius, radius)
    quarter = pygame.Rect(0 if dx > 0 else radius, 0 if dy > 0 else radius, radius, radius)
    return _Corner(square, quarter, is_outer)


@lru_cache(maxsize=8)
def _disc_mask(diameter: int) -> pygame.Surface:
    return shapes.disc(diameter, WHITE)


@lru_cache(maxsize=8)
def _hole_mask(diameter: int) -> pygame.Surface:
    mask = shapes.rounded((diameter, diameter), 0, WHITE)
    mask.blit(shapes.disc(diameter, BLACK), (0, 0), None, pygame.BLEND_RGBA_SUB)
    return mask


@lru_cache(maxsize=24)
def _ring(radius: int, width: int, colour: Colour) -> pygame.Surface:
    return shapes.outline((2 * radius, 2 * radius), radius, width, colour)


@lru_cache(maxsize=2)
def _cell_shadow(cell: Size, blur: int, darkness: int) -> pygame.Surface:
    """Fades with the distance from the cell, so that the darkest of several cells' shadows is their piece's."""
    spot = _soft_spot(blur, darkness)
    patch = shapes.clear((cell[0] + 2 * blur, cell[1] + 2 * blur), BLACK)
    # The spot's quarters make the corners, and its middle row and column are stretched along the sides.
    sources = (0, blur), (blur, 1), (blur, blur)
    columns, rows = (((0, blur), (blur, side), (blur + side, blur)) for side in cell)
    for (source_x, source_width), (x, width) in zip(sources, columns, strict=True):
        for (source_y, source_height), (y, height) in zip(sources, rows, strict=True):
            part = spot.subsurface(source_x, source_y, source_width, source_height)
            patch.blit(pygame.transform.scale(part, (width, height)), (x, y))
    return patch


def _soft_spot(radius: int, darkness: int) -> pygame.Surface:
    steps = 9
    spot = shapes.clear((2 * steps + 1, 2 * steps + 1), BLACK)
    for x in range(2 * steps + 1):
        for y in range(2 * steps + 1):
            nearness = min(1.0, max(0.0, steps - hypot(x - steps, y - steps)) / (steps - 1))
            spot.set_at((x, y), (*BLACK, round(darkness * nearness**2)))
    return pygame.transform.smoothscale(spot, (2 * radius, 2 * radius))
