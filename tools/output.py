"""Writes a built site's folder and zip, and replaces or removes only what an earlier build wrote."""

import os
import re
import stat
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.host.native.picture_scan import BUILT_PAGE_MARK, is_built_site
from tools import archive, page
from tools.project import ToolError

ALREADY_COMPRESSED = (".apk", ".zip", ".bin", ".jpg", ".png")
# A page lists the files that it loads. These are a build's other files, and what an interrupted build may leave.
_UNLISTED = re.compile(
    r"""index\.html | \.nojekyll | icon-(512|full-bleed)\.png | preview\.jpg | LICENSE\.txt | licences\.txt
    | 404\.html | favicon\.png | icon-192\.png | game-[0-9a-f]{10}\.apk | assets/(CREDITS\.md|fonts/LICENSE-\w+\.txt)
    | assets/(pictures|thumbs)/[^/]+\.[0-9a-f]{10}\.jpg""",
    re.VERBOSE,
)
_UNLISTED_WHEN_BUNDLED = re.compile(r"sw\.js|runtime-recipe/[^/]+")

Files = dict[str, bytes]


def check_usable(out: Path) -> None:
    """Accepts an earlier build, or a folder that holds no more than a host's own files, such as .git and CNAME."""
    if not out.exists() or is_built_site(out):
        return
    if out.is_file() or any(entry.name[0] != "." and entry.name != "CNAME" for entry in out.iterdir()):
        raise ToolError(f"{out} holds something other than an earlier build, so it is left alone")


def write_folder(out: Path, files: Files) -> None:
    """The page changes only once its files are there, since the folder may be being served."""
    index = out / "index.html"
    earlier = _built(index.read_bytes(), _paths_in(out)) if index.exists() else set()
    changed = {path: data for path, data in files.items() if not _holds(out / path, data)}
    for path in changed.keys() - earlier:
        if os.path.lexists(out / path) and path != ".nojekyll":
            raise ToolError(f"the build would replace {out / path}, which no build wrote. Move it away.")
    if not index.exists():  # A folder that an interrupted build leaves must be known as ours.
        archive.write_files(out, {"index.html": files["index.html"]})
    archive.write_files(out, changed)
    for path in earlier - files.keys():
        (out / path).unlink()
        with suppress(OSError):
            os.removedirs((out / path).parent)


def write_zip(file: Path, files: Files) -> bool:
    """Returns False, and writes nothing, if a file of that name is not an earlier build's."""
    if os.path.lexists(file) and not is_built_zip(file):
        return False
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    with zipfile.ZipFile(draft, "w") as packed:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16  # 3 stands for Unix.
            method = zipfile.ZIP_STORED if path.endswith(ALREADY_COMPRESSED) else zipfile.ZIP_DEFLATED
            packed.writestr(entry, data, method)
    draft.replace(file)
    return True


def is_built_zip(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as packed:
            index, paths = packed.read("index.html"), packed.namelist()
    except (OSError, KeyError, RuntimeError, zipfile.BadZipFile):
        return False
    return BUILT_PAGE_MARK in index and _built(index, paths) == set(paths)


def _built(index: bytes, paths: Iterable[str]) -> set[str]:
    """Returns those of the paths that were written by the build of this page."""
    settings = page.settings_of(index)
    listed = {*settings.get("names", {}).values(), *settings.get("digests", {})}
    patterns = [_UNLISTED, *([_UNLISTED_WHEN_BUNDLED] if "offline" in settings else [])]
    listed -= settings.get("names", {}).keys()
    return {path for path in paths if path in listed or any(pattern.fullmatch(path) for pattern in patterns)}


def _paths_in(out: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(out):
        folders[:] = [name for name in folders if name[0] != "."]
        files = (Path(parent, name) for name in names)
        yield from (file.relative_to(out).as_posix() for file in files if not file.is_symlink())


def _holds(file: Path, data: bytes) -> bool:
    return file.is_file() and file.read_bytes() == data
