import pytest
from hypothesis import given

from game.snake.options import Options
from game.snake.simulation import Simulation
from game.solver.rival import choose
from tests.snake.staging import any_options, cell, head, played, position, quick, seeds, staged
from tools.bench.autopilot import duel

FAR_AWAY = [(2, 9), (1, 9), (0, 9)]


def test_it_beats_a_player_who_heads_straight_for_the_food():
    assert [duel(Options(players="rival"), seed) for seed in range(30)].count("won") >= 21


@quick
@given(any_options(), seeds)
def test_it_only_looks_and_never_crashes_by_choice(options, seed):
    game = Simulation(options._replace(players="solo"), seed)
    for _ in played(game, 80):
        if game.status == "playing":
            before = position(game), game.chance.state
            way = choose(game, 0)
            assert (way, (position(game), game.chance.state)) == (choose(game, 0), before)
            assert not game.blocked(way)[0] or all(game.blocked(other)[0] for other in game.snakes[0].ways)


def test_it_leaves_food_that_would_risk_a_head_on_meeting():
    game = staged([(3, 3), (2, 3), (1, 3)], [(5, 3), (6, 3), (7, 3)], food=(4, 3))
    assert choose(game, 1) != "L"


def test_it_leaves_food_in_a_dead_end():
    game = staged(FAR_AWAY, [(2, 0), (3, 0), (4, 0)], food=(0, 0))
    assert choose(game, 1) == "L"
    game.field.walls = {cell(game, 0, 1), cell(game, 1, 1)}
    assert choose(game, 1) == "D"


def test_it_goes_round_poison():
    game = staged(FAR_AWAY, [(5, 3), (4, 3), (3, 3)], food=(8, 3), twists=("poison",))
    game.poison = cell(game, 6, 3)
    assert choose(game, 1) != "R"


@pytest.mark.parametrize("short_cut", ["wrap", "portal"])
def test_it_takes_short_cuts(short_cut):
    game = staged(FAR_AWAY, [(8, 3), (8, 4), (8, 5)], food=(0, 3), mode="wrap" if short_cut == "wrap" else "walls")
    if short_cut == "portal":
        game.field.portals = {cell(game, 8, 2): cell(game, 1, 4), cell(game, 1, 4): cell(game, 8, 2)}
    assert choose(game, 1) == {"wrap": "R", "portal": "U"}[short_cut]


def test_it_heads_for_food_that_is_out_of_sight():
    game = Simulation(Options(size=(60, 60)), 1)
    game.food = [cell(game, 55, 55)]
    assert any(game.meals for _ in played(game, 102))


def test_it_gives_way_when_peaceful_snakes_want_the_same_cell():
    game = staged([(2, 0), (3, 0), (4, 0)], [(0, 0), (0, 1), (0, 2)], twists=("peaceful",))
    for _ in range(2):
        game.step(["L", choose(game, 1)])
    assert head(game) == (1, 0)
