"""Positions and players for the tests of Snake."""

from itertools import pairwise

from hypothesis import settings
from hypothesis import strategies as st

from game.snake.field import STEPS
from game.snake.layout_checks import check
from game.snake.layout_text import read_layout
from game.snake.options import CLASSIC_TWISTS, FOOD_COUNTS, MODES, PLAYERS, Options
from game.snake.position import Snake
from game.snake.replay import ReplayPilot, check_replay
from game.snake.run import Run
from game.snake.simulation import Simulation
from game.snake.twists import in_order
from game.solver.rival import choose

quick = settings(max_examples=40, derandomize=True, database=None, deadline=None)
seeds = st.integers(0, 2**32 - 1)


def any_options(*twists, most_side=14, among=CLASSIC_TWISTS):
    """Every kind of game that has at least these twists."""
    sides = st.integers(6, most_side)
    return st.builds(
        Options,
        size=st.tuples(sides, sides),
        mode=st.sampled_from(MODES),
        twists=st.sets(st.sampled_from(among)).map(lambda more: in_order({*more, *twists})),
        food=st.sampled_from(FOOD_COUNTS),
        quicken=st.booleans(),
        players=st.sampled_from(PLAYERS),
    )


def cell(game, x, y):
    return y * game.field.columns + x


def staged(*bodies, food=(9, 9), **choices):
    """A 10x10 game whose snakes lie on these [x, y] cells, head first."""
    game = Simulation(Options(size=(10, 10), players="solo" if len(bodies) == 1 else "two", **choices), 1)
    game.snakes = [_snake(game, body) for body in bodies]
    game.occupied = {place for snake in game.snakes for place in snake.body}
    game.food, game.poison = [cell(game, *food)], None
    return game


def layout_of(rows, goal="eat 9", **headers):
    """Rows are parted by spaces."""
    lines = [f"{name}: {value}" for name, value in {"goal": goal, **headers}.items()]
    return read_layout("\n".join([*lines, *rows.split()]))[0]


def drawn(rows, goal="eat 9", **headers):
    layout = layout_of(rows, goal, **headers)
    check(layout)
    return Simulation(layout.options, layout.seed, layout=layout)


def walk(game, ways):
    for way in ways:
        game.step(way)
    return game


def _snake(game, body):
    cells = [cell(game, *place) for place in body]
    ways = [next(way for way in STEPS if game.field.next(behind, way) == ahead) for ahead, behind in pairwise(cells)]
    return Snake(cells, ways[0])


def head(game, player=0):
    return game.field.xy(game.snakes[player].head)


def feed(game):
    """Puts the food in front of the first snake, and steps onto it."""
    snake = game.snakes[0]
    game.food = [game.field.next(snake.head, snake.heading)]
    game.step([snake.heading])


def played(game, steps):
    """Lets the rival steer every snake, and pauses after each step."""
    while game.status == "playing" and game.steps < steps:
        game.step([choose(game, player) for player in range(len(game.snakes))])
        yield


def position(game):
    snakes = [(list(snake.body), snake.score, snake.crashed) for snake in game.snakes]
    return snakes, list(game.food), game.poison, game.bonus, sorted(game.field.walls), game.status, game.steps


def watched(options, seed, text):
    """The game at the end of a replay."""
    check_replay(options, seed, text)
    run, pilot = Run(options, seed), ReplayPilot(text)
    run.pilots = [pilot.direction] * len(run.pilots)
    while not pilot.has_ended(run.game):
        run.step_now()
    return run.game
