"""What a move has put right."""

from typing import NamedTuple

from game.puzzle.board import Board, Rule
from game.puzzle.join import group_at, joined


class Gain(NamedTuple):
    cells: list[int]  # These hold the tiles that came home, or the groups that grew.
    seams: list[tuple[int, int]]  # These are the pairs of cells that have just joined.


def gain_of(before: Board, after: Board, rule: Rule) -> Gain | None:
    """Returns what a move gained, or None unless it did more good than harm."""
    changed = [cell for cell, tile in enumerate(after.tiles) if tile != before.tiles[cell]]
    arrived = [cell for cell in changed if after.tiles[cell] == cell + 1]
    is_nearer_home = len(arrived) > sum(before.tiles[cell] == cell + 1 for cell in changed)
    if rule != "join":
        return Gain(arrived, []) if is_nearer_home else None
    old, new = _seams(before), _seams(after)
    if len(new) <= len(old) and not is_nearer_home:
        return None
    seams = [cells for tiles, cells in new.items() if tiles not in old]
    cells = set(arrived if is_nearer_home else ())
    grown: set[int] = set()
    for first, _ in seams:
        if first not in grown:
            grown.update(group_at(after, first))
    return Gain(sorted(cells | grown), seams)


def _seams(board: Board) -> dict[tuple[int, int], tuple[int, int]]:
    """Maps each pair of joined tiles to their cells."""
    count, tiles = len(board.tiles), board.tiles
    pairs = ((cell, cell + step) for step in (1, board.columns) for cell in range(count - step))
    return {(tiles[a], tiles[b]): (a, b) for a, b in pairs if tiles[b] - tiles[a] == b - a and joined(board, a, b)}
