"""Refuses a layout that cannot be played or won, and names the cause."""

from game.refusal import Refusal
from game.snake import layout as letters
from game.snake.field import STEPS, Field
from game.snake.goals import GoalKind
from game.snake.layout import Layout
from game.snake.twists import changes_score


def check(layout: Layout) -> None:
    _check_snakes(layout)
    _check_portals(layout)
    _check_pairs(layout)
    field = layout.field()
    wanted = letters.GATE + letters.KEYS + letters.CRATE + letters.MARK + letters.RIVAL_HEAD
    if not field.walls.isdisjoint([*layout.food(), *layout.cells(wanted)]):
        raise Refusal("Something on the field is walled off from the snake.")
    for snake in layout.snakes():
        if all(field.next(snake.head, way) in (None, *field.walls) for way in snake.ways):
            raise Refusal("The snake has no room to move.")
    _check_goal(layout, field)


def check_unbeaten(layout: Layout) -> None:
    """Also refuses food that is needed and lies behind the gate. A run that beats a field proves that none is."""
    check(layout)
    if layout.gate is None:
        return
    field = layout.field()
    field.walls.add(layout.gate)
    in_front = field.reachable(layout.cells(letters.HEAD)[0])
    locks = layout.locks()
    meals = [{cell, locks[cell].key} if cell in locks else {cell} for cell in layout.food()]
    meals += [{crate, mark} for crate, mark in zip(layout.crates(), layout.marks(), strict=True)]
    needed = layout.goal.target or len(meals)
    if sum(cells <= in_front for cells in meals) < min(needed, len(meals)):
        raise Refusal("Food lies behind the gate, which opens only after the food is eaten.")


def _check_snakes(layout: Layout) -> None:
    if not _is_one_snake(layout, letters.HEAD, letters.BODY):
        raise Refusal("The field needs one start, with the snake's body in a line behind it.")
    if layout.goal.aim is GoalKind.RIVAL:
        is_right = _is_one_snake(layout, letters.RIVAL_HEAD, letters.RIVAL_BODY)
    else:
        is_right = not layout.cells(letters.RIVAL_HEAD + letters.RIVAL_BODY)
    if not is_right:
        raise Refusal("A race needs one rival on the field, and no other goal has one.")


def _is_one_snake(layout: Layout, head: str, segment: str) -> bool:
    return len(layout.body(head, segment)) == len(layout.cells(head + segment)) > 1


def _check_portals(layout: Layout) -> None:
    if "portals" in layout.twists or any(len(layout.cells(letter)) not in (0, 2) for letter in letters.PORTALS):
        raise Refusal("Portals must be drawn in pairs.")
    field = layout.bare_field()
    if any(field.offset(portal, *step) in field.portals for portal in field.portals for step in STEPS.values()):
        raise Refusal("Two portals cannot lie side by side.")


def _check_pairs(layout: Layout) -> None:
    for lock, key in zip(letters.LOCKS, letters.KEYS, strict=True):
        counts = len(layout.cells(lock)), len(layout.cells(key))
        if counts != (0, 0) and (counts != (1, 1) or "keys" not in layout.twists):
            raise Refusal("Each lock needs one key, and the Keys twist.")
    if len(layout.crates()) != len(layout.marks()) or (layout.crates() and "crates" not in layout.twists):
        raise Refusal("Each crate needs one mark, and the Crates twist.")


def _check_goal(layout: Layout, field: Field) -> None:
    aim, target, limit = layout.goal
    gates = layout.cells(letters.GATE)
    if len(gates) > (1 if aim in (GoalKind.EAT, GoalKind.ORDER) else 0):
        raise Refusal("A field has at most one gate, and none in a race or when it must be filled.")
    numbered = layout.cells(letters.NUMBERS)
    if aim is GoalKind.ORDER:
        is_in_order = all(len(layout.cells(number)) == 1 for number in letters.NUMBERS[: len(numbered)])
        is_right = is_in_order and len(numbered) > 1 and numbered == layout.food()
    else:
        is_right = not numbered
    if not is_right:
        raise Refusal("To be eaten in order, 2 to 9 foods must be numbered from 1. No other goal has numbers.")
    if aim is GoalKind.ORDER and "crates" in layout.twists:
        raise Refusal("Food in crates cannot be eaten in order.")
    segments = sum(len(snake.body) for snake in layout.snakes())
    room = field.cells - len(field.walls) - len(field.portals) - len(gates) - segments
    if room < max(1, target):
        raise Refusal("The field has no room for so much food.")
    fewest_meals = room if aim is GoalKind.FILL else len(numbered) or target
    if 0 < limit < fewest_meals and not changes_score(layout.twists):
        raise Refusal("The step limit is too low for so much food.")
