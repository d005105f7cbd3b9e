"""What the searches need to know of a puzzle. Slide and Swap differ only in the space they hand over."""

from collections.abc import Callable, Generator, Sequence
from functools import cache
from typing import Any, Protocol, TypeVar

from game.puzzle.board import Board, Move

_Result = TypeVar("_Result")
Sliced = Generator[None, None, _Result]
"""This work yields after every slice, of a tenth of a millisecond or so, and returns its result at the end."""

Node = Sequence[Any]
"""A node is an estimate (0 only when solved), the tiles, the trail of moves that led here, and the space's notes.

Every field is an int or bytes, which the garbage collector does not track, and no node points to another.
"""

Costs = list[list[int]]
"""This is what it costs to have a tile in a cell, as `costs[cell][tile]`. The gap costs nothing."""

BYTE = tuple(bytes((number,)) for number in range(256))


class Space(Protocol):
    generated: int
    """This counts the successors that have been estimated, whether or not they were kept."""
    nodes_per_slice: int

    def root(self, board: Board) -> Node: ...

    def children(self, node: Node, limit: int) -> list[Node]:
        """Returns the successors whose estimate is at most `limit`."""

    def moves(self, trail: bytes) -> tuple[Move, ...]: ...


@cache
def exchange(a: int, b: int) -> bytes:
    """With this table, `bytes.translate` copies a board and exchanges two tiles in one call."""
    return bytes.maketrans(bytes((a, b)), bytes((b, a)))


def cost_table(board: Board, cost: Callable[[int, int, int], int]) -> Sliced[Costs]:
    """`cost` is given a tile's distances from home, across and down, and that home's distance from the last cell."""
    spots = [(x, y) for y in range(board.rows) for x in range(board.columns)]
    farthest = board.columns + board.rows - 2
    costs = []
    for x, y in spots:
        costs.append([0] + [cost(abs(x - i), abs(y - j), farthest - i - j) for i, j in spots])
        yield
    return costs


def total_cost(costs: Costs, board: Board) -> int:
    return sum(costs[cell][tile] for cell, tile in enumerate(board.tiles))


def manhattan(across: int, down: int, _remoteness: int) -> int:
    return across + down
