"""The editor's brushes, as controls."""

from collections.abc import Callable
from functools import partial

from game.games.snake import skins
from game.games.snake.drawing import face, foods, items, walls
from game.games.snake.editor.drafts import Brush
from game.games.snake.option_blocks import pictured
from game.games.snake.palettes import Palette
from game.games.snake.skins import Skin
from game.snake.goals import GoalKind
from game.snake.layout import Layout
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter

_PICTURE_UNITS = 24


def offered(layout: Layout) -> list[Brush]:
    special = {GoalKind.RIVAL: [Brush.RIVAL], GoalKind.FILL: []}.get(layout.goal.aim, [Brush.GATE])
    return [Brush.WALL, Brush.FOOD, Brush.PORTAL, Brush.START, *special, Brush.ERASER]


def name(brush: Brush) -> str:
    return {
        Brush.WALL: say("Wall"),
        Brush.FOOD: say("Food"),
        Brush.PORTAL: say("Portal"),
        Brush.START: say("Snake"),
        Brush.GATE: say("Gate"),
        Brush.RIVAL: say("Rival"),
        Brush.ERASER: say("Erase"),
    }[brush]


def control(brush: Brush, is_chosen: bool, colours: tuple[Palette, Skin], choose: Callable[[Brush], object]) -> Control:
    return pictured(f"brush-{brush}", name(brush), is_chosen, partial(_paint, brush, *colours), partial(choose, brush))


def _paint(brush: Brush, palette: Palette, skin: Skin, painter: Painter, box: Box) -> None:
    side = painter.look.px(_PICTURE_UNITS)
    match brush:
        case Brush.WALL:
            painter.put(walls.wall(side, palette, frozenset()), *box.centre)
        case Brush.FOOD:
            painter.put(foods.food(skin.food, side), *box.centre)
        case Brush.PORTAL:
            painter.put(items.portal(side, 0), *box.centre)
        case Brush.START | Brush.RIVAL:
            painter.put(face.portrait(side, skin if brush is Brush.START else skins.opponent(skin)), *box.centre)
        case Brush.GATE:
            painter.put(items.gate(side, False, palette), *box.centre)
        case Brush.ERASER:
            painter.icon("eraser", *box.centre, _PICTURE_UNITS - 2, painter.theme.ink)
