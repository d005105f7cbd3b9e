"""Draws the app's icon: three tiles, and a snake curled in the gap. An owner's site has its first picture instead."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageOps

ACCENT, TILE, SNAKE, EYE = "#0f766e", "#f4f1ea", "#fbbf24", "#16181d"
_UNIT_PX = 12  # The drawing is 100 units wide, made large and then shrunk for smooth edges.


def png(
    side_px: int,
    *,
    full_bleed: bool = False,
    picture: Image.Image | None = None,
    accent: tuple[int, int, int] | None = None,
) -> bytes:
    """A full-bleed icon is for a phone to cut to its own shape, so its drawing keeps to the middle."""
    image = _of_picture(picture, side_px, full_bleed) if picture else _drawing(side_px, full_bleed, accent or ACCENT)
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


@cache
def _drawing(side_px: int, full_bleed: bool, accent: str | tuple[int, int, int]) -> Image.Image:
    image = Image.new("RGBA", (100 * _UNIT_PX, 100 * _UNIT_PX))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, *image.size), 0 if full_bleed else 22 * _UNIT_PX, accent)
    zoom = 0.8 if full_bleed else 1

    def box(left: float, top: float, width: float, height: float, radius: float, colour: str) -> None:
        edges = [round((50 + (edge - 50) * zoom) * _UNIT_PX) for edge in (left, top, left + width, top + height)]
        pen.rounded_rectangle(edges, round(radius * zoom * _UNIT_PX), colour)

    for left, top in ((15, 15), (53, 15), (15, 53)):
        box(left, top, 32, 32, 7, TILE)
    for row_top in (54, 65.5, 77):
        box(53, row_top, 32, 8, 4, SNAKE)
    box(53, 54, 8, 19.5, 4, SNAKE)
    box(77, 65.5, 8, 19.5, 4, SNAKE)
    box(72, 52, 14, 11, 5.5, SNAKE)
    box(78.5, 54.5, 3.5, 3.5, 1.75, EYE)

    return image.resize((side_px, side_px), Image.Resampling.BOX)
