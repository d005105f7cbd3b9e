"""Gives the tests the stock site, whatever an owner has done to site.toml and assets/pictures."""

import os
import random
import shutil
from functools import partial
from pathlib import Path

from PIL import Image

from game.site import STOCK
from tools import cache
from tools.project import ROOT

_STAND_IN_SIZE = (1200, 800)


def use() -> None:
    """From now on this process, and those that it starts, find the stock site in this checkout."""
    os.environ.setdefault("TILES_AND_TAILS_STOCK", str(pictures(ROOT / "assets/pictures")))


def pictures(folder: Path) -> Path:
    """A folder with every stock picture's name and no other. One that `folder` lacks has a stand-in."""
    files = [folder / f"{name}.jpg" for name in STOCK.names]
    if set(folder.glob("*")) == set(files):
        return folder
    contents = (file.read_bytes() if file.is_file() else b"" for file in files)
    return cache.entry(f"stock-{cache.digest(*contents)}", partial(_fill, files))


def _fill(files: list[Path], result: Path) -> None:
    for file in files:
        if file.is_file():
            shutil.copy(file, result)
        else:
            _stand_in(file.stem).save(result / file.name)


def _stand_in(name: str) -> Image.Image:
    """Patches of colour at two scales, so that no two tiles are alike."""
    chance = random.Random(name)
    broad, fine = (
        Image.frombytes("RGB", (width, height), chance.randbytes(3 * width * height)).resize(_STAND_IN_SIZE)
        for width, height in ((3, 2), (30, 20))
    )
    return Image.blend(broad, fine, 0.45)
