"""The human method for Slide, one goal at a time: rows from the top, then the last two rows by columns.

A line's last two tiles cannot go in one after the other. The first is parked in the corner, the second is brought
behind it, and one turn takes both home.
"""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from heapq import heappop, heappush
from typing import NamedTuple

from game.puzzle.board import MAX_SIDE, Board, Move, neighbours


class Aim(Enum):
    PLACE = auto()
    """A tile is brought home."""
    PARK = auto()
    """The first of a pair is brought to the second's home."""
    LINE_UP = auto()
    """The second is brought behind it."""
    UNTANGLE = auto()
    """The second is caught in the first's home: circle both out, and line them up."""
    TURN = auto()
    """The pair is turned home."""
    FINISH = auto()
    """The last three tiles are turned."""


class Goal(NamedTuple):
    aim: Aim
    tiles: tuple[int, ...]
    targets: tuple[int, ...]
    """Those tiles are going to these cells."""
    finished: frozenset[int]
    """These cells are done for good."""
    in_columns: bool = False
    """It is true for a goal of the last two rows."""
    parked: int | None = None
    """The tile in this cell must stay for now."""
    window: tuple[int, ...] = ()
    """If any are given, the route needs only these cells."""


class Teacher:
    """Keeps its goal while the player follows the route. Any other move gets the goal that the new board calls for."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.goal = next_goal(board)
        self.route = route_to(board, self.goal) if self.goal else ()
        """These moves lead from here to the goal."""

    def follow(self, board: Board) -> None:
        if board == self.board:
            return
        before, self.board = self.board, board
        for count in range(1, min(MAX_SIDE, len(self.route))):  # One push can slide a whole line of tiles.
            if before.after(self.route[:count]) == board:
                self.route = self.route[count:]
                return
        self.goal = next_goal(board)
        self.route = route_to(board, self.goal) if self.goal else ()


def next_goal(board: Board) -> Goal | None:
    """Returns the goal to work on, or None if the board is solved."""
    finished: set[int] = set()
    for homes, inward in _parts(board):
        if not all(board.tiles[home] == home + 1 for home in homes):
            tiles = tuple(home + 1 for home in homes)
            goal = Goal(Aim.PLACE, tiles, homes, frozenset(finished), in_columns=inward == 1)
            if len(homes) == 2:
                return _goal_for_pair(board, goal, inward)
            return goal if len(homes) == 1 else goal._replace(aim=Aim.FINISH)
        finished.update(homes)
    return None


def _parts(board: Board) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yields the cells that are filled together, in order, each with the stride that leads to the unfinished cells."""
    columns, cells = board.columns, len(board.tiles)
    last_rows = cells - 2 * columns
    for start in range(0, last_rows, columns):
        end = start + columns
        yield from (((home,), columns) for home in range(start, end - 2))
        yield (end - 2, end - 1), columns
    for top in range(last_rows, last_rows + columns - 2):
        yield (top, top + columns), 1
    yield (cells - columns - 2, cells - columns - 1, cells - 2), 1


def _goal_for_pair(board: Board, both_home: Goal, inward: int) -> Goal:
    (first, second), (side, corner) = both_home.tiles, both_home.targets
    first_at, second_at, gap = board.tiles.index(first), board.tiles.index(second), board.gap
    behind = corner + inward
    if (first_at, second_at, gap) == (side + inward, corner, side):
        return both_home._replace(tiles=(first,), targets=(side,), parked=corner)
    if second_at == behind and (first_at == corner or (first_at, gap) == (side, corner)):
        return both_home._replace(aim=Aim.TURN)
    if first_at != corner:
        return both_home._replace(aim=Aim.PARK, tiles=(first,), targets=(corner,))
    if second_at == side or (second_at, gap) == (side + inward, side):
        window = tuple(cell + depth * inward for depth in range(3) for cell in (side, corner))
        return both_home._replace(aim=Aim.UNTANGLE, targets=(corner, behind), window=window)
    return both_home._replace(aim=Aim.LINE_UP, tiles=(second,), targets=(behind,), parked=corner)


def route_to(board: Board, goal: Goal) -> tuple[Move, ...]:
    """Finds a short way to a goal. The search knows only the gap and the goal's tiles, as a person does."""
    around, locked = neighbours(board.size), goal.finished | {goal.parked}
    start = board.gap, tuple(board.tiles.index(tile) for tile in goal.tiles)
    routes: dict[tuple[int, tuple[int, ...]], tuple[Move, ...]] = {start: ()}
    queue = [(0, 0, start)]
    while queue:
        gap, places = state = heappop(queue)[-1]
        route = routes[state]
        if places == goal.targets:
            return route
        for cell in around[gap]:
            if cell in locked or (gap in goal.window and cell not in goal.window):
                continue
            reached = cell, tuple([gap if place == cell else place for place in places])
            if reached not in routes or len(route) + 1 < len(routes[reached]):
                routes[reached] = (*route, (cell, gap))
                left = _moves_left(board, *reached, goal.targets)
                heappush(queue, (len(route) + left, left, reached))
    raise ValueError("The board is unsolvable.")


def _moves_left(board: Board, gap: int, places: Collection[int], targets: Collection[int]) -> int:
    """Estimates the first stray tile's moves: the gap circles it in three on a zigzag, and in five on a straight."""
    for place, target in zip(places, targets, strict=True):
        if place != target:
            across = abs(place % board.columns - target % board.columns)
            down = abs(place // board.columns - target // board.columns)
            carrying = 3 * (across + down) + 2 * max(0, abs(across - down) - 1) - 2
            return carrying + board.distance(gap, place) - 1
    return 0
