"""The Join rule: tiles that lie side by side as they do in the picture are joined, and move as one group."""

from game.puzzle.board import Board, Move, beside, neighbours

Group = tuple[int, ...]
"""A group is its cells, in reading order."""


def joined(board: Board, a: int, b: int) -> bool:
    """Tells whether the tiles in two cells are neighbours, here and in the picture, and in the same way round."""
    home_a, home_b = board.home(board.tiles[a]), board.home(board.tiles[b])
    around = neighbours(board.size)
    return home_b - home_a == b - a and b in around[a] and home_b in around[home_a]


def group_at(board: Board, cell: int) -> Group:
    around = neighbours(board.size)
    group = [cell]
    for member in group:
        group += [other for other in around[member] if other not in group and joined(board, member, other)]
    return tuple(sorted(group))


def groups(board: Board) -> list[Group]:
    """Lists every group, lone tiles included, in the order of their first cells."""
    found: list[Group] = []
    grouped: set[int] = set()
    for cell in range(len(board.tiles)):
        if cell not in grouped:
            found.append(group_at(board, cell))
            grouped.update(found[-1])
    return found


def drop(board: Board, start: int, end: int) -> tuple[Move, ...]:
    """Returns the exchanges that a drag from `start` to `end` makes, or none if the group would leave the board.

    The group's leading tiles go first. So a tile in the way is passed back until it reaches a cell that was left.
    """
    cells = range(len(board.tiles))
    if start == end or start not in cells or end not in cells:
        return ()
    across = end % board.columns - start % board.columns
    down = end // board.columns - start // board.columns
    group = group_at(board, start)
    if any(beside(board.size, cell, across, down) is None for cell in group):
        return ()
    return tuple((cell, cell + end - start) for cell in sorted(group, reverse=end > start))
