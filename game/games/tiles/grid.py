"""Where a board's cells lie on the screen."""

import pygame

from game.puzzle.board import Size
from game.ui.box import Box
from game.ui.look import Look


class Grid:
    """Every cell is the same whole number of pixels, so that joined tiles meet exactly."""

    def __init__(self, look: Look, room: Box, size: Size) -> None:
        self.look, self.size = look, size
        columns, rows = size
        pixels = look.rect(room)
        width, height = self.cell = max(4, pixels.w // columns), max(4, pixels.h // rows)
        self.rect = pygame.Rect(0, 0, width * columns, height * rows)
        self.rect.center = pixels.center
        self.box = look.box(self.rect)
        self.corners = [
            (self.rect.x + x * width, self.rect.y + y * height) for y in range(rows) for x in range(columns)
        ]

    def cell_at(self, x: float, y: float) -> int | None:
        if not self.box.holds(x, y):
            return None
        columns, rows = self.size
        column = int((x - self.box.x) / self.box.w * columns)
        row = int((y - self.box.y) / self.box.h * rows)
        return min(row, rows - 1) * columns + min(column, columns - 1)

    def cell_rect(self, cell: int) -> pygame.Rect:
        return pygame.Rect(self.corners[cell], self.cell)

    def cell_box(self, cell: int) -> Box:
        return self.look.box(self.cell_rect(cell))

    def offset(self, start: int, end: int) -> tuple[int, int]:
        """Returns the offset from one cell to another, in pixels."""
        (start_x, start_y), (end_x, end_y) = self.corners[start], self.corners[end]
        return end_x - start_x, end_y - start_y
