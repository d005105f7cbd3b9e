"""The true distance of every small board, by a breadth-first search that shares no code with the solvers."""

from collections import defaultdict
from functools import cache
from itertools import permutations

from game.puzzle.board import GAP, Board, Rule, Size, solved_board
from game.puzzle.rules import legal, played

SMALL_SIZES: tuple[Size, ...] = (2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3)


@cache
def distances(size: Size, rule: Rule) -> dict[bytes, int]:
    """The fewest moves for each solvable arrangement, nearest first."""
    if rule == "join":
        return _join_distances(size)
    goal = solved_board(size, rule)
    cells = range(len(goal.tiles))
    pairs = [(a, b) for a in cells for b in cells[:a] if rule == "free" or goal.distance(a, b) == 1]
    queue = [bytes(goal.tiles)]
    found = {queue[0]: 0}
    for tiles in queue:
        for a, b in pairs:
            if rule != "slide" or GAP in (tiles[a], tiles[b]):
                swapped = bytearray(tiles)
                swapped[a], swapped[b] = tiles[b], tiles[a]
                if (other := bytes(swapped)) not in found:
                    found[other] = found[tiles] + 1
                    queue.append(other)
    return found


def _join_distances(size: Size) -> dict[bytes, int]:
    """A drop cannot always be taken back, so the search runs backwards over a list of every move."""
    goal = solved_board(size, "join")
    drags = list(permutations(range(len(goal.tiles)), 2))
    sources = defaultdict(list)
    for tiles in permutations(goal.tiles):
        board = Board(*size, tiles)
        for drag in drags:
            sources[bytes(played(board, "join", [drag]).tiles)].append(bytes(tiles))
    queue = [bytes(goal.tiles)]
    found = {queue[0]: 0}
    for reached in queue:
        for source in sources[reached]:
            if source not in found:
                found[source] = found[reached] + 1
                queue.append(source)
    return found


def sample(size: Size, rule: Rule, count: int) -> list[tuple[Board, int]]:
    """The farthest boards and about `count` more, evenly spread, each with its distance."""
    every = list(distances(size, rule).items())
    chosen = dict(every[:: max(1, len(every) // count)] + every[-5:])
    return [(Board(*size, tuple(tiles)), distance) for tiles, distance in chosen.items()]


def solves(board: Board, rule: Rule, moves: tuple[tuple[int, int], ...]) -> bool:
    """Replays moves through the game's rules."""
    for move in moves:
        if not legal(board, rule, move):
            return False
        board = played(board, rule, [move])
    return board.solved
