"""Builds the site: a folder of static files, and a zip of it."""

import base64
import hashlib
import json
import lzma
import os
import struct
import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from game.host.native import own_site
from game.site import STOCK, Site
from tools import archive, browser_rules, cache, offline, page, runtime, site_assets, site_images, strings
from tools.project import ROOT, WEB, ToolError, run_quietly
from tools.uses import uses

RUNTIMES = ("pygbag", "bundled")
PYGBAG_CDN = "https://pygame-web.github.io/cdn/0.9.3/"
_OUR_PAGE = b' content="Tiles &amp; Tails">'
_PACKED_HEADER = struct.Struct("<IIBBBx")
_ALREADY_COMPRESSED = (".apk", ".bin", ".jpg", ".png")
# These keep their names, which browsers and hosts know them by, and are stored offline all the same.
_KEPT_BY_NAME = ("404.html", "favicon.png", "icon-192.png", "manifest.json")

Files = dict[str, bytes]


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
    """Replaces the folder `out`, writes `out`.zip beside it, and returns the folder."""
    _check_replaceable(out)
    try:
        chosen = own_site.read(project, pictures, title)
    except own_site.SiteError as error:
        raise ToolError(str(error)) from None
    for warning in (*chosen.warnings, *strings.warnings(project)):
        print(f"Warning: {warning}", file=sys.stderr)
    files = _files(project, chosen, runtime_name, cdn, site_url)
    _replace(out, files)
    with zipfile.ZipFile(f"{out}.zip", "w") as packed:
        for path, data in files.items():
            method = zipfile.ZIP_STORED if path.endswith(_ALREADY_COMPRESSED) else zipfile.ZIP_DEFLATED
            packed.writestr(zipfile.ZipInfo(path), data, method)
    return out


def _files(project: Path, chosen: own_site.SiteFiles, runtime_name: str, cdn: str, site_url: str) -> Files:
    bundled, site = runtime_name == "bundled", chosen.site
    assets = site_assets.collect(project, chosen.files)
    if site != STOCK:
        assets["assets/site.json"] = json.dumps(site).encode()
    game = archive.browser_files(project) | {path: data for path, data in assets.items() if archive.is_packed(path)}
    if not bundled:
        _check_for_hosted_runtime(game)

    # A file that the game loads has its content's digest in its name, so no cache can mix two releases.
    loaded = {path: data for path, data in assets.items() if path not in game and not archive.is_note(path)}
    loaded |= {file.name: file.read_bytes() for file in page.scripts_loaded_on_demand()}
    plain = {path: data for path, data in assets.items() if archive.is_note(path)} | site_images.icons(site, assets)
    plain["preview.jpg"] = site_images.preview(site, assets, project)
    plain["404.html"] = page.not_found(site, site_url).encode()
    plain["LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    with tempfile.TemporaryDirectory() as scratch:
        apk, text = archive.pack(game, page.template(runtime_name), plain["favicon.png"], cdn, Path(scratch))
        if bundled:
            loaded |= _bundled_runtime(apk)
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
        "own": site.own,
        "url": site_url,
    }
    if bundled:
        settings |= _bundled_settings(checked, site)
    index, release = page.fill(text, project, site, settings, site_url)
    files = plain | {names[path]: data for path, data in loaded.items()}
    if bundled:
        files["sw.js"] = f'const release = "{release}";\n'.encode() + (WEB / "service-worker.js").read_bytes()
        files["licences.txt"] = (runtime.folder() / "licences.txt").read_bytes()
        files |= {f"runtime-recipe/{file.name}": file.read_bytes() for file in runtime.recipe_files()}
    return files | {"index.html": index.encode()}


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
    code = _unpacked(checked["runtime.bin"])
    both = code + _unpacked(checked["game.bin"])  # The page makes and stores this, so that later visits start sooner.
    return {
        "unpacked": {"name": _versioned("unpacked.bin", both), "digest": page.integrity(both), "gameAt": len(code)},
        "offline": offline.unasked(checked, site),
        "runtimeBytes": len(checked["runtime.bin"]),
        "decoder": base64.b64encode((runtime.folder() / "unpack.wasm").read_bytes()).decode(),
    }


def _unpacked(packed: bytes) -> bytes:
    """Undoes `compressed` in web/runtime/packing.py."""
    size, _, lc, lp, pb = _PACKED_HEADER.unpack_from(packed)
    settings = {"id": lzma.FILTER_LZMA1, "lc": lc, "lp": lp, "pb": pb, "dict_size": size}
    return lzma.decompress(packed[_PACKED_HEADER.size :], lzma.FORMAT_RAW, filters=[settings])


def _versioned(path: str, data: bytes) -> str:
    """The service worker checks a file against this part of its SHA-256."""
    name = PurePosixPath(path)
    return str(name.with_suffix(f".{hashlib.sha256(data).hexdigest()[:10]}{name.suffix}"))


def _replace(out: Path, files: Files) -> None:
    """Changes the page only when its files are there, since the folder may be being served."""
    if not (out / "index.html").exists():  # So that a folder left by an interrupted build is known to be ours.
        archive.write_files(out, {"index.html": files["index.html"]})
    old = {file.relative_to(out).as_posix(): file for file in sorted(out.rglob("*"), reverse=True)}
    for path, file in old.items():
        if file.is_symlink() or (file.is_file() and path not in files):
            file.unlink()
        elif file.is_dir() and not any(file.iterdir()):
            file.rmdir()
    unchanged = {path for path, file in old.items() if file.is_file() and file.read_bytes() == files[path]}
    archive.write_files(out, {path: data for path, data in files.items() if path not in unchanged})


def _check_replaceable(out: Path) -> None:
    index = out / "index.html"
    is_ours = index.is_file() and _OUR_PAGE in index.read_bytes()
    if out.exists() and not is_ours and (out.is_file() or any(out.iterdir())):
        raise ToolError(f"{out} holds something other than an earlier build, so it is left alone")
