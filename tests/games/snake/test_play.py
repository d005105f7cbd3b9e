import pytest

from game.games.snake.drawing.field_picture import FieldPicture, Moment
from game.games.snake.names import options_name
from game.snake.options import ORIGINAL, Options
from game.snake.twists import ALL_TWISTS
from tests.desk import pygame
from tests.games.snake.steering import WIDE, crash, eat, game_of, shared_link, step
from tests.links import read_link

CLASSIC = "game=snake&mode=walls&size=40x20&step=300&seed=7"


def test_the_original_preset(play):
    desk = play("game=snake", WIDE)
    assert (desk["size"], desk["step"]) == ((17, 15), 135)
    desk.press("settings", "original", "done")
    desk.wait(2500)
    assert game_of(desk).options == ORIGINAL
    assert (desk["status"], desk["head"], desk["heading"], desk["length"]) == ("ready", (5, 3), "right", 3)
    x, y = desk.cell(3 * 40 + 5)
    head, body = desk.screen().get_at((x + 4, y)), desk.screen().get_at(desk.cell(3 * 40 + 4))
    assert head.b > 3 * head.r and body.r > 3 * body.b


def test_touch_screens_start_a_little_slower(play):
    assert play("game=snake", touch=True)["step"] == 160


def test_a_first_turn_starts_it_and_two_turns_in_a_step_both_count(play):
    desk = play(CLASSIC, WIDE)
    desk.key("R")
    desk.key("U", frames=0)
    desk.key("L")
    step(desk, 2)
    assert desk["head"] == (5, 2)


def test_wasd_goes_by_the_keys_place_on_any_layout(play):
    desk = play(CLASSIC, WIDE)
    desk.key(ord("z"), scancode=pygame.KSCAN_W)
    desk.key(ord("ф"), scancode=pygame.KSCAN_A)
    step(desk)
    assert desk["head"] == (4, 2)


def test_swipes_count_while_the_finger_is_down_and_match_a_turned_field(play):
    desk = play(CLASSIC, touch=True)
    assert desk["turned"] and desk["board"][3] > desk["board"][2]
    desk.finger("down", (200, 400))
    desk.finger("move", (170, 400))
    assert desk["heading"] == "down"
    desk.finger("move", (170, 430))
    step(desk)
    assert (desk["heading"], desk["head"]) == ("right", (6, 4))


def test_the_pad_and_a_gamepad_steer(play):
    desk = play("game=snake&step=1000")
    desk.press("settings", "pad", "done")
    desk.mouse("down", desk.centre("down"))
    assert desk["heading"] == "down"
    desk.post(pygame.JOYHATMOTION, instance_id=0, value=(1, 0))
    desk.post(pygame.JOYAXISMOTION, instance_id=0, axis=1, value=-0.9)
    step(desk, 2)
    assert desk["head"] == (6, 3)


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_the_pace_is_the_same_on_any_display_however_often_start_is_pressed(play, hertz):
    desk = play(CLASSIC, WIDE)
    start = desk.centre("start")
    for _ in range(5):
        desk.click(start, frames=0)
    desk.wait(3150, 1000 / hertz)
    assert (desk["status"], desk["steps"]) == ("playing", 11)


@pytest.mark.parametrize("kind", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_it_pauses_unattended_and_resumes_with_a_count_that_takes_a_turn(play, kind):
    desk = play(CLASSIC, WIDE)
    desk.key("R")
    desk.key("U")
    desk.post(kind)
    desk.frames(1, 60_000)
    assert (desk["status"], desk["steps"]) == ("paused", 1)
    desk.press("start")
    desk.key("D")
    counts = set()
    while desk["steps"] == 1:
        counts.add(desk["count"])
        desk.frames()
    assert (counts, desk["head"]) == ({3, 2, 1, 0}, (6, 4))


def test_keys_pressed_as_the_game_ends_do_not_dismiss_the_result(play):
    desk = play("game=snake&size=6x6&step=40", WIDE)
    desk.key("U")
    crash(desk)
    for key in "U", "L", "space", "return", "escape":
        desk.key(key)
    assert (desk["scene"], desk["status"], desk["length"] >= 3) == ("snake", "lost", True)
    desk.key("r")
    assert (desk["status"], desk["steps"]) == ("ready", 0)


def test_a_best_is_announced_against_the_one_before_and_kept_for_its_setting(play):
    desk = play("game=snake&size=12x12&step=100&quicken=1", WIDE)
    eat(desk, 2)
    assert desk["step"] < 100
    crash(desk)
    best = desk["score"]
    assert "New best score!" in desk["result"][0]
    desk.press("restart")
    assert (desk["best"], desk["step"]) == (best, 100)
    game_of(desk).food[:] = [143]
    desk.key("U")
    crash(desk)
    assert desk["result"][0] == "Game over"
    desk.press("settings", "wrap", "done")
    assert desk["best"] == 0


def test_a_shared_run_plays_again_identically(play):
    desk = play("game=snake&size=12x12&step=100&twists=bonus&food=3", WIDE)
    eat(desk, 3)
    crash(desk)
    ending = [desk[key] for key in ("head", "score", "steps", "food", "length")]
    for watch in "last", "best":
        desk.wait(800)
        desk.press(watch)
        assert desk["watching"] == "replay"
        crash(desk)
        assert [desk[key] for key in ("head", "score", "steps", "food", "length")] == ending
        link = shared_link(desk)
        desk.press("stop")
    friend = play(link, device="friend")
    crash(friend)
    assert [friend[key] for key in ("head", "score", "steps", "food", "length")] == ending
    assert read_link(link).setup.replay and list(friend.profile.records.settings("snake")) == []


def test_the_autopilot_fills_the_field_and_a_run_taken_over_sets_no_record(play):
    desk = play("game=snake&size=6x6", WIDE)
    desk.press("autopilot", "speed", "speed", "speed", "speed")
    desk.until(lambda: desk["status"] == "won")
    assert (desk["length"], list(desk.profile.records.settings("snake"))) == (36, [])
    desk.press("stop", "autopilot")
    desk.until(lambda: desk["score"] == 2)
    desk.press("takeover")
    crash(desk)
    assert (desk["result"][-1], desk["best"]) == ("No record: you had help", 0)


def test_two_players_share_the_keyboard(play):
    desk = play("game=snake&size=17x15&players=two", WIDE)
    desk.key("w", scancode=pygame.KSCAN_W)
    assert (desk["head"], desk["other"]) == ((6, 3), (11, 10))
    desk.key("U")
    desk.until(lambda: desk["result"])
    assert desk["result"][0] == "Player 2 wins!"


def test_a_fitted_field_fills_the_screen_and_choices_are_remembered(play):
    desk = play("game=snake")
    desk.press("settings", "size-fit", "maze2", "bricks", "food-3", "speed-slow", "done")
    assert desk["board"][2] > 330 and desk["board"][3] > 520
    desk.open("game=snake")
    assert game_of(desk).options == Options(desk["size"], 300, "maze2", ("bricks",), 3)


@pytest.mark.parametrize(
    "link",
    [
        "size=9x14&step=50&mode=wrap&twists=portals,bricks,poison,bonus,peaceful&food=5&players=rival&seed=4",
        "size=14x9&step=50&mode=wrap&twists=peaceful,keys,flying,reverse,crates,statues&food=5&players=rival&seed=4",
        "size=14x8&step=40",
    ],
)
def test_the_field_patched_frame_by_frame_equals_one_drawn_afresh(play, link):
    desk = play(f"game=snake&{link}")
    desk.press(*(["start"] if "rival" in link else ["autopilot", "speed", "speed"]))
    compared = 0
    for frame in range(500):
        if frame % 23 == 0 and "rival" in link:
            desk.key("UL"[frame % 2])
        desk.frames()
        picture, game = desk.scene.view.view.board.picture, game_of(desk)
        if frame % 7 == 0 and desk["status"] == "playing":
            fresh = FieldPicture(game, picture.grid, picture.palette, picture.skin, desk.app.stage.look.typesetter)
            fresh._meal_steps = [[at for at in steps if at < game.steps] for steps in picture._meal_steps]
            fresh.show(Moment(*picture._shown))
            patched, afresh = (pygame.image.tobytes(each.sprites[0][0], "RGB") for each in (picture, fresh))
            assert patched == afresh, frame
            compared += 1
    assert game.eaten > 4 and compared > 30


def test_finish_ends_a_run_with_its_score(play):
    desk = play("game=snake&size=12x12&step=100&twists=peaceful", WIDE)
    eat(desk, 2)
    desk.press("finish")
    assert (desk["status"], desk["best"], desk["result"][0]) == ("lost", 2, "Game over · New best score!")
    desk.reload()
    assert (desk["status"], desk["score"], len(desk.scene.session.results())) == ("lost", 2, 1)


def test_every_twist_can_be_chosen_at_once(play):
    desk = play("game=snake")
    desk.press("settings", *ALL_TWISTS, "done", "start")
    step(desk, 3)
    assert game_of(desk).options.twists == ALL_TWISTS


def test_a_new_players_field_fills_most_of_a_phone(play):
    desk = play(touch=True)
    desk.open("game=snake")
    assert desk["board"][2] * desk["board"][3] >= 0.55 * 390 * 844


def test_a_speed_is_named_in_words_unless_only_a_link_can_ask_for_it():
    speeds = [options_name(Options(step_ms=step_ms)).split(" · ")[-1] for step_ms in (300, 150, 151)]
    assert speeds == ["Slow", "Brisk", "151 ms"]


def test_original_is_two_taps_from_home(play):
    desk = play()
    desk.press("free", "original")
    assert game_of(desk).options == ORIGINAL


def test_in_the_dark_only_the_head_and_the_food_are_lit(play):
    desk = play("game=snake&size=24x21&twists=dark&step=1000&seed=3", WIDE)
    desk.key("R")
    game, screen = game_of(desk), desk.screen()
    lamps = game.snakes[0].head, game.food[0]
    far = max(range(game.field.cells), key=lambda cell: min(game.field.distance(cell, lamp) for lamp in lamps))
    brightness = [sum(screen.get_at(desk.cell(cell))[:3]) for cell in (far, lamps[0] + 24, lamps[1])]
    assert brightness[0] < 60 and min(brightness[1:]) > 150


def test_light_and_the_head_pass_over_an_edge_that_wraps(play):
    desk = play("game=snake&size=24x21&mode=wrap&twists=dark&step=1000&seed=3", WIDE, calm=True)
    desk.key("U")
    step(desk, 2)
    assert desk["head"] == (5, 0) and game_of(desk).field.distance(game_of(desk).food[0], 20 * 24 + 5) > 3
    assert sum(desk.screen().get_at(desk.cell(20 * 24 + 5))[:3]) > 150
    picture = desk.scene.view.view.board.picture
    parts = [surface.get_rect(topleft=corner) for surface, corner in picture._head(0, 1)]
    assert [part.top == 0 for part in parts] == [True, False] and parts[1].bottom == picture.grid.pixels[1]


def test_restart_after_taking_over_returns_to_ones_own_options(play):
    desk = play("game=snake&mode=maze2&food=3", WIDE)
    desk.press("autopilot", "takeover", "restart")
    assert (game_of(desk).options.mode, len(desk["food"]), desk["marks"]) == ("maze2", 3, [])


def test_it_pauses_when_the_field_turns(play):
    desk = play(CLASSIC)
    desk.press("start")
    desk.resize((844, 390))
    assert (desk["status"], desk["turned"]) == ("paused", False)


def test_the_autopilot_leaves_the_players_own_options_alone(play):
    desk = play("game=snake", WIDE)
    desk.press("settings", "wrap", "keys", "done", "autopilot", "settings", "speed-slow", "done")
    chosen = Options(step_ms=300, mode="wrap", twists=("keys",))
    assert game_of(desk).options == chosen == desk.scene.game.usual().options


def test_free_play_goes_on_with_original_once_that_is_chosen(play):
    desk = play(size=WIDE)
    desk.press("free", "original", "start")
    crash(desk)
    desk.wait(800)
    desk.press("menu", "free", "snake")
    assert (desk["status"], game_of(desk).options) == ("ready", ORIGINAL)


def test_play_after_the_best_run_starts_a_game(play):
    desk = play("game=snake&size=10x9", WIDE)
    eat(desk, 1)
    crash(desk)
    desk.wait(800)
    desk.press("best")
    desk.until(lambda: desk["result"])
    desk.wait(800)
    desk.press("stop")
    assert (desk["status"], desk["watching"], desk["size"]) == ("ready", "", (10, 9))
