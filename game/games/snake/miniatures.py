"""Small pictures of a field, for the home screen, albums and lists."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame

from game.games.snake.drawing.field_picture import FieldPicture
from game.games.snake.drawing.grid import FieldGrid
from game.games.snake.palettes import Palette
from game.games.snake.play import SnakePlay
from game.games.snake.setups import SnakeSetup
from game.games.snake.skins import Skin
from game.snake.goals import GoalKind, SnakeGoal
from game.snake.layout import Layout
from game.snake.position import Position
from game.snake.simulation import Simulation
from game.ui import shapes
from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.theme import RADIUS

_LEAST_CELL_UNITS = 7
_POSE = Layout(("......", ".s..*.", ".s....", ".s..S.", ".ssss.", "......"), SnakeGoal(GoalKind.EAT, 1))
_TALL_POSE = Layout(
    ("......", "....*.", ".ss...", ".s..S.", ".s..s.", ".ssss.", "......", "......"), SnakeGoal(GoalKind.EAT, 1)
)
_WIDE_POSE = Layout(("........", "...sS.*.", ".sss....", "........"), SnakeGoal(GoalKind.EAT, 1))
_LOW_POSE = Layout((".......", ".s.sS*.", ".s.s...", ".sss...", "......."), SnakeGoal(GoalKind.EAT, 1))


def posed(aspect: float = 1) -> Position:
    """Returns a snake about to eat, which stands for a game whose own start would be a speck."""
    layout = _WIDE_POSE if aspect > 1.7 else _LOW_POSE if aspect > 1.15 else _POSE if aspect > 0.85 else _TALL_POSE
    return Simulation(layout.options, 0, layout=layout)


def paint_setup(painter: Painter, box: Box, setup: SnakeSetup, colours: tuple[Palette, Skin]) -> None:
    if setup.layout:
        start = partial(Simulation, setup.options, setup.seed or 0, layout=setup.layout)
        paint_miniature(painter, box, setup.layout, start, colours)
    else:
        paint_miniature(painter, box, None, partial(posed, box.w / box.h), colours)


def paint_play(painter: Painter, box: Box, play: SnakePlay, colours: tuple[Palette, Skin]) -> None:
    if play.game.steps:
        name = play.setup, tuple(play.game.snakes[0].body), play.game.steps
        paint_miniature(painter, box, name, lambda: play.game, colours)
    else:
        paint_miniature(painter, box, None, partial(posed, box.w / box.h), colours)


def paint_miniature(
    painter: Painter, box: Box, name: Hashable, make_game: Callable[[], Position], colours: tuple[Palette, Skin]
) -> None:
    """The field covers the box, with the snake in sight. `name` must tell this position from every other."""
    look, rect = painter.look, painter.look.rect(box)

    def render() -> pygame.Surface:
        game = make_game()
        columns, rows = game.options.size
        side = max(-(-rect.w // columns), -(-rect.h // rows), look.px(_LEAST_CELL_UNITS))
        grid = FieldGrid(columns, rows, side)
        whole = FieldPicture(game, grid, *colours, look.typesetter).flattened()
        window = pygame.Rect((0, 0), rect.size)
        window.center = whole.get_rect().center
        snake = game.snakes[0]
        in_sight = grid.rect(snake.head).union(grid.rect(snake.body[1])).inflate(side, side)
        window.move_ip(in_sight.x - in_sight.clamp(window).x, in_sight.y - in_sight.clamp(window).y)
        part = whole.subsurface(window.clamp(whole.get_rect()))
        return shapes.rounded_picture(part, min(look.px(RADIUS), min(rect.size) // 5))

    painter.sprites.append((look.cached(("snake", name, rect.size, colours), render), rect.topleft))
