"""Sites of an owner's pictures, beside the stock one under one origin."""

import io
import shutil

import pytest
from PIL import Image

from tests.browser.player import Player
from tools import serve
from tools import site as sites
from tools.browser import wait_until_playable

TITLE = "<b>Лето</b> 夏 & café"
CAPTION = "Море #1 100%"
RED = (200, 30, 30)


@pytest.fixture(scope="module")
def origin(tmp_path_factory, site):
    folder = tmp_path_factory.mktemp("own")
    (folder / "pictures/Юг").mkdir(parents=True)
    Image.new("RGB", (900, 600), RED).save(folder / f"pictures/Юг/{CAPTION}.PNG")
    (folder / "pictures/site.toml").write_text('games = ["slide", "swap"]')
    sites.build(folder / "one", "bundled", pictures=folder / "pictures", title=TITLE)
    shutil.copytree(folder / "one", folder / "two")
    shutil.copytree(site, folder / "stock")
    with serve.serving(folder) as url:
        yield url


def go(page, url):
    page.goto("about:blank")
    page.goto(url)
    wait_until_playable(page)
    return Player(page)


def wait_for_red_tile(player):
    x, y = player.cell(player["tiles"].index(1))
    for _ in range(50):
        shot = Image.open(io.BytesIO(player.page.screenshot(scale="css")))
        if shot.getpixel((int(x) + 20, int(y) + 20))[:3] == pytest.approx(RED, abs=25):
            return
    pytest.fail("The owner's picture is not on the tiles")


def test_home_levels_dailies_and_free_play_follow_the_owner(new_page, origin):
    player = go(new_page(), f"{origin}one/")
    assert player.page.title() == player["title"] == TITLE
    assert player.page.evaluate("fetch('manifest.json').then((answer) => answer.json())")["name"] == TITLE
    assert "snake" not in player["controls"]
    for control in "slide", "daily-slide":
        player = go(player.page, f"{origin}one/")
        player.press(control)
        player.sees(scene="slide")
        wait_for_red_tile(player)
    wait_for_red_tile(go(player.page, f"{origin}one/#game=slide&size=3x3&picture=koala"))


def test_each_site_keeps_its_own_saves_and_the_stock_one_its_released_keys(new_page, origin):
    page, link = new_page(), "#game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8"
    for name, moves in ("one", 1), ("two", 2), ("stock", 3):
        player = go(page, f"{origin}{name}/{link}")
        assert player["moves"] == 0
        player.key(*"LDR"[:moves])
        player.sees(moves=moves)
    assert go(page, f"{origin}one/{link}")["moves"] == 1
    prefixes = {key.partition(":")[0] for key in page.evaluate("Object.keys(localStorage)")}
    assert prefixes == {"tiles-and-tails", "tiles-and-tails /one/", "tiles-and-tails /two/"}
