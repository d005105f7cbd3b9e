"""How the time and the moves of a Slide solve divide between its rows or its fringes."""

from typing import Literal, NamedTuple

from game.puzzle.board import Size
from game.puzzle.history import History

Scheme = Literal["rows", "fringe"]


class Split(NamedTuple):
    ms: int
    moves: int
    end: int
    """This many steps had been taken when this part and all before it were first in place."""


def parts(size: Size, scheme: Scheme) -> list[list[int]]:
    """Lists each part's cells.

    A fringe is the top row and left column of what is left. The last two lines are one part.
    """
    columns, rows = size
    last = rows - 2 if scheme == "rows" else min(size) - 2
    found: list[list[int]] = [[] for _ in range(last + 1)]
    for cell in range(columns * rows - 1):
        row, column = divmod(cell, columns)
        found[min(last, row if scheme == "rows" else min(row, column))].append(cell)
    return found


def splits(history: History, scheme: Scheme) -> list[Split]:
    """Returns a split for each part that has been finished."""
    found: list[Split] = []
    wanted: list[int] = []
    at = ms_before = moves_before = 0
    for cells in parts(history.start.size, scheme):
        wanted = cells + wanted
        while not _are_home(history.board_at(at).tiles, wanted):
            at += 1
            if at > history.cursor:
                return found
        ms, moves = history.steps[at - 1].at_ms if at else 0, history.moves_at(at)
        found.append(Split(ms - ms_before, moves - moves_before, at))
        ms_before, moves_before = ms, moves
    return found


def _are_home(tiles: tuple[int, ...], cells: list[int]) -> bool:
    return all(tiles[cell] == cell + 1 for cell in cells)
