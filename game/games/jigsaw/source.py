"""A jigsaw's picture, in the shape of its frame."""

import pygame

from game.games.jigsaw.setup import JigsawSetup, shape_of
from game.games.tiles.artwork import Artwork
from game.scenes.stage import Stage
from game.scenes.studio import LARGE_SIDE

FINEST_SCENE_SIDE = 1800  # A painted scene of this many pixels has enough for 500 pieces.
_MOST_PIECES_OF_A_USUAL_SCENE = 200
_MOST_STRETCH = 0.02  # A link rounds its picture's shape, and the small copy does too.


def artwork_of(stage: Stage, setup: JigsawSetup) -> Artwork:
    side = FINEST_SCENE_SIDE if setup.pieces > _MOST_PIECES_OF_A_USUAL_SCENE else LARGE_SIDE
    return Artwork(stage, setup.picture, setup.shape > 100, side)


def seen_shape(artwork: Artwork) -> int:
    """Gives 0 until the picture has arrived."""
    small = artwork.surface(small=True)
    return shape_of(small.get_width() / small.get_height()) if small else 0


def shaped(artwork: Artwork, surface: pygame.Surface, shape: int) -> pygame.Surface:
    """A picture is cropped only if it stands in for another, or if it has been cropped anew since it was cut."""
    is_alike = abs(surface.get_width() / surface.get_height() / (shape / 100) - 1) <= _MOST_STRETCH + 0.5 / shape
    return surface if is_alike else artwork.cropped(surface, shape / 100)
