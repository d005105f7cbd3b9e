import pytest

from game.snake.options import Options
from game.snake.run import GRACE_MS, Run
from tests.snake.staging import feed, head, layout_of, position, watched

FRAME_MS = 10


def frames(run, total_ms, frame_ms=FRAME_MS):
    for _ in range(round(total_ms / frame_ms)):
        run.pass_time(frame_ms)
        while run.step_if_due():
            pass


def turn(run, directions, player=0):
    for direction in directions:
        run.turn(player, direction)


def headings(run, steps):
    return "".join(run.game.snakes[0].heading for _ in range(steps) if run.step_now())


def at_the_wall(**choices):
    """A run whose fatal step has just fallen due."""
    run = Run(Options(size=(10, 10), step_ms=200, **choices), 1)
    run.step_if_due()
    frames(run, 7 * 200)
    assert (head(run.game), run.game.status) == ((9, 3), "playing")
    return run


@pytest.mark.parametrize(
    ("keys", "taken"), [("UL", "ULL"), ("L", "RRR"), ("UD", "UUU"), ("RRU", "UUU"), ("DLURDLURDL", "DLL")]
)
def test_turns_inside_one_step_are_taken_one_a_step_and_two_at_most(keys, taken):
    run = Run(Options(), 1)
    turn(run, keys)
    assert headings(run, 3) == taken


def test_the_eyes_turn_before_the_step():
    run = Run(Options(), 1)
    turn(run, "UL")
    assert (run.facing(0), run.game.snakes[0].heading) == ("U", "R")


def test_each_player_has_their_own_turns():
    run = Run(Options(players="two"), 1)
    turn(run, "U", 0)
    turn(run, "D", 1)
    run.step_now()
    assert [snake.heading for snake in run.game.snakes] == ["U", "D"]


def test_a_pause_can_clear_the_waiting_turns():
    run = Run(Options(), 1)
    turn(run, "UL")
    run.forget_turns()
    assert headings(run, 2) == "RR"


def test_death_clears_the_waiting_turns():
    run = Run(Options(mode="maze1", size=(10, 9)), 1)
    turn(run, "UL")
    assert (headings(run, 2), run.game.status, run.queues) == ("U", "lost", [[]])


@pytest.mark.parametrize("step_ms", [40, 135, 300])
@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_every_display_gives_the_same_steps_a_second(hertz, step_ms):
    run = Run(Options(mode="wrap", size=(60, 60), step_ms=step_ms), 1)
    frames(run, 10_000, 1000 / hertz)
    assert run.game.steps == pytest.approx(1 + 10_000 / step_ms, abs=1)
    assert run.played_ms == run.game.steps * step_ms


def test_a_minute_without_frames_is_not_caught_up():
    run = Run(Options(mode="wrap"), 1)
    frames(run, 60_000, 60_000)
    assert run.game.steps == 1


def test_a_run_that_nobody_steers_can_be_sped_up_by_passing_more_time():
    run = Run(Options(mode="wrap", step_ms=100), 1)
    run.pilots = [lambda game, player: "R"]
    frames(run, 1000, 1000)
    assert run.game.steps == 11


def test_time_spent_waiting_for_a_pilot_is_not_caught_up():
    run = Run(Options(mode="wrap", step_ms=100), 1)
    run.pilots = [lambda game, player: None]
    frames(run, 1000)
    assert (run.game.steps, run.step_now(), run.fraction) == (0, False, 1)
    run.pilots = [lambda game, player: "R"]
    frames(run, FRAME_MS)
    assert run.game.steps == 1


def test_a_restart_has_the_starting_speed():
    options = Options(quicken=True)
    run = Run(options, 1)
    feed(run.game)
    assert run.game.step_ms < Run(run.game.options, 1).game.step_ms == options.step_ms


def test_a_crash_comes_when_the_grace_is_over():
    run = at_the_wall()
    frames(run, GRACE_MS - FRAME_MS)
    assert run.game.status == "playing"
    frames(run, FRAME_MS)
    assert run.game.status == "lost"


@pytest.mark.parametrize("keys", ["U", "LU", "UR", "UL"])
def test_a_turn_in_the_grace_saves_the_run_and_its_replay(keys):
    run = at_the_wall()
    frames(run, GRACE_MS - FRAME_MS)
    turn(run, keys)
    frames(run, FRAME_MS)
    game = run.game
    assert (game.status, head(game)) == ("playing", (9, 2))
    assert position(watched(game.options, game.seed, run.recorder.text(game))) == position(game)


@pytest.mark.parametrize(("key", "reached"), [("D", (2, 1)), ("R", (3, 0))])
def test_a_turn_in_the_grace_replaces_a_fatal_turn(key, reached):
    run = Run(Options(mode="maze2", size=(10, 9)), 1)
    turn(run, "U")
    frames(run, 50)
    turn(run, key)
    frames(run, FRAME_MS)
    assert (run.game.status, head(run.game)) == ("playing", reached)


def test_one_slow_frame_does_not_use_up_the_grace():
    run = at_the_wall()
    frames(run, 500, 500)
    assert run.game.status == "playing"


def test_the_computer_has_no_grace():
    run = Run(Options(mode="maze1", size=(10, 9), players="rival"), 1)
    run.pilots[1] = lambda game, player: "D"
    assert run.step_if_due()
    assert run.game.winner == 0


def test_a_peaceful_snake_keeps_time_while_it_waits():
    run = at_the_wall(twists=("peaceful",))
    frames(run, 1000)
    assert (run.game.status, run.game.steps) == ("playing", 13)


def peaceful_run(rows, twists="peaceful"):
    layout = layout_of(rows, twists=twists)
    return Run(layout.options, layout.seed, layout)


@pytest.mark.parametrize(("turns", "heading"), [("D", "D"), ("UD", "D"), ("LD", "D"), ("ULD", "D"), ("U", "R")])
def test_waiting_on_a_drawn_field_takes_no_steps_and_any_open_way_ends_it(turns, heading):
    run = peaceful_run("...ssS.." + " ........" * 5)
    frames(run, 9000)
    assert (head(run.game), run.game.steps) == ((7, 0), 2)
    for way in turns:
        run.turn(0, way)
        frames(run, FRAME_MS)
    assert (run.game.snakes[0].heading, run.game.steps) == (heading, 2 + (heading == "D"))


def test_a_waiting_snake_that_is_shut_in_still_crashes():
    run = peaceful_run("...ssS.. .......#" + " ........" * 4)
    frames(run, 2000)
    assert run.game.snakes[0].crashed


def test_a_stone_still_crumbles_before_a_waiting_snake():
    run = peaceful_run("ssS....." + " ........" * 5, "peaceful,statues")
    run.game.stones, run.game.barred = {3: 5}, {3}
    frames(run, 3000)
    assert head(run.game) == (7, 0)
