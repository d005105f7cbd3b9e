"""Turns fingers, the mouse and the on-screen pad into directions on the screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.host.events import Pointer
from game.scenes.game_frame import is_upright
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.icons import ARROWS
from game.ui.language import say
from game.ui.motion import Swipe
from game.ui.theme import GAP

_PAD_HEIGHT, _ROW_HEIGHT = 118, 54
_SHORT_PHONE = 640
_CLEAR_OF_TOOLS = 12  # A thumb that misses Down must not land on Pause.


class Stroke(NamedTuple):
    start: Pointer
    way: str  # This is "" for a tap.


class Strokes:
    def __init__(self) -> None:
        self._swipes: dict[int, tuple[Pointer, Swipe]] = {}

    def read(self, pointer: Pointer) -> Stroke | None:
        if pointer.phase == "down":
            self._swipes[pointer.id] = pointer, Swipe(pointer.x, pointer.y)
            return None
        if pointer.id not in self._swipes:
            return None
        start, swipe = self._swipes[pointer.id] if pointer.phase == "move" else self._swipes.pop(pointer.id)
        if pointer.phase == "cancel":
            return None
        if way := swipe.moved(pointer.x, pointer.y):
            return Stroke(start, way)
        return Stroke(start, "") if pointer.phase == "up" and not swipe.direction else None

    def clear(self) -> None:
        self._swipes.clear()


def is_cramped(screen: Box) -> bool:
    """Tells whether the pad must lie in one row, to leave the field its room."""
    return is_upright(screen) and screen.h < _SHORT_PHONE


def pad_height(screen: Box) -> float:
    return _ROW_HEIGHT if is_cramped(screen) else _PAD_HEIGHT


def pad(box: Box, steer: Callable[[str], object]) -> list[Control]:
    box = box.centred(min(box.w, 520), box.h)
    if box.h <= _ROW_HEIGHT:
        left, up, down, right = box._replace(h=box.h - GAP).columns(4)
    else:
        left, middle, right = box._replace(h=box.h - _CLEAR_OF_TOOLS).columns(3)
        up, down = middle.rows(2)
    keys = {"U": (say("Up"), up), "L": (say("Left"), left), "R": (say("Right"), right), "D": (say("Down"), down)}

    def hold(way: str, is_down: bool) -> None:
        if is_down:
            steer(way)

    return [
        Control(
            ARROWS[way].removeprefix("arrow-"), label, None, ARROWS[way], box=key, caption="", hold=partial(hold, way)
        )
        for way, (label, key) in keys.items()
    ]
