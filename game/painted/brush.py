"""What a family paints with. A scene is 300 by 400 units, or 400 by 300, and angles are in turns."""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, hypot, sin, tau
from typing import Concatenate, ParamSpec

import pygame
from pygame import Color

from game.painted import textures
from game.painted.colours import Paint, shadow, shine, tone
from game.painted.dice import Dice
from game.painted.easel import Easel
from game.painted.mood import Mood
from game.painted.outlines import Outline, Point, arc, box, ribbon

P = ParamSpec("P")
_CIRCLE, _SMALL_CIRCLE = arc(0, 0, 1, 1, steps=56), arc(0, 0, 1, 1, steps=16)
_LEAF = (0, 0), (0.15, 0.7), (0.4, 1), (0.7, 0.7), (1, 0), (0.7, -0.7), (0.4, -1), (0.15, -0.7)


class Paintbrush:
    """It notes strokes for the easel to make. `at`, `far` and `bright` each give a changed copy."""

    def __init__(self, easel: Easel, mood: Mood, dice: Dice) -> None:
        self.easel, self.mood, self.dice = easel, mood, dice
        self._add = easel.strokes.append
        across, down = easel.canvas.get_size()
        self.is_wide = across > down
        self.width, self.height = (400, 300) if self.is_wide else (300, 400)
        self.whole = box(0, 0, self.width, self.height)
        self._matrix = across / self.width, 0.0, 0.0, down / self.height, 0.0, 0.0
        self._scale = across / self.width
        self._light: tuple[float, ...] = tuple(channel / 255 for channel in mood.hour.lights[3])
        self._haze, self._fog = mood.hour.sky[2], 0.0

    def _copy(self) -> "Paintbrush":
        other = object.__new__(Paintbrush)
        other.__dict__.update(self.__dict__)
        return other

    def at(
        self, x: float, y: float, size: float = 1, turn: float = 0, flip: float = 1, squash: float = 1
    ) -> "Paintbrush":
        """Moves the origin here. `flip` and `squash` then stretch what is painted, across and down."""
        a, b, c, d, e, f = self._matrix
        along, over = size * cos(turn * tau), size * sin(turn * tau)
        right = (a * along + c * over) * flip, (b * along + d * over) * flip
        down = (c * along - a * over) * squash, (d * along - b * over) * squash
        other = self._copy()
        other._matrix, other._scale = (*right, *down, a * x + c * y + e, b * x + d * y + f), hypot(*right)
        return other

    @property
    def sunward(self) -> "Paintbrush":
        """It mirrors the whole picture if need be, so that the sun is on its right."""
        return self.at(self.width * (self.mood.side < 0), 0, flip=self.mood.side)

    def far(self, fog: float, haze: Paint | None = None) -> "Paintbrush":
        other = self._copy()
        other._fog, other._haze = max(0.0, min(1.0, fog)), Color(haze or self._haze)
        return other

    @property
    def bright(self) -> "Paintbrush":
        """It paints what gives its own light, and so is not dimmed by the hour."""
        other = self._copy()
        other._light = 1, 1, 1
        return other

    def _ink(self, paint: Paint) -> Color:
        red, green, blue, opacity = Color(paint)
        light = self._light
        ink = Color(int(red * light[0]), int(green * light[1]), int(blue * light[2])).lerp(self._haze, self._fog)
        ink.a = opacity
        return ink

    def _placed(self, points: Outline) -> list[Point]:
        a, b, c, d, e, f = self._matrix
        return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]

    def fill(self, paint: Paint, points: Outline) -> None:
        ink, placed = self._ink(paint), self._placed(points)
        if ink.a == 255:
            self._add(partial(pygame.draw.polygon, self.easel.canvas, ink, placed))
        else:
            self._add(partial(self.easel.wash, placed, ink))

    def rect(self, paint: Paint, x: float, y: float, width: float, height: float) -> None:
        self.fill(paint, box(x, y, width, height))

    def oval(self, paint: Paint, x: float, y: float, across: float, down: float = 0) -> None:
        down = down or across
        circle = _CIRCLE if across * self._scale > 24 else _SMALL_CIRCLE
        self.fill(paint, [(x + across * dx, y + down * dy) for dx, dy in circle])

    def dot(self, paint: Paint, x: float, y: float, radius: float) -> None:
        """Paints a solid circle, which is quicker than an oval."""
        centre = self._placed([(x, y)])[0]
        self._add(
            partial(pygame.draw.circle, self.easel.canvas, self._ink(paint), centre, max(1, radius * self._scale))
        )

    def line(self, paint: Paint, points: Outline, width: float, end_width: float | None = None) -> None:
        self.fill(paint, ribbon(points, width, width if end_width is None else end_width))

    def leaf(self, paint: Paint, x: float, y: float, length: float, turn: float, plumpness: float = 0.28) -> None:
        dx, dy = length * cos(turn * tau), length * sin(turn * tau)
        side_x, side_y = -dy * plumpness, dx * plumpness
        self.fill(paint, [(x + dx * out + side_x * side, y + dy * out + side_y * side) for out, side in _LEAF])

    def blend(self, paints: Sequence[Paint], points: Outline, is_across: bool = False) -> None:
        """Fills with a gradient that runs down the picture, or across it from the side that is lit."""
        inks = [self._ink(paint) for paint in paints]
        inks = inks[:: -self.mood.side] if is_across else inks
        self._add(partial(self.easel.wash, self._placed(points), textures.gradient(inks, is_across)))

    def column(self, paint: Paint, points: Outline) -> None:
        """Fills with the shading of something upright and round."""
        self.blend([tone(paint, light) for light in (-0.05, 0.3, 0.05, -0.2, -0.5, -0.42)], points, True)

    def model(self, points: Outline) -> None:
        """Lays the light and shade of a ball over what is already painted."""
        picture = textures.ball(self.mood.side).copy()
        picture.fill((255, 255, 255, int(255 * (1 - self._fog))), None, pygame.BLEND_RGBA_MULT)
        self._add(partial(self.easel.wash, self._placed(points), picture))

    def solid(self, paint: Paint, points: Outline) -> None:
        self.fill(paint, points)
        self.model(points)

    def ball(self, paint: Paint, x: float, y: float, across: float, down: float = 0) -> None:
        self.solid(paint, [(x + across * dx, y + (down or across) * dy) for dx, dy in _CIRCLE])

    def soft(self, paint: Paint, x: float, y: float, across: float, down: float = 0) -> None:
        """Paints a spot that fades to nothing at its edge."""
        self._spot(self._ink(paint), x, y, across, down or across, 0)

    def glow(self, paint: Paint, x: float, y: float, across: float, down: float = 0, strength: float = 0.6) -> None:
        self._spot(Color(0, 0, 0).lerp(paint, strength), x, y, across, down or across, pygame.BLEND_RGB_ADD)

    def _spot(self, ink: Color, x: float, y: float, across: float, down: float, blend: int) -> None:
        area = self._placed(box(x - across, y - down, 2 * across, 2 * down))
        self._add(partial(self.easel.wash, area, textures.spot(ink, bool(blend)), False, blend))

    def veil(self, paint: Paint, points: Outline, levels: bytes, clear: int, solid: int) -> None:
        """Paints where the noise in `levels` passes from `clear` towards `solid`."""
        self._add(lambda: self.easel.wash(self._placed(points), textures.veil(levels, self._ink(paint), clear, solid)))

    def mottle(self, points: Outline, columns: int, rows: int, strength: float = 0.25) -> None:
        """Weathers a surface with darker and lighter patches."""

        def weather() -> None:
            levels = textures.noise(self.dice, columns, rows)
            self.veil(shadow(strength), points, levels, 130, 60)
            self.veil(shine(strength * 0.7), points, levels, 130, 200)

        self._add(weather)

    def reflect(self, level: float, swell: float, is_mirrored: bool = True) -> None:
        self._add(partial(self.easel.reflect, int(level * self._scale), self._scale, swell, is_mirrored))


def part(paint: Callable[Concatenate[Paintbrush, P], None]) -> Callable[Concatenate[Paintbrush, P], None]:
    """Puts a function off until the easel reaches it, so that no one slice has to work out a whole scene."""

    def put_off(brush: Paintbrush, /, *arguments: P.args, **options: P.kwargs) -> None:
        brush.easel.strokes.append(partial(paint, brush, *arguments, **options))

    return put_off
