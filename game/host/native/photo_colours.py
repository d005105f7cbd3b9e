"""Brings any of Pillow's pixel modes to opaque 8-bit sRGB."""

import io
import math
from collections.abc import Mapping
from typing import Any, cast

from PIL import Image, ImageCms


def resizable(image: Image.Image) -> Image.Image:
    """The same colours in a mode that Pillow resamples smoothly: L, LA, RGB, RGBA or CMYK."""
    if image.mode.startswith("I;16"):
        return _from_16_bit_grey(image)
    if image.mode in ("I", "F"):
        return _from_unbounded_grey(image)
    if image.mode == "CMYK":
        return image
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        mode += "A"
    return image if image.mode == mode else image.convert(mode)


def srgb_on_white(image: Image.Image, metadata: Mapping[Any, Any]) -> Image.Image:
    """A new RGB image, with no metadata, from one that `resizable` gave and its file's `info`."""
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    ground = Image.new("RGB", image.size, "white")
    ground.paste(_to_srgb(image.convert(image.mode.removesuffix("A")), metadata), mask=alpha)
    return ground


def _to_srgb(image: Image.Image, metadata: Mapping[Any, Any]) -> Image.Image:
    if icc_profile := metadata.get("icc_profile"):
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(icc_profile))
            return ImageCms.ImageCmsTransform(source, _srgb_profile(), image.mode, "RGB").apply(image)
        except (OSError, ValueError):
            pass  # Browsers too ignore a profile that is broken or made for another mode.
    gamma = metadata.get("gamma")
    # A PNG's gamma counts only if it names no colour space, and one near 1/2.2 is a way of saying sRGB.
    if gamma and "srgb" not in metadata and abs(gamma * 2.2 - 1) > 0.05:
        return image.convert("RGB").point([_srgb_level((level / 255) ** (1 / gamma)) for level in range(256)] * 3)
    return image.convert("RGB")


def _srgb_level(light: float) -> int:
    return round(255 * (12.92 * light if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055))


def _srgb_profile() -> ImageCms.ImageCmsProfile:
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))


def _from_16_bit_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which leaves a white picture."""
    levels = image.convert("I")
    grey = levels.point([level >> 8 for level in range(65536)], "L")
    clear_level = grey.info.pop("transparency", None)
    if clear_level is not None:
        grey.putalpha(levels.point([0 if level == clear_level else 255 for level in range(65536)], "L"))
    return grey


def _from_unbounded_grey(image: Image.Image) -> Image.Image:
    """32-bit and floating-point TIFFs state no white level, so the brightest pixel serves."""
    darkest, brightest = cast(tuple[float, float], image.getextrema())
    black = min(0, darkest)
    gain = 255 / (brightest - black or 1)
    return image.convert("F").point(lambda level: (level - black) * gain).convert("L")
