"""Where a host keeps the photos' files, apart from the save, and its tools for their pixels."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.refusal import Refusal


class Cut(NamedTuple):
    """A part of a stored photo. Turns and crop are as in game/player/library.py."""

    file: str
    turns: int
    crop: tuple[int, ...]


Receiver = Callable[[bytes | Refusal], object]


class PhotoStore(Protocol):
    """Each method returns at once. Its `then` is called later, by way of an Answered event."""

    def read(self, file: str, then: Receiver) -> None: ...

    def write(self, file: str, data: bytes, then: Callable[[bool], object]) -> None:
        """What storage will not take can still be read until the program ends, and `then` is told False."""

    def remove(self, file: str) -> None: ...

    def render(self, cut: Cut, most_pixels: int, then: Receiver) -> None:
        """As a JPEG."""

    def squeeze(self, cut: Cut, most_bytes: int, then: Receiver) -> None:
        """As the best picture that fits: a WebP, or a JPEG where the host cannot write one."""


def missing() -> Refusal:
    return Refusal("This photo is no longer stored on this device.")
