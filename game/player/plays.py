"""Saved plays. Each has a part of its own, so that no game can overwrite another.

A play that is open in two tabs, or on two devices, can be moved in both. So a copy counts the changes that each
writer has made to it. A copy that holds all of another's changes replaces it, and otherwise both are kept.
"""

from datetime import date
from functools import partial
from typing import Any, NamedTuple

from game.player import results
from game.player.addresses import MAX_LEVEL, is_challenge, read_date
from game.player.fields import LAST_MOMENT_MS, field, is_count, wrong
from game.player.photo import is_gift
from game.player.store import Data, Store

PREFIX = "play-"
_KEPT_IDLE_PLAYS = 8  # This many finished or untouched plays are kept, for a reload to come back to.
KEPT_REPLACED_PLAYS = 5
_KEPT_DAYS = range(-1, 4)  # A day's finish is kept while it is so many days old, for challenges and their replies.
_LATER_FIELDS = ("is_slight", bool), ("on_date_ms", int), ("par", int), ("effort", int)  # Version 2 lacks these.


class SavedPlay(NamedTuple):
    game: str
    id: str
    writer: str  # This session changed it last.
    changes: dict[str, int]  # This counts the changes that each writer has made.
    when_ms: int
    play: Data  # This is what `Play.saved` gave.
    is_begun: bool = False
    origin: str = ""  # This link opened the play, and resumes it too.
    daily: str = ""
    level: int = 0
    marks: str = ""  # The marks have spaces between them.
    elapsed_ms: int = 0
    setting: str = ""  # The result is filed under this link.
    result: results.Row | None = None  # Once it is over.
    stars: int = 0
    is_filed: bool = False  # This says whether the result is known to be stored with the records.
    is_slight: bool = False  # This says whether the play is known to hold no real work.
    on_date_ms: int = 0  # When a daily game was last played on its own date.
    par: int = 0  # A daily game has one, unless an earlier release dealt it.
    effort: int = 0  # This is what its stars went by.

    @property
    def part(self) -> str:
        return f"{PREFIX}{self.game}-{self.id}"

    @property
    def key(self) -> str:
        """Finds this copy again, or what has become of it."""
        return f"{self.game}-{self.id}.{self.writer}"

    @property
    def is_unfinished(self) -> bool:
        return self.is_begun and self.result is None

    @property
    def is_free_play(self) -> bool:
        """Any other play is a try at a level, a day, a gift or a challenge, which its `origin` names."""
        return not (self.daily or self.level or is_gift(self.origin) or is_challenge(self.origin))

    def includes(self, other: "SavedPlay") -> bool:
        return all(self.changes.get(writer, 0) >= count for writer, count in other.changes.items())


def read_copy(data: object) -> SavedPlay:
    values: dict[str, Any] = {}
    for names, kind in (
        (("game", "id", "writer", "origin", "daily", "marks", "setting"), str),
        (("when_ms", "level", "elapsed_ms", "stars"), int),
        (("is_begun", "is_filed"), bool),
        (("changes", "play"), dict),
    ):
        values |= {name: field(data, name, kind) for name in names}
    assert isinstance(data, dict)
    values |= {name: field(data, name, kind) for name, kind in _LATER_FIELDS if name in data}
    copy = SavedPlay(**values, result=data.get("result"))
    if not all(name.isascii() and name.isalnum() and len(name) <= 32 for name in (copy.game, copy.id, copy.writer)):
        raise wrong("id")
    if not all(map(is_count, copy.changes.values())) or copy.level > MAX_LEVEL or copy.stars > 3:
        raise wrong("changes")
    if copy.result is not None and not results.is_sound(copy.result):
        raise wrong("result")
    if copy.daily:
        read_date(copy.daily)
    return copy


def check(data: Data) -> Data:
    for copy in field(data, "copies", list):
        read_copy(copy)
    return data


def copies(data: Data) -> list[SavedPlay]:
    known = SavedPlay._fields
    found = [SavedPlay(**{name: copy[name] for name in known if name in copy}) for copy in data.get("copies", ())]
    return [copy if copy.when_ms < LAST_MOMENT_MS else copy._replace(when_ms=0) for copy in found]


def written(kept: list[SavedPlay]) -> Data:
    return {"copies": [copy._asdict() for copy in kept]} if kept else {}


def merge(ours: Data, theirs: Data) -> Data:
    """Takes those with the most changes first, and compares each only with those that share its rarest writer."""
    kept: list[SavedPlay] = []
    places_of: dict[str, list[int]] = {}
    for copy in sorted(copies(ours) + copies(theirs), key=lambda copy: sum(copy.changes.values()), reverse=True):
        candidates = min((places_of.get(writer, []) for writer in copy.changes), key=len, default=range(len(kept))[:1])
        if holders := [place for place in candidates if kept[place].includes(copy)]:
            for place in holders:
                kept[place] = _absorbed(kept[place], copy)
        else:
            for writer in copy.changes:
                places_of.setdefault(writer, []).append(len(kept))
            kept.append(copy)
    return written(kept)


def _absorbed(later: SavedPlay, earlier: SavedPlay) -> SavedPlay:
    """A hint that was taken in another tab counts here too."""
    later = later._replace(marks=" ".join(sorted({*later.marks.split(), *earlier.marks.split()})))
    if later.changes != earlier.changes:
        return later
    return later._replace(
        when_ms=max(later.when_ms, earlier.when_ms),
        elapsed_ms=max(later.elapsed_ms, earlier.elapsed_ms),
        is_filed=later.is_filed or earlier.is_filed,
        is_slight=later.is_slight and earlier.is_slight,
    )


class Plays:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._decoded: dict[str, tuple[Data, list[SavedPlay]]] = {}
        self._last_written: SavedPlay | None = None

    def all(self, game: str = "") -> list[SavedPlay]:
        """Gives those of one game or of every game, the last played first."""
        found = []
        for name, data in self._store.read_all(f"{PREFIX}{game}-" if game else PREFIX, check):
            if name not in self._decoded or self._decoded[name][0] is not data:
                self._decoded[name] = data, [copy for copy in copies(data) if copy.part == name]
            found += self._decoded[name][1]
        return sorted(found, key=lambda copy: copy.when_ms, reverse=True)

    def find(self, key: str) -> SavedPlay | None:
        name, _, writer = key.partition(".")
        found = copies(self._store.read(PREFIX + name, check))
        return max(found, key=lambda copy: (copy.changes.get(writer, -1), copy.when_ms), default=None)

    def successor(self, copy: SavedPlay) -> SavedPlay | None:
        """Gives the stored copy that holds all of this one's changes: itself, unless another tab has played on."""
        return next((other for other in copies(self._store.read(copy.part, check)) if other.includes(copy)), None)

    def put(self, copy: SavedPlay) -> None:
        self._last_written = copy
        self._store.update(copy.part, check, partial(merge, theirs=written([copy])), key=copy.writer)

    def touch(self, copy: SavedPlay) -> None:
        """Stores a copy's clock and marks. An idle tab does not bring back a play that has been removed."""

        def change(data: Data) -> Data:
            is_there = any(other.includes(copy) or copy.includes(other) for other in copies(data))
            return merge(data, written([copy])) if is_there else data

        self._last_written = copy
        self._store.update(copy.part, check, change, key=(copy.writer, "clock"))

    def refresh(self) -> None:
        """Stores the last move again if another tab has saved its clock over it.

        A browser shows one tab's write to the others a moment later, so theirs can be based on what was there before.
        """
        if self._last_written and not self.successor(self._last_written):
            self.touch(self._last_written)

    def remove(self, copy: SavedPlay) -> None:
        """Spares whatever another tab has played since."""
        self._store.update(copy.part, check, lambda data: written([c for c in copies(data) if not copy.includes(c)]))

    def set_aside(self, copy: SavedPlay) -> None:
        """Keeps a copy of one that the game's rules will not load."""
        self._store.save(f"damaged-{copy.writer}-{copy.part}", written([copy]))
        self.remove(copy)

    def tries(self, game: str, origin: str) -> list[SavedPlay]:
        return [copy for copy in self.all(game) if copy.origin == origin]

    def prune(self, game: str, today: date) -> None:
        """Makes way for a new play. It drops no real work, no solved gift and no recent day's finish."""
        found = self.all(game)
        idle = [copy for copy in found if (copy.is_filed and not is_gift(copy.origin)) or _is_untouched(copy)]
        recent = [copy for copy in idle if copy.daily and (today - read_date(copy.daily)).days in _KEPT_DAYS]
        firsts = {copy.daily: copy for copy in reversed(days_finishes(recent))}
        idle = [copy for copy in idle if copy is not firsts.get(copy.daily)]
        replaced = [copy for copy in found if copy.is_free_play and copy.is_unfinished]
        for copy in idle[_KEPT_IDLE_PLAYS:] + [copy for copy in replaced[KEPT_REPLACED_PLAYS:] if copy.is_slight]:
            self.remove(copy)


def days_finishes(found: list[SavedPlay]) -> list[SavedPlay]:
    """Gives the daily games that were won. A day's own result comes before its other finishes and its twins."""
    won = [(results.read_row(copy.result), copy) for copy in found if copy.result and copy.setting and copy.par]
    return [copy for _, copy in sorted(won, key=lambda each: (results.daily_order(each[0]), each[1].when_ms))]


def _is_untouched(copy: SavedPlay) -> bool:
    return not (copy.is_begun or copy.result)
