"""Stands in for pygame/pkgdata.py, which pygame asks for its default font. library.py adds the font's bytes."""

import os
from typing import BinaryIO

FONT = b""


def getResource(name: str) -> BinaryIO:
    path = f"/tmp/{name}"
    if not os.path.exists(path):
        with open(path, "wb") as file:
            file.write(FONT)
    return open(path, "rb")
