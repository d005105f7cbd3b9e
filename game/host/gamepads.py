"""Turns gamepads into keys."""

from collections.abc import Callable, Mapping
from contextlib import suppress

import pygame

from game.host.events import Key

# Buttons are numbered as in the web's standard layout, where the cross is four buttons and not a hat.
WEB_BUTTONS = {0: "enter", 1: "escape", 4: "shift+tab", 5: "tab", 9: "p", 12: "U", 13: "D", 14: "L", 15: "R"}
_HAT = {(0, 1): "U", (0, -1): "D", (-1, 0): "L", (1, 0): "R"}
_PUSHED, _RELEASED = 0.6, 0.35


class Gamepads:
    def __init__(self, buttons_of: Callable[[int], Mapping[int, str]] = lambda index: WEB_BUTTONS) -> None:
        """`buttons_of` gives the key for each button of the pad with a device index."""
        self._buttons_of = buttons_of
        self._buttons: dict[int, Mapping[int, str]] = {}
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._pushed: dict[tuple[int, int], str] = {}
        with suppress(pygame.error):  # A page in a frame may be denied gamepads.
            pygame.joystick.init()

    def key(self, event: pygame.Event) -> Key | None:
        name = None
        if event.type == pygame.JOYDEVICEADDED:
            self._add(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
        elif event.type == pygame.JOYBUTTONDOWN:
            name = self._buttons.get(event.instance_id, {}).get(event.button)
        elif event.type == pygame.JOYHATMOTION:
            name = _HAT.get(event.value)
        elif event.type == pygame.JOYAXISMOTION and event.axis < 2:
            name = self._stick(event.instance_id, event.axis, event.value)
        return Key(name, second=event.instance_id in list(self._open)[1:]) if name else None

    def _add(self, index: int) -> None:
        with suppress(pygame.error):  # It may be unplugged again already.
            pad = pygame.joystick.Joystick(index)
            self._buttons[pad.get_instance_id()] = self._buttons_of(index)
            self._open[pad.get_instance_id()] = pad

    def _stick(self, pad: int, axis: int, value: float) -> str | None:
        """Counts a push once: the stick must come well back, or cross over, before it counts again."""
        direction = ("LR", "UD")[axis][value > 0]
        if abs(value) < _RELEASED:
            self._pushed.pop((pad, axis), None)
        elif abs(value) > _PUSHED and self._pushed.get((pad, axis)) != direction:
            self._pushed[pad, axis] = direction
            return direction
        return None
