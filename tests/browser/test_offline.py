"""The service worker: one visit is enough, and a new release never disturbs a game."""

import contextlib
import shutil
from datetime import date

import pytest

from game import catalogue
from game.player.daily_pictures import daily_picture
from game.site import STOCK
from tests import small_project
from tests.browser.player import Player, wait_for_answer
from tests.phone_export import write_pictures
from tools import offline, serve
from tools import site as sites
from tools.browser import wait_until_playable
from tools.project import ROOT

# The size of each file that the page can have now, by its path.
FETCHABLE = """async () => {
  const sizeOf = (path) => loader.fetch(path).then(({ length }) => [[path, length]], () => []);
  return Object.fromEntries((await Promise.all(Object.keys(loader.site.names).map(sizeOf))).flat());
}"""
# What matters of release 5583b3a's worker: it answers with whatever it once stored, and checks nothing.
RELEASED_WORKER = """
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  event.respondWith(caches.match(event.request.url).then((kept) => kept ?? fetch(event.request)));
});
"""
SPOIL = """async (name) => {
  const cache = await caches.open(`tiles-and-tails ${location.href} ${name}`);
  const paths = ["game.bin", "runtime.bin", "code-game.scenes.bin"];
  for (const path of paths) await cache.put(loader.url(path), new Response("cut"));
}"""


def at_hand(page):
    return page.evaluate(FETCHABLE)


def wait_until_kept(page, path):
    wait_for_answer(page, f"caches.match(loader.url('{path}'))")


def reload(page):
    page.reload()
    wait_until_playable(page)


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site with changed code, and only one of its pictures."""
    project = small_project.copy_to(tmp_path_factory.mktemp("next"))
    (project / "game/late.py").write_text("RELEASE = 2")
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
def test_one_visit_stores_the_game_the_dailies_and_the_coming_levels_in_4_mb(first_visit, host, locale, left_out):
    page = first_visit(locale)
    specs = catalogue.specs(STOCK)
    coming = [specs[game].level_picture(level) for game in ("swap", "slide") for level in (1, 2)]
    dailies = [daily_picture(spec, date.today()) for spec in specs.values() if spec.has_daily_picture]
    coming = [f"assets/pictures/{name}.jpg" for name in coming + dailies if name in STOCK.names]
    assert len(coming) == 5
    for path in coming:
        wait_until_kept(page, path)
    host.stop()
    page.goto(f"{host.url}index.html?from=home#game=slide&picture=pika")
    wait_until_playable(page)
    assert page.evaluate("[gameHost.state.scene, gameHost.state.language]") == ["slide", locale]
    sizes = at_hand(page)
    assert sizes.keys() >= set(coming)
    missing = page.evaluate("loader.site.names").keys() - sizes.keys()
    assert {path for path in missing if not path.endswith(".jpg")} == {
        path for language in left_out for path in offline.language_files(language)
    }
    first_frame = {*offline.FIRST_FRAME, *offline.language_files(locale)}
    assert sum(size for path, size in sizes.items() if path not in first_frame) <= 4_000_000


def test_a_control_stores_the_rest(first_visit, host):
    player = Player(first_visit())
    player.press("settings", "offline")
    player.sees(message="All pictures are stored for offline play.")
    host.stop()
    player.reload()
    assert at_hand(player.page).keys() == player.page.evaluate("loader.site.names").keys()


def test_a_language_chosen_before_the_copy_is_complete_is_there_offline(new_page, host):
    page = new_page(service_workers="allow")
    page.add_init_script("""const { serviceWorker } = navigator, register = serviceWorker.register.bind(serviceWorker);
      serviceWorker.register = (url) => new Promise((done) => (window.goOn = () => done(register(url))));""")
    page.goto(host.url)
    wait_until_playable(page)
    player = Player(page)
    player.press("settings", "language-ja")
    player.sees(language="ja")
    page.evaluate("goOn()")
    page.wait_for_function("navigator.serviceWorker.controller")
    host.stop()
    player.reload()
    assert (player["language"], player["message"]) == ("ja", "")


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
    for page in playing, later:
        assert at_hand(page).keys() >= {"game.bin", "code-game.scenes.bin", "runtime.bin"}

    old_game = playing.evaluate("loader.url('game.bin')")
    playing.close()
    reload(later)
    wait_for_answer(later, f"caches.match('{old_game}').then((kept) => !kept)")


@pytest.mark.parametrize("name", ["game.*.bin", "code-game.[0-9a-f]?????????.bin", "index.html"])
@pytest.mark.parametrize("fault", ["cut", "404", "the index page"])
def test_a_spoiled_upload_leaves_the_last_whole_release_playing_until_it_is_mended(
    first_visit, host, next_release, name, fault
):
    page = first_visit()
    host.deploy(next_release)
    file = next(host.folder.glob(name))
    if fault == "cut":
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    elif fault == "404":
        file.unlink()
    else:
        file.write_text("<!doctype html><title>Welcome to our host</title>")
    reload(page)
    assert page.evaluate("loader.pictures.includes('pika')")
    host.deploy(next_release)
    # A busy machine may take longer to store it than the worker lets a visitor wait.
    assert any(reload(page) or page.evaluate("loader.pictures") == ["red-panda"] for _ in range(3))


def test_a_later_visit_starts_from_the_unpacked_copy_unless_it_is_spoiled(first_visit):
    page, address = first_visit(), "loader.url(loader.site.unpacked.name)"
    unpacks = "['runtime.bin', 'game.bin'].map((path) => performance.getEntriesByName(loader.url(path)).length)"
    wait_for_answer(page, f"caches.match({address})")
    reload(page)
    assert page.evaluate(unpacks) == [0, 0]
    page.evaluate(f"caches.open(loader.cacheName).then((cache) => cache.put({address}, new Response('cut')))")
    reload(page)
    assert page.evaluate(unpacks) == [1, 1]
    wait_for_answer(page, f"caches.match({address}).then(async (kept) => (await kept?.blob())?.size > 9)")
    reload(page)
    assert page.evaluate(unpacks) == [0, 0]


def test_a_later_visit_without_the_unpacked_copy_does_not_ask_the_host_for_it(first_visit):
    page, address = first_visit(), "loader.url(loader.site.unpacked.name)"
    wait_for_answer(page, f"caches.match({address})")
    page.evaluate(f"caches.open(loader.cacheName).then((cache) => cache.delete({address}))")
    assert page.evaluate(f"fetch({address}).then(({{ status }}) => status, () => 'refused')") == "refused"
    reload(page)


def test_a_spoiled_copy_mends_itself(first_visit, host):
    page = first_visit()
    page.evaluate(SPOIL, "whole")
    reload(page)
    for path in "game.bin", "runtime.bin", "code-game.scenes.bin":
        wait_for_answer(page, f"caches.match(loader.url('{path}')).then(async (kept) => (await kept.blob()).size > 9)")
    host.stop()
    reload(page)


def test_a_copy_that_the_first_release_spoiled_mends_itself(first_visit, host, site):
    (host.folder / "sw.js").write_text(RELEASED_WORKER)
    page = first_visit()
    page.evaluate("caches.delete(`tiles-and-tails ${location.href} whole`)")
    page.evaluate(SPOIL, "0123456789")
    host.deploy(site)
    reload(page)
    wait_for_answer(page, "caches.match(location.href)")
    reload(page)
    wait_for_answer(page, "caches.keys().then((names) => !names.join().includes('0123456789'))")
    host.stop()
    reload(page)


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


NOTICE = "This site is no longer here"
WHAT_IS_KEPT = "async () => [(await navigator.serviceWorker.getRegistrations()).length, (await caches.keys()).length]"


def take_down(host, how):
    if how == "another page":
        (host.folder / "index.html").write_text("<title>Our blog</title><p>Hello")
    else:
        shutil.rmtree(host.folder)


@pytest.mark.parametrize("how", ["404", "another page"])
def test_a_site_that_is_gone_offers_export_and_removes_its_copy(first_visit, host, how):
    player = Player(page := first_visit())
    player.follow("game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8")
    player.key("L")
    player.sees(moves=1)
    take_down(host, how)
    reload(page)
    page.get_by_role("dialog", name=NOTICE).wait_for()
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert "1,2,3,4,0,6,7,5,8" in download.value.path().read_text()
    page.get_by_role("dialog").get_by_text("The file has been saved.").wait_for()
    with page.expect_event("load"):
        page.get_by_role("button", name="Remove it now").click()
    assert page.title() == {"404": "Error response", "another page": "Our blog"}[how]
    assert page.evaluate(WHAT_IS_KEPT) == [0, 0]


def test_an_unanswered_offer_ends_in_removal_unless_the_site_has_been_back(first_visit, host, site):
    page = first_visit()

    def be_offered_long_ago():
        take_down(host, "404")
        reload(page)
        page.get_by_role("button", name="Not now").click()
        wait_for_answer(page, "caches.match('export-offered')")
        page.evaluate("caches.open(loader.cacheName).then((cache) => cache.put('export-offered', new Response(1)))")

    be_offered_long_ago()
    host.deploy(site)
    reload(page)
    be_offered_long_ago()
    page.reload()
    page.get_by_text("Error response").wait_for()
    assert page.evaluate(WHAT_IS_KEPT) == [0, 0]


@pytest.mark.parametrize("fault", ["503", "no page yet", "a cut page", "no answer"])
def test_a_passing_fault_of_the_host_brings_no_offer(first_visit, host, monkeypatch, fault):
    page, index = first_visit(), host.folder / "index.html"
    if fault == "503":
        monkeypatch.setattr(serve._Handler, "do_GET", lambda handler: handler.send_error(503))
    elif fault == "no page yet":
        index.unlink()
    elif fault == "a cut page":
        index.write_bytes(index.read_bytes()[:2000])
    else:
        host.stop()
    reload(page)
    page.evaluate("loader.import('take-down.js').then(({ leaveIfGone }) => leaveIfGone(null, () => {}))")
    assert not page.get_by_role("dialog").count()
    assert page.evaluate(WHAT_IS_KEPT) == [1, 1]


def test_another_owners_site_at_the_address_waits_for_the_offer(first_visit, host, tmp_path):
    def deploy(name):
        pictures = write_pictures(tmp_path / name, "a.png")
        (pictures / "site.toml").write_text(f'id = "{name}"\ntitle = "{name}"')
        host.deploy(sites.build(tmp_path / f"built-{name}", "bundled", pictures=pictures))

    deploy("First")
    page = first_visit()
    deploy("Second")
    reload(page)
    page.get_by_role("dialog", name=NOTICE).wait_for()
    assert page.title() == "First"
    with page.expect_event("load"):
        page.get_by_role("button", name="Remove it now").click()
    assert page.title() == "Second"
