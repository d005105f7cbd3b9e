"""A save may hold years of results, so what a screen tells of them is worked out a little in each frame."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, TypeVar

from game.scenes.stage import Stage

_Result = TypeVar("_Result")

_FRAME_MS = 8
_FIRST_FRAME_MS = 2  # That frame also lays a screen out.


class Reading(Generic[_Result]):
    """`read` yields between slices of its work. The stage is refreshed when its answer has become `result`."""

    def __init__(self, stage: Stage, read: Callable[[], Generator[None, None, _Result]]) -> None:
        self._stage, self._read = stage, read
        self.result: _Result | None = None
        self.is_busy = True
        self._work: Iterator[bool | None] | None = None

    def again(self) -> None:
        """Starts afresh. The old result stands until there is a new one."""
        self.is_busy, self._work = True, None

    def advance(self) -> None:
        if self.is_busy:
            budget_ms = _FRAME_MS if self._work else _FIRST_FRAME_MS
            # Code that has not arrived ends a generator, so the next frame must then begin a new one.
            work, self._work = self._work or self._slices(), None
            self._stage.think(lambda: next(work, False) is None, budget_ms)
            self._work = work

    def _slices(self) -> Iterator[bool | None]:
        began_ms = self._stage.now_ms
        result = yield from self._read()
        if self._stage.now_ms != began_ms:
            yield False  # A long reading leaves the layout a frame of its own.
        self.result, self.is_busy = result, False
        self._stage.refresh()
