"""The computer's snake. It races for food and looks after itself, but never sets out to trap its opponent."""

from functools import lru_cache

from game.snake.field import STEPS, Field
from game.snake.game import Game, Snake

SIGHT_CELLS = 300  # How much of the field one search may cover, which bounds the time on any field.
ROOM_CELLS = 80  # The most room it looks for, so a long rival can be lured into a large dead end.


class _Neighbours(dict[int, tuple[int, ...]]):
    """The cells one step from each cell, walls included, worked out when first asked for."""

    def __init__(self, size: tuple[int, int], wraps: bool, portals: tuple[tuple[int, int], ...]) -> None:
        self._field = Field(size, wraps)
        self._field.portals = dict(portals)

    def __missing__(self, cell: int) -> tuple[int, ...]:
        self[cell] = found = tuple(self._field.exits(cell))
        return found


_neighbours = lru_cache(maxsize=2)(_Neighbours)


def choose(game: Game, player: int) -> str:
    """The direction for one snake, from what is on the field and nothing else."""
    field, snake = game.field, game.snakes[player]
    around = _neighbours(game.options.size, field.wraps, tuple(field.portals.items()))
    others = [other for other in game.snakes if other is not snake]
    contested = {cell for other in others for cell in around[other.head]}
    moves = {
        way: cell
        for way in STEPS
        if way != snake.backward
        and (cell := field.next(snake.head, way)) is not None
        and cell not in field.walls
        and (cell not in game.occupied or cell == snake.body[-1])
    }
    if not moves:
        return snake.heading
    opens = _opening_steps(game)
    wanted = min(ROOM_CELLS, len(snake.body) + 4)
    to_food = _steps_to_food(game, around, set(moves.values()))

    def drawbacks(way: str) -> tuple[int, ...]:
        cell = moves[way]
        room = _room(game, around, opens, cell, set(), wanted)
        safe_room = _room(game, around, opens, cell, contested, wanted) if room == wanted else 0
        return (
            -room,
            cell in contested,
            -safe_room,
            cell == game.poison,
            to_food.get(cell, SIGHT_CELLS),
            min(field.distance(cell, food) for food in game.food),
            way != snake.heading,
        )

    return min(moves, key=drawbacks)


def _opening_steps(game: Game) -> dict[int, int]:
    """After how many steps each cell near a tail will be free."""
    return {cell: steps for snake in game.snakes for steps, cell in _from_tail(snake)}


def _from_tail(snake: Snake) -> zip:  # type: ignore[type-arg]
    return zip(range(1, ROOM_CELLS), reversed(snake.body), strict=False)


def _room(game: Game, around: _Neighbours, opens: dict[int, int], start: int, barred: set[int], wanted: int) -> int:
    """How many cells can be reached from `start`, up to `wanted`."""
    walls, occupied = game.field.walls, game.occupied
    seen, edge, steps = {start}, [start], 1
    while edge and len(seen) < wanted:
        steps += 1
        edge = [
            to
            for to in {to for cell in edge for to in around[cell]} - seen - barred
            if to not in walls and (to not in occupied or opens.get(to, ROOM_CELLS) < steps)
        ]
        seen.update(edge)
    return min(wanted, len(seen))


def _steps_to_food(game: Game, around: _Neighbours, starts: set[int]) -> dict[int, int]:
    """Spreads out from the food until it meets one of `starts`."""
    edge = {*game.food} if game.bonus is None else {*game.food, game.bonus}
    seen, steps = set(edge), 0
    while edge and len(seen) < SIGHT_CELLS and not edge & starts:
        steps += 1
        edge = {to for cell in edge for to in around[cell]} - seen - game.field.walls - game.occupied - {game.poison}
        seen |= edge
    return dict.fromkeys(edge & starts, steps)
