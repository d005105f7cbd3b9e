"""Keeps the save as one file for each part."""

import os
import tempfile
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return Path(os.environ.get("TILES_AND_TAILS_DATA") or user_data_path("tiles-and-tails", appauthor=False))


def write_atomically(path: Path, text: str, durable: bool = True) -> None:
    """A reader finds the old text or the new, whenever the program is killed."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".draft-")
    try:
        with open(handle, "w", encoding="utf-8", errors="surrogateescape", newline="") as file:
            file.write(text)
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
            write_atomically(file, text, durable=not name.startswith("game-"))
