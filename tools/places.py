"""Keeps pictures that say where they were taken out of the repository, which may be public."""

import os
import re
import subprocess
import warnings
from collections.abc import Iterator
from pathlib import Path

import pillow_heif
from PIL import ExifTags, Image, IptcImagePlugin

from game.host.native.picture_scan import PICTURE_ENDINGS
from game.site import STOCK
from tools.project import ToolError

ORIGINALS = "originals"
_UNTRACKED_FOLDERS = ("build", "dist", ORIGINALS)  # These are in .gitignore.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF")
_XMP_PLACE = re.compile(rb'(GPSLatitude|:City|:Location|:Sublocation)(="[^"]|>[^<\s])')
_SIDECARS = (".json", ".xmp")
_TAKEOUT_PLACE = re.compile(rb'"geoData(Exif)?":\s*{\s*"latitude":\s*-?[0.]*[1-9]')
_IPTC_CITY, _IPTC_SUBLOCATION = (2, 90), (2, 92)
_MOST_NAMED = 10


def refuse_any_in(project: Path, pictures: Path) -> None:
    """`pictures` is the site's folder of pictures, which `add` can clean where it lies."""
    with_places = filter(holds_place, _files(project))
    found = [file for file in with_places if _is_copied(file, project, pictures) or not is_ignored(file, project)]
    if not found:
        return
    names = [f"  {file.relative_to(project).as_posix()}" for file in found[:_MOST_NAMED]]
    names += [f"  and {len(found) - _MOST_NAMED} more"] if found[_MOST_NAMED:] else []
    # A file that has taken a stock picture's name is one that `add` leaves where it is.
    stock = {project / f"assets/pictures/{name}" for name in STOCK.names}
    can_be_added = any(file.suffix.lower() not in _SIDECARS and file.with_suffix("") not in stock for file in found)
    if can_be_added and all(file.resolve().is_relative_to(pictures.resolve()) for file in found):
        folder = Path(os.path.relpath(pictures.resolve(), project.resolve())).as_posix()
        cure = f'To replace them with clean copies, run: ./build.sh add "{folder}"'
    else:
        cure = "Move them out of the project, and bring in clean copies with: ./build.sh add PATH"
    cause = (
        "these files hold the place where a picture was taken, which the repository or the site would show to anyone:"
    )
    history = "If they were ever pushed, Git's history still has them: see docs/own-site.md."
    raise ToolError("\n".join([cause, *names, cure, history]))


def holds_place(file: Path) -> bool:
    if file.suffix.lower() in _SIDECARS:
        return bool((_XMP_PLACE if file.suffix.lower() == ".xmp" else _TAKEOUT_PLACE).search(file.read_bytes()))
    pillow_heif.register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            latitude = image.getexif().get_ifd(ExifTags.IFD.GPSInfo).get(ExifTags.GPS.GPSLatitude)
            xmp = image.info.get("xmp") or b""
            iptc = IptcImagePlugin.getiptcinfo(image) or {}
    except Exception:  # Pillow's decoders share no narrower error. The build names a damaged picture if it is used.
        return False
    has_xmp_place = _XMP_PLACE.search(xmp if isinstance(xmp, bytes) else str(xmp).encode())
    return bool(latitude or has_xmp_place or iptc.get(_IPTC_CITY) or iptc.get(_IPTC_SUBLOCATION))


def is_ignored(path: Path, project: Path) -> bool:
    """Says whether Git passes over a path. A project that is not a repository yet may become one, so there it is no."""
    try:
        answer = subprocess.run(["git", "check-ignore", "--quiet", path.absolute()], cwd=project, capture_output=True)
    except OSError:
        return False
    return answer.returncode == 0 and (project / ".git").exists()


def _is_copied(file: Path, project: Path, pictures: Path) -> bool:
    """A build publishes any other file under assets/ as it is, even one that Git ignores."""
    is_cleaned = file.is_relative_to(project / "assets/pictures") or file.resolve().is_relative_to(pictures.resolve())
    return file.is_relative_to(project / "assets") and not is_cleaned


def _files(project: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(project):
        skipped = (".git", ".venv", *_UNTRACKED_FOLDERS) if parent == str(project) else ()
        folders[:] = sorted(name for name in folders if name not in skipped)
        files = (Path(parent, name) for name in sorted(names) if name.lower().endswith((*PICTURE_ENDINGS, *_SIDECARS)))
        yield from (file for file in files if file.is_file() and not file.is_symlink())
