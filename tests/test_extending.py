"""Follows each recipe of docs/extending.md in one copy of the project, through the linters and into play."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.desk import Desk
from tools.project import ROOT

PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
STAGE, RULE, RULE_ENTRY, CARD, LANGUAGE = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)
COIN_TEXTS = {"Coins": "コイン", "Each meal leaves a coin.": "食べるたびにコイン。"}


def run(project, *command):
    environment = os.environ | {"PYTHONPATH": str(project)}
    program = Path(sys.executable).with_name(command[0])
    result = subprocess.run([program, *command[1:]], cwd=project, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def add_entry(file, table, entry):
    """Puts a line at the end of the dictionary that opens with `table`, and leaves its layout to ruff."""
    text = file.read_text(encoding="utf-8")
    end = re.compile(r"^ *}$", re.MULTILINE).search(text, text.index(table)).start()
    file.write_text(text[:end] + entry + text[end:], encoding="utf-8")


def add_import(file, line):
    file.write_text(
        file.read_text(encoding="utf-8").replace("\nfrom game", f"\n{line}\nfrom game", 1), encoding="utf-8"
    )


def add_stages(project, own_field):
    """The page's stage comes first, and then a field that the editor saved, as Notepad would keep it."""
    folder = project / "game/games/snake/stages"
    first = len(list(folder.iterdir())) + 1
    (folder / f"{first}.txt").write_text(STAGE)
    (folder / f"{first + 1}.txt").write_text(own_field, encoding="utf-8-sig", newline="\r\n")
    run(project, "python", "-m", "tools", "stages", str(first), str(first + 1))


def add_twist(project):
    rules = project / "game/snake/twists"
    (rules / "coins.py").write_text(RULE)
    add_import(rules / "__init__.py", "from game.snake.twists.coins import Coins")
    add_entry(rules / "__init__.py", "RULES", RULE_ENTRY)
    add_entry(project / "game/games/snake/twist_cards.py", "def cards", CARD)
    for file in (project / "assets/translations").iterdir():
        file.write_text(json.dumps(json.loads(file.read_bytes()) | COIN_TEXTS))
    run(project, "python", "-m", "tools", "fonts")


def add_language(project):
    folder = project / "assets/translations"
    words = {english: english for english in json.loads((folder / "ja.json").read_bytes())}
    (folder / "de.json").write_text(json.dumps(words | {"Settings": "Einstellungen", "Coins": "Münzen"}))
    add_entry(project / "game/languages.py", "LANGUAGES", LANGUAGE)


def add_game(project):
    folder, catalogue = project / "game/games/lights", project / "game/catalogue.py"
    folder.mkdir()
    (folder / "__init__.py").touch()
    shutil.copy(project / "tests/tiny_game.py", folder / "game.py")
    add_import(catalogue, "from game.games.lights.game import Lights")
    catalogue.write_text(re.sub(r"(GAMES: .* = \[)", r"\1Lights, ", catalogue.read_text()))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("maker"), calm=True)
    desk.press("free", "fields", "new")
    desk.click(desk.cell(0))
    desk.press("back", "save-1")
    desk.host.close()

    project = tmp_path_factory.mktemp("project")
    for part in "game", "assets", "tools", "tests", "web":
        shutil.copytree(ROOT / part, project / part, ignore=shutil.ignore_patterns("__pycache__"))
    for file in "main.py", "build.py", "pyproject.toml", "LICENSE":
        shutil.copy(ROOT / file, project)
    add_stages(project, *desk.host.files_saved)
    add_twist(project)
    add_language(project)
    add_game(project)
    run(project, "ruff", "check", "--select=I", "--fix", "game")
    run(project, "ruff", "format", "game/snake/twists/__init__.py", "game/games/snake", "game/languages.py")
    return project


@pytest.mark.parametrize("linter", ["ruff format --check game", "ruff check game", "mypy game", "lint-imports"])
def test_the_linters_pass(project, linter):
    run(project, *linter.split())


def test_the_checks_of_stages_twists_languages_and_games_pass(project):
    tests = ["tests/test_architecture.py", "tests/ui/test_languages.py", "tests/games/snake/test_twist_cards.py"]
    run(project, "pytest", "--quiet", *tests, "tests/games/snake/test_stages.py")


def test_the_contract_plays_the_copy_of_the_template(project):
    assert re.search(
        r"\b\d+ passed", run(project, "pytest", "--quiet", "tests/scenes/test_contract.py", "-k", "lights")
    )


def test_each_addition_is_played(project):
    assert "4 passed" in run(project, "pytest", "--quiet", "tests/games/play_the_additions.py")
