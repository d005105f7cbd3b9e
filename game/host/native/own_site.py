"""Works out what a site is made of, from an owner's site.toml, options and folder of pictures."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from game.host.files import ASSETS
from game.host.native import folder as saves
from game.host.native import picture_record, picture_scan, site_settings
from game.host.native.site_settings import MOST_CAPTION_LETTERS, MOST_TITLE_LETTERS, Settings, clean, one_line
from game.host.native.site_settings import SiteError as SiteError
from game.site import STOCK, Picture, Site, published_name

_MOST_STEM_LETTERS = 48  # Saves made with release fe64c2f know a picture by this much of its file's name.


class SiteFiles(NamedTuple):
    site: Site
    files: dict[str, Path]  # The keys are the pictures' names.
    folder: Path
    warnings: tuple[str, ...]
    is_searchable: bool = True  # Search engines may list the site.


def stock_folder(assets: Path = Path(ASSETS)) -> Path:
    """The tests name stand-ins here when an owner has replaced the stock pictures."""
    stand_ins = os.environ.get("TILES_AND_TAILS_STOCK")
    return Path(stand_ins) if stand_ins and assets.samefile(ASSETS) else assets / "pictures"


def data_folder(site: Site) -> Path:
    """Returns where the desktop game saves. A site that has gained an id starts with the saves that it had."""
    root = saves.data_folder()
    by_title, by_id = (root / "sites" / _digest(key) for key in (site.title, f"id:{site.id}"))
    without_id = by_title if site.own else root
    if not site.id:
        return without_id
    if without_id.is_dir() and not by_id.exists():
        draft = by_id.with_suffix(".draft")
        shutil.copytree(without_id, draft, ignore=shutil.ignore_patterns("sites"), dirs_exist_ok=True)
        draft.rename(by_id)
    return by_id


def read(project: Path | None = None, pictures: Path | None = None, title: str | None = None) -> SiteFiles:
    """The options win over a site.toml among the pictures, and that over the project's."""
    assets = project / "assets" if project else Path(ASSETS)
    if pictures and not os.path.isdir(pictures := Path(os.path.expanduser(pictures))):
        raise SiteError(f"{pictures} is not a folder of pictures")
    settings = _settings(assets, pictures)
    folder = pictures or settings.pictures or stock_folder(assets)
    scan = _scan(folder)
    record = picture_record.read(folder)
    listed, files = _pictures(scan, record, folder, folder.resolve() == stock_folder(assets).resolve())

    keys = caption_keys(settings.captions, files.values(), folder)
    captions = {
        file: one_line(settings.captions[key], f"The caption for {key}", MOST_CAPTION_LETTERS)
        for file, key in keys.items()
    }
    unmatched = [key for key in settings.captions if key not in keys.values()]
    warnings = [*scan.warnings, *(f"{settings.file}: the caption for {key} matches no picture" for key in unmatched)]

    title = next(text for text in (title, settings.title, STOCK.title) if text is not None)
    title = one_line(title, "The title", MOST_TITLE_LETTERS)
    own_names = files.keys() - STOCK.names
    site = Site(
        title,
        tuple(picture._replace(caption=captions.get(files[picture.name], picture.caption)) for picture in listed),
        settings.accent,
        settings.games,
        settings.whole,
        own=title != STOCK.title or own_names == files.keys(),
        id=settings.id,
        first_batch=record.first_batch,
    )
    return SiteFiles(site, files, folder, tuple(warnings), settings.searchable or not (site.own or own_names))


def caption_keys(captions: Mapping[str, str], files: Iterable[Path], folder: Path) -> dict[Path, str]:
    """A caption's key is a picture's path in the folder, or its file's name, with or without the ending."""
    keys = {clean(key).casefold().replace("\\", "/"): key for key in captions}
    matched = {}
    for file in files:
        path = file.relative_to(folder)
        spellings = (path.as_posix(), path.with_suffix("").as_posix(), path.name, path.stem)
        if key := next(filter(None, (keys.get(clean(spelling).casefold()) for spelling in spellings)), None):
            matched[file] = key
    return matched


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _settings(assets: Path, pictures: Path | None) -> Settings:
    if pictures and (among_pictures := site_settings.read(pictures)):
        return among_pictures
    # The project's own file is hidden from the tests, which must not depend on an owner's choices.
    is_hidden = "TILES_AND_TAILS_STOCK" in os.environ and assets.samefile(ASSETS)
    settings = (None if is_hidden else site_settings.read(assets.parent)) or Settings()
    usual = settings.pictures or stock_folder(assets)
    is_another_site = pictures and os.path.realpath(pictures) != os.path.realpath(usual)
    return settings._replace(id="") if is_another_site else settings


def _scan(folder: Path) -> picture_scan.Scan:
    if not os.path.isdir(folder):
        raise SiteError(
            f"{folder} is not a folder of pictures on this computer. "
            "Correct or remove the line of site.toml that sets pictures, and run: ./build.sh add FOLDER"
        )
    scan = picture_scan.Scan([folder])
    if len(scan.pictures) > picture_scan.MOST_PICTURES:
        raise picture_scan.too_many(folder)
    if not scan.pictures:
        endings = " ".join(picture_scan.PICTURE_ENDINGS)
        raise SiteError("\n".join([f"{folder} holds no picture ({endings})", *scan.warnings]))
    return scan


def _pictures(
    scan: picture_scan.Scan, record: picture_record.Record, folder: Path, is_stock_folder: bool
) -> tuple[list[Picture], dict[str, Path]]:
    """The stock pictures come first, then those that `add` recorded, and then any others in reading order."""
    rows = {folder / row.file: row for row in record.rows}
    stock = {picture.name: picture for picture in STOCK.pictures if is_stock_folder}
    stock_files: dict[str, Path] = {}
    others: dict[Path, Picture] = {}
    taken = {row.name for row in record.rows}
    for file in (file for file in scan.found if file not in rows):
        stem = re.sub(r'[\\/:*?"<>|]', "-", clean(file.stem))[:_MOST_STEM_LETTERS].strip() or "picture"
        if stem in stock_files:
            raise SiteError(f"two files in {folder} are both named {stem}")
        if stem in stock:
            stock_files[stem] = file
            continue
        name, number = published_name(stem), 1
        while name in taken:
            number += 1
            name = published_name(f"{stem}-{number}")
        taken.add(name)
        others[file] = Picture(name, "", " / ".join(map(clean, file.relative_to(folder).parent.parts)))
    by_file = {stock_files[name]: picture for name, picture in stock.items() if name in stock_files}
    by_file |= {file: Picture(row.name, "", clean(row.album)) for file, row in rows.items()} | others
    shown = set(scan.pictures)
    by_file = {file: picture for file, picture in by_file.items() if file in shown}
    return list(by_file.values()), {picture.name: file for file, picture in by_file.items()}
