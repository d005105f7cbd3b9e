from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalogue
from game.player.progress import Progress
from game.player.records import KEPT_RESULTS, Records, average, best, fewest_moves, merge, write_row
from game.player.spec import Mark, Result
from game.player.store import Store
from game.site import STOCK
from tests.player.two_tabs import Memory, streak_of

SPECS = catalogue.specs(STOCK)
SWAP, SNAKE = "game=swap&size=3x3", "game=snake&mode=walls&size=17x15&step=135"
rows = st.lists(st.tuples(st.integers(0, 9), st.integers(0, 3), st.integers(0, 3)), max_size=9, unique=True).map(
    lambda found: [[*numbers, "", ""] for numbers in sorted(found)]
)


def filed(setting, results):
    records = Records(Store(Memory(), pytest.fail), SPECS)
    for result in results:
        records.add(setting, result)
    return records


def test_an_average_drops_the_best_the_worst_and_marked_games():
    times = [Result(when, ms, 30) for when, ms in enumerate([1, 9000, 2000, 3000, 7000, 1000])]
    assert average(SPECS["swap"], [*times, Result(9, 5, 5, (Mark.HELPED,))], 5) == 4000
    assert average(SPECS["swap"], times, 12) is None


def test_a_game_of_one_move_sets_no_time_record():
    one_move, slower = Result(0, 0, 1), Result(1, 900, 3)
    assert (best(SPECS["swap"], [one_move, slower]), fewest_moves([one_move, slower])) == (slower, one_move)


def test_old_results_go_but_the_bests_stay():
    fastest, shortest = Result(0, 10, 99), Result(1, 999, 5)
    kept = filed(SWAP, [fastest, shortest, *(Result(when, 500, 50) for when in range(2, 300))]).of(SWAP)
    assert (len(kept), best(SPECS["swap"], kept), fewest_moves(kept)) == (KEPT_RESULTS + 2, fastest, shortest)


def test_a_new_result_is_kept_when_the_clock_has_been_set_back():
    records = filed(SWAP, [Result(10**12 + when, 500, 50) for when in range(KEPT_RESULTS)])
    new = Result(records.next_moment(SWAP, now_ms=5), 700, 70, (Mark.HELPED,))
    records.add(SWAP, new)
    assert records.of(SWAP)[-1] == new


def test_only_the_best_and_the_last_run_keep_their_replays():
    runs = [Result(when, 1, score, (), f"run {when}") for when, score in enumerate([3, 9, 4, 2])]
    assert [run.replay for run in filed(SNAKE, runs).of(SNAKE)] == ["", "run 1", "", "run 3"]


def test_a_deleted_result_does_not_come_back_with_a_merge():
    result = Result(1, 2, 3)
    records = filed(SWAP, [result])
    records.delete(SWAP, result)
    records.add(SWAP, result)
    assert (records.of(SWAP), records.settings("swap")) == ([], [])


@settings(derandomize=True)
@given(rows, rows)
def test_merging_loses_nothing_and_can_be_repeated_either_way_round(ours, theirs):
    both = merge(SPECS, {SWAP: ours}, {SWAP: theirs})
    assert {*map(tuple, both[SWAP])} == {*map(tuple, ours + theirs)}
    assert both == merge(SPECS, {SWAP: theirs}, {SWAP: ours}) == merge(SPECS, both, {SWAP: theirs})


def test_filing_a_result_reads_and_writes_only_its_own_part():
    records = filed(SNAKE, [Result(1, 2, 3)])
    storage = records._store._storage
    storage.read = lambda name, limit=None: pytest.fail(name) if "snake" in name else Memory.read(storage, name, limit)
    records.add(SWAP, Result(4, 5, 6))
    assert [write_row(result) for result in records.of(SWAP)] == [[4, 5, 6, "", ""]]


@settings(derandomize=True, max_examples=200)
@given(
    st.sampled_from([date(2027, 12, 25), date(2028, 12, 25), date(1, 1, 20)]), st.sets(st.integers(0, 12)), st.data()
)
def test_the_streak_agrees_with_counting_back(first, offsets, data):
    progress, days = Progress(Store(Memory(), pytest.fail)), {first + timedelta(offset) for offset in offsets}
    for day in sorted(days):
        progress.add_day(data.draw(st.sampled_from(list(SPECS))), day)
    today = first + timedelta(data.draw(st.integers(-2, 14)))
    assert progress.streak(today) == streak_of(days, today)


def test_stars_merge_by_the_best_and_the_current_level_is_the_first_not_won():
    progress = Progress(Store(Memory(), pytest.fail))
    for level, stars in (1, 3), (2, 2), (1, 1), (9, 1):
        progress.add_stars("swap", level, stars)
    assert (progress.stars("swap"), progress.current_level(SPECS["swap"])) == ({1: 3, 2: 2, 9: 1}, 3)
