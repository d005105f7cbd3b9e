"""Which moves are legal, and which boards can be solved."""

from collections.abc import Iterable

from game.puzzle.board import GAP, Board, Move, Rule
from game.puzzle.join import drop


def legal(board: Board, rule: Rule, move: Move) -> bool:
    a, b = move
    if a == b or not (0 <= a < len(board.tiles) and 0 <= b < len(board.tiles)):
        return False
    if rule == "free":
        return True
    if rule == "join":
        return bool(drop(board, a, b))
    return board.distance(a, b) == 1 and (rule == "neighbours" or board.tiles[b] == GAP)


def played(board: Board, rule: Rule, moves: Iterable[Move]) -> Board:
    """Returns the board after some legal moves."""
    if rule != "join":
        return board.after(moves)
    for start, end in moves:
        board = board.after(drop(board, start, end))
    return board


def slide_run(board: Board, cell: int) -> tuple[Move, ...]:
    """Returns the moves that push the tiles from `cell` toward the gap, or none if the cell is out of line with it."""
    gap, columns = board.gap, board.columns
    if cell // columns == gap // columns:
        stride = 1
    elif cell % columns == gap % columns:
        stride = columns
    else:
        return ()
    stride = stride if cell > gap else -stride
    return tuple((hole + stride, hole) for hole in range(gap, cell, stride))


def cycles(board: Board) -> int:
    """Counts the cycles that the tiles form. A tile at home is a cycle of one."""
    unseen = set(range(len(board.tiles)))
    count = 0
    while unseen:
        count += 1
        cell = unseen.pop()
        while (cell := board.home(board.tiles[cell])) in unseen:
            unseen.remove(cell)
    return count


def solvable(board: Board, rule: Rule) -> bool:
    if rule != "slide":
        return True
    # A move flips both the parity of the arrangement and that of the gap's distance from home.
    cells = len(board.tiles)
    return (cells - cycles(board)) % 2 == board.distance(board.gap, cells - 1) % 2
