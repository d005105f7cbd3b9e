from itertools import pairwise

from game.chance import Chance
from game.puzzle.board import solved_board
from game.solver.swap_polish import polish
from game.solver.swaps import edges
from tools.bench.full_search import solves


def test_a_wandering_solution_shrinks_and_stays_valid():
    draw, swaps = Chance(6).below, edges((5, 4))
    moves = tuple(swaps[draw(len(swaps))] for _ in range(300))
    board = solved_board((5, 4), "neighbours").after(reversed(moves))
    rounds = [found for found in polish(board, moves, 20) if found is not None]
    assert len(rounds) == 20 and all(solves(board, "neighbours", found) for found in rounds)
    assert all(len(after) <= len(before) for before, after in pairwise(rounds))
    assert len(rounds[-1]) < 60


def test_tiles_that_meet_twice_do_not_meet_at_all():
    moves = (0, 1), (1, 2), (0, 1), (1, 2)
    board = solved_board((3, 2), "neighbours").after(reversed(moves))
    *_, last = filter(None, polish(board, moves, 1))
    assert len(last) == 2 and solves(board, "neighbours", last)
