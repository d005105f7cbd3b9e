"""Has pygbag pack the game and fill in the page template."""

import sys
from pathlib import Path

from tools import cache
from tools.project import ToolError, run_quietly

DESKTOP_ONLY = ("game/cli.py", "game/commands/", "game/__main__.py", "game/host/desktop.py", "game/host/native/")
# What the first frame shows. The page fetches every other asset when the game asks for it.
PACKED_ASSETS = ("assets/fonts/text.ttf", "assets/fonts/icons.ttf", "assets/thumbs/red-panda.jpg")


def browser_code(project: Path) -> dict[str, bytes]:
    """The Python files that run in a browser, by their path in the project."""
    files = [project / "main.py", *sorted((project / "game").rglob("*.py"))]
    paths = (file.relative_to(project).as_posix() for file in files)
    return {path: (project / path).read_bytes() for path in paths if not path.startswith(DESKTOP_ONLY)}


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def pack(files: dict[str, bytes], template: str, icon: bytes, cdn: str, scratch: Path) -> tuple[Path, str]:
    """The archive's file and the page's text."""
    # pygbag packs all that it finds in a folder and names the archive after it.
    stage = scratch / f"game-{cache.digest(*(path.encode() + data for path, data in files.items()))}"
    write_files(stage, files)
    # Without a template and an icon of ours it would ask its CDN for them. Without --no_opt it rewrites the code.
    write_files(scratch, {"page.tmpl": template.encode(), "icon.png": icon})
    options = ("--build", "--no_opt", "--template", "page.tmpl", "--icon", "icon.png", "--cdn", cdn)
    log = run_quietly("pack the game", sys.executable, "-m", "pygbag", *options, stage, cwd=scratch)
    apk, page = stage / f"build/web/{stage.name}.apk", stage / "build/web/index.html"
    if not (apk.is_file() and page.is_file()):
        raise ToolError(f"pygbag built nothing:\n{log}")
    return apk, page.read_text(encoding="utf-8")
