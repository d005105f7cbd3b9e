"""`./build.sh serve`, run in a copy of the project that the test edits."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests import small_project
from tests.browser.player import Player
from tools.browser import wait_until_playable
from tools.project import ROOT


@pytest.fixture
def served(tmp_path):
    """The copy's folder, and its address."""
    project = small_project.copy_to(tmp_path)
    for part in "tools", "web":
        shutil.copytree(ROOT / part, project / part, dirs_exist_ok=True)
    command = (sys.executable, "-m", "tools", "serve", "--runtime", "bundled", "--port", "0")
    environment = os.environ | {"PYTHONPATH": str(project), "TILES_AND_TAILS_STOCK": str(project / "assets/pictures")}
    with subprocess.Popen(command, cwd=project, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield project, next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            server.terminate()


def test_an_edit_reloads_the_page_and_errors_show_in_it(served, new_page, page_errors):
    project, url = served
    page = new_page()
    page.goto(url)
    wait_until_playable(page)
    home = project / "game/scenes/home.py"
    source = home.read_text(encoding="utf-8")

    home.write_text(source + "def (\n", encoding="utf-8")
    page.get_by_text(re.compile(r"game/scenes/home.py:\d+: invalid syntax")).wait_for(timeout=60_000)

    home.write_text(source + "1 / 0\n", encoding="utf-8")
    page.locator("#build-error", has_text=re.compile(r'home.py", line \d+.*ZeroDivision', re.S)).wait_for(
        timeout=60_000
    )
    assert page.get_by_text("Something went wrong").is_visible()
    page_errors.clear()

    with page.expect_navigation(timeout=60_000):
        home.write_text(source.replace('say("Settings")', 'say("Café")'), encoding="utf-8")
    Player(page).until("s.labels.settings === 'Café'")
    assert page.locator("#build-error").is_hidden()
