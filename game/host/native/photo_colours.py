"""Brings any of Pillow's pixel modes to opaque 8-bit sRGB."""

import io
import math
from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from PIL import Image, ImageCms, ImageFilter

# HEIF names its curves and primaries by their numbers in ITU-T H.273.
_PQ, _HLG = 16, 18
_TO_SRGB_PRIMARIES = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),  # BT.2020
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0982)),  # Display P3
}
_SAME_PRIMARIES = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))
_WHITE_NITS = 203  # BT.2408 shows white paper this bright.
_TABLE_SIDE = 65


def resizable(image: Image.Image) -> Image.Image:
    """Returns the same colours in a mode that Pillow resamples smoothly: L, LA, RGB, RGBA or CMYK."""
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
    """Makes a new RGB image, with no metadata, from one that `resizable` gave and its file's `info`."""
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    ground = Image.new("RGB", image.size, "white")
    ground.paste(_to_srgb(image.convert(image.mode.removesuffix("A")), metadata), mask=alpha)
    return ground


def _to_srgb(image: Image.Image, metadata: Mapping[Any, Any]) -> Image.Image:
    nclx = metadata.get("nclx_profile") or {}
    if nclx.get("transfer_characteristics") in (_PQ, _HLG):
        return image.convert("RGB").filter(_hdr_table(nclx["transfer_characteristics"], nclx["color_primaries"]))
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


@cache
def _hdr_table(curve: int, primaries: int) -> ImageFilter.Color3DLUT:
    """HDR's white becomes sRGB's. A colour that is brighter still is dimmed until it fits, which keeps its hue."""
    matrix = _TO_SRGB_PRIMARIES.get(primaries, _SAME_PRIMARIES)
    light = cache(lambda signal: (_pq_nits if curve == _PQ else _hlg_nits)(signal) / _WHITE_NITS)

    def convert(*signals: float) -> tuple[float, ...]:
        red, green, blue = map(light, signals)
        mixed = [max(0.0, row[0] * red + row[1] * green + row[2] * blue) for row in matrix]
        brightest = max(1.0, *mixed)
        return tuple(_srgb_level(channel / brightest) / 255 for channel in mixed)

    return ImageFilter.Color3DLUT.generate(_TABLE_SIDE, convert)


def _pq_nits(signal: float) -> float:
    """This is the curve of SMPTE ST 2084."""
    power = math.pow(signal, 1 / 78.84375)
    return 10_000 * math.pow(max(0, power - 0.8359375) / (18.8515625 - 18.6875 * power), 1 / 0.1593017578125)


def _hlg_nits(signal: float) -> float:
    """This is the curve of BT.2100, on a screen of 1,000 nits."""
    scene = signal**2 / 3 if signal <= 0.5 else (math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return 1000 * math.pow(scene, 1.2)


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
