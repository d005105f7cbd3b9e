"""pygbag's hosted runtime cannot run without the internet, so the game's code is held to its rules instead."""

import ast
import re

import pytest

from tools import archive, browser_rules
from tools.project import ROOT

ALLOWED = {"game", "pygame", "js", *browser_rules.HOSTED_LIBRARY}
# Each of these blocks the page, ends the interpreter, or is missing from one of the runtimes.
FORBIDDEN = {
    *("time.sleep", "sys.exit", "pygame.event.wait", "pygame.mixer.music"),
    *(f"pygame.time.{name}" for name in ("Clock", "delay", "set_timer", "wait")),
}
LOADERS = ("pygame.image.load", "pygame.font.Font", "pygame.Font", "pygame.mixer.Sound", "pygame.Sound")
CODE = archive.browser_code(ROOT)


def breaches(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (f"imports {alias.name}" for alias in node.names if alias.name.split(".")[0] not in ALLOWED)
        elif isinstance(node, ast.ImportFrom):
            if node.level or node.module.split(".")[0] not in ALLOWED - {"asyncio"}:
                yield f"imports {node.module}"
            yield from (f"uses {alias.name}" for alias in node.names if f"{node.module}.{alias.name}" in FORBIDDEN)
        elif isinstance(node, ast.Attribute | ast.Name) and ast.unparse(node) in FORBIDDEN:
            yield f"uses {ast.unparse(node)}"
        elif isinstance(node, ast.Call):
            yield from call_breaches(ast.unparse(node.func), node)
        elif isinstance(node, ast.With) and "open(" in (text := ast.unparse(node)):
            yield from (f"gives {loader} a file object" for loader in LOADERS if f"{loader}(" in text)


def call_breaches(callee, call):
    if callee in LOADERS and any(re.search(r"(open|BytesIO)\(", ast.unparse(argument)) for argument in call.args):
        yield f"gives {callee} a file object"
    if callee.startswith("asyncio.") and callee != "asyncio.run" and ast.unparse(call) != "asyncio.sleep(0)":
        yield f"calls {ast.unparse(call)}"


def test_the_packed_code_keeps_the_rules():
    assert "game/app.py" in CODE
    assert [f"{path} {breach}" for path, source in CODE.items() for breach in breaches(source)] == []


@pytest.mark.parametrize(
    "source",
    [
        "import statistics",
        "pygame.image.load(io.BytesIO(data))",
        "from . import app",
        "from time import sleep",
        "time.sleep(1)",
        "pygame.time.Clock().tick(60)",
        "pygame.mixer.music.play()",
        "pygame.image.load(open(path, 'rb'))",
        "with open(path, 'rb') as file:\n    pygame.font.Font(file, 9)",
        "asyncio.sleep(0.1)",
        "asyncio.create_task(work())",
    ],
)
def test_a_breach_is_noticed(source):
    assert list(breaches(source))


def test_main_imports_pygame_and_ends_by_running_the_game():
    assert b"# ///" not in CODE["main.py"]
    assert ast.unparse(ast.parse(CODE["main.py"])).splitlines() == [
        "import asyncio",
        "import pygame",
        "from game.app import run",
        "if __name__ == '__main__':",
        "    asyncio.run(run())",
    ]
