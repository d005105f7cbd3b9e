"""Reads an owner's site.toml, as a text editor or a word processor saves it."""

import json
import os
import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

FILE_NAME = "site.toml"
MISNAMED = ("site.toml.txt", "site.toml.rtf", "site.toml.docx", "site.toml.odt", "site.toml.toml")
# A game's folder has its id for a name. `tiles` is no game, but what the picture games share.
GAMES = sorted({file.parent.name for file in Path(__file__).parents[2].glob("games/*/game.py")} - {"tiles"})
MOST_TITLE_LETTERS = 60
MOST_CAPTION_LETTERS = 120
_MOST_FILE_BYTES = 1_000_000

# Each setting has its type, and a line that shows how to write it.
_SETTINGS: dict[str, tuple[type, str]] = {
    "title": (str, 'title = "Our summer"'),
    "pictures": (str, 'pictures = "my-pictures"'),
    "accent": (str, 'accent = "#0f766e"'),
    "games": (list, 'games = ["slide", "swap"]'),
    "whole": (bool, "whole = true"),
    "searchable": (bool, "searchable = true"),
    "id": (str, 'id = "our-summer"'),
    "captions": (dict, "[captions]"),
}
_KINDS = {str: "text in quotes", list: "a list", bool: "true or false", dict: "a table"}

# A quoted text ends at the first closing mark that is followed by what may follow a value or a key.
_AFTER_TEXT = r"(?=[^\S\n]*(?:[=#\]\n]|,[^\S\n]*[\"'“”„«‘’\]#\n]|\Z))"
_TOKEN = re.compile(
    rf"""(?P<comment>\#.*)
    | (?P<plain>"(?:[^"\\\n]|\\["\\nt]|\\u[0-9a-fA-F]{{4}})*"{_AFTER_TEXT} | '[^'\n]*'{_AFTER_TEXT})
    | ["“”„«](?P<double>.*?)["“”»]{_AFTER_TEXT} | ['‘’‚](?P<single>.*?)['‘’]{_AFTER_TEXT}
    | (?P<truth>\b(?i:true|false)\b)
    | (?P<space>[^\S\n]|[\u200b\ufeff])""",
    re.VERBOSE,
)
_WINDOWS_PATH = re.compile(r"(?im)^([^\S\n]*pictures\s*=)(.*)")


class SiteError(Exception):
    """The owner must mend this error. Only an owner sees it, so it is not translated."""


class Settings(NamedTuple):
    file: Path | None = None
    title: str | None = None
    pictures: Path | None = None
    accent: tuple[int, int, int] | None = None
    games: tuple[str, ...] | None = None
    whole: bool = False
    searchable: bool = False
    id: str = ""
    captions: Mapping[str, str] = {}


def read(folder: Path) -> Settings | None:
    """Returns the settings of the site.toml in a folder, or None if it has none."""
    for name in MISNAMED:
        if (folder / name).is_file():
            raise SiteError(f"{folder / name} is not read. Save it as plain text, under the name {FILE_NAME}.")
    file = folder / FILE_NAME
    if not file.is_file():
        return None
    values = _checked(tomllib.loads(toml_text(file)), file)
    readers: dict[str, Callable[[Any, Path], Any]] = {"pictures": _folder, "accent": _colour, "games": _games}
    return Settings(
        file, **{key: readers[key](value, file) if key in readers else value for key, value in values.items()}
    )


def toml_text(file: Path) -> str:
    """Returns a file's text as valid TOML, undoing a word processor's quotes, spaces and capitals."""
    text = _WINDOWS_PATH.sub(lambda path: path[1] + re.sub(r"\\\\?(?!u[0-9a-fA-F]{4})", "/", path[2]), _decoded(file))
    for candidate in text, _TOKEN.sub(_mended, text):
        try:
            tomllib.loads(candidate)
        except (ValueError, RecursionError) as error:
            cause = str(error)
        else:
            return candidate
    place = re.search(r"at line (\d+)", cause)
    line = text.split("\n")[int(place[1]) - 1] if place else text.strip().rpartition("\n")[2]
    advice = 'Write each setting once, on a line of its own, with text in quotes: title = "Our summer"'
    raise SiteError(f"{file}: {cause}\n  {line[:120]}\n{advice}")


def one_line(text: str, what: str, most_letters: int) -> str:
    line = clean(text)
    if not 0 < len(line) <= most_letters:
        raise SiteError(f"{what} must have 1 to {most_letters} characters, and “{line[:40]}” has {len(line)}")
    return line


def clean(text: str) -> str:
    """Returns one line of composed letters. macOS spells a file's accents apart from their letters."""
    readable = text.encode(errors="replace").decode()
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFC", readable)).split())


def _decoded(file: Path) -> str:
    try:
        if file.stat().st_size > _MOST_FILE_BYTES:
            raise SiteError(f"{file} is larger than 1 MB, so it cannot be a file of settings")
        data = file.read_bytes()
    except OSError as error:
        raise SiteError(f"{file} cannot be read: {error.strerror}") from None
    if data.startswith((b"{\\rtf", b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise SiteError(f"{file} is a word processor's document. Save it as plain text, in UTF-8.")
    try:
        return re.sub("\r\n?|[\u2028\u2029\v]", "\n", data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SiteError(f"{file}: line {line} is in an older encoding. Save this file as UTF-8.") from None


def _mended(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "double" | "single":
            return json.dumps(token[token.lastgroup], ensure_ascii=False)
        case "truth":
            return token[0].lower()
        case "space":
            return " "
    return token[0]


def _checked(table: dict[str, Any], file: Path) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for written, value in table.items():
        if (key := written.lower()) not in _SETTINGS:
            raise SiteError(f"{file}: {written} is not a setting. They are {', '.join(_SETTINGS)}.")
        kind, example = _SETTINGS[key]
        if key in values:
            raise SiteError(f"{file}: {key} is set twice")
        if not isinstance(value, kind):
            raise SiteError(f"{file}: {key} must be {_KINDS[kind]}, as in: {example}")
        values[key] = clean(str(value)) if key in ("id", "accent") else value
    for key, caption in values.get("captions", {}).items():
        if key.lower() in _SETTINGS and not isinstance(caption, dict):
            raise SiteError(f"{file}: move {key} above the line [captions], or give the picture's whole file name")
        if not isinstance(caption, str):
            raise SiteError(f'{file}: write the caption for {key} as "NAME.jpg" = "Caption", both in quotes')
    if ":" in values.get("id", ""):
        raise SiteError(f"{file}: id may not hold a colon")
    return values


def _folder(text: str, file: Path) -> Path:
    if not text.strip() or re.search(r"[\x00-\x1f]", text):
        raise SiteError(f'{file}: pictures must name a folder, as in: pictures = "my-pictures"')
    return file.parent / os.path.expanduser(text)


def _colour(text: str, file: Path) -> tuple[int, int, int]:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise SiteError(f'{file}: accent must be a colour such as "#0f766e", not "{text[:20]}"')
    digits = text[1:] if len(text) == 7 else "".join(digit * 2 for digit in text[1:])
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _games(names: list[Any], file: Path) -> tuple[str, ...]:
    games = tuple(dict.fromkeys(clean(name if isinstance(name, str) else "").lower() for name in names))
    if not games or not set(games) <= set(GAMES):
        raise SiteError(f'{file}: games must list one or more of {", ".join(GAMES)}, as in: games = ["slide", "swap"]')
    return games
