"""The assets that the site carries, with each picture prepared at two sizes."""

import io
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from game.host.native import photo
from game.refusal import Refusal
from tools import cache
from tools.project import ToolError

# A folder of the site, the longest side of its pictures, and their JPEG quality.
SIZES = (("pictures", 1400, 78), ("thumbs", 400, 62))
WORKERS = min(4, os.cpu_count() or 1)  # A large photo takes hundreds of megabytes to decode.
_DECODER_VERSION = b"2"  # Raising this makes every cached picture anew.


def collect(project: Path, pictures: dict[str, Path], pictures_folder: Path) -> dict[str, bytes]:
    """Every asset by its path in the site."""
    assets = project / "assets"
    originals = pictures_folder.resolve()
    is_among_assets = assets.resolve() in originals.parents
    files = {}
    for file in sorted(assets.rglob("*")):
        parts = file.relative_to(assets).parts
        is_original = parts[0] == "pictures" or (is_among_assets and file.resolve().is_relative_to(originals))
        if file.is_file() and not is_original and not any(part.startswith(".") for part in parts):
            files[file.relative_to(project).as_posix()] = file.read_bytes()

    with ThreadPoolExecutor(WORKERS) as workers:
        jobs = {name: workers.submit(_prepared, file) for name, file in pictures.items()}
    problems = []
    for name, job in jobs.items():
        try:
            files |= {f"assets/{folder}/{name}.jpg": jpeg for folder, jpeg in job.result().items()}
        except Refusal as refusal:
            problems.append(f"{pictures[name].as_posix()}: {refusal}")
    if problems:
        raise ToolError("\n".join(problems))
    return files


def _prepared(file: Path) -> dict[str, bytes]:
    """Each size's JPEG. They are cached by the file's contents, since a hundred photos take a minute."""

    def fill(result: Path) -> None:
        picture = photo.decode(file)
        for folder, side_px, quality in SIZES:
            picture.thumbnail((side_px, side_px), Image.Resampling.LANCZOS)
            (result / folder).write_bytes(jpeg(picture, quality))

    result = cache.entry(f"pictures/{cache.digest(_contents(file), repr(SIZES).encode(), _DECODER_VERSION)}", fill)
    return {folder: (result / folder).read_bytes() for folder, *_ in SIZES}


def _contents(file: Path) -> bytes:
    if not (file.is_file() and os.access(file, os.R_OK)) or file.stat().st_size > photo.MOST_FILE_MEGABYTES * 2**20:
        photo.decode(file)  # Refuses it, and says why.
    return file.read_bytes()


def jpeg(picture: Image.Image, quality: int) -> bytes:
    data = io.BytesIO()
    picture.save(data, "JPEG", quality=quality, optimize=True)
    return data.getvalue()
