"""Makes index.html from web/page.tmpl. pygbag fills in its own placeholders between the two steps here."""

import html
import json
import re
from pathlib import Path

from tools.project import WEB
from tools.strings import LANGUAGES

_SAID = re.compile(r"""\bsay\(\s*("(?:[^"\\]|\\.)*")""")


def template(runtime: str) -> str:
    """The template with only this runtime's start-up lines."""
    text = (WEB / "page.tmpl").read_text(encoding="utf-8")
    blocks = re.compile(r"<!-- runtime: (\w+) -->\n(.*?)<!-- end -->\n", re.DOTALL)
    return blocks.sub(lambda block: block[2] if block[1] == runtime else "", text)


def said_texts(project: Path) -> list[str]:
    """The English texts that the page's scripts pass to `say`."""
    scripts = _joined([WEB / "loader.js", WEB / "bundled.js", *_bridge(project, "js")])
    return sorted({json.loads(literal) for literal in _SAID.findall(scripts)})


def fill(text: str, project: Path, site: dict[str, object], preview_url: str | None) -> str:
    """Inlines the styles and scripts, and gives the loader `site`."""
    said = said_texts(project)
    site = site | {"texts": {language: _translations(project, language, said) for language in LANGUAGES}}
    parts = {
        "styles": _joined([WEB / "page.css", *_bridge(project, "css")]),
        "site": json.dumps(site, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        "loader": _script([WEB / "loader.js"]),
        "bundled": _script([WEB / "unpack.js", WEB / "bundled.js"]),
        "bridge": _script(_bridge(project, "js")),
        "preview": f'<meta property="og:image" content="{html.escape(preview_url)}">' if preview_url else "",
    }
    return re.sub(r"\{\{page\.(\w+)\}\}", lambda placeholder: parts[placeholder[1]], text)


def _bridge(project: Path, suffix: str) -> list[Path]:
    return sorted((project / "web/bridge").glob(f"*.{suffix}"))


def _joined(files: list[Path]) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def _script(files: list[Path]) -> str:
    return '(() => {\n"use strict";\n' + _joined(files).replace("</script", "<\\/script") + "})();"


def _translations(project: Path, language: str, texts: list[str]) -> dict[str, str]:
    file = project / f"assets/translations/{language}.json"
    known = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return {text: known[text] for text in texts if text in known}
