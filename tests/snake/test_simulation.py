from collections import Counter

import pytest
from hypothesis import given

from game.commands.autopilot import fly
from game.snake.options import CLASSIC_TWISTS, FOOD_COUNTS, Options
from game.snake.simulation import Simulation
from tests.snake.staging import any_options, cell, feed, head, played, position, quick, seeds, staged

SQUARE = [(1, 1), (2, 1), (2, 2), (1, 2)]
EDGES = [
    ([(9, 4), (8, 4), (7, 4)], "R", (0, 4)),
    ([(0, 4), (1, 4), (2, 4)], "L", (9, 4)),
    ([(4, 0), (4, 1), (4, 2)], "U", (4, 9)),
    ([(4, 9), (4, 8), (4, 7)], "D", (4, 0)),
]


def test_doubling_back_is_ignored():
    game = staged([(3, 3), (2, 3), (1, 3)])
    game.step("L")
    assert (game.status, head(game)) == ("playing", (4, 3))


def test_the_head_may_enter_the_cell_that_the_tail_is_leaving():
    game = staged(SQUARE)
    game.step("D")
    assert (game.status, head(game), len(game.occupied)) == ("playing", (1, 2), 4)


def test_a_crash_leaves_the_whole_snake_facing_what_it_hit():
    game = staged([*SQUARE, (0, 2)])
    body = list(game.snakes[0].body)
    game.step("D")
    snake = game.snakes[0]
    assert (game.status, snake.crashed, snake.heading, list(snake.body)) == ("lost", True, "D", body)


def test_a_finished_game_takes_no_step():
    game = staged(EDGES[0][0])
    game.step("R")
    ended = position(game)
    game.step("U")
    assert position(game) == ended


@pytest.mark.parametrize(("body", "way", "beyond"), EDGES)
def test_an_edge_is_a_wall_unless_the_field_wraps(body, way, beyond):
    walled, wrapped = staged(body), staged(body, mode="wrap")
    walled.step(way)
    wrapped.step(way)
    assert (walled.status, wrapped.status, head(wrapped)) == ("lost", "playing", beyond)


def test_a_meal_adds_a_segment_and_a_point():
    game = staged([(3, 3), (2, 3), (1, 3)])
    feed(game)
    assert (len(game.snakes[0].body), game.snakes[0].score, game.meals) == (4, 1, [("food", cell(game, 4, 3), 1)])


def test_food_is_uniform_over_the_free_cells():
    counts = Counter(Simulation(Options(size=(6, 6)), seed).food[0] for seed in range(33 * 200))
    assert counts.keys() == set(range(36)) - Simulation(Options(size=(6, 6)), 0).occupied
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert chi_squared < 62.5  # Exceeded one time in 1,000, with 32 degrees of freedom.


def test_eating_the_last_free_cell_wins():
    game = Simulation(Options(size=(6, 6)), 3)
    fly(game)
    assert (game.status, game.food, len(game.occupied), game.snakes[0].score) == ("won", [], 36, 33)


@pytest.mark.parametrize("food", FOOD_COUNTS)
@pytest.mark.parametrize("twists", [(), ("bonus",)])
def test_a_tour_of_the_field_fills_it(food, twists):
    game = Simulation(Options(size=(6, 6), food=food, twists=twists), 2)
    way_from_each_cell = "DLLLLL" + "DRRRRU" + "DULLLL" + "DRRRRU" + "DULLLL" + "RRRRRU"
    while game.status == "playing" and game.steps < 36 * 36:
        game.step(way_from_each_cell[game.snakes[0].head])
    assert (game.status, len(game.occupied)) == ("won", 36)


def test_the_pace_quickens_with_each_meal_down_to_a_limit():
    steady, quickening = Simulation(Options(), 1), Simulation(Options(quicken=True), 1)
    feed(steady)
    feed(quickening)
    assert (steady.step_ms, quickening.step_ms) == (135, 132)
    quickening.eaten = 200
    assert quickening.step_ms == 60
    assert Simulation(Options(step_ms=40, quicken=True), 1).step_ms == 40


@pytest.mark.parametrize("apart", [1, 2])
def test_a_head_on_meeting_is_a_draw_whatever_the_score(apart):
    game = staged([(3, 3), (2, 3), (1, 3)], [(3 + apart + behind, 3) for behind in range(3)])
    game.snakes[0].score = 9
    game.step("RL")
    assert (game.status, game.winner, [snake.crashed for snake in game.snakes]) == ("lost", None, [True, True])


def test_running_into_the_other_snake_loses():
    game = staged([(3, 3), (2, 3), (1, 3)], [(4, 2), (4, 3), (4, 4)])
    game.snakes[0].score = 9
    game.step("RU")
    assert (game.status, game.winner) == ("lost", 1)


@pytest.mark.parametrize(("food", "status"), [((9, 9), "playing"), ((4, 0), "lost")])
def test_the_other_snakes_tail_leaves_unless_it_eats(food, status):
    game = staged([(3, 3), (2, 3), (1, 3)], [(4, 1), (4, 2), (4, 3)], food=food)
    game.step("RU")
    assert game.status == status


@quick
@given(any_options(most_side=60), seeds)
def test_snakes_start_apart_with_three_clear_steps(options, seed):
    game = Simulation(options, seed)
    assert len(game.occupied) == 3 * len(game.snakes)
    assert not any(map(game.field.solid, game.occupied))
    game.food = []
    for _ in range(3):
        assert not any(game.blocked([snake.heading for snake in game.snakes]))
        game.step([snake.heading for snake in game.snakes])


@quick
@given(any_options(), seeds)
def test_nothing_ever_shares_a_cell_and_food_is_kept_up(options, seed):
    game = Simulation(options, seed)
    for _ in played(game, 150):
        bodies = [place for snake in game.snakes for place in snake.body]
        extras = [place for place in (game.poison, game.bonus) if place is not None]
        things = [*bodies, *game.food, *extras, *game.field.walls, *game.field.portals]
        assert len(things) == len(set(things))
        assert game.occupied == set(bodies)
        assert len(game.food) == options.food or "poison" in options.twists or len(game.free_cells()) <= 1
        assert game.food or game.status == "won"


def test_a_game_depends_only_on_its_options_seed_and_steps():
    options = Options(twists=CLASSIC_TWISTS, food=3, players="rival")
    first, second, other = Simulation(options, 5), Simulation(options, 5), Simulation(options, 6)
    for _ in zip(played(first, 100), played(second, 100), played(other, 100), strict=False):
        assert position(first) == position(second) != position(other)
