"""Puts a jigsaw in play on the screen: the table, the tray, the piece in hand, and the marks over them."""

from functools import lru_cache

import pygame

from game.games.jigsaw.actions import JigsawActions, Snap
from game.games.jigsaw.patchwork import Patchwork
from game.games.jigsaw.sprites import PieceSprites, silhouette
from game.games.jigsaw.table_display import TableDisplay
from game.games.jigsaw.tray import Tray
from game.games.jigsaw.workspace import Workspace
from game.ui import shapes
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.look import Look
from game.ui.motion import ease_out
from game.ui.painter import Painter, Sprite, clipped, paint_sprites
from game.ui.theme import BLACK, GOLD, RADIUS, TOUCH, WHITE, Colour, mix

SNAP_MS = 340
_LIFT_UNITS = 3
_MOST_LIFTED_PX = 250_000  # A larger group has no second shadow, which would double the cost of carrying it.
_MOST_TRAY_SPRITES, _TRAY_SPRITES_A_FRAME = 60, 3
_LENS_UNITS, _LENS_POWER, _LENS_RISE = 136, 1.6, 104
_MAP_UNITS = 46
# Every loose piece has a pale rim already, so the chosen one's outline is both wider and of another colour.
_CHOSEN, _HALO_UNITS = (64, 224, 255), 4.5


class Drawing:
    def __init__(self, look: Look, space: Workspace, picture: pygame.Surface) -> None:
        self._look, self._space, self.picture = look, space, picture
        self.table = TableDisplay(look, space.table, space.camera, picture)
        self._tray_sprites = self._next_tray_sprites = self._sprites_for_tray()
        self._is_tray_stale = False
        self._spread: object = None
        self._under_held: tuple[Patchwork | None, pygame.Surface | None] = None, None
        self._flash: tuple[Snap | None, Sprite | None] = None, None
        self._last_held: Patchwork | None = None

    def _sprites_for_tray(self) -> PieceSprites | None:
        tray = self._space.tray
        return PieceSprites(self._space.cut, self.picture, tray.scale * self._look.scale) if tray else None

    def use_picture(self, picture: pygame.Surface) -> None:
        self.picture = picture
        self.table.use_picture(picture)
        self._next_tray_sprites = self._sprites_for_tray()

    @property
    def is_stale(self) -> bool:
        return self.table.is_stale or self._is_tray_stale

    def update(self, actions: JigsawActions, is_zooming: bool) -> bool:
        """Catches up with the pieces and the camera. Tells whether any piece has been lifted or put down."""
        table, spread = self.table, self._space.spread
        has_changed, self._spread = spread is not self._spread, spread
        if has_changed:
            table.show(spread)
        table.follow(is_zooming)
        self._last_held = table.held
        table.hold(*(actions.held or ((), 0j)))
        return has_changed

    def draw(self, canvas: Canvas, actions: JigsawActions, finger: complex | None) -> None:
        """`finger` is where a finger carries the piece in hand."""
        table, space = self.table, self._space
        canvas.draw(paint_sprites, [(table.shown.surface, table.rect.topleft)])
        _touch(canvas, table.shown, table.rect.topleft)
        canvas.draw(_paint_corners, table.rect)
        if space.tray:
            self._draw_tray(canvas, space.tray, actions.held.pieces if actions.held else ())
        if table.is_sharp:
            self._draw_marks(canvas, actions)
            self._draw_snap(canvas, actions)
        if space.camera.zoom > 1:
            start, end = (space.camera.to_screen(corner) for corner in space.table.bounds)
            canvas.draw(_paint_map, space.camera.window, Box(start.real, start.imag, *_sides(end - start)))
        if actions.held and table.held:
            self._draw_held(canvas, table.held, actions.held.offset, finger)

    def _draw_tray(self, canvas: Canvas, tray: Tray, held: tuple[int, ...]) -> None:
        """A frame cuts only a few pieces. Those of a sharper picture take over once all in view are ready."""
        shown, coming = tray.shown(), self._next_tray_sprites
        assert coming and self._tray_sprites
        if len(coming.faces) > _MOST_TRAY_SPRITES + len(shown):
            coming.keep_only({piece for piece, _ in shown})
        missing = [piece for piece, _ in shown if piece not in coming.shadows]
        for piece in missing[:_TRAY_SPRITES_A_FRAME]:
            coming.shadow(piece)
        self._is_tray_stale = len(missing) > _TRAY_SPRITES_A_FRAME
        sprites = self._tray_sprites = self._tray_sprites if self._is_tray_stale else coming
        ready = [(piece, spot) for piece, spot in shown if piece in sprites.shadows and piece not in held]
        canvas.draw(_paint_tray, tray.box, tray.scroller.offset, tray.scroller.limit)
        canvas.draw(_paint_in_tray, tray.box, sprites, ready)

    def _draw_marks(self, canvas: Canvas, actions: JigsawActions) -> None:
        table, space = self.table, self._space
        if actions.hint is not None:
            canvas.draw(_paint_halo, table.sprites, actions.hint, GOLD, table.corner_of(0j), table.rect)
        for marked, colour in {actions.chosen: _CHOSEN, actions.hint: GOLD}.items():
            if marked is None or (actions.held and marked in actions.held.pieces):
                continue
            if group := space.spread.group_of.get(marked):
                canvas.draw(_paint_halo, table.sprites, marked, colour, table.corner_of(group.offset), table.rect)
            elif space.tray and self._tray_sprites and (spot := space.spot_of(marked)):
                corner = _corner_for(self._look, self._tray_sprites, marked, spot)
                canvas.draw(_paint_halo, self._tray_sprites, marked, colour, corner, self._look.rect(space.tray.box))

    def _draw_snap(self, canvas: Canvas, actions: JigsawActions) -> None:
        """The pieces that have joined flash, and a ring spreads from them."""
        snap, table = actions.snap, self.table
        if snap is None or (share := (actions.stage.now_ms - snap.at_ms) / SNAP_MS) >= 1:
            self._flash = None, None
            return
        if self._flash[0] is not snap:
            held = self._last_held
            source = (held.surface, held.window.topleft) if held else table.sprites.face(snap.piece)
            self._flash = snap, (silhouette(source[0], WHITE), source[1])
        assert self._flash[1]
        flash, (left, top) = self._flash[1]
        x, y = table.corner_of(snap.group.offset)
        alpha = 90 if actions.stage.calm else round(170 * (1 - ease_out(share)))
        canvas.draw(paint_faded, flash, (x + left, y + top), alpha, table.rect)
        if not actions.stage.calm:
            camera, cut = self._space.camera, self._space.cut
            radius = min(cut.side * camera.scale, 90) * 0.6 + 26 * ease_out(share)
            spot = camera.to_screen(cut.centre(snap.piece) + snap.group.offset)
            canvas.draw(_paint_ripple, spot, round(radius), round(230 * (1 - share)), table.rect)

    def _draw_held(self, canvas: Canvas, held: Patchwork, offset: complex, finger: complex | None) -> None:
        look, (x, y) = self._look, self.table.corner_of(offset)
        lift = look.px(_LIFT_UNITS)
        corner, sprites = (x + held.window.x, y + held.window.y - lift), []
        if held.window.w * held.window.h <= _MOST_LIFTED_PX:
            if held is not self._under_held[0] or held.repainted:
                self._under_held = held, _cast_shadow(held.surface)
            assert self._under_held[1]
            sprites.append((self._under_held[1], (corner[0] + lift // 2, corner[1] + 2 * lift)))
        sprites.append((held.surface, corner))
        canvas.draw(_paint_clipped, sprites, look.rect(self._space.board))
        _touch(canvas, held, corner)
        camera = self._space.camera
        is_hidden = self._space.cut.side * camera.scale < TOUCH and held.window.w < look.px(2 * TOUCH)
        if finger is not None and is_hidden and camera.window.holds(finger.real, finger.imag):
            canvas.draw(_paint_lens, finger, [(self.table.shown.surface, self.table.rect.topleft), *sprites])


def _sides(size: complex) -> tuple[float, float]:
    return size.real, size.imag


def _touch(canvas: Canvas, work: Patchwork, corner: tuple[int, int]) -> None:
    for rect in work.repainted:
        canvas.touch(rect.move(corner))
    work.repainted = []


def _corner_for(look: Look, sprites: PieceSprites, piece: int, spot: complex) -> tuple[int, int]:
    """Gives the pixel of the frame's corner that brings a piece's middle to a spot."""
    corner = spot * look.scale - sprites.cut.centre(piece) * sprites.scale
    return round(corner.real), round(corner.imag)


def _cast_shadow(surface: pygame.Surface) -> pygame.Surface:
    coarse = pygame.transform.smoothscale(surface, [max(2, side // 6) for side in surface.get_size()])
    coarse.fill((*BLACK, 110), None, pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(coarse, surface.get_size())


def _paint_clipped(painter: Painter, sprites: list[Sprite], window: pygame.Rect) -> None:
    painter.sprites = clipped(sprites, window)


def _paint_corners(painter: Painter, rect: pygame.Rect) -> None:
    """Rounds the table's corners, by covering them with the ground."""
    radius = painter.look.px(RADIUS)
    cover = shapes.rounded((2 * radius, 2 * radius), 0, painter.theme.ground)
    cover.blit(shapes.disc(2 * radius, BLACK), (0, 0), None, pygame.BLEND_RGBA_SUB)
    for x, left in (0, rect.x), (radius, rect.right - radius):
        for y, top in (0, rect.y), (radius, rect.bottom - radius):
            painter.sprites.append((cover.subsurface(x, y, radius, radius), (left, top)))


def _paint_tray(painter: Painter, box: Box, offset: float, limit: float) -> None:
    painter.panel(box)
    if limit:
        track = max(box.w, box.h) - 2 * RADIUS
        length = max(24, track * track / (track + limit))
        start = RADIUS + (track - length) * offset / limit
        across, down = Box(box.x + start, box.bottom - 4, length, 3), Box(box.right - 4, box.y + start, 3, length)
        painter.fill(across if box.w > box.h else down, mix(painter.theme.panel, painter.theme.ink, 0.5), 1.5)


def _paint_in_tray(painter: Painter, box: Box, sprites: PieceSprites, shown: list[tuple[int, complex]]) -> None:
    window, placed = painter.look.rect(box.inset(1)), []
    for piece, spot in shown:
        x, y = _corner_for(painter.look, sprites, piece, spot)
        placed += [(art, (x + left, y + top)) for art, (left, top) in (sprites.shadow(piece), sprites.face(piece))]
    painter.sprites = clipped(placed, window)


_halo = lru_cache(maxsize=3)(PieceSprites.halo)


def _paint_halo(
    painter: Painter, sprites: PieceSprites, piece: int, colour: Colour, corner: tuple[int, int], window: pygame.Rect
) -> None:
    width_px = min(painter.look.px(_HALO_UNITS), round(sprites.cut.side * sprites.scale / 8))
    surface, (x, y) = _halo(sprites, piece, colour, max(2, width_px))
    painter.sprites = clipped([(surface, (corner[0] + x, corner[1] + y))], window)


def paint_faded(
    painter: Painter, picture: pygame.Surface, corner: tuple[int, int], alpha: int, window: pygame.Rect
) -> None:
    for part, place in clipped([(picture, corner)], window):
        faded = part.subsurface(part.get_rect())
        faded.set_alpha(alpha)
        painter.sprites.append((faded, place))


def _paint_ripple(painter: Painter, spot: complex, radius: int, alpha: int, window: pygame.Rect) -> None:
    side = painter.look.px(2 * radius)
    ring = shapes.clear((side, side))
    pygame.draw.aacircle(ring, WHITE, (side / 2, side / 2), side / 2 - 1, painter.look.px(2))
    ring.set_alpha(alpha)
    painter.put(ring, spot.real, spot.imag)
    painter.sprites = clipped(painter.sprites, window)


def _paint_map(painter: Painter, window: Box, table: Box) -> None:
    """Shows which part of the table is in view."""
    scale = _MAP_UNITS / max(table.w, table.h)
    whole = Box(window.right - 10 - table.w * scale, window.y + 10, table.w * scale, table.h * scale)
    painter.fill(whole.inset(-3), (*BLACK, 150), 5)
    x, y = whole.x + (window.x - table.x) * scale, whole.y + (window.y - table.y) * scale
    painter.ring(Box(x, y, max(4, window.w * scale), max(4, window.h * scale)), WHITE, 2, 1.5)


def _paint_lens(painter: Painter, finger: complex, sprites: list[Sprite]) -> None:
    """A finger hides a small piece, so a lens above it shows the piece and what lies round it."""
    look = painter.look
    side = look.px(_LENS_UNITS / _LENS_POWER)
    seen = shapes.opaque((side, side))
    seen.fill(painter.theme.tray)
    left, top = look.px(finger.real) - side // 2, look.px(finger.imag) - side // 2
    seen.fblits([(surface, (x - left, y - top)) for surface, (x, y) in sprites])
    glass = Box(finger.real - _LENS_UNITS / 2, finger.imag - _LENS_RISE - _LENS_UNITS / 2, _LENS_UNITS, _LENS_UNITS)
    glass = glass._replace(x=max(2, min(look.screen.w - 2 - glass.w, glass.x)), y=max(2, glass.y))
    large = pygame.transform.smoothscale(seen, look.rect(glass).size)
    painter.put(shapes.rounded_picture(large, look.px(RADIUS * 1.5)), *glass.centre)
    painter.ring(glass, WHITE, RADIUS * 1.5, 2)
