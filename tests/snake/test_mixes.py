"""What holds for every mix of twists, on every step."""

import hashlib
import random
from itertools import combinations, pairwise

import pytest

from game.chance import Chance
from game.snake.options import CLASSIC_TWISTS, FOOD_COUNTS, MODES, PLAYERS, Options
from game.snake.run import Run
from game.snake.simulation import Simulation
from game.snake.twists import ALL_TWISTS, in_order
from game.solver.rival import choose
from tests.snake.staging import played, position, watched

NEW_TWISTS = [twist for twist in ALL_TWISTS if twist not in CLASSIC_TWISTS]
MIXES = [mix for count in range(1, 7) for mix in combinations(NEW_TWISTS, count)]


def things(game):
    """Each thing on the field, as its kind and its cell."""
    kinds = {
        "food": game.food,
        "key": [lock.key for lock in game.locks.values()],
        "crate": game.crates,
        "mark": game.marks,
        "stone": game.stones,
        "wall": game.field.walls,
        "portal": game.field.portals,
        "poison": [game.poison],
        "bonus": [game.bonus],
    }
    return [(kind, cell) for kind, cells in kinds.items() for cell in cells if cell is not None]


def check_legal(game):
    segments = [cell for snake in game.snakes for cell in snake.body]
    assert len(segments) == len(game.occupied) and set(segments) == game.occupied
    for snake in game.snakes:
        for ahead, behind in pairwise(snake.body):
            assert game.field.next(behind, snake.left[behind]) == ahead
            assert snake.entered[ahead] == snake.left[behind]
    cells = [cell for _, cell in things(game)]
    assert len(cells) == len(set(cells)) and all(0 <= cell < game.field.cells for cell in cells)
    assert {kind for kind, cell in things(game) if cell in game.occupied} <= {"mark"}
    assert len(game.crates) == len(game.marks) and not game.spare_marks
    assert game.locks.keys() <= set(game.food) and game.barred == {*game.locks, *game.stones}
    assert game.flights.keys() == (set(game.food) if "flying" in game.options.twists else set())
    assert len(game.food) + len(game.crates) <= game.options.food
    assert game.food or game.crates or game.status != "playing"


def check_arrivals(game, before):
    ahead = {game.field.next(snake.head, snake.heading) for snake in game.snakes}
    for kind, cell in set(things(game)) - before:
        is_pushed = kind == "crate" and cell in game.came_from
        is_last_room = kind == "food" and set(game.free_cells()) <= ahead
        assert cell not in game.occupied
        assert cell not in ahead or is_pushed or is_last_room, kind


def play_a_mix(mix, seed):
    dice = random.Random(f"{mix} {seed}")
    options = Options(
        size=(dice.randint(6, 12), dice.randint(6, 12)),
        mode=dice.choice(MODES),
        twists=in_order([*mix, *(twist for twist in CLASSIC_TWISTS if dice.random() < 0.4)]),
        food=dice.choice(FOOD_COUNTS),
        players=dice.choice(PLAYERS),
    )

    def careless(game, player):
        ways = [way for way in game.snakes[player].ways if game.is_open(game.field.next(game.snakes[player].head, way))]
        return dice.choice(ways) if ways and dice.random() < 0.15 else choose(game, player)

    run = Run(options, seed)
    run.pilots = [careless] * len(run.pilots)
    game, before = run.game, set()
    while True:
        check_legal(game)
        check_arrivals(game, before)
        before = set(things(game))
        if game.steps == 120 or not run.step_now():
            return run


@pytest.mark.parametrize("mix", MIXES, ids="+".join)
def test_no_state_is_illegal_nothing_appears_in_the_way_and_the_run_replays_alike(mix):
    for seed in range(3):
        run = play_a_mix(mix, seed)
        game, text = run.game, run.recorder.text(run.game)
        copy = watched(game.options, seed, text)
        assert (position(copy), things(copy)) == (position(game), things(game))


@pytest.mark.parametrize("mix", [*combinations(NEW_TWISTS, 1), ("keys", "crates"), tuple(NEW_TWISTS)], ids="+".join)
def test_the_rival_copes(mix):
    scores = []
    for seed in range(5):
        game = Simulation(Options((12, 12), twists=mix), seed)
        for _ in played(game, 200):
            pass
        scores.append(game.snakes[0].score)
    assert sorted(scores)[1] >= 4


def test_the_rules_of_the_newer_twists_never_change():
    """Replays depend on them. The snake is steered by nothing that a release may change."""
    history, meals = hashlib.sha256(), 0
    for seed, mix in enumerate(MIXES):
        twists = in_order([*mix, *CLASSIC_TWISTS[seed % 3 :: 2], "peaceful"])
        game, dice = Simulation(Options((7, 7), mode=MODES[seed % 3], twists=twists, food=3), seed), Chance(seed)
        for _ in range(150):
            game.step([game.snakes[0].ways[dice.below(3)]])
            history.update(repr((list(game.snakes[0].body), game.snakes[0].score, sorted(things(game)))).encode())
        meals += game.eaten
    assert meals > 100 and history.hexdigest()[:12] == "30980d528c4f"
