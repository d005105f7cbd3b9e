"""The kinds of part that a save is made of. Export, import and migration handle them all alike."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.player import plays, preferences, progress, records, shelves
from game.player.spec import Specs
from game.player.store import Change, Check, Data


class Kind(NamedTuple):
    prefix: str
    check: Check
    merge: Callable[[Data, Data], Data]


def kinds(specs: Specs) -> list[Kind]:
    return [
        Kind(preferences.PART, preferences.check, dict.__or__),
        Kind(records.PREFIX, records.check, partial(records.merge, specs)),
        Kind(progress.STARS_PART, progress.check_stars, progress.merge_stars),
        Kind(progress.DAYS_PART, progress.check_days, progress.merge_days),
        Kind(shelves.PREFIX, shelves.check, shelves.merge),
        Kind(plays.PREFIX, plays.check, plays.merge),
    ]


def merges(parts: dict[str, Data], specs: Specs) -> dict[str, tuple[Check, Change]]:
    """For each of these parts, the change that merges it into the stored one."""

    def change(kind: Kind, theirs: Data) -> Change:
        return lambda ours: kind.merge(ours, theirs)

    return {
        name: (kind.check, change(kind, data))
        for kind in kinds(specs)
        for name, data in parts.items()
        if name.startswith(kind.prefix)
    }
