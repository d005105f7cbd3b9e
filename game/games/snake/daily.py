"""The field of each date's Snake, and its par. No date's field may ever change."""

from datetime import date
from functools import lru_cache

from game.chance import SEEDS, Chance
from game.snake import layout as letters
from game.snake.goals import GoalKind, SnakeGoal
from game.snake.layout import Layout
from game.snake.simulation import Simulation
from game.snake.twists import in_order

_COLUMNS, _ROWS = 11, 17
_MIDDLE = _COLUMNS // 2
# These are the daily games' own, so that a new twist changes no date's game. Their count shares no factor with seven.
_TWISTS = ("portals", "bonus", "keys", "poison", "flying", "bricks", "dark", "crates", "reverse", "statues", "peaceful")
_SECOND_TWISTS = ("portals", "bonus", "poison")
# Each day from Monday has the food to eat, the milliseconds of a step, and the hedges in each half of the field.
_WEEK = ((5, 240, 1), (7, 230, 2), (9, 220, 2), (11, 210, 3), (13, 200, 3), (16, 190, 4), (20, 180, 4))
_SATURDAY = 5
_HEDGES = (
    ((0, 0), (1, 0)),
    ((0, 0), (0, 1)),
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (1, 0), (0, 1)),
    ((0, 0), (1, 0), (1, 1)),
)
_HEDGE_ROWS = (3, 6, 9, 12)
_MOST_STEPS, _TRIES = 600, 12


def daily_layout(day: date, chance: Chance) -> Layout:
    target, step_ms, hedge_count = _WEEK[day.weekday()]
    twists = {_TWISTS[day.toordinal() % len(_TWISTS)]}
    if day.weekday() >= _SATURDAY:
        twists.add(_SECOND_TWISTS[chance.below(len(_SECOND_TWISTS))])
    if "crates" in twists:  # A crate is much more work than an apple, and needs room.
        target, hedge_count = 2 + target // 4, 1
    grid = [[letters.GROUND] * _COLUMNS for _ in range(_ROWS)]
    grid[0] = [letters.WALL] * _MIDDLE + [letters.GATE] + [letters.WALL] * _MIDDLE
    rows = list(_HEDGE_ROWS)
    for _ in range(hedge_count):
        top, hedge = rows.pop(chance.below(len(rows))), _HEDGES[chance.below(len(_HEDGES))]
        for across, down in hedge:
            if down < 2 or top + 3 not in _HEDGE_ROWS:  # A way stays open between any two hedges.
                grid[top + down][2 + across] = grid[top + down][-3 - across] = letters.WALL
    if "portals" in twists:
        grid[2][0] = grid[-3][-1] = letters.PORTALS[0]
    for up, letter in enumerate((letters.BODY, letters.BODY, letters.HEAD), 1):
        grid[-up][_MIDDLE] = letter
    goal, drawn = SnakeGoal(GoalKind.EAT, target), in_order(twists - {"portals"})
    return Layout(tuple(map("".join, grid)), goal, drawn, step_ms, seed=chance.below(SEEDS))


@lru_cache(maxsize=2)
def model_run(layout: Layout) -> str:
    """Gives the way of each step of a win by the rival's steering, which sees only what a player sees."""
    from game.solver.rival import choose

    for dawdling in range(_TRIES):
        game, ways, chance = Simulation(layout.options, layout.seed, layout=layout), "", Chance(dawdling)
        while game.status == "playing" and game.steps < _MOST_STEPS:
            snake = game.snakes[0]
            # A try that fails is made again with a few late turns, which lead it another way.
            is_late = dawdling and not chance.below(8) and game.is_open(game.field.next(snake.head, snake.heading))
            ways += snake.heading if is_late else choose(game, 0)
            game.step(ways[-1])
        if game.is_cleared:
            return ways
    return ""


def daily_par(layout: Layout) -> int:
    """Allows a quarter more than the model's run, for turns that come late."""
    steps = len(model_run(layout)) or _MOST_STEPS
    return (steps * 5 // 4 + 9) // 5 * 5
