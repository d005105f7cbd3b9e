"""Builds the site: a folder of static files, and a zip of it."""

import base64
import hashlib
import io
import json
import lzma
import os
import struct
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from PIL import Image

from game.host.native import own_site
from game.site import STOCK, Site
from tools import (
    archive,
    browser_rules,
    cache,
    licences,
    offline,
    output,
    page,
    places,
    runtime,
    site_assets,
    site_images,
    strings,
)
from tools.output import Files
from tools.project import ROOT, WEB, ToolError, run_quietly
from tools.uses import uses

RUNTIMES = ("pygbag", "bundled")
PYGBAG_CDN = "https://pygame-web.github.io/cdn/0.9.3/"
MOST_FILES_ON_ITCH = 1000
_LONGEST_BOARD = 3  # This is WIDEST_PHOTO of the game's screens, which the build does not import.
_PACKED_HEADER = struct.Struct("<IIBBBx")
# These keep their names, which browsers and hosts know them by, and are stored offline all the same.
_KEPT_BY_NAME = ("404.html", "favicon.png", "icon-192.png", "manifest.json")


def build(
    out: Path,
    runtime_name: str,
    *,
    cdn: str = PYGBAG_CDN,
    site_url: str = "",
    project: Path = ROOT,
    pictures: Path | None = None,
    title: str | None = None,
) -> Path:
    """Builds into the folder `out`, writes `out`.zip beside it, and returns the folder."""
    output.check_usable(out)
    try:
        chosen = own_site.read(project, pictures, title)
    except own_site.SiteError as error:
        raise ToolError(str(error)) from None
    places.refuse_any_in(project, chosen.folder)
    _warn(*chosen.warnings, *strings.warnings(project))
    files = _files(project, chosen, runtime_name, cdn, site_url)
    output.write_folder(out, files)
    if not output.write_zip(Path(f"{out}.zip"), files):
        _warn(f"{out}.zip is not an earlier build's, so it is left alone and no zip is made")
    if (excess := len(files) - MOST_FILES_ON_ITCH) > 0:
        _warn(
            f"the site has {len(files)} files, and itch.io takes {MOST_FILES_ON_ITCH}. "
            f"To publish there, remove {(excess + 1) // 2} of its pictures."
        )
    return out


def _warn(*warnings: str) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def _files(project: Path, chosen: own_site.SiteFiles, runtime_name: str, cdn: str, site_url: str) -> Files:
    bundled, site = runtime_name == "bundled", chosen.site
    assets = site_assets.collect(project, chosen.files, chosen.folder)
    _warn(*_cropped_despite_whole(chosen, assets))
    if site != STOCK:
        assets["assets/site.json"] = json.dumps(site).encode()
    game = archive.browser_files(project) | {path: data for path, data in assets.items() if archive.is_packed(path)}
    if not bundled:
        _check_for_hosted_runtime(game)

    # A file that the game loads has its content's digest in its name, so no cache can mix two releases.
    loaded = {path: data for path, data in assets.items() if path not in game and not archive.is_note(path)}
    loaded["assets/CREDITS.md"] = assets["assets/CREDITS.md"]  # The game shows a picture's row from its win.
    loaded |= {file.name: file.read_bytes() for file in page.scripts_loaded_on_demand()}
    notes = {"LICENSE.txt": (ROOT / "LICENSE").read_bytes()}
    notes |= {path: data for path, data in assets.items() if archive.is_note(path)}
    plain = notes | site_images.icons(site, assets)
    plain["licences.txt"] = licences.text(notes, bundled)
    plain["preview.jpg"] = site_images.preview(site, assets)
    plain["404.html"] = page.not_found(site, site_url).encode()
    plain[".nojekyll"] = b""  # GitHub Pages then publishes a branch's files as they are.
    with tempfile.TemporaryDirectory() as scratch:
        apk, text = archive.pack(game, page.template(runtime_name), plain["favicon.png"], cdn, Path(scratch))
        if bundled:
            loaded |= _bundled_runtime(apk)
            folders = json.loads(loaded.pop("folders.json"))
            plain["manifest.json"] = page.manifest(site).encode()
        else:
            plain[apk.name] = apk.read_bytes()
    names = {path: _versioned(path, data) for path, data in loaded.items()}
    checked = loaded | {path: data for path, data in plain.items() if path in (*_KEPT_BY_NAME, apk.name)}

    settings: dict[str, object] = {
        "names": names,
        "digests": {path: page.integrity(data) for path, data in checked.items()},
        "languages": {language: offline.language_files(language) for language in strings.LANGUAGES},
        "pictures": sorted(site.names),
        **_identity(site, assets),
        "url": site_url,
    }
    if bundled:
        settings |= _bundled_settings(checked, site) | {"folders": folders}
    index, release = page.fill(text, project, site, settings, site_url, chosen.is_searchable)
    files = plain | {names[path]: data for path, data in loaded.items()}
    if bundled:
        files["sw.js"] = f'const release = "{release}";\n'.encode() + (WEB / "service-worker.js").read_bytes()
        files |= {f"runtime-recipe/{file.name}": file.read_bytes() for file in runtime.recipe_files()}
    return files | {"index.html": index.encode()}


def _identity(site: Site, assets: Files) -> dict[str, object]:
    """Returns what web/saves.js needs to find the site's saves."""
    first_picture = assets[f"assets/thumbs/{site.pictures[0].name}.jpg"]
    made_up = cache.digest(site.title.encode(), first_picture) if site.own else ""
    return {"id": site.id or made_up, "lasting": bool(site.id), "hasStock": site.names[0] in STOCK.names}


def _cropped_despite_whole(chosen: own_site.SiteFiles, assets: Files) -> Iterator[str]:
    for name, file in chosen.files.items() if chosen.site.whole else ():
        short, long = sorted(Image.open(io.BytesIO(assets[f"assets/pictures/{name}.jpg"])).size)
        if long > _LONGEST_BOARD * (short + 1):
            yield f"{file} is cropped in spite of whole = true: it is {long / short:.1f}:1, and a board is at most 3:1"


def _check_for_hosted_runtime(game: Files) -> None:
    try:
        used = {path: uses(source, path) for path, source in game.items() if path.endswith(".py")}
    except SyntaxError as error:
        raise ToolError(f"{error.filename}:{error.lineno}: {error.msg}") from None
    if problems := [*browser_rules.breaches(used), *browser_rules.hosted_breaches(used)]:
        raise ToolError(f"could not build the game for pygbag's runtime:\n{browser_rules.report(problems)}")


def _bundled_runtime(apk: Path) -> Files:
    folder, packs = runtime.folder(), apk.with_name("packs")
    packs.mkdir()
    tools = (ROOT / "tools" / name for name in ("bytecode.py", "uses.py"))
    memo = folder / f"memo-{cache.digest(bytes(ROOT), *(file.read_bytes() for file in tools))}"
    command = (folder / "python/bin/python", "-BPs", "-m", "tools.bytecode", apk, folder, memo, packs)
    environment = {"PYTHONPATH": f"{ROOT}{os.pathsep}{runtime.RECIPE}", "PYTHONUTF8": "1", "PYTHONHASHSEED": "0"}
    run_quietly("build the game for the bundled runtime", *command, env=environment)
    files = [*sorted(packs.iterdir()), *(folder / name for name in ("runtime.js", "runtime.bin", "rest.bin"))]
    return {file.name: file.read_bytes() for file in files}


def _bundled_settings(checked: Files, site: Site) -> dict[str, object]:
    game = _unpacked(checked["game.bin"])
    header = _section_header(b"game", len(game))
    # The page makes and stores this module, so that later visits start sooner.
    both = _unpacked(checked["runtime.bin"]) + header + game
    name = _versioned("unpacked.wasm", both)
    return {
        "unpacked": {"name": name, "digest": page.integrity(both), "gameHeader": list(header)},
        "offline": offline.unasked(checked, site),
        "runtimeBytes": len(checked["runtime.bin"]),
        "decoder": base64.b64encode((runtime.folder() / "unpack.wasm").read_bytes()).decode(),
    }


def _section_header(name: bytes, size: int) -> bytes:
    """Begins a WebAssembly custom section of this many bytes. Its length is written as five bytes of LEB128."""
    length = 1 + len(name) + size
    digits = [length >> shift & 0x7F | 0x80 for shift in (0, 7, 14, 21)]
    return bytes([0, *digits, length >> 28, len(name)]) + name


def _unpacked(packed: bytes) -> bytes:
    """Undoes `compressed` in web/runtime/packing.py."""
    size, _, lc, lp, pb = _PACKED_HEADER.unpack_from(packed)
    settings = {"id": lzma.FILTER_LZMA1, "lc": lc, "lp": lp, "pb": pb, "dict_size": size}
    return lzma.decompress(packed[_PACKED_HEADER.size :], lzma.FORMAT_RAW, filters=[settings])


def _versioned(path: str, data: bytes) -> str:
    """The service worker checks a file against this part of its SHA-256."""
    name = PurePosixPath(path)
    return str(name.with_suffix(f".{hashlib.sha256(data).hexdigest()[:10]}{name.suffix}"))
