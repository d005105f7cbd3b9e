"""Snake in three pictures."""

from functools import partial

from game.games.snake.choices import colours_of
from game.games.snake.miniatures import paint_miniature
from game.games.snake.setups import SnakeSetup
from game.scenes.game import HelpPicture
from game.scenes.game_frame import paint_finger
from game.scenes.stage import Stage
from game.snake.goals import GoalKind, SnakeGoal
from game.snake.layout import Layout
from game.snake.simulation import Simulation
from game.ui.box import Box
from game.ui.language import say
from game.ui.painter import Painter

_TURNING = ".....", ".....", ".S..*", ".s...", "ss..."
_EATING = ".....", ".sS*.", ".s...", ".sss.", "....."
_LEAVING = "##G##", ".....", "..S..", "..s.#", "sss.#"


def _posed(layout: Layout) -> Simulation:
    game = Simulation(layout.options, 0, layout=layout)
    game.is_gate_open = game.gate is not None
    return game


def help_pictures(stage: Stage) -> list[HelpPicture]:
    def paint(rows: tuple[str, ...], painter: Painter, box: Box) -> None:
        layout = Layout(rows, SnakeGoal(GoalKind.EAT, 1))
        paint_miniature(painter, box, layout, partial(_posed, layout), colours_of(stage, SnakeSetup.drawn(layout)))
        if rows is _TURNING:
            y = box.y + box.h * 0.22
            paint_finger(painter, (box.x + box.w * 0.22, y), (box.x + box.w * 0.7, y), box.w * 0.3)

    turn = say("Swipe to turn") if stage.host.preferences.touch else say("Arrow keys turn")
    return [
        HelpPicture(turn, partial(paint, _TURNING)),
        HelpPicture(say("Eat to grow"), partial(paint, _EATING)),
        HelpPicture(say("Leave by the gate"), partial(paint, _LEAVING)),
    ]
