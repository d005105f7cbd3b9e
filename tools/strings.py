"""Finds the text that players see: the first argument of every `say`, `Refusal` and `refusal`."""

import ast
import json
import re

from tools.project import ROOT

LANGUAGES = ("zh", "ja")
_COMMAND_LINE = (ROOT / "game/commands", ROOT / "game/cli.py")
_IN_SCRIPT = re.compile(r'\b(?:say|refusal)\(\s*("(?:[^"\\]|\\.)*")')


def english() -> set[str]:
    texts = set()
    for path in (ROOT / "game").rglob("*.py"):
        if not any(path.is_relative_to(part) for part in _COMMAND_LINE):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "Refusal"):
                    texts.add(getattr(node.args[0], "value", None))
    for path in [*(ROOT / "web").glob("*.*"), *(ROOT / "web/bridge").glob("*.js")]:
        texts.update(map(json.loads, _IN_SCRIPT.findall(path.read_text(encoding="utf-8"))))
    return {text for text in texts if isinstance(text, str)}


def translations(language: str) -> dict[str, str]:
    return dict(json.loads((ROOT / f"assets/translations/{language}.json").read_text(encoding="utf-8")))
