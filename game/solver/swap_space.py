"""Swap boards under the neighbours rule. A trail lists the edges swapped, after one mark that is no edge."""

from collections.abc import Callable

from game.puzzle.board import Board, Move
from game.solver.space import BYTE, Costs, Node, Sliced, cost_table, exchange, manhattan, total_cost
from game.solver.swaps import edges

_NO_EDGE = 255
_EDGES_PER_SLICE = 400

_Step = tuple[int, int, list[int], bytes]
"""A step is an edge's two cells, each tile's change of cost on crossing from the first to the second, and its mark."""


class SwapSpace:
    """Estimates by half the summed cost of the tiles, since a swap moves two of them."""

    def __init__(self, board: Board, costs: Costs, steps_after: dict[int, list[_Step]]) -> None:
        self.generated = 0
        self._edges = edges(board.size)
        self._costs, self._steps_after = costs, steps_after
        self.nodes_per_slice = _EDGES_PER_SLICE // len(self._edges)

    def root(self, board: Board) -> Node:
        return total_cost(self._costs, board) // 2, bytes(board.tiles), BYTE[_NO_EDGE]

    def children(self, node: Node, limit: int) -> list[Node]:
        before, tiles, trail = node
        steps = self._steps_after[trail[-1]]
        self.generated += len(steps)
        most = 2 * (limit - before)
        return [
            (before + change // 2, tiles.translate(exchange(tiles[a], tiles[b])), trail + mark)
            for a, b, changes, mark in steps
            if (change := changes[tiles[a]] - changes[tiles[b]]) <= most
        ]

    def moves(self, trail: bytes) -> tuple[Move, ...]:
        return tuple(map(self._edges.__getitem__, trail[1:]))


def exact_swap_space(board: Board) -> Sliced[SwapSpace]:
    """Returns a space that never overestimates."""
    costs, steps = yield from _price(board, manhattan)
    steps_after = {_NO_EDGE: steps}
    for edge, cells in enumerate(edges(board.size)):
        # Swaps that share no cell can be made in either order, so only one order is tried.
        steps_after[edge] = [step for step in steps[:edge] if step[0] in cells or step[1] in cells] + steps[edge + 1 :]
        yield
    return SwapSpace(board, costs, steps_after)


def rough_swap_space(board: Board) -> Sliced[SwapSpace]:
    """Steers a beam. Squares favour the far tiles: those that arrive early only get in the way."""
    costs, steps = yield from _price(board, lambda across, down, _: across * (across + 2) + down * (down + 2))
    return SwapSpace(board, costs, dict.fromkeys(range(_NO_EDGE + 1), steps))


def _price(board: Board, cost: Callable[[int, int, int], int]) -> Sliced[tuple[Costs, list[_Step]]]:
    """Every step of a tile must change its cost by an odd amount, so that the sum stays even and halves exactly."""
    costs = yield from cost_table(board, cost)
    steps = []
    for edge, (a, b) in enumerate(edges(board.size)):
        steps.append((a, b, [there - here for here, there in zip(costs[a], costs[b], strict=True)], BYTE[edge]))
        yield
    return costs, steps
