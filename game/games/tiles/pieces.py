"""Where each piece is drawn. A move has already happened when it gets here: the pieces only catch up with it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.games.tiles.faces import Faces, Piece
from game.games.tiles.grid import Grid
from game.puzzle.board import GAP, Board, Rule
from game.puzzle.join import groups as all_groups
from game.ui.motion import HEAD_START_MS, between, ease_out
from game.ui.painter import Sprite

Shift = tuple[float, float]
"""A shift is how far a piece is from its home, in pixels."""

Groups = Sequence[Sequence[int]]
"""This lists the cells of each group of two or more."""


def groups_of(board: Board, rule: Rule) -> Groups:
    return [cells for cells in all_groups(board) if len(cells) > 1] if rule == "join" else []


class _Glide(NamedTuple):
    start: Shift
    end: Shift
    began_ms: float
    length_ms: float
    is_dropped: bool  # It keeps its shadow until it lands.

    def at(self, now_ms: float) -> Shift:
        return between(self.start, self.end, ease_out((now_ms - self.began_ms) / self.length_ms))


class Pieces:
    def __init__(self, grid: Grid, faces: Faces, tiles: tuple[int, ...], groups: Groups) -> None:
        self.grid, self.faces = grid, faces
        self._place(tiles, groups)
        self._shown = self._joined  # Tiles join only as they land, so these differ while any are on their way.
        self._glides: dict[Piece, _Glide] = {}
        self._held: dict[Piece, Shift] = {}
        self._is_lifted = False
        self._resting: tuple[Sprite, ...] | None = None

    def _place(self, tiles: tuple[int, ...], groups: Groups) -> None:
        self._tiles = tiles
        self._cells = {tile: cell for cell, tile in enumerate(tiles)}
        self._joined: dict[int, Piece] = {tile: (tile,) for tile in tiles if tile != GAP}
        for cells in groups:
            piece = tuple(sorted(tiles[cell] for cell in cells))
            self._joined.update(dict.fromkeys(piece, piece))

    def reprint(self, faces: Faces) -> None:
        self.faces, self._resting = faces, None

    @property
    def moving(self) -> bool:
        return bool(self._glides)

    def piece_at(self, cell: int) -> Piece:
        return self._joined[self._tiles[cell]]

    def shift_of(self, piece: Piece) -> tuple[int, int]:
        """Returns the shift at which a piece rests."""
        return self.grid.offset(piece[0] - 1, self._cells[piece[0]])

    def hold(self, cells: Iterable[int], offset: Shift, lifted: bool) -> None:
        """Draws the pieces in these cells away from their places, until the next `show`."""
        if self._shown is not self._joined:
            self._land()
        held = {}
        for piece in map(self.piece_at, cells):
            x, y = self.shift_of(piece)
            held[piece] = x + offset[0], y + offset[1]
            self._glides.pop(piece, None)
        if held.keys() != self._held.keys():
            self._resting = None
        self._held, self._is_lifted = held, lifted

    def show(self, tiles: tuple[int, ...], groups: Groups, now_ms: float, glide_ms: float) -> None:
        """Sends whatever has moved, or was held, from where it appears to its cell."""
        displaced = [tile for tile, before in zip(tiles, self._tiles, strict=True) if tile not in (before, GAP)]
        touched = {self._shown[tile] for tile in displaced} | self._held.keys()
        starts = {piece: self._appears_at(piece, now_ms) for piece in touched}
        dropped = self._held if self._is_lifted else {}
        self._place(tiles, groups)
        self._held, self._resting = {}, None
        if not glide_ms:
            self._land()
            return
        shown = dict(self._shown)
        for piece, start in starts.items():
            self._glides.pop(piece, None)
            for part in self._broken(piece):
                shown.update(dict.fromkeys(part, part))
                if (end := self.shift_of(part)) != start or piece in dropped:
                    self._glides[part] = _Glide(start, end, now_ms - HEAD_START_MS, glide_ms, piece in dropped)
        self._shown = self._joined if shown == self._joined else shown

    def _broken(self, piece: Piece) -> list[Piece]:
        """Returns the parts of a piece that are still together."""
        parts: dict[int, list[int]] = {}
        for tile in piece:
            parts.setdefault(self._joined[tile][0], []).append(tile)
        return [tuple(part) for part in parts.values()]

    def _appears_at(self, piece: Piece, now_ms: float) -> Shift:
        if piece in self._held:
            return self._held[piece]
        return self._glides[piece].at(now_ms) if piece in self._glides else self.shift_of(piece)

    def _land(self) -> None:
        self._glides, self._shown, self._resting = {}, self._joined, None
        self.faces.keep_only(set(self._joined.values()))

    def advance(self, now_ms: float) -> None:
        flying = {piece: glide for piece, glide in self._glides.items() if now_ms < glide.began_ms + glide.length_ms}
        if len(flying) < len(self._glides):
            self._glides, self._resting = flying, None
        if not flying and self._shown is not self._joined:
            self._land()

    def resting_sprites(self) -> tuple[Sprite, ...]:
        if self._resting is None:
            pieces = dict.fromkeys(self._shown.values())
            still = (piece for piece in pieces if piece not in self._glides and piece not in self._held)
            self._resting = tuple(self.placed(self.faces.resting(piece), self.shift_of(piece)) for piece in still)
        return self._resting

    def moving_sprites(self, now_ms: float) -> tuple[Sprite, ...]:
        """Whatever is in the air comes last, and so lies on top."""
        low, high = [], []
        for piece, glide in self._glides.items():
            if glide.is_dropped:
                high.append(self.placed(self.faces.lifted(piece), glide.at(now_ms)))
            else:
                low.append(self.placed(self.faces.resting(piece), glide.at(now_ms)))
        face_of = self.faces.lifted if self._is_lifted else self.faces.resting
        return (*low, *high, *(self.placed(face_of(piece), shift) for piece, shift in self._held.items()))

    def placed(self, sprite: Sprite, shift: Shift = (0, 0)) -> Sprite:
        """Moves one of the faces' sprites to its place on the screen."""
        surface, (x, y) = sprite
        return surface, (round(self.grid.rect.x + x + shift[0]), round(self.grid.rect.y + y + shift[1]))
