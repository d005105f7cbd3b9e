import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.native.folder import Folder
from game.player.attempts import Slot
from game.player.profile import Profile
from game.player.records import Result
from game.player.store import Store
from game.player.transfer import MOST_MEGABYTES, exported, read_import
from game.refusal import Refusal
from game.scenes.snake.outing import Outing

# Written by the release that introduced version 1. It must never be edited: add a new sample for a new version.
SAMPLE_TEXT = Path(__file__).with_name("save-version-1.json").read_text()
SAMPLE = json.loads(SAMPLE_TEXT)
SLIDE = "game=slide&size=2x2"


class Memory(dict):
    is_full = False

    def read(self, name, limit=None):
        return self[name][:limit] if name in self else None

    def write(self, name, text):
        if text is None:
            del self[name]
        elif self.is_full:
            raise OSError("full")
        else:
            self[name] = text


def stored(parts=SAMPLE["parts"]):
    return Memory({name: json.dumps({"version": 1, "data": data}) for name, data in parts.items()})


def opened(storage):
    reports = []
    return Profile(Store(storage, reports.append)), reports


def imported():
    profile, reports = opened(Memory())
    read_import(SAMPLE_TEXT).merge_into(profile)
    return profile, reports


def holds(whole, part):
    """A later release may add keys, but must keep every value."""
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items())
    return whole == part


@pytest.mark.parametrize("load", [lambda: opened(stored()), imported])
def test_a_version_1_save_opens_whole(load):
    profile, reports = load()
    slide = profile.attempts("slide", False)[0]
    assert (slide.history.board.tiles, slide.history.moves, slide.history.can_redo) == (
        (0, 8, 7, 2, 6, 4, 3, 5, 1),
        3,
        True,
    )
    assert profile.attempts("swap", False).previous[0].history.board.tiles == (1, 2, 3, 4, 6, 5)
    assert profile.attempts("swap", True)[0].history.solved
    snake = Outing.restoring(profile.runs(False)[0])
    while snake.catch_up():
        pass
    assert (snake.game.field.xy(snake.game.snakes[0].head), snake.game.steps) == ((15, 0), 19)
    assert (profile.settings.theme, profile.photo.turns, profile.records[SLIDE][0].ms) == ("dark", 1, 1667)
    assert holds(json.loads(exported(profile))["parts"], SAMPLE["parts"])
    assert reports == []


@pytest.mark.parametrize("name", SAMPLE["parts"])
def test_a_damaged_part_is_set_aside_and_the_rest_loads(name):
    storage = stored()
    storage[name] = damaged = storage[name][:-9]
    profile, reports = opened(storage)
    parts = json.loads(exported(profile))["parts"]
    assert holds(parts, {other: data for other, data in SAMPLE["parts"].items() if other != name})
    assert [report.values for report in reports] == [{"name": name}]
    assert storage[f"damaged-1-{name}"] == damaged


def test_a_damaged_part_that_cannot_be_set_aside_is_not_overwritten():
    storage = Memory(settings="{")
    storage.is_full = True
    profile, _ = opened(storage)
    storage.is_full = False
    profile.change(sound=False)
    assert (storage, profile.settings.sound) == ({"settings": "{"}, False)


@pytest.mark.parametrize("arrives_late", [False, True])
def test_a_newer_save_is_never_overwritten(arrives_late):
    newer = {"game-slide": '{"version":2,"data":{}}', "records": '{"data": [], "version": 12}'}
    storage = Memory() if arrives_late else Memory(newer)
    profile, reports = opened(storage)
    profile.attempts("slide", False)
    storage.update(newer)
    profile.keep_game("slide", False, Slot(None, [], []))
    profile.merge_records({SLIDE: [Result(1, 2, 3)]})
    assert storage == newer
    assert len(reports) == 1 and "newer version" in str(reports[0])


def test_full_storage_is_reported_once_and_saving_resumes_when_there_is_room():
    storage = Memory()
    profile, reports = opened(storage)
    storage.is_full = True
    profile.change(sound=False)
    profile.change(theme="dark")
    storage.is_full = False
    profile.change(pad=True)
    assert len(reports) == 1
    assert opened(storage)[0].settings == profile.settings._replace(sound=False, theme="dark", pad=True)


def test_two_tabs_keep_each_others_records_and_settings():
    storage = Memory()
    (first, _), (second, _) = opened(storage), opened(storage)
    assert first.records == second.records == {}
    first.merge_records({SLIDE: [Result(1, 500, 3)]})
    second.merge_records({SLIDE: [Result(2, 400, 3)]})
    first.change(sound=False)
    second.change(theme="dark")
    later, _ = opened(storage)
    assert ([result.ms for result in later.records[SLIDE]], later.settings.sound) == ([500, 400], False)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    folder = Folder(tmp_path)
    folder.write("records", "old")

    def fail(handle):
        raise OSError("the disk is full")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(OSError):
        folder.write("records", "new")
    assert (folder.read("records"), [file.name for file in tmp_path.iterdir()]) == ("old", ["records.json"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Tiles & Tails save"),
        ("[" * 100_000, "not a Tiles & Tails save"),
        (SAMPLE_TEXT.replace('"version": 1', '"version": 2'), "newer version"),
        (SAMPLE_TEXT.replace("0-1@733", "0-8@733"), "“0-8@733” is not a legal move"),
        (SAMPLE_TEXT + " " * MOST_MEGABYTES * 2**20, "larger than 20 MB"),
    ],
    ids=["empty", "nested", "newer", "illegal", "oversized"],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_import(text)


def places(value, path=()):
    yield path
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield from places(value[key], (*path, key))


oddities = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        10**30,
        1.5,
        float("nan"),
        "",
        "x" * 100_000,
        "\ud800",
        [],
        [[]],
        {},
        {"a": 1},
        SLIDE,
        "game=snake",
    ]
)


@settings(derandomize=True, max_examples=1500, deadline=None)
@given(st.sampled_from(list(places(SAMPLE["parts"]))[1:]), oddities | st.integers(0, 60))
def test_a_save_with_any_value_cut_or_altered_loads_or_is_refused(path, oddity):
    parts = holder = copy.deepcopy(SAMPLE["parts"])
    for key in path[:-1]:
        holder = holder[key]
    old = holder[path[-1]]
    holder[path[-1]] = old[:oddity] if isinstance(old, str | list) and type(oddity) is int else oddity
    profile, reports = opened(stored(parts))
    read_import(exported(profile))
    try:
        read_import(json.dumps(SAMPLE | {"parts": parts})).merge_into(opened(Memory())[0])
    except Refusal:
        assert len(reports) == 1
    else:
        assert reports == []


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(SAMPLE_TEXT) - 3))
def test_a_cut_file_is_refused(length):
    with pytest.raises(Refusal):
        read_import(SAMPLE_TEXT[:length])
