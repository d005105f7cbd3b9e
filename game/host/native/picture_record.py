"""The file in which `./build.sh add` records the order, names and albums of a site's pictures."""

import json
import tomllib
from pathlib import Path
from typing import NamedTuple

from game.host.native.site_settings import SiteError, toml_text

FILE_NAME = "pictures.toml"
_HEADING = """\
# ./build.sh add writes this file. Levels take the pictures in this order, so it only grows at its end.
# You may change an album's name. To remove a picture, delete its file: the row keeps it from being added again,
# until you delete the row too. Stars belong to a level's number, so later pictures then move under other stars.
"""


class Row(NamedTuple):
    file: str
    album: str
    name: str  # Links and saves know the picture by this.
    source: str  # This digest of the original keeps it from being added twice.


class Record(NamedTuple):
    rows: tuple[Row, ...] = ()
    first_batch: int = 0  # This is `Site.first_batch`.

    @property
    def text(self) -> str:
        rows = (
            ", ".join(f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in row._asdict().items())
            for row in self.rows
        )
        lines = "".join(f"  {{ {row} }},\n" for row in rows)
        return f"{_HEADING}first_batch = {self.first_batch}\norder = [\n{lines}]\n"


def read(folder: Path) -> Record:
    """A folder with no such file has an empty record."""
    file = folder / FILE_NAME
    if not file.is_file():
        return Record()
    table = tomllib.loads(toml_text(file))
    try:
        record = Record(tuple(Row(**row) for row in table["order"]), table["first_batch"])
        is_whole = isinstance(record.first_batch, int) and all(map(_is_valid, record.rows))
    except (KeyError, TypeError):
        is_whole = False
    if not is_whole or len({row.name for row in record.rows}) < len(record.rows):
        raise SiteError(f"{file} is not as ./build.sh add wrote it. Undo its last change: only albums may be renamed.")
    return record


def _is_valid(row: Row) -> bool:
    return all(isinstance(value, str) for value in row) and row.name.isalnum()
