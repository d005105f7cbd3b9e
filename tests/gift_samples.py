"""Gifts made by hand from docs/formats.md, sound and unsound."""

import base64
import json
import zlib

from tests.photo_samples import quarters, saved

ONE_SWAP = "game=swap&size=2x2&tiles=2,1,3,4"
GREETING = '生日快乐 🎂 عيد سعيد\n<b>{0}</b> & "love"'
JPEG, WEBP = (saved(quarters(size=(300, 200)), name) for name in ("JPEG", "WebP"))


def letters(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def gift(picture=JPEG, link=ONE_SWAP, greeting=GREETING, surprise=True):
    head = letters(json.dumps({"link": link, "greeting": greeting, "surprise": surprise}).encode())
    end = letters(picture) + "z"
    return f"gift=1{len(head):04x}{len(end):06x}{zlib.crc32((end + head).encode()):08x}{head}{end}"


def as_file(fragment):
    return f"Tiles & Tails gift\n\nAny words.\n\n{fragment}\n"


def jpeg_claiming(width, height):
    at = JPEG.index(b"\xff\xc0") + 5
    return JPEG[:at] + height.to_bytes(2) + width.to_bytes(2) + JPEG[at + 4 :]


def webp_claiming(width, height):
    return WEBP[:26] + width.to_bytes(2, "little") + height.to_bytes(2, "little") + WEBP[30:]
