"""The whole save as one file, to carry to another device."""

import json
import re
from binascii import b2a_base64
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.player import library, migration, parts, photo_files, plays
from game.player.fields import field, wrong
from game.player.library import Library, Photo
from game.player.photo import RELEASED_NAME, is_gift
from game.player.profile import Profile, load_play
from game.player.spec import Specs
from game.player.store import VERSION, Data, parsed
from game.refusal import Refusal

MOST_MEGABYTES = 100
# An import drops no photo, so it may pass the usual limit. With this many, and gifts, an export is within its own.
MOST_PHOTOS_AFTER_IMPORT = 2 * library.MOST_PHOTOS
_FORMAT = "tiles-and-tails"
_PART_NAME = re.compile("[a-z0-9-]{1,80}")  # On the desktop it names a file.
_RELEASED_NAME_IN_JSON = re.compile(f'(?<=[="]){RELEASED_NAME}(?=[&"])')


def exported(profile: Profile, photos: Mapping[str, Photo] = {}, files: Mapping[str, bytes] = {}) -> str:
    """Reads what is stored, and so holds what other tabs have saved. A photo whose file is missing is left out."""
    for copy in profile.plays.all():
        profile.load(copy)  # Sets aside any that an import would refuse.
    found = {
        name: data
        for kind in parts.kinds(profile.specs)
        for name in profile.store.names(kind.prefix)
        if (data := profile.store.read(name, kind.check))
    }
    if listed := {name: photo.written() for name, photo in photos.items() if photo.file in files}:
        found[library.PART] = listed
    letters = {file: b2a_base64(data, newline=False).decode() for file, data in files.items()}
    return json.dumps({"format": _FORMAT, "version": VERSION, "parts": found, "files": letters}, separators=(",", ":"))


class Contents(NamedTuple):
    """All that a file holds, checked and in today's format."""

    parts: dict[str, Data]
    photos: dict[str, Photo]
    files: dict[str, bytes]

    def merge_into(self, profile: Profile) -> None:
        """Whoever calls this has stored the files. A photo that is here already keeps its crop."""
        changes = parts.merges(self.parts, profile.specs)
        if listed := {name: photo.written() for name, photo in self.photos.items()}:
            changes[library.PART] = library.check, lambda ours: listed | ours
        try:
            profile.store.update_all(changes)
        except OSError:
            raise storage_full() from None
        profile.refresh()
        profile.file_results()


class Import(NamedTuple):
    """A file that says that it is a save."""

    version: int
    parts: dict[str, object]
    files: dict[str, object]

    def checked(self, profile: Profile) -> Contents:
        """Raises Refusal unless all of it is sound, and there is room for it."""
        ours = Library(profile.store).all()
        try:
            photos, files = self._photos()
            file_parts = self.parts
            theirs, taken = photos.get(RELEASED_NAME), ours.get(RELEASED_NAME)
            if theirs and taken and theirs.file != taken.file:
                # Each device had a photo by that name. The file's games must keep theirs.
                name = f"/{theirs.file.partition('.')[0]}"
                photos[name] = photos.pop(RELEASED_NAME)
                file_parts = json.loads(_RELEASED_NAME_IN_JSON.sub(name, json.dumps(file_parts)))
            found = (_converted if self.version == 1 else _checked)(file_parts, profile.specs)
        except Refusal as cause:
            raise Refusal("The file is damaged, so nothing was imported. {cause}", cause=cause) from None
        gift_count = sum(map(is_gift, ours | photos))
        if (excess := len(ours | photos) - gift_count - MOST_PHOTOS_AFTER_IMPORT) > 0:
            raise Refusal("Nothing was imported, as there are too many photos. Remove {count} first.", count=excess)
        if (excess := gift_count - library.MOST_GIFTS) > 0:
            raise Refusal("Nothing was imported, as there are too many gifts. Remove {count} first.", count=excess)
        return Contents(found, photos, files)

    def merge_into(self, profile: Profile) -> None:
        """All but the photos, whose files need a host."""
        self.checked(profile)._replace(photos={}).merge_into(profile)

    def _photos(self) -> tuple[dict[str, Photo], dict[str, bytes]]:
        if self.version == 1 and library.RELEASED_PART in self.parts:
            photo, jpeg = library.read_released(self.parts[library.RELEASED_PART])
            return {RELEASED_NAME: photo}, {photo.file: jpeg}
        listed = field(self.parts, library.PART, dict) if library.PART in self.parts else {}
        photos = {name: library.read_entry(name, entry) for name, entry in listed.items()}
        files = {file: library.read_file(field(self.files, file, str)) for file in {p.file for p in photos.values()}}
        for name, photo in photos.items():
            if photo_files.file_name(files[photo.file]) != photo.file or is_gift(name) != bool(photo.link):
                raise wrong(name)
        return photos, files


def storage_full() -> Refusal:
    return Refusal("Nothing was imported, because storage is blocked or full.")


def read_import(text: str) -> Import:
    if len(text) > MOST_MEGABYTES * 2**20:
        raise Refusal("This file is larger than {most} MB.", most=MOST_MEGABYTES)
    try:
        file: Any = parsed(text.removeprefix("\ufeff"))
        field(file, "format", str, [_FORMAT])
        if (version := field(file, "version", int)) <= VERSION:
            return Import(version, field(file, "parts", dict), field(file, "files", dict) if "files" in file else {})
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
            if copy.part == name and copy.game in specs:
                load_play(specs[copy.game], copy)
    return found
