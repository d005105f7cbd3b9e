"""Decides what a board in play looks like: its shape, the ground's colour, and what is printed on its tiles."""

import pygame

from game.games.tiles.artwork import Artwork, board_aspect, tint_of
from game.games.tiles.faces import Print
from game.games.tiles.look_alikes import look_alikes
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.setup import NUMBERS
from game.puzzle.board import GAP
from game.scenes.stage import Stage
from game.ui.theme import Colour


class Printing:
    """`refresh` takes in a sharper picture, or another one."""

    def __init__(self, stage: Stage, play: PuzzlePlay) -> None:
        self._stage, self._play = stage, play
        self._name = play.picture
        self.tint: Colour | None = None
        self.artwork = Artwork(stage, play.picture, play.aspect > 1)
        self._take(self.artwork.surface())

    def refresh(self) -> None:
        is_another, self._name = self._play.picture != self._name, self._play.picture
        if is_another:
            self.artwork, self.tint = Artwork(self._stage, self._play.picture, self._play.aspect > 1), None
        if (source := self.artwork.surface()) is not self._source or is_another:
            self._take(source)

    def _take(self, source: pygame.Surface | None) -> None:
        self._source, self.aspect = source, self._play.aspect
        if self.artwork.name == NUMBERS:
            self.aspect = board_aspect(*self._play.board.size)
        elif source and self.artwork.is_shown_whole:
            self.aspect = board_aspect(*source.get_size())
        self._picture = source and self.artwork.cropped(source, self.aspect)
        self._look_alikes: frozenset[int] | None = None
        if self._picture and self.tint is None:  # A sharper copy must not shift the ground's colour.
            self.tint = tint_of(self._picture)

    @property
    def has_picture(self) -> bool:
        return self._picture is not None

    def printed(self, numbers_all: bool, colours: str) -> Print:
        tiles = frozenset(self._play.board.tiles) - {GAP}
        if self._picture is None and self.artwork.is_on_its_way:
            return Print(None, frozenset(), colours)
        if numbers_all or self._picture is None:
            return Print(self._picture, tiles, colours)
        if self._look_alikes is None:
            self._look_alikes = tiles & look_alikes(self._picture, self._play.board.size)
        return Print(self._picture, self._look_alikes, colours)
