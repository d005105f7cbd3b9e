"""The built site in Chromium. No request leaves this machine, and an error on a page fails the test."""

import os
from pathlib import Path

import pytest

from tests.browser.player import Player
from tools import browser as browsers
from tools import npm, serve
from tools import site as sites


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The bundled site's folder: a new build, or the one that TILES_AND_TAILS_SITE names."""
    if built := os.environ.get("TILES_AND_TAILS_SITE"):
        return Path(built).resolve()
    return sites.build(tmp_path_factory.mktemp("site") / "web", "bundled")


@pytest.fixture(scope="session")
def site_url(site):
    """Under a sub-path, as on GitHub Pages."""
    with serve.serving(site.parent) as url:
        yield f"{url}{site.name}/"


@pytest.fixture(scope="session")
def browser():
    with browsers.launched() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def axe_script():
    return npm.package("axe-core") / "axe.min.js"


@pytest.fixture
def page_errors():
    """Uncaught script errors and Python tracebacks. A test that expects one removes it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, page_errors):
    """Opens a blank page in a new profile."""
    contexts = []

    def note_traceback(message):
        if "Traceback (most recent call last)" in message.text:
            page_errors.append(message.text)

    def open_page(size=(390, 844), touch=False, **context_options):
        context = browsers.new_context(browser, size, touch, **context_options)
        contexts.append(context)
        context.on("weberror", lambda report: page_errors.append(report.error.stack or report.error.message))
        context.on("console", note_traceback)
        context.on("console", lambda message: print(f"console.{message.type}: {message.text}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_page, site_url):
    """Opens the site in a new profile and waits for the game's first frame."""

    def open_game(fragment="", size=(390, 844), touch=False, **context_options):
        page = new_page(size, touch, **context_options)
        page.goto(site_url + (f"#{fragment.removeprefix('#')}" if fragment else ""))
        browsers.wait_until_playable(page)
        return page

    return open_game


@pytest.fixture
def play(visit):
    """Like `visit`, but gives a Player."""
    return lambda fragment="", size=(390, 844), touch=False, **options: Player(
        visit(fragment, size, touch, **options), touch
    )
