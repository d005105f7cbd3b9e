"""Food flies on a slant, at half a snake's pace, and bounces off whatever is in its way."""

from game.snake.position import Position
from game.snake.twists.twist import Twist

SLANTS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
STEPS_A_MOVE = 2


class Flying(Twist):
    def laid(self, game: Position, cell: int) -> None:
        game.flights[cell] = SLANTS[game.chance.below(len(SLANTS))]

    def settled(self, game: Position) -> None:
        if game.steps % STEPS_A_MOVE:
            return
        # Food freezes one step from a head, or nobody could catch it.
        beside_heads = {cell for snake in game.snakes for cell in game.field.exits(snake.head)}
        for index, cell in enumerate(game.food):
            if cell not in beside_heads and cell not in game.barred and (move := _next_move(game, cell, beside_heads)):
                landing, slant = move
                del game.flights[cell]
                game.food[index], game.flights[landing], game.came_from[landing] = landing, slant, cell


def _next_move(game: Position, cell: int, beside_heads: set[int]) -> tuple[int, tuple[int, int]] | None:
    field, (across, down) = game.field, game.flights[cell]
    taken = game.things().union(beside_heads, field.portals, game.nooks)
    for dx, dy in (across, down), (-across, down), (across, -down), (-across, -down):
        landing = field.offset(cell, dx, dy)
        passed = field.offset(cell, dx, 0), field.offset(cell, 0, dy), landing
        if landing is not None and landing not in taken and all(map(game.is_open, passed)):
            return landing, (dx, dy)
    return None
