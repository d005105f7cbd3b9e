"""The board that Slide and Swap share.

Cells count from 0 in reading order and tiles from 1. Slide's gap is tile 0, and belongs in the last cell.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

Rule = Literal["slide", "free", "neighbours", "join"]
Size = tuple[int, int]
Move = tuple[int, int]
"""A move is two cells that exchange their tiles. In Slide the first is the tile's cell and the second the gap's.

Under Join, a move is the start and the end of a drag, and `rules.played` makes it.
"""

RULES: tuple[Rule, ...] = ("slide", "free", "neighbours")
"""Under these rules every move exchanges two tiles."""
ALL_RULES: tuple[Rule, ...] = (*RULES, "join")
GAP = 0
MIN_SIDE, MAX_SIDE = 2, 10


class Board(NamedTuple):
    columns: int
    rows: int
    tiles: tuple[int, ...]

    @property
    def size(self) -> Size:
        return self.columns, self.rows

    @property
    def gap(self) -> int:
        return self.tiles.index(GAP)

    @property
    def solved(self) -> bool:
        return self == solved_board(self.size, "slide" if GAP in self.tiles else "free")

    def home(self, tile: int) -> int:
        """Returns the cell where a tile belongs."""
        return (tile - 1) % len(self.tiles)

    def distance(self, a: int, b: int) -> int:
        """Steps between two cells, along rows and columns."""
        return abs(a % self.columns - b % self.columns) + abs(a // self.columns - b // self.columns)

    def after(self, moves: Iterable[Move]) -> "Board":
        tiles = list(self.tiles)
        for a, b in moves:
            tiles[a], tiles[b] = tiles[b], tiles[a]
        return Board(self.columns, self.rows, tuple(tiles))


@cache
def solved_board(size: Size, rule: Rule) -> Board:
    cells = size[0] * size[1]
    return Board(*size, (*range(1, cells), GAP if rule == "slide" else cells))


def beside(size: Size, cell: int, dx: int, dy: int) -> int | None:
    """Returns the cell at an offset, or None past the edge: rows do not wrap."""
    columns, rows = size
    x, y = cell % columns + dx, cell // columns + dy
    return y * columns + x if 0 <= x < columns and 0 <= y < rows else None


@cache
def neighbours(size: Size) -> tuple[tuple[int, ...], ...]:
    """Lists, for each cell, the cells that share an edge with it."""
    steps = (0, -1), (-1, 0), (1, 0), (0, 1)
    return tuple(
        tuple(other for step in steps if (other := beside(size, cell, *step)) is not None)
        for cell in range(size[0] * size[1])
    )
