"""The files of the npm packages that tests and benchmarks use, pinned and cached outside the checkout."""

import shutil
from pathlib import Path

from tools import cache
from tools.project import ToolError, run_quietly

VERSIONS = {
    "axe-core": "4.14.1",
    "darkreader": "4.9.133",
    "pyodide": "0.29.5",
    "headbreaker": "3.0.0",
    "konva": "6.0.0",
}


def package(name: str, version: str | None = None) -> Path:
    """The folder of a package's own files. None of its scripts is run and none of its dependencies is fetched."""
    pinned = f"{name}@{version or VERSIONS[name]}"

    def fill(folder: Path) -> None:
        if not shutil.which("npm"):
            raise ToolError(f"npm is needed to fetch {pinned}. Install Node.js.")
        run_quietly(f"fetch {pinned}", "npm", "pack", "--silent", "--ignore-scripts", pinned, cwd=folder)
        (tarball,) = folder.glob("*.tgz")
        shutil.unpack_archive(tarball, folder)
        tarball.unlink()

    return cache.entry("npm-" + pinned.replace("/", "-"), fill) / "package"
