from itertools import product

import pytest

from game.chance import Chance
from game.puzzle.board import Board, neighbours
from game.puzzle.deals import deal
from game.puzzle.notation import read_arrangement
from game.puzzle.rules import legal
from game.solver.teaching import Aim, Teacher, next_goal
from tools.bench.full_search import distances


def follow_to_the_end(board, stray=lambda board: None):
    """Makes the teacher's moves, or any that `stray` gives, and returns the aims that were set."""
    teacher, aims = Teacher(board), set()
    for _ in range(40 * len(board.tiles) * max(board.size)):
        if teacher.goal is None:
            assert board.solved
            return aims
        goal, wrong = teacher.goal, stray(board)
        move = wrong or teacher.route[0]
        aims.add(goal.aim)
        assert legal(board, "slide", move)
        assert all(board.tiles[cell] == cell + 1 for cell in goal.finished)
        if not wrong:
            assert not goal.finished & set(move)
            reached = board.after(teacher.route)
            assert tuple(reached.tiles[cell] for cell in goal.targets) == goal.tiles
        board = board.after([move])
        teacher.follow(board)
        assert wrong or not teacher.goal or teacher.goal.finished >= goal.finished
    pytest.fail("The teacher goes round in circles")


def test_it_leads_to_the_end_on_every_size():
    draw = Chance(1).below
    aims = [follow_to_the_end(deal(size, "slide", draw)) for size in product(range(2, 11), repeat=2)]
    assert set().union(*aims) == set(Aim)


@pytest.mark.parametrize("size", [(2, 2), (3, 2), (2, 3)])
def test_it_leads_to_the_end_from_every_small_board(size):
    for tiles in distances(size, "slide"):
        follow_to_the_end(Board(*size, tuple(tiles)))


@pytest.mark.parametrize("size", [(3, 2), (2, 4), (3, 3), (4, 4), (5, 3)])
def test_it_carries_on_from_wrong_moves(size):
    draw = Chance(2).below
    for _ in range(20):
        mistakes = [draw(4) == 0 for _ in range(120)]

        def stray(board, mistakes=mistakes):
            cells = neighbours(size)[board.gap]
            return (cells[draw(len(cells))], board.gap) if mistakes and mistakes.pop() else None

        follow_to_the_end(deal(size, "slide", draw), stray)


@pytest.mark.parametrize(
    ("text", "aim", "tiles", "targets", "finished"),
    [
        ("8 6 7/2 5 4/3 0 1", Aim.PLACE, (1,), (0,), set()),
        ("1 2 8/4 0 5/7 6 3", Aim.PARK, (2,), (2,), {0}),
        ("1 5 2/4 0 6/7 3 8", Aim.LINE_UP, (3,), (5,), {0}),
        ("1 3 2/4 0 5/8 7 6", Aim.UNTANGLE, (2, 3), (2, 5), {0}),
        ("1 5 2/4 0 3/7 8 6", Aim.TURN, (2, 3), (1, 2), {0}),
        ("1 2 3/5 6 8/4 7 0", Aim.TURN, (4, 7), (3, 6), {0, 1, 2}),
        ("1 2 3/4 0 5/7 8 6", Aim.FINISH, (5, 6, 8), (4, 5, 7), {0, 1, 2, 3, 6}),
    ],
)
def test_the_goals_are_those_of_the_human_method(text, aim, tiles, targets, finished):
    assert next_goal(read_arrangement(text, "slide"))[:4] == (aim, tiles, targets, finished)
