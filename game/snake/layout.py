"""A drawn field: its map, its goal and its twists. Stages and players' own fields are both layouts."""

from itertools import pairwise
from typing import NamedTuple

from game.snake.field import STEPS, Field
from game.snake.goals import GoalKind, SnakeGoal
from game.snake.options import Options
from game.snake.position import Lock, Snake

# These are the letters of a map.
GROUND, WALL, FOOD, GATE, CRATE, MARK = ".#*GX+"
HEAD, BODY, RIVAL_HEAD, RIVAL_BODY = "SsRr"
NUMBERS = "123456789"
PORTALS = "@%&"  # Each stands twice, for the two ends.
LOCKS, KEYS = "ABCDE", "abcde"
LETTERS = GROUND + WALL + FOOD + GATE + CRATE + MARK + "SsRr" + NUMBERS + PORTALS + LOCKS + KEYS
BEST_SKILL = 3
USUAL_STEP_MS = 200


class Layout(NamedTuple):
    """It may be senseless, as a draft often is. Only one that has passed `layout_checks.check` can be played."""

    rows: tuple[str, ...]
    goal: SnakeGoal
    twists: tuple[str, ...] = ()
    step_ms: int = USUAL_STEP_MS
    wraps: bool = False
    food_at_once: int = 1
    seed: int = 0
    skill: int = BEST_SKILL  # This is the rival's skill.

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def options(self) -> Options:
        mode = "wrap" if self.wraps else "walls"
        players = "rival" if self.goal.aim is GoalKind.RIVAL else "solo"
        return Options(self.size, self.step_ms, mode, self.twists, self.food_at_once, False, players)

    @property
    def text(self) -> str:
        """A layout is written in only this way. A replay's check covers the text, so it must never change."""
        aim, target, limit = self.goal
        headers = {
            "goal": f"{aim} {target}" if target else aim,
            "limit": limit,
            "twists": ",".join(self.twists),
            "step": self.step_ms,
            "edges": "wrap" if self.wraps else "",
            "food": self.food_at_once if self.food_at_once > 1 else "",
            "seed": self.seed,
            "skill": self.skill if self.skill < BEST_SKILL else "",
        }
        return "\n".join([*(f"{name}: {value}" for name, value in headers.items() if value), "", *self.rows])

    def cells(self, letters: str) -> list[int]:
        """Returns where these letters stand: all of the first, then all of the second, and so on."""
        drawn = "".join(self.rows)
        return [cell for letter in letters if letter in drawn for cell, found in enumerate(drawn) if found == letter]

    @property
    def gate(self) -> int | None:
        return next(iter(self.cells(GATE)), None)

    def food(self) -> list[int]:
        return self.cells(NUMBERS + FOOD + LOCKS)

    def crates(self) -> list[int]:
        return self.cells(CRATE)

    def marks(self) -> list[int]:
        return self.cells(MARK)

    def locks(self) -> dict[int, Lock]:
        pairs = zip(self.cells(LOCKS), self.cells(KEYS), strict=True)
        return {food: Lock(key, number) for number, (food, key) in enumerate(pairs)}

    def bare_field(self) -> Field:
        """Returns the walls and portals as they are drawn."""
        field = Field(self.size, self.wraps)
        field.walls = set(self.cells(WALL))
        for letter in PORTALS:
            if len(ends := self.cells(letter)) == 2:
                field.portals |= {ends[0]: ends[1], ends[1]: ends[0]}
        return field

    def field(self) -> Field:
        """Ground that the snake cannot reach is walled up, so that nothing is ever laid there."""
        field = self.bare_field()
        field.walls = set(range(field.cells)) - field.reachable(self.cells(HEAD)[0]) - field.portals.keys()
        return field

    def body(self, head: str, segment: str) -> list[int]:
        """Returns a snake's cells, head first. At a fork it goes straight on, or else the first way that it can."""
        field, body, unused = Field(self.size), self.cells(head)[:1], set(self.cells(segment))
        ways = list(STEPS)
        while body and (open_ways := [way for way in ways if field.next(body[-1], way) in unused]):
            ways = [open_ways[0], *STEPS]
            dx, dy = STEPS[open_ways[0]]
            body.append(body[-1] + dx + dy * field.columns)
            unused.remove(body[-1])
        return body

    def snakes(self) -> list[Snake]:
        bodies = self.body(HEAD, BODY), self.body(RIVAL_HEAD, RIVAL_BODY)
        return [self._snake(body) for body in bodies if len(body) > 1]

    def _snake(self, body: list[int]) -> Snake:
        by_stride = {dx + dy * self.size[0]: way for way, (dx, dy) in STEPS.items()}
        snake = Snake(body, by_stride[body[0] - body[1]])
        for ahead, behind in pairwise(body):
            snake.entered[ahead] = snake.left[behind] = snake.entered[behind] = by_stride[ahead - behind]
        return snake
