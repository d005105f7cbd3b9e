"""Walks through every screen, in each language and at each size."""

from itertools import combinations
from pathlib import Path

import pytest

from game.host.files import ASSETS
from game.ui.canvas import Canvas
from tests import monkey
from tests.desk import pygame
from tests.games.jigsaw.playing import finish, loose


def screenfuls(desk):
    while desk["page"] < desk["pages"]:
        yield
        before = desk["scroll"]
        desk.key("page down")
        assert desk["scroll"] > before, desk["scene"]
    yield


def with_more(desk):
    yield
    desk.press("more")
    yield
    desk.press("close")


def solved(desk):
    desk.press("solve", "speed", "speed", "speed")
    desk.until(lambda: desk.frames(1, 300) or (desk["result"] and not desk["thinking"]))


def puzzles(desk):
    desk.notice("link", "game=slide&size=10x10&difficulty=medium&picture=numbers")
    yield from with_more(desk)
    desk.press("solve", "speed", "speed", "speed")
    desk.frames(20)
    yield
    desk.until(lambda: desk["moves"])
    yield
    desk.press("stop", "pause")
    yield
    desk.press("start", "settings")
    yield from screenfuls(desk)
    desk.notice("link", "game=swap&size=3x2&rule=neighbours&difficulty=medium")
    yield
    desk.notice("link", "game=swap&size=3x2&rule=neighbours&tiles=2,1,3,4,6,5")
    desk.drag(desk.cell(1), desk.cell(2))
    desk.press("undo", "hint")
    yield
    desk.notice("photo", Path(ASSETS, "pictures/bridge.jpg").read_bytes())
    desk.until(lambda: desk["scene"] == "crop")
    yield
    desk.press("use", "settings")
    yield from screenfuls(desk)
    desk.press("done")
    solved(desk)
    yield from with_more(desk)
    for link in "game=swap&level=13", "game=slide&level=97", "game=swap&daily=2026-12-24":
        desk.notice("link", link)
        if desk["status"] == "ready":
            desk.press("start")
        yield
        solved(desk)
        yield


def snake(desk):
    desk.notice("link", "game=snake&size=6x6&step=40&mode=maze1&food=5&players=rival&twists=bonus&quicken=1")
    yield from with_more(desk)
    desk.press("start")
    desk.until(lambda: desk["status"] != "playing")
    desk.wait(800, 100)
    yield from with_more(desk)
    desk.press("last")
    yield
    desk.notice("link", "game=snake&size=8x8")
    desk.press("autopilot", "speed", "speed", "speed", "speed")
    yield
    desk.press("stop", "settings")
    yield from screenfuls(desk)
    desk.notice("link", "game=snake&level=9")
    desk.press("pad", "start", "pause")
    yield
    desk.press("pad", "start")
    desk.until(lambda: desk.frames(1, 90) or desk["result"])
    yield


def jigsaw(desk):
    desk.app.navigator.home()
    desk.frames()
    desk.press("levels-jigsaw")
    yield
    desk.press("picture-kingfisher")
    yield from screenfuls(desk)
    desk.press("pieces-100")
    loose(desk)
    yield from with_more(desk)
    desk.press("edges", "hint", "zoom-in")
    loose(desk)
    yield
    desk.notice("link", "game=jigsaw&daily=2026-12-21")
    loose(desk)
    yield
    desk.notice("link", "game=jigsaw&pieces=12&seed=1&from=WWWWWWWWWW&ms=9000&moves=133-aaabacadaeafagahaiajakal")
    loose(desk)
    yield
    finish(desk)
    yield
    desk.press("credit")
    yield from screenfuls(desk)
    desk.press("back", "name")
    yield


def photos(desk):
    desk.drop(*monkey.PICTURES)
    yield from screenfuls(desk)
    desk.press("photo-0")
    yield
    desk.press("swap")
    yield from screenfuls(desk)
    desk.press("back", "gift", "greeting")
    desk.post(pygame.TEXTINPUT, text="\n" * 9 + "Many happy returns of the day, from all of us! " * 5)
    yield from screenfuls(desk)
    desk.press("send-link")
    desk.notice("link", desk.host.errands_run[-1].text)
    yield from with_more(desk)
    solved(desk)
    yield from with_more(desk)
    desk.press("keep", "gift")
    yield from screenfuls(desk)
    desk.notice("no-clipboard")
    yield


def shell(desk):
    for path in (
        *(["levels-swap"], ["levels-snake"], ["free"], ["free", "looks"], ["free", "fields"], ["daily"]),
        *(["daily", "day-2026-12-24"], ["unfinished"], ["records"], ["help"], ["settings", "about"]),
        *(["settings", "speed-solving"], ["records", "swap"], []),
    ):
        desk.app.navigator.home()
        desk.frames()
        desk.press(*path)
        yield from screenfuls(desk)
    desk.press("free", "fields", "new")
    yield
    desk.press("rules")
    yield from screenfuls(desk)
    desk.notice("link", "game=slide&size=3x3")
    solved(desk)
    yield from with_more(desk)
    desk.notice("link", "game=snake&twists=" + "x" * 99)
    yield


def learning_and_racing(desk):
    """Speed-solving is on by now."""
    for number in 1, 2, 3:
        desk.notice("link", f"game=slide&lesson={number}")
        while desk["teaching"]:
            yield
            desk.press("show")
            desk.until(lambda: desk.frames(1, 400) or not (desk["teaching"] and desk["teaching"]["showing"]))
        yield
    desk.notice("link", "game=slide&size=3x3")
    desk.press("teach")
    yield
    solved(desk)
    desk.press("solves")
    yield from screenfuls(desk)
    desk.press("solve-1")
    desk.until(lambda: not desk["thinking"])
    yield from screenfuls(desk)
    desk.press("replay")
    yield
    desk.press("stop")
    yield
    desk.notice("link", "game=slide&size=2x2&marathon=2")
    desk.press("settings")
    yield from screenfuls(desk)
    desk.press("keys", "key-u")
    yield
    desk.press("back", "done")
    while not desk["result"]:
        yield
        desk.click(desk.cell({0: 1, 1: 3, 3: 2, 2: 0}[desk["tiles"].index(0)]))
    yield
    desk.press("review")
    yield


def tour(play, size, **preferences):
    """Stops on each screen, and in each state of it that has words of its own."""
    desk = play(size=size, touch=True, calm=True, **preferences)
    yield desk
    for part in puzzles, snake, jigsaw, photos, shell, learning_and_racing:
        for _ in part(desk):
            yield desk


@pytest.mark.parametrize(
    ("size", "language"),
    [
        ((320, 568), "en"),
        ((320, 568), "zh"),
        ((320, 568), "ja"),
        ((568, 320), "en"),
        ((844, 390), "ja"),
        ((375, 667), "ja"),
        ((820, 1180), "en"),
        ((1440, 900), "en"),
    ],
)
def test_text_fits_and_controls_are_large_apart_and_on_screen(play, size, language):
    scenes, faults = set(), set()
    for desk in tour(play, size, language=language):
        scene = desk["scene"]
        scenes.add(scene)
        faults |= {(scene, "is cut short", text) for text in desk.app.stage.look.overflows}
        desk.app.stage.look.overflows.clear()
        boxes = {name: pygame.FRect(box) for name, box in desk["controls"].items()}
        for name, box in boxes.items():
            if min(box.size) < 43.9 or not pygame.FRect(0, 0, *size).contains(box):
                faults.add((scene, "is small or off the screen", name))
        for (first, a), (second, b) in combinations(boxes.items(), 2):
            if a.inflate(-1, -1).colliderect(b):
                faults.add((scene, first, second))
    assert (desk["language"], sorted(faults), scenes) == (language, [], monkey.SCREENS)


def test_every_control_is_reached_by_tab_and_the_patched_screen_equals_a_fresh_one(play):
    for desk in tour(play, (390, 844), theme="contrast"):
        is_running = desk["watching"] or (desk["scene"] == "snake" and desk["status"] == "playing")
        if not is_running and desk["page"] == desk["pages"]:
            reached = set()
            for _ in range(len(desk["order"]) + 1):
                desk.key("tab")
                reached.add(desk["focus"])
                assert desk["focus"] in (*desk["controls"], "board")
            assert reached >= desk["order"].keys()
        while not is_running and (desk["painting"] or (desk["scene"] == "jigsaw" and desk.scene.busy)):
            desk.frames(2)
        patched, canvas = pygame.image.tobytes(desk.screen(), "RGB"), Canvas(desk.screen(), desk.app.stage.look)
        desk.app.presenter.draw(desk.scene, canvas)
        canvas.finish()
        assert pygame.image.tobytes(desk.screen(), "RGB") == patched, desk["scene"]


def test_the_keyboard_alone_gets_from_the_home_screen_to_a_set_up_game(play):
    desk = play()
    for control in "free", "options-swap", "size-4x4", "done":
        desk.until(lambda: desk.key("tab") or desk["focus"] == control, most_frames=200)  # noqa: B023
        desk.key("return")
    assert (desk["scene"], desk["size"]) == ("swap", (4, 4))


def test_reduced_motion_keeps_the_screens_and_the_tiles_still(play):
    desk = play(calm=True)
    desk.wait(2000)
    desk.until(lambda: not desk["painting"])
    desk.frames()
    before = desk.app.frames_drawn
    desk.wait(2000)
    assert desk.app.frames_drawn == before
    desk.notice("link", "game=slide&tiles=1,2,3,0,4,5,7,8,6")
    desk.key("L")
    desk.wait(500)
    assert desk.app.frames_drawn == before + 3  # These show the board, a move with a still glint, and no glint.


def test_a_device_that_keeps_missing_frames_gets_a_lower_pixel_ratio(play):
    desk = play()
    desk.host.display = desk.host.display._replace(ratio=3)
    for ms in [40, 2] * 200:
        desk.app.appearance.drew_in(ms)
    assert desk.app.appearance.most_ratio == 3
    for _ in range(50):
        desk.app.appearance.drew_in(40)
    assert desk.app.appearance.most_ratio == 2


def test_a_random_player_breaks_nothing_and_reaches_every_screen(tmp_path):
    assert monkey.run(tmp_path, seed=5, actions=30_000, until_seen=monkey.SCREENS).keys() >= monkey.SCREENS
