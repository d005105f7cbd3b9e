"""Where a host keeps the photos' files, apart from the save, and its tools for their pixels."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.refusal import Refusal


class Cutout(NamedTuple):
    """This is a part of a stored photo. Turns and crop are as in game/player/library.py."""

    file: str
    turns: int
    crop: tuple[int, ...]


Receiver = Callable[[bytes | Refusal], object]


class PhotoStore(Protocol):
    """Each method returns at once. Its `then` is called later, by way of an Answered event."""

    def read(self, file: str, then: Receiver) -> None: ...

    def write(self, file: str, data: bytes, then: Callable[[bool], object]) -> None:
        """What storage will not take can still be read until the program ends, and `then` is told False."""

    def hold(self, file: str, data: bytes) -> None:
        """Lets a file be read until the program ends, without storing it."""

    def remove(self, file: str) -> None: ...

    def list_files(self, then: Callable[[list[str]], object]) -> None:
        """Names every file. If the store cannot be read, `then` is never called."""

    def render(self, cut: Cutout, most_pixels: int, then: Receiver) -> None:
        """Gives a JPEG."""

    def squeeze(self, cut: Cutout, most_bytes: int, then: Receiver) -> None:
        """Gives the best picture that fits: a WebP, or a JPEG where the host cannot write one."""


def missing() -> Refusal:
    return Refusal("This photo is no longer stored on this device.")
