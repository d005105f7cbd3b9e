"""The page for pygbag's runtime, against a stand-in for its CDN that notes what pygbag's loader would see."""

import re

import pytest

from tools import serve
from tools import site as sites

LOADER = """
window.seen = { url: location.href, config, script: document.querySelector("script[data-python]").text };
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
