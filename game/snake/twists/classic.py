"""The first release's five twists."""

from collections.abc import Iterable

from game.snake.position import Position, Snake
from game.snake.twists.twist import Twist

POISON_SEGMENTS = 3
SHORTEST_SNAKE = 2
BONUS_EVERY, BONUS_STEPS, BONUS_REACH = 5, 20, 15


class Portals(Twist):
    def prepare(self, game: Position) -> None:
        field = game.field
        lanes = {field.xy(snake.head)[1] for snake in game.snakes}
        inner = [
            y * field.columns + x
            for y in range(1, field.rows - 1)
            if y not in lanes
            for x in range(1, field.columns - 1)
        ]
        crowded = field.walls.union(*map(field.ring, field.walls))
        first = game.pick([cell for cell in inner if cell not in crowded] or inner)
        apart = [cell for cell in inner if field.distance(cell, first) >= max(3, (field.columns + field.rows) // 4)]
        second = game.pick([cell for cell in apart if cell not in crowded] or apart)
        field.walls -= {first, second, *field.ring(first), *field.ring(second)}
        field.portals = {first: second, second: first}


class Bricks(Twist):
    def fed(self, game: Position) -> None:
        if game.eaten % 2 == 0 or not (free := game.free_cells()):
            return
        start = game.chance.below(len(free))
        near = game.path_of_heads()
        for cell in free[start:] + free[:start]:
            if cell not in near and self._harmless(game, cell):
                game.field.walls.add(cell)
                return

    @staticmethod
    def _harmless(game: Position, cell: int) -> bool:
        # A brick that touches no other can always be walked round, so it seals nothing off.
        field = game.field
        alone = not any(field.solid(other) or other in game.barred for other in field.ring(cell))
        return alone and all(len(field.exits(beside)) > 2 for beside in field.exits(cell))


class Poison(Twist):
    changes_score = True

    def begin(self, game: Position) -> None:
        self.fed(game)

    def moved(self, game: Position, snake: Snake) -> None:
        if snake.head == game.poison:
            game.poison = None
            snake.score = max(0, snake.score - POISON_SEGMENTS)
            for _ in range(min(POISON_SEGMENTS, len(snake.body) - SHORTEST_SNAKE)):
                snake.vacated = snake.body.pop()
                game.occupied.remove(snake.vacated)
            game.meals.append(("poison", snake.head, -POISON_SEGMENTS))

    def fed(self, game: Position) -> None:
        game.poison = None
        near = game.near_heads()
        sites = [cell for cell in game.free_cells() if cell not in near]
        game.poison = game.pick(sites) if sites else None

    def hazards(self, game: Position) -> Iterable[int]:
        return () if game.poison is None else (game.poison,)


class Bonus(Twist):
    changes_score = True

    def moved(self, game: Position, snake: Snake) -> None:
        if snake.head == game.bonus:
            points = (game.bonus_steps + 1) // 2
            snake.score += points
            game.bonus = None
            game.meals.append(("bonus", snake.head, points))

    def stepped(self, game: Position) -> None:
        game.bonus_steps = max(0, game.bonus_steps - 1)
        if not game.bonus_steps:
            game.bonus = None

    def fed(self, game: Position) -> None:
        if game.eaten % BONUS_EVERY == 0 and (free := game.free_cells() if game.is_classic else game.safe_cells()):
            heads = [snake.head for snake in game.snakes]
            near = [cell for cell in free if all(game.field.distance(cell, head) <= BONUS_REACH for head in heads)]
            game.bonus, game.bonus_steps = game.pick(near or free), BONUS_STEPS

    def lures(self, game: Position, snake: Snake) -> Iterable[int]:
        return () if game.bonus is None else (game.bonus,)


class Peaceful(Twist):
    def forgives(self, game: Position) -> bool:
        return True
