"""Only what is near a head or the food is lit. No step changes: the light is all there is to it."""

from game.snake.position import Position
from game.snake.twists.twist import Twist

HEAD_LIGHT_CELLS, FOOD_LIGHT_CELLS = 4.0, 1.5


class Dark(Twist):
    @staticmethod
    def lamps(game: Position) -> set[int]:
        """Returns the cells that glow besides the heads: the food, and what must be reached to get it or to leave."""
        keys = (lock.key for lock in game.locks.values())
        others = game.bonus, game.gate if game.is_gate_open else None
        return {*game.food, *keys, *game.crates, *game.marks, *(cell for cell in others if cell is not None)}
