"""The bundled runtime replaces parts of CPython, SDL and pygame. They must behave as the desktop's do."""

import datetime
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests import small_project
from tests.browser import runtime_sampler
from tools import archive, serve, site
from tools.browser import wait_until_playable
from tools.project import ROOT, ToolError

BRIDGE = b"""window.gameHost = {
  call(text) { window.report ??= JSON.parse(text); loader.ready(); return window.order ?? ""; },
};"""


def project_with(folder, app_source):
    files = {"game/__init__.py": b"", "game/app.py": app_source, "web/bridge/report.js": BRIDGE}
    kept = ("main.py", "assets/CREDITS.md", "assets/fonts/text.ttf", "assets/fonts/icons.ttf")
    files["assets/pictures/red-panda.jpg"] = small_project.PICTURE.read_bytes()
    archive.write_files(folder, files | {path: (ROOT / path).read_bytes() for path in kept})
    return folder


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    project = project_with(tmp_path_factory.mktemp("sampler"), Path(runtime_sampler.__file__).read_bytes())
    archive.write_files(project, {"game/stages/1.txt": b"one", "game/stages/2.txt": b"two"})
    (project / "assets/sprites").mkdir()
    Image.new("RGBA", (3, 2), (10, 200, 30, 128)).save(project / "assets/sprites/dot.png")
    shutil.copy(small_project.PICTURE, project / "assets/sprites/photo.jpg")
    site.build(project / "site", "bundled", project=project)
    return project


@pytest.fixture
def page(new_page, sampler):
    with serve.serving(sampler / "site") as url:
        page = new_page(timezone_id="Asia/Tokyo")
        page.goto(url)
        wait_until_playable(page)
        yield page


def test_pictures_match_the_desktop(page, sampler, monkeypatch):
    monkeypatch.chdir(sampler)
    expected, drawn = runtime_sampler.pictures(), page.evaluate("report.pictures")
    assert drawn.keys() == expected.keys()
    differences = {name: max(abs(a - b) for a, b in zip(drawn[name], expected[name], strict=True)) for name in drawn}
    # pygame's own blitters round differently from one processor to the next, and so do JPEG decoders.
    assert {name: most for name, most in differences.items() if most > 3} == {}


def test_the_standard_library_matches_the_desktop(page):
    assert page.evaluate("report.library") == runtime_sampler.library()


def test_ordinary_python_matches_the_desktop(page, sampler, monkeypatch):
    monkeypatch.setattr(runtime_sampler, "__file__", str(sampler / "game/app.py"))
    assert page.evaluate("report.ordinary") == runtime_sampler.ordinary_python()
    assert "Hello, 世界" in [message.text for message in page.console_messages()]


def test_each_visit_has_its_own_chance_and_local_time(page):
    first = page.evaluate("report")
    page.reload()
    wait_until_playable(page)
    assert page.evaluate("report.chance") != first["chance"]
    in_tokyo = datetime.datetime.fromisoformat(first["now"] + "+09:00")
    assert abs(in_tokyo - datetime.datetime.now(datetime.UTC)) < datetime.timedelta(minutes=20)


@pytest.mark.parametrize("name", ["rest", "library"])
def test_a_part_that_code_cannot_wait_for_is_checked_too(new_page, sampler, name, page_errors):
    with serve.serving(sampler / "site") as url:
        page = new_page()
        page.route(f"**/{name}.*.bin*", lambda route: route.fulfill(body="<!doctype html>"))
        page.goto(url)
        page.get_by_text("Check your connection").wait_for()
    assert f"{name}.bin did not arrive whole" in page.inner_text("#loading-detail")
    page_errors.clear()


def test_an_update_copies_only_its_rectangles(page):
    def colour(x, y):
        return page.evaluate(f"[...canvas.getContext('2d').getImageData({x}, {y}, 1, 1).data]")

    assert [colour(*point) for point in ((10, 10), (14, 14), (39, 39))] == [[0, 0, 255, 255]] * 3
    assert [colour(*point) for point in ((9, 10), (15, 14), (14, 15), (0, 0))] == [[255, 0, 0, 255]] * 4


def test_a_crash_shows_a_message_and_retry_starts_again(page, page_errors):
    page.evaluate("window.order = 'crash'")
    page.get_by_text("Something went wrong and the game has stopped.").wait_for()
    assert page.inner_text("#loading-detail") == "ZeroDivisionError: asked for"
    assert "Traceback" in page_errors.pop()
    lines = Path(runtime_sampler.__file__).read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if "raise ZeroDivisionError" in text)
    assert f'  File "game/app.py", line {line}, in run' in [message.text for message in page.console_messages()]
    with page.expect_navigation():
        page.keyboard.press("Enter")
    wait_until_playable(page)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"def later():\n    import socket", r"game/app.py:2: imports socket, .* \(No module named '_socket'\). Do w"),
        (b"import numpy", "game/app.py:1: imports numpy, which the bundled"),
        (b"def later():\n    from game.cli import main", "game/app.py:2: imports game.cli, which is only for the desk"),
        (b"import pygame as pg\npg.gfxdraw.line", "game/app.py:2: uses pygame.gfxdraw.line, which the bundled"),
        (b"from os import fork", "game/app.py:1: uses os.fork, which the bundled"),
        (b"''.encode('shift_jis')", "game/app.py:1: uses the encoding shift_jis, which the bundled"),
        (b"\ndef (", "game/app.py:2: invalid syntax"),
    ],
)
def test_the_build_fails_when_the_runtime_lacks_a_module(tmp_path, source, cause):
    with pytest.raises(ToolError, match=cause):
        site.build(tmp_path / "site", "bundled", project=project_with(tmp_path, source))
