"""Things that a player makes and keeps, such as a game's own fields: JSON values, each under a name."""

from functools import partial
from typing import Any

from game.player.fields import is_count, moment_after
from game.player.store import Data, Store

PREFIX = "shelf-"


def check(data: Data) -> Data:
    """An entry is when it last changed, and its value. A removed one stays as null, or a merge would undo that."""
    return {
        name: entry for name, entry in data.items() if type(entry) is list and len(entry) == 2 and is_count(entry[0])
    }


def merge(ours: Data, theirs: Data) -> Data:
    return ours | {name: entry for name, entry in theirs.items() if name not in ours or entry[0] > ours[name][0]}


class Shelf:
    """A value may come from an edited file, so whoever reads one checks it."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._part = store, PREFIX + name

    def items(self) -> dict[str, Any]:
        """Gives the last changed first."""
        entries = sorted(self._store.read(self._part, check).items(), key=lambda item: item[1][0], reverse=True)
        return {name: value for name, (_, value) in entries if value is not None}

    def get(self, name: str) -> Any:
        _, value = self._store.read(self._part, check).get(name, (0, None))
        return value

    def put(self, name: str, value: object, now_ms: int) -> None:
        """A value of None removes the entry."""
        when_ms = moment_after(now_ms, (entry[0] for entry in self._store.read(self._part, check).values()))
        change = partial(merge, theirs={name: [when_ms, value]})
        self._store.update(self._part, check, change, key=name)
