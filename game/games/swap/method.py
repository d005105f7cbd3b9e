"""How a careful person plays Swap, with no search. Pars come from this, so its results must never change."""

from game.puzzle.board import Board, Move, Rule
from game.puzzle.history import History


def careful_moves(board: Board, rule: Rule) -> list[Move]:
    """Sends the first stray tile home, again and again. Between neighbours it goes along its row, then up."""
    history = History(board, rule)
    for home in range(len(board.tiles)):
        while (cell := history.board.tiles.index(home + 1)) != home:
            history.play(cell, _toward(board.columns, cell, home) if rule == "neighbours" else home, 0)
    return [(step.start, step.end) for step in history.steps]


def _toward(columns: int, cell: int, home: int) -> int:
    across = home % columns - cell % columns
    if across == 0:
        return cell - columns
    return cell + (1 if across > 0 else -1)


def par_for(board: Board, rule: Rule) -> int:
    """Returns the method's moves, and a few to spare for slips."""
    moves = len(careful_moves(board, rule))
    return moves + 1 + moves // 6
