"""Turns a player's picture file into a small, upright sRGB image. web/photo.js does the same in a browser."""

import contextlib
import io
import math
import os
import stat
import struct
import warnings

from PIL import Image, ImageOps

from game.host.native import photo_formats
from game.host.native.photo_colours import resizable, srgb_on_white
from game.refusal import Refusal

MOST_FILE_MEGABYTES = 64
MOST_FILE_MEGAPIXELS = 200
MOST_KEPT_PIXELS = 2_000_000
MOST_KEPT_SIDE = 4096
MOST_JPEG_BYTES = 900_000
JPEG_QUALITIES = (88, 78, 65, 50, 30, 10)

# Pillow warns above this many pixels and gives up at twice as many. Its default would stop a 200-megapixel phone.
Image.MAX_IMAGE_PIXELS = MOST_FILE_MEGAPIXELS * 1_000_000

# Pillow's decoders have no common error for bad data.
_DECODER_ERRORS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, LookupError, TypeError, struct.error)


def decode(path: str | os.PathLike[str], most_side: int = MOST_KEPT_SIDE) -> Image.Image:
    """Returns the file's first frame in RGB, with no metadata. Raises Refusal with the cause if there is none."""
    data = _read(path)
    try:
        # Odd metadata makes Pillow warn, which is no concern of the player's.
        with warnings.catch_warnings(action="ignore"), photo_formats.open_picture(data) as image:
            if image.width * image.height > MOST_FILE_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            return _prepare(image, most_side)
    except Image.DecompressionBombError:
        raise Refusal("This picture has more than {most} megapixels.", most=MOST_FILE_MEGAPIXELS) from None
    except _DECODER_ERRORS as error:
        raise photo_formats.why_unreadable(data) from error


def encode(image: Image.Image) -> bytes:
    """Returns a decoded picture as a baseline JPEG with no metadata, small enough for a browser's localStorage."""
    bare = image.convert("RGB")
    bare.info = {}
    for quality in JPEG_QUALITIES:
        jpeg = io.BytesIO()
        bare.save(jpeg, "JPEG", quality=quality)
        if jpeg.tell() < MOST_JPEG_BYTES:
            break
    return jpeg.getvalue()


def kept_size(width: int, height: int, most_side: int = MOST_KEPT_SIDE) -> tuple[int, int]:
    """Returns the largest size of the same shape that is within the limits and no larger than the original."""
    scale = min(1, math.sqrt(MOST_KEPT_PIXELS / (width * height)), most_side / max(width, height))
    # The tiny addition keeps 4095.9999999 from losing a pixel.
    return max(1, int(width * scale + 1e-9)), max(1, int(height * scale + 1e-9))


def _read(path: str | os.PathLike[str]) -> bytes:
    try:
        facts = os.stat(path)
        if stat.S_ISDIR(facts.st_mode):
            raise Refusal("This is a folder, not a picture.")
        if not stat.S_ISREG(facts.st_mode):  # Opening a pipe would wait for ever.
            raise Refusal("This file cannot be read.")
        if facts.st_size > MOST_FILE_MEGABYTES * 2**20:
            raise Refusal("This file is larger than {most} MB.", most=MOST_FILE_MEGABYTES)
        with open(path, "rb") as file:
            data = file.read()
    except (FileNotFoundError, NotADirectoryError):
        raise Refusal("This file does not exist.") from None
    except OSError as error:
        raise Refusal("This file cannot be read.") from error
    if not data:
        raise Refusal("This file is empty.")
    return data


def _prepare(image: Image.Image, most_side: int) -> Image.Image:
    """Shrinks first, so that the colour work and the turn touch few pixels."""
    size = kept_size(*image.size, most_side)
    drafted = image.draft(None, size)  # A JPEG decodes much faster at a half, a quarter or an eighth of its size.
    small = resizable(image).resize(size, Image.Resampling.LANCZOS, drafted[1] if drafted else None, reducing_gap=2)
    with contextlib.suppress(*_DECODER_ERRORS):  # Broken metadata does not spoil the pixels.
        ImageOps.exif_transpose(small, in_place=True)
    return srgb_on_white(small, image.info)
