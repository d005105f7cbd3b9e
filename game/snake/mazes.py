"""Five wall patterns, stretched to fit any field."""

from game.snake.field import STEPS, Field

# A pattern lists the bars (x1, y1, x2, y2) of the top left quarter, in twelfths of the space inside the margin. The
# other quarters mirror it.
PATTERNS = {
    "maze1": ((1, 2, 6, 2),),
    "maze2": ((6, 0, 6, 3), (0, 6, 3, 6)),
    "maze3": ((0, 0, 4, 0), (0, 0, 0, 4)),
    "maze4": ((0, 0, 0, 4), (4, 2, 4, 6)),
    "maze5": ((3, 0, 6, 0), (0, 3, 0, 6), (3, 3, 4, 3), (3, 3, 3, 4), (6, 6, 6, 6)),
}


def margin(side: int) -> int:
    """Returns the width of the clear lane round a maze, where snakes start."""
    return 1 if side < 12 else 2


def _place(twelfths: int, side: int) -> int:
    return margin(side) + (twelfths * (side - 1 - 2 * margin(side)) + 5) // 12


def build(field: Field, mode: str) -> None:
    columns, rows = field.columns, field.rows
    for x1, y1, x2, y2 in PATTERNS[mode]:
        for x in range(_place(x1, columns), _place(x2, columns) + 1):
            for y in range(_place(y1, rows), _place(y2, rows) + 1):
                field.walls |= _mirrored(field, x, y)
    while (wall := _trapping_wall(field)) is not None:
        field.walls -= _mirrored(field, *field.xy(wall))


def _mirrored(field: Field, x: int, y: int) -> set[int]:
    return {j * field.columns + i for i in (x, field.columns - 1 - x) for j in (y, field.rows - 1 - y)}


def _trapping_wall(field: Field) -> int | None:
    """Finds a wall that makes a closed room or a dead end, as bars run together on a small field."""
    reached = field.reachable(0)
    for wall in sorted(field.walls):
        for way in STEPS:
            cell = field.next(wall, way)
            if cell is not None and cell not in field.walls and (cell not in reached or len(field.exits(cell)) < 2):
                return wall
    return None
