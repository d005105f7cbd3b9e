"""Tells a picture's format from its bytes, and whether the file is all there."""

import io
import re

from PIL import Image

from game.refusal import Refusal

# Only these reach Pillow, whose other formats include EPS, which it would hand to Ghostscript.
_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
}


def identify(data: bytes) -> str:
    """The format's name as players know it."""
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return name
    raise Refusal("This file is not a picture that the game can read. Try a JPEG or PNG.")


def open_as(format_name: str, data: bytes) -> Image.Image:
    """Reads the header only."""
    if format_name == "HEIC":
        import pillow_heif  # Loads large codecs, which most pictures never need.

        pillow_heif.register_heif_opener()
    return Image.open(io.BytesIO(data), formats=["HEIF" if format_name == "HEIC" else format_name.upper()])


def check_whole(format_name: str, data: bytes) -> None:
    """Raises for the cut-off files that Pillow would pass because it stops reading after the first frame."""
    if format_name == "PNG":
        _walk_png(data)
    elif format_name == "GIF":
        _walk_gif(data)


def _walk_png(data: bytes) -> None:
    at = 8
    while data[at + 4 : at + 8] != b"IEND":
        if at >= len(data):
            raise EOFError("no IEND chunk")
        at += 12 + int.from_bytes(data[at : at + 4])


def _walk_gif(data: bytes) -> None:
    """Steps over extensions (!) and frames (,). Running off the end raises IndexError."""
    at = 13 + _gif_palette_bytes(data[10])
    while data[at] in b"!,":
        at += 2 if data[at] == ord("!") else 11 + _gif_palette_bytes(data[at + 9])
        while data[at]:
            at += 1 + data[at]
        at += 1


def _gif_palette_bytes(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0
