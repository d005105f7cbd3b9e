"""The two ways to install the desktop game, each into a new environment."""

import json
import os
import shutil
import sys
import tomllib

import pytest

from tools.project import ROOT, run_quietly

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
# Loaded as Python starts. Closes the window once it has shown something, as a player would.
CLOSE_AFTER_FIRST_FRAME = """
import pygame

class Window(pygame.Window):
    def flip(self):
        print("drew", len(set(pygame.image.tobytes(self.get_surface(), "RGB"))), "shades")
        pygame.event.post(pygame.event.Event(pygame.QUIT))

pygame.Window = Window
"""


def wheel(project):
    run_quietly("build a wheel", *PIP, "wheel", "--no-deps", "--wheel-dir", project.parent, project)
    return next(project.parent.glob("*.whl"))


def repository(project):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), ("commit", "--message", "All")):
        run_quietly("make a repository", *git, *command, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("package", [wheel, repository])
def test_the_installed_command_runs_from_any_folder_with_its_assets(package, project, tmp_path):
    home = tmp_path / "environment"
    run_quietly("make an environment", sys.executable, "-m", "venv", "--without-pip", home)
    run_quietly("install", *PIP, "--python", home / "bin/python", "install", "--no-compile", package(project))
    shutil.rmtree(project)
    (tmp_path / "sitecustomize.py").write_text(CLOSE_AFTER_FIRST_FRAME)
    environment = {"PATH": os.defpath, "HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = home / "bin/tiles-and-tails"

    answer = run_quietly("solve", command, "solve", "--json", "1 2 3/4 5 6/7 0 8", cwd=home, env=environment)
    assert json.loads(answer)["moves"] == [8]
    environment["PYTHONPATH"] = str(tmp_path)
    shown = run_quietly("play", command, "#game=slide&picture=red-panda", cwd=home, env=environment, timeout=30)
    assert int(shown.partition("drew ")[2].split()[0]) > 200
    assert next(home.glob("lib/*/site-packages/game/assets/tables/*")).stat().st_size


def test_the_pinned_requirements_are_the_projects_dependencies():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    pinned = [line.partition("==")[0] for line in (ROOT / "requirements.txt").read_text().splitlines() if "==" in line]
    assert pinned == sorted(dependency.partition(">=")[0] for dependency in declared)
