from hypothesis import given, settings
from hypothesis import strategies as st

from game.player.records import KEPT_RESULTS, Result, average, best, fewest_moves, merged

SLIDE, SNAKE = "game=slide&size=3x3", "game=snake&mode=walls&size=17x15&step=135"
results = st.lists(
    st.builds(Result, st.integers(0, 9), st.integers(0, 3), st.integers(0, 3), st.just(()), st.just("")), max_size=9
)


def test_an_average_drops_the_best_the_worst_and_marked_games():
    times = [Result(when, ms, 30) for when, ms in enumerate([1, 9000, 2000, 3000, 7000, 1000])]
    assert average("slide", [*times, Result(9, 5, 5, ("helped",))], 5) == 4000
    assert average("slide", times, 12) is None


def test_old_results_go_but_the_bests_stay():
    fastest, shortest = Result(0, 10, 99), Result(1, 999, 5)
    kept = merged({SLIDE: [fastest, shortest]}, {SLIDE: [Result(when, 500, 50) for when in range(2, 500)]})[SLIDE]
    assert (len(kept), best("slide", kept), fewest_moves(kept)) == (KEPT_RESULTS + 2, fastest, shortest)


def test_only_the_best_and_the_last_run_keep_their_replays():
    runs = [Result(when, 1, score, (), f"run {when}") for when, score in enumerate([3, 9, 4, 2])]
    assert [run.replay for run in merged({}, {SNAKE: runs})[SNAKE]] == ["", "run 1", "", "run 3"]


@settings(derandomize=True)
@given(results, results)
def test_merging_loses_nothing_and_can_be_repeated_either_way_round(ours, theirs):
    both = merged({SLIDE: ours}, {SLIDE: theirs})
    assert set(both[SLIDE]) == {*ours, *theirs}
    assert both == merged({SLIDE: theirs}, {SLIDE: ours}) == merged(both, {SLIDE: theirs})
