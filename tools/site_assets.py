"""The assets that the site carries, with each picture prepared at two sizes."""

import io
from pathlib import Path

from PIL import Image

from game.host.native import photo
from game.refusal import Refusal
from tools.project import ToolError

PICTURE_SIDE_PX = 1400
THUMB_SIDE_PX = 400
JPEG_QUALITY = 82
NOTES = (".md", ".txt")


def collect(project: Path) -> dict[str, bytes]:
    """Every asset by its path in the site."""
    assets = project / "assets"
    files = {}
    for file in sorted(assets.rglob("*")):
        if not file.is_file() or file.name.startswith("."):
            continue
        if file.parent != assets / "pictures" or file.suffix in NOTES:
            files[file.relative_to(project).as_posix()] = file.read_bytes()
        elif f"assets/pictures/{file.stem}.jpg" in files:
            raise ToolError(f"two files in assets/pictures are both named {file.stem}")
        else:
            files |= _prepare(file)
    return files


def picture_names(files: dict[str, bytes]) -> list[str]:
    return sorted(Path(path).stem for path in files if path.startswith("assets/thumbs/"))


def _prepare(file: Path) -> dict[str, bytes]:
    try:
        picture = photo.decode(file)
    except Refusal as refusal:
        raise ToolError(f"assets/pictures/{file.name}: {refusal}") from None
    return {
        f"assets/pictures/{file.stem}.jpg": _jpeg(picture, PICTURE_SIDE_PX),
        f"assets/thumbs/{file.stem}.jpg": _jpeg(picture, THUMB_SIDE_PX),
    }


def _jpeg(picture: Image.Image, side_px: int) -> bytes:
    small = picture.copy()
    small.thumbnail((side_px, side_px), Image.Resampling.LANCZOS)
    data = io.BytesIO()
    small.save(data, "JPEG", quality=JPEG_QUALITY, optimize=True)
    return data.getvalue()
