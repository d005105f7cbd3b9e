"""The way that Teach me solves a board, which every par must allow for."""

from functools import lru_cache

from game.puzzle.board import Board, Move
from game.solver.teaching import Teacher


def taught_moves(board: Board) -> list[Move]:
    teacher, moves = Teacher(board), []
    while teacher.route:
        moves.append(teacher.route[0])
        teacher.follow(teacher.board.after(moves[-1:]))
    return moves


@lru_cache(maxsize=4)
def par_for(board: Board) -> int:
    """Gives the method's moves, and a few to spare for slips."""
    moves = len(taught_moves(board))
    return moves + 2 + moves // 20
