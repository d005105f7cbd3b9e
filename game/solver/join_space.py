"""Join boards as bytes, with the quick moves and the estimate that a search needs."""

from collections.abc import Iterator

from game.puzzle.board import Move, Size, neighbours

_NO_TILE = 255
_JOIN_WORTH, _SQUARE_COST, _HOME_WORTH = 4, 2, 1
"""The last join of a 2x2 square unites no groups, so it is worth less. Fitted on full deals of 4x5 and 6x8."""

Drop = tuple[list[int], int]
"""A drop is a group's cells in reading order, and the number that it adds to each."""


class JoinSpace:
    def __init__(self, size: Size) -> None:
        columns, rows = size
        self.generated = 0
        self._columns, self._cells = columns, columns * rows
        self._around = neighbours(size)
        self.goal = bytes(range(1, self._cells + 1))
        self._right_of = bytes.maketrans(self.goal, bytes(t + 1 if t % columns else _NO_TILE for t in self.goal))
        self._below = bytes.maketrans(self.goal, bytes(tile + columns for tile in self.goal))
        self._last_column = int.from_bytes(bytes(0 if t % columns else _NO_TILE for t in self.goal), "little")
        self._goal_number = int.from_bytes(self.goal, "little")

    def groups(self, tiles: bytes) -> list[list[int]]:
        around, found, grouped = self._around, [], set()
        for first in range(self._cells):
            if first not in grouped:
                group, shift = [first], tiles[first] - first
                grouped.add(first)
                for cell in group:
                    for other in around[cell]:
                        fits = tiles[other] - other == shift and tiles[other] - 1 in around[tiles[cell] - 1]
                        if fits and other not in grouped:
                            grouped.add(other)
                            group.append(other)
                group.sort()
                found.append(group)
        return found

    def home_drops(self, tiles: bytes) -> list[Drop]:
        return [(group, offset) for group in self.groups(tiles) if (offset := tiles[group[0]] - 1 - group[0])]

    def useful_drops(self, tiles: bytes) -> Iterator[Drop]:
        """Yields the drops that send a group home, or beside a tile that it will join."""
        for group in self.groups(tiles):
            first = group[0]
            shift = tiles[first] - 1 - first
            offsets = {shift}
            for cell in group:
                for partner_home in self._around[cell + shift]:
                    offsets.add(tiles.index(partner_home + 1) - partner_home + shift)
            yield from self._on_board(group, offsets)

    def all_drops(self, tiles: bytes) -> Iterator[Drop]:
        for group in self.groups(tiles):
            yield from self._on_board(group, set(range(-group[0], self._cells - group[0])))

    def _on_board(self, group: list[int], offsets: set[int]) -> list[Drop]:
        columns, first = self._columns, group[0]
        across = [cell % columns - first % columns for cell in group]
        least, most = -min(across), columns - max(across)
        room = self._cells - group[-1]
        return [
            (group, offset)
            for offset in sorted(offsets)
            if offset and -first <= offset < room and least <= (first + offset) % columns < most
        ]

    def after(self, tiles: bytes, drop: Drop) -> bytes:
        group, offset = drop
        self.generated += 1
        moved = bytearray(tiles)
        for cell in reversed(group) if offset > 0 else group:
            moved[cell], moved[cell + offset] = moved[cell + offset], moved[cell]
        return bytes(moved)

    def estimate(self, tiles: bytes) -> int:
        """Lower is nearer to solved. All cells are compared at once: a zero byte in a difference is a match."""
        cells, number = self._cells, int.from_bytes(tiles, "little")
        across = (int.from_bytes(tiles.translate(self._right_of), "little") ^ number >> 8) | self._last_column
        down = int.from_bytes(tiles.translate(self._below), "little") ^ number >> 8 * self._columns
        joins = (across << 8 * cells | down).to_bytes(2 * cells, "little").count(0)
        squares = (across | down | down >> 8).to_bytes(cells, "little").count(0)
        at_home = (number ^ self._goal_number).to_bytes(cells, "little").count(0)
        return _SQUARE_COST * squares - _JOIN_WORTH * joins - _HOME_WORTH * at_home


def as_move(drop: Drop) -> Move:
    group, offset = drop
    return group[0], group[0] + offset
