"""The rules of Snake, one step at a time. Replays depend on every detail, the order of random draws too."""

from collections import deque
from collections.abc import Sequence
from itertools import product

from game.chance import Chance
from game.snake import mazes, twists
from game.snake.field import OPPOSITE, STEPS, Field
from game.snake.options import Options

QUICKEN_MS, QUICKEST_MS = 3, 60


class Snake:
    def __init__(self, body: Sequence[int], heading: str) -> None:
        self.body = deque(body)  # Head first.
        self.heading = heading
        self.score = 0
        self.entered = dict.fromkeys(body, heading)  # The direction in which the head came into each cell.
        self.left = dict.fromkeys(body, heading)
        self.advanced = False  # Whether the last step moved it.
        self.vacated: int | None = None  # The cell that the tail left on the last step.
        self.crashed = False

    @property
    def head(self) -> int:
        return self.body[0]

    @property
    def backward(self) -> str:
        """The one direction that it cannot take."""
        return OPPOSITE[self.entered[self.body[0]]]

    @property
    def ways(self) -> list[str]:
        """The three directions that it can take."""
        return [way for way in STEPS if way != self.backward]


class Game:
    def __init__(self, options: Options, seed: int, length: int = 3) -> None:
        self.options, self.seed = options, seed
        self.chance = Chance(seed)
        self.field = Field(options.size, wraps=options.mode == "wrap")
        if options.mode in mazes.PATTERNS:
            mazes.build(self.field, options.mode)
        self.snakes = self._hatch(length)
        self.occupied = {cell for snake in self.snakes for cell in snake.body}
        self.food: list[int] = []
        self.poison: int | None = None
        self.bonus: int | None = None
        self.bonus_steps = self.steps = self.eaten = 0
        self.meals: list[tuple[str, int, int]] = []  # What the last step ate: kind, cell, points.
        self.status = "playing"  # Then "won" for a full field, or "lost".
        self.twists = [twists.BY_NAME[name] for name in options.twists]
        for twist in self.twists:
            twist.prepare(self)
        self._lay_food()
        for twist in self.twists:
            twist.begin(self)
        self.forgiving = any(twist.forgives(self) for twist in self.twists)

    def _hatch(self, length: int) -> list[Snake]:
        columns, rows = self.options.size
        row = mazes.margin(rows) - 1 if self.options.mode in mazes.PATTERNS else 3
        head = row * columns + (5 if columns >= 12 else 2)
        body = [head - behind for behind in range(length)]
        if self.options.players == "solo":
            return [Snake(body, "R")]
        # The second snake starts opposite the first, but never on a collision course.
        last = self.field.cells - 1 + (2 * columns if rows - 1 - row == row else 0)
        return [Snake(body, "R"), Snake([last - cell for cell in body], "L")]

    @property
    def step_ms(self) -> int:
        start = self.options.step_ms
        return max(min(start, QUICKEST_MS), start - QUICKEN_MS * self.eaten) if self.options.quicken else start

    @property
    def winner(self) -> int | None:
        """Which of two snakes won a finished game; None for a draw."""
        ranks = [(not snake.crashed, 0 if snake.crashed else snake.score) for snake in self.snakes]
        return ranks.index(max(ranks)) if ranks.count(max(ranks)) == 1 else None

    def free_cells(self) -> list[int]:
        taken = self.occupied.union(self.field.walls, self.field.portals, self.food, (self.poison, self.bonus))
        return [cell for cell in range(self.field.cells) if cell not in taken]

    def pick(self, cells: Sequence[int]) -> int:
        return cells[self.chance.below(len(cells))]

    def blocked(self, directions: Sequence[str]) -> list[bool]:
        """Which snakes would hit something if they stepped these ways."""
        targets = [self.field.next(snake.body[0], way) for snake, way in zip(self.snakes, directions, strict=True)]
        blocked = [False] * len(targets)
        while True:
            leaving = [
                snake.body[-1]
                for snake, target, waits in zip(self.snakes, targets, blocked, strict=True)
                if target not in self.food and not waits
            ]
            found = [
                target is None
                or target in self.field.walls
                or (target in self.occupied and target not in leaving)
                or targets.count(target) > 1
                for target in targets
            ]
            # A waiting snake's tail stays, and may block the other in turn.
            if found == blocked or not self.forgiving:
                return found
            blocked = found

    def step(self, directions: Sequence[str]) -> None:
        """Moves every snake one cell. A direction that doubles back is ignored."""
        if self.status != "playing":
            return
        self.steps += 1
        self.meals = []
        for snake, way in zip(self.snakes, directions, strict=True):
            snake.advanced, snake.vacated = False, None
            if way != snake.backward:
                snake.heading = way
        blocked = self.blocked([snake.heading for snake in self.snakes])
        for snake, hit in zip(self.snakes, blocked, strict=True):
            snake.crashed = hit and (not self.forgiving or self._shut_in(snake))
        if any(snake.crashed for snake in self.snakes) or (all(blocked) and self._deadlocked()):
            self.status = "lost"
        else:
            self._advance([snake for snake, waits in zip(self.snakes, blocked, strict=True) if not waits])

    def _advance(self, movers: list[Snake]) -> None:
        # Every tail leaves before any head arrives.
        for snake in movers:
            head = self.field.next(snake.body[0], snake.heading)
            assert head is not None
            snake.left[snake.body[0]] = snake.entered[head] = snake.heading
            snake.body.appendleft(head)
            snake.advanced = True
            if head not in self.food:
                snake.vacated = snake.body.pop()
                self.occupied.remove(snake.vacated)
        self.occupied.update([snake.body[0] for snake in movers])
        for twist in self.twists:
            for snake in movers:
                twist.moved(self, snake)
            twist.stepped(self)
        for snake in movers:
            if snake.body[0] in self.food:
                self._feed(snake)

    def _feed(self, snake: Snake) -> None:
        self.food.remove(snake.head)
        snake.score += 1
        self.eaten += 1
        self.meals.append(("food", snake.head, 1))
        self._lay_food()
        for twist in self.twists:
            twist.fed(self)
        if not self.food:
            self.status = "won"

    def _lay_food(self) -> None:
        free = self.free_cells()
        if not free and not self.food:
            self.poison = self.bonus = None  # They give way, or the field could never be filled.
            free = self.free_cells()
        while free and len(self.food) < self.options.food:
            self.food.append(free.pop(self.chance.below(len(free))))

    def _shut_in(self, snake: Snake) -> bool:
        """Whether only walls and its own body are around it, so that its wait would never end."""
        exits = (self.field.next(snake.head, way) for way in snake.ways)
        return all(
            cell is None or cell in self.field.walls or (cell in snake.body and cell != snake.body[-1])
            for cell in exits
        )

    def _deadlocked(self) -> bool:
        """Whether the snakes block each other whichever ways they turn."""
        return all(all(self.blocked(ways)) for ways in product(*(snake.ways for snake in self.snakes)))
