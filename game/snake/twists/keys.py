"""Food is locked, and as hard as a wall, until its key is taken."""

from collections.abc import Iterable
from itertools import count

from game.snake.position import Event, Lock, Position, Snake
from game.snake.twists.twist import Twist

MOST_LOCKS = 5
KEY_RANGE_CELLS = 150  # A key lies among about this many cells round the head, which bounds the walk and the search.


class Keys(Twist):
    def laid(self, game: Position, cell: int) -> None:
        if game.has_drawn_locks or len(game.locks) >= MOST_LOCKS or cell in game.path_of_heads():
            return
        # The newest key is behind no lock, so the locks can always be opened, newest first.
        within_reach = _within_reach(game, {cell, *game.barred.difference(game.stones)})
        if sites := [site for site in game.safe_cells() if site in within_reach]:
            in_use = {lock.number for lock in game.locks.values()}
            game.locks[cell] = Lock(game.pick(sites), next(number for number in count() if number not in in_use))

    def moved(self, game: Position, snake: Snake) -> None:
        for food, lock in list(game.locks.items()):
            if lock.key == snake.head:
                del game.locks[food]
                game.events.append((Event.UNLOCKED, food))

    def bars(self, game: Position) -> Iterable[int]:
        return game.locks

    def lures(self, game: Position, snake: Snake) -> Iterable[int]:
        return (lock.key for lock in game.locks.values())


def _within_reach(game: Position, closed: set[int]) -> set[int]:
    reached = edge = {game.snakes[0].head}
    while edge and len(reached) < KEY_RANGE_CELLS:
        edge = {beside for cell in edge for beside in game.field.exits(cell)} - reached - closed
        reached = reached | edge
    return reached
