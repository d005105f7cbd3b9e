"""Turns boxes, text and icons, given in layout units, into a list of sprites."""

from collections.abc import Iterable

import pygame

from game.ui import icons, shapes
from game.ui.box import Box
from game.ui.look import Look
from game.ui.theme import BODY, RADIUS, Colour

Sprite = tuple[pygame.Surface, tuple[int, int]]
LINE = 1.3
_SHRINKS = (1, 0.92, 0.85, 0.77)


def clipped(sprites: Iterable[Sprite], window: pygame.Rect) -> list[Sprite]:
    """Returns as much of each sprite as lies in the window."""
    kept = []
    for surface, corner in sprites:
        rect = pygame.Rect(corner, surface.get_size())
        if window.contains(rect):
            kept.append((surface, corner))
        elif part := rect.clip(window):
            kept.append((surface.subsurface(part.move(-rect.x, -rect.y)), part.topleft))
    return kept


def paint_sprites(painter: "Painter", sprites: list[Sprite]) -> None:
    """Paints a layer that was made earlier. It is meant for `Canvas.draw`."""
    painter.sprites = sprites


class Painter:
    def __init__(self, look: Look) -> None:
        self.look, self.theme = look, look.theme
        self.sprites: list[Sprite] = []
        self.said: list[str] = []  # Screen readers get these texts.

    def put(self, surface: pygame.Surface, x: float, y: float) -> None:
        """Centres a surface on a point."""
        scale = self.look.scale
        corner = round(x * scale - surface.get_width() / 2), round(y * scale - surface.get_height() / 2)
        self.sprites.append((surface, corner))

    def fill(self, box: Box, colour: Colour, radius: float = RADIUS) -> None:
        rect, corner = self.look.rect(box), self.look.px(radius)
        surface = self.look.cached(
            ("fill", rect.size, corner, colour), lambda: shapes.rounded(rect.size, corner, colour)
        )
        self.sprites.append((surface, rect.topleft))

    def ring(self, box: Box, colour: Colour, radius: float = RADIUS, width: float = 3) -> None:
        rect, corner, thick = self.look.rect(box), self.look.px(radius), max(1, self.look.px(width))
        key = "ring", rect.size, corner, thick, colour
        surface = self.look.cached(key, lambda: shapes.outline(rect.size, corner, thick, colour))
        self.sprites.append((surface, rect.topleft))

    def panel(self, box: Box, colour: Colour | None = None, radius: float = RADIUS) -> None:
        self.fill(box, colour or self.theme.panel, radius)
        if self.theme.outlined:
            self.ring(box, self.theme.edge, radius, 1.5)

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour) -> None:
        pixels, setter = self.look.px(size), self.look.typesetter
        self.put(
            self.look.cached((name, pixels, colour), lambda: setter.icon(icons.LETTERS[name], pixels, colour)), x, y
        )

    def width(self, text: str, size: float) -> float:
        return self.look.typesetter.width(text, self.look.px(size)) / self.look.scale

    def text(
        self,
        text: str,
        box: Box,
        size: float = BODY,
        colour: Colour | None = None,
        align: float = 0.5,
        face: str = "wide",
    ) -> None:
        """Paints one line, shrunk if need be. `align` runs from 0 for the left to 1 for the right."""
        self.said.append(text)
        self._line(text, box, size, colour or self.theme.ink, align, face)

    def paragraph(
        self, text: str, box: Box, size: float = BODY, colour: Colour | None = None, align: float = 0.5
    ) -> None:
        """Paints wrapped lines, in the middle of the box's height."""
        self.said.append(text)
        for shrink in _SHRINKS:
            lines, step = self.lines(text, box.w, size * shrink), size * shrink * LINE
            if len(lines) * step <= box.h + 1:
                break
        else:
            self.look.overflows.add(text)
        top = box.centred(box.w, len(lines) * step).y
        for index, line in enumerate(lines):
            self._line(
                line, Box(box.x, top + index * step, box.w, step), size * shrink, colour or self.theme.ink, align
            )

    def lines(self, text: str, width: float, size: float) -> list[str]:
        return self.look.typesetter.wrap(text, self.look.px(size), width * self.look.scale)

    def _line(self, text: str, box: Box, size: float, colour: Colour, align: float, face: str = "wide") -> None:
        look = self.look
        room = look.px(box.w)
        surface = look.cached((text, size, colour, room, face), lambda: self._fitted(text, size, colour, room, face))
        width = surface.get_width() / look.scale
        self.put(surface, box.x + (box.w - width) * align + width / 2, box.y + box.h / 2)

    def _fitted(self, text: str, size: float, colour: Colour, room: int, face: str) -> pygame.Surface:
        setter = self.look.typesetter
        for shrink in _SHRINKS:
            pixels = self.look.px(size * shrink)
            if setter.width(text, pixels, face) <= room:
                break
        else:
            self.look.overflows.add(text)
            while len(text) > 1 and setter.width(text, pixels, face) > room:
                text = text[:-2] + "…"
        return setter.render(text, pixels, colour, face)
