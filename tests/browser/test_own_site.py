"""Sites of an owner's pictures, beside the stock one under one origin."""

import io
import json
import re
import shutil

import pytest
from PIL import Image

from tests.browser.player import Player
from tools import serve
from tools import site as sites
from tools.browser import wait_until_playable

TITLE = "<b>Лето</b> 夏 & café"
CAPTION = "Море #1 100%"
LINK = "#game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8"
RED = (200, 30, 30)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("own")


@pytest.fixture(scope="module")
def origin(root, site):
    (root / "pictures/Юг").mkdir(parents=True)
    Image.new("RGB", (900, 600), RED).save(root / f"pictures/Юг/{CAPTION}.PNG")
    (root / "pictures/site.toml").write_text('games = ["slide", "swap"]')
    sites.build(root / "one", "bundled", pictures=root / "pictures", title=TITLE)
    shutil.copytree(site, root / "stock")
    with serve.serving(root) as url:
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


def moves_after(page, url, keys=""):
    player = go(page, f"{url}{LINK}")
    before = player["moves"]
    player.key(*keys)
    player.sees(moves=before + len(keys))
    return player["moves"]


@pytest.fixture
def publish(origin, root):
    """Puts a site at a path: the stock one, or the owner's with these settings changed in its page."""

    def copy(path, source="one", **settings):
        shutil.rmtree(root / path, ignore_errors=True)
        index = shutil.copytree(root / source, root / path) / "index.html"
        text = index.read_text(encoding="utf-8")
        for key, value in settings.items():
            text = re.sub(rf'"{key}":[^,]*', f'"{key}":{json.dumps(value)}', text, count=1)
        index.write_text(text, encoding="utf-8")
        return f"{origin}{path}/"

    return copy


def test_sites_on_one_origin_keep_their_saves_apart_and_the_stock_one_its_released_keys(new_page, origin, publish):
    page = new_page()
    urls = f"{origin}one/", publish("two", id="another"), f"{origin}stock/"
    assert [moves_after(page, url, "LDR"[: index + 1]) for index, url in enumerate(urls)] == [1, 2, 3]
    assert page.evaluate("loader.storagePrefix") == "tiles-and-tails:"
    assert moves_after(page, urls[0]) == 1


def test_saves_follow_a_site_through_a_new_path_title_and_id_but_go_to_no_other_site(new_page, publish):
    page = new_page()
    assert moves_after(page, publish("a", "stock"), "L") == 1
    assert moves_after(page, publish("a", id="titled"), "D") == 2
    assert moves_after(page, publish("b", id="titled")) == 2
    assert moves_after(page, publish("b", id="lasting", lasting=True)) == 2
    assert moves_after(page, publish("c", id="lasting", lasting=True)) == 2
    assert moves_after(page, publish("c", id="another", lasting=True)) == 0


@pytest.mark.parametrize(
    ("released_prefix", "settings"),
    [
        ("tiles-and-tails /old/:", {}),
        ("tiles-and-tails /old/:", {"id": "lasting", "lasting": True}),
        ("tiles-and-tails /html/123/:", {"id": "/html/123/", "lasting": True}),
        ("tiles-and-tails:", {"hasStock": True}),
    ],
)
def test_saves_under_the_keys_of_release_fe64c2f_are_found(new_page, publish, released_prefix, settings):
    page = new_page()
    key = json.dumps(f"{released_prefix}theme")
    page.add_init_script(f"if (location.host && !localStorage.length) localStorage.setItem({key}, 'dark')")
    for path in "old", "moved":
        go(page, publish(path, **settings))
        assert page.evaluate("loader.storagePrefix") == released_prefix


def test_the_licences_name_every_part_of_the_runtime(site):
    text = (site / "licences.txt").read_text(encoding="utf-8")
    parts = ("FreeSans", "GNU GENERAL PUBLIC LICENSE", "HACL* Contributors", "Makoto Matsumoto", "FreeType", "Lucide")
    assert [part for part in parts if part not in text] == []
