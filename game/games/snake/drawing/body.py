"""A snake's body, cell by cell.

A place on the body is its distance in cells from the centre of the head's cell. The body is bars along that line, with
a disc at each bend, at each end and at each swallowed meal. A cell is painted by itself, clipped, so edges that wrap
and portals work like any other step. Only the cells near the ends and the meals change between two frames, so a frame
costs the same at any length.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.games.snake.drawing.grid import FieldGrid
from game.games.snake.drawing.pen import disc
from game.games.snake.skins import outline
from game.snake.field import OPPOSITE
from game.snake.position import Snake
from game.ui.theme import BLACK, WHITE, Colour, mix

RADIUS, TIP_RADIUS, MEAL_RADIUS = 0.36, 0.17, 0.48  # They are in cells.
TAPER_CELLS = 6
MEAL_CELLS = 12  # A meal can be seen this far down the body.
_MEAL_CELLS_A_STEP = 1.5


class Piece(NamedTuple):
    """This is a bar along `step`, from `start` to `end` pixels out from a cell's centre.

    With no length it is a disc.
    """

    step: tuple[int, int]
    start: int
    end: int
    start_radius: int
    end_radius: int


class Body:
    def __init__(self, grid: FieldGrid, snake: Snake) -> None:
        self._grid, self._snake = grid, snake
        self.pieces: dict[int, tuple[Piece, ...]] = {}
        self.head_place = 0.0
        self._tip_place = 0.0
        self._taper = 0.0, 1.0  # These are the place where the taper ends, and its length.
        self._full_radius = max(1, round(RADIUS * grid.side))
        self._meal_places: list[float] = []

    def update(self, fraction: float, meal_ages: Iterable[float], new_segments: int) -> set[int]:
        """Returns the cells that look different. `new_segments` is how many the head may have added since last time."""
        snake = self._snake
        length = len(snake.body)
        self.head_place = 1 - fraction
        self._tip_place = length - 1 + (self.head_place if snake.vacated is not None else 0)
        indices = {*range(min(length, new_segments + 2)), *range(length - 2, length)}
        # The taper creeps along in thirds of a cell, each of which changes a width by about a pixel.
        taper_end = round(self._tip_place * 3) / 3
        taper = taper_end, min(TAPER_CELLS, 0.7 * round((self._tip_place - self.head_place) * 3) / 3)
        if new_segments or taper != self._taper:
            self._taper = taper
            indices.update(range(length - TAPER_CELLS - 1, length))
        for place in self._meal_places:
            indices.update(range(int(place), min(length, int(place) + 2 + new_segments)))
        self._meal_places = [place for age in meal_ages if (place := age * _MEAL_CELLS_A_STEP) < MEAL_CELLS]
        for place in self._meal_places:
            indices.update((int(place), int(place) + 1))
        fresh = {
            snake.body[index]: self._pieces_at(index, snake.body[index]) for index in indices if 0 <= index < length
        }
        if snake.vacated is not None:
            # The head may be entering the very cell that the tail is leaving.
            fresh[snake.vacated] = fresh.get(snake.vacated, ()) + self._pieces_at(length, snake.vacated)
        changed = {cell for cell, pieces in fresh.items() if pieces != self.pieces.get(cell)}
        if new_segments:
            for cell in self.pieces.keys() - fresh.keys() - set(snake.body):
                changed.add(cell)
                del self.pieces[cell]
        self.pieces.update(fresh)
        return changed

    def point(self, place: float) -> tuple[float, float]:
        """Returns where a place is, in pixels."""
        snake, index = self._snake, min(round(place), len(self._snake.body) - 1)
        cell = snake.body[index]
        if place < index:
            return self._grid.point(cell, snake.left[cell], index - place)
        return self._grid.point(cell, OPPOSITE[snake.entered[cell]], place - index)

    def radius(self, place: float) -> int:
        end, cells = self._taper
        if place <= end - cells:
            return self._full_radius
        thinness = min(1.0, 1 - (end - place) / cells)
        return max(1, round((RADIUS - (RADIUS - TIP_RADIUS) * thinness**1.7) * self._grid.side))

    def _pieces_at(self, index: int, cell: int) -> tuple[Piece, ...]:
        snake, grid, side = self._snake, self._grid, self._grid.side
        head, tip = self.head_place, self._tip_place
        forward = grid.step(snake.left[cell]) if index else (0, 0)
        backward = grid.step(OPPOSITE[snake.entered[cell]])
        pieces = []
        for step, near, far in (
            (forward, min(index, tip), max(index - 0.5, head)),
            (backward, max(index, head), min(index + 0.5, tip)),
        ):
            start, end = round(abs(near - index) * side), round(abs(far - index) * side)
            if (far < near if step is forward else near < far) and start < end:
                pieces.append(Piece(step, start, end, self.radius(near), self.radius(far)))
        discs = [(tip, self.radius(tip))] if abs(tip - index) < 1 else []
        if head <= index <= tip and forward != (-backward[0], -backward[1]):
            discs.append((index, self.radius(index)))
        for place in self._meal_places:
            if abs(place - index) < 1 and head < place < tip:
                swelling = (MEAL_RADIUS - RADIUS) * side * min(1, 2 - 2 * place / MEAL_CELLS)
                discs.append((place, self.radius(place) + round(swelling)))
        for place, radius in discs:
            offset = round(abs(place - index) * side)
            pieces.append(Piece(forward if place < index else backward, offset, offset, radius, radius))
        return tuple(pieces)


@lru_cache(maxsize=16)
def coats(colour: Colour, ground: Colour) -> tuple[tuple[Colour, float, float], ...]:
    """Returns the layers that make a body look round, each as a colour, a share of the radius and a drop in cells."""
    return (
        (mix(ground, BLACK, 0.18), 1, 0.08),
        (outline(colour), 1, 0),
        (mix(colour, BLACK, 0.1), 0.87, -0.01),
        (colour, 0.68, -0.035),
        (mix(colour, WHITE, 0.13), 0.36, -0.06),
    )


def paint(surface: pygame.Surface, rect: pygame.Rect, pieces: Sequence[Piece], colour: Colour, ground: Colour) -> None:
    """The surface must be clipped to `rect`, the pieces' cell."""
    side = rect.w
    for coat, share, drop in coats(colour, ground):
        x, y = rect.centerx, rect.centery + round(drop * side)
        for (dx, dy), start, end, start_radius, end_radius in pieces:
            near, far = max(1, round(start_radius * share)), max(1, round(end_radius * share))
            if start == end:
                surface.blit(disc(near, coat), (x + dx * start - near, y + dy * start - near))
                continue
            # A bar that reaches the cell's edge runs on past it, as its coat may be shifted.
            stop = side if 2 * end + 1 >= side else end
            _bar(surface, coat, (x, y), (dx, dy), (start, stop), min(near, far))
            if near != far:
                _slopes(surface, coat, (x, y), (dx, dy), (start, end), (near, far))
                _bar(surface, coat, (x, y), (dx, dy), (end, stop), far)


def _bar(
    surface: pygame.Surface,
    colour: Colour,
    centre: tuple[int, int],
    step: tuple[int, int],
    span: tuple[int, int],
    radius: int,
) -> None:
    (x, y), (dx, dy), (start, end) = centre, step, span
    first = start if dx + dy > 0 else -end
    if dx:
        rect = pygame.Rect(x + first, y - radius, end - start, 2 * radius)
    else:
        rect = pygame.Rect(x - radius, y + first, 2 * radius, end - start)
    surface.fill(colour, rect.clip(surface.get_clip()))


def _slopes(
    surface: pygame.Surface,
    colour: Colour,
    centre: tuple[int, int],
    step: tuple[int, int],
    span: tuple[int, int],
    radii: tuple[int, int],
) -> None:
    """Widens a bar by one pixel at a time, toward its thicker end."""
    (start, end), (near, far) = span, radii
    stairs = abs(far - near)
    for stair in range(1, stairs + 1):
        run = round((end - start) * (stair - 0.5) / stairs)
        part = (start + run, end) if far > near else (start, end - run)
        _bar(surface, colour, centre, step, part, min(near, far) + stair)
