"""What the page does so that a browser keeps the save, and what it says where it cannot."""

import json
from pathlib import Path

import pytest

from game.player import photo_files
from game.player.library import Photo
from tests.browser.files import downloaded
from tests.browser.player import Player, wait_for_answer
from tests.gift_samples import gift
from tests.player.memory import stored
from tests.player.test_room import speed_solvers_parts
from tools import browser as browsers
from tools import serve
from tools.project import ROOT

GIFT = gift(link="game=slide&size=2x2&tiles=1,2,0,3")
ANDROID_APP = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Version/4.0 Chrome/120.0 Mobile Safari/537.36"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1"
FILL = """() => {
  for (let size = 2 ** 20, count = 0; size >= 1; size /= 2)
    try { for (;;) localStorage.setItem(`other site ${count++}`, "x".repeat(size)) } catch {}
}"""
STORED_FILES = """() => new Promise((resolve) => {
  const opening = indexedDB.open("tiles-and-tails:photos");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => {
    const asked = opening.result.transaction("files").objectStore("files").count();
    asked.onsuccess = () => resolve(asked.result);
    opening.result.close();
  };
})"""
STORE_FILES = """(files) => new Promise((resolve) => {
  const opening = indexedDB.open("tiles-and-tails:photos");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("files", "readwrite");
    files.forEach((file, number) => transaction.objectStore("files").put(new Uint8Array(800_000).fill(number), file));
    transaction.oncomplete = resolve;
    opening.result.close();
  };
})"""


def win_level_one(player):
    player.follow("game=swap&level=1")
    player.sees(level=1)
    for start, end in (2, 5), (2, 3):
        player.page.wait_for_timeout(700)
        player.drag(player.cell(start), player.cell(end))
    player.sees(stars=3)


@pytest.mark.parametrize("has_replays", [False, True])
def test_with_storage_full_stars_and_the_game_in_play_are_saved(play, has_replays):
    player = play()
    player.page.wait_for_function("localStorage['tiles-and-tails:reserve']")
    texts = stored(speed_solvers_parts() if has_replays else {}, 2).texts
    player.page.evaluate("texts => { for (const n in texts) localStorage['tiles-and-tails:' + n] = texts[n] }", texts)
    player.page.evaluate(FILL)
    win_level_one(player)
    player.follow("game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1")
    player.key("D", "R")
    player.reload()
    assert player["moves"] == 2
    player.press("menu")
    assert (player["labels"]["swap"], player["unfinished"]) == ("Swap: Level 2", 1)


def test_persistent_storage_is_asked_for_once_there_is_something_to_lose(play):
    player = play()
    player.page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => asked++ }")
    player.page.wait_for_timeout(1500)
    assert player.page.evaluate("asked") == 0
    win_level_one(player)
    player.page.wait_for_function("asked === 1")


def test_installing_is_offered_where_the_browser_allows_it(play):
    player = play()
    player.press("settings")
    assert "install" not in player["order"]
    player.page.evaluate(
        "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => window.asked = 1 }))"
    )
    player.until("s.order.install")
    player.press("install")
    player.until("window.asked && !s.order.install")


@pytest.mark.parametrize(
    "harm", ["indexedDB.open = () => { throw new Error() }", "indexedDB.open = () => ({})"], ids=["fails", "is silent"]
)
def test_an_export_says_that_photos_are_missing_and_can_be_tried_again(play, harm):
    player = play(GIFT)
    player.until("s.link === ''")
    player.page.evaluate(f"() => {{ {harm} }}")
    assert json.loads(downloaded(player, "menu", "settings", "export"))["files"] == {}
    player.until("s.message.includes('could not be read: 1')")
    player.page.evaluate("delete indexedDB.open")
    assert len(json.loads(downloaded(player, "export"))["files"]) == 1


def test_an_export_takes_no_photo_through_the_runtimes_memory(new_page, site_url):
    page = new_page()
    page.add_init_script(Path(ROOT, "tools/bench/probe.js").read_text())
    page.goto(site_url)
    browsers.wait_until_playable(page)
    player = Player(page)
    files = {photo_files.file_name(data): data for data in (bytes([number]) * 800_000 for number in range(30))}
    listed = {f"/{number}": Photo(file).written() for number, file in enumerate(files)}
    page.evaluate(
        "text => localStorage['tiles-and-tails:my-photos'] = text", json.dumps({"version": 3, "data": listed})
    )
    page.evaluate(STORED_FILES)
    page.evaluate(STORE_FILES, list(files))
    player.press("settings")
    before = page.evaluate("probe.memoryUsed()")
    assert len(json.loads(downloaded(player, "export"))["files"]) == 30
    assert page.evaluate("probe.memoryUsed()") - before < 4_000_000


def test_an_apps_browser_says_that_it_cannot_save_and_keeps_the_gift_in_the_address(play):
    player = play(GIFT, user_agent=ANDROID_APP)
    player.page.wait_for_function("localStorage['tiles-and-tails:my-photos']")
    player.frames(5)
    assert "#gift=" in player.page.url
    player.press("menu", "settings", "export")
    player.until("s.message.includes('Open the page in a browser')")


def test_a_stored_gift_leaves_the_address_and_the_history(play):
    player = play(GIFT)
    player.page.wait_for_function("!location.hash")
    player.reload()
    assert player["title"] == "A gift for you"
    player.press("remove")
    player.page.go_forward()
    player.frames(9)
    wait_for_answer(player.page, f"({STORED_FILES})().then((count) => count === 0)")
    assert player["scene"] == "menu"


@pytest.fixture
def framed(new_page, site_url, tmp_path):
    """Opens the game in the frame of a page with another origin."""
    with serve.serving(tmp_path) as portal:

        def open_framed(fragment="", **options):
            (tmp_path / "index.html").write_text(f'<iframe src="{site_url}#{fragment}" width=380 height=700></iframe>')
            page = new_page(**options)
            page.goto(portal)
            return page.frames[1]

        yield open_framed


def test_in_a_portals_frame_a_gift_lasts_for_the_visit_and_it_says_so(framed):
    frame = framed(GIFT)
    frame.wait_for_function("window.gameHost?.state?.message.includes('Other games on this site')")
    assert frame.evaluate("gameHost.state.picture") == "/own" and frame.evaluate(STORED_FILES) == 0
    assert not frame.evaluate("localStorage['tiles-and-tails:my-photos']")


def test_in_a_portals_frame_safari_says_at_once_how_long_it_keeps_a_save(framed):
    frame = framed(user_agent=IPHONE)
    frame.wait_for_function("window.gameHost?.state?.message.includes('only until it quits')")
    assert frame.evaluate("gameHost.state.scene") == "menu"
