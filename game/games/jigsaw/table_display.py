"""Keeps the table's window up to date as pieces and the camera move, within each frame's share of time.

The whole table is always kept painted. A closer view starts as a stretched copy of that, and is then made sharp.
"""

from functools import partial

import pygame

from game.games.jigsaw.camera import Camera
from game.games.jigsaw.patchwork import Patchwork
from game.games.jigsaw.sprites import PieceSprites
from game.games.jigsaw.table import Spread, Table
from game.games.jigsaw.table_art import TableArt, paint_held
from game.ui import shapes
from game.ui.look import Look
from game.ui.theme import BLACK

_FAINT_ALPHA = 84


class TableDisplay:
    def __init__(self, look: Look, table: Table, camera: Camera, picture: pygame.Surface) -> None:
        self._look, self._table, self._camera, self._picture = look, table, camera, picture
        self.rect, self._art = look.rect(camera.window), TableArt(table, look.theme)
        self._whole_sprites = self.sprites = PieceSprites(table.cut, picture, camera.whole_scale * look.scale)
        corner = table.bounds[0] * self.sprites.scale
        self.whole = self.shown = self._patchwork((round(corner.real), round(corner.imag)), self.sprites)
        self.whole.surface.fill(self._art.cloth)
        self._close: Patchwork | None = None  # This is the last closer view that was painted.
        self._spare: pygame.Surface | None = None
        self.held: Patchwork | None = None
        self._held_for: object = None
        self._held_bounds = pygame.Rect(0, 0, 0, 0)

    def _patchwork(self, corner: tuple[int, int], sprites: PieceSprites) -> Patchwork:
        return Patchwork(shapes.opaque(self.rect.size), corner, sprites.scale, partial(self._art.paint, sprites))

    @property
    def is_sharp(self) -> bool:
        """Tells whether `sprites` are of the scale that shows. During a zoom they are not."""
        return self.shown.paint is not None

    @property
    def is_stale(self) -> bool:
        return self.shown.is_stale or bool(self.held and self.held.is_stale)

    def corner_of(self, offset: complex) -> tuple[int, int]:
        """Gives the screen's pixel at which the frame's corner would show if it were moved by this offset."""
        shift, window = offset * self.shown.scale, self.shown.window
        return self.rect.x - window.x + round(shift.real), self.rect.y - window.y + round(shift.imag)

    def use_picture(self, picture: pygame.Surface) -> None:
        """A sharper copy has come. The old pixels stay until each patch is painted again."""
        self._picture, self._held_for = picture, None
        for work in filter(None, (self.whole, self._close)):
            sprites = PieceSprites(self._table.cut, picture, work.scale)
            work.paint = partial(self._art.paint, sprites)
            work.spoil(work.window)
            self._whole_sprites = sprites if work is self.whole else self._whole_sprites
            self.sprites = sprites if work.scale == self.sprites.scale else self.sprites

    def show(self, spread: Spread) -> None:
        changed = self._art.show(spread)
        for work in filter(None, (self.whole, self._close)):
            sprites = self._whole_sprites if work is self.whole else self.sprites
            self._spoil(work, changed if len(changed) < 40 else [changed[0].unionall(changed)], sprites.reach)

    def _spoil(self, work: Patchwork, rects: list[pygame.FRect], reach: float) -> None:
        for rect in rects:
            work.spoil(pygame.Rect([side * work.scale for side in rect.inflate(2 * reach, 2 * reach)]).inflate(4, 4))

    def show_faint(self, picture: pygame.Surface | None) -> None:
        self._art.faint, size = None, self._table.cut.size * self.whole.scale
        if picture:
            surface = shapes.opaque((round(size.real), round(size.imag)))
            surface.fill(self._art.frame_colour)
            faint = pygame.transform.smoothscale(picture, surface.get_size())
            faint.set_alpha(_FAINT_ALPHA)
            surface.blit(faint, (0, 0))
            self._art.faint = Patchwork(surface, (0, 0), self.whole.scale, None)
        for work in filter(None, (self.whole, self._close)):
            work.spoil(work.window)

    def follow(self, is_zooming: bool) -> None:
        """Catches up with the camera."""
        camera, shown = self._camera, self.shown
        scale = camera.scale * self._look.scale
        start = camera.to_table(complex(camera.window.x, camera.window.y)) * scale
        corner = round(start.real), round(start.imag)
        if camera.zoom == 1:
            self.shown, self.sprites, self._close = self.whole, self._whole_sprites, None
        elif shown is self._close and shown.scale == scale:
            for strip in shown.move_to(corner):
                shown.stretch_from(self.whole, strip)
            self._art.forget_unseen(self.sprites, shown.window)
        else:
            if (shown.scale, shown.window.topleft) != (scale, corner):
                self.shown = self._stretched(corner, scale)
            if not is_zooming:
                self.sprites = PieceSprites(self._table.cut, self._picture, scale)
                self.shown.paint = partial(self._art.paint, self.sprites)
                self._close, self._spare = self.shown, self._close.surface if self._close else None
        if self.shown is not shown:
            self.shown.repainted = [self.shown.surface.get_rect()]

    def _stretched(self, corner: tuple[int, int], scale: float) -> Patchwork:
        self._spare = self._spare or shapes.opaque(self.rect.size)
        work, close = Patchwork(self._spare, corner, scale, None), self._close
        sharp = pygame.Rect(0, 0, 0, 0)
        if close:
            sharp = pygame.Rect([side * scale / close.scale for side in close.window]).inflate(-2, -2).clip(work.window)
        if sharp != work.window:
            work.stretch_from(self.whole, work.window)
        if close and sharp:
            work.stretch_from(close, sharp)
        return work

    def hold(self, pieces: tuple[int, ...], offset: complex) -> None:
        """Keeps `held` painted for as much of these pieces as can show at this offset."""
        if not (pieces and self.is_sharp):
            self.held, self._held_for = None, None
            return
        sprites = self.sprites
        if self._held_for != (pieces, sprites):
            more = sprites.reach * (1 + 1j)
            start, end = self._table.span(pieces)
            start, size = (start - more) * sprites.scale, (end - start + 2 * more) * sprites.scale
            self._held_bounds = pygame.Rect(start.real, start.imag, size.real, size.imag)
            self.held, self._held_for = None, (pieces, sprites)
        bounds, (x, y) = self._held_bounds, self.corner_of(offset)
        seen = pygame.Rect(self.rect.x - x, self.rect.y - y, min(bounds.w, self.rect.w), min(bounds.h, self.rect.h))
        seen.clamp_ip(bounds)
        if self.held is None:
            surface = shapes.clear(seen.size, BLACK)
            self.held = Patchwork(surface, seen.topleft, sprites.scale, partial(paint_held, sprites, pieces))
        for strip in self.held.move_to(seen.topleft):
            self.held.surface.fill((*BLACK, 0), self.held.local(strip))

    def work_in_view(self) -> bool:
        """Paints one slice of what shows, and tells whether there is more."""
        (self.held if self.held and self.held.is_stale else self.shown).work()
        return self.is_stale
