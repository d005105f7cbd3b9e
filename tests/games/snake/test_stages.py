import hashlib

import pytest

from game.games.snake.explanations import explanation
from game.games.snake.skins import SKINS
from game.games.snake.stage_files import FOLDER, STAGE_COUNT, path_of, stage
from game.snake.layout import PORTALS
from game.snake.proofs import check_proof
from game.snake.replay import ReplayPilot, steps_in
from game.snake.simulation import Simulation
from game.solver.rival import choose
from tests.desk import pygame
from tests.games.snake.steering import crash, follow_run, game_of, go

NUMBERS = range(1, STAGE_COUNT + 1)


def features(layout):
    found = {*layout.twists, layout.goal.aim.value} - {"eat", "peaceful"}
    present = {
        "steer": True,
        "crash": "peaceful" not in layout.twists,
        "gate": layout.gate is not None,
        "wrap": layout.wraps,
        "portals": bool(layout.cells(PORTALS)),
        "limit": bool(layout.goal.limit),
    }
    return found | {name for name, is_there in present.items() if is_there}


@pytest.mark.parametrize("number", NUMBERS)
def test_its_recorded_run_earns_three_stars_with_room_to_spare(number):
    found = stage(number)
    check_proof(found.layout, found.run)
    steps = steps_in(found.run)
    assert 1.15 * steps <= found.par < found.two_stars < (found.layout.goal.limit or 10_000)


@pytest.mark.parametrize("number", [number for number in NUMBERS if stage(number).layout.options.players == "rival"])
def test_a_recorded_race_is_against_the_rival_that_a_player_meets(number):
    layout = stage(number).layout
    game, playback = Simulation(layout.options, layout.seed, layout=layout), ReplayPilot(stage(number).run)
    while game.status == "playing":
        game.step([playback.direction(game, 0), choose(game, 1)])
    assert game.is_cleared and playback.has_ended(game)


def test_every_file_in_the_folder_is_a_stage():
    assert set(FOLDER.iterdir()) == set(map(path_of, NUMBERS)), "stages are numbered with no gap, as in 41.txt"


def test_a_released_stage_never_changes():
    stages = [(stage(number).layout.text, stage(number).par) for number in range(1, 41)]
    assert hashlib.sha256(repr(stages).encode()).hexdigest()[:12] == "5b7a27e1adbd"


def test_each_stage_brings_in_at_most_one_thing_and_has_its_cue():
    met = set()
    for number in NUMBERS:
        found = stage(number)
        assert features(found.layout) - met == {found.cue} - {""}, number
        assert found.cue in ("", "steer") or explanation(found.cue)
        met |= features(found.layout)
    assert len(met) >= 18


def test_no_stage_starts_with_a_crash_just_ahead():
    for number in NUMBERS:
        layout = stage(number).layout
        game = Simulation(layout.options, layout.seed, layout=layout)
        for _ in range(3):
            game.step([snake.heading for snake in game.snakes])
        assert game.status == "playing", number


def test_every_field_fills_most_of_a_phone_under_words_that_fit(play):
    desk = play(touch=True, calm=True)
    for number in NUMBERS:
        desk.notice("link", f"game=snake&level={number}")
        assert desk["board"][2] * desk["board"][3] >= 0.55 * 390 * 844, number
        assert desk["level"] == number and desk["goal"] and not desk.app.stage.look.overflows


def test_winning_gives_stars_and_next_leads_on(play):
    desk = play()
    desk.press("snake")
    assert (desk["level"], desk["goal"]) == (1, "Eat 5")
    follow_run(desk, stage(1).run)
    assert (desk["status"], desk["stars"], desk["result"][0]) == ("won", 3, "Perfect!")
    desk.reload()
    assert (desk["status"], desk["stars"]) == ("won", 3)
    desk.press("next")
    assert (desk["level"], desk["goal"], desk["caption"]) == (2, "Eat 8, then the gate", explanation("gate"))


def test_stars_go_by_steps(play):
    desk = play("game=snake&level=1")
    for way in "ULDR" * (stage(1).two_stars // 4 + 1):
        go(desk, way)
    while desk["status"] == "playing":
        go(desk, choose(game_of(desk), 0))
    assert (desk["status"], desk["stars"]) == ("won", 1)


def test_a_stuck_player_watches_the_solution_which_earns_nothing_and_costs_nothing(play):
    desk = play("game=snake&level=3")
    desk.press("start")
    crash(desk)
    assert len(desk["result"]) == 2
    desk.press("restart", "start")
    crash(desk)
    assert desk["result"][-1] == "Stuck? The eye button shows a solution."
    desk.wait(800)
    desk.press("watch", "speed", "speed", "speed")
    desk.until(lambda: desk["status"] == "won")
    assert (desk["watching"], desk["stars"], desk.profile.progress.stars("snake")) == ("replay", None, {})
    desk.press("stop")
    assert (desk["status"], desk["level"]) == ("ready", 3)
    follow_run(desk, stage(3).run)
    assert desk["stars"] == 3


def test_a_tap_on_the_field_retries_but_not_one_that_was_late_for_the_run(play):
    desk = play("game=snake&level=3")
    desk.press("start")
    crash(desk)
    desk.click(desk.cell(40))
    assert desk["status"] == "lost"
    desk.wait(800)
    desk.click(desk.cell(40))
    assert (desk["status"], desk["steps"]) == ("ready", 0)


def test_a_stage_is_resumed_where_it_was_left(play):
    desk = play("game=snake&level=12")
    for way in "UUU":
        go(desk, way)
    crates = list(game_of(desk).crates)
    desk.open("game=snake&level=12")
    assert (desk["status"], desk["steps"], game_of(desk).crates) == ("paused", 3, crates)


def test_stars_unlock_six_looks(play):
    assert [0 < skin.stars <= 3 * STAGE_COUNT for skin in SKINS] == [False, *[True] * 6]
    desk = play("game=snake&level=3")
    for number in 1, 2:
        desk.profile.progress.add_stars("snake", number, 3)
    desk.press("looks", "look-coral")
    assert (desk["message"], desk["chosenControls"]["look-coral"]) == ("This look needs 9 stars.", False)
    desk.open("game=snake&level=3")
    follow_run(desk, stage(3).run)
    assert desk["result"][-1] == "You have unlocked a new look!"
    desk.wait(800)
    desk.press("looks", "look-coral", "back", "next")
    colour = pygame.Color(desk.screen().get_at(desk.cell(game_of(desk).snakes[0].body[2])))
    assert colour.r > colour.b + 60
