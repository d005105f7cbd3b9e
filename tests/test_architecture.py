"""The shape of game/. import-linter checks the direction of imports; these check the rest."""

import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from game import catalogue
from game.host.native import site_settings

GAME = Path(catalogue.__file__).parent


def test_no_import_circle_exists_counting_lazy_and_type_only_imports():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "game.scenes.game_screen" in imports["game.scenes.navigator"]  # A lazy import is seen.
    TopologicalSorter(imports).prepare()


def test_the_core_and_the_shell_name_no_game():
    names = "|".join(game.spec_type.id for game in catalogue.GAMES)
    files = [
        GAME / "app.py",
        *(GAME / "scenes").rglob("*.py"),
        *(GAME / "photos").rglob("*.py"),
        *(GAME / "player").rglob("*.py"),
    ]
    naming = re.compile(rf"""["'=]({names})["'&]|game\.games""")
    assert [file.name for file in files if naming.search(file.read_text(encoding="utf-8"))] == []


def test_each_games_folder_is_in_the_catalogue_under_its_name():
    assert sorted(game.spec_type.id for game in catalogue.GAMES) == site_settings.GAMES


def test_a_class_name_means_one_thing():
    texts = [file.read_text(encoding="utf-8") for file in GAME.rglob("*.py")]
    names = Counter(name for text in texts for name in re.findall(r"^class ([A-Z]\w*)", text, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
