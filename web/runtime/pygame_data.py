"""Stands in for pygame/pkgdata.py, which pygame asks for its default font and for a window's icon."""

from typing import BinaryIO


def getResource(name: str) -> BinaryIO:
    if name != "freesansbold.ttf":
        raise FileNotFoundError(name)
    from pygame import default_font  # type: ignore[attr-defined]  # library.py writes this module.

    with open(f"/tmp/{name}", "ab") as file:
        if not file.tell():
            file.write(default_font.FONT)
    return open(f"/tmp/{name}", "rb")
