"""The page for pygbag's runtime, against a stand-in for its CDN that notes what pygbag's loader would see."""

import asyncio
import contextlib
import io
import re
import sys
import zipfile
from types import SimpleNamespace
from unittest import mock

import pytest

from tools import serve
from tools import site as sites
from tools.live import Live

LOADER = """
window.seen = { url: location.href, config, script: document.querySelector("script[data-python]").text };
window.MM = { focus_handler: () => (window.focusTaken = true) };
for (const type of ["focus", "blur"]) addEventListener(type, MM.focus_handler);
addEventListener("load", () => { custom_onload(); window.restored = location.href; });
"""
LINK = "?from=pygame#game=snake&mode=wrap"
FAILURE = "The game could not be loaded. Check your connection and try again."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    (folder / "cdn").mkdir()
    (folder / "cdn/pythons.js").write_text(LOADER)
    with serve.serving(folder) as url:
        sites.build(folder / "web", "pygbag", cdn=f"{url}cdn/")
        yield url


def test_the_loader_sees_no_command_line_and_the_game_gets_its_link(new_page, server):
    page = new_page()
    page.goto(f"{server}web/{LINK}")
    seen = page.evaluate("seen")
    assert (seen["url"], page.evaluate("restored")) == (f"{server}web/", f"{server}web/{LINK}")
    assert (seen["config"]["cdn"], seen["config"]["ume_block"]) == (f"{server}cdn/", 0)
    compile(seen["script"], "the page's script", "exec")
    assert page.evaluate('JSON.parse(gameHost.call(\'{"op":"start"}\')).link') == "game=snake&mode=wrap"
    assert page.get_by_text("Loading…").is_visible()


def test_the_big_downloads_start_before_the_loader_has_arrived(new_page, server):
    page, asked = new_page(), []
    page.route("**/pythons.js", lambda route: None)
    page.on("request", lambda request: asked.append(request.url.rpartition(".")[2]))
    page.goto(f"{server}web/", wait_until="commit")
    page.wait_for_function("performance.getEntriesByType('resource').length >= 4")
    assert {"wasm", "data", "apk"} <= set(asked)


def test_the_archive_is_fetched_once(new_page, server):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server}web/")
    archive = re.search(r'fopen\("(.*?)"', page.evaluate("seen.script"))[1]
    as_pygbag_asks = "async (name) => (await (await fetch(name, { credentials: 'omit' })).text()).slice(0, 2)"
    assert page.evaluate(as_pygbag_asks, archive) == "PK"
    assert [url for url in asked if url.endswith(".apk")] == [f"{server}web/{archive}"]


def test_an_unreachable_cdn_gives_a_message_and_retry_keeps_the_link(new_page, server):
    page = new_page()
    page.route("**/cdn/**", lambda route: route.abort())
    page.goto(f"{server}web/{LINK}")
    page.get_by_text(FAILURE).wait_for()
    page.unroute("**/cdn/**")
    with page.expect_event("load"):
        page.get_by_role("button", name="Retry").click()
    assert page.evaluate("restored") == f"{server}web/{LINK}"


def test_a_runtime_that_never_starts_gives_a_message_and_one_that_starts_late_takes_it_back(new_page, server):
    page = new_page()
    page.clock.install()
    page.goto(f"{server}web/", wait_until="networkidle")
    page.clock.fast_forward(60_000)
    assert not page.get_by_text(FAILURE).is_visible()
    page.clock.fast_forward(60_000)
    assert page.get_by_text(FAILURE).is_visible()
    page.evaluate("loader.ready()")
    assert page.locator("#loading").is_hidden()


def test_a_reload_keeps_the_open_screen_and_the_window_does_not_take_the_focus(new_page, server):
    page = new_page()
    page.goto(f"{server}web/")
    page.evaluate("history.replaceState({ steps: 1, link: '', place: ['settings'] }, '')")
    page.reload()
    assert page.evaluate('JSON.parse(gameHost.call(\'{"op":"start"}\')).place') == ["settings"]
    assert not page.evaluate("focusTaken = false, dispatchEvent(new Event('focus')), focusTaken")


@pytest.mark.parametrize(("has_index", "arrives"), [(True, True), (True, False), (False, True)])
def test_pygame_comes_from_the_cdn_and_its_failure_is_reported(new_page, server, monkeypatch, has_index, arrives):
    """The page's Python runs here, on stand-ins for the globals of pygbag's runtime."""
    page = new_page()
    page.goto(f"{server}web/")
    script = page.evaluate("seen.script")
    config = SimpleNamespace(PKG_BASE_DEFAULT="default", pkg_repolist=[{"-CDN-": "port 8000"}] * has_index)
    asked, platform, shell, empty_zip = [], mock.Mock(), mock.AsyncMock(), io.BytesIO()
    zipfile.ZipFile(empty_zip, "w").close()
    platform.fopen.return_value = contextlib.nullcontext(empty_zip)

    async def pip_install(name):
        asked.append((name, config.pkg_repolist[0]["-CDN-"]))
        return arrives or None

    aio = SimpleNamespace(pep0723=SimpleNamespace(Config=config, pip_install=pip_install))
    with monkeypatch.context() as patched, pytest.raises(StopIteration):
        patched.setitem(sys.modules, "platform", platform)
        patched.setattr(asyncio, "run", lambda work: work.send(None))  # Playwright's own loop is running.
        exec(script, {"aio": aio, "shell": shell, "PyConfig": None})
    assert asked == [("pygame", "default")] * has_index
    starts = has_index and arrives
    assert (shell.source.called, platform.window.loader.failDownload.called) == (starts, not starts)


def test_under_serve_a_runtime_that_fails_names_the_other_command(new_page, tmp_path):
    live = Live(tmp_path, [], [])
    with serve.serving(tmp_path, live=live) as url:
        sites.build(tmp_path / "web", "pygbag", cdn=f"{url}no-cdn/")
        page = new_page()
        page.goto(f"{url}web/")
        page.get_by_text("./build.sh serve --runtime bundled").wait_for()
        assert page.get_by_role("button", name="Retry").is_visible()
