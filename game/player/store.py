"""The save: named parts, each versioned JSON, so that harm to one spares the rest. See docs/formats.md.

Nothing is ever written from a copy in memory. A write is a change, applied to what is stored at that moment, so
tabs and windows cannot undo one another. A change that storage will not take waits, and is tried again.
"""

import json
from binascii import crc32
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from game.player.fields import field, wrong
from game.refusal import Refusal

VERSION = 3

Data = dict[str, Any]
"""This is a part's content. It is shared with the store's cache, so it is never changed in place."""
Change = Callable[[Data], Data]
Check = Callable[[Data], Data]
"""A check returns as much of a part as is sound, or raises Refusal."""
Changes = dict[str, tuple[Check, Change]]
Upgrade = Callable[[str, Data], Data]
"""An upgrade turns the sound data of a named part into today's, if an earlier version wrote it."""

_Part = TypeVar("_Part")
_HEAD_LENGTH = 36
_FINGERPRINTED_LENGTH = 4096
_compact = json.JSONEncoder(separators=(",", ":")).encode


class StorageFull(OSError):
    """A write failed only for want of room."""


class Storage(Protocol):
    """A host keeps text here. Each method raises OSError if it cannot do its work."""

    def read(self, name: str, limit: int | None = None) -> str | None:
        """Returns the text or its first `limit` characters, or None if there is none."""

    def write(self, name: str, text: str | None) -> None:
        """Replaces the text whole, or with None removes it."""

    def sizes(self, prefix: str) -> dict[str, int]:
        """Returns the length of each text whose name has this prefix."""


def parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise wrong("JSON") from None


def _text_of(data: Data) -> str:
    body = _compact(data)
    return f'{{"version":{VERSION},"stamp":"{crc32(body.encode()):08x}","data":{body}}}'


class Store:
    def __init__(self, storage: Storage, report: Callable[[Refusal], None], upgrade: Upgrade) -> None:
        self._storage, self._report, self._upgrade = storage, report, upgrade
        # This is told a part's name and how many characters it lacks, and answers whether it has freed any.
        self.make_room: Callable[[str, int], bool] = lambda name, letters: False
        # Each part is kept with the head of its text, which holds a checksum.
        self._cache: dict[str, tuple[str, Data]] = {}
        self._listed_sizes: dict[str, int | None] = {}
        self._waiting: dict[str, tuple[Check, dict[Hashable, Change]]] = {}
        self._protected: set[str] = set()
        self._reported: set[str] = set()
        self.changes = 0  # Goes up whenever a part may have changed.

    @property
    def is_behind(self) -> bool:
        """Tells whether any change still waits to be stored."""
        return bool(self._waiting)

    def names(self, prefix: str) -> list[str]:
        return sorted(self._sizes(prefix))

    def _sizes(self, prefix: str) -> dict[str, int | None]:
        """A part with changes that wait has the size None."""
        waiting = dict.fromkeys(name for name in self._waiting if name.startswith(prefix))
        try:
            return self._storage.sizes(prefix) | waiting
        except OSError:
            self._cannot_save()
            return waiting

    def read_all(self, prefix: str, check: Check) -> Iterator[tuple[str, Data]]:
        """There may be hundreds, so one that has kept its size is read again only after a `refresh`."""
        for name, size in sorted(self._sizes(prefix).items()):
            if size is None or self._listed_sizes.get(name) != size or name not in self._cache:
                self._listed_sizes[name] = size
                yield name, self.read(name, check)
            else:
                yield name, self._cache[name][1]

    def refresh(self) -> None:
        """Another tab or window may have changed anything."""
        self._listed_sizes.clear()
        self.changes += 1

    def fingerprint(self, name: str) -> str:
        """Tells cheaply whether a part of any size and version has changed. It is "" for one that cannot be had."""
        try:
            if opening := self._storage.read(name, _FINGERPRINTED_LENGTH):
                return f"{self._storage.sizes(name).get(name)}-{crc32(opening.encode(errors='replace')):08x}"
        except OSError:
            self._cannot_save()
        return ""

    def read(self, name: str, check: Check) -> Data:
        """Gives the part as it is now, with the changes that wait. A missing part is empty."""
        return self._with_waiting(name, self.read_stored(name, check))

    def read_stored(self, name: str, check: Check) -> Data:
        try:
            return self._stored(name, check)
        except OSError:
            self._cannot_save()
            return {}

    def read_as_written(self, name: str) -> tuple[int, Data] | None:
        """Gives the version and data of a part that this release may not know, and never changes it."""
        with suppress(Refusal, OSError):
            envelope = parsed(self._storage.read(name) or "")
            return field(envelope, "version", int), field(envelope, "data", dict)
        return None

    def update(self, name: str, check: Check, change: Change, key: Hashable = None) -> None:
        """A change replaces any waiting one of the same `key`. A part that it leaves empty is removed."""
        _, changes = self._waiting.setdefault(name, (check, {}))
        changes.pop(key, None)
        changes[change if key is None else key] = change
        self.changes += 1
        self._flush(name)

    def update_all(self, changes: Changes) -> None:
        """Stores all of them or none. Raises OSError."""
        before: dict[str, str | None] = {}
        self.changes += 1
        try:
            for name, (check, change) in changes.items():
                data, text = change(self._stored(name, check)), self._storage.read(name)
                self._write(name, data)
                before[name] = text
        except OSError:
            self.refresh()
            for name, text in reversed(before.items()):
                self._storage.write(name, text)
            raise

    def retry(self) -> None:
        for name in list(self._waiting):
            self._flush(name)

    def load(self, name: str, read: Callable[[object], _Part]) -> _Part | None:
        """Returns what `read` makes of a part, or None if it is missing or damaged."""
        found: list[_Part] = []

        def check(data: Data) -> Data:
            found.append(read(data))
            return data

        if not (data := self.read(name, check)):
            return None
        return found[0] if found and name not in self._waiting else read(data)

    def save(self, name: str, data: Data) -> None:
        """Replaces a part whole."""
        self.update(name, dict, lambda _: data, key="whole")

    def _with_waiting(self, name: str, data: Data) -> Data:
        if name in self._waiting:
            for change in self._waiting[name][1].values():
                data = change(data)
        return data

    def _flush(self, name: str) -> None:
        try:
            while (data := self._unwritten(name)) is not None:
                try:
                    self._write(name, data)
                    break
                except StorageFull:
                    lacking = len(_text_of(data)) - self._storage.sizes(name).get(name, 0)
                    if not self.make_room(name, lacking):
                        raise
        except OSError:
            self._cannot_save()
        else:
            del self._waiting[name]

    def _unwritten(self, name: str) -> Data | None:
        """Gives the part with the changes that wait, or None if they change nothing."""
        stored = self._stored(name, self._waiting[name][0])
        data = self._with_waiting(name, stored)
        return None if data == stored else data

    def _write(self, name: str, data: Data) -> None:
        if name in self._protected:
            raise OSError(f"{name} must not be overwritten")
        text = _text_of(data)
        self._storage.write(name, text if data else None)
        self._cache[name] = text[:_HEAD_LENGTH], data

    def _stored(self, name: str, check: Check) -> Data:
        head = self._storage.read(name, _HEAD_LENGTH)
        if name in self._cache and self._cache[name][0] == head:
            return self._cache[name][1]
        self._cache.pop(name, None)
        self._protected.discard(name)
        text = head and self._storage.read(name)
        if text is None:
            return {}
        try:
            envelope = parsed(text)
            if (version := field(envelope, "version", int)) > VERSION:
                return self._leave_to_newer_version(name)
            data = field(envelope, "data", dict)
            sound = check(data)
        except Refusal:
            return self._set_aside(name, text, {})
        # An older part is stored in today's form by its next write, so no migration can be interrupted.
        current = self._upgrade(name, sound) if version < VERSION else sound
        if sound != data:
            return self._set_aside(name, text, current)
        if '"stamp"' in text[:_HEAD_LENGTH]:
            self._cache[name] = text[:_HEAD_LENGTH], current
        return current

    def _leave_to_newer_version(self, name: str) -> Data:
        self._protected.add(name)
        self._say_once(Refusal("Your save is from a newer version. It is kept as it is, so changes are not saved."))
        return {}

    def _set_aside(self, name: str, text: str, sound: Data) -> Data:
        """Keeps a copy of a damaged part, and goes on with what was sound in it."""
        try:
            copy = 1
            while self._storage.read(f"damaged-{copy}-{name}") not in (None, text):
                copy += 1
            self._storage.write(f"damaged-{copy}-{name}", text)
            self._write(name, sound)
        except OSError:
            self._protected.add(name)
        self._say_once(Refusal("Part of the save ({name}) was damaged and has been set aside.", name=name))
        return sound

    def _cannot_save(self) -> None:
        if not self._protected:  # The player has been told the cause of that.
            self._say_once(Refusal("Cannot save: storage is blocked or full. You can still play."))

    def _say_once(self, problem: Refusal) -> None:
        if str(problem) not in self._reported:
            self._reported.add(str(problem))
            self._report(problem)
