"""Turns fingers, the mouse and the wheel into carrying, scrolling, panning and zooming."""

from math import exp
from typing import Literal, NamedTuple

from game.games.jigsaw.actions import JigsawActions
from game.games.jigsaw.workspace import Workspace
from game.host.events import Pointer, Wheel
from game.ui.theme import TOUCH

_SLOP = 7  # A pointer that has moved less than this has only tapped.
_PINCH_SLOP = 30  # A piece that has been carried less than this was only under the first finger of a pinch.
_DOUBLE_TAP_MS, _DOUBLE_TAP_ZOOM = 320, 2.5
_EDGE, _EDGE_WAIT_MS, _EDGE_UNITS_A_MS = 26, 300, 0.35
_NOTCH_PX, _ZOOM_A_PX, _PINCH_ZOOM_A_PX = 50, 0.0025, 0.01
_TRACKPAD_MEMORY_MS, _ZOOM_REST_MS = 400, 120


class _Grip(NamedTuple):
    job: Literal["carry", "tray", "scroll", "pan"]  # In the tray it is not yet clear whether to carry or to scroll.
    start: complex
    at: complex
    piece: int | None = None
    point: complex = 0j  # This is the point of the picture that the piece is taken by.
    has_moved: bool = False


class Hand:
    def __init__(self, actions: JigsawActions) -> None:
        self._actions, self._stage = actions, actions.stage
        self._grips: dict[int, _Grip] = {}
        self.by_touch = self.is_over_piece = False
        self._tap = -1e9, 0j
        self._trackpad_ms = self._zoomed_ms = -1e9
        self._at_edge_ms = 0.0

    @property
    def _space(self) -> Workspace:
        return self._actions.space

    @property
    def is_down(self) -> bool:
        return bool(self._grips)

    @property
    def is_zooming(self) -> bool:
        return self._stage.now_ms - self._zoomed_ms < _ZOOM_REST_MS

    @property
    def carrying_at(self) -> complex | None:
        return next((grip.at for grip in self._grips.values() if grip.job == "carry"), None)

    def let_go(self) -> None:
        self._grips.clear()

    def pointer(self, pointer: Pointer) -> None:
        spot, grip = complex(pointer.x, pointer.y), self._grips.get(pointer.id)
        self.by_touch = pointer.touch
        if pointer.phase == "down":
            self._down(pointer.id, spot)
        elif grip is None:
            self.is_over_piece = not pointer.touch and self._space.piece_at(spot) is not None
        elif pointer.phase == "cancel":
            del self._grips[pointer.id]
            if grip.job == "carry":
                self._actions.let_go()
        else:
            self._grips[pointer.id] = self._moved(grip, spot)
            if pointer.phase == "up":
                self._up(self._grips.pop(pointer.id))

    def _down(self, finger: int, spot: complex) -> None:
        space = self._space
        if not space.board.holds(spot.real, spot.imag):
            return
        tray = space.tray_at(spot)
        if self._grips:
            if not tray:
                self._add_finger(finger, spot)
            return
        self._actions.let_go()
        is_flying = bool(tray and tray.scroller.is_flying)
        piece, point = (None if is_flying else space.piece_at(spot, self.by_touch)) or (None, 0j)
        if tray:
            tray.scroller.grab(tray.along(spot), self._stage.now_ms)
        grip = _Grip("tray" if tray else "pan", spot, spot, piece, point)
        self._grips[finger] = grip if tray or piece is None else self._lifted(grip)

    def _add_finger(self, finger: int, spot: complex) -> None:
        """A second finger moves the table. It never moves the piece in hand."""
        for other, grip in self._grips.items():
            if grip.job == "carry" and abs(grip.at - grip.start) < _PINCH_SLOP:
                self._actions.let_go()
                grip = grip._replace(job="pan")
            self._grips[other] = grip._replace(has_moved=True)
        self._grips[finger] = _Grip("pan", spot, spot, has_moved=True)

    def _lifted(self, grip: _Grip) -> _Grip:
        assert grip.piece is not None
        self._actions.lift(grip.piece, self._space.camera.to_table(grip.at) - grip.point)
        return grip._replace(job="carry")

    def _moved(self, grip: _Grip, spot: complex) -> _Grip:
        before, way = grip.at, spot - grip.start
        grip = grip._replace(at=spot, has_moved=grip.has_moved or abs(way) > _SLOP)
        tray = self._space.tray
        if tray and grip.job in ("tray", "scroll") and grip.has_moved:
            is_pulled = grip.job == "tray" and tray.outward(way) > 0.5 * abs(tray.along(way))
            if grip.piece is not None and (is_pulled or (tray.outward(way) > 0 and not self._space.tray_at(spot))):
                return self._lifted(grip)
            tray.scroller.drag(tray.along(spot), self._stage.now_ms)
            return grip._replace(job="scroll")
        if grip.job == "pan" and spot != before:
            self._pan(before, spot)
        self._keep_in_hand(grip)
        return grip

    def _pan(self, before: complex, spot: complex) -> None:
        others = [grip.at for grip in self._grips.values() if grip.job == "pan" and grip.at != before]
        if not others:
            self._space.camera.carry(before, spot)
        elif min(abs(before - others[0]), abs(spot - others[0])) > _SLOP:
            factor = abs(spot - others[0]) / abs(before - others[0])
            self._space.camera.carry((before + others[0]) / 2, (spot + others[0]) / 2, factor)
            self._zoomed_ms = self._stage.now_ms

    def _keep_in_hand(self, grip: _Grip) -> None:
        if grip.job == "carry" and (held := self._actions.held):
            self._actions.held = held._replace(offset=self._space.camera.to_table(grip.at) - grip.point)

    def _up(self, grip: _Grip) -> None:
        actions, space = self._actions, self._space
        if grip.job == "scroll" and space.tray:
            space.tray.scroller.release(self._stage.now_ms)
        elif grip.job == "carry" and grip.has_moved:
            if actions.held and grip.piece is not None:
                actions.chosen = None
                actions.move(space.landing(grip.piece, actions.held, grip.at))
        elif grip.has_moved:
            return
        elif grip.piece is not None:
            actions.let_go()
            if actions.chosen == grip.piece:
                actions.chosen = None
            else:
                actions.choose(grip.piece)
        elif grip.job == "pan":
            self._tap_table(grip.at)

    def _tap_table(self, spot: complex) -> None:
        """A tap tries the chosen piece there, and a double tap zooms."""
        actions, camera, now_ms = self._actions, self._space.camera, self._stage.now_ms
        (last_ms, last_spot), self._tap = self._tap, (-1e9, spot)
        if actions.chosen is not None:
            if (cell := actions.play.cut.cell_at(camera.to_table(spot))) is None:
                actions.chosen = None
            else:
                actions.try_at(actions.chosen, cell)
        elif now_ms - last_ms < _DOUBLE_TAP_MS and abs(spot - last_spot) < TOUCH:
            camera.glide(_DOUBLE_TAP_ZOOM if camera.goal_zoom == 1 else 0, spot)
        else:
            self._tap = now_ms, spot

    def wheel(self, wheel: Wheel) -> None:
        """A mouse's wheel zooms. A trackpad, which is known by its small or sideways steps, pans and pinches."""
        spot, space, now_ms = complex(wheel.x, wheel.y), self._space, self._stage.now_ms
        if wheel.right or abs(wheel.down) < _NOTCH_PX or now_ms - self._trackpad_ms < _TRACKPAD_MEMORY_MS:
            self._trackpad_ms = now_ms
        if tray := space.tray_at(spot):
            tray.scroller.scroll_by(wheel.down + wheel.right)
        elif self._trackpad_ms != now_ms:
            space.camera.glide(exp(-max(-400, min(400, wheel.down)) * _ZOOM_A_PX), spot)
        elif wheel.is_pinch:
            space.camera.carry(spot, spot, exp(-max(-50, min(50, wheel.down)) * _PINCH_ZOOM_A_PX))
            self._zoomed_ms = now_ms
        else:
            space.camera.carry(spot, spot - complex(wheel.right, wheel.down))

    def advance(self, ms: float) -> None:
        """A piece that is held at the window's edge for a moment pans the table."""
        spot, camera = self.carrying_at, self._space.camera
        push = 0j
        if spot is not None and camera.zoom > 1 and camera.window.holds(spot.real, spot.imag):
            inner = camera.window.inset(_EDGE)
            push = complex(
                (spot.real > inner.right) - (spot.real < inner.x), (spot.imag > inner.bottom) - (spot.imag < inner.y)
            )
        self._at_edge_ms = self._at_edge_ms + ms if push else 0
        if self._at_edge_ms > _EDGE_WAIT_MS:
            camera.carry(0j, -push * _EDGE_UNITS_A_MS * ms)
        for grip in self._grips.values():
            self._keep_in_hand(grip)
