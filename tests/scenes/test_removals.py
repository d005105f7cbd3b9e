"""One try for each thing, one way to remove, and an Undo that always works."""

import json
from unittest.mock import Mock

import pygame
import pytest

from game.host.photo_store import missing
from game.player import opening
from game.player.library import MOST_GIFTS
from game.player.spec import Result
from tests.gift_samples import WEBP, gift
from tests.photos.test_my_photos import exported, imported, stored_photos

GIFT_PUZZLE = "game=slide&size=2x2&tiles=1,2,0,3"
RACED = "game=slide&size=3x3"


def one_move(desk):
    moves = desk["moves"]
    for key in "UDLR":
        if desk["moves"] == moves:
            desk.key(key)


def waiting(desk):
    return len(opening.unfinished(desk.profile))


def double_tap(desk, control):
    point = desk.centre(control)
    desk.click(point)
    desk.wait(100)
    desk.click(point)
    desk.rest()


@pytest.fixture
def photos(tmp_path):
    def make(count, first=0):
        paths = [tmp_path / f"photo-{number}.png" for number in range(first, first + count)]
        for number, path in enumerate(paths, first):
            picture = pygame.Surface((60 + number, 40))
            picture.fill((number * 5, 90, 200))
            pygame.image.save(picture, path)
        return paths

    return make


def test_free_play_keeps_the_game_in_hand_and_the_last_five_and_says_so(play):
    desk = play("game=slide")
    for deal in range(30):
        one_move(desk)
        desk.key("space")
        assert ("waits under Continue" in desk["message"]) == (deal == 0)
        desk.app.stage.messages.hush()
    one_move(desk)
    desk.press("menu")
    assert (desk["unfinished"], len(desk.profile.plays.all())) == (6, 6)
    desk.press("unfinished")
    assert any("the last 5" in line for line in desk["text"])
    desk.press("remove-all")
    assert waiting(desk) == 0
    desk.press("undo")
    assert waiting(desk) == 6


def test_a_game_with_real_work_in_it_outlasts_any_number_of_new_ones(play):
    desk = play("game=slide")
    one_move(desk)
    desk.wait(31_000, 1000)
    worked = desk["tiles"]
    for _ in range(9):
        desk.key("space")
        one_move(desk)
    desk.press("menu", "unfinished", "resume-6")
    assert desk["tiles"] == worked


@pytest.mark.parametrize(
    "link", ["game=slide&level=5", "game=slide&daily=2026-12-25", gift(link="game=slide&tiles=8,6,7,2,5,4,3,0,1")]
)
def test_restart_replaces_the_one_try_and_real_work_can_be_had_back(play, link):
    desk = play(link)
    for _ in range(5):
        one_move(desk)
        desk.key("r")
        assert (waiting(desk), desk["message"]) == (0, "")
    one_move(desk)
    desk.wait(31_000, 1000)
    worked = desk["tiles"]
    desk.key("r")
    desk.press("undo-restart")
    assert (desk["tiles"], desk["moves"], waiting(desk)) == (worked, 1, 1)


def test_a_win_clears_the_other_tabs_try(play):
    link = "game=slide&size=3x3&tiles=1,2,3,4,5,6,0,7,8"
    first = play(gift(link=link))
    first.key("D")
    second = play(gift(link=link))
    first.key("D")
    for key in "ULL":
        second.key(key)
    assert (second["status"], waiting(second)) == ("won", 0)


@pytest.mark.parametrize("is_won_here", [False, True])
def test_an_import_clears_a_try_at_a_level_that_either_side_has_won(play, is_won_here):
    begun, won = play("game=swap&level=1", device="begun"), play("game=swap&level=1", device="won")
    for desk, moves in (begun, [(2, 5)]), (won, [(2, 5), (2, 3)]):
        for start, end in moves:
            desk.drag(desk.cell(start), desk.cell(end))
        desk.press("menu")
    here, there = (won, begun) if is_won_here else (begun, won)
    imported(here, exported(there))
    assert (here["unfinished"], here.profile.progress.stars("swap")) == (0, {1: 3})


def test_a_try_for_more_stars_outlasts_an_import_of_ones_own_save(play):
    desk = play("game=swap&level=2")
    desk.profile.progress.add_stars("swap", 2, 1)
    desk.drag(desk.cell(0), desk.cell(1))
    desk.press("menu")
    imported(desk, exported(desk))
    assert desk["unfinished"] == 1


def test_a_solved_gift_stays_solved(play):
    desk = play(link := gift(link=GIFT_PUZZLE, greeting="Hello"))
    desk.key("L")
    desk.key("r")
    desk.key("D")
    for level in range(1, 12):
        desk.notice("link", f"game=slide&level={level}")
    desk.open()
    desk.press("photos", "gift-0")
    assert (desk["status"], desk["greeting"]) == ("won", "Hello")
    desk.open(link)
    assert (desk["status"], desk["greeting"]) == ("won", "Hello")


def test_a_gift_past_the_limit_deletes_none_and_is_kept_once_the_player_makes_room(play):
    desk = play()
    for number in range(MOST_GIFTS + 1):
        desk.notice("link", gift(link=GIFT_PUZZLE, greeting=f"Gift {number}"))
        desk.frames(2)
    assert "gifts are full" in desk["message"] and desk["link"].startswith("gift=")
    assert len(play().profile.library.gifts()) == MOST_GIFTS
    desk.press("choose", "gift-3", "remove")
    greetings = {each.greeting for each in play().profile.library.gifts().values()}
    assert greetings == {f"Gift {number}" for number in range(MOST_GIFTS + 1)} - {"Gift 21"}
    desk.press("undo")
    assert len(play().profile.library.gifts()) == MOST_GIFTS + 1


def test_a_removed_gift_comes_back_solved(play):
    desk = play(gift(link=GIFT_PUZZLE, greeting="Hello"))
    desk.key("L")
    desk.press("remove")
    assert (desk["scene"], list(desk.folder.glob("photo-*")), "Gift removed" in desk["text"]) == ("menu", [], True)
    desk.press("undo")
    desk.open()
    desk.press("photos", "gift-0")
    assert desk["greeting"] == "Hello"


def test_photos_come_back_one_by_one_whatever_was_opened_since_and_whatever_the_limit(play, photos):
    desk, other = play(), play(device="other")
    desk.drop(*photos(24))
    other.drop(*photos(4, 24))
    imported(desk, exported(other))
    desk.press("photos", "photo-0", "remove", "photo-0", "remove", "photo-0", "back")
    assert desk["photos"] == 26 and "Photo removed, and 1 more" in desk["text"]
    desk.press("undo", "undo")
    desk.open()
    desk.press("photos")
    assert (desk["photos"], len(list(desk.folder.glob("photo-*"))), "undo" in desk["order"]) == (28, 28, False)


def test_a_photo_that_two_devices_added_is_there_once_with_its_game(play, photos):
    here, there = play(), play(device="other")
    for desk in here, there:
        desk.drop(*photos(2))
    there.press("photo-0", "slide", "easy")
    one_move(there)
    there.press("menu")
    imported(here, exported(there))
    (copy,) = opening.unfinished(here.profile)
    assert len(here.profile.library.photos()) == 2 and here.profile.load(copy).picture in here.profile.library.photos()


def test_the_list_and_the_files_are_reconciled(play, photos):
    desk = play()
    desk.drop(*photos(3))
    next(desk.folder.glob("photo-*")).unlink()
    desk.open()
    desk.press("photos")
    assert (desk["photos"], "this device has lost: 1" in desk["message"]) == (2, True)
    (desk.folder / "my-photos.json").unlink()
    desk.open()
    desk.press("photos")
    assert desk["photos"] == len(json.loads(exported(desk))["files"]) == 2


def test_an_export_says_which_photos_it_lacks_and_still_imports(play, photos):
    desk, other = play(), play(device="other")
    desk.drop(*photos(3))
    next(desk.folder.glob("photo-*")).write_bytes(b"spoiled")
    imported(other, exported(desk))
    assert "could not be read: 1" in desk["message"] and len(other.profile.library.photos()) == 2


def test_a_double_tap_on_a_bin_removes_one_game(play):
    desk = play()
    for size in "3x3", "4x4", "5x5":
        desk.notice("link", f"game=slide&size={size}")
        one_move(desk)
    desk.press("menu", "unfinished")
    double_tap(desk, "remove-0")
    assert waiting(desk) == 2
    desk.press("close-undo")
    assert (waiting(desk), "undo" in desk["order"]) == (2, False)


def test_the_open_game_stays_removed_in_this_tab_and_an_idle_one(play):
    desk = play("game=slide")
    one_move(desk)
    idle = play("game=slide")
    desk.press("unfinished", "remove-0", "back")
    idle.wait(3000, 500)
    desk.wait(3000, 500)
    assert (desk["scene"], desk["unfinished"], waiting(desk)) == ("menu", 0, 0)
    desk.press("undo")
    assert desk["unfinished"] == 1


def test_a_double_tap_deletes_one_solve_and_undo_brings_it_back(play):
    desk = play()
    for when in range(3):
        desk.profile.records.add(RACED, Result(when, 9000 + when, 40))
    desk.press("settings", "speed-solving", "menu", "records")
    assert desk["text"][desk["text"].index("Played") + 1] == "3"
    desk.press("solves", "solve-1")
    double_tap(desk, "delete")
    assert (desk["scene"], len(desk.profile.records.of(RACED))) == ("solves", 2)
    desk.press("undo", "back")
    assert "9.000" in desk["text"] and len(desk.profile.records.of(RACED)) == 3


def test_the_undo_of_a_field_low_in_a_long_list_is_in_view(play):
    desk = play()
    desk.press("free", "fields")
    for _ in range(8):
        desk.press("new")
        desk.click(desk.cell(0))
        desk.press("back")
    last = [name for name in desk["order"] if name.startswith("delete-")][-1]
    desk.press(last)
    assert desk["scroll"] > 0 and "undo" in desk["controls"] and last not in desk["order"]
    desk.press("undo")
    assert last in desk["order"]


def test_a_tap_on_a_notice_takes_it_away_and_presses_nothing_under_it(play, photos):
    desk = play()
    desk.drop(*photos(2))
    desk.press("photo-0")
    desk.notice("message", "Something to say")
    desk.click(desk.centre("remove"))
    assert (desk["scene"], desk["message"], len(desk.profile.library.photos())) == ("photo", "", 2)


@pytest.mark.parametrize(("minutes", "streak"), [(2, 1), (61, 0)])
def test_a_daily_that_is_finished_just_after_midnight_counts_and_leads_to_the_new_day(play, minutes, streak):
    desk = play("game=slide&daily=2026-12-25")
    one_move(desk)
    desk.host.today = "2026-12-26"
    desk.host.first_ms += minutes * 60_000 - 86_400_000
    desk.press("solve", "speed", "speed", "speed")
    desk.until(lambda: desk["status"] == "won")
    desk.wait(1000)
    assert desk.profile.progress.streak(desk.profile.today()) == streak
    desk.press("next")
    assert desk["link"].endswith("2026-12-26" if streak else "2026-12-25")


def test_the_album_and_records_pass_over_what_they_do_not_know(play):
    desk = play()
    parts = {"stars": {"snake 999": 3, "snake 0": 1}, "results-slide-00000000": {RACED: [[1, 2, 3, "", ""]]}}
    imported(desk, json.dumps({"format": "tiles-and-tails", "version": 2, "parts": parts}))
    desk.press("levels-snake")
    assert any(line.startswith("0 of") for line in desk["text"])
    desk.press("menu", "records")
    assert "setting-0" not in desk["order"] and json.loads(exported(desk))["parts"].items() >= parts.items()


def test_a_reload_on_a_solved_gift_that_is_no_longer_listed_leads_home(play):
    desk = play(gift(link=GIFT_PUZZLE))
    desk.key("L", frames=3)
    (desk.folder / "my-photos.json").unlink()
    desk.reload()
    assert desk["scene"] == "menu"


def removed_unread(play, photos, monkeypatch):
    """Removes one of two photos at a moment when its file cannot be read."""
    desk = play()
    desk.drop(*photos(2))
    desk.press("photo-0")
    with monkeypatch.context() as patch:
        patch.setattr(desk.host.photo_folder, "_bytes", Mock(side_effect=missing()))
        desk.press("remove")
    assert desk["photos"] == 1
    return desk


def test_undo_brings_back_a_photo_that_could_not_be_read_as_it_was_removed(play, photos, monkeypatch):
    desk = removed_unread(play, photos, monkeypatch)
    play().press("photos")
    desk.press("undo")
    desk.host.today = "2026-12-28"
    desk.reload()
    assert desk["photos"] == len(json.loads(exported(desk))["files"]) == 2


def test_a_photo_that_could_not_be_read_stays_removed_and_its_file_goes_later(play, photos, monkeypatch):
    desk = removed_unread(play, photos, monkeypatch)
    for desk.host.today, files in ("2026-12-25", 2), ("2026-12-27", 1), ("2026-12-27", 1):
        desk.reload()
        desk.frames(2)
        assert (desk["photos"], len(stored_photos(desk))) == (1, files)
    assert not (desk.folder / "photos-removed.json").exists()


def test_a_photo_whose_file_was_not_deleted_stays_removed(play, photos, monkeypatch):
    desk = play()
    desk.drop(*photos(2))
    monkeypatch.setattr(desk.host.photo_folder, "remove", lambda file: None)
    desk.press("photo-0", "remove")
    desk.reload()
    desk.frames(2)
    assert (desk["photos"], len(stored_photos(desk))) == (1, 2)


def test_an_undecodable_gift_costs_none_of_the_24_that_are_held(play):
    desk = play()
    for number in range(MOST_GIFTS):
        desk.notice("link", gift(link=GIFT_PUZZLE, greeting=f"Gift {number}"))
        desk.frames(2)
    held, files = desk.profile.library.gifts(), stored_photos(desk)
    desk.notice("link", gift(WEBP[:20] + b"\xf0\xff\xff" + WEBP[23:]))
    desk.until(lambda: "cannot be opened" in desk["message"])
    assert (desk["scene"], desk.profile.library.gifts(), len(held)) == ("menu", held, MOST_GIFTS)
    desk.open()
    assert (desk.profile.library.gifts(), stored_photos(desk)) == (held, files)
