"""Finds the text that players see: the first argument of every `say`, `Refusal` and `refusal`."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

from game import languages
from tools.project import ROOT, WEB, ToolError

LANGUAGES = tuple(code for code in languages.LANGUAGES if code != "en")
_COMMAND_LINE = ("game/commands", "game/cli.py")
_IN_SCRIPT = re.compile(r'\b(?:say|refusal|photoError)\(\s*("(?:[^"\\]|\\.)*")')
# Finding the literals by pattern, and not by parsing each file, keeps a rebuild quick.
_LITERAL = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_IN_PYTHON = re.compile(rf"\b(?:say|Refusal)\(\s*((?:{_LITERAL}\s*)+)[,)]")
_MOST_NAMED = 5


def english(project: Path = ROOT) -> set[str]:
    texts: set[str] = set()
    for path in (project / "game").rglob("*.py"):
        if not path.relative_to(project).as_posix().startswith(_COMMAND_LINE):
            literals = _IN_PYTHON.findall(path.read_text(encoding="utf-8", errors="replace"))
            texts.update(ast.literal_eval(f"({literal})") for literal in literals)
    for path in [*WEB.glob("*.js"), *(project / "web/bridge").glob("*.js")]:
        texts.update(map(json.loads, _IN_SCRIPT.findall(path.read_text(encoding="utf-8"))))
    return texts


def translations(language: str, project: Path = ROOT) -> dict[str, str]:
    file = project / f"assets/translations/{language}.json"
    try:
        return dict(json.loads(file.read_bytes())) if file.exists() else {}
    except ValueError as error:
        raise ToolError(f"{file} is not valid JSON: {error}") from None


def warnings(project: Path) -> Iterator[str]:
    texts = english(project)
    for language in LANGUAGES:
        if missing := sorted(texts - translations(language, project).keys()):
            named = ", ".join(f"“{text}”" for text in missing[:_MOST_NAMED])
            others = f" and {len(missing) - _MOST_NAMED} more" if missing[_MOST_NAMED:] else ""
            yield f"assets/translations/{language}.json has no translation of {named}{others}, so English is shown"
