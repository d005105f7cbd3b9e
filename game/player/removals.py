"""The one way in which a solve, a game, a photo, a gift or a field is removed, and brought back."""

from collections.abc import Callable
from typing import Literal, NamedTuple

Thing = Literal["solve", "game", "games", "photo", "gift", "field"]


class Removal(NamedTuple):
    thing: Thing
    put_back: Callable[[], object]


class Removals:
    """What is removed leaves storage at once. Memory holds it for Undo until the player closes that, or leaves."""

    def __init__(self) -> None:
        self.done: list[Removal] = []

    def add(self, thing: Thing, put_back: Callable[[], object]) -> None:
        """Notes something that has just been taken out of storage. `put_back` must not refuse, whatever the limits."""
        self.done.append(Removal(thing, put_back))

    def undo(self) -> None:
        """Brings back the last thing removed."""
        if self.done:
            self.done.pop().put_back()

    def forget(self) -> None:
        self.done.clear()
