"""`./build.sh add`: puts clean copies of pictures into the project, and records their order."""

import argparse
import os
import re
import secrets
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import tomlkit
from tomlkit.items import Table
from tqdm import tqdm

from game.host.native import own_site, photo, picture_record, picture_scan, site_settings
from game.host.native.folder import write_atomically
from game.host.native.picture_record import Record, Row
from game.host.native.site_settings import Settings
from game.refusal import Refusal
from game.site import STOCK
from tools import cache, places
from tools.project import ROOT, ToolError
from tools.site_assets import WORKERS

DEFAULT_FOLDER = "my-pictures"
# Devices and exports name these folders themselves, often after a date or a place, so they make no albums.
_MACHINE_MADE = re.compile(
    r"""dcim|camera(\ roll)?|\d{3}[a-z_]{5}|takeout.*|google\ \w+|icloud\ photos.*|photos|pictures|internal\ storage
    |photos\ from\ \d{4}|fotos\ (von|de)\ \d{4}|photos\ de\ \d{4}|[\d\W_年月日]+[a-z]?
    |.*(\d{4}[-_.年]?\d\d?[-_.月]\d\d?|(19|20)\d{6}|\d\d?[-_.]\d\d?[-_.]\d{4}
    |\d\d?\.?\ \w+\ \d{4}|\w\ \d\d?,\ \d{4}).*""",
    re.IGNORECASE | re.VERBOSE,
)


class Original(NamedTuple):
    file: Path
    album: str
    caption_key: str | None  # This is its key under [captions] in site.toml.
    name: str = ""  # A picture that is already on the site keeps the name that saves know it by.


class Copy(NamedTuple):
    jpeg: bytes
    source: str


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="./build.sh add",
        description="Puts upright, smaller copies of pictures into the project, with no place, date or file name.",
        epilog="Folders inside a PATH become albums. The originals are never changed. See docs/own-site.md.",
    )
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a picture, or a folder of them")
    print("\n".join(add(parser.parse_args(argv).paths)))
    return 0


def add(paths: Sequence[Path], project: Path = ROOT) -> list[str]:
    """Returns the report's lines. Nothing is written until every picture has been read."""
    project = project.resolve()
    settings = site_settings.read(project) or Settings()
    folder, shown = _destination(project, settings)
    record = picture_record.read(folder)
    outside = _outside_the_site([Path(os.path.abspath(os.path.expanduser(path))) for path in paths], project, folder)

    adopted = _not_yet_recorded(shown, record, settings) if shown else []
    taken_keys = own_site.caption_keys(settings.captions, (folder / row.file for row in record.rows), folder).values()
    free_captions = {key: text for key, text in settings.captions.items() if key not in taken_keys}
    scan = picture_scan.Scan(outside, prefer=lambda file: bool(_album(file, outside)))
    on_site = {_real(original.file) for original in adopted}
    new = [_original(file, outside, free_captions) for file in scan.pictures if _real(file) not in on_site]
    if len(new) > picture_scan.MOST_PICTURES:
        raise picture_scan.too_many(outside[0] if len(outside) == 1 else Path(os.path.commonpath(outside)))

    batch = _Batch(folder, record, scan)
    batch.take([*adopted, *new])
    stock_count = sum(name in STOCK.names for name in shown.files) if shown else 0
    total = stock_count + sum((folder / row.file).is_file() for row in record.rows) + len(batch.jpegs)
    if total > picture_scan.MOST_PICTURES:
        raise ToolError(f"the site would have {total} pictures, and {picture_scan.MOST_PICTURES} is the most")
    if not batch.rows and not shown:
        raise ToolError("\n".join(["no picture was found to add.", *scan.warnings]))

    report = [*scan.warnings, *batch.no_longer_wanted()]
    if shown and shown.folder.resolve() == folder:
        report += _move_originals_out(folder, project, record, shown)
    first_batch = record.first_batch or (len(shown.files) if shown else total)
    batch.write(first_batch)
    _update_settings(project, folder, settings, batch.new_caption_keys)
    albums = list(dict.fromkeys(row.album for row in batch.rows[len(record.rows) :] if row.album))
    where = folder.relative_to(project).as_posix()
    if albums:
        report.append(f"Players will see these albums' names: {'; '.join(albums)}")
        report.append(f"You can change them in {where}/{picture_record.FILE_NAME}.")
    return [*report, f"Added {len(batch.jpegs)} to {where}. The site has {total} picture{'s' * (total != 1)}."]


class _Batch:
    """The clean copies that one run makes, held in memory until all of them are ready."""

    def __init__(self, folder: Path, record: Record, scan: picture_scan.Scan) -> None:
        self._folder, self._scan = folder, scan
        self.rows = list(record.rows)
        self.jpegs: dict[str, bytes] = {}
        self.new_caption_keys: list[tuple[str, str]] = []
        # A picture is known by its original's digest, and by its copy's, which is the same whatever the metadata.
        self._known = {row.source: row for row in record.rows}
        for row in record.rows:
            if (folder / row.file).is_file():
                self._known[picture_scan.digest(folder / row.file)] = row
                self._known[cache.digest((folder / row.file).read_bytes())] = row

    def take(self, originals: list[Original]) -> None:
        workers = ThreadPoolExecutor(WORKERS)
        try:
            jobs = [workers.submit(self._copy, original.file) for original in originals]
            progress = tqdm(jobs, "Reading", unit="picture", mininterval=0.2 if sys.stderr.isatty() else 5)
            for original, job in zip(originals, progress, strict=True):
                try:
                    self._place(original, job.result())
                except Refusal as refusal:
                    if original.name:
                        raise ToolError(f"{original.file}: {refusal} Mend or remove it first.") from None
                    self._scan.pass_over(original.file, str(refusal).removesuffix("."))
        finally:
            workers.shutdown(cancel_futures=True)

    def no_longer_wanted(self) -> list[str]:
        """Names the copies, from earlier runs, of pictures that have since been edited or deleted."""
        readable = (file for file in self._scan.replaced if file.is_file() and os.access(file, os.R_OK))
        rows = {file: self._known.get(picture_scan.digest(file)) for file in readable}
        return [
            f"{file.name} has since been edited or deleted. To take it off the site, delete {self._folder / row.file}"
            for file, row in rows.items()
            if row and (self._folder / row.file).is_file()
        ]

    def write(self, first_batch: int) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        for name, jpeg in self.jpegs.items():
            (self._folder / name).write_bytes(jpeg)
        _write_text(self._folder / picture_record.FILE_NAME, Record(tuple(self.rows), first_batch).text)

    def _copy(self, file: Path) -> Copy:
        is_readable = file.is_file() and os.access(file, os.R_OK)
        source = picture_scan.digest(file) if is_readable else ""
        return Copy(b"" if source in self._known else photo.encode(photo.decode(file)), source)

    def _place(self, original: Original, copy: Copy) -> None:
        pixels = cache.digest(copy.jpeg)
        if row := self._known.get(copy.source) or self._known.get(pixels):
            is_there = row.file in self.jpegs or (self._folder / row.file).is_file()
            removed = f"it was removed from the site, and its row in {picture_record.FILE_NAME} keeps it out"
            self._scan.pass_over(original.file, "the site already has it" if is_there else removed)
        else:
            last = max((int(row.file[:-4]) for row in self.rows if row.file[:-4].isdecimal()), default=0)
            row = Row(f"{last + 1:03}.jpg", original.album, original.name or f"p{pixels}", copy.source)
            self.rows.append(row)
            self.jpegs[row.file] = copy.jpeg
            self._known[pixels] = row
        if original.caption_key:
            self.new_caption_keys.append((original.caption_key, row.file))


def _destination(project: Path, settings: Settings) -> tuple[Path, own_site.SiteFiles | None]:
    """Returns the folder for the copies, and the present site if it has pictures that must keep their places."""
    stock, default = project / "assets/pictures", project / DEFAULT_FOLDER
    if settings.pictures and settings.pictures.is_symlink() and not os.path.exists(settings.pictures):
        raise ToolError(f"{settings.file}: pictures names a link that leads to no folder")
    present = (settings.pictures or stock).resolve()
    pictures = picture_scan.Scan([present]).pictures if present.is_dir() else []
    is_stock = present == stock and all(file.stem in STOCK.names for file in pictures)
    shown = own_site.read(project) if pictures and not is_stock else None
    if present.is_relative_to(project) and not is_stock:
        if present in (project, project / "assets") or present.is_relative_to(project / places.ORIGINALS):
            raise ToolError(f"{settings.file}: pictures must name a folder that holds only the site's pictures")
        return present, shown
    if default.exists() and any(default.iterdir()):
        raise ToolError(
            f'{default} is not empty. To use what it holds, set pictures = "{DEFAULT_FOLDER}" in site.toml.'
        )
    return default, shown


def _outside_the_site(paths: list[Path], project: Path, folder: Path) -> list[Path]:
    """Leaves out paths in the site's own folder, which is always cleaned, and refuses those that Git would take."""
    outside = []
    for path in dict.fromkeys(paths):
        if not os.path.exists(path):
            raise ToolError(f"{path} does not exist")
        real = path.resolve()
        if real.is_relative_to(folder):
            continue
        if project.is_relative_to(real):
            raise ToolError(f"{path} holds the project itself. Name the folder of pictures.")
        is_safe = real.is_relative_to(project / places.ORIGINALS) or not real.is_relative_to(project)
        if not is_safe and not places.is_ignored(real, project):
            raise ToolError(f"{path} is inside the project, where Git would publish it. Move it out, and add it again.")
        outside.append(path)
    return outside


def _not_yet_recorded(shown: own_site.SiteFiles, record: Record, settings: Settings) -> list[Original]:
    """Returns the pictures that were put on the site by hand, in the site's order."""
    keys = own_site.caption_keys(settings.captions, shown.files.values(), shown.folder)
    settled = {*STOCK.names, *(row.name for row in record.rows)}
    return [
        Original(shown.files[picture.name], picture.album, keys.get(shown.files[picture.name]), picture.name)
        for picture in shown.site.pictures
        if picture.name not in settled
    ]


def _real(file: Path) -> str:
    """Unlike `Path.resolve`, this takes a link that leads to itself, which is then passed over as unreadable."""
    return os.path.realpath(file)


def _original(file: Path, roots: list[Path], captions: Mapping[str, str]) -> Original:
    key = own_site.caption_keys(captions, [file], _root_of(file, roots)).get(file)
    return Original(file, _album(file, roots), key)


def _root_of(file: Path, roots: list[Path]) -> Path:
    """One folder is the root of its own albums. Each of several folders is an album, as if its parent were named."""
    root = next(root for root in roots if file.is_relative_to(root))
    return root if root != file and len(roots) == 1 else root.parent


def _album(file: Path, roots: list[Path]) -> str:
    names = map(site_settings.clean, file.relative_to(_root_of(file, roots)).parent.parts)
    return " / ".join(name for name in names if not _MACHINE_MADE.fullmatch(name))


def _move_originals_out(folder: Path, project: Path, record: Record, shown: own_site.SiteFiles) -> list[str]:
    """Moves all that `add` did not write from the site's folder to one that Git ignores. Nothing is deleted."""
    staying = {row.file for row in record.rows} | {picture_record.FILE_NAME, site_settings.FILE_NAME}
    staying |= {file.name for name, file in shown.files.items() if name in STOCK.names}
    leaving = [entry for entry in folder.iterdir() if entry.name not in (*staying, ".DS_Store")]
    if not leaving:
        return []
    (project / places.ORIGINALS).mkdir(exist_ok=True)
    (project / places.ORIGINALS / ".gitignore").write_text("*\n")
    target = Path(tempfile.mkdtemp(prefix=f"{folder.name}-", dir=project / places.ORIGINALS))
    for entry in leaving:
        entry.rename(target / entry.name)
    return [
        f"The originals that were in {folder} are now in {target}, which Git ignores.",
        "If they were ever pushed, Git's history still has them: see docs/own-site.md.",
    ]


def _update_settings(project: Path, folder: Path, settings: Settings, new_keys: list[tuple[str, str]]) -> None:
    """Names the folder, gives the site an id, and keys captions by the copies, so that no original's name is left."""
    file = project / site_settings.FILE_NAME
    before = site_settings.toml_text(file) if file.exists() else ""
    document = tomlkit.parse(before)
    written = {key.lower(): key for key in document}
    changes = {} if settings.id else {"id": secrets.token_hex(6)}
    if (settings.pictures or project / "assets/pictures").resolve() != folder:
        changes["pictures"] = folder.relative_to(project).as_posix()
    document.update({written[key]: value for key, value in changes.items() if key in written})
    # New lines go first, where no [captions] that the owner writes later can come above them.
    new_lines = tomlkit.dumps({key: value for key, value in changes.items() if key not in written})
    if new_keys:
        if not isinstance(document[written["captions"]], Table):  # Dotted keys, say, cannot be edited in place.
            del document[written["captions"]]
            document[written["captions"]] = dict(settings.captions)
        captions = document[written["captions"]]
        assert isinstance(captions, dict)
        for old_key in dict(new_keys):
            del captions[old_key]
        captions.update({new_key: settings.captions[old_key] for old_key, new_key in new_keys})
    if (after := new_lines + "\n" * bool(new_lines) + tomlkit.dumps(document)) != before:
        _write_text(file, after)


def _write_text(file: Path, text: str) -> None:
    write_atomically(file, [text.encode()])
    file.chmod(0o644)
