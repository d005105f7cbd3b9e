"""The points of a step at which the game calls a twist, in the order in which they come."""

from collections.abc import Iterable

from game.snake.position import Position, Snake


class Twist:
    """Each game makes its own instance. A twist draws only from `game.chance`, so that a replay repeats."""

    changes_score = False  # It is true if points come from anything but food.

    def prepare(self, game: Position) -> None:
        """Runs before the first food is laid."""

    def begin(self, game: Position) -> None:
        """Runs after the first food is laid."""

    def forgives(self, game: Position) -> bool:
        """Returns whether a blocked snake waits."""
        return False

    def moved(self, game: Position, snake: Snake) -> None:
        """Runs when a snake's head has entered a cell."""

    def stepped(self, game: Position) -> None:
        """Runs when every snake has had its move."""

    def bitten(self, game: Position, snake: Snake) -> None:
        """Runs when a snake's head is in food, before any meal of this step has been counted."""

    def replaces_food(self, game: Position, cell: int) -> bool:
        """Returns whether it has put something else where food was about to be laid."""
        return False

    def laid(self, game: Position, cell: int) -> None:
        """Runs when a food has been laid."""

    def fed(self, game: Position) -> None:
        """Runs when a food has been eaten, counted and replaced."""

    def settled(self, game: Position) -> None:
        """Runs when the step's meals are over."""

    def bars(self, game: Position) -> Iterable[int]:
        """Returns the cells that it closes to snakes just now."""
        return ()

    def lures(self, game: Position, snake: Snake) -> Iterable[int]:
        """Returns the cells besides food that are worth reaching, for the rival to head for."""
        return ()

    def hazards(self, game: Position) -> Iterable[int]:
        """Returns the open cells that are better left alone, for the rival to go round."""
        return ()
