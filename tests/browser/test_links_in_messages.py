"""What messages and frames do to links and to the clipboard."""

import shutil

import pytest

from tests.browser.player import Player
from tests.gift_samples import gift
from tools import browser as browsers
from tools import serve

LINK = "game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8"
TILES = [1, 2, 3, 4, 0, 6, 7, 5, 8]


def test_a_link_opens_whatever_a_message_did_to_it(new_page, site_url):
    page = new_page()
    endings = {f"#{LINK.replace('&', '&amp;')}).": TILES, f"%23{LINK}": TILES, f"%23{gift()}": [2, 1, 3, 4]}
    for ending, tiles in endings.items():
        page.goto("about:blank")
        page.goto(site_url + ending, wait_until="commit")
        page.wait_for_function("window.gameHost")
        Player(page).sees(tiles=tiles, message="")


@pytest.fixture
def framed(new_page, site, tmp_path):
    """As on itch.io: in a frame of another origin, which may not read the clipboard, and with `--site-url`."""
    index = shutil.copytree(site, tmp_path / "game") / "index.html"
    index.write_text(index.read_text("utf-8").replace('"url":""', '"url":"https://example.test/play/"'), "utf-8")
    (tmp_path / "outer").mkdir()
    with serve.serving(index.parent) as inner, serve.serving(tmp_path / "outer") as outer:
        style = "position:fixed;inset:0;width:100%;height:100%;border:0"
        (tmp_path / "outer/index.html").write_text(
            f'<meta name=viewport content="width=device-width"><iframe src="{inner}#{LINK}" style="{style}"></iframe>'
        )
        page = new_page(touch=True)
        page.add_init_script("""localStorage["tiles-and-tails:preferences"] =
            JSON.stringify({ version: 2, data: { "speed-solving": true } })""")
        page.goto(outer)
        browsers.wait_until_playable(page.frames[1])
        yield page.frames[1]


def test_in_a_frame_the_sites_address_is_shared_and_a_board_is_pasted_into_a_field(framed):
    def tap(control):
        framed.tap(f"[data-control={control}]")
        framed.wait_for_timeout(400)

    tap("more")
    assert framed.evaluate("gameHost.state.errands.share[1]") == f"https://example.test/play/#{LINK}&shape=75"
    tap("paste")
    framed.fill("#pasted", "2 1/3 0")
    tap("done")
    framed.wait_for_function("gameHost.state.scene === 'paste' && /unsolvable/.test(gameHost.state.message)")
    framed.fill("#pasted", "1 2\n0 3")
    tap("done")
    framed.wait_for_function("String(gameHost.state.tiles) === '1,2,0,3'")
