"""Makes the pattern tables for 4x4 Slide: python -m tools.tables"""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game.host.files import ASSETS
from game.puzzle.board import neighbours, solved_board
from game.solver.tables import CELL_BITS, ENTRIES, GROUPS, HEADER, SIDE, TABLE_FILE

_GOAL = solved_board((SIDE, SIDE), "slide")
_BESIDE = neighbours(_GOAL.size)
_CELL_MASK = (1 << CELL_BITS) - 1
_UNSET = 255


@cache
def _reach(taken: int, gap: int) -> int:
    """The cells that the gap reaches without moving a tile of the group. Sets of cells are bit masks."""
    reach, queue = 1 << gap, [gap]
    for cell in queue:
        for other in _BESIDE[cell]:
            if not (taken | reach) >> other & 1:
                reach |= 1 << other
                queue.append(other)
    return reach


def make_table(group: Sequence[int]) -> bytes:
    """Searches outward from the solved board, breadth first. Moves of other groups' tiles are free."""
    shifts = [rank * CELL_BITS for rank in range(len(group))]
    homes = [_GOAL.home(tile) for tile in group]
    start = sum(home << shift for home, shift in zip(homes, shifts, strict=True))
    taken = sum(1 << home for home in homes)
    table = bytearray([_UNSET]) * (1 << CELL_BITS * len(group))
    gaps_seen = [0] * len(table)
    gaps_seen[start] = _reach(taken, _GOAL.gap)
    layer = [(start, taken, gaps_seen[start], 0)]
    while layer:
        following = []
        for index, taken, gaps, excess in layer:
            table[index] = min(table[index], excess)
            for home, shift in zip(homes, shifts, strict=True):
                cell = index >> shift & _CELL_MASK
                for gap in _BESIDE[cell]:
                    if gaps >> gap & 1 and not gaps_seen[moved := index + (gap - cell << shift)] >> cell & 1:
                        now_taken = taken ^ 1 << cell ^ 1 << gap
                        reach = _reach(now_taken, cell)
                        gaps_seen[moved] |= reach
                        # Seen from the solved board, a step toward home is wasted, and so is the one that undoes it.
                        wasted = 2 * (_GOAL.distance(gap, home) < _GOAL.distance(cell, home))
                        following.append((moved, now_taken, reach, excess + wasted))
        layer = following
    return _filled(table)


def _filled(table: bytearray) -> bytes:
    """Entries with two tiles in one cell are never read. Repeating the entry before them packs best."""
    for index, excess in enumerate(table):
        if excess == _UNSET:
            table[index] = table[index - 1] if index else 0
    return bytes(table)


def main() -> None:
    data = HEADER + zlib.compress(b"".join(map(make_table, GROUPS)), 9)
    path = Path(ASSETS, TABLE_FILE)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)
    print(f"{path}: {len(GROUPS) * ENTRIES:,} entries in {len(data):,} bytes")


if __name__ == "__main__":
    main()
