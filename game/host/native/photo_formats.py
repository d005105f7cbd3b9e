"""Opens a picture file with Pillow, and mends the things that Pillow gets wrong in real files."""

import io
import re
import struct
from collections.abc import Iterator

import pillow_heif
from PIL import Image

from game.refusal import Refusal

# Pillow's other formats include EPS, which it would hand to Ghostscript.
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
# Pillow cannot say what a file was once its header is damaged, so these name it in the message.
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

pillow_heif.register_heif_opener()


def open_picture(data: bytes) -> Image.Image:
    """Reads the header only, and raises one of Pillow's errors if that fails."""
    if data.startswith(b"\xff\xd8") and data.endswith(b"SEFT"):
        data = _without_samsung_trailer(data)
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.format == "PNG" and "transparency" in image.info:
        _rescale_clear_colour(image, bit_depth=data[24])
    if image.format in ("HEIF", "AVIF"):
        _check_heif_is_whole(data)
    if image.format == "AVIF":
        image.info["nclx_profile"] = _avif_colours(data)
    return image


def why_unreadable(data: bytes) -> Refusal:
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return Refusal("This {format} file is cut off or damaged.", format=name)
    return Refusal("This file is not a picture that the game can read. Try a JPEG or PNG.")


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


def _boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yields the kind and the contents of each box, up to one whose size is given in some rarer way."""
    at = 0
    while at + 8 <= len(data) and (size := int.from_bytes(data[at : at + 4])) >= 8:
        yield data[at + 4 : at + 8], data[at + 8 : at + size]
        at += size


def _avif_colours(data: bytes) -> dict[str, int]:
    """Pillow does not say that an AVIF is HDR. Only the main picture counts, as a gain map has colours of its own."""
    meta = dict(_boxes(dict(_boxes(data)).get(b"meta", b"")[4:]))
    if not {b"pitm", b"iprp"} <= meta.keys():
        return {}
    main_item, parts = int.from_bytes(meta[b"pitm"][4:]), dict(_boxes(meta[b"iprp"]))
    properties, owners = list(_boxes(parts[b"ipco"])), io.BytesIO(parts[b"ipma"])
    version, flags, count = struct.unpack(">B2xBI", owners.read(8))
    item_bytes, index_bytes = 4 if version else 2, 1 + flags % 2
    for _ in range(count):
        item = int.from_bytes(owners.read(item_bytes))
        for _ in range(owners.read(1)[0]):
            index = int.from_bytes(owners.read(index_bytes)) % 2 ** (8 * index_bytes - 1)  # The top bit is a flag.
            kind, contents = properties[index - 1]
            if index and item == main_item and kind == b"colr" and contents.startswith(b"nclx"):
                primaries, curve = struct.unpack_from(">HH", contents, 4)
                return {"color_primaries": primaries, "transfer_characteristics": curve}
    return {}


def _check_heif_is_whole(data: bytes) -> None:
    """The decoder leaves the lost tiles of a cut-off file blank, and raises nothing."""
    # The boxes come in any order, and phones append data of their own after the two that matter.
    at, missing = 0, {b"meta", b"mdat"}
    while missing:
        size, kind = struct.unpack_from(">I4s", data, at)
        if size == 1:
            (size,) = struct.unpack_from(">Q", data, at + 8)
        at += max(8, size or len(data) - at)
        if at > len(data):
            raise EOFError("a box runs past the end")
        missing.discard(b"meta" if kind == b"moov" else kind)
