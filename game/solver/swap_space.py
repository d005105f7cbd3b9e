"""Swap boards under the neighbours rule. A trail lists the edges that were swapped."""

from game.puzzle.board import Board, Move, neighbours
from game.solver.space import BYTE, Node, Sliced, exchange

_EDGES_PER_SLICE = 600


class SwapSpace:
    """Estimates by the sum of `costs[cell][tile]`."""

    def __init__(self, board: Board, costs: list[list[int]]) -> None:
        self._edges = [(a, b) for a, cells in enumerate(neighbours(board.size)) for b in cells if a < b]
        self._steps = [
            (a, b, [there - here for here, there in zip(costs[a], costs[b], strict=True)], BYTE[number])
            for number, (a, b) in enumerate(self._edges)
        ]
        estimate = sum(costs[cell][tile] for cell, tile in enumerate(board.tiles))
        self.root: Node = estimate, bytes(board.tiles), b"", None
        self.generated = 0
        self.nodes_per_slice = _EDGES_PER_SLICE // len(self._edges)

    def children(self, node: Node, limit: int) -> list[Node]:
        before, tiles, trail, _ = node
        self.generated += len(self._steps)
        most = limit - before
        return [
            (before + change, tiles.translate(exchange(tiles[a], tiles[b])), trail + edge, None)
            for a, b, changes, edge in self._steps
            if (change := changes[tiles[a]] - changes[tiles[b]]) <= most
        ]

    def moves(self, trail: bytes) -> tuple[Move, ...]:
        return tuple(map(self._edges.__getitem__, trail))


def swap_space(board: Board) -> Sliced[SwapSpace]:
    costs = []
    cells, columns = range(len(board.tiles)), board.columns
    for cell in cells:
        costs.append(
            [0]
            + [
                (cell % columns - home % columns) ** 2
                + (cell // columns - home // columns) ** 2
                + 2 * board.distance(cell, home)
                for home in cells
            ]
        )
        yield
    return SwapSpace(board, costs)
