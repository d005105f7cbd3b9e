"""Small pictures of puzzles, for the home screen, albums and lists."""

import pygame

from game.games.tiles.artwork import Artwork
from game.games.tiles.faces import Faces, Print
from game.games.tiles.grid import Grid
from game.games.tiles.pieces import Pieces, groups_of
from game.games.tiles.setup import NUMBERS
from game.puzzle.board import GAP, Board, Rule
from game.ui import shapes
from game.ui.box import Box
from game.ui.look import Look
from game.ui.painter import Painter
from game.ui.theme import BODY, RADIUS

_TRAY = (24, 26, 32)


def paint_picture(painter: Painter, box: Box, artwork: Artwork, is_sharp: bool = False) -> None:
    look, size = painter.look, painter.look.rect(box).size
    radius = min(RADIUS, box.w / 4, box.h / 4)
    if not artwork.has_small:
        painter.fill(box, painter.theme.tray, radius)
        if artwork.name == NUMBERS:
            painter.text("123", box, min(BODY, box.w / 3))
        else:
            painter.icon("images", *box.centre, min(24, box.w / 2), painter.theme.muted)
        return

    sharp = artwork.surface() if is_sharp else None

    def make() -> pygame.Surface:
        picture = (artwork.cropped(sharp, box.w / box.h) if sharp else _cropped(artwork, box)) or shapes.opaque(size)
        return shapes.rounded_picture(pygame.transform.smoothscale(picture, size), look.px(radius))

    painter.put(look.cached((artwork.key, size, sharp and sharp.get_size()), make), *box.centre)


def paint_board(painter: Painter, box: Box, artwork: Artwork, board: Board, rule: Rule) -> None:
    look = painter.look
    key = artwork.key, artwork.has_small, board, rule, look.rect(box).size
    painter.put(look.cached(key, lambda: _board(look, Box(0, 0, box.w, box.h), artwork, board, rule)), *box.centre)


def _board(look: Look, box: Box, artwork: Artwork, board: Board, rule: Rule) -> pygame.Surface:
    grid = Grid(look, box.inset(2), board.size)
    numbered = frozenset(board.tiles) - {GAP} if artwork.name == NUMBERS else frozenset()
    faces = Faces(look, board.size, grid.cell, Print(_cropped(artwork, box), numbered))
    surface = shapes.rounded(look.rect(box).size, faces.radius + look.px(3), _TRAY)
    surface.fblits(Pieces(grid, faces, board.tiles, groups_of(board, rule)).resting_sprites())
    return surface


def _cropped(artwork: Artwork, box: Box) -> pygame.Surface | None:
    picture = artwork.surface(small=True)
    return picture and artwork.cropped(picture, box.w / box.h)
