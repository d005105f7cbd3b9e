"""The site's icons, and the image that a chat app shows beside its link. An owner's are made of their pictures."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from game.host.native import icon
from game.site import Picture, Site
from tools import site_assets

ICON_SIDES = {"favicon.png": 64, "icon-192.png": 192, "icon-512.png": 512, "icon-full-bleed.png": 512}
_PREVIEW_SIZE = (1200, 630)
_PREVIEW_GROUND, _PREVIEW_MARGIN_PX, _SEAM_PX = "#f4f1ea", 36, 6


def icons(site: Site, assets: dict[str, bytes]) -> dict[str, bytes]:
    picture = _open(site.pictures[0], assets) if site.own else None
    return {
        name: icon.png(side_px, full_bleed="full-bleed" in name, picture=picture, accent=site.accent)
        for name, side_px in ICON_SIDES.items()
    }


def preview(site: Site, assets: dict[str, bytes], project: Path) -> bytes:
    screenshot = project / "docs/images/preview.jpg"
    if not site.own and screenshot.exists():
        return screenshot.read_bytes()
    image = Image.new("RGB", _PREVIEW_SIZE, _PREVIEW_GROUND)
    shown = site.pictures[:: max(1, len(site.pictures) // 3)][:3]
    step = (image.width - _PREVIEW_MARGIN_PX) // len(shown)
    size = step - _PREVIEW_MARGIN_PX, image.height - 2 * _PREVIEW_MARGIN_PX
    for index, picture in enumerate(shown):
        board = ImageOps.fit(_open(picture, assets), size, centering=picture.focus)
        image.paste(board, (_PREVIEW_MARGIN_PX + index * step, _PREVIEW_MARGIN_PX), _tiles(size))
    return site_assets.jpeg(image, 85)


def _open(picture: Picture, assets: dict[str, bytes]) -> Image.Image:
    return Image.open(io.BytesIO(assets[f"assets/pictures/{picture.name}.jpg"]))


def _tiles(size: tuple[int, int], rows: int = 4) -> Image.Image:
    """A mask of nearly square tiles, with the last one missing."""
    mask = Image.new("L", size)
    columns = round(rows * size[0] / size[1])
    width, height = size[0] / columns, size[1] / rows
    for cell in range(rows * columns - 1):
        left, top = cell % columns * width, cell // columns * height
        ImageDraw.Draw(mask).rounded_rectangle((left, top, left + width - _SEAM_PX, top + height - _SEAM_PX), 10, 255)
    return mask
