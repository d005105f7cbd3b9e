"""Text in letters that the game's own fonts lack, such as an owner's title or a greeting, set in the system's fonts."""

import base64
from collections.abc import Callable
from typing import Any, Protocol

import pygame

LINE_HEIGHT, BASELINE = 1.4, 1.06  # These are in multiples of the text's size.


class SystemText(Protocol):
    def width(self, text: str, pixels: int) -> int: ...

    def render(self, text: str, pixels: int, colour: tuple[int, ...]) -> pygame.Surface:
        """Renders one line, which is LINE_HEIGHT high."""


class PageText:
    """This has the browser set the text, through web/bridge/70-system-text.js."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def width(self, text: str, pixels: int) -> int:
        return int(self._call("textWidth", text=text, pixels=pixels))

    def render(self, text: str, pixels: int, colour: tuple[int, ...]) -> pygame.Surface:
        size = max(1, self.width(text, pixels)), max(1, round(pixels * LINE_HEIGHT))
        baseline = round(pixels * BASELINE)
        rgba = self._call("textPixels", text=text, pixels=pixels, colour=colour[:3], size=size, baseline=baseline)
        return pygame.image.frombytes(base64.b64decode(rgba), size, "RGBA")
