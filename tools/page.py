"""Makes the site's pages from their templates in web/. pygbag fills in its own placeholders between the steps here."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path
from typing import Any

from game import logo
from game.host.native.site_settings import GAMES
from game.site import Site
from tools import strings
from tools.project import WEB

_SAID = re.compile(r"""\bsay\(\s*("(?:[^"\\]|\\.)*")""")
_LOADER = ("rescue.js", "files.js", "saves.js", "notice.js", "loader.js")
_BUNDLED = ("unpack.js", "packs.js", "bundled.js")
_NOT_FOR_THE_GAME = ("live.js", "service-worker.js")
_DESCRIPTIONS = {"slide": "a sliding puzzle", "swap": "a picture-swapping puzzle", "snake": "Snake"}
_RELEASE = re.compile(r"(?<=<!-- release )digest -->(.*)(?=<!-- end of release -->)", re.DOTALL)


def scripts_loaded_on_demand() -> list[Path]:
    return [file for file in sorted(WEB.glob("*.js")) if file.name not in (*_LOADER, *_BUNDLED, *_NOT_FOR_THE_GAME)]


def integrity(data: bytes) -> str:
    """A digest in the form that `fetch` checks."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def settings_of(index: bytes) -> dict[str, Any]:
    """Returns what a built page tells its loader. A page that is cut off tells nothing."""
    found = re.search(rb'<script id="site"[^>]*>(.*?)</script>', index)
    return dict(json.loads(found[1])) if found else {}


def template(runtime: str) -> str:
    """The template with only this runtime's start-up lines."""
    text = (WEB / "page.tmpl").read_text(encoding="utf-8")
    blocks = re.compile(r"<!-- runtime: (\w+) -->\n(.*?)<!-- end -->\n", re.DOTALL)
    return blocks.sub(lambda block: block[2] if block[1] == runtime else "", text)


def said_texts(project: Path) -> list[str]:
    """The English texts that the page's scripts pass to `say`."""
    scripts = _joined([*(WEB / name for name in (*_LOADER, *_BUNDLED, "take-down.js")), *_bridge(project, "js")])
    return sorted({json.loads(literal) for literal in _SAID.findall(scripts)})


def fill(
    text: str, project: Path, site: Site, settings: dict[str, object], site_url: str, is_searchable: bool
) -> tuple[str, str]:
    """Inlines the styles and scripts, and gives the loader `settings`. Returns the page and its digest."""
    said = said_texts(project)
    known = {language: strings.translations(language, project) for language in strings.LANGUAGES}
    texts = {language: {text: known[language][text] for text in said if text in known[language]} for language in known}
    parts = {
        "title": html.escape(site.title),
        "description": _description(site),
        "logo": _logo(site),
        "robots": "all" if is_searchable else "noindex, noimageindex",
        "preview": html.escape(f"{site_url}preview.jpg"),
        "styles": _joined([WEB / "page.css", *_bridge(project, "css")]),
        "site": json.dumps(settings | {"texts": texts}, ensure_ascii=False, separators=(",", ":")).replace(
            "<", r"\u003c"
        ),
        "loader": _script([WEB / name for name in _LOADER]),
        "bundled": _script([WEB / name for name in _BUNDLED]),
        "bridge": _script(_bridge(project, "js")),
    }
    before, release, after = _RELEASE.split(_filled(text, parts))
    digest = integrity(release.encode())
    return f"{before}{digest} -->{release}{after}", digest


def not_found(site: Site, site_url: str) -> str:
    parts = {
        "title": html.escape(site.title),
        "home": html.escape(site_url or "./"),
        "rescue": _script([WEB / "rescue.js"]),
    }
    return _filled((WEB / "404.tmpl").read_text(encoding="utf-8"), parts)


def manifest(site: Site) -> str:
    names = {"name": site.title, "short_name": site.title, "description": _description(site)}
    return json.dumps(names | json.loads((WEB / "manifest.json").read_bytes()), ensure_ascii=False)


def _logo(site: Site) -> str:
    size = f'width="{logo.TILE_SIDE}" height="{logo.TILE_SIDE}" rx="{logo.TILE_RADIUS}"'
    parts = [f'<rect x="{x}" y="{y}" {size} fill="#{bytes(fill).hex()}"/>' for fill, x, y in logo.tiles(site.accent)]
    for colour, width, (x, y, *rest) in logo.SNAKE:
        curve = "Q" + " ".join(map(str, rest)) if rest else "h0"
        parts.append(f'<path d="M{x} {y}{curve}" stroke="#{bytes(colour).hex()}" stroke-width="{width}"/>')
    return f'<svg id="loading-logo" viewBox="0 0 100 100" aria-hidden="true">{"".join(parts)}</svg>'


def _description(site: Site) -> str:
    described = _DESCRIPTIONS | {game: game.title() for game in GAMES if game not in _DESCRIPTIONS}
    *others, last = (words for game, words in described.items() if not site.games or game in site.games)
    games = f"{', '.join(others)} and {last}" if others else last
    return f"{games[0].upper()}{games[1:]}."


def _filled(text: str, parts: dict[str, str]) -> str:
    return re.sub(r"\{\{page\.(\w+)\}\}", lambda placeholder: parts[placeholder[1]], text)


def _bridge(project: Path, suffix: str) -> list[Path]:
    return sorted((project / "web/bridge").glob(f"*.{suffix}"))


def _joined(files: list[Path]) -> str:
    """Without indentation, or the comments that have lines of their own."""
    lines = (line.strip() for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return "\n".join(line for line in lines if not re.fullmatch(r"|//.*|/\*((?!\*/).)*\*/", line))


def _script(files: list[Path]) -> str:
    return '(() => {\n"use strict";\n' + _joined(files).replace("</script", "<\\/script") + "\n})();"
