import pytest

from game.chance import Chance
from game.puzzle.deals import deal
from game.puzzle.notation import read_board
from game.puzzle.reconstruction import (
    read_reconstruction,
    read_solution,
    single_moves,
    write_reconstruction,
    write_solution,
)
from game.refusal import Refusal
from game.solver.search import solve

BOARD = read_board("0 2 3/1 5 6/4 7 8", "slide")


@pytest.mark.parametrize("text", ["U2L2", "UULL", "u2 l2", "U, U, L2\n"])
def test_a_letter_is_the_way_that_a_tile_moves(text):
    history = read_solution(BOARD, text)
    assert (history.solved, history.moves, write_solution(3, single_moves(history))) == (True, 4, "U2L2")


@pytest.mark.parametrize("size", [(2, 2), (2, 5), (5, 3), (10, 10)])
def test_a_reconstruction_reads_back(size):
    board = deal(size, "slide", Chance(1).below)
    moves = next(filter(None, solve(board, "slide"))).moves
    history = read_reconstruction(write_reconstruction(read_solution(board, write_solution(size[0], moves)), 4321))
    assert (history.start, single_moves(history), history.solved) == (board, moves, True)


@pytest.mark.parametrize(
    "text",
    [
        "0 2 3/1 5 6/4 7 8 U2L2",
        "```\n0 2 3\n1 5 6\n4 7 8\nU2\nL2\n```",
        "Time: 1.2\r\nScramble: 0 2 3/1 5 6/4 7 8\r\nSolution:\r\nU2 L2\r\nTPS: 3.3",
        "Scramble: 023156478\nSolution: U2L2",
        "Scramble: 0 2 3/1 5 6/4 7 8\nSolution [4]: ||U2L2||",
        "> **Scramble:** `0 2 3/1 5 6/4 7 8`\n> **Solution (4 moves):** ||U2 L2||",
        "||0 2 3/1 5 6/4 7 8|| *U2L2*",
        "Scramble: R2 D2\nSolution: U2L2",
        "Solution: U2L2",
        "U2L2",
    ],
)
def test_pasted_forms(text):
    history = read_reconstruction(text)
    assert (history.start, history.solved) == (BOARD, True)


def test_a_board_alone_is_no_reconstruction():
    assert read_reconstruction("0 2 3/1 5 6/4 7 8") is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("D2R2", r"Move 1 \(D2\) has no tile.*not the gap"),
        ("U2L3", r"Move 3 \(L3\) has no tile"),
        ("U2L2R", "solved after 4 moves"),
        ("U2F", "“F” is not a move"),
        ("U0", "not a move"),
        ("2U", "not a move"),
        ("U" + "9" * 5000, "not a move"),
        (" ", "empty"),
        ("UD" * 10_001, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_solution_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_solution(BOARD, text)


@pytest.mark.parametrize(
    ("text", "tiles"),
    [("R2 D2 L U", "2 5 3/1 0 6/4 7 8"), ("Scramble: R3", "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15")],
)
def test_a_scramble_alone_gives_the_board(text, tiles):
    history = read_reconstruction(text)
    assert (history.start, history.steps) == (read_board(tiles, "slide"), [])


@pytest.mark.parametrize("text", ["R11", "LR2L2R", "Scramble: U"])
def test_moves_that_fit_no_board_are_refused(text):
    with pytest.raises(Refusal, match="fit no board"):
        read_reconstruction(text)
