"""Reads an exported file, and merges it into this device's save. See docs/formats.md."""

import json
import re
from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from game.player import (
    archive,
    export,
    library,
    migration,
    parts,
    photo_files,
    plays,
    preferences,
    progress,
    records,
    results,
)
from game.player.fields import field, wrong
from game.player.library import Photo
from game.player.photo import RELEASED_NAME, is_gift
from game.player.plays import SavedPlay
from game.player.profile import Profile
from game.player.spec import Result, Specs
from game.player.store import VERSION, Change, Changes, Data, StorageFull, parsed
from game.refusal import Refusal

MOST_MEGABYTES = 100
# An import drops no photo, so it may pass the usual limit. With this many, and gifts, an export is within its own.
MOST_PHOTOS_AFTER_IMPORT = 2 * library.MOST_PHOTOS
_PART_NAME = re.compile("[a-z0-9-]{1,80}")  # On the desktop it names a file.
_PHOTO_NAME_IN_JSON = re.compile('(?<=[=" ])/[a-z0-9-]+(?=[&"])')


class Contents(NamedTuple):
    """This is all that a file holds, checked and in today's format."""

    parts: dict[str, Data]
    results: dict[str, list[Result]]  # These have been taken out of `parts`.
    photos: dict[str, Photo]
    files: dict[str, bytes]

    def merge_into(self, profile: Profile) -> bool:
        """Whoever calls this has stored the files. It returns False if only the newer replays had room."""
        won_here = _won(profile)
        replayed_ms = sorted(each.when_ms for listed in self.results.values() for each in listed if each.replay)
        kept_count = len(replayed_ms)
        while True:
            try:
                since_ms = replayed_ms[-kept_count] if kept_count else None
                profile.store.update_all(self._changes(profile, won_here, since_ms))
                break
            except OSError as error:
                if not (kept_count and isinstance(error, StorageFull)):
                    raise storage_full() from None
                kept_count = kept_count * 2 // 3
        profile.refresh()
        profile.file_results()
        newly_won = _won(profile) - won_here
        brought = {name for name in self.parts if name.startswith(plays.PREFIX)}
        for copy in profile.plays.all():
            if copy.result is None and copy.origin in newly_won and copy.part not in brought:
                profile.plays.remove(copy)
        return kept_count == len(replayed_ms)

    def _changes(self, profile: Profile, won_here: set[str], replays_since_ms: int | None) -> Changes:
        """A try that the file had not yet won is left out, if it has been won here. A photo keeps its crop."""

        def lightened(result: Result) -> Result:
            is_too_old = replays_since_ms is None or result.when_ms < replays_since_ms
            return result._replace(replay="") if result.replay and is_too_old else result

        settled = won_here - _won_in(self.parts, self.results)
        wanted = dict(self.parts)
        for name, copies in _plays_in(self.parts).items():
            wanted[name] = plays.written([copy for copy in copies if copy.result or copy.origin not in settled])
        changes = parts.merges(wanted)
        changes[preferences.PART] = preferences.check, partial(_settings_taken, profile, self.parts)
        filing = profile.records.merging({key: list(map(lightened, each)) for key, each in self.results.items()})
        for name, (check, change) in filing.items():
            changes[name] = check, _both(changes[name][1], change) if name in changes else change
        if listed := {name: photo.written() for name, photo in self.photos.items()}:
            changes[library.PART] = library.check, lambda ours: listed | ours
        return changes


def _settings_taken(profile: Profile, found: dict[str, Data], ours: Data) -> Data:
    """A choice of the Settings screen that the file lacks was at its default there, and so goes back to it here."""
    shown = [*preferences.GENERAL, *(setting for spec in profile.specs.values() for setting in spec.expert_settings)]
    names = {setting.name for setting in shown}
    return {name: value for name, value in ours.items() if name not in names} | found.get(preferences.PART, {})


def _both(first: Change, second: Change) -> Change:
    return lambda data: second(first(data))


def _plays_in(found: dict[str, Data]) -> dict[str, list[SavedPlay]]:
    return {name: plays.copies(data) for name, data in found.items() if name.startswith(plays.PREFIX)}


def _won_in(found: dict[str, Data], settings: Iterable[str]) -> set[str]:
    """Gives the origins of the levels, days and gifts that these parts and results have done."""
    levels = {"game={}&level={}".format(*key.split()) for key in found.get(progress.STARS_PART, {})}
    gifts = {copy.origin for copies in _plays_in(found).values() for copy in copies if copy.result}
    return levels | {setting for setting in settings if "&daily=" in setting} | set(filter(is_gift, gifts))


def _won(profile: Profile) -> set[str]:
    store = profile.store
    found = dict(store.read_all(plays.PREFIX, plays.check))
    found[progress.STARS_PART] = store.read(progress.STARS_PART, progress.check_stars)
    return _won_in(found, [setting for _, data in store.read_all(records.PREFIX, results.check) for setting in data])


class Import(NamedTuple):
    """This is a file that says that it is a save."""

    version: int
    parts: dict[str, object]
    files: dict[str, object]

    def checked(self, profile: Profile) -> Contents:
        """Raises Refusal unless all of it is sound, and there is room for it."""
        ours = profile.library.all()
        try:
            photos, files = self._photos()
            names = _names_here(profile, photos)
            photos = {names.get(name, name): photo for name, photo in photos.items()}
            file_parts = self.parts
            if names:  # The file's games must keep their photos.
                text = _PHOTO_NAME_IN_JSON.sub(lambda name: names.get(name[0], name[0]), json.dumps(file_parts))
                file_parts = json.loads(text)
            found = _converted(file_parts, profile.specs) if self.version == 1 else self._sound(file_parts, profile)
        except Refusal as cause:
            raise Refusal("The file is damaged, so nothing was imported. {cause}", cause=cause) from None
        gift_count = sum(map(is_gift, ours | photos))
        is_growing = not photos.keys() <= ours.keys() and bool(ours)  # An empty device takes any export.
        if is_growing and (excess := len(ours | photos) - gift_count - MOST_PHOTOS_AFTER_IMPORT) > 0:
            raise Refusal("Nothing was imported, as there are too many photos. Remove {count} first.", count=excess)
        if is_growing and (excess := gift_count - library.MOST_GIFTS) > 0:
            raise Refusal("Nothing was imported, as there are too many gifts. Remove {count} first.", count=excess)
        return Contents(*_results_apart(found, profile.specs), photos, files)

    def _photos(self) -> tuple[dict[str, Photo], dict[str, bytes]]:
        """A photo whose file could not be read for the export is passed over."""
        if self.version == 1 and library.RELEASED_PART in self.parts:
            photo, jpeg = library.read_released(self.parts[library.RELEASED_PART])
            return {RELEASED_NAME: photo}, {photo.file: jpeg}
        listed = field(self.parts, library.PART, dict) if library.PART in self.parts else {}
        photos = {name: library.read_entry(name, entry) for name, entry in listed.items()}
        photos = {name: photo for name, photo in photos.items() if photo.file in self.files}
        files = {file: library.read_file(field(self.files, file, str)) for file in {p.file for p in photos.values()}}
        for name, photo in photos.items():
            if photo_files.file_name(files[photo.file]) != photo.file or is_gift(name) != bool(photo.link):
                raise wrong(name)
        return photos, files

    def _sound(self, file_parts: dict[str, object], profile: Profile) -> dict[str, Data]:
        found: dict[str, Data] = {}
        for name in (name for name in file_parts if name != library.PART and export.travels(profile, name)):
            data = field(file_parts, name, dict)
            if not _PART_NAME.fullmatch(name) or parts.kind_of(name).check(data) != data:
                raise wrong(name)
            found[name] = migration.upgrade(name, data) if self.version < VERSION else data
        for name, copies in _plays_in(found).items():
            for copy in copies:
                if copy.part == name and profile.knows(copy):
                    profile.specs[copy.game].load(copy.play)
        return found


def _names_here(profile: Profile, photos: dict[str, Photo]) -> dict[str, str]:
    """Gives another name to each photo that is here already, and to each whose name means another photo here."""
    ours, names = profile.library.all(), {}
    for name, photo in photos.items():
        if is_gift(name) or (name in ours and ours[name].file == photo.file):
            continue
        if twin := profile.library.name_of(photo):
            names[name] = twin
        elif name in ours:
            names[name] = library.name_from(photo.file)
    return names


def _results_apart(found: dict[str, Data], specs: Specs) -> tuple[dict[str, Data], dict[str, list[Result]]]:
    """Takes out the results of every known setting, since two devices divide them into pages differently."""
    rest: dict[str, Data] = {}
    listed: dict[str, list[Result]] = {}
    for name, data in sorted(found.items()):  # The archive comes first, as a recent row stands in place of its own.
        for key, value in data.items():
            is_known = records.game_of(key) in specs and _PART_NAME.fullmatch(records.part_name(key))
            if is_known and name == records.part_name(key):
                listed.setdefault(key, []).extend(map(results.read_row, value))
            elif is_known and name.startswith(records.page_prefix(key)):
                listed.setdefault(key, []).extend(archive.Page(value).newest_first())
            else:
                rest.setdefault(name, {})[key] = value
    return rest, listed


def storage_full() -> Refusal:
    return Refusal("Nothing was imported, because storage is blocked or full.")


def read_import(text: str) -> Import:
    if len(text) > MOST_MEGABYTES * 2**20:
        raise Refusal("This file is larger than {most} MB.", most=MOST_MEGABYTES)
    try:
        file: Any = parsed(text.removeprefix("\ufeff"))
        field(file, "format", str, [export.FORMAT])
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
