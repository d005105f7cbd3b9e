from game.snake.options import Options
from game.snake.position import Event
from game.snake.run import REVERSE_REST_MS, Run
from game.snake.simulation import Simulation
from game.snake.twists.dark import Dark
from game.snake.twists.statues import STONE_STEPS
from tests.snake.staging import cell, drawn, feed, head, layout_of, walk

OPEN = " ........" * 5


def body(game):
    return [*map(game.field.xy, game.snakes[0].body)]


def test_locked_food_is_as_hard_as_a_wall():
    assert walk(drawn("ssS.A... ...a...." + OPEN, twists="keys"), "RR").snakes[0].crashed


def test_a_key_opens_only_its_own_lock():
    game = walk(drawn("ssSaA.B. .......b" + OPEN, twists="keys"), "RR")
    assert (game.snakes[0].score, game.barred) == (1, {cell(game, 6, 0)})


def test_a_key_is_never_laid_behind_its_lock():
    for seed in range(20):
        game = drawn("ssS..... ........ ######*#" + OPEN, twists="keys", seed=seed)
        assert game.field.xy(game.locks[cell(game, 6, 2)].key)[1] < 2


def test_flying_food_moves_on_every_other_step_and_bounces():
    game = drawn("ssS..... ........ ........ ......*." + OPEN, twists="flying")
    game.flights = {game.food[0]: (1, 1)}
    places = [game.field.xy(walk(game, "D").food[0]) for _ in range(4)]
    assert places == [(6, 3), (7, 4), (7, 4), (6, 5)]


def test_flying_food_bounces_off_a_snake():
    game = drawn("........ .*...... ssssssS." + OPEN, twists="flying")
    game.food, game.flights = [cell(game, 3, 1)], {cell(game, 3, 1): (1, 1)}
    assert game.field.xy(walk(game, "RD").food[0]) == (4, 0)


def test_flying_food_freezes_just_ahead_of_a_head():
    assert walk(drawn("........ ssS..*.." + OPEN, twists="flying"), "RRR").snakes[0].score == 1


def test_head_and_tail_change_places_after_a_meal():
    game = walk(drawn("........ ..s..... ..sS*..." + OPEN, twists="reverse"), "R")
    assert body(game) == [(2, 1), (2, 2), (3, 2), (4, 2)]
    assert head(walk(game, game.snakes[0].heading)) == (2, 0)


def test_a_reversed_snake_never_faces_a_wall():
    game = walk(drawn("ssS*.... ........" + OPEN, twists="reverse"), "R")
    assert (head(game), game.snakes[0].heading) == ((0, 0), "D")


def test_a_tail_that_is_shut_in_stays_a_tail():
    assert head(walk(drawn("ssS*.... #......." + OPEN, twists="reverse"), "R")) == (3, 0)


def test_a_person_gets_time_to_find_the_new_head_and_old_turns_are_dropped():
    layout = layout_of("........ ..ssS*.." + OPEN, twists="reverse")
    run = Run(layout.options, layout.seed, layout)
    run.queues[0] = ["R", "D"]
    assert run.step_if_due() and run.queues == [[]]
    run.pass_time(REVERSE_REST_MS + layout.step_ms - 1)
    assert not run.step_if_due()
    run.pass_time(1)
    assert run.step_if_due()


def test_the_dark_lights_the_food_and_its_key():
    game = Simulation(Options(twists=("poison", "keys", "dark")), 5)
    assert Dark.lamps(game) == {game.food[0], game.locks[game.food[0]].key}


def test_a_crate_on_its_mark_makes_food_nearby():
    game = drawn("........ ssSX.+.." + OPEN, twists="crates")
    assert (walk(game, "R").crates, game.food) == ([cell(game, 4, 1)], [])
    assert (walk(game, "R").crates, game.marks, game.events) == ([], [], [(Event.DELIVERED, cell(game, 5, 1))])
    assert [game.field.distance(food, cell(game, 5, 1)) for food in game.food] == [2]


def test_a_stuck_crate_breaks_and_another_comes():
    game = walk(drawn("........ ssSX#... ......+." + OPEN, twists="crates"), "R")
    assert (game.status, head(game), game.events) == ("playing", (3, 1), [(Event.SMASHED, cell(game, 3, 1))])
    assert len(game.crates) == 1 and game.marks == [cell(game, 6, 2)]


def test_a_meal_leaves_the_body_in_stone_until_it_crumbles():
    game = Simulation(Options((60, 8), twists=("statues",)), 1)
    feed(game)
    shape, game.food = set(game.snakes[0].body), [cell(game, 59, 7)]
    assert not game.stones
    assert walk(game, "R" * 4).barred == shape
    assert walk(game, "R" * (STONE_STEPS - 4)).barred == shape
    assert not walk(game, "R" * 4).barred


def test_stone_stops_a_snake():
    game = walk(drawn("ssS*.... .......*" + OPEN, twists="statues"), "RRRDLLLU")
    assert game.snakes[0].crashed


def test_a_peaceful_snake_waits_for_stone_to_crumble():
    game = drawn("ssS..... ###.####" + OPEN, twists="peaceful,statues")
    game.stones = {cell(game, 3, 0): 5}
    game.barred = set(game.stones)
    assert head(walk(game, "R" * 6)) == (3, 0) and game.status == "playing"
