"""Walks through every screen, in each language and at each size."""

from itertools import combinations
from pathlib import Path

import pytest

from game.host.files import ASSETS
from game.ui.canvas import Canvas
from tests import monkey
from tests.desk import pygame


def pages(desk):
    yield
    while "later" in desk["controls"]:
        desk.press("later")
        yield


def tour(desk):
    """Stops on each screen, and in each state of it that has words of its own."""
    yield
    desk.notice("link", "game=slide&size=10x10&difficulty=medium&picture=numbers")
    yield
    desk.press("solve", "speed", "speed", "speed")
    desk.frames(20)
    yield
    desk.until(lambda: desk["moves"])
    yield
    desk.press("stop", "pause")
    yield
    desk.press("start", "settings")
    yield from pages(desk)
    desk.notice("link", "game=swap&size=3x2&rule=neighbours&difficulty=medium")
    yield
    desk.notice("link", "game=swap&size=3x2&rule=neighbours&tiles=2,1,3,4,6,5")
    yield
    desk.drag(desk.cell(0), desk.cell(1))
    desk.press("restart", "pause", "start")
    desk.drag(desk.cell(1), desk.cell(2))
    desk.press("pause", "start", "undo", "hint")
    yield
    desk.notice("photo", Path(ASSETS, "pictures/bridge.jpg").read_bytes())
    yield
    desk.press("use", "settings")
    yield from pages(desk)
    desk.press("done", "solve", "speed", "speed")
    desk.until(lambda: desk["status"] == "won" and not desk["thinking"])
    yield
    desk.notice("link", "game=snake&size=6x6&step=40&mode=maze1&food=5&players=rival&twists=bonus&quicken=1")
    yield
    desk.press("start")
    desk.until(lambda: desk["status"] != "playing")
    yield
    desk.wait(800)
    desk.press("last")
    yield
    desk.until(lambda: desk["status"] != "playing")
    yield
    desk.press("stop", "restart", "autopilot", "speed", "speed", "speed", "speed")
    yield
    desk.press("stop", "settings")
    for twist in "portals", "bricks", "poison", "peaceful", "bonus", "bonus", "pad":
        desk.press(twist)
        yield
    desk.press("lively")
    yield from pages(desk)
    desk.press("done", "start", "pause")
    yield
    for screen in "daily", "records", "settings", "help", "about":
        desk.press("menu", screen)
        yield from pages(desk)
    desk.notice("link", "game=snake&twists=" + "x" * 99)
    yield


def tour_of(play, size, **preferences):
    desk = play(size=size, touch=True, **preferences)
    for _ in tour(desk):
        yield desk


@pytest.mark.parametrize(
    ("size", "language"),
    [
        ((320, 568), "en"),
        ((320, 568), "zh"),
        ((320, 568), "ja"),
        ((568, 320), "en"),
        ((844, 390), "ja"),
        ((1440, 900), "en"),
    ],
)
def test_text_fits_and_controls_are_large_apart_and_on_screen(play, size, language):
    scenes = set()
    for desk in tour_of(play, size, language=language):
        scenes.add(desk["scene"])
        assert (desk["language"], desk.app.stage.look.overflows) == (language, set())
        boxes = {name: pygame.FRect(box) for name, box in desk["controls"].items()}
        for name, box in boxes.items():
            assert min(box.size) >= 43.9 and pygame.FRect(0, 0, *size).contains(box), (desk["scene"], name)
        for (first, a), (second, b) in combinations(boxes.items(), 2):
            assert not a.inflate(-1, -1).colliderect(b), (desk["scene"], first, second)
    assert scenes == monkey.SCREENS


def test_every_control_is_reached_by_tab_and_the_patched_screen_equals_a_fresh_one(play):
    for desk in tour_of(play, (390, 844), theme="contrast"):
        if not desk["watching"] and not (desk["scene"] == "snake" and desk["status"] == "playing"):
            reached = set()
            for _ in range(len(desk["controls"]) + 1):
                desk.key("tab")
                reached.add(desk["focus"])
            assert reached >= desk["controls"].keys()
        patched, appearance = pygame.image.tobytes(desk.screen(), "RGB"), desk.app.appearance
        appearance.canvas = Canvas(desk.screen(), appearance.canvas.look)
        desk.app.presenter.draw(appearance)
        assert pygame.image.tobytes(desk.screen(), "RGB") == patched, desk["scene"]


def test_the_keyboard_alone_gets_from_the_menu_to_a_set_up_game(play):
    desk = play()
    for key in "D", "D", "return", "o", "D", "R", "space", "escape":
        desk.key(key)
    assert (desk["scene"], desk["size"]) == ("swap", (4, 4))


def test_reduced_motion_keeps_the_menu_and_the_tiles_still(play):
    desk = play(calm=True)
    desk.wait(2000)
    assert desk.app.presenter.frames_drawn == 1
    desk.notice("link", "game=slide&tiles=1,2,3,0,4,5,7,8,6")
    desk.key("L")
    desk.wait(500)
    assert desk.app.presenter.frames_drawn == 3


def test_a_device_that_keeps_missing_frames_gets_a_lower_pixel_ratio(play):
    desk = play()
    desk.host.display = desk.host.display._replace(ratio=3)
    for ms in [40, 2] * 200:
        desk.app.appearance.drew_in(ms)
    assert desk.app.appearance.most_ratio == 3
    for _ in range(50):
        desk.app.appearance.drew_in(40)
    assert desk.app.appearance.most_ratio == 2


def test_a_random_player_breaks_nothing(tmp_path):
    assert monkey.run(tmp_path, seed=5, actions=4000).keys() == monkey.SCREENS
