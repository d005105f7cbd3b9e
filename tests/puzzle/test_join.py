from itertools import permutations, product
from statistics import mean

import pytest

from game.chance import Chance
from game.puzzle.board import beside
from game.puzzle.deals import DIFFICULTIES, deal
from game.puzzle.history import History
from game.puzzle.join import group_at, groups
from game.puzzle.notation import read_board, write_board
from game.puzzle.rules import legal, played
from game.solver.join_space import JoinSpace, as_move


@pytest.mark.parametrize(
    ("text", "drag", "result"),
    [
        ("5 6 1/4 3 2", (0, 4), "3 2 1/4 5 6"),
        ("5 6 1/4 3 2", (0, 1), "1 5 6/4 3 2"),
        ("5 6 1/4 3 2", (0, 2), None),
        ("5 6 1/4 3 2", (0, 0), None),
        ("5 6 1/4 3 2", (0, 6), None),
        ("1 2 9/6 5 4/8 7 3", (0, 1), "9 1 2/6 4 5/8 7 3"),
    ],
)
def test_a_drop_is_one_move_that_can_be_undone(text, drag, result):
    history = History(read_board(text, "join"), "join")
    assert history.play(*drag, 0) == legal(history.start, "join", drag) == bool(result)
    assert (write_board(history.board), history.moves) == ((result, 1) if result else (text, 0))
    history.undo()
    assert (history.board, history.moves) == (history.start, 0)


def test_tiles_do_not_join_round_the_edge_of_the_board_or_of_the_picture():
    assert groups(read_board("3 4 1/2 6 5", "join")) == [(0,), (1,), (2,), (3,), (4,), (5,)]
    assert groups(read_board("1 2 9/6 5 4/8 7 3", "join"))[0] == (0, 1, 4)


def by_the_definition(board, start, end):
    across, down = end % board.columns - start % board.columns, end // board.columns - start // board.columns
    group = group_at(board, start)
    landing = [beside(board.size, cell, across, down) for cell in group]
    if None in landing:
        return None
    tiles = list(board.tiles)
    for cell, target in zip(group, landing, strict=True):
        tiles[target] = board.tiles[cell]
        if target not in group:
            while cell in landing:
                cell -= end - start
            tiles[cell] = board.tiles[target]
    return tuple(tiles)


@pytest.mark.parametrize(("size", "difficulty"), list(product([(2, 2), (2, 5), (4, 3), (5, 5)], DIFFICULTIES)))
def test_the_rules_and_the_solver_both_drop_as_the_rule_is_worded(size, difficulty):
    space = JoinSpace(size)
    for seed in range(6):
        board = deal(size, "join", Chance(seed).below, difficulty)
        expected = {drag: by_the_definition(board, *drag) for drag in permutations(range(len(board.tiles)), 2)}
        for drag, tiles in expected.items():
            assert (played(board, "join", [drag]).tiles if legal(board, "join", drag) else None) == tiles
        found = {as_move(drop): space.after(bytes(board.tiles), drop) for drop in space.all_drops(bytes(board.tiles))}
        assert all(tuple(tiles) == expected[drag] for drag, tiles in found.items())
        assert set(map(tuple, found.values())) == set(expected.values()) - {None}


def test_easier_deals_come_in_fewer_pieces():
    easy, medium, full = (
        mean(len(groups(deal((6, 8), "join", Chance(seed).below, difficulty))) for seed in range(20))
        for difficulty in DIFFICULTIES
    )
    assert (easy / full, medium / full) == pytest.approx((0.3, 0.55), abs=0.06)
