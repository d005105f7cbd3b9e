"""Tells a picture's format from its bytes, and whether the file is all there."""

import io
import re
import struct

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
    if format_name == "JPEG" and data.endswith(b"SEFT"):
        data = _without_samsung_trailer(data)
    image = Image.open(io.BytesIO(data), formats=["HEIF" if format_name == "HEIC" else format_name.upper()])
    if format_name == "PNG" and "transparency" in image.info:
        _rescale_clear_colour(image, bit_depth=data[24])
    return image


def check_whole(format_name: str, data: bytes) -> None:
    """Raises for the cut-off files that Pillow would pass: it reads one frame, and leaves lost tiles blank."""
    if format_name == "PNG":
        _walk_png(data)
    elif format_name == "GIF":
        _walk_gif(data)
    elif format_name in ("AVIF", "HEIC"):
        _walk_heif(data)


def _without_samsung_trailer(jpeg: bytes) -> bytes:
    """Some Samsung panoramas have a trailer in place of an end marker, and the decoder trips over what it holds."""
    baseline_frame, scan = 0xC0, 0xDA
    at, markers = 2, set[int]()
    while scan not in markers and jpeg[at] == 0xFF:
        markers.add(jpeg[at + 1])
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    after_pixels = re.compile(rb"\xff[^\0\xd0-\xd7\xff]").search(jpeg, at)
    return jpeg[: after_pixels.start()] + b"\xff\xd9" if after_pixels and {baseline_frame, scan} <= markers else jpeg


def _rescale_clear_colour(png: Image.Image, bit_depth: int) -> None:
    """Pillow brings these pixels to 8 bits, but leaves the colour that stands for clear at the file's depth."""
    clear = png.info["transparency"]
    if png.mode == "L":
        png.info["transparency"] = clear * 255 // (2**bit_depth - 1)
    elif png.mode == "RGB" and bit_depth == 16:
        png.info["transparency"] = tuple(level >> 8 for level in clear)


def _walk_png(data: bytes) -> None:
    at = 8
    while data[at + 4 : at + 8] != b"IEND":
        if at >= len(data):
            raise EOFError("no IEND chunk")
        at += 12 + int.from_bytes(data[at : at + 4])


def _walk_heif(data: bytes) -> None:
    """The boxes come in any order, and phones append data of their own after the two that matter."""
    at, missing = 0, {b"meta", b"mdat"}
    while missing:
        size, kind = struct.unpack_from(">I4s", data, at)
        if size == 1:
            (size,) = struct.unpack_from(">Q", data, at + 8)
        at += max(8, size or len(data) - at)
        if at > len(data):
            raise EOFError("a box runs past the end")
        missing.discard(b"meta" if kind == b"moov" else kind)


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
