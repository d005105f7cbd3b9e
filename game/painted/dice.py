"""The chance in a scene. It is the Mersenne Twister, which is the same on every Python and is written in C."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        source = Random(seed)
        self.share, self.noise = source.random, source.randbytes

    def __call__(self, low: float, high: float) -> float:
        return low + (high - low) * self.share()

    def about(self, reach: float) -> float:
        """Returns a number within this reach of zero, and most often near it."""
        return (self.share() - self.share()) * reach

    def whole(self, low: int, high: int) -> int:
        return low + int(self.share() * (high - low + 1))

    def odds(self, share: float) -> bool:
        return self.share() < share

    def pick(self, things: Sequence[T]) -> T:
        return things[int(self.share() * len(things))]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        return sorted(things, key=lambda _: self.share())
