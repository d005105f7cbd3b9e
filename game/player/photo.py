"""The player's own photo, as it is saved."""

from binascii import a2b_base64, b2a_base64, crc32
from typing import NamedTuple

from game.player.fields import field, wrong
from game.player.store import Data

PART = "own-photo"
WHOLE = 10_000
_MOST_LETTERS = 2_000_000


class Photo(NamedTuple):
    jpeg: bytes
    turns: int = 0  # Quarter turns clockwise.
    crop: tuple[int, ...] = (0, 0, WHOLE, WHOLE)  # Left, top, right, bottom of the turned photo, in 1/WHOLE.

    def written(self) -> dict[str, object]:
        letters = b2a_base64(self.jpeg, newline=False).decode()
        return {"jpeg": letters, "crc32": crc32(self.jpeg), "turns": self.turns, "crop": list(self.crop)}


def read_photo(data: object) -> Photo:
    letters = field(data, "jpeg", str)
    try:
        jpeg = a2b_base64(letters) if len(letters) <= _MOST_LETTERS else b""
    except ValueError:
        raise wrong("jpeg") from None
    if not jpeg.startswith(b"\xff\xd8\xff") or crc32(jpeg) != field(data, "crc32", int):
        raise wrong("jpeg")
    crop = tuple(field(data, "crop", list))
    if len(crop) != 4 or not all(type(edge) is int for edge in crop):
        raise wrong("crop")
    if not (0 <= crop[0] < crop[2] <= WHOLE and 0 <= crop[1] < crop[3] <= WHOLE):
        raise wrong("crop")
    return Photo(jpeg, field(data, "turns", int, range(4)), crop)


def check(data: Data) -> Data:
    read_photo(data)
    return data
