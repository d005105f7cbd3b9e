"""The whole save as one file, to carry to another device."""

import json
import re
from typing import NamedTuple

from game.player import migration, parts, plays
from game.player.fields import field, wrong
from game.player.profile import Profile
from game.player.spec import Specs
from game.player.store import VERSION, Data, parsed
from game.refusal import Refusal

MOST_MEGABYTES = 100
_FORMAT = "tiles-and-tails"
_PART_NAME = re.compile("[a-z0-9-]{1,80}")  # On the desktop it names a file.


def exported(profile: Profile) -> str:
    """Reads what is stored, and so holds what other tabs have saved."""
    for copy in profile.plays.all():
        profile.load(copy)  # Sets aside any that an import would refuse.
    found = {
        name: data
        for kind in parts.kinds(profile.specs)
        for name in profile.store.names(kind.prefix)
        if (data := profile.store.read(name, kind.check))
    }
    return json.dumps({"format": _FORMAT, "version": VERSION, "parts": found}, separators=(",", ":"))


class Import(NamedTuple):
    """A file that says that it is a save."""

    version: int
    parts: dict[str, object]

    def checked(self, specs: Specs) -> dict[str, Data]:
        """Its parts in today's format. Raises Refusal unless all are sound."""
        try:
            return _converted(self.parts, specs) if self.version == 1 else _checked(self.parts, specs)
        except Refusal as cause:
            raise Refusal("The file is damaged, so nothing was imported. {cause}", cause=cause) from None

    def merge_into(self, profile: Profile) -> None:
        try:
            profile.store.update_all(parts.merges(self.checked(profile.specs), profile.specs))
        except OSError:
            raise Refusal("Nothing was imported, because storage is blocked or full.") from None
        profile.refresh()
        profile.file_results()


def read_import(text: str) -> Import:
    if len(text) > MOST_MEGABYTES * 2**20:
        raise Refusal("This file is larger than {most} MB.", most=MOST_MEGABYTES)
    try:
        file = parsed(text.removeprefix("\ufeff"))
        field(file, "format", str, [_FORMAT])
        if (version := field(file, "version", int)) <= VERSION:
            return Import(version, field(file, "parts", dict))
    except Refusal:
        raise Refusal("This is not a Tiles & Tails save file, or it is cut off.") from None
    raise Refusal("This file comes from a newer version of the game.")


def _converted(old_parts: dict[str, object], specs: Specs) -> dict[str, Data]:
    found: dict[str, Data] = {}
    for name, convert in migration.converters(specs).items():
        if name in old_parts:
            found |= convert(old_parts[name])
    return found


def _checked(file_parts: dict[str, object], specs: Specs) -> dict[str, Data]:
    found: dict[str, Data] = {}
    for kind in parts.kinds(specs):
        for name in (name for name in file_parts if name.startswith(kind.prefix)):
            found[name] = field(file_parts, name, dict)
            if not _PART_NAME.fullmatch(name) or kind.check(found[name]) != found[name]:
                raise wrong(name)
    for name, data in found.items():
        for copy in plays.copies(data) if name.startswith(plays.PREFIX) else ():
            if copy.part != name:
                raise wrong(name)
            if copy.game in specs:
                specs[copy.game].load(copy.play)
    return found
