"""The search that improves: beam search, which keeps only the most promising boards at each depth."""

from array import array
from collections import defaultdict
from zlib import crc32

from game.puzzle.board import Board, Move
from game.solver.space import BYTE, Node, Sliced, Space

_PATIENCE_MOVES = 80
_RATION_SHARES = 3
_NO_LIMIT = 1 << 29
_MARKS_PER_BOARD, _MOST_MARKS = 256, 1 << 16
_DROPS_PER_SLICE = 400

Layer = defaultdict[int, list[Node]]
"""Nodes by their estimate. Sorting them instead could not be done in slices."""


def beam(space: Space, board: Board, width: int, most_moves: int) -> Sliced[tuple[Move, ...]]:
    """The way to the best board found, which is the solved one unless the beam stalls or runs out of moves."""
    # Checksums of recent boards. The table forgets, and so its size is fixed.
    slots = min(_MOST_MARKS, _MARKS_PER_BOARD * width) - 1
    marks = array("I", (0,)) * slots
    children = space.children
    best = space.root(board)
    yield
    layer: Layer = defaultdict(list, {best[0]: [best]})
    work = 0
    # Left alone, the beam crowds into one corner and stalls there. So boards that end in the same move are rationed.
    ration = 1 + _RATION_SHARES * width // len(board.tiles)
    for _ in range(most_moves):
        following: Layer = defaultdict(list)
        room, kept, limit = width, 0, _NO_LIMIT
        rations = [ration] * len(BYTE)
        for estimate in sorted(layer):
            nodes = layer[estimate]
            while nodes and room:
                node = nodes.pop()
                last = node[2][-1]
                if not rations[last] or marks[(mark := crc32(node[1])) % slots] == mark:
                    continue
                marks[mark % slots] = mark
                rations[last] -= 1
                room -= 1
                for child in children(node, limit):
                    following[child[0]].append(child)
                    kept += 1
                work += 1
                if work >= space.nodes_per_slice:
                    work = 0
                    yield
                    kept, limit = _trim(following, kept, limit, 4 * width)
            while nodes:
                del nodes[-_DROPS_PER_SLICE:]
                if nodes:
                    yield
        if not following:
            break
        layer = following
        leader = layer[min(layer)][-1]
        if leader[0] < best[0]:
            best = leader
        if not best[0] or len(leader[2]) - len(best[2]) > _PATIENCE_MOVES:
            break
    return space.moves(best[2])


def _trim(layer: Layer, count: int, limit: int, enough: int) -> tuple[int, int]:
    """Drops the worst nodes while enough remain. Returns the new count, and the worst estimate still worth keeping."""
    while count > enough:
        worst = max(layer)
        limit = worst - 1
        if count - len(layer[worst]) < enough:
            break
        count -= len(layer.pop(worst))
    return count, limit
