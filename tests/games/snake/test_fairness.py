"""Nothing about a run is hidden, miscounted or lost."""

import pytest

from game.games.snake import play as plays
from game.player import opening
from game.snake.replay import MAX_LETTERS
from game.snake.twists import ALL_TWISTS
from tests.desk import pygame
from tests.games.snake.steering import WIDE, crash, eat, game_of, shared_link, step
from tools.bench.snake_runs import circling_run

TWO = "game=snake&size=17x15&players=two"


def pixels(desk, cell):
    x, y = desk.cell(cell)
    return pygame.image.tobytes(desk.screen().subsurface(x - 8, y - 8, 16, 16), "RGB")


def store_run(desk, saved):
    spec = desk.profile.specs["snake"]
    opening.adopt(desk.profile, spec, spec.load(saved)).save()


@pytest.mark.parametrize("seed", range(4))
def test_the_pause_badge_hides_no_head_and_no_food(play, seed):
    desk = play(f"game=snake&size=12x11&players=two&food=5&step=300&seed={seed}", calm=True)
    desk.key("R")
    desk.key("D")
    step(desk, 2)
    game = game_of(desk)
    cells = [*game.food, *(snake.head for snake in game.snakes)]
    before, whole = [pixels(desk, cell) for cell in cells], [pixels(desk, cell) for cell in range(132)]
    desk.key("p")
    assert desk["status"] == "paused" and [pixels(desk, cell) for cell in cells] == before
    assert [pixels(desk, cell) for cell in range(132)] != whole


def test_a_friends_run_against_the_rival_says_who_won(play):
    desk = play("game=snake&size=8x8&players=rival&step=40", WIDE)
    desk.key("U")
    crash(desk)
    desk.wait(800)
    desk.press("last")
    friend = play(shared_link(desk), device="friend")
    crash(friend)
    assert friend["result"][0] == "The rival beat the player"


def test_the_autopilots_run_says_so_to_a_friend_too(play):
    desk = play("game=snake&size=6x6", WIDE)
    desk.press("autopilot", *["speed"] * 4)
    desk.until(lambda: desk["status"] == "won")
    friend = play(shared_link(desk), device="friend")
    assert friend["caption"] == "Played by the autopilot"
    friend.press(*["speed"] * 4)
    friend.until(lambda: friend["status"] == "won")
    assert [line for line in friend["result"] if "autopilot" in line] == ["The autopilot filled the field"]


@pytest.mark.parametrize(("loser", "headline"), [("U", "Player 2 wins!"), ("s", "Player 1 wins!")])
def test_either_of_two_players_wins_alike(play, loser, headline):
    desk = play(TWO, WIDE)
    desk.key(loser, scancode=pygame.KSCAN_S if loser == "s" else 0)
    desk.until(lambda: desk["result"])
    assert (desk["status"], desk["result"][0], desk.scene.view.is_celebrating) == ("won", headline, True)


def test_two_players_each_steer_in_their_own_half_of_a_phone(play):
    desk = play(f"{TWO}&step=500", touch=True)
    assert desk["caption"] == "Player 1 swipes in the top half, Player 2 below"
    desk.finger("down", (200, 200), 0, 0)
    desk.finger("down", (200, 650), 1, 0)
    desk.finger("move", (200, 170), 0, 0)
    desk.finger("move", (200, 680), 1)
    assert (desk["head"], desk["other"]) == ((5, 2), (11, 12))


def test_a_fitted_field_and_its_best_outlast_a_change_of_window(play):
    desk = play("game=snake", (390, 760))
    desk.press("settings", "size-fit", "peaceful", "done")
    size = desk["size"]
    eat(desk, 1)
    desk.press("finish")
    desk.resize((390, 844))
    desk.press("settings", "done")
    assert (desk["status"], desk["size"], desk["best"]) == ("ready", size, 1)
    desk.open("game=snake")
    assert (desk["size"], desk["best"]) == (size, 1)


def test_every_twist_is_explained_in_options_and_in_help(play):
    desk = play("game=snake")
    desk.press("settings")
    explanations = {}
    for twist in ALL_TWISTS:
        desk.press(twist)
        [explanations[twist]] = [line for line in desk["text"] if line.startswith(f"{desk['order'][twist]}: ")]
    assert "3 points and 3 segments" in explanations["poison"]
    desk.press("back", "help")
    assert {line.partition(": ")[2] for line in explanations.values()} <= set(desk["text"])


def test_a_swipe_backwards_starts_the_run_and_a_tap_on_the_field_resumes_it(play):
    desk = play("game=snake&step=500", touch=True)
    desk.drag((250, 400), (150, 400))
    assert (desk["status"], desk["heading"], desk["steps"]) == ("playing", "right", 1)
    desk.press("pause")
    desk.click(desk.cell(100))
    assert (desk["status"], desk["count"]) == ("playing", 3)


@pytest.mark.parametrize("link", [f"{TWO}&twists=bonus", "game=snake&level=8"])
def test_the_pad_fits_a_small_phone_on_its_side(play, link):
    desk = play(link, (568, 320), touch=True)
    desk.press("pad")
    for control in "start", "pause":
        desk.press(control)
        frame = desk.scene._frame
        others = [pygame.FRect(box) for box in (frame.figures, frame.corner, desk["board"])]
        assert {"up", "down", "left", "right"} <= desk["controls"].keys()
        for name, box in desk["controls"].items():
            assert min(box[2:]) >= 44 and pygame.FRect(box).inflate(-1, -1).collidelist(others) < 0, name
    assert not desk.app.stage.look.overflows


def test_a_run_that_is_restarted_and_gone_back_to_has_one_result(play):
    desk = play("game=snake&size=12x12&twists=peaceful", WIDE)
    eat(desk, 2)
    desk.press("restart", "unfinished")
    desk.press(next(name for name in desk["order"] if name.startswith("resume")))
    desk.press("finish")
    assert [result.points for result in desk.scene.session.results().all()] == [2]


def test_options_after_taking_over_show_what_starts_and_keep_the_players_choices(play):
    desk = play("game=snake", WIDE)
    desk.press("settings", "maze2", "bricks", "done", "autopilot", "takeover", "settings")
    assert desk["chosenControls"]["maze2"] and desk["chosenControls"]["bricks"]
    desk.press("food-3", "done")
    for _ in range(2):
        options = game_of(desk).options
        assert (options.mode, options.twists, options.food, desk["marks"]) == ("maze2", ("bricks",), 3, [])
        desk.open("game=snake")


def test_back_from_options_changes_nothing(play):
    desk = play("game=snake", WIDE)
    eat(desk, 1)
    desk.press("settings", "size-10x9", "pad", "back")
    assert (desk["size"], desk["score"], desk["status"], "up" in desk["controls"]) == ((17, 15), 1, "paused", False)


def test_the_score_that_is_drawn_after_fast_forward_is_the_last_one(play):
    replay = "seed=3296311842&replay=1JjBIaRKRbZbpCaQiBYiCpCLxCqBJ7BHb501dff7"
    endings = []
    for presses in 2, 3, 4:
        desk = play(f"game=snake&mode=maze2&size=17x15&step=300&twists=poison,bonus&{replay}", calm=True)
        desk.press(*["speed"] * presses)
        crash(desk)
        desk.mouse("move", (1, 1))
        assert (desk["score"], desk["figures"]) == (7, "Score 7")
        endings.append(pygame.image.tobytes(desk.screen(), "RGB"))
    assert len(set(endings)) == 1


def test_a_long_run_is_restored_in_slices_with_its_progress_shown(play):
    desk = play()
    store_run(desk, circling_run(20_000))
    desk.open("game=snake")
    shown = []
    while desk["restoring"] is not None:
        assert desk["caption"] == f"Bringing your run back: {desk['restoring']}%" and "start" not in desk["controls"]
        shown.append(desk["restoring"])
        desk.frames()
    assert len(set(shown)) > 5 and shown == sorted(shown)
    assert (desk["status"], desk["steps"]) == ("paused", 20_000)


def test_leaving_a_run_of_half_a_million_steps_plays_none_of_them_and_loses_none(play):
    desk, saved = play(), circling_run(500_000)
    store_run(desk, saved)
    desk.open("game=snake")
    game = game_of(desk)
    desk.notice("link", "game=snake&seed=1")
    assert desk["status"] == "ready" and game.steps == 0
    assert [copy.play["run"] for copy in opening.unfinished(desk.profile)] == [saved["run"]]


def test_a_long_run_is_saved_to_its_last_step_when_the_page_is_hidden(play):
    desk = play()
    store_run(desk, circling_run(6000))
    desk.open("game=snake")
    desk.until(lambda: desk["restoring"] is None)
    desk.press("start")
    desk.until(lambda: desk["steps"] == 6003)
    desk.notice("hidden")
    desk.reload()
    desk.until(lambda: desk["restoring"] is None)
    assert desk["steps"] == 6003


def test_a_run_too_long_for_a_link_is_saved_and_recorded_without_its_replay(play, monkeypatch):
    desk = play()
    longest = desk.profile.specs["snake"].load(circling_run(MAX_LETTERS + 1))
    assert len(longest.text) > MAX_LETTERS and longest.replay() == ""
    monkeypatch.setattr(plays, "MAX_LETTERS", 100)
    store_run(desk, circling_run(200))
    desk.open("game=snake")
    desk.press("finish")
    desk.reload()
    assert [result.replay for result in desk.scene.session.results().all()] == [""]
    assert desk["message"] == ""


def test_two_players_keep_their_halves_when_resumed_after_the_snakes_have_crossed(play):
    desk = play(f"{TWO}&step=500&mode=wrap&twists=peaceful", touch=True)
    desk.finger("down", (200, 200), 0, 0)
    desk.finger("down", (200, 650), 1, 0)
    desk.finger("move", (200, 230), 0, 0)
    desk.finger("move", (200, 620), 1)
    desk.until(lambda: desk["head"][1] > desk["other"][1])
    desk.reload()
    desk.press("start")
    desk.finger("down", (200, 200))
    desk.finger("move", (170, 200))
    assert desk.scene.session.play.run.queues == [["L"], []]


def test_the_pad_steers_the_player_in_whose_half_it_lies(play):
    desk = play(f"{TWO}&step=500", touch=True)
    desk.press("pad", "down")
    assert (desk["head"], desk["other"]) == ((6, 3), (11, 12))


def test_a_letter_beside_wasd_does_nothing_during_a_duel(play):
    desk = play(f"{TWO}&step=500", WIDE)
    desk.key("D")
    for letter in "rno":
        desk.key(letter)
    assert (desk["scene"], desk["status"], desk["steps"]) == ("snake", "playing", 1)
