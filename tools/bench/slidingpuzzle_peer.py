"""Runs PyPI's slidingpuzzle for comparison. It is installed under build/, since it pins an old NumPy."""

import importlib
import subprocess
import sys
import time
from types import ModuleType

from game.puzzle.board import Board
from game.refusal import Refusal
from tools.project import ROOT

VERSION = "0.1.5"
# The NumPy that it asks for has no wheels for Python 3.12 or later.
_NUMPY = "numpy==1.23.5" if sys.version_info < (3, 12) else "numpy==2.3.5"
_FOLDER = ROOT / "build" / "bench" / f"slidingpuzzle-{VERSION}-{sys.implementation.cache_tag}"


def load() -> ModuleType:
    done = _FOLDER / "installed"
    if not done.exists():
        print(f"Installing slidingpuzzle {VERSION} in {_FOLDER}", file=sys.stderr)
        options = "--quiet", "--disable-pip-version-check", "--no-deps", "--upgrade", "--target", str(_FOLDER)
        if subprocess.call([sys.executable, "-m", "pip", "install", *options, f"slidingpuzzle=={VERSION}", _NUMPY]):
            raise Refusal("pip could not install slidingpuzzle, so there is nothing to compare with.")
        done.touch()
    sys.path.insert(0, str(_FOLDER))
    return importlib.import_module("slidingpuzzle")


def shortest_length(peer: ModuleType, board: Board, seconds: float) -> int | None:
    """By its default search, A* with linear conflicts. None if that takes more CPU time than allowed."""
    deadline = time.process_time() + seconds

    def estimate(tiles: object) -> object:
        if time.process_time() > deadline:
            raise TimeoutError
        return peer.linear_conflict_distance(tiles)

    try:
        return len(peer.search(peer.from_iter(board.rows, board.columns, board.tiles), heuristic=estimate).solution)
    except TimeoutError:
        return None
