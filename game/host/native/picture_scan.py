"""Finds the pictures that an owner means to show, in folders as phones, clouds and file servers leave them."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.host.native import picture_record, site_settings
from game.host.native.site_settings import SiteError, clean

MOST_PICTURES = 500
PICTURE_ENDINGS = (
    *(".avif", ".bmp", ".gif", ".heic", ".heif", ".hif", ".jfif", ".jpe"),
    *(".jpeg", ".jpg", ".mpo", ".png", ".tif", ".tiff", ".webp"),
)
BUILT_PAGE_MARK = b' content="Tiles &amp; Tails">'
_MOST_LOOKED_AT = 10 * MOST_PICTURES  # This leaves room for copies, and stops a search of a whole disk early.
_MOST_NAMED = 5
_MOST_SIDECAR_BYTES = 100_000
_SIDECAR_ENDINGS = (".json", ".xmp", ".aae", ".thm")
_CLUTTER = ("thumbs.db", "desktop.ini", "ehthumbs.db", "icon\r", "__macosx", "@eadir")
_OWN_FILES = (site_settings.FILE_NAME, picture_record.FILE_NAME)
_LIBRARY = re.compile(r".*\.(photos?library|migratedphotolibrary|aplibrary|lrdata|lrlibrary|cocatalog)", re.IGNORECASE)
_BIN = re.compile(
    r"""[#@$_]*(recycle([. ]?bin|r|d)?|trash(es)?|bin|recently[ -]deleted|deleted\ items|locked\ folder|lost\+found
    |system\ volume\ information|papierkorb|corbeille|papelera|cestino|ゴミ箱|回收站|thumbnails|thumbs)
    |[#@~].*(snapshot|thumb)s?""",
    re.IGNORECASE | re.VERBOSE,
)
# Google Photos ends an edit's name with a word in the owner's language, and an iPhone puts an E before its number.
_EDIT_MARK = re.compile(
    r"""[-_ ]\(?(edit(ed)?|bearbeitet|modifié|editad[oa]|modificato|bewerkt|edytowane|redigerad
    |編集済み|已修改|已编辑)\)?(?=(\(\d+\))?$) | (?<=^img_)e(?=\d)""",
    re.VERBOSE,
)

_SIDECAR = "a sidecar holds no picture"
_NOT_A_PICTURE = "its ending is not a picture's"


class Scan:
    """This sorts the files under some paths into the pictures to show and those to pass over."""

    def __init__(self, paths: Sequence[Path], prefer: Callable[[Path], bool] = bool) -> None:
        """Of two files with the same bytes, one that `prefer` accepts is kept."""
        self.found: list[Path] = []  # This holds every file with a picture's ending, in reading order.
        self.replaced: list[Path] = []  # This holds the pictures that were edited or deleted.
        self._passed_over: dict[str, list[Path]] = {}
        self._roots = [path.resolve() for path in paths]
        self._seen: set[Path] = set()
        for path in paths:
            if any(_LIBRARY.fullmatch(part) for part in path.resolve().parts):
                raise SiteError(
                    f"{path} belongs to a photo app's library, which holds deleted and hidden pictures too. "
                    "Export the pictures from the app, and use that folder."
                )
            for file in self._walk(path) if path.is_dir() else [path]:
                self._sort(file, path)
        self.pictures = self._without_copies(self._without_replaced(), prefer)

    def pass_over(self, path: Path, reason: str) -> None:
        self._passed_over.setdefault(reason, []).append(path)

    @property
    def warnings(self) -> list[str]:
        """There is one line for each reason, however many files it applies to."""
        lines = []
        for reason, (first, *others) in self._passed_over.items():
            named = ", ".join(path.name for path in others[: _MOST_NAMED - 1])
            more = f" and {len(others) - _MOST_NAMED + 1} more" if len(others) >= _MOST_NAMED else ""
            lines.append(f"{first} is left out: {reason}" + (f". So too {named}{more}" if others else ""))
        return lines

    def _walk(self, folder: Path) -> Iterator[Path]:
        self._seen.add(folder.resolve())
        try:
            entries = [entry for entry in folder.iterdir() if entry.name[0] != "."]
            entries.sort(key=_reading_order)
        except OSError as error:
            raise SiteError(f"{folder} cannot be read: {error.strerror}") from None
        for entry in entries:
            if entry.name.lower() in (*_CLUTTER, *_OWN_FILES):
                continue
            if not entry.is_dir():
                yield entry
            elif reason := self._reason_to_skip(entry):
                self.pass_over(entry, reason)
            else:
                yield from self._walk(entry)

    def _reason_to_skip(self, folder: Path) -> str:
        real = folder.resolve()
        if any(pattern.fullmatch(clean(name)) for pattern in (_BIN, _LIBRARY) for name in (folder.name, real.name)):
            return "it is a bin, a snapshot, a store of thumbnails or an app's library"
        if is_built_site(folder):
            return "it is a built site"
        is_reached_anyway = any(real.is_relative_to(root) or root.is_relative_to(real) for root in self._roots)
        if real in self._seen or (folder.is_symlink() and is_reached_anyway):
            return "it is another way into a folder that is already searched"
        return ""

    def _sort(self, file: Path, root: Path) -> None:
        ending = file.suffix.lower()
        if ending in PICTURE_ENDINGS:
            self.found.append(file)
            if len(self.found) > _MOST_LOOKED_AT:
                raise too_many(root)
        elif ending in _SIDECAR_ENDINGS:
            self.pass_over(file, _SIDECAR)
        else:
            self.pass_over(file, _NOT_A_PICTURE)

    def _without_replaced(self) -> list[Path]:
        trashed = {folder: _trashed_in(folder) for folder in {file.parent for file in self.found}}
        edited = {(file.parent, _original_stem(file)) for file in self.found if _original_stem(file) != _stem(file)}
        kept = []
        for file in self.found:
            if _original_stem(file) in trashed[file.parent]:
                self.pass_over(file, "its sidecar says that it was deleted")
            elif (file.parent, _stem(file)) in edited:
                self.pass_over(file, "its edited version is used")
            else:
                kept.append(file)
                continue
            self.replaced.append(file)
        return kept

    def _without_copies(self, files: list[Path], prefer: Callable[[Path], bool]) -> list[Path]:
        sizes = {file: os.path.getsize(file) if os.path.isfile(file) else 0 for file in self.found}
        counts = Counter(sizes.values())

        @cache
        def contents(file: Path) -> object:
            """Only files of equal size are read. One that is empty or unreadable is refused later, by name."""
            with suppress(OSError):
                if sizes[file] and counts[sizes[file]] > 1:
                    return digest(file)
            return file

        taken, kept = set(map(contents, self.replaced)), set()
        for file in sorted(files, key=lambda file: (file.is_symlink(), not prefer(file))):
            if contents(file) in taken:
                self.pass_over(file, "it is a copy of another file")
            else:
                taken.add(contents(file))
                kept.add(file)
        return [file for file in dict.fromkeys(files) if file in kept]


def digest(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()[:16]


def is_built_site(folder: Path) -> bool:
    page = folder / "index.html"
    return os.path.isfile(page) and BUILT_PAGE_MARK in page.read_bytes()


def too_many(folder: Path) -> SiteError:
    return SiteError(f"{folder} holds more than {MOST_PICTURES} pictures, the most that a site can have")


def _reading_order(path: Path) -> tuple[bool, str, str]:
    """Files come before folders, and "2" before "10"."""
    return path.is_dir(), re.sub(r"\d+", lambda number: number[0].zfill(12), _stem(path)), path.name


def _stem(path: Path) -> str:
    return clean(path.stem).casefold()


def _original_stem(file: Path) -> str:
    return _EDIT_MARK.sub("", _stem(file))


def _trashed_in(folder: Path) -> set[str]:
    """Returns the stems of the pictures that a folder's sidecars from Google Takeout call deleted."""
    stems = set()
    for sidecar in folder.glob("*.[jJ][sS][oO][nN]"):
        with suppress(OSError, ValueError, RecursionError):
            is_small = sidecar.is_file() and sidecar.stat().st_size < _MOST_SIDECAR_BYTES
            facts = json.loads(sidecar.read_bytes()) if is_small else None
            if isinstance(facts, dict) and facts.get("trashed") is True:
                # The sidecar of IMG(1).jpg is IMG.jpg(1).json, or IMG.jpg.supplemental-metadata(1).json cut short.
                name, number = re.findall(r"(?s)^(.*?)(\(\d+\))?$", _stem(sidecar))[0]
                endings = "|".join(map(re.escape, PICTURE_ENDINGS))
                stems.add(re.sub(rf"({endings})(\..*)?$", "", name) + number)
                if isinstance(title := facts.get("title"), str):
                    stems.add(_stem(Path(title)) + number)
    return stems
