"""A field in its place on the screen, with its frame."""

from functools import lru_cache

import pygame

from game.games.snake.drawing.field_picture import FieldPicture, Moment
from game.games.snake.drawing.grid import FieldGrid
from game.games.snake.palettes import Palette
from game.games.snake.skins import Skin
from game.scenes.game_frame import is_upright
from game.snake.position import Position
from game.ui import shapes
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.look import Look
from game.ui.painter import Painter, Sprite, paint_sprites
from game.ui.theme import Colour, mix

BORDER = 5
_CORNER = 9  # With a larger radius, the field's square corner would show outside the frame's round one.
_WORTH_TURNING = 1.25  # A field nearer to square than this gains too little.


def is_turned(size: tuple[int, int], screen: Box) -> bool:
    """Returns whether a field is shown turned a quarter, so that its long side lies along the screen's."""
    columns, rows = size
    return max(columns / rows, rows / columns) > _WORTH_TURNING and (columns > rows) == is_upright(screen)


def aspect_of(size: tuple[int, int], screen: Box) -> float:
    across, down = size[::-1] if is_turned(size, screen) else size
    frame_cells = 2 * BORDER * max(size) / max(screen.w, screen.h) * 1.4
    return (across + frame_cells) / (down + frame_cells)


class FramedField:
    def __init__(self, look: Look, room: Box, game: Position, colours: tuple[Palette, Skin]) -> None:
        self.look, self.room, self.colours = look, room, colours
        inside = look.rect(room.inset(BORDER))
        self.grid = FieldGrid.fitted(game.options.size, inside.size, is_turned(game.options.size, look.screen))
        self.rect = pygame.Rect((0, 0), self.grid.pixels)
        self.rect.center = inside.center
        self.box = look.box(self.rect)
        self.picture = FieldPicture(game, self.grid, *colours, look.typesetter)
        palette = colours[0]
        self._wraps = game.field.wraps
        self._frame_colour = mix(look.theme.ground, palette.field, 0.3) if self._wraps else palette.frame
        self._corners = _corners(self.rect, look.px(_CORNER), look.px(BORDER), self._frame_colour)
        self._shown: tuple[list[Sprite], list[Sprite]] = [], []

    def cell_box(self, cell: int) -> Box:
        return self.look.box(self.grid.rect(cell).move(self.rect.topleft))

    def cell_at(self, x: float, y: float) -> int | None:
        if not self.box.holds(x, y):
            return None
        cell_units = self.grid.side / self.look.scale
        across, down = int((x - self.box.x) // cell_units), int((y - self.box.y) // cell_units)
        column, row = (down, self.grid.rows - 1 - across) if self.grid.is_turned else (across, down)
        return max(0, min(self.grid.rows - 1, row)) * self.grid.columns + min(self.grid.columns - 1, column)

    def paint_frame(self, painter: Painter) -> None:
        """Edges that wrap are dashed, and the others solid."""
        border = self.look.px(BORDER)
        painter.fill(self.look.box(self.rect.inflate(2 * border, 2 * border)), self._frame_colour, _CORNER + BORDER)
        if not self._wraps:
            return
        box, cell, colour = self.box, self.grid.side / self.look.scale, self.look.theme.muted
        for column in range(1, round(box.w / cell) - 1):
            for y in box.y - BORDER + 1, box.bottom + 1:
                painter.fill(Box(box.x + (column + 0.25) * cell, y, cell / 2, 3), colour, 1.5)
        for row in range(1, round(box.h / cell) - 1):
            for x in box.x - BORDER + 1, box.right + 1:
                painter.fill(Box(x, box.y + (row + 0.25) * cell, 3, cell / 2), colour, 1.5)

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        left, top = self.rect.topleft
        for rect in self.picture.show(moment):
            canvas.touch(rect.move(left, top))
        if self.picture.sprites is not self._shown[0]:
            placed = [(surface, (x + left, y + top)) for surface, (x, y) in self.picture.sprites]
            self._shown = self.picture.sprites, placed
        canvas.draw(paint_sprites, self._shown[1])
        canvas.draw(paint_sprites, self._corners)


def _corners(rect: pygame.Rect, radius: int, border: int, colour: Colour) -> list[Sprite]:
    """Returns four pieces of the frame that round the field's corners off."""
    ring = _ring(radius, border, colour)
    return [
        (ring.subsurface(border + right * radius, border + low * radius, radius, radius), (x, y))
        for right, x in enumerate((rect.left, rect.right - radius))
        for low, y in enumerate((rect.top, rect.bottom - radius))
    ]


@lru_cache(maxsize=2)
def _ring(radius: int, border: int, colour: Colour) -> pygame.Surface:
    return shapes.outline((2 * (radius + border),) * 2, radius + border, border, colour)
