"""Saves, the daily games and records, as a player meets them."""

import pytest

from game.games.jigsaw.game import Jigsaw
from game.host.late_code import OnItsWay
from game.player import opening
from game.player.spec import Result

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"
ONE_MOVE = "game=slide&size=2x2&tiles=1,2,0,3"


def two_moves(desk):
    desk.click(desk.cell(4))
    desk.click(desk.cell(5))
    return desk["tiles"]


def circle(desk, moves):
    """Takes the gap round and round the top left corner, from wherever it is."""
    goal = desk["moves"] + moves
    for key in "DDDDDDRRRRRR" + "LURD" * moves:
        if desk["moves"] < goal:
            desk.key(key)
    return desk["tiles"]


def solve(desk):
    if desk["status"] == "ready":
        desk.press("start")
    desk.press("solve")
    desk.until(lambda: desk.frames(1, 500) or desk["result"])


def follow(desk, link):
    desk.notice("link", link)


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
    desk.open(ONE_MOVE)
    assert (desk["tiles"], desk["moves"]) == ((1, 2, 0, 3), 0)


@pytest.mark.parametrize("come_back", [lambda desk: desk.reload(), lambda desk: desk.open(HARDEST)])
def test_a_restart_of_a_link_outlasts_a_reload_and_the_first_try_is_listed(play, come_back):
    desk = play(HARDEST)
    tiles = two_moves(desk)
    desk.press("restart")
    come_back(desk)
    assert (desk["moves"], "retried" in desk["marks"]) == (0, True)
    desk.press("unfinished", "resume-0")
    assert (desk["tiles"], desk["moves"]) == (tiles, 2)


def test_a_removed_game_can_be_put_back(play):
    desk = play(HARDEST)
    tiles = two_moves(desk)
    desk.press("menu", "unfinished", "remove-0")
    assert opening.unfinished(desk.profile) == []
    desk.press("undo", "resume-0")
    assert desk["tiles"] == tiles


def test_time_on_other_screens_does_not_count(play):
    desk = play(HARDEST)
    two_moves(desk)
    desk.press("help")
    desk.wait(5000, 100)
    desk.press("back")
    assert (desk["seconds"], "paused" in desk["marks"]) == (0, True)


def test_a_friends_link_in_another_window_does_not_cost_ones_own_game(play):
    visit, own = play(HARDEST), play("game=slide")
    tiles = circle(own, 20)
    linked = circle(visit, 1)
    own.open("game=slide")
    visit.open(HARDEST)
    assert (own["tiles"], own["moves"], visit["tiles"]) == (tiles, 20, linked)


def test_an_idle_window_does_not_save_over_the_other_and_catches_up(play):
    idle = play(HARDEST)
    two_moves(idle)
    busy = play(HARDEST)
    tiles = circle(busy, 5)
    idle.wait(3000)
    assert play(HARDEST)["tiles"] == tiles
    idle.notice("focus")
    assert (idle["tiles"], len(opening.unfinished(idle.profile))) == (tiles, 1)


@pytest.mark.parametrize(("key", "status"), [("D", "playing"), ("L", "won")])
def test_a_move_outlasts_a_write_by_a_tab_that_had_not_yet_seen_it(play, key, status):
    desk = play("game=slide&size=2x2&tiles=0,2,1,3")
    desk.key("U")
    part = desk.profile.plays.all()[0].part
    before = desk.host.read(part)
    desk.key(key)
    moved = desk.profile.plays.all()
    desk.host.write(part, before)
    desk.notice("stored", part)
    assert play().profile.plays.all() == moved
    assert (desk["moves"], desk["status"]) == (2, status)


def test_a_game_that_is_moved_in_two_windows_is_kept_both_ways(play):
    first = play(HARDEST)
    two_moves(first)
    second = play(HARDEST)
    first.key("U")
    second.key("D")
    both = first["tiles"], second["tiles"]
    first.reload()
    second.reload()
    assert (first["tiles"], second["tiles"]) == both and len(set(both)) == 2


def test_a_hint_in_another_window_counts_here_too(play):
    first = play("game=slide&size=2x2&tiles=0,1,3,2")
    first.key("L")
    play(first["link"]).press("hint")
    first.key("U")
    assert (first["status"], "helped" in first["marks"]) == ("won", True)


def test_a_damaged_part_is_reported_and_the_rest_loads(play):
    desk = play(HARDEST)
    two_moves(desk)
    desk.press("mute")
    (file,) = desk.folder.glob("play-slide-*.json")
    file.write_bytes(b'{"version":2,"da\xff')
    desk.open("game=slide")
    assert f"({file.stem}) was damaged" in desk["message"]
    desk.press("more")
    assert (desk["moves"], desk["labels"]["mute"]) == (0, "Unmute")
    assert (desk.folder / f"damaged-1-{file.name}").read_bytes() == b'{"version":2,"da\xff'


def test_with_nowhere_to_save_it_says_so_once_plays_on_and_writes_when_it_can(play, tmp_path):
    (tmp_path / "home").write_text("a file, where the folder should be")
    desk = play(ONE_MOVE)
    desk.key("L")
    assert "Cannot save" in desk["message"]
    desk.wait(10_000, 500)
    follow(desk, HARDEST)
    tiles = two_moves(desk)
    assert desk["message"] == ""
    (tmp_path / "home").unlink()
    desk.wait(1100)
    desk.open(HARDEST)
    assert (desk["tiles"], len(desk.profile.records.of("game=slide&size=2x2"))) == (tiles, 1)


def test_a_cut_file_changes_nothing_and_a_whole_one_speaks_its_own_language(play):
    desk = play(HARDEST)
    tiles = two_moves(desk)
    desk.press("menu", "settings", "theme-dark", "language-en", "export")
    desk.until(lambda: desk.host.files_saved)
    other = play("game=slide&size=2x2", device="other", language="ja")
    other.notice("import", desk.host.files_saved[0][:-40])
    assert (other["scene"], other["language"], bool(other["message"])) == ("slide", "ja", True)
    other.notice("import", desk.host.files_saved[0])
    other.until(lambda: other["language"] == "en")
    assert (other["theme"], other["message"]) == ("dark", "Your games, settings and records have been imported.")
    other.press("unfinished", "resume-0")
    assert other["tiles"] == tiles


def test_daily_games_build_a_streak_and_leave_the_ordinary_game_alone(play):
    desk = play(HARDEST, calm=True)
    tiles = two_moves(desk)
    desk.press("menu", "daily")
    for day, streak in ("2026-12-31", "1 day"), ("2027-01-01", "2 days"), ("2027-01-03", "1 day"):
        desk.host.today = day
        desk.wait(1100, 100)
        desk.press("swap")
        solve(desk)
        assert f"{streak} in a row" in desk["result"]
        desk.press("back")
    desk.press("share")
    title, result, streak, link = desk.host.errands_run[-1].text.splitlines()
    assert (title, streak) == ("Tiles & Tails · Day 368", "1 day in a row")
    assert result.startswith("Swap ★☆☆ ") and " moves, par " in result and result.endswith(", with help")
    assert "#game=swap&daily=2027-01-03&help=1&" in link
    follow(desk, "game=slide")
    assert desk["tiles"] == tiles


def test_a_daily_finished_the_day_after_makes_no_streak_and_says_so(play):
    desk = play("game=slide&daily=2026-12-25", calm=True)
    circle(desk, 3)
    desk.host.today = "2026-12-26"
    solve(desk)
    assert "Not today's game, so the streak is unchanged" in desk["result"]
    desk.press("back")
    assert (desk["streak"], desk["done"]) == (0, [])
    desk.press("day-2026-12-25")
    assert desk["done"] == ["slide"]


def test_a_daily_solved_early_is_not_ticked_until_it_is_played_on_its_day(play):
    desk = play("game=swap&daily=2026-12-26", calm=True)
    solve(desk)
    desk.host.today = "2026-12-26"
    desk.open()
    desk.press("daily")
    assert (desk["streak"], desk["done"]) == (0, [])
    desk.press("swap")
    solve(desk)
    desk.press("back")
    assert (desk["streak"], desk["done"]) == (1, ["swap"])


def test_an_unfinished_daily_run_is_never_recorded(play):
    desk = play("game=snake&daily=2026-12-25")
    desk.key("D")
    desk.wait(500)
    desk.host.today = "2026-12-26"
    follow(desk, "game=snake&daily=2026-12-26")
    desk.press("back")
    assert (desk["streak"], desk.profile.records.of("game=snake&daily=2026-12-25").all()) == (0, [])


def test_next_leads_through_the_days_games_and_then_to_the_calendar(play):
    desk = play("game=swap&daily=2026-12-25", calm=True)
    solve(desk)
    desk.press("next")
    assert desk["link"] == "game=slide&daily=2026-12-25"
    solve(desk)
    desk.press("next")
    assert desk["link"] == "game=snake&daily=2026-12-25"
    desk.press("back")
    assert desk["scene"] == "daily"
    desk.reload()
    assert desk["scene"] == "daily"


def test_the_calendar_opens_past_days_and_no_future_one(play):
    desk = play()
    desk.press("daily")
    assert "day-2026-12-26" not in desk["order"] and "month-after" not in desk["order"]
    desk.press("month-before", "day-2026-11-30", "slide")
    assert desk["link"] == "game=slide&daily=2026-11-30"


def test_the_last_week_of_five_shows_on_a_phone_without_scrolling(play):
    desk = play()
    desk.press("daily", "month-before", "month-before")
    assert desk["scroll"] == 0 and "day-2026-10-31" in desk["controls"]


def test_the_records_screen_lists_each_setting(play):
    desk = play("game=swap&size=2x2&tiles=2,1,3,4")
    desk.drag(desk.cell(0), desk.cell(1))
    follow(desk, "game=swap&size=3x2&rule=neighbours")
    solve(desk)
    desk.press("menu", "records")
    assert [desk["order"][f"setting-{index}"] for index in (0, 1)] == ["3×2 · Neighbours: –", "2×2 · Any two: –"]


def test_sound_and_vibration_follow_their_settings(play, monkeypatch):
    heard = []
    monkeypatch.setattr("game.ui.sound.Speaker.play", lambda self, name: heard.append(name))
    desk = play(HARDEST, touch=True, can_vibrate=True)
    desk.click(desk.cell(4))
    desk.press("mute", "menu", "settings", "vibration")
    follow(desk, HARDEST)
    desk.click(desk.cell(5))
    assert (desk["moves"], len(heard), len(desk.host.vibrations)) == (2, 1, 1)


def test_records_count_every_game_played_whether_marked_or_archived_but_no_deleted_one(play):
    desk, setting = play(), "game=slide&size=3x3"
    records = desk.profile.records
    for when in range(1, 121):
        records.add(setting, Result(when, 9000 + when, 40, ("helped",) if when % 3 else ()))
    records.tidy(setting)
    records.delete(setting, Result(3, 9003, 40))
    assert records.of(setting).pages
    desk.press("records")
    desk.until(lambda: "Played" in desk["text"])
    assert desk["text"][desk["text"].index("Played") + 1] == "119"


def test_records_that_meet_code_on_its_way_are_read_once_it_has_come(play, monkeypatch):
    def missing(game):
        raise OnItsWay

    desk = play(calm=True)
    with monkeypatch.context() as patch:
        patch.setattr(Jigsaw, "pictures_won", missing)
        desk.press("records")
        desk.frames(3)
    desk.frames(3)
    assert "Pictures won" in desk["text"] and "jigsaw" in desk["order"]
