"""A snake on the streets, real or imagined, kept as the times at which its head passed."""

from game.solver.autopilot.streets import Streets

_LONG_AGO, _NEVER_FREE = -(1 << 20), 1 << 29


class Trail:
    def __init__(self, streets: Streets, length: int) -> None:
        self.streets = streets
        self.length = length
        self.now = 0
        self.cells: list[int] = []  # The oldest is first. The body is the last `length` of them.
        self.entered = [_LONG_AGO] * streets.cells + [_NEVER_FREE]
        self.touched = [_LONG_AGO] * streets.faces

    def copy(self) -> "Trail":
        """Returns the same body, without the cells that the tail has left."""
        other = Trail(self.streets, self.length)
        other.now, other.cells = self.now, self.cells[-self.length :]
        other.entered, other.touched = self.entered[:], self.touched[:]
        return other

    def advance(self, cell: int) -> None:
        streets = self.streets
        self.now += 1
        self.cells.append(cell)
        self.entered[cell] = self.touched[streets.left_face[cell]] = self.touched[streets.right_face[cell]] = self.now

    def holds(self, cell: int) -> bool:
        return self.entered[cell] > self.now - self.length

    def ways_on(self) -> list[int]:
        """Returns the one or two cells that the head can enter next, `along` first. The tail's cell counts."""
        head, gone = self.cells[-1], self.now + 1 - self.length
        return [cell for cell in (self.streets.along[head], self.streets.across[head]) if self.entered[cell] <= gone]

    def split_steps(self, cell: int) -> int:
        """Returns for how many steps the free cells would be split in two, if this way on were taken.

        Each way leads beside one new face. If the body already touches that face, it closes a loop, and
        the loop lasts until the tail has left the face.
        """
        streets = self.streets
        faces = streets.right_face if cell == streets.along[self.cells[-1]] else streets.left_face
        return max(0, self.touched[faces[cell]] + self.length - self.now - 1)
