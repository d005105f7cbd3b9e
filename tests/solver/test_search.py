from itertools import islice, pairwise, product

import pytest

from game.chance import Chance
from game.commands.solve import load_tables
from game.puzzle.board import ALL_RULES, Board, solved_board
from game.puzzle.deals import deal
from game.puzzle.notation import read_board
from game.solver.search import Answer, solve
from tools.bench.full_search import SMALL_SIZES, distances, sample, solves

EVERY_SIZE = list(product(range(2, 11), repeat=2))


def answers(board, rule, tables=None, slices=None):
    return [answer for answer in islice(solve(board, rule, tables), slices) if answer]


def test_the_full_search_agrees_with_published_figures():
    assert [max(distances(size, "slide").values()) for size in SMALL_SIZES] == [6, 21, 21, 36, 36, 31]
    assert len(distances((3, 3), "slide")) == 181_440
    assert list(distances((3, 3), "neighbours").items())[-1] == (bytes(range(9, 0, -1)), 16)


@pytest.mark.parametrize(
    ("size", "rule"),
    [*product(SMALL_SIZES, ["slide", "neighbours"]), ((2, 2), "free"), ((3, 2), "free")]
    + [(size, "join") for size in SMALL_SIZES[:3]],
)
def test_up_to_nine_cells_the_answer_is_that_of_a_full_search(size, rule):
    for board, distance in sample(size, rule, 80):
        found = answers(board, rule)
        assert all(answer.bound <= distance for answer in found)
        assert found[-1].optimal and len(found[-1].moves) == distance
        assert solves(board, rule, found[-1].moves)


@pytest.mark.parametrize("rule", ALL_RULES)
def test_every_size_has_an_early_answer_and_later_ones_only_improve(rule):
    draw = Chance(3).below
    for size in EVERY_SIZE:
        board = deal(size, rule, draw)
        found = answers(board, rule, slices=200 if rule == "join" else 900)
        assert found
        assert all(solves(board, rule, moves) for moves in {answer.moves for answer in found})
        assert all(answer.optimal == (answer.bound == len(answer.moves)) for answer in found)
        for before, after in pairwise(found):
            assert before.bound <= after.bound <= len(after.moves) <= len(before.moves)
            assert before.nodes <= after.nodes and not before.optimal


@pytest.mark.parametrize("size", [(2, 5), (5, 2), (4, 3), (3, 4), (4, 4), (5, 5)])
def test_the_first_slide_answer_copes_with_every_way_that_a_line_can_end(size):
    draw = Chance(4).below
    for difficulty in ["easy", "full"] * 100:
        board = deal(size, "slide", draw, difficulty)
        assert solves(board, "slide", next(filter(None, solve(board, "slide"))).moves)


@pytest.mark.parametrize("rule", ALL_RULES)
def test_a_solved_board_needs_no_moves(rule):
    assert answers(solved_board((4, 4), rule), rule) == [Answer((), True, 0, 0)]


@pytest.mark.parametrize("rule", ALL_RULES)
def test_a_large_board_one_move_from_solved_is_proved(rule):
    board = solved_board((10, 10), rule).after([(98, 99)])
    last = answers(board, rule)[-1]
    assert last.optimal and solves(board, rule, last.moves) and len(last.moves) == 1


def test_tables_prove_the_same_lengths_in_fewer_nodes():
    tables = load_tables()
    boards = [deal((4, 4), "slide", Chance(seed).below) for seed in range(8)]
    # The last 36 moves of a good solution are far enough for the tables to matter, and quick to prove without them.
    boards = [board.after(answers(board, "slide", tables, 400)[-1].moves[:-36]) for board in boards]
    with_tables, without = ([answers(board, "slide", given)[-1] for board in boards] for given in (tables, None))
    assert all(answer.optimal for answer in with_tables + without)
    assert [len(answer.moves) for answer in with_tables] == [len(answer.moves) for answer in without]
    assert all(solves(board, "slide", answer.moves) for board, answer in zip(boards, with_tables, strict=True))
    assert 2 * sum(answer.nodes for answer in with_tables) < sum(answer.nodes for answer in without)


@pytest.mark.parametrize(
    ("size", "rule", "slices", "share"),
    [
        ((5, 5), "slide", 2000, 0.65),
        ((10, 10), "slide", 9000, 0.8),
        ((8, 8), "neighbours", 9000, 0.85),
        ((6, 8), "join", 3000, 0.9),
    ],
)
def test_thinking_shortens_the_first_answer(size, rule, slices, share):
    board = deal(size, rule, Chance(0).below)
    first, *_, last = answers(board, rule, slices=slices)
    assert len(last.moves) < share * len(first.moves)
    assert solves(board, rule, last.moves)


def test_the_search_ends_when_a_proof_is_out_of_reach():
    board = deal((10, 2), "slide", Chance(0).below)
    last = answers(board, "slide")[-1]
    assert not last.optimal and solves(board, "slide", last.moves)


def test_the_same_board_always_gets_the_same_answers():
    board = read_board("8 6 7/2 5 4/3 0 1", "slide")
    assert answers(board, "slide") == answers(board, "slide")


def test_an_unsolvable_board_raises_and_does_not_hang():
    with pytest.raises(ValueError, match="unsolvable"):
        answers(Board(3, 3, (1, 2, 3, 4, 5, 6, 8, 7, 0)), "slide")
