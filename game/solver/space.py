"""What the searches need to know of a puzzle. Slide and Swap differ only in the space they hand over."""

from collections.abc import Generator
from functools import cache
from typing import Any, Protocol, TypeVar

from game.puzzle.board import Move

_Result = TypeVar("_Result")
Sliced = Generator[None, None, _Result]
"""Work that yields after every slice, of a tenth of a millisecond or so, and returns its result at the end."""

Node = tuple[int, bytes, bytes, Any]
"""An estimate that is 0 only when solved, the tiles, the trail of moves that led here, and the space's own notes.

Nodes are flat and never point to each other, so dropping a whole search costs the collector little.
"""

BYTE = tuple(bytes((number,)) for number in range(256))


class Space(Protocol):
    root: Node
    generated: int
    """How many successors have been estimated, whether or not they were kept."""
    nodes_per_slice: int

    def children(self, node: Node, limit: int) -> list[Node]:
        """The successors whose estimate is at most `limit`."""

    def moves(self, trail: bytes) -> tuple[Move, ...]: ...


@cache
def exchange(a: int, b: int) -> bytes:
    """With this table, `bytes.translate` copies a board and exchanges two tiles in one call."""
    return bytes.maketrans(bytes((a, b)), bytes((b, a)))
