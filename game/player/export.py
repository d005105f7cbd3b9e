"""Writes the whole save as one file, to carry to another device. See docs/formats.md."""

import json

from game.player import library, migration, parts, progress, room
from game.player.profile import Profile
from game.player.store import VERSION, Data

FORMAT = "tiles-and-tails"
ENDING = "}}"  # The host writes the opening, then `"FILE":"BASE64"` for each photo with commas between, and then this.
_OF_THIS_DEVICE = {
    library.RELEASED_PART,
    library.MOVED_IN_PART,
    library.REMOVED_PART,
    migration.DONE_PART,
    progress.ZONE_PART,
    room.RESERVE_PART,
}


def travels(profile: Profile, name: str) -> bool:
    """Tells whether a part belongs in an export. One that this release does not know does."""
    return not (name in _OF_THIS_DEVICE or name.startswith("damaged-") or name in migration.converters(profile.specs))


def export_opening(profile: Profile) -> str:
    """Gives all of the file but the photos' files. It reads what is stored, and so holds what other tabs have saved."""
    store = profile.store
    for copy in profile.plays.all():
        profile.load(copy)  # This sets aside any that an import would refuse.
    found: dict[str, Data] = {}
    versions: dict[str, int] = {}
    for name in (name for name in store.names("") if travels(profile, name)):
        version, data = store.read_as_written(name) or (VERSION, {})
        if version <= VERSION and (kind := parts.kind_of(name)) is not parts.UNKNOWN:
            version, data = VERSION, store.read(name, kind.check)
        if data:
            found[name], versions[name] = data, version
    if versions.get(library.PART, VERSION) <= VERSION:
        found.pop(library.PART, None)
        if listed := {name: photo.written() for name, photo in profile.library.all().items()}:
            found[library.PART], versions[library.PART] = listed, VERSION
    newest = max([VERSION, *versions.values()])
    older = {name: versions[name] for name in found if versions[name] < newest}
    file = {"format": FORMAT, "version": newest, "versions": older, "parts": found, "files": {}}
    return json.dumps(file, separators=(",", ":")).removesuffix(ENDING)
