"""`./build.sh check`, on the bundled runtime and on a stand-in for pygbag's CDN."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from tests import small_project
from tools import check, serve
from tools import site as sites
from tools.project import ToolError

# In place of pygbag's interpreter, this starts the bundled one from a copy of the bundled site beside it.
STAND_IN = """
custom_onload();
const home = new URL("bundled/", import.meta.url);
const page = new DOMParser().parseFromString(await (await fetch(home)).text(), "text/html");
const { digests, names, runtimeBytes, decoder, unpacked, folders } = JSON.parse(page.getElementById("site").text);
Object.assign(loader.site, { runtimeBytes, decoder, unpacked, folders });
for (const path of Object.keys(names).filter((path) => /^(runtime.js|[\\w.-]+.bin)$/.test(path))) {
  [loader.site.names[path], loader.site.digests[path]] = [names[path], digests[path]];
}
const [usualFetch, usualOpen] = [fetch, XMLHttpRequest.prototype.open];
const isRuntimes = (url) => /\\/(runtime\\.\\w+\\.js|[\\w.-]+\\.bin)$/.test(url);
const moved = (url) => (isRuntimes(url) ? new URL(url.split("/").pop(), home) : url);
window.fetch = (url, options) => usualFetch(moved(url), options);
XMLHttpRequest.prototype.open = function (method, url, isAsync) {
  usualOpen.call(this, method, moved(url), isAsync);
};
(0, eval)([...page.scripts].find(({ text }) => text.includes("createRuntime")).text);
dispatchEvent(new Event("DOMContentLoaded"));
"""


def run_check(folder, report):
    """Playwright allows one instance in a thread, and the other tests' browser may have this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(check.check, folder, report).result()


@pytest.fixture
def cdn(tmp_path, monkeypatch):
    """The check serves the site from another port, so this answers any origin, as a CDN does."""
    usual = serve._Handler.end_headers

    def end_headers(handler):
        handler.send_header("Access-Control-Allow-Origin", "*")
        usual(handler)

    monkeypatch.setattr(serve._Handler, "end_headers", end_headers)
    (tmp_path / "cdn").mkdir()
    with serve.serving(tmp_path / "cdn") as url:
        yield url


def test_an_owners_wording_and_choice_of_games_pass(tmp_path):
    project = small_project.copy_to(tmp_path / "project")
    readout = project / "game/games/tiles/readout.py"
    readout.write_text(readout.read_text(encoding="utf-8").replace("Solved!", "Hooray!"), encoding="utf-8")
    (project / "site.toml").write_text('title = "Ours"\ngames = ["snake"]')
    run_check(sites.build(tmp_path / "web", "bundled", project=project), tmp_path / "report")
    assert not (tmp_path / "report").exists()


def test_a_game_that_crashes_fails_with_a_screenshot_and_the_console(tmp_path):
    project = small_project.copy_to(tmp_path / "project")
    with (project / "game/games/slide/view.py").open("a") as source:
        source.write("1 / 0\n")
    with pytest.raises(ToolError, match=r"(?s)the puzzle did not open.*ZeroDivisionError.*screenshot\.png"):
        run_check(sites.build(tmp_path / "web", "bundled", project=project), tmp_path)
    assert 'slide/view.py", line' in (tmp_path / "console.txt").read_text()
    assert Image.open(tmp_path / "screenshot.png").size == (390, 844)


def test_a_missing_picture_fails(site, tmp_path):
    next(shutil.copytree(site, tmp_path / "web").glob("assets/pictures/otter.*")).unlink()
    with pytest.raises(ToolError, match="1 of its files are missing or altered: assets/pictures/otter"):
        run_check(tmp_path / "web", tmp_path)


def test_a_site_on_pygbags_runtime_passes_only_when_its_cdn_starts_the_game(site, cdn, tmp_path):
    hosted = sites.build(tmp_path / "web", "pygbag", cdn=cdn)
    with pytest.raises(ToolError, match=r"(?s)home screen did not appear.*could not be loaded.*pythons\.js"):
        run_check(hosted, tmp_path)
    shutil.copytree(site, tmp_path / "cdn/bundled")
    (tmp_path / "cdn/pythons.js").write_text(STAND_IN)
    run_check(hosted, tmp_path)
    assert not (tmp_path / "screenshot.png").exists()


def test_only_a_page_on_a_remote_cdn_may_reach_beyond_this_machine(site):
    tag = '<script type="module" src="{}pythons.js"'
    assert check.other_hosts((site / "index.html").read_bytes()) == []
    assert check.other_hosts(tag.format("http://127.0.0.1:9/").encode()) == []
    assert check.other_hosts(tag.format("https://cdn.test/").encode()) == ["cdn.test", "pygame-web.github.io"]


def test_a_folder_that_is_no_site_is_named(tmp_path):
    with pytest.raises(ToolError, match="is not a built site"):
        check.check(tmp_path)
