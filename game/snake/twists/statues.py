"""Each meal leaves the body's shape behind in stone, which crumbles in time."""

from collections.abc import Iterable

from game.snake.position import Position, Snake
from game.snake.twists.twist import Twist

STONE_STEPS = 30


class Statues(Twist):
    def bitten(self, game: Position, snake: Snake) -> None:
        game.casts.update(snake.body)

    def settled(self, game: Position) -> None:
        game.stones = {cell: until for cell, until in game.stones.items() if until > game.steps}
        if left := game.casts - game.occupied:
            game.casts -= left
            for cell in sorted(left - game.path_of_heads() - game.things()):
                game.stones[cell] = game.steps + STONE_STEPS

    def bars(self, game: Position) -> Iterable[int]:
        return game.stones
