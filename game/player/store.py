"""The save: named parts, each versioned JSON, so that harm to one spares the rest. See docs/formats.md."""

import json
from collections.abc import Callable
from typing import Protocol, TypeVar

from game.player.fields import field, wrong
from game.refusal import Refusal

VERSION = 1
_OPENING = '{"version":'
_compact = json.JSONEncoder(separators=(",", ":")).encode
_Part = TypeVar("_Part")


class Storage(Protocol):
    """Where a host keeps text."""

    def read(self, name: str, limit: int | None = None) -> str | None:
        """The text or its first `limit` characters; None if there is none. Raises OSError if it cannot tell."""

    def write(self, name: str, text: str | None) -> None:
        """Replaces the text whole, or with None removes it. Raises OSError if it cannot."""


def parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise wrong("JSON") from None


class Store:
    def __init__(self, storage: Storage, report: Callable[[Refusal], None]) -> None:
        self._storage, self._report = storage, report
        self._unsaved: dict[str, str] = {}  # What storage would not take lives here until the game closes.
        self._protected: set[str] = set()
        self._reported: set[str] = set()

    def load(self, name: str, read: Callable[[object], _Part]) -> _Part | None:
        text = self._unsaved.get(name) or self._stored(name)
        if text is None:
            return None
        try:
            envelope = parsed(text)
            if field(envelope, "version", int) > VERSION:
                self._leave_to_newer_version(name)
                return None
            return read(field(envelope, "data", dict))
        except Refusal:
            self._set_aside(name, text)
            return None

    def save(self, name: str, data: object) -> None:
        text = _compact({"version": VERSION, "data": data})
        self._unsaved[name] = text
        try:
            # A newer release may have written since this part was loaded, from another tab or window.
            if _is_newer(self._storage.read(name, limit=24) or ""):
                self._leave_to_newer_version(name)
            if name not in self._protected:
                self._storage.write(name, text)
                del self._unsaved[name]
        except OSError:
            self._cannot_save()

    def _stored(self, name: str) -> str | None:
        try:
            return None if name in self._protected else self._storage.read(name)
        except OSError:
            self._protected.add(name)  # What cannot be read now may be whole.
            self._cannot_save()
            return None

    def _set_aside(self, name: str, text: str) -> None:
        self._unsaved.pop(name, None)
        try:
            copy = 1
            while self._storage.read(f"damaged-{copy}-{name}") not in (None, text):
                copy += 1
            self._storage.write(f"damaged-{copy}-{name}", text)
            self._storage.write(name, None)
        except OSError:
            self._protected.add(name)
        self._say_once(Refusal("Part of the save ({name}) was damaged and has been set aside.", name=name))

    def _leave_to_newer_version(self, name: str) -> None:
        self._protected.add(name)
        self._say_once(Refusal("Your save is from a newer version. It is kept as it is, so changes are not saved."))

    def _cannot_save(self) -> None:
        self._say_once(Refusal("Cannot save: storage is blocked or full. You can still play."))

    def _say_once(self, problem: Refusal) -> None:
        if str(problem) not in self._reported:
            self._reported.add(str(problem))
            self._report(problem)


def _is_newer(opening: str) -> bool:
    version = opening.replace(" ", "").removeprefix(_OPENING).partition(",")[0]
    return version.isascii() and version.isdigit() and int(version) > VERSION
