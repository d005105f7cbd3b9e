"""On the bundled runtime, code that is imported only inside functions comes later, in one pack for each folder.

Importing it before its pack has come raises `OnItsWay`. The loop catches that, and does the same thing again once the
pack is there. Meanwhile the page shows that it waits: see web/packs.js. Elsewhere all code is there from the start.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from game.host.events import Answered, Event, LinkOpened, Pointer, Signal

_boot: Any = sys.modules.get("boot")  # This is web/runtime/boot.py.
_is_optional = False


class OnItsWay(BaseException):
    """An import needs a pack that has not arrived. It is no error, so no handler of errors should catch it."""


def is_awaited() -> bool:
    """Returns whether the pack that last raised `OnItsWay` is still on its way."""
    return bool(_ask("awaited") == "coming")


class PutOff:
    """This holds the events and the control's action that wait for a pack. All other input goes on meanwhile."""

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._action: list[Event] = []

    def due(self) -> list[Event]:
        """Returns what to try again now. If the pack could not be had, the page has said so, and all is dropped."""
        if not (self._events or self._action) or (state := _ask("awaited")) == "coming":
            return []
        waiting, self._events, self._action = self._events + self._action, [], []
        return [] if state == "failed" else waiting

    @contextmanager
    def handling(self, event: Event) -> Iterator[None]:
        if event is Signal.BACK or isinstance(event, LinkOpened):
            self.forget_action()
        try:
            yield
        except OnItsWay:
            if not isinstance(event, Pointer):  # By then the finger would be elsewhere.
                self._events.append(event)

    def run(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OnItsWay:
            self._action = [Answered(partial(self.run, action))]

    def forget_action(self) -> None:
        """The player has asked for something else."""
        if self._action and not self._events:
            _ask("forget")
        self._action = []


@contextmanager
def optional() -> Iterator[None]:
    """Skips the rest of a block whose code has not arrived. `AssetArrived` follows when it has."""
    global _is_optional
    was_optional, _is_optional = _is_optional, True
    try:
        yield
    except OnItsWay:
        pass
    finally:
        _is_optional = was_optional


def expect(game: object) -> None:
    """Fetches the code for playing this game, ahead of all other code."""
    _ask("expect", folder=type(game).__module__.rpartition(".")[0])


def _ask(question: str, **values: object) -> object:
    if _boot is None:
        return None
    return json.loads(sys.modules["js"].gameHost.call(json.dumps({"op": "packs", "question": question, **values})))


def _require(packs: list[str]) -> None:
    if not _ask("wish" if _is_optional else "need", packs=packs):
        raise OnItsWay


if _boot:
    _boot.before_opening.append(_require)
