"""Our own generator, so that a seed means the same game on every Python and in every release.

docs/replays.md specifies it. Changing anything here breaks shared replays and daily games.
"""

from collections.abc import Callable

Draw = Callable[[int], int]
"""A draw gives a uniformly random number from 0 up to, but not including, its argument."""

SEEDS = 1 << 32
_MASK = SEEDS - 1


class Chance:
    """This generator steps a counter by the golden ratio, and scrambles it with MurmurHash3's 32-bit finaliser."""

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def word(self) -> int:
        self.state = word = (self.state + 0x9E3779B9) & _MASK
        word = ((word ^ word >> 16) * 0x85EBCA6B) & _MASK
        word = ((word ^ word >> 13) * 0xC2B2AE35) & _MASK
        return word ^ word >> 16

    def below(self, count: int) -> int:
        # Words past the last whole multiple of `count` would favour small results.
        limit = SEEDS - SEEDS % count
        while (word := self.word()) >= limit:
            pass
        return word % count
