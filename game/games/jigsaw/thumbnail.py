"""A small picture of a jigsaw for cards and lists. It has a few large pieces, however many the jigsaw has."""

import pygame

from game.games.jigsaw.cut import Cut
from game.games.jigsaw.rules import dealt
from game.games.jigsaw.sprites import PieceSprites
from game.games.tiles.artwork import Artwork
from game.games.tiles.thumbnails import paint_picture
from game.ui import shapes
from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.theme import RADIUS

_CLOTH = (24, 26, 32)
_PIECES_ON_THE_SHORTER_SIDE, _SEED = 3, 7
_LOOSE_SIZE = 0.66


def paint_jigsaw(painter: Painter, box: Box, artwork: Artwork, placed_share: float) -> None:
    """The pieces that are not placed lie smaller, in one another's gaps."""
    if not artwork.has_small:
        paint_picture(painter, box, artwork)
        return
    look, size = painter.look, painter.look.rect(box).size
    columns, rows = (min(8, round(_PIECES_ON_THE_SHORTER_SIDE * side / max(1, min(size)))) or 1 for side in size)
    placed = round(placed_share * columns * rows)

    def make() -> pygame.Surface:
        cut, surface = Cut((columns, rows), max(1, size[0]) / max(1, size[1]), _SEED), shapes.rounded(size, 0, _CLOTH)
        picture = artwork.cropped(artwork.surface(small=True) or surface, cut.size.real / cut.size.imag)
        scale, order = surface.get_height() / cut.size.imag, dealt(cut.count, _SEED).order
        in_place, loose = PieceSprites(cut, picture, scale), PieceSprites(cut, picture, scale * _LOOSE_SIZE)
        surface.fblits([in_place.face(piece) for piece in order[:placed]])
        for piece, gap in zip(order[placed:], order[placed + 1 :] + order[placed : placed + 1], strict=True):
            shift = cut.centre(gap) * scale - cut.centre(piece) * loose.scale
            for art, (x, y) in loose.shadow(piece), loose.face(piece):
                surface.blit(art, (x + shift.real, y + shift.imag))
        return shapes.round_off(surface, look.px(min(RADIUS, box.w / 4, box.h / 4)))

    painter.put(look.cached(("jigsaw", artwork.key, size, placed), make), *box.centre)
