"""Where each cell of a field lies on its picture. A long field may be turned a quarter, to suit the screen."""

from typing import NamedTuple

import pygame

from game.snake.field import STEPS

_CLOCKWISE = {"R": "D", "D": "L", "L": "U", "U": "R"}
_ANTICLOCKWISE = {shown: way for way, shown in _CLOCKWISE.items()}


class FieldGrid(NamedTuple):
    columns: int
    rows: int
    side: int  # A cell has this many pixels a side.
    is_turned: bool = False

    @classmethod
    def fitted(cls, size: tuple[int, int], room: tuple[int, int], is_turned: bool = False) -> "FieldGrid":
        across, down = size[::-1] if is_turned else size
        return cls(*size, max(2, min(room[0] // across, room[1] // down)), is_turned)

    @property
    def pixels(self) -> tuple[int, int]:
        across, down = (self.rows, self.columns) if self.is_turned else (self.columns, self.rows)
        return across * self.side, down * self.side

    def rect(self, cell: int) -> pygame.Rect:
        y, x = divmod(cell, self.columns)
        if self.is_turned:
            x, y = self.rows - 1 - y, x
        return pygame.Rect(x * self.side, y * self.side, self.side, self.side)

    def point(self, cell: int, way: str, cells: float) -> tuple[float, float]:
        """Returns the point that lies so many cells out from a cell's centre."""
        (x, y), (dx, dy) = self.rect(cell).center, self.step(way)
        return x + dx * cells * self.side, y + dy * cells * self.side

    def step(self, way: str) -> tuple[int, int]:
        """Returns one of the rules' directions as it is seen on the screen."""
        return STEPS[_CLOCKWISE[way] if self.is_turned else way]

    def offset(self, dx: int, dy: int) -> tuple[int, int]:
        return (-dy, dx) if self.is_turned else (dx, dy)

    def way_of(self, shown: str) -> str:
        """Returns the rules' name for a direction on the screen."""
        return _ANTICLOCKWISE[shown] if self.is_turned else shown


def wrapped_copies(rect: pygame.Rect, field: pygame.Rect) -> list[pygame.Rect]:
    """Returns where a rectangle shows on a field that wraps: in its place, and across each edge that it passes."""
    copies = (rect.move(across * field.w, down * field.h) for across in (-1, 0, 1) for down in (-1, 0, 1))
    return [copy for copy in copies if copy.colliderect(field)]
