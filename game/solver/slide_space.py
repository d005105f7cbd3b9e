"""Slide boards of any size, estimated by the tiles' distances from home and by their conflicts within a line."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from game.puzzle.board import GAP, Board, Move, neighbours
from game.solver.space import BYTE, Costs, Node, Sliced, cost_table, exchange, manhattan, total_cost


def start_trail(board: Board) -> bytes:
    """A trail lists the gap's cells. The first stands twice, so that there is always a previous one."""
    return BYTE[board.gap] * 2


def trail_moves(trail: bytes) -> tuple[Move, ...]:
    return tuple(zip(trail[2:], trail[1:], strict=False))


@lru_cache(maxsize=4096)
def _must_leave(tiles: bytes) -> int:
    """Counts how many of these tiles, all in their home line, must step out of it to let the others pass."""
    rising: list[int] = []
    for tile in tiles:
        place = bisect_left(rising, tile)
        rising[place : place + 1] = (tile,)
    return len(tiles) - len(rising)


class _Line(NamedTuple):
    cells: slice
    strangers: bytes
    """These are the gap, and the tiles whose home is in another line."""


class SlideSpace:
    nodes_per_slice = 32

    def __init__(self, board: Board, costs: Costs, conflict_cost: int) -> None:
        columns, count = board.columns, len(board.tiles)
        goal = bytes(range(1, count)) + BYTE[GAP]
        spans = [slice(start, start + columns) for start in range(0, count, columns)]
        spans += [slice(start, count, columns) for start in range(columns)]
        lines = [_Line(span, goal.translate(None, goal[span]) + BYTE[GAP]) for span in spans]
        rows, files = lines[: board.rows], lines[board.rows :]
        home_rows = [rows[board.home(tile) // columns] for tile in range(count)]
        home_files = [files[board.home(tile) % columns] for tile in range(count)]
        # A tile that moves along a line keeps its order there, so only the lines that it crosses matter.
        self._steps = [
            [
                (cell, home_rows, rows[cell // columns], rows[gap // columns])
                if abs(cell - gap) == columns
                else (cell, home_files, files[cell % columns], files[gap % columns])
                for cell in cells
            ]
            for gap, cells in enumerate(neighbours(board.size))
        ]
        self._slides = [exchange(GAP, tile) for tile in range(count)]
        self._costs, self._conflict_cost = costs, conflict_cost
        self._lines = lines
        self.generated = 0

    def root(self, board: Board) -> Node:
        tiles = bytes(board.tiles)
        conflicts = sum(_must_leave(tiles[cells].translate(None, strangers)) for cells, strangers in self._lines)
        estimate = total_cost(self._costs, board) + self._conflict_cost * conflicts
        return estimate, tiles, start_trail(board)

    def children(self, node: Node, limit: int) -> list[Node]:
        before, tiles, trail = node
        previous, gap = trail[-2], trail[-1]
        costs = self._costs
        found: list[Node] = []
        for cell, homes, left, entered in self._steps[gap]:
            if cell == previous:
                continue
            self.generated += 1
            tile = tiles[cell]
            estimate = before + costs[gap][tile] - costs[cell][tile]
            home = homes[tile]
            if home is left or home is entered:
                after = tiles.translate(self._slides[tile])
                cells, strangers = home
                estimate += self._conflict_cost * (
                    _must_leave(after[cells].translate(None, strangers))
                    - _must_leave(tiles[cells].translate(None, strangers))
                )
                if estimate <= limit:
                    found.append((estimate, after, trail + BYTE[cell]))
            elif estimate <= limit:
                found.append((estimate, tiles.translate(self._slides[tile]), trail + BYTE[cell]))
        return found

    def moves(self, trail: bytes) -> tuple[Move, ...]:
        return trail_moves(trail)


def exact_slide_space(board: Board) -> Sliced[SlideSpace]:
    """Returns a space that never overestimates: a tile that leaves its line needs two moves more than its distance."""
    return SlideSpace(board, (yield from cost_table(board, manhattan)), 2)


def rough_slide_space(board: Board) -> Sliced[SlideSpace]:
    """Steers a beam. The weights are fitted to random deals from 5x5 to 10x10."""
    linear = 3 if len(board.tiles) <= 36 else 1

    def cost(across: int, down: int, remoteness: int) -> int:
        # Squares bring in the strays early, and remote homes go first so that the gap need not return to them.
        return (linear * (across + down) + across * across + down * down) * (40 + remoteness) // 10

    return SlideSpace(board, (yield from cost_table(board, cost)), 28 + 7 * linear)
