"""Swap without search: the shortest answer under the free rule, and a first one under the neighbours rule."""

from functools import cache

from game.puzzle.board import Board, Move, Size, neighbours
from game.solver.space import Sliced


@cache
def edges(size: Size) -> tuple[Move, ...]:
    """Lists every swap that the neighbours rule allows."""
    return tuple((a, b) for a, cells in enumerate(neighbours(size)) for b in cells if a < b)


def swap_freely(board: Board) -> tuple[Move, ...]:
    """Sending a tile home splits a cycle in two, and no swap does more."""
    tiles = list(board.tiles)
    moves = []
    for home in range(len(tiles)):
        cell = tiles.index(home + 1)
        if cell != home:
            tiles[cell], tiles[home] = tiles[home], tiles[cell]
            moves.append((cell, home))
    return tuple(moves)


def swap_in_order(board: Board) -> Sliced[tuple[Move, ...]]:
    """Walks each tile home in reading order: sideways first, which keeps it clear of those already placed."""
    tiles, columns = list(board.tiles), board.columns
    moves = []
    for home in range(len(tiles)):
        cell = tiles.index(home + 1)
        while cell != home:
            sideways = home % columns - cell % columns
            step = cell + (1 if sideways > 0 else -1 if sideways else -columns)
            tiles[cell], tiles[step] = tiles[step], tiles[cell]
            moves.append((cell, step))
            cell = step
        if home % columns == 0:
            yield
    return tuple(moves)
