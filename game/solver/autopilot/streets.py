"""One-way streets on which a snake cannot trap itself."""

from collections.abc import Iterator


class Streets:
    def __init__(self, size: tuple[int, int]) -> None:
        self.columns, self.rows = size
        self.cells = self.columns * self.rows
        self.exits: list[tuple[int, ...]] = []
        self.corner = self.cells - 1
        self.twin = self.corner - self.columns - 1 if self.cells % 2 else -1

    def lay(self) -> Iterator[None]:
        for y in range(self.rows):
            self.exits += [self._exits(x, y) for x in range(self.columns)]
            yield

    def _exits(self, x: int, y: int) -> tuple[int, ...]:
        (left, right), (top, bottom) = _block(x, self.columns), _block(y, self.rows)
        if x == left and y < bottom:
            dx, dy = 0, 1
        elif y == bottom and x < right:
            dx, dy = 1, 0
        elif x == right and y > top:
            dx, dy = 0, -1
        else:
            dx, dy = -1, 0
        along = (y + dy) * self.columns + x + dx
        inside = 0 <= x - dy < self.columns and 0 <= y + dx < self.rows
        return (along, (y + dx) * self.columns + x - dy) if inside else (along,)


def _block(place: int, side: int) -> tuple[int, int]:
    if side % 2 and place >= side - 3:
        return side - 3, side - 1
    return place & ~1, place | 1
