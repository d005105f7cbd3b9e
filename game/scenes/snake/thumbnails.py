"""The pictures on Snake's choices."""

from collections.abc import Callable

import pygame

from game.scenes.snake import art
from game.snake.game import Game
from game.snake.options import ORIGINAL, Options
from game.ui import shapes
from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.theme import ORIGINAL_COLOURS, SNAKE_COLOURS, Colour, SnakeColours

Art = Callable[[Painter, Box], None]
_ITEMS = {"portals": ("portal", "portal"), "bricks": ("wall",), "poison": ("poison",), "bonus": ("bonus",)}


def _colours(painter: Painter) -> SnakeColours:
    return SNAKE_COLOURS[painter.look.theme_name]


def icon(name: str, painter: Painter, box: Box) -> None:
    painter.icon(name, *box.centre, 26, painter.theme.accent)


def _field(painter: Painter, box: Box, colours: SnakeColours, walled: bool = True) -> None:
    painter.fill(box, colours.field, 4)
    if walled:
        painter.ring(box, colours.wall, 4, 1.5)


def _snake(painter: Painter, box: Box, body: Colour, head: Colour, facing: str = "R") -> None:
    side = painter.look.px(box.h)
    painter.fill(box.inset(0, box.h * 0.14), body, box.h)
    face = painter.look.cached(("face", side, head, facing), lambda: art.head(side, head, facing, False))
    painter.put(face, box.right - box.h / 3 if facing == "R" else box.x + box.h / 3, box.centre[1])


def _items(painter: Painter, box: Box, kinds: tuple[str, ...], colours: SnakeColours, most: float = 22) -> None:
    side = min(most, box.w / len(kinds))
    pixels = painter.look.px(side - 1)
    for kind, cell in zip(kinds, box.centred(side * len(kinds), side).columns(len(kinds), 0), strict=True):

        def sprite(kind: str = kind) -> pygame.Surface:
            return art.item(kind, pixels, colours)

        painter.put(painter.look.cached((kind, pixels, colours), sprite), *cell.centre)


def preset(options: Options, painter: Painter, box: Box) -> None:
    colours = ORIGINAL_COLOURS if options == ORIGINAL else _colours(painter)
    field = box.centred(104, box.h)
    _field(painter, field, colours)
    meal, snake = field.inset(12, 0).cut_right(18, 14)
    _snake(painter, snake.centred(snake.w, 17), colours.bodies[0], colours.heads[0])
    _items(painter, meal, ("diamond" if options == ORIGINAL else "food",), colours)


def size(cells: tuple[int, int], painter: Painter, box: Box) -> None:
    scale = min(box.w / 40, box.h / 21) ** 0.5 * (min(box.w / cells[0], box.h / cells[1])) ** 0.5
    _field(painter, box.centred(cells[0] * scale, cells[1] * scale), _colours(painter))


def mode(name: str, painter: Painter, box: Box) -> None:
    colours, field = _colours(painter), Game(Options(mode=name), 0).field
    side = max(1, painter.look.px(box.h) // field.rows)
    frame = box.centred(field.columns * side / painter.look.scale, field.rows * side / painter.look.scale)
    _field(painter, frame.inset(-1), colours, walled=name != "wrap")

    def walls() -> pygame.Surface:
        surface = shapes.clear((field.columns * side, field.rows * side))
        for x, y in map(field.xy, field.walls):
            surface.fill(colours.wall, (x * side, y * side, side, side))
        return surface

    painter.put(painter.look.cached((name, side), walls), *frame.centre)
    if name == "wrap":
        left, _, right = frame.inset(-1).centred(frame.w + 2, 10).columns(3, 0)
        painter.fill(right.inset(0, 1.4), colours.bodies[0], 2)
        _snake(painter, left, colours.bodies[0], colours.heads[0])


def twist(name: str, painter: Painter, box: Box) -> None:
    if name in _ITEMS:
        _items(painter, box, _ITEMS[name], _colours(painter), 24)
    else:
        icon("heart", painter, box)


def food(count: int, painter: Painter, box: Box) -> None:
    _items(painter, box, ("food",) * count, _colours(painter))


def players(who: str, painter: Painter, box: Box) -> None:
    colours = _colours(painter)
    left, right = box.centred(min(box.w, 80), 16).columns(2, 8)
    _snake(painter, box.centred(48, 16) if who == "solo" else left, colours.bodies[0], colours.heads[0])
    if who == "two":
        _snake(painter, right, colours.bodies[1], colours.heads[1], "L")
    elif who == "rival":
        painter.icon("bot", *right.centre, 26, colours.bodies[1])
