"""The pictures on Snake's choices."""

from collections.abc import Callable, Sequence

import pygame

from game.games.snake import palettes, skins
from game.games.snake.drawing import face, foods, items, walls
from game.games.snake.palettes import Palette
from game.games.snake.skins import Skin
from game.snake.options import ORIGINAL, Options
from game.snake.simulation import Simulation
from game.ui import shapes
from game.ui.box import Box
from game.ui.painter import Painter

Art = Callable[[Painter, Box], None]
Drawing = Callable[[int], pygame.Surface]  # It is given a cell's side in pixels.
_USUAL = skins.SKINS[0]


def palette_for(painter: Painter) -> Palette:
    return palettes.themed(palettes.MEADOW, painter.look.theme_name)


def icon(name: str) -> Art:
    return lambda painter, box: painter.icon(name, *box.centre, 26, painter.theme.accent)


def _field(painter: Painter, box: Box, palette: Palette, is_walled: bool = True) -> None:
    painter.fill(box, palette.field, 4)
    if is_walled:
        painter.ring(box, palette.frame, 4, 1.5)


def snake(painter: Painter, box: Box, skin: Skin, faces_right: bool = True) -> None:
    """The box is as high as a cell."""
    body = box.inset(0, box.h * 0.16)
    painter.fill(body, skins.outline(skin.body), box.h)
    painter.fill(body.inset(box.h * 0.06), skin.body, box.h)
    side, angle = painter.look.px(box.h), 0 if faces_right else 3.14
    head = painter.look.cached(("head", side, skin, angle), lambda: face.head(side, skin, face.Face(angle, angle)))
    painter.put(head, box.right - box.h / 3 if faces_right else box.x + box.h / 3, box.centre[1])


def row_of(painter: Painter, box: Box, sprites: Sequence[Drawing], most: float = 26) -> None:
    side = min(most, box.w / len(sprites))
    for sprite, cell in zip(sprites, box.centred(side * len(sprites), side).columns(len(sprites), 0), strict=True):
        painter.put(sprite(painter.look.px(side - 1)), *cell.centre)


def row(*sprites: Drawing) -> Art:
    return lambda painter, box: row_of(painter, box, sprites)


def apple(side: int) -> pygame.Surface:
    return foods.food("apple", side)


def preset(options: Options, painter: Painter, box: Box) -> None:
    palette, skin = (palettes.ORIGINAL, skins.ORIGINAL) if options == ORIGINAL else (palette_for(painter), _USUAL)
    field = box.centred(min(box.w, 104), box.h)
    _field(painter, field, palette)
    meal, lane = field.inset(10, 0).cut_right(18, 14)
    snake(painter, lane.centred(lane.w, 19), skin)
    row_of(painter, meal, [lambda side: foods.food(skin.food, side)])


def size(cells: tuple[int, int], painter: Painter, box: Box) -> None:
    scale = min(box.w / 40, box.h / 21) ** 0.5 * (min(box.w / cells[0], box.h / cells[1])) ** 0.5
    _field(painter, box.centred(cells[0] * scale, cells[1] * scale), palette_for(painter))


def mode(name: str, painter: Painter, box: Box) -> None:
    palette, field = palette_for(painter), Simulation(Options(mode=name), 0).field
    side = max(1, painter.look.px(box.h) // field.rows)
    frame = box.centred(field.columns * side / painter.look.scale, field.rows * side / painter.look.scale)
    _field(painter, frame.inset(-1), palette, is_walled=name != "wrap")

    def maze() -> pygame.Surface:
        surface = shapes.clear((field.columns * side, field.rows * side))
        for x, y in map(field.xy, field.walls):
            surface.fill(palette.frame, (x * side, y * side, side, side))
        return surface

    painter.put(painter.look.cached((name, side), maze), *frame.centre)
    if name == "wrap":
        left, _, right = frame.inset(-1).centred(frame.w + 2, 11).columns(3, 0)
        painter.fill(right.inset(0, 2), _USUAL.body, 2)
        snake(painter, left, _USUAL)


def brick(painter: Painter, box: Box) -> None:
    row_of(painter, box, [lambda side: walls.wall(side, palette_for(painter), frozenset())])


def flying(painter: Painter, box: Box) -> None:
    painter.put(items.wings(painter.look.px(25), True), *box.centre)
    row_of(painter, box, [apple])


def crate(painter: Painter, box: Box) -> None:
    row_of(painter, box, [items.crate, lambda side: items.mark(side, painter.theme.muted)])


def food(count: int, painter: Painter, box: Box) -> None:
    row_of(painter, box, [apple] * count, 22)


def players(who: str, painter: Painter, box: Box) -> None:
    left, right = box.centred(min(box.w, 80), 18).columns(2, 8)
    snake(painter, box.centred(48, 18) if who == "solo" else left, _USUAL)
    if who == "two":
        snake(painter, right, skins.opponent(_USUAL), faces_right=False)
    elif who == "rival":
        painter.icon("bot", *right.centre, 26, skins.opponent(_USUAL).body)
