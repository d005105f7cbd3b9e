"""Food comes in a crate, which must be pushed onto a mark. One that cannot move breaks, and stops no snake."""

from collections.abc import Iterable

from game.snake.field import OPPOSITE, STEPS
from game.snake.position import Event, Position, Snake
from game.snake.twists.twist import Twist

FEWEST_PUSHES, MOST_PUSHES = 2, 4
PLANNED_PUSHES = 10  # A crate that is further from every mark is only pushed about until it breaks.


class Crates(Twist):
    def replaces_food(self, game: Position, cell: int) -> bool:
        return _lay_crate(game, cell)

    def moved(self, game: Position, snake: Snake) -> None:
        if snake.head not in game.crates:
            return
        index, target = game.crates.index(snake.head), game.field.next(snake.head, snake.heading)
        if target is None or not game.is_open(target) or (target in game.things() and target not in game.marks):
            del game.crates[index]
            game.events.append((Event.SMASHED, snake.head))
            game.spare_marks.append(game.marks.pop(index))
        elif target in game.marks:
            # Any mark will do. The crate that it was meant for takes over this one's.
            game.marks[game.marks.index(target)] = game.marks[index]
            del game.crates[index], game.marks[index]
            game.events.append((Event.DELIVERED, target))
        else:
            game.crates[index], game.came_from[target] = target, snake.head
            game.events.append((Event.PUSHED, target))

    def settled(self, game: Position) -> None:
        while game.spare_marks:
            _lay_crate(game, game.spare_marks.pop(0))

    def lures(self, game: Position, snake: Snake) -> Iterable[int]:
        """A snake heads for a cell from which to push, and from there for the crate."""
        return [crate if stand == snake.head else stand for stand, crate in _good_pushes(game).items()]

    def hazards(self, game: Position) -> Iterable[int]:
        return game.crates


def _good_pushes(game: Position) -> dict[int, int]:
    """Returns the cells from which a push brings a crate nearer to a mark, each with that crate."""
    field, stands = game.field, {}
    pushes = pushes_to(game, game.marks, PLANNED_PUSHES) if game.crates else {}
    for crate in game.crates:
        for way in STEPS:
            target, stand = field.next(crate, way), field.next(crate, OPPOSITE[way])
            is_nearer = target in pushes and pushes[target] < pushes.get(crate, 0)
            if stand is not None and not field.solid(stand) and (is_nearer or crate not in pushes):
                stands[stand] = crate
    return stands


def pushes_to(game: Position, marks: list[int], most: int) -> dict[int, int]:
    """Maps each cell from which a crate can reach one of these marks in `most` pushes to the fewest needed."""
    pushes, edge = dict.fromkeys(marks, 0), marks
    for count in range(1, most + 1):
        edge = [*{crate for cell in edge for crate in _pushed_from(game, cell) if crate not in pushes}]
        pushes.update(dict.fromkeys(edge, count))
    return pushes


def _pushed_from(game: Position, cell: int) -> list[int]:
    field, cells = game.field, []
    for way in STEPS:
        crate = field.next(cell, way)
        if crate is not None and crate not in field.walls:
            pusher = field.next(crate, way)
            if pusher is not None and pusher not in field.walls:
                cells.append(crate)
    return cells


def _lay_crate(game: Position, mark: int) -> bool:
    pushes = pushes_to(game, [mark], MOST_PUSHES)
    sites = [cell for cell in game.safe_cells() if pushes.get(cell, 0) >= FEWEST_PUSHES]
    if sites:
        game.crates.append(game.pick(sites))
        game.marks.append(mark)
    return bool(sites)
