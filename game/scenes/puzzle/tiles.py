"""Draws a board. A move has already happened when it gets here: the tiles only catch up with it."""

from collections.abc import Container

import pygame

from game.puzzle.board import GAP, Board
from game.scenes.puzzle.faces import Faces
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.look import Look
from game.ui.motion import HEAD_START_MS, between, ease_out
from game.ui.painter import Painter

Point = tuple[float, float]


class TileView:
    def __init__(
        self,
        look: Look,
        box: Box,
        board: Board,
        picture: pygame.Surface | None,
        numbered: Container[int] = (),
        colours: str = "plain",
    ) -> None:
        self.look, self.size = look, board.size
        room = look.rect(box)
        width, height = self.cell = max(2, room.w // board.columns), max(2, room.h // board.rows)
        self.rect = pygame.Rect(0, 0, width * board.columns, height * board.rows)
        self.rect.center = room.center
        self.box = look.box(self.rect)
        self.corners = [
            (self.rect.x + x * width, self.rect.y + y * height) for y in range(board.rows) for x in range(board.columns)
        ]
        self.reprint(picture, numbered, colours)
        self.tiles = board.tiles
        self.held: dict[int, Point] = {}  # Where the hand has put tiles, in pixels.
        self.lifted = GAP
        self._glides: dict[int, tuple[Point, Point, float, float]] = {}  # From, to, start and length in ms.
        self._now_ms = 0.0

    def reprint(self, picture: pygame.Surface | None, numbered: Container[int], colours: str) -> None:
        self.faces = Faces(self.look, self.size, self.cell, picture, numbered, colours)
        self.edition = object()  # Stands for the faces in keys, which must not keep their pixels alive.

    def cell_at(self, x: float, y: float) -> int | None:
        if not self.box.holds(x, y):
            return None
        columns, rows = self.size
        column, row = int((x - self.box.x) / self.box.w * columns), int((y - self.box.y) / self.box.h * rows)
        return min(row, rows - 1) * columns + min(column, columns - 1)

    def cell_box(self, cell: int) -> Box:
        return self.look.box(pygame.Rect(self.corners[cell], self.cell))

    @property
    def radius(self) -> float:
        return self.faces.radius / self.look.scale

    @property
    def gliding(self) -> bool:
        return bool(self._glides)

    def show(self, tiles: tuple[int, ...], now_ms: float, glide_ms: float) -> None:
        """Sends every tile that has moved, or that the hand was holding, from where it appears to its cell."""
        old, self.tiles = self.tiles, tiles
        moved = {tile for tile, before in zip(tiles, old, strict=True) if tile != before}
        for tile in (moved | self.held.keys()) - {GAP}:
            shown = self._place(tile, now_ms) if tile in self._glides else self.corners[old.index(tile)]
            start = self.held.get(tile, shown)
            self._glides[tile] = start, self.corners[tiles.index(tile)], now_ms - HEAD_START_MS, glide_ms
        self.held = {}
        if not glide_ms:
            self._glides.clear()

    def _place(self, tile: int, now_ms: float) -> Point:
        start, end, began_ms, length_ms = self._glides[tile]
        return between(start, end, ease_out((now_ms - began_ms) / length_ms))

    def draw_resting(self, canvas: Canvas, now_ms: float) -> None:
        self._now_ms = now_ms
        if self._glides:
            self._glides = {tile: glide for tile, glide in self._glides.items() if now_ms < glide[2] + glide[3]}
        canvas.layer(self._paint_resting, (self.edition, self.tiles, self.lifted, *self._glides, *self.held))

    def draw_moving(self, canvas: Canvas) -> None:
        if self._glides or self.held or self.lifted:
            moment = self._now_ms if self._glides else None
            canvas.layer(self._paint_moving, (self.edition, moment, self.tiles, self.lifted, *self.held.values()))

    def _paint_resting(self, painter: Painter) -> None:
        away, sprites = {GAP, self.lifted, *self._glides, *self.held}, self.faces.tiles
        painter.sprites = [
            (sprites[tile], at) for tile, at in zip(self.tiles, self.corners, strict=True) if tile not in away
        ]

    def _paint_moving(self, painter: Painter) -> None:
        places = {tile: self._place(tile, self._now_ms) for tile in self._glides} | self.held
        lifted_at = places.pop(self.lifted, None)
        painter.sprites = [(self.faces.tiles[tile], (round(x), round(y))) for tile, (x, y) in places.items()]
        if self.lifted:
            sprite, (x, y) = self.faces.lifted(self.lifted), lifted_at or self.corners[self.tiles.index(self.lifted)]
            painter.sprites.append(
                (sprite, sprite.get_rect(center=(x + self.cell[0] / 2, y + self.cell[1] / 2)).topleft)
            )

    def draw_whole(self, canvas: Canvas, opacity: float = 1) -> None:
        whole, alpha = self.faces.whole, round(255 * opacity)
        if whole.get_alpha() != alpha:
            whole.set_alpha(alpha)
            canvas.touch(self.rect)
        canvas.layer(self._paint_whole, self.edition)

    def _paint_whole(self, painter: Painter) -> None:
        painter.sprites = [(self.faces.whole, self.rect.topleft)]
