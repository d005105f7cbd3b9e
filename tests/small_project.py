"""A copy of what the site and the wheel are built from, for tests that change it."""

import shutil

from game.host.native import own_site
from tools.project import ROOT

PICTURE = own_site.stock_folder() / "red-panda.jpg"


def copy_to(folder):
    """Keeps one picture, so that builds are short."""
    for part in ("game", "assets", "web/bridge"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__", "pictures"))
    for file in ("main.py", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, folder / file)
    (folder / "assets/pictures").mkdir()
    shutil.copy(PICTURE, folder / "assets/pictures")
    return folder
