import pytest

from game.games.snake.twist_cards import cards
from game.snake.options import Options
from game.snake.simulation import Simulation
from game.snake.twists import ALL_TWISTS
from game.solver.rival import choose


def test_each_rule_has_its_words_and_art():
    assert tuple(cards()) == ALL_TWISTS


@pytest.mark.parametrize("twist", ALL_TWISTS)
def test_the_rival_scores_under_each_twist(twist):
    game = Simulation(Options(twists=(twist,)), seed=1)
    while game.status == "playing" and game.steps < 400 and game.snakes[0].score < 5:
        game.step([choose(game, 0)])
    assert game.snakes[0].score >= 5
