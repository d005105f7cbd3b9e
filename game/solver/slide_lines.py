"""The first answer for Slide, found as a person would: a row or a column at a time, down to the last 2x2."""

from collections.abc import Collection, Iterator, Sequence

from game.puzzle.board import GAP, Board, Move, neighbours
from game.solver.slide_space import start_trail, trail_moves
from game.solver.space import Sliced

_STATES_PER_SLICE = 40


def slide_by_lines(board: Board) -> Sliced[tuple[Move, ...]]:
    hand = _Hand(board)
    columns = board.columns
    grid = [list(range(start, start + columns)) for start in range(0, len(board.tiles), columns)]
    while len(grid) > 2 or len(grid[0]) > 2:
        # A column is a row of the transposed grid. Taking the shorter line keeps the rest compact.
        if len(grid) < len(grid[0]):
            grid = [list(line) for line in zip(*grid, strict=True)]
        yield from hand.place_line(grid)
        del grid[0]
    corner = sorted(grid[0] + grid[1])
    yield from hand.arrange(corner[:-1], corner)
    return trail_moves(bytes(hand.trail))


class _Hand:
    """Moves tiles about without disturbing the locked cells. The tile that belongs in cell c is c + 1."""

    def __init__(self, board: Board) -> None:
        self.distance = board.distance
        self.beside = neighbours(board.size)
        self.tiles = list(board.tiles)
        self.trail = bytearray(start_trail(board))
        self.locked: set[int] = set()

    def place_line(self, grid: list[list[int]]) -> Iterator[None]:
        *singles, last_but_one, last = grid[0]
        for home in singles:
            yield from self._carry(home + 1, home, (home,))
            self.locked.add(home)
        # The last two tiles cannot go in one after the other. They are gathered in a 2x3 window and searched there.
        pair = last_but_one, last
        if any(self.tiles[home] != home + 1 for home in pair):
            window = [cell for line in grid[:3] for cell in line[-2:]]
            if any(self.tiles.index(tile) not in window for tile in (GAP, last_but_one + 1, last + 1)):
                yield from self._carry(last_but_one + 1, last, (last,))
                self.locked.add(last)
                yield from self._carry(last + 1, grid[1][-1], window)
                self._walk(window, self.tiles.index(last + 1))
            yield from self.arrange(pair, window)
        self.locked.update(pair)

    def arrange(self, homes: Sequence[int], window: Collection[int]) -> Iterator[None]:
        """Fills `homes` in the fewest moves that keep the gap in the window."""
        goal = tuple(homes)
        start = self.trail[-1], tuple(self.tiles.index(home + 1) for home in homes)
        routes: dict[tuple[int, tuple[int, ...]], tuple[int, ...]] = {start: ()}
        queue = [start]
        for count, (gap, places) in enumerate(queue, 1):
            route = routes[gap, places]
            if places == goal:
                self._slide(route)
                return
            for cell in self.beside[gap]:
                if cell in window:
                    state = cell, tuple([gap if place == cell else place for place in places])
                    if state not in routes:
                        routes[state] = (*route, cell)
                        queue.append(state)
            if count % _STATES_PER_SLICE == 0:
                yield
        raise ValueError("The board is unsolvable.")

    def _carry(self, tile: int, target: int, near_enough: Collection[int]) -> Iterator[None]:
        while (cell := self.tiles.index(tile)) not in near_enough:
            away = self.distance(cell, target)
            self._walk([step for step in self.beside[cell] if self.distance(step, target) < away], cell)
            self._slide((cell,))
            yield

    def _walk(self, targets: Collection[int], around: int) -> None:
        """Takes the gap to the nearest of the targets."""
        queue = [self.trail[-1]]
        routes: dict[int, tuple[int, ...]] = {queue[0]: (), around: ()}
        for gap in queue:
            if gap in targets:
                self._slide(routes[gap])
                return
            for cell in self.beside[gap]:
                if cell not in routes and cell not in self.locked:
                    routes[cell] = (*routes[gap], cell)
                    queue.append(cell)

    def _slide(self, route: Sequence[int]) -> None:
        tiles, trail = self.tiles, self.trail
        for cell in route:
            tiles[trail[-1]], tiles[cell] = tiles[cell], GAP
            if cell == trail[-2]:
                trail.pop()
            else:
                trail.append(cell)
