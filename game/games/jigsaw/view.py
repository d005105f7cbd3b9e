"""A jigsaw on the screen."""

from functools import partial

import pygame

from game.games.jigsaw import trophies
from game.games.jigsaw.actions import JigsawActions
from game.games.jigsaw.drawing import SNAP_MS, Drawing
from game.games.jigsaw.finale import Finale
from game.games.jigsaw.hand import Hand
from game.games.jigsaw.keys import KeyPlayer
from game.games.jigsaw.play import JigsawPlay
from game.games.jigsaw.readout import readout_of
from game.games.jigsaw.source import artwork_of, seen_shape, shaped
from game.games.jigsaw.state import Published
from game.games.jigsaw.tools import FAINT, Tools
from game.games.jigsaw.workspace import Workspace
from game.host.events import CellPressed, Event, Focused, Key, Pointer, Signal, Wheel
from game.player.addresses import GameLink
from game.player.photo import is_own
from game.player.preferences import learned
from game.player.session import Session
from game.player.spec import Status
from game.scenes.game_frame import CUE_MS, Frame, paint_cue
from game.scenes.stage import Stage
from game.scenes.studio import SMALL_SIDE
from game.scenes.view import Panel, Readout, View
from game.site import DEFAULT_PICTURE
from game.ui import shapes
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.look import Look
from game.ui.painter import Painter
from game.ui.theme import BLACK, RADIUS, TOUCH, Colour

# A frame paints for this long while nothing else moves, after a piece is lifted or put down, and during a gesture.
_IDLE_MS, _AFTER_A_MOVE_MS, _IN_A_GESTURE_MS = 8.0, 10.0, 2.5
_QUIET_MS = 60  # The state's `loose` waits for a lighter frame than that of a move.


class JigsawView(View[JigsawPlay]):
    has_board = True
    shortcuts = {"h": "hint", "e": "edges", "t": "tidy", "p": "preview", "f": "faint"}  # noqa: RUF012

    def __init__(self, stage: Stage, session: Session[JigsawPlay], open_gallery: Control) -> None:
        super().__init__(stage, session)
        self.actions = actions = JigsawActions(stage, session)
        self._hand, self._keys = Hand(actions), KeyPlayer(actions)
        self._tools, self._published = Tools(actions, self._keys, open_gallery), Published(actions, self._keys)
        self._artwork = artwork_of(stage, self.play.setup)
        self._source: pygame.Surface | None = None
        self._picture: pygame.Surface | None = None  # This is the source in the frame's shape.
        self._tint: Colour | None = None
        self._drawing: Drawing | None = None  # There is none before the picture has come, or after the last piece.
        self._laid_out_for: tuple[Look | None, Box] = None, Box(0, 0, 0, 0)
        self._finale: Finale | None = None
        self._faint_for: object = None
        self._moved_ms = self._opened_ms = stage.now_ms
        self._is_noted = self._is_just_laid_out = False
        self._take_picture()

    @property
    def is_ready(self) -> bool:
        return self._drawing is not None and not self.play.position.is_whole

    @property
    def status(self) -> Status:
        return Status.READY if self._picture is None and not self.play.is_begun else self.session.status

    @property
    def busy(self) -> bool:
        if self._drawing is None:
            return self._finale is not None
        return self._drawing.is_stale or self._drawing.table.whole.is_stale or not self._is_still

    @property
    def _is_still(self) -> bool:
        actions, now_ms = self.actions, self.stage.now_ms
        is_handled = self._hand.is_down or self._hand.is_zooming or actions.space.is_moving
        return not is_handled and now_ms - self._moved_ms >= _QUIET_MS

    @property
    def place(self) -> str:
        return "edges" if self.actions.edges_only else ""

    def restore(self, place: str) -> None:
        self.actions.edges_only = place == "edges" and self.actions.has_edges

    def refresh(self) -> None:
        self._take_picture()

    def _take_picture(self) -> None:
        artwork = self._artwork
        source, self._tint = artwork.surface(), self._tint or artwork.tint
        shape = self.play.setup.shape or seen_shape(artwork)
        if source and shape and source is not self._source:
            self._source, self._picture = source, shaped(artwork, source, shape)
            if self._drawing:
                self._drawing.use_picture(self._picture)

    def panel(self) -> Panel:
        if self.play.position.is_whole:
            return Panel(self._tools.result_row(), self.play.setup.shape / 100, self._tint)
        return Panel(self._tools.row(self.is_ready), None, self._tint, has_corner=True)

    def more(self) -> list[Control]:
        return self._tools.more(self.is_ready)

    def sharing(self) -> GameLink:
        """A photo that has been removed is shared as the picture that stands in for it."""
        link = self.session.link
        return link._replace(setup=link.setup._replace(picture=DEFAULT_PICTURE)) if is_own(link.setup.picture) else link

    def readout(self) -> Readout:
        return readout_of(
            self.actions, self._artwork, self.is_ready, self._picture is None and self._artwork.has_failed
        )

    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        look, board = painter.look, frame.board
        before, self._laid_out_for = self._laid_out_for, (look, board)
        if self.play.position.is_whole:
            return self._tools.credit(self._artwork, frame.bar.cut_right(TOUCH)[0])
        if self._picture is None or not self.play.setup.shape:
            painter.panel(board, painter.theme.tray)
            painter.icon("puzzle", *board.centre, 40, painter.theme.muted)
            return []
        if self._drawing is None or before != (look, board):
            if self._drawing is None or before[1] != board:
                self.actions.space = Workspace(self.play.cut, board, look.screen)
                self.interrupt()
            self._drawing = Drawing(look, self.actions.space, self._picture)
            self._is_just_laid_out = True
            self.actions.update_space()
        is_sharp = look.px(frame.corner.w) > SMALL_SIDE
        lid = self._picture if is_sharp else self._artwork.surface(small=True) or self._picture
        return self._tools.lid(painter, frame.corner, shaped(self._artwork, lid, self.play.setup.shape))

    def advance(self, ms: float) -> None:
        stage, play = self.stage, self.play
        if self._picture and not play.setup.shape:
            play.take_shape(seen_shape(self._artwork))
            self.session.changed()
            stage.refresh()
        if play.position.is_whole:
            self._finish()
        elif self._drawing:
            self.actions.space.advance(ms, stage.calm)
            self._hand.advance(ms)

    def _finish(self) -> None:
        stage, drawing, self._drawing = self.stage, self._drawing, None
        if not self._is_noted:
            self._is_noted = True
            trophies.note(self.session)
        if drawing and not stage.calm:
            drawing.update(self.actions, is_zooming=True)
            whole, camera, size = drawing.table.whole, self.actions.space.camera, self.play.cut.size
            stage.think(whole.work, 2 * _AFTER_A_MOVE_MS)
            frame = whole.local(pygame.Rect(0, 0, size.real * whole.scale, size.imag * whole.scale))
            start = camera.window.centred(size.real * camera.whole_scale, size.imag * camera.whole_scale)
            self._finale = Finale(whole.surface.subsurface(frame.clip(whole.surface.get_rect())), start, stage.now_ms)
        elif self._finale and self._finale.is_over(stage.now_ms):
            self._finale = None

    def draw(self, canvas: Canvas) -> None:
        board, now_ms = self._laid_out_for[1], self.stage.now_ms
        if self.play.position.is_whole:
            if self._picture and not (self._finale and self._finale.is_growing(now_ms)):
                canvas.draw(_paint_picture, board, self._picture, 0 if self._finale else RADIUS / 2)
            if self._finale:
                self._finale.draw(canvas, board, now_ms)
        elif drawing := self._drawing:
            self._paint_table(drawing)
            drawing.draw(canvas, self.actions, self._hand.carrying_at if self._hand.by_touch else None)
            if self._tools.shows_picture:
                canvas.draw(_paint_preview, self.actions.space.camera.window, drawing.picture)
            elif path := self._cue():
                canvas.draw(paint_cue, path, 0 if self.stage.calm else (now_ms - self._opened_ms) % CUE_MS)

    def _paint_table(self, drawing: Drawing) -> None:
        stage, actions, table = self.stage, self.actions, drawing.table
        faint = drawing.picture if stage.settings[FAINT] and not self._tools.is_surprise else None
        if self._faint_for != (table, faint):
            self._faint_for = table, faint
            table.show_faint(faint)
        if drawing.update(
            actions, self._hand.is_zooming or actions.space.camera.zoom != actions.space.camera.goal_zoom
        ):
            self._moved_ms = stage.now_ms
        is_in_gesture = self._hand.is_down or actions.space.is_moving
        if self._is_just_laid_out:  # That frame has had enough to do.
            self._is_just_laid_out = False
        elif table.is_stale:
            budget_ms = _IN_A_GESTURE_MS if is_in_gesture else _IDLE_MS
            stage.think(table.work_in_view, _AFTER_A_MOVE_MS if self._moved_ms == stage.now_ms else budget_ms)
        elif table.whole.is_stale and not (actions.snap and stage.now_ms - actions.snap.at_ms < SNAP_MS / 4):
            stage.think(table.whole.work, _IN_A_GESTURE_MS / 2 if is_in_gesture else _IDLE_MS)

    def _cue(self) -> list[tuple[float, float]]:
        """A newcomer is shown a finger that takes one piece to its place."""
        stage = self.stage
        is_wanted = not (self.play.is_begun or stage.settings[learned(self.session.spec.id)]) and self.play.is_kept
        if not is_wanted or stage.now_ms - self._opened_ms >= 2 * CUE_MS or not self._is_still:
            return []
        return [(spot.real, spot.imag) for pair in self._published.loose()[:1] for spot in pair]

    def state(self) -> dict[str, object]:
        is_still = self._drawing is not None and self._is_still and not self._drawing.is_stale
        state = self._published.state(self._artwork, self._laid_out_for[1], self.is_ready, is_still)
        pointer = "grabbing" if self.actions.held else "grab" if self._hand.is_over_piece else ""
        return state | {"pointer": pointer if self.is_ready else ""}

    def pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self.session.resume()
            self._opened_ms -= 2 * CUE_MS
            if self._tools.shows_picture:
                self._tools.show_picture(False)
                return
        if self.is_ready:
            self._hand.pointer(pointer)

    def key(self, key: Key) -> bool:
        self.session.resume()
        self._opened_ms -= 2 * CUE_MS
        if key.name == "escape" and self._tools.shows_picture:
            self._tools.show_picture(False)
            return True
        return self.is_ready and (self._hand.is_down or self._keys.key(key))

    def event(self, event: Event) -> bool:
        match event:
            case Signal.HIDDEN:
                self.session.pause()
            case Signal.FOCUS:
                self.session.resume()
            case Signal.BACK if self._tools.shows_picture:
                self._tools.show_picture(False)
                return True
            case Wheel() if self.is_ready:
                self._hand.wheel(event)
            case Focused(int(cell)) | CellPressed(cell) if self.is_ready and 0 <= cell < self.play.cut.count:
                self.session.resume()
                if self._hand.is_down:
                    self.interrupt()
                (self._keys.press if isinstance(event, CellPressed) else self._keys.focus)(cell)
        return False

    def interrupt(self) -> None:
        self._hand.let_go()
        self.actions.held = None
        if self._drawing:
            self.actions.update_space()


def _paint_picture(painter: Painter, box: Box, picture: pygame.Surface, radius: float) -> None:
    rect = painter.look.rect(box)
    scaled = painter.look.cached((picture, rect.size), partial(pygame.transform.smoothscale, picture, rect.size))
    painter.sprites.append((shapes.rounded_picture(scaled, painter.look.px(radius)), rect.topleft))


def _paint_preview(painter: Painter, window: Box, picture: pygame.Surface) -> None:
    painter.fill(window, (*BLACK, 170))
    _paint_picture(painter, window.inset(4).fitted(picture.get_width() / picture.get_height()), picture, RADIUS / 2)
