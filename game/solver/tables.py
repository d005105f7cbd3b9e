"""The pattern tables for 4x4 Slide: their layout, and unpacking them in slices. tools/tables.py makes the file."""

import zlib

from game.puzzle.board import Rule, Size
from game.solver.space import Sliced

TABLE_FILE = "tables/slide4.bin"

SIDE = 4
GROUPS = ((15, 12, 11, 8, 7), (14, 13, 10, 9, 5), (6, 4, 3, 2, 1))
"""A group's table tells how many moves of its own tiles they need, beyond their Manhattan distances.

The index holds the tiles' cells, four bits each, with the first tile's lowest. Of some twenty compact groupings tried
on random deals, this one needed the fewest nodes.
"""
CELL_BITS = 4
INDEX_BITS = CELL_BITS * len(GROUPS[0])
ENTRIES = 1 << INDEX_BITS

HEADER = b"slide4 1" + bytes(tile for group in GROUPS for tile in group)
"""This starts the file, so that one made for another layout is not trusted. A zlib stream of the tables follows."""

_PACKED_BYTES_PER_SLICE, _BYTES_PER_SLICE = 4096, 16384


def wants_tables(size: Size, rule: Rule) -> bool:
    return rule == "slide" and size == (SIDE, SIDE)


class Tables:
    def __init__(self, data: bytes) -> None:
        self._packed = memoryview(data)[len(HEADER) :]
        self._inflater = zlib.decompressobj()
        self._tables = [bytearray() for _ in GROUPS]
        self._damaged = not data.startswith(HEADER)

    def unpack(self) -> Sliced[list[bytearray] | None]:
        """Returns a table for each group, or None if the data is damaged. Work done for an abandoned search is kept."""
        while not (self._damaged or self._inflater.eof):
            self._unpack_slice()
            yield
        return None if self._damaged or len(self._tables[-1]) != ENTRIES else self._tables

    def _unpack_slice(self) -> None:
        table = next((table for table in self._tables if len(table) < ENTRIES), self._tables[-1])
        chunk = self._packed[:_PACKED_BYTES_PER_SLICE]
        try:
            # With the tables full, only the checksum should remain. Asking for one byte more reveals any excess.
            table += self._inflater.decompress(chunk, min(_BYTES_PER_SLICE, ENTRIES - len(table)) or 1)
        except zlib.error:
            self._damaged = True
            return
        self._packed = self._packed[len(chunk) - len(self._inflater.unconsumed_tail) :]
        self._damaged = not chunk or len(table) > ENTRIES
