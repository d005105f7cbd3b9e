"""Builds the site: a folder of static files, and a zip of it."""

import base64
import json
import os
import shutil
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from game.host.native import icon
from tools import archive, cache, page, runtime, site_assets, strings
from tools.project import ROOT, WEB, ToolError, run_quietly

RUNTIMES = ("pygbag", "bundled")
PYGBAG_CDN = "https://pygame-web.github.io/cdn/0.9.3/"
_OUR_PAGE = b'<meta name="application-name" content="Tiles &amp; Tails">'

Files = dict[str, bytes]


def build(out: Path, runtime_name: str, *, cdn: str = PYGBAG_CDN, site_url: str = "", project: Path = ROOT) -> Path:
    """Replaces the folder `out`, writes `out`.zip beside it, and returns the folder."""
    _check_replaceable(out)
    files = _files(project, runtime_name, cdn, site_url)
    shutil.rmtree(out, ignore_errors=True)
    # The page goes first, so that a folder left by an interrupted build is known to be ours.
    archive.write_files(out, {"index.html": files["index.html"]} | files)
    with zipfile.ZipFile(f"{out}.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        for path, data in files.items():
            packed.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 1 if path.endswith(".jpg") else 6)
    return out


def _files(project: Path, runtime_name: str, cdn: str, site_url: str) -> Files:
    bundled = runtime_name == "bundled"
    assets = site_assets.collect(project)
    game = archive.browser_files(project) | {path: data for path, data in assets.items() if archive.is_packed(path)}

    # A file that the game loads has its content's digest in its name, so no cache can mix two releases.
    loaded = {path: data for path, data in assets.items() if path not in game and not archive.is_note(path)}
    loaded["photo.js"] = (WEB / "photo.js").read_bytes()
    plain = {path: data for path, data in assets.items() if archive.is_note(path)} | _about(project)
    with tempfile.TemporaryDirectory() as scratch:
        apk, text = archive.pack(game, page.template(runtime_name), plain["favicon.png"], cdn, Path(scratch))
        if bundled:
            loaded |= _bundled_runtime(apk, project)
            plain |= _installable()
        else:
            plain[apk.name] = apk.read_bytes()
    names = {path: _versioned(path, data) for path, data in loaded.items()}
    files = plain | {names[path]: data for path, data in loaded.items()}

    site: dict[str, object] = {"names": names, "pictures": site_assets.picture_names(assets), "url": site_url}
    if bundled:
        site["sizes"] = {path: len(loaded[path]) for path in ("runtime.bin",)}
        site["decoder"] = base64.b64encode((runtime.folder() / "unpack.wasm").read_bytes()).decode()
    preview_url = f"{site_url}preview.jpg" if "preview.jpg" in files else None
    files["index.html"] = page.fill(text, project, site, preview_url).encode()
    if bundled:
        files["sw.js"] = _service_worker(files, names)
        files["licences.txt"] = (runtime.folder() / "licences.txt").read_bytes()
        files |= {f"runtime-recipe/{file.name}": file.read_bytes() for file in runtime.recipe_files()}
    return files


def _about(project: Path) -> Files:
    files = {"favicon.png": icon.png(64), "LICENSE.txt": (ROOT / "LICENSE").read_bytes()}
    if (preview := project / "docs/images/preview.jpg").exists():
        files["preview.jpg"] = preview.read_bytes()
    return files


def _bundled_runtime(apk: Path, project: Path) -> Files:
    folder, packs = runtime.folder(), apk.with_name("packs")
    packs.mkdir()
    tools = (ROOT / "tools" / name for name in ("bytecode.py", "uses.py"))
    memo = folder / f"memo-{cache.digest(bytes(project), *(file.read_bytes() for file in tools))}"
    command = (folder / "python/bin/python", "-BPs", "-m", "tools.bytecode", apk, folder, memo, packs)
    environment = {"PYTHONPATH": f"{ROOT}{os.pathsep}{runtime.RECIPE}", "PYTHONUTF8": "1"}
    run_quietly("build the game for the bundled runtime", *command, env=environment)
    files = [*sorted(packs.iterdir()), folder / "runtime.js", folder / "runtime.bin"]
    return {file.name: file.read_bytes() for file in files}


def _installable() -> Files:
    return {
        "manifest.json": (WEB / "manifest.json").read_bytes(),
        "icon-192.png": icon.png(192),
        "icon-512.png": icon.png(512),
        "icon-full-bleed.png": icon.png(512, full_bleed=True),
    }


def _service_worker(files: Files, names: dict[str, str]) -> bytes:
    languages = {
        language: [name for path, name in names.items() if _is_for_language(path, language)]
        for language in strings.LANGUAGES
    }
    left_out = {"index.html", "preview.jpg", *(name for own in languages.values() for name in own)}
    release = {
        "version": cache.digest(*files.values()),
        "common": [name for name in files if name not in left_out],
        "languages": languages,
        "versioned": list(names.values()),
    }
    return f"const release = {json.dumps(release)};\n".encode() + (WEB / "service-worker.js").read_bytes()


def _is_for_language(path: str, language: str) -> bool:
    return path in (f"assets/fonts/{language}.ttf", f"assets/translations/{language}.json")


def _versioned(path: str, data: bytes) -> str:
    name = PurePosixPath(path)
    return str(name.with_suffix(f".{cache.digest(data)}{name.suffix}"))


def _check_replaceable(out: Path) -> None:
    index = out / "index.html"
    is_ours = index.is_file() and _OUR_PAGE in index.read_bytes()
    if out.exists() and not is_ours and (out.is_file() or any(out.iterdir())):
        raise ToolError(f"{out} holds something other than an earlier build, so it is left alone")
