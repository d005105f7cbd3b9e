"""A save that has run out of room, and one that holds what this release does not know."""

import json
from datetime import date

import pytest

from game.player import opening, plays, records
from game.player.addresses import level_link
from game.player.spec import Result
from tests.player.memory import BROWSERS_ROOM, Memory, exported, file_of, import_into, opened, stored
from tests.player.test_saves import SAMPLE_2_TEXT, abandon_a_game

SETTINGS = [f"game=slide&size={columns}x{rows}" for columns in range(4, 8) for rows in range(5, 8)]


def speed_solvers_parts(letters=1650):
    return {
        records.part_name(setting): {
            setting: [[when * 12 + place, 9000 + when, 80, "", "x" * letters] for when in range(200)]
        }
        for place, setting in enumerate(SETTINGS)
    }


def replays(profile):
    return [result for setting in SETTINGS for result in profile.records.of(setting).all() if result.replay]


def win_and_begin(profile):
    """Wins a level and a day, and leaves a game with a move in it."""
    session = opening.open_link(profile, level_link(profile.specs["swap"], 1))
    for start, end in (2, 5), (2, 3):
        assert session.play.move(start, end, 0)
        session.changed()
    profile.progress.add_day("swap", date(2026, 12, 25))
    abandon_a_game(profile)


def check_all_is_there(storage):
    profile, _ = opened(storage)
    assert (profile.progress.stars("swap"), profile.progress.streak(date(2026, 12, 25))) == ({1: 3}, 1)
    assert [copy.game for copy in opening.unfinished(profile)] == ["slide"]
    return profile


def test_a_full_released_save_loses_nothing_by_being_opened():
    storage = stored(speed_solvers_parts(), 2)
    storage.fill()
    profile, reports = opened(storage)
    profile.room.keep_reserve()
    assert (len(replays(profile)), reports) == (2400, [])


def test_the_oldest_replays_make_room_and_no_result_goes():
    storage = stored(speed_solvers_parts(), 2)
    storage.fill()
    profile, reports = opened(storage)
    win_and_begin(profile)
    profile = check_all_is_there(storage)
    kept = replays(profile)
    bare = [each for setting in SETTINGS for each in profile.records.of(setting).all() if not each.replay]
    assert (len(kept) + len(bare), reports) == (2400, []) and 0 < len(bare) < 30
    assert max(bare) < min(result for result in kept if result.ms > 9000)
    assert all(profile.records.of(setting).best().replay for setting in SETTINGS)


def test_with_no_replays_left_the_reserve_saves_stars_days_and_the_game_in_play():
    profile, reports = opened(storage := Memory())
    profile.room.keep_reserve()
    storage.fill()
    win_and_begin(profile)
    for when in range(300):
        profile.records.add("game=swap&size=3x3", Result(when, 5, 5))
    profile.progress.add_stars("slide", 1, 2)
    assert check_all_is_there(storage).progress.stars("slide") == {1: 2}
    assert ["Cannot save" in str(report) for report in reports] == [True]


def test_deleting_a_solve_frees_room():
    profile, _ = opened(storage := stored(speed_solvers_parts(), 2))
    storage.fill()
    profile.records.delete(SETTINGS[0], profile.records.of(SETTINGS[0]).all()[9])
    assert storage.used < storage.room - 1500 and len(replays(profile)) == 2399


def test_an_export_that_is_larger_than_a_browser_imports_without_its_oldest_replays():
    profile, _ = opened(Memory(BROWSERS_ROOM))
    assert not import_into(profile, file_of(speed_solvers_parts(3000), 2))
    kept = replays(profile)
    assert sum(len(profile.records.of(setting)) for setting in SETTINGS) == 2400
    assert len(kept) > 1000 and min(kept).when_ms == 2400 - len(kept)


def unknown_parts():
    parts = json.loads(SAMPLE_2_TEXT)["parts"]
    parts["play-snake-5c3413a9"]["copies"][0]["level"] = 999
    parts["stars"] |= {"snake 999": 3, "chess 1": 2}
    parts["results-slide-00000000"] = {"game=slide&size=9x9": [[1, 2, 3, "", ""]], "game=chess": [[1, 2, 3, "wet", ""]]}
    return parts | {"trophies": {"first": 1}}


@pytest.mark.parametrize("is_imported", [False, True])
def test_what_is_unknown_is_kept_exported_and_passed_over(is_imported):
    parts = unknown_parts()
    profile, reports = opened(Memory() if is_imported else stored(parts, 2))
    if is_imported:
        import_into(profile, file_of(parts, 2))
    assert 999 not in [copy.level for copy in opening.unfinished(profile)]
    assert (profile.progress.stars("snake"), [*filter(None, profile.records.settings("slide"))]) == (
        {},
        ["game=slide&size=2x2"],
    )
    again = json.loads(exported(profile))["parts"]
    assert again["play-snake-5c3413a9"]["copies"][0]["level"] == 999 and reports == []
    assert all(again[name] == parts[name] for name in ("stars", "results-slide-00000000", "trophies"))


def test_parts_of_a_higher_version_are_exported_as_they_are():
    newer = {"stars": {"swap": [3, 2]}, "results-swap-1": {"rows": "packed"}, "my-photos": {"all": []}}
    storage = stored(newer, 9)
    storage.texts |= stored({"preferences": {"theme": "dark"}}, 3).texts
    before = dict(storage.texts)
    file = json.loads(exported(opened(storage)[0]))
    assert (file["version"], file["versions"], storage.texts) == (9, {"preferences": 3}, before)
    assert file["parts"] == newer | {"preferences": {"theme": "dark"}}


@pytest.mark.parametrize("key", ["when_ms", "elapsed_ms"])
def test_the_largest_number_in_a_play_harms_no_later_game(key):
    parts = json.loads(SAMPLE_2_TEXT)["parts"]
    parts["play-slide-9aab332a"]["copies"][0][key] = 2**53 - 1
    profile, _ = opened(storage := Memory())
    import_into(profile, file_of(parts, 2))
    session = opening.resume_key(profile, "slide-9aab332a.6d1817b0")
    session.pass_time(5000)
    session.save()
    abandon_a_game(profile)
    later, reports = opened(storage)
    assert (len(opening.unfinished(later)), reports) == (5, [])


@pytest.mark.parametrize("changes", [lambda n: {"a": 1}, lambda n: {f"w{n}": 1, "a": 1}, lambda n: {"a": n + 1}])
def test_ten_times_the_copies_of_a_play_take_ten_times_the_comparisons(changes, monkeypatch):
    copy = json.loads(SAMPLE_2_TEXT)["parts"]["play-slide-9aab332a"]["copies"][0]
    compared, includes = [], plays.SavedPlay.includes
    monkeypatch.setattr(plays.SavedPlay, "includes", lambda one, other: compared.append(1) or includes(one, other))
    profile, _ = opened(Memory())
    import_into(
        profile, file_of({"play-slide-9aab332a": {"copies": [copy | {"changes": changes(n)} for n in range(1000)]}}, 2)
    )
    assert opening.unfinished(profile) and len(compared) <= 2000
