"""The computer's snake. It races for food and looks after itself, but never sets out to trap its opponent.

It ranks its moves by room for its body, by the risk of meeting head on, by room that the other snake cannot reach
first, by hazards, and last by the way to a goal. It heads for flying food where that is now, and sees in the dark.
"""

from functools import lru_cache
from itertools import islice

from game.snake.field import Field
from game.snake.layout import BEST_SKILL
from game.snake.position import Snake
from game.snake.simulation import Simulation

SIGHT_CELLS = 300  # The search for food covers at most this many cells, which bounds its time.
ROOM_CELLS = 80  # The rival looks for no more room than this, so a long one can be lured into a large dead end.
THREAT_STEPS = 4  # The rival allows for the other snake this many steps ahead.
SPELL_STEPS = 20
# At each skill, the rival leaves food alone for this many steps of every spell.
_DREAMT_STEPS = {1: 13, 2: 7, BEST_SKILL: 0}


class _Neighbours(dict[int, tuple[int, ...]]):
    """This holds the cells one step from each cell, walls included, and works them out when first asked."""

    def __init__(self, size: tuple[int, int], wraps: bool, portals: tuple[tuple[int, int], ...]) -> None:
        self._field = Field(size, wraps)
        self._field.portals = dict(portals)

    def __missing__(self, cell: int) -> tuple[int, ...]:
        self[cell] = found = tuple(self._field.exits(cell))
        return found


_neighbours = lru_cache(maxsize=2)(_Neighbours)


class _View:
    """This is the field as it will open up over the next steps."""

    def __init__(self, game: Simulation) -> None:
        self._game = game
        self._around = _neighbours(game.options.size, game.field.wraps, tuple(game.field.portals.items()))
        self._closed = game.field.walls | game.barred if game.barred else game.field.walls
        tails = (islice(reversed(snake.body), ROOM_CELLS) for snake in game.snakes)
        self._left_after = {cell: steps for tail in tails for steps, cell in enumerate(tail, 1)}

    def _spread(self, cells: set[int], seen: set[int]) -> set[int]:
        return {to for cell in cells for to in self._around[cell]} - seen - self._closed

    def _open(self, cells: set[int], steps: int) -> set[int]:
        return cells - {cell for cell in cells & self._game.occupied if self._left_after.get(cell, steps + 1) > steps}

    def threats(self, others: list[Snake]) -> list[set[int]]:
        """Returns the cells that other snakes can have reached after one step, two steps, and so on."""
        edge = {other.head for other in others}
        reached: list[set[int]] = [set()]
        for steps in range(1, THREAT_STEPS + 1):
            edge = self._open(self._spread(edge, reached[-1]), steps)
            reached.append(reached[-1] | edge)
        return reached[1:]

    def room(self, start: int, wanted: int, threats: list[set[int]]) -> int:
        """Returns how many cells, up to `wanted`, a head at `start` can reach before any threat does."""
        seen, edge, steps = {start}, {start}, 1
        while edge and len(seen) < wanted:
            steps += 1
            edge = self._open(self._spread(edge, seen), steps) - threats[min(steps, len(threats)) - 1]
            seen |= edge
        return min(wanted, len(seen))

    def nearest_to(self, goals: set[int], starts: set[int], shunned: set[int]) -> set[int]:
        """Returns those of `starts` with the shortest way to a goal, or none if it is out of sight."""
        edge = set(goals)
        seen = edge | shunned
        while edge and len(seen) < SIGHT_CELLS and not edge & starts:
            edge = self._spread(edge, seen)
            seen |= edge
            edge -= (edge & self._game.occupied) - starts
        return edge & starts


def goals_of(game: Simulation, snake: Snake) -> set[int]:
    """Returns the cells that are worth reaching next."""
    if game.is_gate_open and game.gate is not None:
        return {game.gate}
    lures = {cell for twist in game.twists for cell in twist.lures(game, snake)}
    return lures | (set(game.food) - game.barred)


def _is_dreaming(game: Simulation, player: int) -> bool:
    skill = game.layout.skill if game.layout else BEST_SKILL
    return player > 0 and game.steps % SPELL_STEPS < _DREAMT_STEPS[skill]


def choose(game: Simulation, player: int) -> str:
    """Returns the direction for one snake, from what is on the field and nothing else."""
    field, snake = game.field, game.snakes[player]
    moves = {
        way: cell
        for way in snake.ways
        if (cell := field.next(snake.head, way)) is not None
        and cell not in field.walls
        and cell not in game.barred
        and (cell not in game.occupied or cell == snake.body[-1])
    }
    if not moves:
        return snake.heading
    view = _View(game)
    threats = view.threats([other for other in game.snakes if other is not snake])
    if game.forgiving and game.steps and not snake.advanced and threats[0].issuperset(moves.values()):
        # Two peaceful snakes that want one cell would wait for ever, so the rival gives way.
        return next((way for way in snake.ways if way not in moves), snake.heading)
    wanted = min(ROOM_CELLS, len(snake.body) + 4)
    goals, shunned = goals_of(game, snake), {cell for twist in game.twists for cell in twist.hazards(game)}
    if _is_dreaming(game, player):
        goals, shunned = set(), shunned | goals
    shunned -= goals
    tempting = view.nearest_to(goals, set(moves.values()), shunned)

    def drawbacks(way: str) -> tuple[int, ...]:
        cell = moves[way]
        return (
            cell != game.gate,
            -view.room(cell, wanted, [set()]),
            cell in threats[0],
            -view.room(cell, wanted, threats),
            cell in shunned,
            cell not in tempting,
            min((field.distance(cell, goal) for goal in goals), default=0),
            way != snake.heading,
        )

    return min(moves, key=drawbacks)
