"""The search that improves: beam search, which keeps only the most promising boards at each depth."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from zlib import crc32

from game.puzzle.board import Board, Move
from game.solver.space import BYTE, Node, Sliced, Space

_PATIENCE_MOVES = 80
_RATION_SHARES = 3
_CANDIDATES_PER_PLACE = 3
_NO_LIMIT = 1 << 29
_MARKS_PER_PLACE, _MOST_MARKS = 256, 1 << 16
_FIELDS_DROPPED_PER_NODE = 32
"""Freeing this many fields takes about as long as expanding a node."""

_Layer = defaultdict[int, list[Any]]
"""A layer holds the nodes of one depth by their estimate, as sorting them could not be done in slices.

Their fields lie end to end, because thousands of live tuples would make each garbage collection take milliseconds.
"""


def beam(space: Space, board: Board, width: int, most_moves: int) -> Sliced[tuple[Move, ...]]:
    """Returns the way to the best board found, which is the solved one unless the beam stalls or runs out of moves."""
    best = space.root(board)
    yield
    search = _Beam(space, best, width)
    layer: _Layer = defaultdict(list, {best[0]: list(best)})
    for _ in range(most_moves):
        if not best[0]:
            break
        layer = yield from search.advance(layer)
        if not layer:
            break
        leader = layer[min(layer)][: len(best)]
        if leader[0] < best[0]:
            best = leader
        elif len(leader[2]) - len(best[2]) > _PATIENCE_MOVES:
            break
    for fields in layer.values():
        yield from search.drop(fields)
    return space.moves(best[2])


class _Beam:
    def __init__(self, space: Space, root: Node, width: int) -> None:
        self._space, self._width, self._node_fields = space, width, len(root)
        # Left alone, a beam crowds into one corner and stalls there. So boards that end in the same move are rationed.
        self._ration = 1 + _RATION_SHARES * width // len(root[1])
        # These are checksums of recent boards. New ones overwrite old ones, so the table never grows.
        self._marks = array("I", (0,)) * (min(_MOST_MARKS, _MARKS_PER_PLACE * width) - 1)
        self._work = 0

    def advance(self, layer: _Layer) -> Sliced[_Layer]:
        """Empties a layer, and returns the children of its best nodes."""
        children, nodes_per_slice, size = self._space.children, self._space.nodes_per_slice, self._node_fields
        marks, slots = self._marks, len(self._marks)
        following: _Layer = defaultdict(list)
        rations = [self._ration] * len(BYTE)
        room, limit = self._width, _NO_LIMIT
        surplus = -_CANDIDATES_PER_PLACE * self._width
        for estimate in sorted(layer):
            fields = layer[estimate]
            while fields and room:
                node = fields[-size:]
                del fields[-size:]
                last = node[2][-1]
                if rations[last] and marks[(mark := crc32(node[1])) % slots] != mark:
                    marks[mark % slots] = mark
                    rations[last] -= 1
                    room -= 1
                    for child in children(node, limit):
                        following[child[0]] += child
                        surplus += 1
                self._work += 1
                if self._work >= nodes_per_slice:
                    self._work = 0
                    yield
                    if surplus > 0:
                        surplus, limit = yield from self._trim(following, surplus)
            if fields:
                yield from self.drop(fields)
        return following

    def drop(self, fields: list[Any]) -> Iterator[None]:
        most = _FIELDS_DROPPED_PER_NODE * max(self._space.nodes_per_slice, 16)
        while fields:
            self._work += 1 + min(len(fields), most) // _FIELDS_DROPPED_PER_NODE
            del fields[-most:]
            if self._work >= self._space.nodes_per_slice:
                self._work = 0
                yield

    def _trim(self, layer: _Layer, surplus: int) -> Sliced[tuple[int, int]]:
        """Drops the worst nodes that can be spared. Returns the surplus left, and the worst estimate still wanted."""
        while (count := len(layer[worst := max(layer)]) // self._node_fields) <= surplus:
            surplus -= count
            yield from self.drop(layer.pop(worst))
        return surplus, worst - 1
