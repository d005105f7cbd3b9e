"""Sends each pointer and key where it belongs: to a control, to a list that scrolls, or to the screen itself."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from game.host.events import ControlPressed, Event, Focused, Key, Pointer, Signal, Wheel
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.messages import Messages
from game.ui.screen import BOARD, Focus, Screen

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
_SCROLL_SLOP_UNITS, _ARROW_SCROLL_UNITS = 8, 80
_TOUCHING_UNITS = 0.5  # Controls that overlap by less than this only touch, as rounding can make them seem to.
_DOUBLE_TAP_MS, _DOUBLE_TAP_UNITS = 320, 24
_KEPT_TAPPING_MS = 700  # Someone who keeps tapping a tool as a game ends has not yet seen what replaced it.


class _Grip(NamedTuple):
    screen: Screen
    control: Control | None
    start: Pointer
    is_scrolling: bool = False


class _Tap(NamedTuple):
    screen: Screen
    control_id: str
    pointer: Pointer
    at_ms: float
    was_before_result: bool


class InputRouter:
    def __init__(
        self, focus: Focus, messages: Messages, now_ms: Callable[[], float], run: Callable[[Control], None]
    ) -> None:
        """`run` does what a control is for."""
        self._focus, self._now_ms, self._run = focus, now_ms, run
        self._messages = messages
        self.message_box: Box | None = None  # This is where a message shows, while one does.
        self.hover = self.pressed = ""
        self.by_touch = self.by_keys = False
        self._grips: dict[int, _Grip] = {}
        self._last_tap: _Tap | None = None

    def route(self, screen: Screen, event: Event) -> bool:
        """Hands on an event, and tells whether it needs nothing more."""
        match event:
            case Pointer():
                self._pointer(screen, event)
            case Key():
                self.by_keys = True
                return self._key(screen, event)
            case ControlPressed(control_id):
                self._press(screen, _usable(screen).get(control_id))
            case Wheel(down) if screen.scroller:
                screen.scroller.scroll_by(down)
            case Focused(target):
                self.by_keys = target is not None
                self._move_focus(screen, BOARD if isinstance(target, int) else target or "")
                return screen.event(event)
            case Signal.BLUR | Signal.HIDDEN:
                for grip in list(self._grips.values()):
                    self._end(screen, grip.start._replace(phase="cancel"))
                self.hover = ""
                return screen.event(event)
            case _:
                return screen.event(event)
        return True

    def _pointer(self, screen: Screen, pointer: Pointer) -> None:
        self.by_touch = pointer.touch
        if pointer.phase == "down":
            self._end(screen, pointer._replace(phase="cancel"))  # Its last release may have been lost.
            self._down(screen, pointer)
        elif pointer.phase != "move":
            self._end(screen, pointer)
        elif grip := self._grips.get(pointer.id):
            if grip.screen is screen:
                self._drag(grip, pointer)
        elif not pointer.touch and not self._is_after_tap(pointer):
            control = self._under(screen, pointer)
            self.hover = control.id if control else ""
            screen.pointer(pointer)

    def _is_on_message(self, pointer: Pointer) -> bool:
        return self.message_box is not None and self.message_box.holds(pointer.x, pointer.y)

    def _under(self, screen: Screen, pointer: Pointer) -> Control | None:
        """A message covers every control but its own offer, which is the screen's last."""
        controls = screen.controls
        if self._is_on_message(pointer):
            controls = controls[-1:] if self._messages.offer else []
        under = (control for control in controls if control.box.holds(pointer.x, pointer.y) and control.enabled)
        return next((control for control in under if control.reach.holds(pointer.x, pointer.y)), None)

    def _time_of(self, pointer: Pointer) -> float:
        return self._now_ms() if pointer.at_ms is None else pointer.at_ms

    def _is_after_tap(self, pointer: Pointer) -> bool:
        tap = self._last_tap
        if tap is None:
            return False
        patience_ms = _KEPT_TAPPING_MS if tap.was_before_result and tap.screen.shows_result else _DOUBLE_TAP_MS
        if self._time_of(pointer) - tap.at_ms > patience_ms:
            return False
        return hypot(pointer.x - tap.pointer.x, pointer.y - tap.pointer.y) < _DOUBLE_TAP_UNITS

    def _down(self, screen: Screen, pointer: Pointer) -> None:
        control, tap = self._under(screen, pointer), self._last_tap
        has_stayed = tap and control and tap.screen is screen and tap.control_id == control.id and control.repeats
        if tap and self._is_after_tap(pointer) and not has_stayed:
            # The second half of a double tap was not meant for what has appeared here since.
            if tap.was_before_result and tap.screen.shows_result:
                self._last_tap = tap._replace(at_ms=self._time_of(pointer))
            return
        if screen.is_deaf_to(pointer):
            return
        if screen.scroller and self._grips:  # Two fingers on a list are a pinch, which presses nothing.
            self._grips = {finger: grip._replace(control=None) for finger, grip in self._grips.items()}
            self.pressed, control = "", None
        if self._is_on_message(pointer) and control is None:
            self._messages.dismiss()
            return
        self._focus.target, self.by_keys = "", False
        if screen.scroller and screen.scroller.window.holds(pointer.x, pointer.y):
            control = None if screen.scroller.is_flying else control
            screen.scroller.grab(pointer.y, self._now_ms())
        self._grips[pointer.id] = _Grip(screen, control, pointer)
        if control is None:
            screen.pointer(pointer)
        else:
            self.pressed = control.id
            if control.hold:
                control.hold(True)

    def _drag(self, grip: _Grip, pointer: Pointer) -> None:
        screen, control, start, is_scrolling = grip
        scroller = screen.scroller
        if scroller and scroller.limit and scroller.window.holds(start.x, start.y):
            is_scrolling = is_scrolling or abs(pointer.y - start.y) > _SCROLL_SLOP_UNITS
        if scroller and is_scrolling:
            self._grips[pointer.id], self.pressed = grip._replace(is_scrolling=True), ""
            scroller.drag(pointer.y, self._now_ms())
        elif control:
            self.pressed = control.id if control.hold or control.box.holds(pointer.x, pointer.y) else ""
        else:
            screen.pointer(pointer)

    def _end(self, screen: Screen, pointer: Pointer) -> None:
        if (grip := self._grips.pop(pointer.id, None)) is None:
            return
        self.pressed = ""
        if grip.control and grip.control.hold:
            grip.control.hold(False)
        elif grip.screen is not screen:
            return
        elif grip.is_scrolling and screen.scroller:
            screen.scroller.release(self._now_ms())
        elif grip.control is None:
            screen.pointer(pointer)
        elif pointer.phase == "up" and (under := self._under(screen, pointer)) and under.id == grip.control.id:
            self._last_tap = _Tap(screen, under.id, pointer, self._time_of(pointer), not screen.shows_result)
            self._press(screen, under)

    def _press(self, screen: Screen, control: Control | None) -> bool:
        if control is None or not control.enabled:
            return False
        screen.last_pressed = control.id
        if self._messages.offer and control.id == self._messages.offer.id:
            self._messages.dismiss()
        self._run(control)
        return True

    def _key(self, screen: Screen, key: Key) -> bool:
        name = key.name
        if screen.is_deaf_to(key) or (name in ("space", "enter", "escape") and key.repeat):
            return True
        if name in ("space", "enter") and self._press(screen, _usable(screen).get(self._focus.target)):
            return True
        if name in ("tab", "shift+tab"):
            self._tab(screen, 1 if name == "tab" else -1)
        elif screen.key(key):
            return True
        elif name in STEPS:
            self._step_focus(screen, *STEPS[name])
        elif name in ("pageup", "pagedown") and screen.scroller:
            screen.scroller.turn_page(1 if name == "pagedown" else -1)
        elif name in ("home", "end") and screen.scroller:
            screen.scroller.jump_to(screen.scroller.limit if name == "end" else 0)
        else:
            return not key.repeat and self._press(screen, screen.shortcuts.get(name))
        return True

    def _move_focus(self, screen: Screen, target: str) -> None:
        self._focus.target = target
        if screen.scroller and (control := _usable(screen).get(target)) and control.clip:
            screen.scroller.reveal(control.box)

    def _tab(self, screen: Screen, way: int) -> None:
        order = [BOARD] if screen.has_board else []
        order += _usable(screen)
        target = self._focus.target
        place = (order.index(target) + way) % len(order) if target in order else min(0, way)
        self._move_focus(screen, order[place])

    def _step_focus(self, screen: Screen, dx: int, dy: int) -> None:
        """Moves the focus to the nearest control that way, where a side step counts extra.

        With none, a list scrolls.
        """
        controls = _usable(screen)
        if self._focus.target not in controls:
            self._tab(screen, 1)
            return
        focused = controls[self._focus.target]
        costs = {}
        for control in controls.values():
            box, here = control.box, focused.box
            ahead = (box.centre[0] - here.centre[0]) * dx + (box.centre[1] - here.centre[1]) * dy
            gap_x, gap_y = max(box.x - here.right, here.x - box.right), max(box.y - here.bottom, here.y - box.bottom)
            if ahead > 0 and (gap_x if dx else gap_y) > -_TOUCHING_UNITS:
                leaves_list = focused.clip is not None and control.clip is None
                costs[control.id] = leaves_list, ahead + 4 * max(0, (gap_y if dx else gap_x) + _TOUCHING_UNITS)
        if costs:
            self._move_focus(screen, min(costs, key=costs.__getitem__))
        elif screen.scroller:
            screen.scroller.scroll_by(dy * _ARROW_SCROLL_UNITS)


def _usable(screen: Screen) -> dict[str, Control]:
    return {control.id: control for control in screen.controls if control.enabled}
