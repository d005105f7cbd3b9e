import copy
import json
import os
from datetime import date
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.native.folder import Folder
from game.player import library, opening
from game.player.addresses import level_link
from game.player.preferences import SOUND, SPEED_SOLVING, THEME, learned
from game.player.spec import Result
from game.player.transfer import MOST_MEGABYTES, read_import
from game.refusal import Refusal
from tests.player import memory
from tests.player.memory import Killed, Memory, exported, import_into, opened

# Each was written by the release that introduced its version. Never edit one: add a sample for a new version.
SAMPLE_TEXT = Path(__file__).with_name("save-version-1.json").read_text()
SAMPLE = json.loads(SAMPLE_TEXT)
SAMPLE_2_TEXT = Path(__file__).with_name("save-version-2.json").read_text()
SAMPLE_3_TEXT = Path(__file__).with_name("save-version-3.json").read_text()
SLIDE = "game=slide&size=2x2"
TODAY = date(2026, 12, 25)


def stored(parts=SAMPLE["parts"], version=1):
    return memory.stored(parts, version)


def imported(text=SAMPLE_TEXT):
    profile, reports = opened(Memory())
    import_into(profile, text)
    return profile, reports


def parts_of(profile):
    return json.loads(exported(profile))["parts"]


def check_version_1_is_whole(profile):
    plays = {(copy.game, copy.origin): copy for copy in profile.plays.all()}
    for name, slot in SAMPLE["parts"].items():
        for old in [slot["current"], *slot["previous"]] if name.startswith("game-") else []:
            new = plays[name.rpartition("-")[2], old["origin"]]
            again = profile.load(new).saved()
            assert (new.marks.split(), new.elapsed_ms) == (old["marks"], old.get("elapsed_ms", 0))
            assert all(again[key] == old[key] for key in ("steps", "cursor", "run") if key in old)
    for setting, results in SAMPLE["parts"]["records"].items():
        assert profile.records.of(setting).all() == [Result(**old | {"marks": tuple(old["marks"])}) for old in results]
    choices = {name: value for name, value in SAMPLE["parts"]["settings"].items() if name != "learned"}
    assert profile.settings.values.items() >= choices.items()
    assert [profile.settings[learned(game)] for game in ("slide", "swap", "snake")] == [True, True, False]
    assert (profile.progress.streak(TODAY), len(opening.unfinished(profile))) == (1, 3)


@pytest.mark.parametrize("load", [lambda: opened(stored()), imported])
def test_a_version_1_save_opens_whole(load):
    profile, reports = load()
    check_version_1_is_whole(profile)
    check_version_1_is_whole(imported(exported(profile))[0])
    assert (reports, profile.settings[SPEED_SOLVING]) == ([], False)


@pytest.mark.parametrize(
    "load", [lambda: opened(stored(json.loads(SAMPLE_2_TEXT)["parts"], 2)), lambda: imported(SAMPLE_2_TEXT)]
)
def test_a_version_2_save_opens_whole(load):
    profile, reports = load()
    for name, data in json.loads(SAMPLE_2_TEXT)["parts"].items():
        found = parts_of(profile)[name]
        assert found["copies"][0].items() >= data["copies"][0].items() if "copies" in data else found == data
    assert {copy.game for copy in opening.unfinished(profile)} == {"slide", "swap", "snake"}
    assert (profile.progress.streak(TODAY), profile.progress.stars("swap"), reports) == (1, {1: 3}, [])


@pytest.mark.parametrize(
    "load", [lambda: opened(stored(json.loads(SAMPLE_3_TEXT)["parts"], 3)), lambda: imported(SAMPLE_3_TEXT)]
)
def test_a_version_3_save_opens_whole(load):
    profile, reports = load()
    results = profile.records.of("game=swap&size=3x3")
    assert (len(results), results.best().ms, len(results.latest_in_a_row(999))) == (261, 8000, 259)
    assert {copy.game for copy in opening.unfinished(profile)} == {"slide", "swap", "snake"}
    assert (profile.progress.streak(date(2026, 12, 27)), profile.progress.stars("swap"), reports) == (2, {1: 3}, [])


def test_a_game_that_goes_on_in_the_first_release_is_listed_once():
    parts, storage = copy.deepcopy(SAMPLE["parts"]), stored()
    before, game = len(opening.unfinished(opened(storage)[0])), parts["game-slide"]["current"]
    start = opened(Memory())[0].specs["slide"].load(game)
    for _ in range(3):
        gap = start.board.gap
        assert start.move(gap - 1 if gap % start.board.columns else gap + 1, gap, 9000)
        game |= {key: start.saved()[key] for key in ("steps", "cursor")}
        storage.texts |= stored({"game-slide": parts["game-slide"]}).texts
        listed = opening.unfinished(opened(storage)[0])
        assert len(listed) == before and game["steps"] in [each.play.get("steps") for each in listed]


def test_migration_leaves_the_old_parts_and_takes_in_what_an_older_release_adds():
    storage = stored()
    old = dict(storage.texts)
    opened(storage)[0].settings.choose(THEME, "light")
    assert storage.texts.items() >= old.items()
    results = copy.deepcopy(SAMPLE["parts"]["records"])
    results[SLIDE].append(results[SLIDE][0] | {"when_ms": 1798000009999})
    storage.texts |= stored({"records": results}).texts
    profile, _ = opened(storage)
    assert (len(profile.records.of(SLIDE)), profile.settings[THEME]) == (2, "light")


def test_a_migration_that_is_killed_at_any_write_loses_nothing():
    whole = parts_of(opened(stored())[0])
    for writes in range(100):
        storage = stored()
        storage.writes_to_live = writes
        try:
            opened(storage)
        except Killed:
            storage.writes_to_live = None
            assert parts_of(opened(storage)[0]) == whole
        else:
            break
    assert 10 < writes < 99


def test_with_storage_full_an_old_save_is_played_and_migrates_later():
    storage = stored()
    storage.refuses = lambda name: True
    check_version_1_is_whole(opened(storage)[0])
    storage.refuses = lambda name: False
    check_version_1_is_whole(opened(storage)[0])


@pytest.mark.parametrize("used", [{"hover": True}, {"colours": "fringe"}, {"arrows": "gap"}])
def test_speed_solving_starts_on_for_a_save_that_used_its_options(used):
    assert opened(stored({"settings": used}))[0].settings[SPEED_SOLVING]


def test_one_bad_result_costs_only_itself():
    good = SAMPLE["parts"]["records"][SLIDE][0]
    before_1970, too_long = good | {"when_ms": -5}, good | {"when_ms": 7, "replay": "x" * 600_000}
    profile, _ = opened(storage := stored({"records": {SLIDE: [before_1970, too_long, {"ms": "fast"}, good]}}))
    assert [result.when_ms for result in profile.records.of(SLIDE).all()] == [0, 7, good["when_ms"]]
    (name,) = storage.sizes("results-")
    storage.texts[name] = damaged = storage.texts[name].replace("[7,", "[null,")
    profile, reports = opened(storage)
    assert (len(profile.records.of(SLIDE)), len(reports), storage.texts[f"damaged-1-{name}"]) == (2, 1, damaged)


def test_a_game_finished_before_1970_is_recorded():
    profile, reports = opened(storage := Memory(), now_ms=-(10**9))
    spec = profile.specs["slide"]
    session = opening.start(profile, spec, spec.read_link({"tiles": "1,2,0,3"}))
    session.play.history.play(3, 2, 0)
    session.changed()
    assert (len(opened(storage)[0].records.of(SLIDE)), reports) == (1, [])


@pytest.mark.parametrize("name", json.loads(SAMPLE_2_TEXT)["parts"])
def test_a_damaged_part_is_set_aside_and_the_rest_loads(name):
    whole = json.loads(SAMPLE_2_TEXT)["parts"]
    storage = stored(whole, 2)
    storage.texts[name] = damaged = storage.texts[name][:-9]
    profile, reports = opened(storage)
    assert parts_of(profile) == {other: data for other, data in whole.items() if other != name}
    assert [report.values for report in reports] == [{"name": name}]
    assert storage.texts[f"damaged-1-{name}"] == damaged


def test_a_damaged_part_that_cannot_be_set_aside_is_not_overwritten():
    storage = Memory()
    storage.texts["preferences"], storage.refuses = "{", lambda name: name.startswith("damaged")
    profile, _ = opened(storage)
    profile.settings.choose(SOUND, False)
    assert (storage.texts, profile.settings[SOUND]) == ({"preferences": "{"}, False)


@pytest.mark.parametrize("arrives_late", [False, True])
def test_a_newer_save_is_never_overwritten(arrives_late):
    newer = {"preferences": '{"version":4,"data":{}}', "stars": '{"data": [], "version": 12}'}
    storage = Memory()
    storage.texts = {} if arrives_late else dict(newer)
    profile, reports = opened(storage)
    storage.texts |= newer
    profile.settings.choose(SOUND, False)
    profile.progress.add_stars("swap", 1, 3)
    assert storage.texts == newer
    assert len(reports) == 1 and "newer version" in str(reports[0])


def test_full_storage_is_reported_once_and_all_is_written_when_there_is_room():
    profile, reports = opened(storage := Memory())
    storage.refuses = lambda name: True
    profile.settings.choose(SOUND, False)
    profile.records.add(SLIDE, Result(1, 500, 3))
    storage.refuses = lambda name: False
    opened(storage)[0].settings.choose(THEME, "dark")
    profile.retry()
    later, _ = opened(storage)
    assert (len(reports), later.settings[SOUND], later.settings[THEME]) == (1, False, "dark")
    assert later.records.of(SLIDE).all() == [Result(1, 500, 3)]


def test_an_export_holds_what_another_tab_has_stored():
    (first, _), (second, _) = opened(storage := Memory()), opened(storage)
    second.settings.choose(THEME, "dark")
    second.records.add(SLIDE, Result(2, 400, 3))
    assert parts_of(first) == parts_of(second) != {}


def test_an_import_into_full_storage_is_refused_and_changes_nothing():
    profile, _ = opened(storage := Memory())
    profile.settings.choose(THEME, "light")
    before, storage.refuses = dict(storage.texts), lambda name: name.startswith("play-")
    with pytest.raises(Refusal, match="storage is blocked or full"):
        import_into(profile, SAMPLE_TEXT)
    assert (storage.texts, profile.settings[THEME]) == (before, "light")


def test_an_import_drops_none_of_this_devices_games():
    profile, _ = imported(SAMPLE_2_TEXT)
    ours = opening.unfinished(profile)
    for _ in range(2):
        import_into(profile, SAMPLE_TEXT)
        assert opening.unfinished(profile)[: len(ours)] == ours and len(opening.unfinished(profile)) == len(ours) + 3


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    folder = Folder(tmp_path)
    folder.write("stars", "old")

    def fail(handle):
        raise OSError("the disk is full")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(OSError):
        folder.write("stars", "new")
    assert (folder.read("stars"), [file.name for file in tmp_path.iterdir()]) == ("old", ["stars.json"])


def test_the_drafts_of_a_killed_game_are_cleared(tmp_path):
    for name in ".draft-old", ".draft-being-written":
        (tmp_path / name).write_text("half")
    os.utime(tmp_path / ".draft-old", (0, 0))
    Folder(tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == [".draft-being-written"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: "", "not a Tiles & Tails save"),
        (lambda: "[" * 100_000, "not a Tiles & Tails save"),
        (lambda: SAMPLE_TEXT.replace('"version": 1', '"version": 4'), "newer version"),
        (lambda: SAMPLE_TEXT.replace("0-1@733", "0-8@733"), "“0-8@733” is not a legal move"),
        (lambda: SAMPLE_2_TEXT.replace('"stars": {', '"stars/../../x": {'), "is wrong"),
        (lambda: SAMPLE_TEXT + " " * MOST_MEGABYTES * 2**20, f"larger than {MOST_MEGABYTES} MB"),
    ],
    ids=["empty", "nested", "newer", "illegal", "path", "oversized"],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        imported(text())


def places(value, path=()):
    yield path
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield from places(value[key], (*path, key))


ODDITIES = [None, True, -1, 0, 10**30, 1.5, float("nan"), "", "x" * 100_000, "\ud800", [], [[]], {}, {"a": 1}]
FILES = [SAMPLE, json.loads(SAMPLE_2_TEXT)]
PLACES = [(index, path) for index, file in enumerate(FILES) for path in list(places(file["parts"]))[1:]]


@settings(derandomize=True, max_examples=700, deadline=None)
@given(st.sampled_from(PLACES), st.sampled_from([*ODDITIES, SLIDE, "game=snake"]) | st.integers(0, 60))
def test_a_save_with_any_value_cut_or_altered_loads_and_its_export_imports(place, oddity):
    file, path = FILES[place[0]], place[1]
    parts = holder = copy.deepcopy(file["parts"])
    for key in path[:-1]:
        holder = holder[key]
    old = holder[path[-1]]
    holder[path[-1]] = old[:oddity] if isinstance(old, str | list) and type(oddity) is int else oddity
    profile, reports = opened(stored(parts, file["version"]))
    for saved in profile.plays.all():
        opening.resume(profile, saved)
    profile.store.load(library.RELEASED_PART, library.read_released)
    imported(exported(profile))
    try:
        imported(json.dumps(file | {"parts": parts}))
    except Refusal:
        assert reports


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(SAMPLE_TEXT) - 3))
def test_a_cut_file_is_refused(length):
    with pytest.raises(Refusal):
        read_import(SAMPLE_TEXT[:length])


def abandon_a_game(profile):
    spec = profile.specs["slide"]
    session = opening.start(profile, spec, spec.read_link({"tiles": "8,6,7,2,5,4,3,0,1"}))
    assert session.play.move(6, 7, 0, False)
    session.pass_time(60_000)
    session.changed()
    session.save()


def test_listing_plays_reads_again_only_those_that_may_have_changed(monkeypatch):
    storage = Memory()
    (profile, _), (other_tab, _) = opened(storage), opened(storage)
    for _ in range(30):
        abandon_a_game(profile)
    newest = opening.unfinished(profile)[0]
    asked, read = set(), storage.read
    abandon_a_game(other_tab)
    monkeypatch.setattr(storage, "read", lambda name, limit=None: asked.add(name) or read(name, limit))
    assert (len(opening.unfinished(profile)), len(asked)) == (31, 1)

    other_tab.plays.put(newest._replace(when_ms=newest.when_ms + 999))  # Its length stays the same.
    profile.refresh()
    assert opening.unfinished(profile)[0].when_ms == newest.when_ms + 999


@pytest.mark.parametrize("text", [SAMPLE_TEXT, SAMPLE_2_TEXT, SAMPLE_3_TEXT], ids=["1", "2", "3"])
def test_an_import_that_is_killed_at_any_write_loses_nothing_and_a_second_completes_it(text):
    def device():
        storage = Memory()
        storage.texts = dict(before.texts)
        return storage

    ours, _ = opened(before := Memory())
    for when in range(1, 80):
        ours.records.add("game=slide&size=3x3", Result(when, 9000 + when, 40))
    ours.records.tidy("game=slide&size=3x3")
    ours.progress.add_stars("swap", 40, 2)
    opening.open_link(ours, level_link(ours.specs["slide"], 30)).save()
    own_results, own_plays = set(ours.records.of("game=slide&size=3x3").all()), ours.plays.all()
    whole, _ = opened(device())
    import_into(whole, text)
    for writes in count():
        profile, _ = opened(storage := device())
        storage.writes_to_live = writes
        try:
            import_into(profile, text)
            break
        except Killed:
            storage.writes_to_live = None
        profile, reports = opened(storage)
        assert own_results <= set(profile.records.of("game=slide&size=3x3").all())
        assert own_plays[0] in profile.plays.all() and profile.progress.stars("swap")[40] == 2
        import_into(profile, text)
        assert (parts_of(profile), reports) == (parts_of(whole), [])
    assert writes > 3
