"""The site's icons, and the image that a chat app shows beside its link. An owner's are made of their pictures.

The first picture is the icon.
"""

import io

from PIL import Image, ImageDraw, ImageFont, ImageOps

from game.host.native import icon
from game.site import DEFAULT_PICTURE, STOCK, Picture, Site
from tools import site_assets

ICON_SIDES = {"favicon.png": 64, "icon-192.png": 192, "icon-512.png": 512, "icon-full-bleed.png": 512}
_PREVIEW_SIZE = (1200, 630)
_PREVIEW_INK = "#22262e"
_PREVIEW_GROUND, _PREVIEW_MARGIN_PX, _SEAM_PX = "#f4f1ea", 36, 6


def icons(site: Site, assets: dict[str, bytes]) -> dict[str, bytes]:
    picture = _open(site.pictures[0], assets) if site.own else None
    return {
        name: icon.png(side_px, full_bleed="full-bleed" in name, picture=picture, accent=site.accent)
        for name, side_px in ICON_SIDES.items()
    }


def preview(site: Site, assets: dict[str, bytes]) -> bytes:
    image = Image.new("RGB", _PREVIEW_SIZE, _PREVIEW_GROUND)
    if not site.own:
        _draw_poster(image, site, assets)
        return site_assets.jpeg(image, 88)
    shown = site.pictures[:: max(1, len(site.pictures) // 3)][:3]
    step = (image.width - _PREVIEW_MARGIN_PX) // len(shown)
    size = step - _PREVIEW_MARGIN_PX, image.height - 2 * _PREVIEW_MARGIN_PX
    for index, picture in enumerate(shown):
        board = ImageOps.fit(_open(picture, assets), size, centering=picture.focus)
        image.paste(board, (_PREVIEW_MARGIN_PX + index * step, _PREVIEW_MARGIN_PX), _tiles(size))
    return site_assets.jpeg(image, 85)


def _draw_poster(image: Image.Image, site: Site, assets: dict[str, bytes]) -> None:
    """Draws the logo over the game's name, beside a sliding puzzle."""
    side = image.height - 2 * _PREVIEW_MARGIN_PX
    picture, left = site.picture(DEFAULT_PICTURE), image.width - _PREVIEW_MARGIN_PX - side
    board = ImageOps.fit(_open(picture, assets), (side, side), centering=picture.focus)
    image.paste(board, (left, _PREVIEW_MARGIN_PX), _tiles((side, side), rows=3))
    logo = icon.logo_image(340, site.accent)
    image.paste(logo, ((left - logo.width) // 2, 70), logo)
    font = ImageFont.truetype(io.BytesIO(assets["assets/fonts/text.ttf"]), 88)
    ImageDraw.Draw(image).text((left / 2, 500), STOCK.title, _PREVIEW_INK, font, "mm")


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
