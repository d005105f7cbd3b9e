"""The service worker: one visit is enough, and a new release never disturbs a game."""

import contextlib
import shutil

import pytest

from tests import small_project
from tools import serve
from tools import site as sites
from tools.browser import wait_until_playable
from tools.project import ROOT

FETCHABLE = """async () => {
  const paths = Object.keys(JSON.parse(document.getElementById("site").textContent).names);
  const answers = await Promise.all(paths.map((path) => fetch(loader.url(path)).then(({ ok }) => ok, () => false)));
  return Object.fromEntries(paths.map((path, index) => [path, answers[index]]));
}"""


def unreachable(page):
    return sorted(path for path, ok in page.evaluate(FETCHABLE).items() if not ok)


def wait_for_answer(page, promise):
    """Playwright's own waiting takes any promise for a yes."""
    page.wait_for_function(f"() => ({promise}.then((answer) => (window.answer = answer)), window.answer)")


def reload(page):
    page.reload()
    wait_until_playable(page)


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site with changed code, and only one of its pictures."""
    project = small_project.copy_to(tmp_path_factory.mktemp("next"))
    (project / "main.py").write_text("RELEASE = 2\n" + (ROOT / "main.py").read_text())
    return sites.build(project / "site", "bundled", project=project)


class Host:
    """A server whose site can be replaced, and which can be switched off."""

    def __init__(self, folder, site):
        self.folder, self.running = folder / "web", contextlib.ExitStack()
        self.deploy(site)
        self.url = self.running.enter_context(serve.serving(folder)) + "web/"

    def deploy(self, site):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(site, self.folder)

    def stop(self):
        self.running.close()


@pytest.fixture
def host(tmp_path, site):
    with (server := Host(tmp_path, site)).running:
        yield server


@pytest.fixture
def first_visit(new_page, host):
    def visit(locale="en"):
        page = new_page(service_workers="allow", locale=locale)
        page.goto(host.url)
        page.wait_for_function("navigator.serviceWorker.controller")
        return page

    return visit


@pytest.mark.parametrize(("locale", "left_out"), [("en", ["ja", "zh"]), ("ja", ["zh"])])
def test_after_one_visit_all_but_the_other_languages_is_there_offline(first_visit, host, locale, left_out):
    page = first_visit(locale)
    host.stop()
    page.goto(f"{host.url}index.html?from=home#game=slide&picture=pika")
    wait_until_playable(page)
    assert page.evaluate("[gameHost.state.scene, gameHost.state.language]") == ["slide", locale]
    assert unreachable(page) == [
        *(f"assets/fonts/{language}.ttf" for language in left_out),
        *(f"assets/translations/{language}.json" for language in left_out),
    ]


def test_a_language_that_was_used_later_is_kept_too(first_visit, host):
    page = first_visit()
    page.evaluate("fetch(loader.url('assets/fonts/zh.ttf')).then((response) => response.blob())")
    wait_for_answer(page, "caches.match(loader.url('assets/fonts/zh.ttf'))")
    host.stop()
    assert "assets/fonts/zh.ttf" not in unreachable(page)


def test_nothing_is_cached_before_the_first_frame(new_page, host):
    page = new_page(service_workers="allow")
    page.route("**/game.*.bin", lambda route: None)
    page.goto(host.url)
    page.wait_for_function("document.querySelector('progress').value > 0.5")
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then(({length}) => length)") == 0


def test_a_new_release_arrives_on_a_later_load_and_leaves_a_running_game_alone(first_visit, host, next_release):
    playing = first_visit()
    playing.evaluate("window.undisturbed = true")
    host.deploy(next_release)
    later = playing.context.new_page()
    later.add_init_script("navigator.serviceWorker.oncontrollerchange = () => (window.updated = true)")
    later.goto(host.url)
    later.wait_for_function("window.updated")
    host.stop()

    reload(later)
    assert later.evaluate("loader.pictures") == ["red-panda"]
    assert later.evaluate("loader.url('game.bin')") != playing.evaluate("loader.url('game.bin')")
    assert playing.evaluate("undisturbed && loader.pictures.includes('pika')")
    assert not [path for path in unreachable(playing) + unreachable(later) if not ("/zh." in path or "/ja." in path)]

    playing.close()
    reload(later)
    wait_for_answer(later, "caches.keys().then(({length}) => length === 1)")


@pytest.mark.parametrize("lagging", ["index.html", "game.bin"])
def test_a_half_finished_deployment_is_not_kept(first_visit, host, site, next_release, lagging):
    page = first_visit()
    host.deploy(next_release)
    if lagging == "index.html":
        shutil.copy(site / lagging, host.folder)
    else:
        next(host.folder.glob("game.*.bin")).unlink()
    outcome = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((done) => (installing.onstatechange = done));
      return installing?.state ?? "redundant";
    }"""
    assert page.evaluate(outcome) == "redundant"
    host.stop()
    reload(page)
    assert page.evaluate("loader.pictures.includes('pika')")


def test_the_site_can_be_installed(first_visit):
    page = first_visit()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    sizes = """async () => {
      const { icons } = await (await fetch("manifest.json")).json();
      const width = async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width;
      return Promise.all(icons.map(async (icon) => [icon.sizes, await width(icon)]));
    }"""
    assert page.evaluate(sizes) == [["192x192", 192], ["512x512", 512], ["512x512", 512]]
    assert (manifest["manifest"]["display"], manifest["manifest"]["startUrl"]) == ("kStandalone", page.url)
