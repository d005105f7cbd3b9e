import json
import random
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games.slide.solves_screen import as_csv
from game.player import archive, records
from game.player.averages import COUNTS, best_averages, current_averages
from game.player.results import merge, write_row
from game.player.spec import Mark, Result
from tests.player.memory import BROWSERS_ROOM, Killed, Memory, exported, file_of, import_into, opened, stored
from tests.player.two_tabs import finished, plain_averages, streak_of

SWAP, SLIDE, SNAKE = "game=swap&size=3x3", "game=slide&size=3x3", "game=snake&mode=walls&size=17x15&step=135"
rows = st.lists(st.tuples(st.integers(0, 9), st.integers(0, 3), st.integers(0, 3)), max_size=9, unique=True).map(
    lambda found: [[*numbers, "", ""] for numbers in sorted(found)]
)


def filed(setting, results, profile=None):
    """Files each as a game does, which tidies the setting when it begins."""
    profile = profile or opened(Memory())[0]
    for result in results:
        profile.records.tidy(setting)
        profile.records.add(setting, result)
    return profile


def solves(times_ms, first_ms=1000):
    return [Result(first_ms + place, ms, 30) for place, ms in enumerate(times_ms)]


def best_of(profile, setting=SLIDE):
    return finished(best_averages(profile, setting))


def as_released(setting, results):
    return {records.part_name(setting): {setting: list(map(write_row, results))}}


def test_an_average_drops_the_best_the_worst_and_marked_games():
    profile = filed(SWAP, [*solves([1, 9000, 2000, 3000, 7000, 1000]), Result(9000, 5, 5, (Mark.HELPED,))])
    assert current_averages(profile.records.of(SWAP), (5, 12)) == [4000, None]


def test_a_game_of_one_move_sets_no_time_record():
    one_move, slower = Result(0, 0, 1), Result(1, 900, 3)
    results = filed(SWAP, [one_move, slower]).records.of(SWAP)
    assert (results.best(), results.fewest_moves()) == (slower, one_move)


def test_two_fast_solves_far_apart_make_no_false_average():
    profile = filed(SLIDE, solves([8000, *[20_000] * 4, 9500, *[20_000] * 400]))
    assert (best_of(profile)[0], len(profile.records.of(SLIDE))) == (20_000, 406)


@pytest.mark.parametrize("is_imported", [False, True])
def test_what_a_release_trimmed_round_is_not_averaged_as_if_in_a_row(is_imported):
    parts = as_released(SLIDE, [*solves([8000, 9500]), *solves([20_000] * 200, 5000)])
    profile = opened(Memory() if is_imported else stored(parts, 2))[0]
    if is_imported:
        import_into(profile, file_of(parts, 2))
    filed(SLIDE, solves([20_000] * 120, 9000), profile)
    elsewhere = opened(Memory())[0]
    import_into(elsewhere, exported(profile))
    for each in profile, elsewhere:
        results = each.records.of(SLIDE)
        assert (best_of(each), len(results), results.best().ms) == ([20_000] * 4, 322, 8000)


def test_an_older_export_does_not_bridge_what_a_release_trimmed():
    profile = opened(stored(as_released(SLIDE, solves([9000] * 3 + [20_000] * 197, 5000)), 2))[0]
    import_into(profile, file_of(as_released(SLIDE, solves([20_000] * 10 + [9000] * 2)), 2))
    assert best_of(profile)[0] == pytest.approx((9000 * 2 + 20_000) / 3)


def test_a_best_average_on_the_released_shelf_is_honoured():
    parts = as_released(SLIDE, solves([20_000] * 200)) | {"shelf-slide-averages": {f"{SLIDE} 5": [1, 12_000]}}
    assert best_of(opened(stored(parts, 2))[0])[:2] == [12_000, 20_000]


def test_an_import_of_newer_solves_keeps_this_devices():
    profile = filed(SLIDE, solves([20_000] * 120))
    for _ in range(2):
        import_into(profile, exported(filed(SLIDE, solves([60_000] * 200, 9000))))
        assert (len(profile.records.of(SLIDE)), best_of(profile)[0]) == (320, 20_000)


def test_deleting_an_old_fluke_gives_the_true_next_best_and_can_be_undone():
    played = solves([900, 5000, *[20_000] * 250])
    profile = filed(SLIDE, played)
    before = exported(profile)
    profile.records.delete(SLIDE, played[0])
    import_into(profile, before)
    results = profile.records.of(SLIDE)
    assert (results.best(), results.all(), len(as_csv(results.all()).splitlines())) == (played[1], played[1:], 252)
    while_deleted = exported(profile)
    profile.records.put(SLIDE, played[0])
    filed(SLIDE, later := solves([30_000] * 60, 9000), profile)
    import_into(profile, while_deleted)
    assert (profile.records.of(SLIDE).all(), len(profile.records.of(SLIDE))) == (played + later, 312)


def test_a_new_result_sorts_last_when_the_clock_has_been_set_back():
    profile = filed(SWAP, solves([500] * 120, 10**12))
    new = Result(profile.records.next_moment(SWAP, now_ms=5), 700, 70, (Mark.HELPED,))
    assert filed(SWAP, [new], profile).records.of(SWAP).latest(1) == [new]


def test_only_the_best_and_the_last_runs_keep_their_replays():
    profile = filed(SNAKE, [Result(when, 1, score, (), f"run {when}") for when, score in enumerate([3, 9, 4, 5])])
    profile.records.tidy(SNAKE)
    assert [run.replay for run in profile.records.of(SNAKE).all()] == ["", "run 1", "", "run 3"]


def test_archiving_that_is_killed_at_any_write_loses_and_doubles_nothing():
    played = solves(range(1000, 1000 + archive.PAGE_LENGTH + 30))
    profile = filed(SWAP, played[:-90])
    for result in played[-90:]:
        profile.records.add(SWAP, result)
    for writes in range(3):
        storage = Memory()
        storage.texts, storage.writes_to_live = dict(profile.store._storage.texts), writes
        with pytest.raises(Killed):
            opened(storage)[0].records.tidy(SWAP)
        storage.writes_to_live = None
        again = opened(storage)[0]
        assert (again.records.of(SWAP).all(), len(again.records.of(SWAP))) == (played, len(played))
        again.records.tidy(SWAP)
        assert (again.records.of(SWAP).all(), len(again.records.of(SWAP))) == (played, len(played))


@pytest.mark.parametrize("setting", [SLIDE, SNAKE])
def test_every_figure_agrees_with_the_plain_list(setting):
    chance = random.Random(3)
    played = [
        Result(when, chance.randrange(1, 9999), chance.randrange(1, 99), chance.choice([(), (), (), ("paused",)]))
        for when in range(1300)
    ]
    profile = filed(setting, played[::2])
    import_into(profile, exported(filed(setting, played[1::2])))
    results, is_snake = profile.records.of(setting), setting == SNAKE
    values = [result.points if is_snake else result.ms for result in played if not result.marks]
    current, best = plain_averages(values, max if is_snake else min)
    assert (results.all(), results.latest(24), len(results)) == (played, played[-24:], 1300)
    assert (current_averages(results), best_of(profile, setting)) == (current, best)
    assert None not in best and len(best) == len(COUNTS)


def test_100000_results_take_under_half_of_a_browsers_room():
    chance, parts, when_ms = random.Random(1), {}, 1_700_000_000_000
    for side in range(3, 8):
        played = []
        for _ in range(20_000):
            when_ms += chance.randrange(20_000, 900_000)
            marks = chance.choice([(), (), (), ("paused",)])
            played.append(Result(when_ms, chance.randrange(9000, 200_000), chance.randrange(30, 400), marks))
        parts |= as_released(f"game=swap&size={side}x{side}", played)
    profile, _ = opened(storage := Memory(BROWSERS_ROOM))
    import_into(profile, file_of(parts, 3))
    assert len(profile.records.of("game=swap&size=7x7")) == 20_000 and storage.used < BROWSERS_ROOM / 2


@settings(derandomize=True)
@given(rows, rows)
def test_merging_loses_nothing_and_can_be_repeated_either_way_round(ours, theirs):
    both = merge({SWAP: ours}, {SWAP: theirs})
    assert {*map(tuple, both[SWAP])} == {*map(tuple, ours + theirs)}
    assert both == merge({SWAP: theirs}, {SWAP: ours}) == merge(both, {SWAP: theirs})


def test_filing_a_result_writes_little_however_many_there_are():
    profile = filed(SWAP, solves([500] * 2000))
    storage, written = profile.store._storage, []
    storage.refuses = lambda name: written.append(name)
    profile.records.add(SWAP, Result(10**6, 5, 6))
    assert [len(json.loads(storage.texts[name])["data"][SWAP]) < 60 for name in written] == [True]


@settings(derandomize=True, max_examples=200)
@given(
    st.sampled_from([date(2027, 12, 25), date(2028, 12, 25), date(1, 1, 20)]), st.sets(st.integers(0, 12)), st.data()
)
def test_the_streak_agrees_with_counting_back(first, offsets, data):
    profile, days = opened(Memory())[0], {first + timedelta(offset) for offset in offsets}
    for day in sorted(days):
        profile.progress.add_day(data.draw(st.sampled_from(list(profile.specs))), day)
    today = first + timedelta(data.draw(st.integers(-2, 14)))
    assert profile.progress.streak(today) == streak_of(days, today)


@pytest.mark.parametrize(("hours_east", "days_later", "streak"), [(10, 2, 10), (-7, 2, 0), (-4, 2, 0), (10, 3, 0)])
def test_a_date_that_a_flight_passed_over_breaks_no_streak(hours_east, days_later, streak):
    progress, left = opened(Memory())[0].progress, date(2027, 6, 10)
    for back in range(10):
        progress.add_day("swap", left - timedelta(back))
    progress.note_zone(left, -7 * 60)
    progress.note_zone(landed := left + timedelta(days_later), hours_east * 60)
    assert progress.streak(landed) == streak
    progress.add_day("snake", landed)
    assert progress.streak(landed) == streak + 1


def test_stars_merge_by_the_best_and_the_current_level_is_the_first_not_won():
    profile = opened(Memory())[0]
    progress = profile.progress
    for level, stars in (1, 3), (2, 2), (1, 1), (9, 1):
        progress.add_stars("swap", level, stars)
    assert (progress.stars("swap"), progress.current_level(profile.specs["swap"])) == ({1: 3, 2: 2, 9: 1}, 3)
