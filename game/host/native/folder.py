"""Keeps the save as one file for each part."""

import os
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

_DRAFT_LIFE_S = 10  # A younger draft may be one that another window is writing.


def data_folder() -> Path:
    return Path(os.environ.get("TILES_AND_TAILS_DATA") or user_data_path("tiles-and-tails", appauthor=False))


def write_atomically(path: Path, pieces: Iterable[bytes], durable: bool = True) -> None:
    """A reader finds the old content or the new, whenever the program is killed."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".draft-")
    try:
        with open(handle, "wb") as file:
            file.writelines(pieces)
            if durable:
                file.flush()
                os.fsync(handle)
        os.replace(draft, path)
    except OSError:
        os.unlink(draft)
        raise


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.clear_drafts()

    def clear_drafts(self) -> None:
        """Removes what was being written when the game was killed."""
        for draft in self.path.glob(".draft-*"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _DRAFT_LIFE_S:
                    draft.unlink()

    def sizes(self, prefix: str) -> dict[str, int]:
        sizes = {}
        for file in self.path.glob(f"{prefix}*.json"):
            with suppress(FileNotFoundError):  # Another window has just removed it.
                sizes[file.stem] = file.stat().st_size
        return sizes

    def read(self, name: str, limit: int | None = None) -> str | None:
        try:
            with open(self.path / f"{name}.json", encoding="utf-8", errors="surrogateescape", newline="") as file:
                return file.read(limit)
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str | None) -> None:
        file = self.path / f"{name}.json"
        if text is None:
            file.unlink(missing_ok=True)
        else:
            self.path.mkdir(parents=True, exist_ok=True)
            # Games are saved at every move, when waiting for the disk would stutter.
            write_atomically(file, [text.encode(errors="surrogateescape")], durable=not name.startswith("play-"))
