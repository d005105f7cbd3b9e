"""New boards to solve."""

from typing import Literal

from game.chance import Draw
from game.puzzle.board import Board, Rule, Size, neighbours, solved_board
from game.puzzle.join import groups
from game.puzzle.rules import solvable

Difficulty = Literal["easy", "medium", "full"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "full")

_SHARE_OF_FULL = {"easy": 0.25, "medium": 0.5}
_TRIES_FOR_AN_OUTWARD_SWAP = 12
_JOIN_MOVES_PER_GROUP = 0.6


def deal(size: Size, rule: Rule, draw: Draw, difficulty: Difficulty = "full") -> Board:
    """Returns a solvable board that is not solved.

    A full deal is uniform over all such boards, and daily games depend on its exact steps. Start from the solved
    board. For each cell i from the last down to 1, exchange the tiles in cells i and draw(i + 1). If the result is
    solved or unsolvable, start again from the solved board, going on with the same generator.

    Easy and medium deals lie about a quarter and a half as many moves from solved.
    """
    goal = solved_board(size, rule)
    while True:
        tiles = list(goal.tiles)
        if difficulty == "full":
            _shuffle(tiles, draw)
        else:
            moves = max(1, round(_typical_length(size, rule) * _SHARE_OF_FULL[difficulty]))
            _SCRAMBLES[rule](goal, tiles, draw, moves)
        board = Board(*size, tuple(tiles))
        if board != goal and solvable(board, rule):
            return board


def _typical_length(size: Size, rule: Rule) -> float:
    """Estimates the mean length of the shortest solution of a full deal."""
    cells = size[0] * size[1]
    if rule == "join":
        return cells * _JOIN_MOVES_PER_GROUP
    if rule == "free":
        return cells - sum(1 / length for length in range(1, cells + 1))
    mean_distance = sum((side * side - 1) / (3 * side) for side in size)
    # The factors allow for tiles getting in each other's way. They are fitted to the boards whose means are known.
    if rule == "neighbours":
        return cells * mean_distance / 2 * 1.1
    return (cells - 1) * mean_distance * (1 + 1.65 / min(size))


def _shuffle(tiles: list[int], draw: Draw) -> None:
    for cell in range(len(tiles) - 1, 0, -1):
        other = draw(cell + 1)
        tiles[cell], tiles[other] = tiles[other], tiles[cell]


def _outward(goal: Board, tile: int, start: int, end: int) -> bool:
    home = goal.home(tile)
    return goal.distance(end, home) > goal.distance(start, home)


def _slide_away(goal: Board, tiles: list[int], draw: Draw, moves: int) -> None:
    """Prefers moves that take a tile away from home: a blind walk would undo much of its own work."""
    beside = neighbours(goal.size)
    previous, gap = -1, goal.gap
    # Without the odd extra move the gap would end on cells of one colour only.
    for _ in range(moves + draw(2)):
        cells = [cell for cell in beside[gap] if cell != previous]
        outward = [cell for cell in cells if _outward(goal, tiles[cell], cell, gap)]
        # Small boards have too few purely outward walks to keep their deals varied.
        choices = outward if outward and draw(8) else cells
        cell = choices[draw(len(choices))]
        tiles[gap], tiles[cell] = tiles[cell], tiles[gap]
        previous, gap = gap, cell


def _join_cycles(goal: Board, tiles: list[int], draw: Draw, moves: int) -> None:
    """Each swap joins two cycles, and so adds exactly one move to the shortest solution."""
    cycles = [[cell] for cell in range(len(goal.tiles))]
    for _ in range(moves):
        first = cycles.pop(draw(len(cycles)))
        second = cycles[draw(len(cycles))]
        a, b = first[draw(len(first))], second[draw(len(second))]
        tiles[a], tiles[b] = tiles[b], tiles[a]
        second += first


def _swap_away(goal: Board, tiles: list[int], draw: Draw, moves: int) -> None:
    """Prefers swaps that take both tiles away from home, since each of those adds a move to the solution."""
    beside = neighbours(goal.size)
    for _ in range(moves):
        for _ in range(_TRIES_FOR_AN_OUTWARD_SWAP):
            a = draw(len(tiles))
            b = beside[a][draw(len(beside[a]))]
            if _outward(goal, tiles[a], a, b) and _outward(goal, tiles[b], b, a):
                break
        tiles[a], tiles[b] = tiles[b], tiles[a]


def _exchange_blocks(goal: Board, tiles: list[int], draw: Draw, moves: int) -> None:
    """Exchanges equal rectangles, which keeps many tiles joined, until there are groups enough for so many moves."""
    columns, rows = goal.size
    wanted = round(moves / _JOIN_MOVES_PER_GROUP) + 1
    while len(groups(Board(columns, rows, tuple(tiles)))) < wanted:
        width, height = 1 + draw(columns // 2), 1 + draw(rows // 2)
        shape = [y * columns + x for y in range(height) for x in range(width)]
        first, second = (draw(rows - height + 1) * columns + draw(columns - width + 1) for _ in range(2))
        if abs(first - second) not in {abs(a - b) for a in shape for b in shape}:  # Or the two would overlap.
            for cell in shape:
                tiles[first + cell], tiles[second + cell] = tiles[second + cell], tiles[first + cell]


_SCRAMBLES = {"slide": _slide_away, "free": _join_cycles, "neighbours": _swap_away, "join": _exchange_blocks}
