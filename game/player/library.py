"""The list of the player's photos and gifts. It is a small part of the save; the host keeps the files elsewhere."""

import re
from binascii import a2b_base64, crc32
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from game.player import photo_files
from game.player.fields import field, is_count, wrong
from game.player.photo import RELEASED_NAME, is_gift
from game.player.store import Data, Store
from game.refusal import Refusal

PART = "my-photos"
RELEASED_PART = "photo"
MOVED_IN_PART = "photo-moved-in"  # This has the released photo's fingerprint and file, once it is in the library.
REMOVED_PART = "photos-removed"  # This has when each file was given up, until it is known to be deleted.
MOST_PHOTOS = 24
MOST_GIFTS = 24
MOST_GREETING_LETTERS = 200
WHOLE = 10_000
_UNDO_LASTS_MS = 86_400_000  # For so long, another tab may still need a removed file that it could not read.
_NAME = re.compile("/[a-z0-9-]{1,40}")
_FILE = re.compile(r"[0-9a-f]{14}\.(jpg|webp)")


class Photo(NamedTuple):
    file: str
    turns: int = 0  # This counts quarter turns clockwise.
    # These are the left, top, right and bottom of the turned photo, in 1/WHOLE.
    crop: tuple[int, ...] = (0, 0, WHOLE, WHOLE)
    when_ms: int = 0
    link: str = ""  # This is a gift's game. The fields after it are also only a gift's.
    greeting: str = ""
    is_surprise: bool = False

    @property
    def look(self) -> tuple[object, ...]:
        """Returns all that its pixels depend on."""
        return self.file, self.turns, self.crop

    def written(self) -> Data:
        return self._asdict() | {"crop": list(self.crop)}


def read_entry(name: str, data: object) -> Photo:
    file, greeting = field(data, "file", str), field(data, "greeting", str)
    if not (_NAME.fullmatch(name) and _FILE.fullmatch(file)) or len(greeting) > MOST_GREETING_LETTERS:
        raise wrong(name)
    when_ms, link, is_surprise = field(data, "when_ms", int), field(data, "link", str), field(data, "is_surprise", bool)
    return Photo(file, field(data, "turns", int, range(4)), _crop(data), when_ms, link, greeting, is_surprise)


def read_released(data: object) -> tuple[Photo, bytes]:
    """Reads the photo of save format 1, which held its own file."""
    jpeg = read_file(field(data, "jpeg", str))
    if crc32(jpeg) != field(data, "crc32", int):
        raise wrong("jpeg")
    return Photo(photo_files.file_name(jpeg), field(data, "turns", int, range(4)), _crop(data)), jpeg


def read_file(letters: str) -> bytes:
    """Decodes a file from base 64, but no more of it than it takes to pass the limit."""
    try:
        data = a2b_base64(letters[: 4 * (photo_files.MOST_BYTES // 3 + 1)])
    except ValueError:
        raise wrong("jpeg") from None
    photo_files.check(data)
    return data


def _crop(data: object) -> tuple[int, ...]:
    crop = tuple(field(data, "crop", list))
    if len(crop) != 4 or not all(type(edge) is int for edge in crop):
        raise wrong("crop")
    if not (0 <= crop[0] < crop[2] <= WHOLE and 0 <= crop[1] < crop[3] <= WHOLE):
        raise wrong("crop")
    return crop


def check(data: Data) -> Data:
    sound = {}
    for name, entry in data.items():
        with suppress(Refusal):
            read_entry(name, entry)
            sound[name] = entry
    return sound


def _check_removed(data: Data) -> Data:
    return {file: when_ms for file, when_ms in data.items() if _FILE.fullmatch(file) and is_count(when_ms)}


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, Photo] = {}  # The files of these are not yet stored, or never can be.
        self._found: dict[str, Photo] = {}  # The files of these are stored, though the save does not list them.
        self._read: tuple[int, dict[str, Photo]] = -1, {}

    def all(self) -> dict[str, Photo]:
        """Gives the newest first."""
        if self._read[0] != self._store.changes:
            stored = {name: read_entry(name, entry) for name, entry in self._store.read(PART, check).items()}
            listed = stored | self._unsaved
            files = {photo.file for photo in listed.values()}
            self._found = {name: photo for name, photo in self._found.items() if photo.file not in files}
            by_age = sorted((self._found | listed).items(), key=lambda item: item[1].when_ms, reverse=True)
            self._read = self._store.changes, dict(by_age)
        return self._read[1]

    def photos(self) -> dict[str, Photo]:
        return {name: photo for name, photo in self.all().items() if not is_gift(name)}

    def gifts(self) -> dict[str, Photo]:
        return {name: photo for name, photo in self.all().items() if is_gift(name)}

    def find(self, name: str) -> Photo | None:
        """A gift is also found by the name that its sender has for it, which their reply to an answer holds.

        A released link means "the player's photo" by its name, so any will do if that one has gone.
        """
        photo = self.all().get(name) or next(
            (gift for gift in self.all().values() if gift.link.endswith(f"={name}")), None
        )
        return next(iter(self.photos().values()), None) if photo is None and name == RELEASED_NAME else photo

    def name_of(self, photo: Photo) -> str:
        """Names one of My photos that looks the same, if there is one."""
        return next((name for name, other in self.photos().items() if other.look == photo.look), "")

    def put(self, name: str, photo: Photo) -> None:
        if name in self._unsaved:
            self.begin(name, photo)
        else:
            self._store.update(PART, check, lambda data: data | {name: photo.written()}, key=name)

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self._found.pop(name, None)
        self._store.update(PART, check, lambda data: {key: data[key] for key in data if key != name}, key=name)

    def begin(self, name: str, photo: Photo) -> None:
        """Shows it in this tab. The save lists it only once its file is stored, as other tabs will look for that."""
        self._unsaved[name] = photo
        self._store.changes += 1

    def commit(self, name: str) -> None:
        if photo := self._unsaved.pop(name, None):
            self.put(name, photo)

    def forget_found(self, file: str) -> None:
        self._found.pop(name_from(file), None)
        self._store.changes += 1

    def is_stored(self, name: str) -> bool:
        """Tells whether it would still be here after a reload."""
        return name in self._store.read_stored(PART, check)

    def give_up(self, file: str, now_ms: int) -> None:
        """Notes that a file is to go, so that it never shows as a photo that nothing lists."""
        self._store.update(REMOVED_PART, _check_removed, lambda data: data | {file: now_ms}, key=file)

    def reclaim(self, file: str) -> None:
        """Undoes `give_up`."""
        self._store.update(REMOVED_PART, _check_removed, lambda data: {k: data[k] for k in data if k != file}, key=file)

    def overdue(self, files: Collection[str], now_ms: int) -> list[str]:
        """Gives the stored files that were given up long ago, and forgets any that have gone or are in use again."""
        unused = set(files) - {photo.file for photo in self.all().values()}
        removed = self._store.read(REMOVED_PART, _check_removed)
        for file in removed.keys() - unused:
            self.reclaim(file)
        return [file for file in removed.keys() & unused if abs(now_ms - removed[file]) > _UNDO_LASTS_MS]

    def reconcile(self, listed_before: Collection[str], files: Collection[str]) -> int:
        """Matches the list to the stored files, and returns how many of those `listed_before` have lost theirs.

        A file that nothing lists shows as a photo. It is not written to the list, as another tab may be about to.
        """
        lost = [name for name in listed_before if self.is_stored(name) and self.all()[name].file not in files]
        for name in lost:
            self.remove(name)
        removed = self._store.read(REMOVED_PART, _check_removed)
        self._found = {name_from(file): Photo(file) for file in files if _FILE.fullmatch(file) and file not in removed}
        self._store.changes += 1
        return len(lost)


def name_from(file: str) -> str:
    return f"/{file.partition('.')[0]}"
