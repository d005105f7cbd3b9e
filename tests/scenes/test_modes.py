"""A reload, Back and a link restore a mode with its play, and every control does what it says."""

import pygame
import pytest

from game.games.slide.solves_screen import as_csv
from game.host.events import ControlPressed, Pointer
from game.site import DEFAULT_PICTURE
from tests.gift_samples import gift
from tests.scenes.test_removals import double_tap, one_move

TWO_MOVES = "game=slide&size=3x3&tiles=1,2,3,4,5,6,0,7,8"
FAR = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"


@pytest.fixture
def photo(tmp_path):
    picture = pygame.Surface((300, 200))
    picture.fill("orange", (0, 0, 140, 90))
    pygame.image.save(picture, path := tmp_path / "photo.png")
    return path


def solve(desk):
    desk.press("solve", "speed", "speed", "speed")
    desk.until(lambda: desk["result"])
    desk.wait(800, 100)


def shared(desk):
    desk.press("share")
    return desk.host.errands_run[-1].text


def reloaded(desk, *keys):
    before = [desk[key] for key in ("scene", "depth", *keys)]
    desk.reload()
    desk.frames(4)
    assert [desk[key] for key in ("scene", "depth", *keys)] == before


def test_a_reload_comes_back_to_the_editor_and_to_a_try_at_its_field(play):
    desk = play()
    desk.press("free", "fields", "new")
    desk.click(desk.cell(0))
    reloaded(desk, "map")
    desk.press("try")
    reloaded(desk, "goal")
    desk.press("back", "back")
    assert desk["scene"] == "fields"


def test_a_reload_comes_back_to_the_teacher_a_lesson_and_a_watched_solution(play):
    desk = play(FAR)
    desk.press("teach")
    reloaded(desk, "teaching")
    assert desk["teaching"]
    desk.notice("link", "game=slide&lesson=2")
    reloaded(desk, "teaching", "tiles")
    desk.notice("link", "game=snake&level=3")
    desk.press("watch")
    reloaded(desk, "watching", "level")


def test_a_reload_comes_back_to_a_new_photos_crop_and_cancelling_it_stores_nothing(play, photo):
    desk = play(FAR)
    desk.drop(photo)
    reloaded(desk)
    desk.press("use")
    assert (desk["scene"], desk["picture"], len(desk.profile.library.photos())) == ("slide", "/own", 1)
    other = play(device="other")
    other.drop(photo)
    reloaded(other)
    other.key("escape")
    other.frames(2)
    assert (other.profile.library.photos(), list(other.folder.glob("photo-*"))) == ({}, [])


def test_a_gifts_form_is_as_it_was_left_after_a_reload_and_after_back(play, photo):
    desk = play()
    desk.press("photos")
    desk.drop(photo)
    desk.press("use", "gift", "greeting")
    desk.post(pygame.TEXTINPUT, text="Hello")
    desk.press("surprise", "hard")
    chosen, fields = desk["chosenControls"], desk["fields"]
    reloaded(desk, "chosenControls", "fields")
    desk.press("back", "gift")
    assert (desk["chosenControls"], desk["fields"], chosen["surprise"]) == (chosen, fields, False)


def test_a_record_is_still_one_after_a_reload_and_no_longer_once_it_is_deleted(play):
    desk = play()
    desk.press("settings", "speed-solving")
    desk.notice("link", "game=slide&size=2x2")
    for key in "ULDR" * 4:
        if desk["status"] == "playing":
            desk.key(key)
            desk.wait(50)
    desk.wait(4000, 200)
    assert desk["result"][0] == "Solved! New best time"
    desk.reload()
    assert desk["result"][0] == "Solved! New best time"
    desk.press("solves", "solve-1", "delete", "back")
    assert desk["result"][0] == "Solved!"


@pytest.mark.parametrize("way_out", ["back", "next"])
def test_a_lesson_from_the_album_leads_back_to_the_album(play, way_out):
    desk = play()
    desk.press("levels-slide", "lesson-3")
    desk.press("more")
    assert not {"settings", "new"} & desk["order"].keys()
    desk.press("close", way_out)
    assert desk["scene"] == "levels"


def test_free_play_is_as_last_set_up_after_a_marathon_and_after_trying_a_solve(play):
    desk = play()
    desk.press("settings", "speed-solving", "menu", "free", "options-slide", "marathon", "done")
    desk.notice("link", f"{TWO_MOVES}&solution=L2&picture=numbers")
    desk.until(lambda: desk["result"])
    desk.press("start", "menu", "free", "slide")
    assert (desk["series"], desk["picture"] != "numbers") == ([1, 5], True)
    for copy in desk.profile.plays.all():
        desk.profile.plays.remove(copy)
    desk.open("game=slide")
    assert desk["series"] == [1, 5]


def test_each_new_game_has_a_new_picture_however_it_is_begun(play, photo):
    desk, seen = play("game=slide"), []
    for _ in range(3):
        seen.append(desk["picture"])
        solve(desk)
        desk.press("menu", "free", "slide")
    assert len(set(seen)) == 3
    desk.drop(photo)
    desk.press("use", "menu", "photos", "photo-0", "remove", "menu", "free", "slide", "new")
    pictures = {desk["picture"]}
    desk.press("new")
    assert len(pictures | {desk["picture"], DEFAULT_PICTURE}) == 3


def test_options_change_nothing_until_play_and_a_new_picture_keeps_the_tiles(play):
    desk = play("game=slide")
    one_move(desk)
    tiles = desk["tiles"]
    desk.press("menu", "free", "options-slide", "numbers", "back", "slide")
    assert len(desk["numbered"]) < 8
    desk.press("menu", "free", "options-slide", "numbers", "picture-koala")
    reloaded(desk)
    desk.press("numbers", "picture-koala", "done")
    assert (desk["tiles"], desk["picture"], len(desk["numbered"])) == (tiles, "koala", 8)


def test_new_in_a_daily_game_starts_that_game(play):
    desk = play("game=slide&daily=2026-12-25")
    desk.press("new")
    assert (desk["scene"], desk["link"]) == ("slide", "game=slide")


@pytest.mark.parametrize("link", ["game=slide&level=5", "game=slide&lesson=1"])
def test_speed_solvings_options_stay_in_free_play(play, link):
    desk = play()
    desk.press("settings", "speed-solving", "menu", "free", "options-slide", "hover", "arrows-gap", "done")
    desk.notice("link", link)
    desk.wait(1500)
    for cell in range(len(desk["tiles"])):
        desk.mouse("move", desk.cell(cell))
    assert desk["moves"] == 0
    gap, columns = desk["tiles"].index(0), desk["size"][0]
    key, step = ("L", 1) if gap % columns == 0 else ("R", -1)
    desk.key(key)
    assert desk["tiles"].index(0) == gap + step


def test_a_solves_marks_and_time_travel_with_it(play):
    desk = play()
    desk.press("settings", "speed-solving")
    desk.notice("link", TWO_MOVES)
    desk.key("D")
    desk.key("u")
    desk.wait(4000, 200)
    solve(desk)
    ms = desk.scene.session.outcome.result.ms
    desk.press("copy-solve")
    copied = desk.host.errands_run[-1].text
    desk.press("review", "replay")
    desk.until(lambda: desk["result"])
    friend = play(shared(desk), device="friend")
    friend.until(lambda: friend["result"])
    assert (
        friend["result"]
        == desk["result"]
        == ("End of the replay", f"2 moves · {ms / 1000:.3f}", "No record: the solver made moves")
    )
    friend.notice("paste", copied)
    friend.until(lambda: friend["result"])
    assert friend["result"][-1] == "No record: the solver made moves" and ms > 4000
    assert "shown" in as_csv(desk.profile.records.of("game=slide&size=3x3").all())


def test_solve_that_is_taken_over_before_it_moves_costs_nothing(play):
    desk = play("game=slide&level=30")
    desk.press("more")
    desk.host.waiting += [ControlPressed("solve"), ControlPressed("stop")]
    desk.frames(3)
    assert (desk["moves"], desk["marks"]) == (0, [])


@pytest.mark.parametrize(
    ("is_shown", "line"), [(False, "Teach me leaves two stars"), (True, "Show me leaves one star")]
)
def test_the_result_names_the_help_and_the_control_says_its_cost_first(play, is_shown, line):
    desk = play("game=slide&level=2")
    assert desk["labels"]["teach"] == "Teach me, which leaves 2 stars"
    double_tap(desk, "teach")
    assert desk["teaching"] and desk["labels"]["show"] == "Show me, which leaves 1 star"
    if is_shown:
        desk.press("show")
        desk.until(lambda: desk["result"] or not desk["teaching"]["showing"])
    while not desk["result"]:
        desk.click(desk.cell(desk["hint"][0]))
    assert desk["result"][-1] == line


@pytest.mark.parametrize("keys", ["size=3x3&marathon=3", "size=4x4&relay=1"])
def test_a_shared_series_has_the_same_boards(play, keys):
    desk = play(f"game=slide&{keys}")
    friend = play(shared(desk), device="friend")
    starts = [[board.start for board in each.scene.session.play.boards] for each in (desk, friend)]
    assert starts[0] == starts[1] and friend["marks"] == ["linked"]


def test_a_deal_that_is_shared_from_a_desktop_has_the_same_shape_on_a_phone(play):
    desk = play("game=swap&size=4x4", size=(1440, 900))
    desk.press("start")
    friend = play(shared(desk), device="friend")
    assert friend["board"][2] / friend["board"][3] == pytest.approx(desk["board"][2] / desk["board"][3], abs=0.02)


def test_a_double_tap_is_timed_by_when_it_happened(play):
    desk = play("game=swap")
    for at_ms in 1000, 1180:
        desk.host.waiting += [Pointer(phase, 1, 170, 800, True, at_ms) for phase in ("down", "up")]
        desk.frames(2, 400)
    assert (desk["status"], desk["marks"]) == ("playing", [])


def test_a_result_stays_for_someone_who_keeps_tapping_step(play):
    desk = play(TWO_MOVES)
    desk.press("solve")
    point = desk.centre("step")
    for _ in range(12):
        desk.click(point)
        desk.wait(400, 50)
    assert desk["status"] == "won"


def test_a_result_stays_after_an_arrow_too_many_a_late_pause_and_space_on_a_gift(play):
    desk = play(TWO_MOVES)
    for key in "L", "L", "L", "space":
        desk.key(key)
    assert (desk["scene"], desk["status"]) == ("slide", "won")
    desk.notice("link", "game=snake&size=6x6")
    desk.key("R")
    pause = desk.centre("pause")
    desk.until(lambda: desk["result"])
    desk.click(pause)
    assert (desk["scene"], desk["status"], desk["sheet"], desk.host.errands_run) == ("snake", "lost", False, [])
    desk.notice("link", gift(link=TWO_MOVES))
    for key in "LL":
        desk.key(key)
    desk.wait(1000)
    desk.key("space")
    assert desk["greeting"]


def test_a_pinch_on_a_list_presses_nothing(play):
    desk = play()
    desk.press("help")
    desk.bring_out("lesson-2")
    x, y = desk.centre("lesson-2")
    for phase, spread in ("down", 20), ("move", 60), ("up", 60):
        desk.finger(phase, (x - spread, y), 0)
        desk.finger(phase, (x + spread, y), 1)
    assert desk["scene"] == "help"


def test_a_slow_drag_takes_over_from_solve(play):
    desk = play("game=swap&size=5x5")
    desk.press("start", "solve")
    desk.until(lambda: desk["moves"])
    desk.mouse("down", desk.cell(24))
    tile = desk["tiles"][24]
    desk.wait(900)
    desk.mouse("move", desk.cell(23))
    desk.mouse("up", desk.cell(23))
    assert (desk["tiles"][23], desk["watching"]) == (tile, "")


def test_an_idle_frame_asks_for_the_panel_once_and_lays_nothing_out(play, monkeypatch):
    desk = play("game=slide&level=5")
    desk.wait(3000, 100)
    view, asked, layouts = desk.scene.view, [], desk.app.presenter.layouts
    panel = view.panel
    monkeypatch.setattr(view, "panel", lambda: asked.append(1) or panel())
    desk.frames(10)
    assert (len(asked), desk.app.presenter.layouts) == (10, layouts)


@pytest.mark.parametrize(
    ("link", "has_options"), [("game=slide", True), ("game=slide&lesson=1", False), ("game=jigsaw", False)]
)
def test_options_open_only_where_there_are_some(play, link, has_options):
    desk = play(link)
    game, row = desk["scene"], desk["order"]
    desk.press("more")
    assert ("settings" in row | desk["order"]) == has_options
    desk.press("close")
    desk.key("o")
    assert desk["scene"] == ("options" if has_options else game)


def test_a_reload_on_the_options_of_a_game_with_none_leads_home(play):
    desk = play()
    desk.open(place=["jigsaw options"])
    assert desk["scene"] == "menu"
