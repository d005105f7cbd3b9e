"""Turns pygame's events into the game's."""

from typing import Literal

import pygame

from game.host.events import Event, Key, Pointer, Signal, Wheel, key_name
from game.host.protocol import Display

_MOUSE = -1
_WHEEL_NOTCH_PX = 100
_Phase = Literal["down", "move", "up"]
_MOUSE_PHASES: dict[int, _Phase] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_FINGER_PHASES: dict[int, _Phase] = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}
_WASD = {pygame.KSCAN_W: "U", pygame.KSCAN_S: "D", pygame.KSCAN_A: "L", pygame.KSCAN_D: "R"}
_NAMES = {
    pygame.K_UP: "U",
    pygame.K_DOWN: "D",
    pygame.K_LEFT: "L",
    pygame.K_RIGHT: "R",
    pygame.K_KP8: "U",
    pygame.K_KP2: "D",
    pygame.K_KP4: "L",
    pygame.K_KP6: "R",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_F1: "?",
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), "+"),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), "-"),
    **dict.fromkeys((pygame.K_0, pygame.K_KP0), "0"),
}
_SIGNALS = {
    pygame.QUIT: Signal.QUIT,
    pygame.WINDOWCLOSE: Signal.QUIT,
    pygame.WINDOWFOCUSLOST: Signal.BLUR,
    pygame.WINDOWFOCUSGAINED: Signal.FOCUS,
    pygame.WINDOWMINIMIZED: Signal.HIDDEN,
    pygame.WINDOWEXPOSED: Signal.EXPOSED,
}


def translate(event: pygame.Event, display: Display) -> Event | None:
    if event.type in _MOUSE_PHASES:
        # SDL reports every touch a second time, as a mouse.
        if getattr(event, "touch", False) or getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
            return None
        return Pointer(_MOUSE_PHASES[event.type], _MOUSE, *event.pos)
    if event.type in _FINGER_PHASES:
        return Pointer(
            _FINGER_PHASES[event.type], event.finger_id, event.x * display.width, event.y * display.height, True
        )
    if event.type == pygame.KEYDOWN:
        return _key(event)
    if event.type == pygame.MOUSEWHEEL:
        down, right = -getattr(event, "precise_y", event.y), getattr(event, "precise_x", 0)
        is_pinch = bool(pygame.key.get_mods() & pygame.KMOD_CTRL)
        return Wheel(down * _WHEEL_NOTCH_PX, right * _WHEEL_NOTCH_PX, *pygame.mouse.get_pos(), is_pinch)
    return _SIGNALS.get(event.type)


def _key(event: pygame.Event) -> Key | None:
    modifiers, place = getattr(event, "mod", 0), getattr(event, "scancode", 0)
    ctrl, repeat = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)), getattr(event, "repeat", False)
    if modifiers & pygame.KMOD_ALT:
        return None
    letter = chr(event.key) if pygame.K_a <= event.key <= pygame.K_z else ""
    if place in _WASD and not ctrl:
        return Key(_WASD[place], repeat, second=True, letter=letter)
    if event.key in _NAMES:
        label = _NAMES[event.key]
    elif getattr(event, "unicode", "") == "?":
        label = "?"
    elif letter:
        label = letter
    elif pygame.KSCAN_A <= place <= pygame.KSCAN_Z:  # A layout with no Latin letters goes by place.
        label = chr(ord("a") + place - pygame.KSCAN_A)
    else:
        return None
    return Key(key_name(label, ctrl, bool(modifiers & pygame.KMOD_SHIFT)), repeat, letter="" if ctrl else letter)
