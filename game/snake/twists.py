"""Each twist is a small piece of the rules, which the game calls at fixed points of a step."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.snake.game import Game, Snake

POISON_SEGMENTS = 3
SHORTEST_SNAKE = 2
BONUS_EVERY, BONUS_STEPS, BONUS_REACH = 5, 20, 15
BRICK_WARNING_STEPS = 4


class Twist:
    def prepare(self, game: "Game") -> None:
        """Before the first food is laid."""

    def begin(self, game: "Game") -> None:
        """After the first food is laid."""

    def forgives(self, game: "Game") -> bool:
        """Whether a blocked snake waits."""
        return False

    def moved(self, game: "Game", snake: "Snake") -> None:
        """A snake's head has entered a cell."""

    def stepped(self, game: "Game") -> None:
        """Every snake has had its move."""

    def fed(self, game: "Game") -> None:
        """A food was eaten, counted and replaced."""


class Portals(Twist):
    def prepare(self, game: "Game") -> None:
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
    def fed(self, game: "Game") -> None:
        if game.eaten % 2 == 0 or not (free := game.free_cells()):
            return
        start = game.chance.below(len(free))
        near = self._near_heads(game)
        for cell in free[start:] + free[:start]:
            if cell not in near and self._harmless(game, cell):
                game.field.walls.add(cell)
                return

    @staticmethod
    def _near_heads(game: "Game") -> set[int]:
        near: set[int] = set()
        for snake in game.snakes:
            for cell in game.field.exits(snake.head):
                near.update((cell, *game.field.exits(cell)))
            ahead = snake.head
            for _ in range(BRICK_WARNING_STEPS):
                if (further := game.field.next(ahead, snake.heading)) is not None:
                    near.add(ahead := further)
        return near

    @staticmethod
    def _harmless(game: "Game", cell: int) -> bool:
        # A brick that touches no other can always be walked round, so it seals nothing off.
        field = game.field
        alone = not any(map(field.solid, field.ring(cell)))
        return alone and all(len(field.exits(beside)) > 2 for beside in field.exits(cell))


class Poison(Twist):
    def begin(self, game: "Game") -> None:
        self.fed(game)

    def moved(self, game: "Game", snake: "Snake") -> None:
        if snake.head == game.poison:
            game.poison = None
            snake.score = max(0, snake.score - POISON_SEGMENTS)
            for _ in range(min(POISON_SEGMENTS, len(snake.body) - SHORTEST_SNAKE)):
                snake.vacated = snake.body.pop()
                game.occupied.remove(snake.vacated)
            game.meals.append(("poison", snake.head, -POISON_SEGMENTS))

    def fed(self, game: "Game") -> None:
        game.poison = None
        sites = game.free_cells()
        for snake in game.snakes:
            near = {far for cell in game.field.exits(snake.head) for far in (cell, *game.field.exits(cell))}
            sites = [cell for cell in sites if cell not in near]
        game.poison = game.pick(sites) if sites else None


class Bonus(Twist):
    def moved(self, game: "Game", snake: "Snake") -> None:
        if snake.head == game.bonus:
            points = (game.bonus_steps + 1) // 2
            snake.score += points
            game.bonus = None
            game.meals.append(("bonus", snake.head, points))

    def stepped(self, game: "Game") -> None:
        game.bonus_steps = max(0, game.bonus_steps - 1)
        if not game.bonus_steps:
            game.bonus = None

    def fed(self, game: "Game") -> None:
        if game.eaten % BONUS_EVERY == 0 and (free := game.free_cells()):
            heads = [snake.head for snake in game.snakes]
            near = [cell for cell in free if all(game.field.distance(cell, head) <= BONUS_REACH for head in heads)]
            game.bonus, game.bonus_steps = game.pick(near or free), BONUS_STEPS


class Peaceful(Twist):
    def forgives(self, game: "Game") -> bool:
        return True


BY_NAME: dict[str, Twist] = {
    "portals": Portals(),
    "bricks": Bricks(),
    "poison": Poison(),
    "bonus": Bonus(),
    "peaceful": Peaceful(),
}
