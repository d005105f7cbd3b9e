"""Swap boards under the neighbours rule, with an estimate that is never too high.

A swap is either horizontal or vertical, so the two kinds are counted apart and added.
"""

from game.puzzle.board import Board, Move, neighbours
from game.solver.space import BYTE, Node, Sliced, exchange

_EDGES_PER_SLICE = 600


class SwapProofSpace:
    def __init__(self, board: Board) -> None:
        self._edges = edges = [(a, b) for a, cells in enumerate(neighbours(board.size)) for b in cells if a < b]
        cells = range(len(board.tiles))
        steps = [
            (a, b, [0] + [board.distance(b, home) - board.distance(a, home) for home in cells], BYTE[number])
            for number, (a, b) in enumerate(edges)
        ]
        self._steps = {
            BYTE[n]: [s for m, s in enumerate(steps) if m > n or (m < n and (s[0] in e or s[1] in e))]
            for n, e in enumerate(edges)
        }
        self._steps[b""] = steps
        estimate = sum(board.distance(cell, tile - 1) for cell, tile in enumerate(board.tiles)) // 2
        self.root: Node = estimate, bytes(board.tiles), b"", None
        self.generated = 0
        self.nodes_per_slice = _EDGES_PER_SLICE // len(self._edges)

    def children(self, node: Node, limit: int) -> list[Node]:
        before, tiles, trail, _ = node
        steps = self._steps[trail[-1:]]
        self.generated += len(steps)
        most = 2 * (limit - before)
        return [
            (before + change // 2, tiles.translate(exchange(tiles[a], tiles[b])), trail + edge, None)
            for a, b, changes, edge in steps
            if (change := changes[tiles[a]] - changes[tiles[b]]) <= most
        ]

    def moves(self, trail: bytes) -> tuple[Move, ...]:
        return tuple(map(self._edges.__getitem__, trail))


def swap_proof_space(board: Board) -> Sliced[SwapProofSpace]:
    yield
    return SwapProofSpace(board)
