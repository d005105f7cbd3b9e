from collections import Counter
from itertools import product
from statistics import mean

import pytest

from game.chance import Chance
from game.puzzle.board import ALL_RULES, solved_board
from game.puzzle.deals import DIFFICULTIES, deal
from game.puzzle.notation import write_board
from game.puzzle.rules import solvable
from game.solver.search import solve


@pytest.mark.parametrize(
    ("size", "rule", "seed", "text"),
    [
        ((4, 4), "slide", 7, "7 10 3 6/8 0 15 14/13 4 9 12/5 1 11 2"),
        ((4, 4), "slide", 20261225, "10 15 3 8/2 13 14 12/5 0 1 9/11 4 7 6"),
        ((3, 2), "slide", 7, "3 0 5/2 1 4"),
        ((4, 3), "free", 20261225, "12 7 3 1/8 10 11 6/4 5 2 9"),
        ((4, 3), "neighbours", 7, "11 1 9 6/12 7 3 4/2 8 5 10"),
    ],
)
def test_a_seed_gives_the_same_daily_board_in_every_release(size, rule, seed, text):
    assert write_board(deal(size, rule, Chance(seed).below)) == text


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("rule", ALL_RULES)
def test_every_size_is_dealt_whole_solvable_and_unsolved(rule, difficulty):
    draw = Chance(1).below
    for size in [*product(range(2, 11), repeat=2), *[(2, 2)] * 100]:
        board = deal(size, rule, draw, difficulty)
        assert board.size == size
        assert sorted(board.tiles) == sorted(solved_board(size, rule).tiles)
        assert solvable(board, rule) and not board.solved


@pytest.mark.parametrize(
    ("size", "rule", "boards"), [((2, 2), "slide", 11), ((3, 2), "slide", 359), ((3, 2), "free", 719)]
)
def test_each_board_comes_from_exactly_one_run_of_draws(size, rule, boards):
    counts = Counter()
    for run in product(*map(range, range(size[0] * size[1], 1, -1))):
        draws = list(run)
        try:
            counts[deal(size, rule, lambda _, draws=draws: draws.pop(0))] += 1
        except IndexError:  # The deal threw this shuffle away and asked for another.
            counts[None] += 1
    del counts[None]
    assert len(counts) == boards and set(counts.values()) == {1}


@pytest.mark.parametrize("size", [(2, 2), (3, 3), (4, 4), (4, 3), (3, 4)])
def test_ten_thousand_deals_are_solvable_and_favour_no_cell(size):
    draw, cells = Chance(2).below, size[0] * size[1]
    boards = [deal(size, "slide", draw) for _ in range(10_000)]
    assert all(solvable(board, "slide") and not board.solved for board in boards)
    # On 2x2, leaving out the solved board shows in the cells, so whole boards are counted there.
    counts = Counter(boards) if cells == 4 else Counter(pair for board in boards for pair in enumerate(board.tiles))
    kinds = 11 if cells == 4 else cells * cells
    expected = counts.total() / kinds
    assert len(counts) == kinds
    assert all(abs(count - expected) < 4.5 * expected**0.5 for count in counts.values())


@pytest.mark.parametrize(("size", "rule"), [((3, 3), "slide"), ((4, 3), "neighbours"), ((6, 6), "free")])
def test_easy_and_medium_deals_are_about_a_quarter_and_a_half_as_far_as_full_ones(size, rule):
    def mean_shortest(difficulty):
        draw = Chance(3).below
        proofs = [list(solve(deal(size, rule, draw, difficulty), rule))[-1] for _ in range(60)]
        assert all(proof.optimal for proof in proofs)
        return mean(len(proof.moves) for proof in proofs)

    easy, medium, full = map(mean_shortest, DIFFICULTIES)
    assert easy / full == pytest.approx(0.25, abs=0.06)
    assert medium / full == pytest.approx(0.5, abs=0.06)
