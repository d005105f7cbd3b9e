"""Cuts a picture into pieces. A point is a complex number, x + yj, and a row of pieces is 1,000 high.

Each inner edge is made once, from the seed, and both of its pieces share it. So the pieces tile the picture exactly.
"""

from itertools import pairwise

from game.chance import Chance

ROW_HEIGHT = 1000
_CORNER_SWAY = 0.045  # This and the lengths below are shares of a cell's shorter side.
_OVERHANG = 0.34  # No piece reaches further than this out of its cell, or into it.
_EDGE_STRIDE = 0x2545F491  # Its multiples give each corner and edge a generator of its own.


class Cut:
    def __init__(self, grid: tuple[int, int], aspect: float, seed: int) -> None:
        self.columns, self.rows = grid
        self.count, self._seed = self.columns * self.rows, seed
        self.size = complex(aspect, 1) * self.rows * ROW_HEIGHT
        self.cell = complex(self.size.real / self.columns, ROW_HEIGHT)
        self.side = min(self.cell.real, self.cell.imag)
        self.overhang = _OVERHANG * self.side
        self._edges: dict[tuple[int, int, bool, int], list[complex]] = {}

    def centre(self, piece: int) -> complex:
        row, column = divmod(piece, self.columns)
        return complex((column + 0.5) * self.cell.real, (row + 0.5) * self.cell.imag)

    def cell_at(self, point: complex) -> int | None:
        column, row = int(point.real // self.cell.real), int(point.imag // self.cell.imag)
        return row * self.columns + column if 0 <= column < self.columns and 0 <= row < self.rows else None

    def neighbours(self, piece: int) -> list[int]:
        columns, column = self.columns, piece % self.columns
        beside = [piece + step for step in (-1, 1) if 0 <= column + step < columns]
        return beside + [other for other in (piece - columns, piece + columns) if 0 <= other < self.count]

    def is_edge(self, piece: int) -> bool:
        row, column = divmod(piece, self.columns)
        return row in (0, self.rows - 1) or column in (0, self.columns - 1)

    def near(self, start: complex, end: complex) -> list[int]:
        """Gives the pieces that may reach into the rectangle between two corners."""
        width, height, more = self.cell.real, self.cell.imag, self.overhang
        left, right = int((start.real - more) // width), int((end.real + more) // width)
        top, bottom = int((start.imag - more) // height), int((end.imag + more) // height)
        columns = range(max(0, left), min(self.columns, right + 1))
        return [row * self.columns + at for row in range(max(0, top), min(self.rows, bottom + 1)) for at in columns]

    def outline(self, piece: int, fineness: int = 4) -> list[complex]:
        """Goes clockwise from the top left corner. Each curve of an edge is made of `fineness` straight lines."""
        top, right, bottom, left = (self._edge(*edge, fineness) for edge in self._edges_of(piece))
        return top[:-1] + right[:-1] + bottom[:0:-1] + left[:0:-1]

    def knobs(self, piece: int) -> list[int]:
        """Gives 1 for a knob, -1 for a hole and 0 for a flat side, clockwise from the top."""
        ways = (self._way(*edge) for edge in self._edges_of(piece))
        return [way * outward for way, outward in zip(ways, (-1, -1, 1, 1), strict=True)]

    def holds(self, piece: int, point: complex) -> bool:
        away = point - self.centre(piece)
        across, down = abs(away.real) - self.cell.real / 2, abs(away.imag) - self.cell.imag / 2
        if abs(outside := max(across, down)) > self.overhang:
            return outside < 0
        outline, x, y = self.outline(piece), point.real, point.imag
        spanning = ((a, b) for a, b in pairwise([*outline, outline[0]]) if (a.imag > y) != (b.imag > y))
        crossings = sum(a.real + (y - a.imag) / (b.imag - a.imag) * (b.real - a.real) > x for a, b in spanning)
        return crossings % 2 == 1

    def _edges_of(self, piece: int) -> list[tuple[int, int, bool]]:
        """An edge is the column and row of the corner that it starts from, and whether it runs down or across."""
        row, column = divmod(piece, self.columns)
        return [(column, row, False), (column + 1, row, True), (column, row + 1, False), (column, row, True)]

    def _chance(self, column: int, row: int, purpose: int) -> Chance:
        return Chance(self._seed + ((row * (self.columns + 1) + column) * 3 + purpose + 1) * _EDGE_STRIDE)

    def _corner(self, column: int, row: int) -> complex:
        chance, sway = self._chance(column, row, 2), _CORNER_SWAY * self.side
        x = column * self.cell.real + (_swing(chance) * sway if 0 < column < self.columns else 0)
        y = row * self.cell.imag + (_swing(chance) * sway if 0 < row < self.rows else 0)
        return complex(x, y)

    def _way(self, column: int, row: int, runs_down: bool) -> int:
        """Gives 1 if an edge's knob lies to its right as it runs, -1 if to its left, and 0 on the picture's border."""
        is_inner = 0 < column < self.columns if runs_down else 0 < row < self.rows
        return (1 if self._chance(column, row, runs_down).word() & 1 else -1) if is_inner else 0

    def _edge(self, column: int, row: int, runs_down: bool, fineness: int) -> list[complex]:
        key = column, row, runs_down, fineness
        if key not in self._edges:
            start, end = self._corner(column, row), self._corner(column + (not runs_down), row + runs_down)
            guides = []
            if way := self._way(column, row, runs_down):
                chance, along = self._chance(column, row, runs_down), (end - start) / abs(end - start) * self.side
                chance.word()  # The first word has chosen the way.
                guides = [(start + end) / 2 + along * complex(x, way * y) for x, y in _knob(chance)]
            self._edges[key] = _rounded([start, *guides, end], fineness)
        return self._edges[key]


def _swing(chance: Chance) -> float:
    """Gives a number between -1 and 1."""
    return chance.word() / 2**31 - 1


def _knob(chance: Chance) -> list[tuple[float, float]]:
    """Gives the guides for two shoulders, a neck and a head, measured along and out from the middle of an edge."""
    middle, lean = 0.05 * _swing(chance), 0.03 * _swing(chance)
    width, height = 0.185 + 0.02 * _swing(chance), 0.25 + 0.025 * _swing(chance)
    halves = []
    for side in -1, 1:
        dip = -0.035 + 0.03 * _swing(chance)
        shoulder, neck = (middle + side * 0.27, dip), (middle + side * 0.005, dip * 0.5 - 0.005)
        cheek, crown = (middle + lean + side * width, height * 0.55), (middle + lean + side * width * 0.5, height)
        halves.append([shoulder, neck, cheek, crown])
    return halves[0] + halves[1][::-1]


def _rounded(points: list[complex], fineness: int) -> list[complex]:
    """Rounds every inner point of a line into a curve that runs between the middles of its two segments."""
    if len(points) == 2:
        return points
    joints = [points[0], *((a + b) / 2 for a, b in pairwise(points[1:-1])), points[-1]]
    weights = [((1 - t) ** 2, 2 * t * (1 - t), t * t) for t in (step / fineness for step in range(fineness))]
    curves = zip(joints, points[1:], joints[1:], strict=False)
    return [a * u + b * v + c * w for a, b, c in curves for u, v, w in weights] + points[-1:]
