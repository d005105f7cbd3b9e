"""The sprites of a board's pieces. A piece is one tile, or several that have joined."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

import pygame

from game.games.tiles.outline import Outline
from game.puzzle.board import Size
from game.ui import shapes
from game.ui.look import Look
from game.ui.painter import Sprite
from game.ui.theme import BLACK, ON_SCHEME, SCHEME, WHITE, Colour

Piece = tuple[int, ...]
"""A piece is its tiles, in rising order."""

_RIM = (*WHITE, 46)
_BADGE = (*BLACK, 170)
_LANDING = (*WHITE, 96)
_SHADOW_DARKNESS = 130


class Print(NamedTuple):
    """This is what is printed on the tiles."""

    picture: pygame.Surface | None  # This is already cropped to the board's shape. None gives plain numbers.
    numbered: frozenset[int] = frozenset()
    colours: str = "plain"


class Faces:
    """Each sprite's place is given as if its piece were at home, from the board's top left."""

    def __init__(self, look: Look, size: Size, cell: Size, printed: Print) -> None:
        self._look, self._size, self._cell, self._printed = look, size, cell, printed
        self._whole_size = size[0] * cell[0], size[1] * cell[1]
        self.inset = max(1, min(look.px(1.75), round(min(cell) * 0.022)))
        self.radius = max(1, min(look.px(10), round(min(cell) * 0.13)))
        self._lone_outline = Outline(frozenset({(0, 0)}), cell, self.inset, self.radius)
        self._resting: dict[Piece, Sprite] = {}
        self._lifted: dict[Piece, Sprite] = {}
        self._landing: dict[Piece, Sprite] = {}
        self._small: dict[tuple[Size, bool], pygame.Surface] = {}

    def home_of(self, tile: int) -> tuple[int, int]:
        row, column = divmod(tile - 1, self._size[0])
        return column * self._cell[0], row * self._cell[1]

    def outline(self, piece: Piece) -> tuple[Outline, tuple[int, int]]:
        """Returns the piece's shape, and where that begins."""
        if len(piece) == 1:
            return self._lone_outline, self.home_of(piece[0])
        places = [divmod(tile - 1, self._size[0]) for tile in piece]
        top, left = places[0][0], min(column for _, column in places)
        cells = frozenset((column - left, row - top) for row, column in places)
        return Outline(cells, self._cell, self.inset, self.radius), (left * self._cell[0], top * self._cell[1])

    def resting(self, piece: Piece) -> Sprite:
        if piece not in self._resting:
            face, corner = self._resting[piece] = self._cut(piece)
            for tile in self._badged(piece):
                x, y = self.home_of(tile)
                self._badge(face, tile, x - corner[0], y - corner[1])
        return self._resting[piece]

    def keep_only(self, pieces: Collection[Piece]) -> None:
        """Forgets the groups that are no longer on the board, as a large one takes megabytes."""
        self._resting = {piece: sprite for piece, sprite in self._resting.items() if len(piece) == 1 or piece in pieces}

    def lifted(self, piece: Piece) -> Sprite:
        """Returns the piece with a bright edge, over a shadow."""
        if piece not in self._lifted:
            look, (outline, _) = self._look, self.outline(piece)
            face, (x, y) = self.resting(piece)
            blur = max(4, min(look.px(16), min(self._cell) // 3))
            rise = blur // 3
            surface = outline.shadow(blur, _SHADOW_DARKNESS)
            surface.blit(face, (blur, blur - rise))
            edge = outline.edge((*WHITE, 235), max(1, look.px(1.75)))
            surface.fblits([(part, (left + blur, top + blur - rise)) for part, (left, top) in edge])
            self._lifted = {piece: (surface, (x - blur, y - blur))}
        return self._lifted[piece]

    def landing(self, piece: Piece) -> Sprite:
        """Returns the pale shape that shows where the piece would come down."""
        if piece not in self._landing:
            outline, corner = self.outline(piece)
            surface = outline.filled(_LANDING)
            surface.fblits(outline.edge(WHITE, max(1, self._look.px(3))))
            self._landing = {piece: (surface, corner)}
        return self._landing[piece]

    @cached_property
    def whole(self) -> Sprite:
        """Returns the solved board, with no seams and no badges."""
        return self._cut(tuple(range(1, self._size[0] * self._size[1] + 1)))

    def small(self, size: Size, has_gap: bool) -> pygame.Surface:
        """Returns a small picture of the board to aim for. Slide's last cell is its gap."""
        if (size, has_gap) not in self._small:
            small = pygame.transform.smoothscale(self._sheet, size)
            if has_gap:
                left, top = (side * (count - 1) // count for side, count in zip(size, self._size, strict=True))
                small.fill(self._look.theme.tray, ((left, top), size))
            self._small = {(size, has_gap): shapes.rounded_picture(small, self._look.px(9))}
        return self._small[size, has_gap]

    def _cut(self, piece: Piece) -> Sprite:
        outline, corner = self.outline(piece)
        face = outline.filled(WHITE)
        face.blit(self._sheet, (0, 0), (corner, outline.size), pygame.BLEND_RGB_MULT)
        face.fblits(self._lone_rim if len(piece) == 1 else self._rim(outline))
        return face, corner

    def _rim(self, outline: Outline) -> list[Sprite]:
        """Without it a dark tile would pass for a gap."""
        theme = self._look.theme
        return outline.edge(theme.edge if theme.outlined else _RIM, max(1, self._look.px(1)))

    @cached_property
    def _lone_rim(self) -> list[Sprite]:
        return self._rim(self._lone_outline)

    @cached_property
    def _sheet(self) -> pygame.Surface:
        """Returns the picture that the pieces are cut from."""
        if self._printed.picture:
            return pygame.transform.smoothscale(self._printed.picture, self._whole_size)
        theme, sheet = self._look.theme, shapes.opaque(self._whole_size)
        for tile in range(1, self._size[0] * self._size[1] + 1):
            rect, scheme = pygame.Rect(self.home_of(tile), self._cell), self._scheme(tile)
            is_gap = bool(self._printed.numbered) and tile not in self._printed.numbered
            sheet.fill(theme.tray if is_gap else scheme or theme.tile, rect)
            if tile in self._printed.numbered:
                digits = self._look.typesetter.render(str(tile), round(min(self._cell) * 0.46), ON_SCHEME)
                sheet.blit(digits, digits.get_rect(center=rect.center))
        return sheet

    def _scheme(self, tile: int) -> Colour | None:
        if self._printed.colours == "plain":
            return None
        row, column = divmod(tile - 1, self._size[0])
        fringe = 2 * min(row, column) + (column < row)
        return SCHEME[(row if self._printed.colours == "rows" else fringe) % len(SCHEME)]

    def _badged(self, piece: Piece) -> list[int]:
        """One number is enough to place a whole group, unless the player has asked for them all."""
        picture, numbered, colours = self._printed
        if picture is None:
            return []
        tiles = [tile for tile in piece if tile in numbered or colours != "plain"]
        return tiles if len(numbered) == self._size[0] * self._size[1] else tiles[:1]

    def _badge(self, face: pygame.Surface, tile: int, x: int, y: int) -> None:
        look, scheme, side = self._look, self._scheme(tile), min(self._cell)
        least = min(look.px(11), side // 2)
        pixels = min(look.px(20), max(least, side // 6))
        digits = look.typesetter.render(str(tile), pixels, ON_SCHEME if scheme else WHITE)
        height = digits.get_height()
        width = max(height, digits.get_width() + pixels // 2)
        pill = shapes.rounded((width, height), height // 2, scheme or _BADGE)
        margin = self.inset + self.radius // 2
        place = face.blit(pill, (x + margin, y + margin))
        face.blit(digits, digits.get_rect(center=place.center))
