"""Makes a site's licences.txt, which has the notice of every part that the site carries."""

import tarfile
from collections.abc import Mapping
from pathlib import Path

from tools import cache, runtime, runtime_sources

_HOSTED = (
    "This site loads CPython (PSF licence), pygame-ce (LGPL 2.1), SDL (zlib licence) and pygbag (MIT licence) from\n"
    "pygbag's own servers, and carries no copy of them.\n"
)
# These works lie inside the runtime's sources and have notices of their own. Each row gives a heading, how the
# source archive's name starts, the file in it, and the text at which the notice ends if it is not the whole file.
_INCORPORATED = (
    ("Code inside CPython, such as the Mersenne Twister, dtoa and SipHash", "python3", "Doc/license.rst", ""),
    ("HACL*, which is CPython's MD5, SHA-1 and SHA-2", "python3", "Modules/_hacl/Hacl_Hash_SHA2.c", "*/"),
    (
        "FreeSans Bold, which is pygame's default font (src_py/freesansbold.ttf in its source).\n"
        "Copyright 2002 Free Software Foundation. Its use is subject to the GNU General Public License",
        "freetype",
        "docs/GPLv2.TXT",
        "",
    ),
)


def text(notes: Mapping[str, bytes], bundled: bool) -> bytes:
    """`notes` are the project's own licence and those of its assets, by their paths in the site."""
    parts = [_section(path, data) for path, data in notes.items()]
    if not bundled:
        return b"".join([*parts, _section("The runtime", _HOSTED.encode())])
    # The notices are kept inside the runtime's folder, which must be all that a later build needs.
    folder = runtime.folder()
    incorporated = cache.entry(f"{folder.name}/notices-{cache.digest(repr(_INCORPORATED).encode())}", _extract)
    return b"".join([*parts, (folder / "licences.txt").read_bytes(), b"\n", (incorporated / "text").read_bytes()])


def _extract(result: Path) -> None:
    parts = []
    for heading, archive_name, path, end in _INCORPORATED:
        source = next(source for source in runtime.sources() if source.name.startswith(archive_name))
        with tarfile.open(runtime_sources.fetch(source)) as archive:
            member = archive.extractfile(next(member for member in archive if member.name.partition("/")[2] == path))
            assert member
            data = member.read()
        parts.append(_section(heading, b"".join(data.partition(end.encode())[:2]) if end else data))
    (result / "text").write_bytes(b"".join(parts))


def _section(heading: str, data: bytes) -> bytes:
    return f"==> {heading} <==\n".encode() + data.rstrip() + b"\n\n"
