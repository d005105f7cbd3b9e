"""What a drawn field asks of the player, and the piece of the rules that judges it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.snake.position import Event, Position
from game.snake.twists.twist import Twist


class GoalKind(StrEnum):
    EAT = "eat"  # The snake must score so many points.
    ORDER = "order"  # The snake must eat the numbered food in order.
    RIVAL = "rival"  # Score so many points before the rival does, or outlast it.
    FILL = "fill"


class SnakeGoal(NamedTuple):
    aim: GoalKind
    target: int = 0  # This many points must be scored, where the aim needs any.
    limit: int = 0  # At most this many steps are allowed. 0 allows any number.


class Referee(Twist):
    def __init__(self, goal: SnakeGoal) -> None:
        self._goal = goal

    def food_wanted(self, game: Position) -> int:
        """Returns how many foods must lie on the field, at the least."""
        aim, target, _ = self._goal
        if aim is GoalKind.ORDER or game.is_gate_open:
            return 0
        return min(game.options.food, target - game.snakes[0].score) if aim is GoalKind.EAT else game.options.food

    def prepare(self, game: Position) -> None:
        game.is_ordered = self._goal.aim is GoalKind.ORDER

    def bars(self, game: Position) -> Iterable[int]:
        waiting = game.food[1:] if game.is_ordered else []
        return waiting if game.gate is None or game.is_gate_open else [*waiting, game.gate]

    def settled(self, game: Position) -> None:
        if game.gate is None:
            is_done = self._is_met(game)
        else:
            if not game.is_gate_open and self._is_met(game):
                game.is_gate_open = True
                game.events.append((Event.OPENED, game.gate))
            is_done = game.snakes[0].head == game.gate
        if is_done:
            game.status = "won"

    def call_time(self, game: Position) -> None:
        """Ends a game that has used up its steps."""
        if game.status == "playing" and game.steps == self._goal.limit:
            game.status, game.is_out_of_steps = "lost", True

    def _is_met(self, game: Position) -> bool:
        aim, target, _ = self._goal
        if aim is GoalKind.ORDER:
            return not game.food
        return aim is not GoalKind.FILL and any(snake.score >= target for snake in game.snakes)
