from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.snake import mazes
from game.snake.field import Field
from game.snake.options import MAX_SIDE, MIN_SIDE, Options
from game.snake.simulation import Simulation
from tests.snake.staging import quick

sides = st.integers(MIN_SIDE, MAX_SIDE)


def built(size, mode):
    field = Field(size)
    mazes.build(field, mode)
    return field


def check_fit(size, mode):
    field = built(size, mode)
    ground = set(range(field.cells)) - field.walls
    assert field.walls
    assert field.reachable(0) == ground
    assert all(len(field.exits(cell)) >= 2 for cell in ground)
    places = set(map(field.xy, field.walls))
    assert places == {(field.columns - 1 - x, y) for x, y in places} == {(x, field.rows - 1 - y) for x, y in places}
    assert min(x for x, _ in places) >= mazes.margin(field.columns)
    assert min(y for _, y in places) >= mazes.margin(field.rows)


@pytest.mark.parametrize("mode", mazes.PATTERNS)
def test_a_maze_fits_every_cramped_field_with_no_closed_room_or_dead_end(mode):
    for size in product(range(MIN_SIDE, 17), repeat=2):
        check_fit(size, mode)


@quick
@given(st.tuples(sides, sides), st.sampled_from(list(mazes.PATTERNS)))
def test_a_maze_fits_any_field(size, mode):
    check_fit(size, mode)


@pytest.mark.parametrize("size", [(10, 9), (17, 15), (24, 21), (40, 20)])
def test_the_five_mazes_differ(size):
    assert len({frozenset(built(size, mode).walls) for mode in mazes.PATTERNS}) == 5


def test_a_maze_wall_is_fatal():
    game = Simulation(Options(mode="maze1"), 1)
    while game.status == "playing":
        game.step("D")
    assert game.field.next(game.snakes[0].head, "D") in game.field.walls
