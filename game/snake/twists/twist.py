"""The points of a step at which the game calls a twist, in the order in which they come."""

from collections.abc import Iterable

from game.snake.position import Position, Snake


class Twist:
    def prepare(self, game: Position) -> None:
        """Before the first food is laid."""

    def begin(self, game: Position) -> None:
        """After the first food is laid."""

    def forgives(self, game: Position) -> bool:
        """Whether a blocked snake waits."""
        return False

    def moved(self, game: Position, snake: Snake) -> None:
        """A snake's head has entered a cell."""

    def stepped(self, game: Position) -> None:
        """Every snake has had its move."""

    def bitten(self, game: Position, snake: Snake) -> None:
        """A snake's head is in food, and no meal of this step has been counted yet."""

    def replaces_food(self, game: Position, cell: int) -> bool:
        """Whether it has put something else where food was about to be laid."""
        return False

    def laid(self, game: Position, cell: int) -> None:
        """A food has been laid."""

    def fed(self, game: Position) -> None:
        """A food was eaten, counted and replaced."""

    def settled(self, game: Position) -> None:
        """The step's meals are over."""

    def bars(self, game: Position) -> Iterable[int]:
        """The cells that it closes to snakes just now."""
        return ()
