"""The ground that snakes move on. A cell is `y * columns + x`, and a direction one of U, D, L, R."""

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
_RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


class Field:
    def __init__(self, size: tuple[int, int], wraps: bool = False) -> None:
        self.columns, self.rows = size
        self.cells = self.columns * self.rows
        self.wraps = wraps
        self.walls: set[int] = set()
        self.portals: dict[int, int] = {}

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.columns, cell // self.columns

    def offset(self, cell: int, dx: int, dy: int) -> int | None:
        x, y = cell % self.columns + dx, cell // self.columns + dy
        if self.wraps:
            return y % self.rows * self.columns + x % self.columns
        return y * self.columns + x if 0 <= x < self.columns and 0 <= y < self.rows else None

    def next(self, cell: int, direction: str) -> int | None:
        """Returns where one step leads, which may be a wall, or None past the edge. A portal leads past its twin."""
        dx, dy = STEPS[direction]
        ahead = self.offset(cell, dx, dy)
        return self.offset(self.portals[ahead], dx, dy) if ahead in self.portals else ahead

    def exits(self, cell: int) -> list[int]:
        """Returns the cells one step away that are not walls."""
        return [to for way in STEPS if (to := self.next(cell, way)) is not None and to not in self.walls]

    def ring(self, cell: int) -> list[int]:
        """Returns the cells that touch this one, at a corner too."""
        return [other for dx, dy in _RING if (other := self.offset(cell, dx, dy)) is not None]

    def distance(self, a: int, b: int) -> int:
        """Counts the steps between two cells, were nothing in the way."""
        dx, dy = abs(a % self.columns - b % self.columns), abs(a // self.columns - b // self.columns)
        return min(dx, self.columns - dx) + min(dy, self.rows - dy) if self.wraps else dx + dy

    def solid(self, cell: int) -> bool:
        """Returns whether no snake or food can ever rest here."""
        return cell in self.walls or cell in self.portals

    def reachable(self, start: int) -> set[int]:
        seen, edge = {start}, [start]
        while edge:
            fresh = [cell for cell in self.exits(edge.pop()) if cell not in seen]
            seen.update(fresh)
            edge += fresh
        return seen

    def dead_ends(self) -> set[int]:
        """Returns the cells of every passage that has no way out but the way in."""
        ends: set[int] = set()
        doubtful = [cell for cell in range(self.cells) if not self.solid(cell)]
        while doubtful:
            cell = doubtful.pop()
            exits = [beside for beside in self.exits(cell) if beside not in ends]
            if cell not in ends and len(exits) < 2:
                ends.add(cell)
                doubtful += exits
        return ends
