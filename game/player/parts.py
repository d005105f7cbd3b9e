"""The kinds of part that a save is made of. Export, import and migration handle them all alike."""

from collections.abc import Callable
from typing import NamedTuple

from game.player import archive, plays, preferences, progress, records, results, shelves
from game.player.store import Change, Changes, Check, Data


class Kind(NamedTuple):
    prefix: str
    check: Check
    merge: Callable[[Data, Data], Data]


def _ours_first(ours: Data, theirs: Data) -> Data:
    return theirs | ours


_KINDS = [
    Kind(preferences.PART, preferences.check, dict.__or__),
    Kind(records.PREFIX, results.check, results.merge),
    Kind(archive.PREFIX, archive.check, _ours_first),
    Kind(progress.STARS_PART, progress.check_stars, progress.merge_stars),
    Kind(progress.DAYS_PART, progress.check_days, progress.merge_days),
    Kind(shelves.PREFIX, shelves.check, shelves.merge),
    Kind(plays.PREFIX, plays.check, plays.merge),
]
UNKNOWN = Kind("", dict, _ours_first)


def kind_of(name: str) -> Kind:
    return next((kind for kind in _KINDS if name.startswith(kind.prefix)), UNKNOWN)


def merges(parts: dict[str, Data]) -> Changes:
    """Gives, for each of these parts, the change that merges it into the stored one."""

    def change(kind: Kind, theirs: Data) -> Change:
        return lambda ours: kind.merge(ours, theirs)

    return {name: (kind_of(name).check, change(kind_of(name), data)) for name, data in parts.items()}
