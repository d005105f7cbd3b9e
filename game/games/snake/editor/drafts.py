"""The editor's changes to a layout. Each gives a new one, and keeps a snake on the field."""

from enum import StrEnum

from game.refusal import Refusal
from game.snake.field import STEPS, Field
from game.snake.goals import GoalKind, SnakeGoal
from game.snake.layout import BODY, FOOD, GATE, GROUND, HEAD, NUMBERS, PORTALS, RIVAL_BODY, RIVAL_HEAD, WALL, Layout
from game.snake.layout_text import MAX_TARGET
from game.snake.position import Position

SIZES = ((5, 8), (7, 11), (11, 17), (15, 23))
_PLAYER, _RIVAL = HEAD + BODY, RIVAL_HEAD + RIVAL_BODY
_CLOCKWISE = "URDL"
_USUAL_TARGET = 5


class Brush(StrEnum):
    WALL = "wall"
    FOOD = "food"
    PORTAL = "portal"
    START = "start"
    GATE = "gate"
    RIVAL = "rival"
    ERASER = "eraser"


_LETTERS = {
    Brush.WALL: WALL,
    Brush.FOOD: FOOD + NUMBERS,
    Brush.PORTAL: PORTALS,
    Brush.START: _PLAYER,
    Brush.GATE: GATE,
    Brush.RIVAL: _RIVAL,
}


def fresh(seed: int) -> Layout:
    """Returns a field that can be played as it is."""
    columns, rows = SIZES[2]
    layout = Layout((GROUND * columns,) * rows, SnakeGoal(GoalKind.EAT, 3), step_ms=220, seed=seed)
    things = {(5, 0): GATE, (2, 4): FOOD, (8, 4): FOOD, (5, 8): FOOD, (5, 13): HEAD, (5, 14): BODY, (5, 15): BODY}
    return _with(layout, {y * columns + x: letter for (x, y), letter in things.items()})


def brush_of(layout: Layout, cell: int) -> Brush | None:
    """Returns the brush that painted this cell."""
    letter = "".join(layout.rows)[cell]
    return next((brush for brush, letters in _LETTERS.items() if letter in letters), None)


def painted(layout: Layout, cell: int, brush: Brush) -> Layout:
    """Raises Refusal if the field can hold no more of that thing."""
    if brush in (Brush.START, Brush.RIVAL):
        changed = _with_snake(layout, cell, _LETTERS[brush])
    elif brush_of(layout, cell) in (Brush.START, Brush.RIVAL, brush):
        return layout
    elif brush is Brush.GATE:
        changed = _with(_without(layout, GATE), {cell: GATE})
    else:
        changed = _with(layout, {cell: _next_letter(layout, brush)})
    return _with_food_counted(layout, changed)


def erased(layout: Layout, cell: int, brush: Brush) -> Layout:
    """Clears the cell, but only of what this brush paints."""
    return painted(layout, cell, Brush.ERASER) if brush_of(layout, cell) is brush else layout


def losses(old: Layout, new: Layout) -> dict[Brush, int]:
    """Counts, for each brush, the things that a change takes away. A snake is one thing."""
    lost = {brush: len(old.cells(letters)) - len(new.cells(letters)) for brush, letters in _LETTERS.items()}
    return {brush: 1 if brush in (Brush.START, Brush.RIVAL) else count for brush, count in lost.items() if count > 0}


def with_aim(layout: Layout, aim: GoalKind) -> Layout:
    """Adds what that goal needs, and takes away what it cannot have."""
    food, old = layout.food(), layout.goal
    if aim is GoalKind.ORDER:
        layout = _with(_without(layout, FOOD), dict(zip(food, NUMBERS, strict=False)))
        layout = layout._replace(twists=tuple(twist for twist in layout.twists if twist != "crates"))
    else:
        layout = _with(layout, dict.fromkeys(food, FOOD))
    if aim in (GoalKind.RIVAL, GoalKind.FILL):
        layout = _without(layout, GATE)
    if aim is not GoalKind.RIVAL:
        layout = _without(layout, _RIVAL)
    elif not layout.cells(RIVAL_HEAD):
        layout = _with_snake_near(layout, layout.size[0] * layout.size[1] - 1 - layout.cells(HEAD)[0], _RIVAL, "D")
    target = (old.target or len(food) or _USUAL_TARGET) if aim in (GoalKind.EAT, GoalKind.RIVAL) else 0
    return layout._replace(goal=SnakeGoal(aim, target, old.limit))


def resized(layout: Layout, size: tuple[int, int]) -> Layout:
    """The drawing stays in the middle of the top edge, and a snake that no longer fits is moved in."""
    (columns, rows), shift = size, (size[0] - layout.size[0]) // 2
    lines = [(GROUND * max(0, shift) + row[max(0, -shift) :] + GROUND * columns)[:columns] for row in layout.rows]
    new = layout._replace(rows=(*lines, *[GROUND * columns] * rows)[:rows])
    for letters, heading in (_PLAYER, "U"), (_RIVAL, "D"):
        if len(new.cells(letters)) < len(layout.cells(letters)):
            x, y = Field(layout.size).xy(layout.cells(letters)[0])
            near = min(y, rows - 3) * columns + max(0, min(columns - 1, x + shift))
            new = _with_snake_near(_without(new, letters), near, letters, heading)
    return _with_food_counted(layout, new)


def preview(layout: Layout) -> Position:
    """Returns just what is drawn, whether or not it can be played."""
    field = layout.bare_field()
    field.portals |= {cell: cell for cell in layout.cells(PORTALS) if cell not in field.portals}
    position = Position(layout.options._replace(twists=()), layout.seed, field, layout.snakes(), is_drawn=True)
    position.food, position.gate = layout.food(), layout.gate
    position.is_ordered = layout.goal.aim is GoalKind.ORDER
    return position


def _with(layout: Layout, letters: dict[int, str]) -> Layout:
    cells, columns = list("".join(layout.rows)), layout.size[0]
    for cell, letter in letters.items():
        cells[cell] = letter
    return layout._replace(rows=tuple("".join(cells[at : at + columns]) for at in range(0, len(cells), columns)))


def _without(layout: Layout, letters: str) -> Layout:
    return _with(layout, dict.fromkeys(layout.cells(letters), GROUND))


def _next_letter(layout: Layout, brush: Brush) -> str:
    if brush is Brush.PORTAL:
        for count in 1, 0:
            for letter in PORTALS:
                if len(layout.cells(letter)) == count:
                    return letter
        raise Refusal("A field holds at most {count} pairs of portals.", count=len(PORTALS))
    if brush is Brush.FOOD and layout.goal.aim is GoalKind.ORDER:
        if len(layout.food()) >= len(NUMBERS):
            raise Refusal("At most {count} foods can be numbered.", count=len(NUMBERS))
        return NUMBERS[len(layout.food())]
    return {Brush.WALL: WALL, Brush.FOOD: FOOD, Brush.ERASER: GROUND}[brush]


def _with_food_counted(old: Layout, new: Layout) -> Layout:
    """Numbers close up, and a goal of eating all that was painted stays one."""
    food, goal = new.food(), new.goal
    if goal.aim is GoalKind.ORDER:
        return _with(new, dict(zip(food, NUMBERS, strict=False)))
    if goal.aim is GoalKind.EAT and goal.target == max(1, len(old.food())):
        return new._replace(goal=goal._replace(target=max(1, min(MAX_TARGET, len(food)))))
    return new


def _with_snake(layout: Layout, cell: int, letters: str, heading: str = "U") -> Layout:
    """Puts its head on the cell. If it is there already, the snake turns a quarter."""
    field, body = Field(layout.size), layout.body(*letters)
    if len(body) > 1:
        heading = next(way for way in STEPS if field.next(body[1], way) == body[0])
    first = _CLOCKWISE.index(heading) + (body[:1] == [cell])
    other = set(layout.cells(_RIVAL if letters == _PLAYER else _PLAYER))
    for turn in range(4):
        dx, dy = STEPS[_CLOCKWISE[(first + turn) % 4]]
        neck, tail = field.offset(cell, -dx, -dy), field.offset(cell, -2 * dx, -2 * dy)
        if neck is not None and tail is not None and other.isdisjoint((cell, neck, tail)):
            return _with(_without(layout, letters), {cell: letters[0], neck: letters[1], tail: letters[1]})
    return layout


def _with_snake_near(layout: Layout, cell: int, letters: str, heading: str) -> Layout:
    field = Field(layout.size)
    sites = sorted(range(field.cells), key=lambda site: field.distance(site, cell))
    tries = (_with_snake(layout, site, letters, heading) for site in sites)
    return next(changed for changed in tries if changed.cells(letters))
