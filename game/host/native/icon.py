"""Draws the app's icon: the logo on a pale ground. An owner's site has its first picture instead."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageOps

from game import logo

_GROUND = "#fff8e8"
_UNIT_PX = 12  # The drawing is 100 units wide, made large and then shrunk for smooth edges.


def png(
    side_px: int,
    *,
    full_bleed: bool = False,
    picture: Image.Image | None = None,
    accent: tuple[int, int, int] | None = None,
) -> bytes:
    """A full-bleed icon is for a phone to cut to its own shape, so its drawing keeps to the middle."""
    image = _of_picture(picture, side_px, full_bleed) if picture else _drawing(side_px, full_bleed, accent)
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=3 if side_px > 200 else 9)
    return data.getvalue()


def _of_picture(picture: Image.Image, side_px: int, full_bleed: bool) -> Image.Image:
    image = ImageOps.fit(picture, (side_px, side_px)).convert("RGBA")
    if not full_bleed:
        outline = Image.new("L", (4 * side_px, 4 * side_px))
        ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), round(0.22 * outline.width), 255)
        image.putalpha(outline.reduce(4))
    return image


def logo_image(side_px: int, accent: tuple[int, int, int] | None = None) -> Image.Image:
    """Returns the logo on a clear ground."""
    return _large_logo(accent).resize((side_px, side_px), Image.Resampling.BOX)


@cache
def _large_logo(accent: tuple[int, int, int] | None) -> Image.Image:
    image = Image.new("RGBA", (100 * _UNIT_PX, 100 * _UNIT_PX))
    pen = ImageDraw.Draw(image)
    for colour, left, top in logo.tiles(accent):
        edges = [edge * _UNIT_PX for edge in (left, top, left + logo.TILE_SIDE, top + logo.TILE_SIDE)]
        pen.rounded_rectangle(edges, logo.TILE_RADIUS * _UNIT_PX, colour)
    for curve in logo.SNAKE:
        for x, y in curve.dots(40):
            pen.circle((x * _UNIT_PX, y * _UNIT_PX), curve.width * _UNIT_PX / 2, curve.colour)
    return image


def _drawing(side_px: int, full_bleed: bool, accent: tuple[int, int, int] | None) -> Image.Image:
    image = _of_picture(Image.new("RGB", (side_px, side_px), _GROUND), side_px, full_bleed)
    margin_px = round(side_px * (0.2 if full_bleed else 0.09))
    image.alpha_composite(logo_image(side_px - 2 * margin_px, accent), (margin_px, margin_px))
    return image
