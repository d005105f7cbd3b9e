"""Which of a gamepad's buttons is which. Every make numbers them its own way, and SDL has a table of them."""

from collections.abc import Mapping

from pygame._sdl2 import controller

_KEYS = {"a": "enter", "b": "escape", "leftshoulder": "shift+tab", "rightshoulder": "tab", "start": "p"}
_CROSS = {"dpup": "U", "dpdown": "D", "dpleft": "L", "dpright": "R"}
_UNKNOWN_PAD = {"a": "b0", "b": "b1", "leftshoulder": "b4", "rightshoulder": "b5", "start": "b7"}


def buttons_of(index: int) -> dict[int, str]:
    controller.init()
    return buttons_in(controller.Controller(index).get_mapping() if controller.is_controller(index) else _UNKNOWN_PAD)


def buttons_in(mapping: Mapping[str, str]) -> dict[int, str]:
    """SDL writes button 9 as "b9". A cross that is a hat, "h0.1", needs no table."""
    bound = {key: mapping.get(name, "") for name, key in (_KEYS | _CROSS).items()}
    return {int(source[1:]): key for key, source in bound.items() if source.startswith("b")}
