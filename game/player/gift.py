"""A gift as text: a game's link, a greeting and a picture. docs/formats.md gives the format."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32
from typing import NamedTuple
from urllib.parse import unquote

from game.player import photo_files
from game.player.fields import field
from game.player.library import MOST_GREETING_LETTERS
from game.player.photo import holds_gift
from game.player.store import parsed
from game.refusal import Refusal

MOST_LINK_LETTERS = 60_000
MOST_FILE_LETTERS = 1_500_000
FILE_OPENING = "Tiles & Tails gift"  # Hosts know a gift's file by this.
_VERSION = "1"
_MOST_HEAD_LETTERS = 1800  # This leaves room for the longest greeting and the largest board.
_END = "z"  # Apps leave a closing - or _ out of a link.
# The frame gives the head's length, the picture's length and a checksum.
_FRAME = re.compile("([0-9a-f]{4})([0-9a-f]{6})([0-9a-f]{8})")
_FRAME_SO_FAR = re.compile(f"({_VERSION}[0-9a-f]*)?")
_FRAME_LETTERS = 18
_START = re.compile("gift(?:=|%3D|%253D)", re.IGNORECASE)
_NOT_OURS = re.compile("[^A-Za-z0-9_-]+")
_NOT_TEXT = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
MOST_GREETING_LINES = 6


class Gift(NamedTuple):
    link: str
    greeting: str
    is_surprise: bool
    picture: bytes
    fragment: str  # The gift as a link would hold it, or "" if it is too long for one.


class Wrapping:
    """Writes gifts of one picture. Only the short `start` changes as the greeting is typed."""

    def __init__(self, picture: bytes) -> None:
        self.end = _letters(picture) + _END
        self._checksum = crc32(self.end.encode())

    def start(self, link: str, greeting: str, is_surprise: bool) -> str:
        words = {"link": link, "greeting": plain(greeting), "surprise": is_surprise}
        head = _letters(json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode())
        return f"gift={_VERSION}{len(head):04x}{len(self.end):06x}{crc32(head.encode(), self._checksum):08x}{head}"


def room_for_picture(site_url: str) -> int:
    """Returns how many bytes a picture may have, so that the whole link fits whatever the greeting is."""
    letters = MOST_LINK_LETTERS - len(f"{site_url}#gift={_VERSION}{_END}") - _FRAME_LETTERS - _MOST_HEAD_LETTERS
    return (letters - MOST_LINK_LETTERS // 200) * 3 // 4  # A plus sign follows every 200 letters.


def file_opening(instructions: str, site_url: str) -> str:
    """Returns what someone sees first who opens the file as text."""
    return f"{FILE_OPENING}\n\n{instructions}\n{site_url}\n\n"


def plain(greeting: str) -> str:
    """Returns the greeting with no control characters, and with few enough lines to show."""
    *lines, rest = _NOT_TEXT.sub(" ", greeting[:MOST_GREETING_LETTERS]).strip().split("\n", MOST_GREETING_LINES - 1)
    return "\n".join([*lines, rest.replace("\n", " ")])


def read_gift(text: str) -> Gift:
    """Reads a gift from a link, from a message that holds one, or from a file.

    The gift states its own length, so whatever an app puts after it is ignored, as are line breaks within it.
    """
    if not (is_file := text.lstrip("\ufeff \r\n").startswith(FILE_OPENING)) and not holds_gift(text):
        raise Refusal("This file is not a gift.")
    if len(text) > MOST_FILE_LETTERS:
        raise photo_files.too_large()
    start = _START.search(text)
    letters = _NOT_OURS.sub("", unquote(text[start.end() :])) if start else ""
    if len(letters) <= _FRAME_LETTERS:
        raise _cut(is_file) if _FRAME_SO_FAR.fullmatch(letters) else damaged()
    if not (frame := _FRAME.match(letters, 1)) or not _VERSION <= letters[0] <= "9":
        raise damaged()
    if letters[0] != _VERSION:
        raise Refusal("This gift comes from a newer version of the game.")
    head_length, end_length, checksum = (int(number, 16) for number in frame.groups())
    if end_length > photo_files.MOST_BYTES * 4 // 3 + len(_END):
        raise photo_files.too_large()
    head = letters[frame.end() : frame.end() + head_length]
    end = letters[frame.end() + head_length :][:end_length]
    if len(head) + len(end) < head_length + end_length:
        raise _cut(is_file)
    if crc32(head.encode(), crc32(end.encode())) != checksum:
        raise damaged()
    try:
        words, picture = parsed(_bytes(head).decode()), _bytes(end.removesuffix(_END))
        link, greeting = field(words, "link", str), field(words, "greeting", str)
        is_surprise = field(words, "surprise", bool)
    except ValueError:
        raise damaged() from None
    if len(greeting) > MOST_GREETING_LETTERS:
        raise Refusal("The greeting is longer than {most} characters.", most=MOST_GREETING_LETTERS)
    photo_files.check(picture)
    fragment = f"gift={letters[: frame.end()]}{head}{end}"
    return Gift(link, plain(greeting), is_surprise, picture, fragment if len(fragment) <= MOST_LINK_LETTERS else "")


def _cut(is_file: bool) -> Refusal:
    if is_file:
        return Refusal("This gift's file is cut off. Ask for it again.")
    return Refusal("This gift's link was cut short. Ask the sender for the gift as a file.")


def damaged() -> Refusal:
    return Refusal("This gift is damaged. Ask the sender for it again.")


def _letters(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(letters: str) -> bytes:
    return urlsafe_b64decode(letters + "==")
