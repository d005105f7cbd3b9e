"""Works out what a site is made of, from an owner's site.toml, options and folder of pictures."""

import hashlib
import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from game.host.files import ASSETS
from game.host.native import folder as saves
from game.site import STOCK, Picture, Site

MOST_PICTURES = 500
MOST_TITLE_LETTERS = 60
MOST_CAPTION_LETTERS = 120
GAMES = ("slide", "swap", "snake")
_MOST_NAME_LETTERS = 48  # Of up to four bytes each, in a file name that also holds a digest.
_PICTURE_ENDINGS = ".avif .bmp .gif .heic .heif .hif .jfif .jpe .jpeg .jpg .mpo .png .tif .tiff .webp"
_CLUTTER = ("thumbs.db", "desktop.ini", "ehthumbs.db", "icon\r", "__macosx", "@eadir", "site.toml")
_SETTINGS = {"title": str, "pictures": str, "accent": str, "games": list, "whole": bool, "captions": dict}
_KINDS = {str: "text in quotes", list: "a list", bool: "true or false", dict: "a table"}


class SiteError(Exception):
    """Something that the owner must mend. Only an owner sees it, so it is not translated."""


class SiteFiles(NamedTuple):
    site: Site
    files: dict[str, Path]  # By picture's name.
    folder: Path
    warnings: tuple[str, ...]


def stock_folder(assets: Path = Path(ASSETS)) -> Path:
    """The tests name stand-ins here when an owner has replaced the stock pictures."""
    stand_ins = os.environ.get("TILES_AND_TAILS_STOCK")
    return Path(stand_ins) if stand_ins and assets.samefile(ASSETS) else assets / "pictures"


def data_folder(site: Site) -> Path:
    """Where the desktop game saves. An owner's site has a folder of its own, which follows its title."""
    own_name = hashlib.sha256(site.title.encode()).hexdigest()[:10]
    return saves.data_folder() / "sites" / own_name if site.own else saves.data_folder()


def read(project: Path | None = None, pictures: Path | None = None, title: str | None = None) -> SiteFiles:
    """The options win over a site.toml among the pictures, and that over the project's."""
    assets = project / "assets" if project else Path(ASSETS)
    # The project's own file is hidden from the tests, which must not depend on an owner's choices.
    hidden = "TILES_AND_TAILS_STOCK" in os.environ and assets.samefile(ASSETS)
    places = [*([pictures] if pictures else []), *([] if hidden else [assets.parent])]
    file = next((place / "site.toml" for place in places if (place / "site.toml").is_file()), None)
    settings = _settings(file) if file else {}
    if file and not pictures and "pictures" in settings:
        pictures = file.parent / settings["pictures"]
    folder = pictures or stock_folder(assets)
    is_stock_folder = folder.resolve() == stock_folder(assets).resolve()

    found, warnings = _picture_files(folder)
    named = _named(found, folder, is_stock_folder)
    stock = [picture for picture in STOCK.pictures if is_stock_folder and picture.name in named]
    stock_names = {picture.name for picture in stock}
    others = [_describe(name, path, folder) for name, path in named.items() if name not in stock_names]
    captioned, unmatched = _with_captions([*stock, *others], named, folder, settings.get("captions", {}))
    warnings += [f"{file}: the caption for {key} matches no picture" for key in unmatched]

    title = _line(settings.get("title", STOCK.title) if title is None else title, "The title", MOST_TITLE_LETTERS)
    site = Site(
        title,
        tuple(captioned),
        _colour(settings["accent"], file) if "accent" in settings else None,
        _games(settings["games"], file) if "games" in settings else None,
        settings.get("whole", False),
        own=title != STOCK.title or not stock,
    )
    return SiteFiles(site, named, folder, tuple(warnings))


def _settings(file: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise SiteError(f"{file}: save this file as UTF-8") from None
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise SiteError(f"{file}: {error}") from None
    for key, value in settings.items():
        if key not in _SETTINGS:
            raise SiteError(f"{file}: {key} is not a setting. They are {', '.join(_SETTINGS)}.")
        if not isinstance(value, _SETTINGS[key]):
            raise SiteError(f"{file}: {key} must be {_KINDS[_SETTINGS[key]]}")
    for key, caption in settings.get("captions", {}).items():
        if not isinstance(caption, str):
            raise SiteError(f'{file}: write the caption for {key} as "NAME.jpg" = "Caption", both in quotes')
    return settings


def _line(text: str, what: str, most_letters: int) -> str:
    line = _clean(text)
    if not 0 < len(line) <= most_letters:
        raise SiteError(f"{what} must have 1 to {most_letters} characters, and “{line[:40]}” has {len(line)}")
    return line


def _clean(text: str) -> str:
    """One line of composed letters. macOS spells a file's accents apart from their letters."""
    readable = text.encode(errors="replace").decode()
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFC", readable)).split())


def _colour(text: str, file: Path | None) -> tuple[int, int, int]:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise SiteError(f'{file}: accent must be a colour such as "#0f766e", not "{text[:20]}"')
    digits = text[1:] if len(text) == 7 else "".join(digit * 2 for digit in text[1:])
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _games(names: list[object], file: Path | None) -> tuple[str, ...]:
    games = tuple(dict.fromkeys(str(name).lower() for name in names))
    if not games or not set(games) <= set(GAMES):
        raise SiteError(f"{file}: games must list one or more of {', '.join(GAMES)}, and lists {names}")
    return games


def _picture_files(folder: Path) -> tuple[list[Path], list[str]]:
    """The pictures, folder by folder, and a warning for each other file."""
    if not folder.is_dir():
        raise SiteError(f"{folder} is not a folder of pictures")
    pictures, warnings = [], []
    for file in _visible_files(folder, set()):
        if file.suffix.lower() in _PICTURE_ENDINGS.split():
            pictures.append(file)
        else:
            warnings.append(f"{file} is left out: its ending is not a picture's")
        if len(pictures) > MOST_PICTURES:
            raise SiteError(f"{folder} holds more than {MOST_PICTURES} pictures, the most that a site can have")
    if not pictures:
        raise SiteError("\n".join([f"{folder} holds no picture ({_PICTURE_ENDINGS})", *warnings[:20]]))
    return pictures, warnings


def _visible_files(folder: Path, seen: set[Path]) -> Iterator[Path]:
    if folder.resolve() in seen:  # A link back to a folder above.
        return
    seen.add(folder.resolve())
    try:
        entries = [entry for entry in folder.iterdir() if entry.name[0] != "." and entry.name.lower() not in _CLUTTER]
    except OSError as error:
        raise SiteError(f"{folder} cannot be read: {error.strerror}") from None
    for entry in sorted(entries, key=_reading_order):
        yield from _visible_files(entry, seen) if entry.is_dir() else [entry]


def _reading_order(path: Path) -> tuple[bool, str, str]:
    """Files before folders, and "2" before "10"."""
    return path.is_dir(), re.sub(r"\d+", lambda number: number[0].zfill(12), _clean(path.stem).casefold()), path.name


def _named(files: list[Path], folder: Path, is_stock_folder: bool) -> dict[str, Path]:
    """Gives each picture the name that links and saves know it by."""
    named: dict[str, Path] = {}
    for file in files:
        stem = re.sub(r'[\\/:*?"<>|]', "-", _clean(file.stem))[:_MOST_NAME_LETTERS].strip() or "picture"
        if stem in named and is_stock_folder and stem in STOCK.names:
            raise SiteError(f"two files in {folder} are both named {stem}")
        name, number = stem, 1
        while name in named:
            number += 1
            name = f"{stem}-{number}"
        named[name] = file
    return named


def _describe(name: str, file: Path, folder: Path) -> Picture:
    album = " / ".join(map(_clean, file.relative_to(folder).parent.parts))
    return Picture(name, _clean(file.stem.replace("_", " "))[:MOST_CAPTION_LETTERS] or name, album)


def _with_captions(
    pictures: list[Picture], files: dict[str, Path], folder: Path, captions: dict[str, str]
) -> tuple[list[Picture], list[str]]:
    """A caption's key is a picture's path in the folder, or its file's name, with or without the ending."""
    keys = {_clean(key).casefold(): key for key in captions}
    result, used = [], set()
    for picture in pictures:
        path = files[picture.name].relative_to(folder)
        spellings = (path.as_posix(), path.with_suffix("").as_posix(), path.name, path.stem)
        key = next(filter(None, (keys.get(_clean(spelling).casefold()) for spelling in spellings)), None)
        if key:
            used.add(key)
            picture = picture._replace(caption=_line(captions[key], f"The caption for {key}", MOST_CAPTION_LETTERS))
        result.append(picture)
    return result, [key for key in captions if key not in used]
