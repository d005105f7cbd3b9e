import pytest
from hypothesis import given

from game.snake.field import STEPS
from game.snake.options import Options
from game.snake.simulation import Simulation
from tests.snake.staging import any_options, cell, feed, head, played, quick, seeds, staged


def row(length):
    return [(x, 3) for x in reversed(range(length))]


def check_open(game):
    field = game.field
    ground = {place for place in range(field.cells) if not field.solid(place)}
    assert field.reachable(game.snakes[0].head) == ground
    assert all(len(field.exits(place)) >= 2 for place in ground)


@quick
@given(any_options("portals", most_side=30), seeds)
def test_a_portal_leads_past_its_twin_from_every_side(options, seed):
    game = Simulation(options, seed)
    field = game.field
    assert len(field.portals) == 2
    for portal, twin in field.portals.items():
        for way, (dx, dy) in STEPS.items():
            beyond = field.offset(twin, dx, dy)
            assert field.next(field.offset(portal, -dx, -dy), way) == beyond
            assert beyond is not None and not field.solid(beyond)
    check_open(game)


def test_a_snake_follows_its_head_through_a_portal():
    game = staged(row(3))
    game.field.portals = {cell(game, 3, 3): cell(game, 6, 7), cell(game, 6, 7): cell(game, 3, 3)}
    game.step("R")
    game.step("L")
    assert [*map(game.field.xy, game.snakes[0].body)] == [(8, 7), (7, 7), (2, 3)]


def test_a_brick_comes_with_every_other_food():
    game = Simulation(Options(size=(30, 30), twists=("bricks",)), 1)
    bricks = []
    for _ in range(4):
        feed(game)
        bricks.append(len(game.field.walls))
    assert bricks == [1, 1, 2, 2]


@quick
@given(any_options("bricks"), seeds)
def test_bricks_never_seal_off_a_cell_or_land_just_ahead_of_a_head(options, seed):
    game = Simulation(options, seed)
    field, old = game.field, set(game.field.walls)
    for _ in played(game, 250):
        for brick in field.walls - old:
            check_open(game)
            for snake in game.snakes:
                ahead = snake.head
                for _ in range(4):
                    ahead = None if ahead is None else field.next(ahead, snake.heading)
                    assert ahead != brick
                assert brick not in [field.next(snake.head, way) for way in STEPS]
        old = set(field.walls)


@pytest.mark.parametrize("mode", ["walls", "wrap", "maze3"])
def test_a_field_with_all_the_bricks_that_it_can_take_is_still_open(mode):
    game = Simulation(Options(mode=mode, twists=("portals", "bricks")), 4)
    walls = len(game.field.walls)
    game.eaten = 1
    for _ in range(100):
        game.twists[1].fed(game)
    assert 10 < len(game.field.walls) - walls < 100
    check_open(game)


@pytest.mark.parametrize(("length", "score", "left", "score_left"), [(8, 5, 5, 2), (4, 1, 2, 0), (2, 0, 2, 0)])
def test_poison_costs_three_segments_but_leaves_two(length, score, left, score_left):
    game = staged(row(length), twists=("poison",))
    game.snakes[0].score, game.poison = score, cell(game, length, 3)
    game.step("R")
    assert (len(game.snakes[0].body), len(game.occupied), game.snakes[0].score) == (left, left, score_left)
    assert (game.status, game.poison) == ("playing", None)


@quick
@given(any_options("poison"), seeds)
def test_poison_never_appears_beside_a_head(options, seed):
    game = Simulation(options, seed)
    assert game.poison is not None or len(game.free_cells()) < 20
    for _ in played(game, 100):
        if any(kind == "food" for kind, _, _ in game.meals):
            assert all(game.poison not in game.field.exits(snake.head) for snake in game.snakes)


def test_poison_gives_the_last_cell_up_to_food():
    body = [(x if y % 2 else 9 - x, y) for y in range(10) for x in range(10)][2:]
    game = staged(body, food=(8, 0), twists=("poison",))
    game.poison = cell(game, 9, 0)
    game.step("R")
    assert (game.poison, game.food) == (None, [cell(game, 9, 0)])
    game.step("R")
    assert game.status == "won"


def with_bonus():
    game = Simulation(Options(size=(60, 6), twists=("bonus",)), 1)
    for _ in range(5):
        assert game.bonus is None
        feed(game)
    game.food = [0]
    return game


def test_a_bonus_follows_every_fifth_food_within_reach():
    game = with_bonus()
    assert game.field.distance(game.bonus, game.snakes[0].head) <= 15
    game.bonus = None
    for _ in range(5):
        assert game.bonus is None
        feed(game)
    assert game.bonus is not None


@pytest.mark.parametrize(("steps", "points"), [(1, 10), (3, 9), (10, 6), (20, 1), (21, 0)])
def test_a_bonus_lasts_twenty_steps_and_pays_more_the_sooner(steps, points):
    game = with_bonus()
    snake = game.snakes[0]
    game.bonus = snake.head + steps
    for _ in range(steps):
        game.step("R")
    assert (snake.score - 5, len(snake.body), game.bonus) == (points, 8, None)


def test_a_peaceful_snake_waits_until_it_is_turned():
    game = staged([(9, 3), (8, 3), (7, 3)], twists=("peaceful",))
    for way in "RRL":
        game.step(way)
        assert (game.status, head(game), game.snakes[0].advanced) == ("playing", (9, 3), False)
    game.step("U")
    assert head(game) == (9, 2)


def test_a_waiting_snake_cannot_turn_into_its_neck_by_two_turns():
    game = staged([(9, 0), (8, 0), (7, 0)], twists=("peaceful",))
    game.step("U")
    game.step("L")
    assert (game.snakes[0].heading, head(game)) == ("U", (9, 0))


SHUT_IN = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)]


def test_a_peaceful_game_ends_when_waiting_cannot_help():
    game = staged(SHUT_IN, twists=("peaceful",))
    game.step("D")
    assert game.status == "lost"


def test_a_peaceful_snake_that_shuts_itself_in_loses_the_duel():
    game = staged(SHUT_IN, [(5, 5), (4, 5), (3, 5)], twists=("peaceful",))
    game.snakes[0].score = 9
    game.step("DR")
    assert (game.status, game.winner) == ("lost", 1)


def test_a_peaceful_snake_waits_for_the_other_to_pass():
    game = staged([(0, 0), (1, 0), (2, 0)], [(0, 2), (0, 1), (1, 1)], twists=("peaceful",))
    game.step("DD")
    assert (game.status, head(game)) == ("playing", (0, 0))
    game.step("DD")
    assert head(game) == (0, 1)


def test_a_waiting_snakes_tail_stays_in_the_others_way():
    game = staged([(9, 3), (8, 3), (7, 3)], [(7, 4), (7, 5), (7, 6)], twists=("peaceful",))
    game.step("RU")
    assert (game.status, head(game, 1)) == ("playing", (7, 4))


def test_peaceful_snakes_that_block_each_other_for_good_are_ranked_by_score():
    game = staged([(0, 0), (1, 0), (1, 1), (2, 1)], [(0, 1), (0, 2), (0, 3)], twists=("peaceful",))
    game.snakes[1].score = 1
    game.step("DU")
    assert (game.status, game.winner) == ("lost", 1)


def test_peaceful_snakes_whose_only_ways_are_each_others_tails_play_on():
    game = staged([(0, 0), (1, 0), (2, 0), (2, 1)], [(2, 2), (1, 2), (0, 2), (0, 1)], twists=("peaceful",))
    game.field.walls = {cell(game, 3, 2), cell(game, 2, 3)}
    game.step("LR")
    game.step("DU")
    assert (game.status, head(game, 0), head(game, 1)) == ("playing", (0, 1), (2, 1))
