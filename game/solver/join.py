"""Solves Join: a first answer by sending groups home, shorter ones from beams, and a proof for a short one."""

from collections.abc import Iterator
from heapq import heappush, heappushpop

from game.puzzle.board import Board, Move
from game.solver.join_space import JoinSpace, as_move
from game.solver.space import Sliced

_WIDTHS = 1, 3, 10, 30, 100
_MOST_TILES_IN_A_BEAM = 2000
_MOST_PROOF_NODES = 30_000
_ALWAYS_PROVED_CELLS = 6
_DROPS_PER_SLICE = 32

Moves = tuple[Move, ...]


def largest_group_home(board: Board) -> Sliced[Moves]:
    """Sending a group home never disturbs a tile that is home, so this ends."""
    space, tiles, moves = JoinSpace(board.size), bytes(board.tiles), []
    while tiles != space.goal:
        drop = max(space.home_drops(tiles), key=lambda drop: len(drop[0]))
        tiles = space.after(tiles, drop)
        moves.append(as_move(drop))
        yield
    return tuple(moves)


class JoinSearch:
    def __init__(self, board: Board, moves: Moves, bound: int) -> None:
        self.moves, self.bound = moves, bound
        self._start, self._space = bytes(board.tiles), JoinSpace(board.size)

    @property
    def generated(self) -> int:
        return self._space.generated

    def run(self) -> Iterator[None]:
        """The caller stops asking once the bound has met the solution."""
        self.bound = max(self.bound, 1)
        yield
        for width in _WIDTHS:
            yield from self._beam(min(width, _MOST_TILES_IN_A_BEAM // len(self._start)))
            yield
            yield from self._prove(width * _MOST_PROOF_NODES // _WIDTHS[-1])

    def _beam(self, width: int) -> Iterator[None]:
        space, seen = self._space, {self._start}
        layer: list[tuple[int, bytes, Moves]] = [(0, self._start, ())]
        for _ in range(len(self.moves) - 1):
            best: list[tuple[int, bytes, Moves]] = []  # This is a heap with the worst board on top.
            met = set()
            for _, tiles, moves in layer:
                for count, drop in enumerate(space.useful_drops(tiles)):
                    if count % _DROPS_PER_SLICE == 0:
                        yield
                    child = space.after(tiles, drop)
                    if child == space.goal:
                        self.moves = (*moves, as_move(drop))
                        return
                    worth = -space.estimate(child)
                    if (len(best) < width or worth > best[0][0]) and child not in met and child not in seen:
                        met.add(child)
                        (heappush if len(best) < width else heappushpop)(best, (worth, child, (*moves, as_move(drop))))
            layer = sorted(best, reverse=True)
            seen.update(tiles for _, tiles, _ in layer)

    def _prove(self, most_nodes: int) -> Iterator[None]:
        """No good lower bound is known, so every drop is tried, to the depths that seem to be in reach."""
        ways = sum(1 for _ in self._space.all_drops(self._start))
        states_are_few = len(self._start) <= _ALWAYS_PROVED_CELLS
        while self.bound < len(self.moves) and (states_are_few or ways ** (self.bound - 1) <= most_nodes):
            moves = yield from self._within(self._start, self.bound, {})
            if moves is None:
                self.bound += 1
            else:
                self.moves = moves
            yield

    def _within(self, tiles: bytes, depth: int, tried: dict[bytes, int]) -> Sliced[Moves | None]:
        space = self._space
        yield
        # The last move can only be one that sends a group home.
        drops = space.home_drops(tiles) if depth == 1 else space.all_drops(tiles)
        for count, drop in enumerate(drops, 1):
            child = space.after(tiles, drop)
            if child == space.goal:
                return (as_move(drop),)
            if depth > 1 and tried.get(child, 0) < depth:
                tried[child] = depth
                if (rest := (yield from self._within(child, depth - 1, tried))) is not None:
                    return (as_move(drop), *rest)
            if count % _DROPS_PER_SLICE == 0:
                yield
        return None
