"""The bundled runtime replaces parts of CPython, SDL and pygame. They must behave as the desktop's do."""

from pathlib import Path

import pytest

from tests.browser import runtime_sampler
from tools import archive, serve, site, site_assets
from tools.browser import wait_until_playable
from tools.project import ROOT, ToolError

BRIDGE = b"""window.gameHost = {
  call(text) { window.report ??= JSON.parse(text); loader.ready(); return window.order ?? ""; },
};"""


def project_with(folder, app_source):
    files = {"game/__init__.py": b"", "game/app.py": app_source, "web/bridge/report.js": BRIDGE}
    kept = ("main.py", "assets/pictures/red-panda.jpg", "assets/fonts/text.ttf", "assets/fonts/icons.ttf")
    archive.write_files(folder, files | {path: (ROOT / path).read_bytes() for path in kept})
    return folder


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    project = project_with(tmp_path_factory.mktemp("sampler"), Path(runtime_sampler.__file__).read_bytes())
    site.build(project / "site", "bundled", project=project)
    archive.write_files(project, site_assets.collect(project))
    return project


@pytest.fixture
def page(new_page, sampler):
    with serve.serving(sampler / "site") as url:
        page = new_page()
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
        (b"def later():\n    import socket", "game/app.py, through socket, imports _socket, which the bundled"),
        (b"import numpy", "game/app.py imports numpy, which the bundled"),
        (b"from game.cli import main", "game/app.py imports game.cli, which the bundled"),
        (b"import pygame\npygame.mask.Mask", "game/app.py uses pygame.mask, which the bundled"),
    ],
)
def test_the_build_fails_when_the_runtime_lacks_a_module(tmp_path, source, cause):
    with pytest.raises(ToolError, match=cause):
        site.build(tmp_path / "site", "bundled", project=project_with(tmp_path, source))
