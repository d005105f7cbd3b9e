"""4x4 Slide boards, estimated by additive pattern tables.

A board mirrored in its main diagonal is exactly as far from solved, so both are looked up and the larger counts.
"""

from typing import Any

from game.puzzle.board import GAP, Board, Move, neighbours
from game.solver.slide_space import start_trail, trail_moves
from game.solver.space import BYTE, Node, Sliced, exchange
from game.solver.tables import CELL_BITS, ENTRIES, GROUPS, INDEX_BITS, SIDE

_CELLS = range(SIDE * SIDE)
_MIRROR = [cell % SIDE * SIDE + cell // SIDE for cell in _CELLS]
_INDEX_MASK = ENTRIES - 1
_PLACES = {tile: (number, rank * CELL_BITS) for number, group in enumerate(GROUPS) for rank, tile in enumerate(group)}
"""This gives each tile's group, and the position of its cell in that group's index."""

_Lookup = tuple[bytearray, int, int]
"""A lookup is a table, the position of its index among the three, and what a move adds to that index."""
_Effect = tuple[int, bytes, bytearray, int, int, bytearray, int, int]
"""An effect is a move's change in Manhattan distance, its exchange, a plain lookup and a mirrored one."""
_Steps = list[list[tuple[int, dict[int, _Effect]]]]
_QuickEffect = tuple[int, bytearray, int, int, bytearray, int, int]
"""This is what a move takes from the slack before the tables count, and two lookups with indexes from 0 to 5."""
_Onward = list[list[list[tuple[int, dict[int, _QuickEffect]]]]]
"""This lists the steps from each cell of the gap, after each cell that it came from."""
_TRIES_PER_SLICE = 250


class PatternSpace:
    nodes_per_slice = 60

    def __init__(self, tables: list[bytearray], steps: _Steps) -> None:
        self._tables, self._steps = tables, steps
        self._onward: _Onward = []
        self.generated = 0

    def root(self, board: Board) -> Node:
        places = [(tile, cell) for cell, tile in enumerate(board.tiles) if tile != GAP]
        distance = sum(board.distance(cell, tile - 1) for tile, cell in places)
        notes = []
        for view in places, [(_mirrored(tile), _MIRROR[cell]) for tile, cell in places]:
            indexes = sum(cell << _PLACES[tile][0] * INDEX_BITS + _PLACES[tile][1] for tile, cell in view)
            excess = sum(
                table[indexes >> number * INDEX_BITS & _INDEX_MASK] for number, table in enumerate(self._tables)
            )
            notes += [distance + excess, indexes]
        return max(notes[::2]), bytes(board.tiles), start_trail(board), *notes

    def children(self, node: Node, limit: int) -> list[Node]:
        _, tiles, trail, plain_before, indexes, mirror_before, mirror_indexes = node
        previous = trail[-2]
        found: list[Node] = []
        for cell, effects in self._steps[trail[-1]]:
            if cell == previous:
                continue
            self.generated += 1
            outward, slide, table, shift, change, mirror_table, mirror_shift, mirror_change = effects[tiles[cell]]
            index = indexes >> shift & _INDEX_MASK
            plain = plain_before + outward + table[index + change] - table[index]
            if plain > limit:
                continue
            index = mirror_indexes >> mirror_shift & _INDEX_MASK
            mirror = mirror_before + outward + mirror_table[index + mirror_change] - mirror_table[index]
            if mirror > limit:
                continue
            found.append(
                (
                    plain if plain > mirror else mirror,
                    tiles.translate(slide),
                    trail + BYTE[cell],
                    plain,
                    indexes + (change << shift),
                    mirror,
                    mirror_indexes + (mirror_change << mirror_shift),
                )
            )
        return found

    def solution_of(self, root: Node, length: int) -> Sliced[tuple[Move, ...] | None]:
        """Finds a solution of this length, given that none is shorter. Most of a proof's time is spent here.

        So unlike `children` it makes no nodes: it moves one board forward and back, and keeps each table's index
        as a small number. A slack is how many moves an estimate leaves to spare.
        """
        _, start, trail, plain, packed, mirror, mirror_packed = root
        tiles, gap = list(start), trail[-1]
        indexes = [both >> number * INDEX_BITS & _INDEX_MASK for both in (packed, mirror_packed) for number in range(3)]
        slack, mirror_slack = length - plain, length - mirror
        onward = yield from self._onward_steps()
        ways, path, tried = iter(onward[gap][gap]), list[Any](), 0
        while True:
            for cell, effects in ways:
                tried += 1
                cost, table, group, change, mirror_table, mirror_group, mirror_change = effects[tiles[cell]]
                index = indexes[group]
                left = slack - cost + table[index] - table[index + change]
                if left < 0:
                    continue
                mirror_index = indexes[mirror_group]
                mirror_left = (
                    mirror_slack - cost + mirror_table[mirror_index] - mirror_table[mirror_index + mirror_change]
                )
                if mirror_left < 0:
                    continue
                path.append((gap, ways, slack, mirror_slack, group, index, mirror_group, mirror_index))
                if len(path) == length:
                    self.generated += tried
                    return trail_moves(bytes([trail[-1], *(step[0] for step in path), cell]))
                indexes[group], indexes[mirror_group] = index + change, mirror_index + mirror_change
                tiles[gap] = tiles[cell]
                ways, gap = iter(onward[cell][gap]), cell
                slack, mirror_slack = left, mirror_left
                break
            else:
                if not path or tried >= _TRIES_PER_SLICE:
                    self.generated += tried
                    if not path:
                        return None
                    tried = 0
                    yield
                cell = gap
                gap, ways, slack, mirror_slack, group, indexes[group], mirror_group, indexes[mirror_group] = path.pop()
                tiles[cell] = tiles[gap]

    def _onward_steps(self) -> Sliced[_Onward]:
        for steps in self._steps[len(self._onward) :]:
            ways = [(cell, {tile: _unpacked(effect) for tile, effect in effects.items()}) for cell, effects in steps]
            self._onward.append([[way for way in ways if way[0] != previous] for previous in _CELLS])
            yield
        return self._onward

    def moves(self, trail: bytes) -> tuple[Move, ...]:
        return trail_moves(trail)


def pattern_space(board: Board, tables: list[bytearray]) -> Sliced[PatternSpace]:
    def lookup(tile: int, start: int, end: int) -> _Lookup:
        number, position = _PLACES[tile]
        return tables[number], number * INDEX_BITS, (end - start) << position

    def effect(tile: int, start: int, end: int) -> _Effect:
        outward = board.distance(end, tile - 1) - board.distance(start, tile - 1)
        mirrored = lookup(_mirrored(tile), _MIRROR[start], _MIRROR[end])
        return outward, exchange(GAP, tile), *lookup(tile, start, end), *mirrored

    steps: _Steps = []
    for gap, cells in enumerate(neighbours(board.size)):
        steps.append([(cell, {tile: effect(tile, cell, gap) for tile in _PLACES}) for cell in cells])
        yield
    return PatternSpace(tables, steps)


def _unpacked(effect: _Effect) -> _QuickEffect:
    outward, _, table, shift, change, mirror_table, mirror_shift, mirror_change = effect
    mirror_group = len(GROUPS) + mirror_shift // INDEX_BITS
    return 1 + outward, table, shift // INDEX_BITS, change, mirror_table, mirror_group, mirror_change


def _mirrored(tile: int) -> int:
    return _MIRROR[tile - 1] + 1
