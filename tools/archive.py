"""Has pygbag pack the game and fill in the page template."""

import re
import sys
import zipfile
from pathlib import Path

from tools import cache
from tools.browser_rules import DESKTOP_ONLY
from tools.project import ToolError, run_quietly

# The page fetches these when the game asks for them. Every other asset is packed, so that it loads by its path.
_FETCHED = re.compile(r"assets/(pictures/|thumbs/|tables/|translations/|fonts/(?!text\.|icons\.)\w+\.ttf)")
_NOTE = re.compile(r"assets/(CREDITS\.md|.*/LICENSE[^/]*)")


def is_note(path: str) -> bool:
    return bool(_NOTE.fullmatch(path))


def is_packed(asset: str) -> bool:
    return not (_FETCHED.match(asset) or is_note(asset))


def browser_files(project: Path) -> dict[str, bytes]:
    """The code that runs in a browser and the data that lies among it, by their path in the project."""
    files = [project / "main.py", *sorted(file for file in (project / "game").rglob("*") if file.is_file())]
    paths = (file.relative_to(project).as_posix() for file in files)
    kept = (
        path for path in paths if not path.startswith(DESKTOP_ONLY) and not re.search(r"/(\.|__pycache__)|~$", path)
    )
    return {path: (project / path).read_bytes() for path in kept}


def browser_code(project: Path) -> dict[str, bytes]:
    return {path: data for path, data in browser_files(project).items() if path.endswith(".py")}


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def pack(files: dict[str, bytes], template: str, icon: bytes, cdn: str, scratch: Path) -> tuple[Path, str]:
    """The archive's file and the page's text."""
    # pygbag packs all that it finds in a folder and names the archive after it.
    stage = scratch / f"game-{cache.digest(*(path.encode() + data for path, data in files.items()))}"
    write_files(stage, {path: data for path, data in files.items() if path.endswith(".py")})
    # Without a template and an icon of ours it would ask its CDN for them. Without --no_opt it rewrites the code.
    write_files(scratch, {"page.tmpl": template.encode(), "icon.png": icon})
    options = ("--build", "--no_opt", "--template", "page.tmpl", "--icon", "icon.png", "--cdn", cdn)
    log = run_quietly("pack the game", sys.executable, "-m", "pygbag", *options, stage, cwd=scratch)
    apk, page = stage / f"build/web/{stage.name}.apk", stage / "build/web/index.html"
    if not (apk.is_file() and page.is_file()):
        raise ToolError(f"pygbag built nothing:\n{log}")
    # pygbag leaves out files and folders by their names and refuses some sounds, so the rest is added here.
    with zipfile.ZipFile(apk, "a") as archive:
        for path in sorted(files.keys() - {name.removeprefix("assets/") for name in archive.namelist()}):
            archive.writestr(zipfile.ZipInfo(f"assets/{path}"), files[path], zipfile.ZIP_DEFLATED)
    return apk, page.read_text(encoding="utf-8")
