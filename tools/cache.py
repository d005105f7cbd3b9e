"""The user's cache folder, which all checkouts and simultaneous builds share."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

import filelock
import platformdirs

_FINISHED = ".finished"


def folder() -> Path:
    return Path(os.environ.get("TILES_AND_TAILS_CACHE") or platformdirs.user_cache_dir("tiles-and-tails")).resolve()


def digest(*contents: bytes) -> str:
    """A short name for some contents."""
    return hashlib.sha256(b"".join(hashlib.sha256(content).digest() for content in contents)).hexdigest()[:10]


def has(name: str) -> bool:
    return (folder() / name / _FINISHED).exists()


def entry(name: str, fill: Callable[[Path], None]) -> Path:
    """The cached folder of this name. One process fills it while others wait; an unfinished one starts again."""
    path = folder() / name
    if has(name):
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(f"{path}.lock"):
        if not has(name):
            shutil.rmtree(path, ignore_errors=True)
            path.mkdir()
            fill(path)
            (path / _FINISHED).touch()
    return path
