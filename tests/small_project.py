"""A copy of what the site and the wheel are built from, for tests that change it."""

import shutil

from tools.project import ROOT


def copy_to(folder):
    """Keeps one picture, so that builds are short."""
    for part in ("game", "assets", "web/bridge"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__", "*.jpg"))
    for file in ("main.py", "assets/pictures/red-panda.jpg", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, folder / file)
    return folder
