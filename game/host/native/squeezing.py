"""Finds the best picture that fits a gift's link. web/photo.js does the same in a browser."""

import io
from bisect import bisect_left
from functools import cache

from PIL import Image

QUALITY = 40  # This is the best trade of size against quality in tools/bench/gifts.py.
_SHRINK, _SHRINKS = 0.98, 118


def squeezed(image: Image.Image, most_bytes: int, format_name: str = "WEBP", quality: int = QUALITY) -> bytes:
    """A picture that fits whole spends what is left on quality. Any other shrinks until it fits."""
    steps = [(1.0, better) for better in range(95, quality, -5)]
    steps += [(_SHRINK**count, quality) for count in range(_SHRINKS)]

    @cache
    def encoded(step: tuple[float, int]) -> bytes:
        file = io.BytesIO()
        scaled(image, step[0]).save(file, format_name, quality=step[1])
        return file.getvalue()

    first = bisect_left(steps, True, hi=len(steps) - 1, key=lambda step: len(encoded(step)) <= most_bytes)
    return encoded(steps[first])


def scaled(image: Image.Image, scale: float) -> Image.Image:
    """Returns a scaled copy with no metadata."""
    width, height = (max(1, int(side * scale)) for side in image.size)
    small = image.resize((width, height), Image.Resampling.LANCZOS)
    small.info = {}
    return small
