"""Slide boards of any size, estimated by the tiles' distances from home and by their conflicts within a line."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from game.puzzle.board import GAP, Board, Move, neighbours
from game.solver.space import BYTE, Node, Sliced, exchange


def start_trail(board: Board) -> bytes:
    """A trail lists the gap's cells. The first stands twice, so that there is always a previous one."""
    return BYTE[board.gap] * 2


def trail_moves(trail: bytes) -> tuple[Move, ...]:
    return tuple(zip(trail[2:], trail[1:], strict=False))


@lru_cache(maxsize=4096)
def must_leave(tiles: bytes) -> int:
    """How many of these tiles, all in their home line, must step out of it to let the others pass."""
    rising: list[int] = []
    for tile in tiles:
        place = bisect_left(rising, tile)
        rising[place : place + 1] = (tile,)
    return len(tiles) - len(rising)


class _Line(NamedTuple):
    cells: slice
    strangers: bytes
    """The gap, and the tiles whose home is in another line."""


class SlideSpace:
    """With Manhattan distances as `costs[cell][tile]` and 2 as `conflict_cost`, it never overestimates."""

    nodes_per_slice = 60

    def __init__(self, board: Board, costs: list[list[int]], conflict_cost: int) -> None:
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
        tiles = bytes(board.tiles)
        conflicts = sum(must_leave(tiles[cells].translate(None, strangers)) for cells, strangers in lines)
        estimate = sum(costs[cell][tile] for cell, tile in enumerate(tiles)) + conflict_cost * conflicts
        self.root: Node = estimate, tiles, start_trail(board), None
        self.generated = 0

    def children(self, node: Node, limit: int) -> list[Node]:
        before, tiles, trail, _ = node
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
                    must_leave(after[cells].translate(None, strangers))
                    - must_leave(tiles[cells].translate(None, strangers))
                )
                if estimate <= limit:
                    found.append((estimate, after, trail + BYTE[cell], None))
            elif estimate <= limit:
                found.append((estimate, tiles.translate(self._slides[tile]), trail + BYTE[cell], None))
        return found

    def moves(self, trail: bytes) -> tuple[Move, ...]:
        return trail_moves(trail)


def slide_space(board: Board) -> Sliced[SlideSpace]:
    costs = []
    cells = range(len(board.tiles))
    for cell in cells:
        costs.append([0] + [board.distance(cell, home) for home in cells[:-1]])
        yield
    return SlideSpace(board, costs, 2)
