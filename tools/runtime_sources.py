"""Fetches what the bundled runtime is made from: checksummed source archives, and compilers from conda-forge."""

import asyncio
import hashlib
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tools import cache
from tools.project import ToolError, run_quietly

DEBIAN = "https://deb.debian.org/debian/"
DEBIAN_SNAPSHOT = "https://snapshot.debian.org/file/"


class Source(NamedTuple):
    sha256: str
    key: str  # A Debian file's SHA-1, or a requirement for PyPI.
    path: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


def listed(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]


def fetch(source: Source) -> Path:
    """The source's archive, downloaded once."""

    def fill(folder: Path) -> None:
        file = folder / source.name
        if source.path.startswith("pool/"):
            _download(file, source.sha256, _debian_addresses(source))
        else:
            command = ("-m", "unearth", "--no-binary", "--download", str(folder), source.key)
            run_quietly(f"download {source.name}", sys.executable, *command)
            if hashlib.sha256(file.read_bytes()).hexdigest() != source.sha256:
                raise ToolError(f"{source.name} does not match its checksum")

    return cache.entry(f"source-{source.sha256[:10]}", fill) / source.name


def install(packages: Sequence[str], prefix: Path) -> None:
    """Makes a conda environment. Its files are hard links into one store, so a second one costs little."""
    import rattler

    async def solve_and_install() -> None:
        store = cache.folder() / "conda"
        gateway = rattler.Gateway(cache_dir=store / "index")
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], packages, gateway, virtual_packages=machine)
        await rattler.install(
            records, prefix, cache_dir=store / "packages", execute_link_scripts=True, show_progress=sys.stderr.isatty()
        )

    try:
        asyncio.run(solve_and_install())
    except Exception as error:  # Rattler's errors share no narrower base.
        raise ToolError(f"could not install {', '.join(packages)} from conda-forge: {error}") from error


def _debian_addresses(source: Source) -> Iterator[str]:
    """A mirror drops a file once Debian has moved on. The snapshot archive is slower, but keeps everything."""
    if shutil.which("apt-get"):
        query = ("indextargets", "--no-release-info", "--format", "$(REPO_URI)")
        mirrors = run_quietly("ask apt for its mirror", "apt-get", *query).split()
        yield from {url + source.path for url in mirrors if url.startswith("http") and url.endswith("/debian/")}
    yield DEBIAN + source.path
    yield DEBIAN_SNAPSHOT + source.key


def _download(file: Path, sha256: str, addresses: Iterator[str]) -> None:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    failures = []
    for address in addresses:
        try:
            pooch.retrieve(address, sha256, file.name, file.parent)
        except (OSError, ValueError) as error:
            failures.append(f"{address}: {error}")
        else:
            return
    raise ToolError("\n  ".join([f"could not download {file.name}", *failures]))
