"""One-way streets on which a snake cannot trap itself.

The field is cut into blocks of 2x2 cells; an odd side ends in blocks three cells across. From any cell a
snake goes `along` its block's rim, anticlockwise, or turns right, `across` into the next block. Wherever
two cells lead into a junction the same two lead out of it, so a head that arrives always has a way on.
"""

from collections.abc import Iterator

OUTSIDE = 0  # This is the face beyond the field's edge.


class Streets:
    def __init__(self, size: tuple[int, int]) -> None:
        self.columns, self.rows = size
        self.cells = self.columns * self.rows
        self.nowhere = self.cells  # This stands for a cell past the edge.
        # Two odd sides allow no tour of every cell. The centre of their last, 3x3 block is left off the
        # streets, and is the corner's twin: both touch the same two cells, so either can stand for the other.
        self.corner = self.cells - 1
        self.twin = self.corner - self.columns - 1 if self.cells % 2 else None
        self.length = self.cells - self.cells % 2
        self.along: list[int] = []
        self.across: list[int] = []
        # A face is the ground that a ring of streets encloses. Each cell has its block on the left hand,
        # and on the right hand the square where four blocks meet, or the outside.
        self.left_face: list[int] = []
        self.right_face: list[int] = []
        self.faces = 2 * self.cells
        # These sets of cells are the bits of a number: those on the streets, and those with an exit of each stride.
        self.every_cell = 0
        self.exits = dict.fromkeys((1, -1, self.columns, -self.columns), 0)
        self.before_last_column = 0

    def lay(self) -> Iterator[None]:
        """Fills the tables, a row a slice."""
        for y in range(self.rows):
            for x in range(self.columns):
                self._lay_cell(x, y)
            yield

    def _lay_cell(self, x: int, y: int) -> None:
        columns, cell = self.columns, y * self.columns + x
        (left, right), (top, bottom) = _block(x, columns), _block(y, self.rows)
        if x == left and y < bottom:
            dx, dy = 0, 1
        elif y == bottom and x < right:
            dx, dy = 1, 0
        elif x == right and y > top:
            dx, dy = 0, -1
        else:
            dx, dy = -1, 0
        along, across = dy * columns + dx, dx * columns - dy
        can_cross = 0 <= x - dy < columns and 0 <= y + dx < self.rows
        inland = 0 < x < columns - 1 and 0 < y < self.rows - 1
        self.along.append(cell + along)
        self.across.append(cell + across if can_cross else self.nowhere)
        self.left_face.append(self.cells + top * columns + left)
        self.right_face.append((y + 1) // 2 * columns + (x + 1) // 2 if inland else OUTSIDE)
        if cell != self.twin:
            bit = 1 << cell
            self.every_cell |= bit
            self.exits[along] |= bit
            if can_cross:
                self.exits[across] |= bit
            if x < columns - 1:
                self.before_last_column |= bit


def _block(place: int, side: int) -> tuple[int, int]:
    """Returns the first and last row, or column, of the block that holds this one."""
    if side % 2 and place >= side - 3:
        return side - 3, side - 1
    return place & ~1, place | 1
