"""Saves, the daily games and records, as a player meets them."""

import json

import pytest

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"


def two_moves(desk):
    desk.click(desk.cell(4))
    desk.click(desk.cell(5))
    return desk["tiles"]


def solve(desk):
    if desk["status"] == "ready":
        desk.press("start")
    desk.press("solve")
    while desk["status"] != "won":
        desk.frames(1, 500)


@pytest.mark.parametrize("link", [HARDEST, "game=slide"])
def test_a_killed_puzzle_returns_with_its_history(play, link):
    desk = play(HARDEST)
    tiles = two_moves(desk)
    desk.wait(2500)
    desk.press("undo")
    desk.open(link)
    assert (desk["moves"], desk["seconds"]) == (1, 2)
    desk.press("redo")
    assert desk["tiles"] == tiles


def test_another_link_opens_its_own_board(play):
    desk = play(HARDEST)
    two_moves(desk)
    desk.open("game=slide&size=2x2&tiles=1,2,0,3")
    assert (desk["tiles"], desk["moves"]) == ((1, 2, 0, 3), 0)


def test_a_stray_new_can_be_taken_back_even_after_a_restart(play):
    desk = play(HARDEST)
    tiles = two_moves(desk)
    desk.press("new", "new")
    desk.open("game=slide")
    desk.press("undo")
    assert (desk["tiles"], desk["moves"]) == (tiles, 2)


def test_time_on_other_screens_does_not_count(play):
    desk = play(HARDEST)
    two_moves(desk)
    desk.press("help")
    desk.wait(5000, 100)
    desk.press("back")
    assert (desk["seconds"], "paused" in desk["marks"]) == (0, True)


def test_snake_comes_back_paused_and_a_stray_restart_can_be_taken_back(play):
    desk = play("game=snake&mode=wrap&food=5&twists=portals")
    desk.key("D")
    desk.wait(2000)
    desk.key("R")
    desk.wait(1000)
    before = [desk[key] for key in ("head", "heading", "food", "score", "steps")]
    desk.open(desk["link"])
    assert desk["status"] == "paused"
    desk.press("restart", "undo")
    assert [desk[key] for key in ("head", "heading", "food", "score", "steps")] == before


def test_a_damaged_part_is_reported_and_the_rest_loads(play):
    desk = play(HARDEST)
    two_moves(desk)
    desk.press("mute")
    (desk.folder / "game-slide.json").write_bytes(b'{"version":1,"da\xff')
    desk.open("game=slide")
    assert "(game-slide) was damaged" in desk["message"]
    assert (desk["moves"], desk["labels"]["mute"]) == (0, "Unmute")
    assert (desk.folder / "damaged-1-game-slide.json").read_bytes() == b'{"version":1,"da\xff'


def test_with_nowhere_to_save_it_says_so_once_and_plays_on(play, tmp_path):
    (tmp_path / "home").write_text("a file, where the folder should be")
    desk = play(HARDEST)
    assert "Cannot save" in desk["message"]
    desk.wait(10_000, 500)
    tiles = two_moves(desk)
    desk.press("menu", "slide")
    assert (desk["tiles"], desk["message"]) == (tiles, "")


def test_everything_moves_to_another_device_and_records_merge(play):
    desk = play("game=swap&size=2x2")
    solve(desk)
    desk.notice("link", HARDEST)
    tiles = two_moves(desk)
    desk.press("menu", "settings", "theme-dark", "export")
    file = desk.host.files_saved[0]
    other = play("game=slide&size=2x2", device="other")
    solve(other)
    other.notice("import", file[:-40])
    assert (other["scene"], "cut off" in other["message"]) == ("slide", True)
    other.notice("import", file)
    other.press("slide")
    assert (other["tiles"], other["theme"]) == (tiles, "dark")
    assert json.loads((other.folder / "records.json").read_text())["data"].keys() == {
        "game=slide&size=2x2",
        "game=swap&size=2x2",
    }


def test_daily_games_build_a_streak_and_leave_the_ordinary_game_alone(play):
    desk = play(HARDEST, calm=True)
    tiles = two_moves(desk)
    for date, days in ("2026-12-30", 1), ("2026-12-31", 2), ("2027-01-01", 3), ("2027-01-03", 1):
        desk.host.today = date
        desk.press("menu", "daily", "swap")
        solve(desk)
        assert f"Daily streak: {days}" in desk["result"]
    desk.press("menu", "daily", "share")
    lines = desk.host.errands_run[-1].text.splitlines()
    assert lines[0] == "Tiles & Tails 2027-01-03" and lines[1].startswith("Swap: ")
    assert lines[-1].endswith("#game=swap&daily=2027-01-03")
    desk.press("slide", "menu", "slide")
    assert desk["tiles"] == tiles


def test_another_days_daily_makes_no_streak(play):
    desk = play("game=swap&daily=2026-12-24", calm=True)
    solve(desk)
    assert "Daily streak: 0" in desk["result"]


def test_the_records_screen_lists_each_setting(play):
    desk = play("game=swap&size=2x2&tiles=2,1,3,4")
    desk.drag(desk.cell(0), desk.cell(1))
    desk.notice("link", "game=swap&size=3x2&rule=neighbours")
    solve(desk)
    desk.press("menu", "records")
    assert [desk["labels"][f"setting-{index}"] for index in (0, 1)] == ["3×2 · Neighbours: –", "2×2 · Any two: –"]


def test_sound_and_vibration_follow_their_settings(play, monkeypatch):
    heard = []
    monkeypatch.setattr("game.ui.sound.Speaker.play", lambda self, name: heard.append(name))
    desk = play(HARDEST, touch=True)
    desk.click(desk.cell(4))
    desk.press("mute", "menu", "settings", "vibration", "menu", "slide")
    desk.click(desk.cell(5))
    assert (desk["moves"], heard, len(desk.host.vibrations)) == (2, ["move"], 1)


def circle(desk, moves):
    """Takes the gap round and round the top left corner, from wherever it is."""
    goal = desk["moves"] + moves
    for key in "DDDDDDRRRRRR" + "LURD" * moves:
        if desk["moves"] < goal:
            desk.key(key)
    return desk["tiles"]


def test_a_friends_link_does_not_cost_ones_own_game(play):
    desk = play("game=slide&size=6x6")
    tiles = circle(desk, 30)
    desk.notice("link", HARDEST)
    circle(desk, 15)
    desk.notice("link", "game=slide&size=2x2&tiles=1,2,0,3")
    desk.key("L")
    desk.press("menu", "slide")
    assert desk["moves"] == 15
    desk.notice("link", "game=slide&size=6x6")
    assert desk["tiles"] == tiles
    desk.notice("link", "game=slide&fbclid=abc")
    assert desk["tiles"] == tiles


def test_undo_and_redo_carry_on_across_new_games(play):
    desk = play("game=slide&size=4x4")
    first = circle(desk, 30)
    desk.key("space")
    circle(desk, 1)
    desk.key("space")
    last = circle(desk, 2)
    desk.press(*["undo"] * 5)
    assert (desk["tiles"], desk["message"]) == (first, "Back to your earlier game.")
    desk.open("game=slide")
    desk.press(*["redo"] * 5)
    assert (desk["tiles"], "redo" in desk["controls"]) == (last, False)


def test_todays_daily_keeps_its_moves_and_marks_through_another_days(play):
    desk = play("game=slide&daily=2026-12-25")
    desk.press("hint")
    tiles = circle(desk, 3)
    desk.notice("link", "game=slide&daily=2026-12-24")
    circle(desk, 12)
    desk.press("menu", "daily", "slide")
    assert (desk["tiles"], "helped" in desk["marks"]) == (tiles, True)
    desk.press("settings", "picture-pika", "done", "menu", "slide")
    assert (desk["size"], desk["picture"]) == ((3, 3), "pika")


def test_a_daily_played_early_can_still_keep_the_streak_on_its_day(play):
    desk = play("game=swap&daily=2026-12-26")
    solve(desk)
    desk.host.today = "2026-12-26"
    desk.press("restart")
    solve(desk)
    assert "Daily streak: 1" in desk["result"]


def test_a_stale_tab_does_not_save_over_a_newer_game(play):
    desk = play(HARDEST)
    two_moves(desk)
    (desk.folder / "game-slide.json").write_text("the other tab's")
    desk.notice("stored", "game-slide")
    desk.wait(3000)
    desk.press("menu")
    assert (desk.folder / "game-slide.json").read_text() == "the other tab's"
