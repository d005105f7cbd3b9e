"""Paints the table, the frame and the pieces that lie there, a rectangle at a time and at any scale."""

from collections.abc import Iterable

import pygame

from game.games.jigsaw.patchwork import Patchwork
from game.games.jigsaw.rules import Group
from game.games.jigsaw.sprites import PieceSprites
from game.games.jigsaw.table import Spread, Table
from game.ui.theme import BLACK, WHITE, Theme, mix

_SLICE_PX = 45_000  # A slice makes sprites of about so many pixels, and at least one.
_MOST_SPRITES_A_SLICE = 5
_MOST_SPRITE_PX = 3_000_000


class TableArt:
    def __init__(self, table: Table, theme: Theme) -> None:
        self._table, self._cut = table, table.cut
        self.cloth = BLACK if theme.outlined and theme.ground == BLACK else theme.tray
        self.frame_colour = mix(self.cloth, WHITE, 0.17)
        self._border = theme.edge if theme.outlined else mix(self.cloth, WHITE, 0.45)
        self.faint: Patchwork | None = None  # This is the faint picture in the frame.
        self._spread = Spread(table, (), [])
        self._rects: dict[Group, pygame.FRect] = {}
        self._rects_in_order: list[pygame.FRect] = []

    def show(self, spread: Spread) -> list[pygame.FRect]:
        """Gives the rectangles of the cells that look different now, in the table's units."""
        old, old_rects, self._spread = self._spread, self._rects, spread
        self._rects = {group: old_rects.get(group) or self._rect(group) for group in spread.loose}
        self._rects_in_order = list(self._rects.values())
        changed = [old_rects.get(group) or self._rects[group] for group in old_rects.keys() ^ self._rects.keys()]
        if placed := old.placed ^ spread.placed:
            changed.append(self._rect(Group(tuple(placed), 0j)))
        return changed

    def _rect(self, group: Group) -> pygame.FRect:
        start, end = (corner + group.offset for corner in self._table.span(group.pieces))
        return pygame.FRect(start.real, start.imag, end.real - start.real, end.imag - start.imag)

    def paint(self, sprites: PieceSprites, work: Patchwork, rect: pygame.Rect) -> bool:
        spread, (start, end) = self._spread, _reached(sprites, rect)
        placed = [piece for piece in self._cut.near(start, end) if piece in spread.placed]
        loose = [group._replace(pieces=_part_of(sprites, group, start, end)) for group in self._loose_in(start, end)]
        if not _prepare(sprites, placed, (piece for group in loose for piece in group.pieces)):
            return False
        surface, size = work.surface, self._cut.size * sprites.scale
        frame = pygame.Rect(0, 0, round(size.real), round(size.imag))
        surface.fill(self.cloth, work.local(rect))
        for colour, part in (self._border, frame.inflate(4, 4)), (self.frame_colour, frame):
            surface.fill(colour, work.local(part.clip(rect)))
        if self.faint and (part := frame.clip(rect)):
            work.stretch_from(self.faint, part)
        _blit(work, (sprites.faces[piece] for piece in placed), 0j)
        for pieces, offset in loose:
            paint_group(sprites, work, pieces, offset)
        return True

    def _loose_in(self, start: complex, end: complex) -> list[Group]:
        area = pygame.FRect(start.real, start.imag, (end - start).real, (end - start).imag)
        area.inflate_ip(2 * self._cut.overhang, 2 * self._cut.overhang)
        return [self._spread.loose[index] for index in area.collidelistall(self._rects_in_order)]

    def forget_unseen(self, sprites: PieceSprites, window: pygame.Rect) -> None:
        """Close up, the sprites of every piece would take hundreds of megabytes."""
        if len(sprites.faces) * sprites.cost_px > _MOST_SPRITE_PX + 2 * window.w * window.h:
            start, end = _reached(sprites, window)
            loose = (_part_of(sprites, group, start, end) for group in self._loose_in(start, end))
            sprites.keep_only(set(self._cut.near(start, end)).union(*loose))


def paint_held(sprites: PieceSprites, pieces: tuple[int, ...], work: Patchwork, rect: pygame.Rect) -> bool:
    """Paints a group alone, at its place in the frame, on a clear ground."""
    part = _part_of(sprites, Group(pieces, 0j), *_reached(sprites, rect))
    if not _prepare(sprites, (), part):
        return False
    work.surface.fill((0, 0, 0, 0), work.local(rect))
    paint_group(sprites, work, part, 0j)
    return True


def paint_group(sprites: PieceSprites, work: Patchwork, pieces: tuple[int, ...], offset: complex) -> None:
    """All of a group's shadows go down first, so that none falls on its own pieces."""
    layers = [*map(sprites.shadows.__getitem__, pieces), *map(sprites.faces.__getitem__, pieces)]
    _blit(work, layers, offset * sprites.scale)


def _blit(work: Patchwork, sprites: Iterable[tuple[pygame.Surface, tuple[int, int]]], offset_px: complex) -> None:
    left, top = round(offset_px.real) - work.window.x, round(offset_px.imag) - work.window.y
    work.surface.fblits([(surface, (left + x, top + y)) for surface, (x, y) in sprites])


def _reached(sprites: PieceSprites, rect: pygame.Rect) -> tuple[complex, complex]:
    """Gives the corners of the part of the table whose pieces' shadows can fall on a rectangle of pixels."""
    more = (sprites.reach - sprites.cut.overhang) * (1 + 1j)
    return complex(*rect.topleft) / sprites.scale - more, complex(*rect.bottomright) / sprites.scale + more


def _part_of(sprites: PieceSprites, group: Group, start: complex, end: complex) -> tuple[int, ...]:
    if len(group.pieces) == 1:
        return group.pieces
    return tuple(sorted(set(sprites.cut.near(start - group.offset, end - group.offset)).intersection(group.pieces)))


def _prepare(sprites: PieceSprites, placed: Iterable[int], loose: Iterable[int]) -> bool:
    """Makes a slice's worth of the sprites that are missing, and tells whether all were there already."""
    missing = [(sprites.face, piece) for piece in placed if piece not in sprites.faces]
    missing += [(sprites.shadow, piece) for piece in loose if piece not in sprites.shadows]
    for make, piece in missing[: max(1, min(_MOST_SPRITES_A_SLICE, int(_SLICE_PX / sprites.cost_px)))]:
        make(piece)
    return not missing
