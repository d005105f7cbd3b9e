from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.chance import Chance
from game.puzzle.board import ALL_RULES, Board, neighbours, solved_board
from game.puzzle.deals import deal
from game.puzzle.history import History, read_history
from game.puzzle.rules import legal, slide_run, solvable
from game.refusal import Refusal

sizes = st.tuples(st.integers(2, 10), st.integers(2, 10))
seeds = st.integers(0, 2**32 - 1)


@pytest.mark.parametrize("size", [(2, 2), (3, 2), (2, 3), (4, 2)])
def test_solvable_means_reachable(size):
    edge = [solved_board(size, "slide")]
    reached = set(edge)
    for board in edge:
        fresh = {board.after([(cell, board.gap)]) for cell in neighbours(size)[board.gap]} - reached
        reached |= fresh
        edge += fresh
    boards = (Board(*size, tiles) for tiles in permutations(range(size[0] * size[1])))
    assert {board for board in boards if solvable(board, "slide")} == reached


@settings(derandomize=True, deadline=None)
@given(sizes, seeds)
def test_a_run_is_legal_moves_and_exists_only_in_line_with_the_gap(size, seed):
    board = deal(size, "slide", Chance(seed).below)
    for cell in range(len(board.tiles)):
        in_line = cell % size[0] == board.gap % size[0] or cell // size[0] == board.gap // size[0]
        run, now = slide_run(board, cell), board
        assert len(run) == (board.distance(cell, board.gap) if in_line else 0)
        for move in run:
            assert legal(now, "slide", move)
            now = now.after([move])


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(ALL_RULES), sizes, seeds, st.lists(st.sampled_from(["play", "play", "undo", "redo"]), max_size=80)
)
def test_a_history_reads_back_whole_and_undoes_to_its_start(rule, size, seed, actions):
    draw = Chance(seed).below
    history = History(deal(size, rule, draw), rule)
    for at_ms, action in enumerate(actions):
        if action == "play":
            end = history.board.gap if rule == "slide" else draw(size[0] * size[1])
            history.play(end + (1, -1, size[0], -2 * size[0])[draw(4)], end, at_ms)
        else:
            getattr(history, action)()
    copy = read_history(history.start, rule, history.text, history.cursor)
    assert (copy.board, copy.moves, copy.steps) == (history.board, history.moves, history.steps)
    while copy.undo():
        pass
    assert copy.solved or (copy.board, copy.moves) == (history.start, 0)


@pytest.mark.parametrize("steps", ["2-3@0", "4-3@0 4-3@1", "4-3", "4-3@-1", "99-3@0", "4-3@٣"])
def test_a_history_with_an_illegal_step_is_refused(steps):
    with pytest.raises(Refusal, match="not a legal move"):
        read_history(Board(3, 3, (1, 2, 3, 0, 4, 5, 7, 8, 6)), "slide", steps, 1)
