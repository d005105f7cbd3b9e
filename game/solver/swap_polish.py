"""Shortens a solution under the neighbours rule by rearranging its swaps.

Think of a swap as the two tiles that meet, not as their cells. It can be made at any other time when those two are
neighbours: in between, each takes the other's part. For the same reason, two tiles that meet twice need not meet at
all. So swaps are moved about at random, which costs nothing, and every double meeting that results is struck out.
"""

from collections.abc import Iterator

from game.chance import Chance
from game.puzzle.board import Board, Move
from game.solver.space import Sliced, exchange
from game.solver.swaps import edges

_SWAPS_PER_SLICE = 30
_RECORD_BYTES = 4


def polish(board: Board, moves: tuple[Move, ...], rounds: int) -> Iterator[tuple[Move, ...] | None]:
    """Yields None between slices, and after each round a solution that is no longer than the one before."""
    chance = Chance(rounds)
    tiles = list(board.tiles)
    records = []
    for count, (a, b) in enumerate(moves, 1):
        records.append(_record(tiles[a], tiles[b]))
        tiles[a], tiles[b] = tiles[b], tiles[a]
        if count % _SWAPS_PER_SLICE == 0:
            yield None
    for _ in range(rounds):
        # A sweep only draws swaps toward its start, so the directions alternate.
        records, _ = yield from _sweep(board, tiles, records, chance)
        records, moves = yield from _sweep(board, tiles, records, chance)
        yield moves


def _record(first: int, second: int) -> bytes:
    """Holds the pair in both orders, so that one `find` looks for either. No tile is 0."""
    return bytes((first, second, first, 0))


def _sweep(
    board: Board, tiles: list[int], records: list[bytes], chance: Chance
) -> Sliced[tuple[list[bytes], tuple[Move, ...]]]:
    """Plays the records on `tiles` from last to first, some out of turn. Returns what was played."""
    swaps = edges(board.size)
    cells = {tile: cell for cell, tile in enumerate(tiles)}
    waiting = b"".join(reversed(records))
    played: list[bytes] = []
    moves = []
    while waiting:
        a, b = swaps[chance.word() % len(swaps)]
        start = max(0, waiting.find(bytes((tiles[a], tiles[b]))))
        first, second = waiting[start : start + 2]
        waiting = _without(waiting, start)
        again = waiting.find(bytes((first, second)))
        if again >= 0:
            waiting = _without(waiting, again)
        else:
            a, b = cells[first], cells[second]
            tiles[a], tiles[b], cells[first], cells[second] = second, first, b, a
            played.append(_record(first, second))
            moves.append((a, b))
        if len(played) % _SWAPS_PER_SLICE == 0:
            yield
    return played, tuple(moves)


def _without(records: bytes, index: int) -> bytes:
    """Takes out the record at an index. In those before it, its two tiles change parts."""
    start = index - index % _RECORD_BYTES
    return records[:start].translate(exchange(records[start], records[start + 1])) + records[start + _RECORD_BYTES :]
