"""The localStorage that release 5583b3a left after two days of play opens whole."""

import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from tests.browser.player import Player
from tests.released.shifted_date import page_on
from tools import browser as browsers

KEPT = json.loads((Path(__file__).parents[1] / "released/data/browser.json").read_text())


@pytest.fixture
def player(new_page, site_url):
    origin = re.match(r"http://[^/]+", site_url)[0]
    stored = [{"name": name, "value": value} for name, value in KEPT["storage"].items()]
    context = new_page(storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]}).context
    page = page_on(context, KEPT["today"])
    page.goto(site_url)
    browsers.wait_until_playable(page)
    return Player(page)


def press(player, control):
    """A control may have moved behind More."""
    if control not in player["controls"] and "more" in player["controls"]:
        player.press("more")
    player.press(control)


def shows_words(player, pattern):
    player.until(f"/{pattern}/.test(JSON.stringify([s.text, s.labels]))")


def test_every_unfinished_game_resumes_and_again_after_a_reload(player):
    # A game's bare link goes first, since it opens whichever game was played last.
    for link in sorted(KEPT["games"], key=len):
        player.follow(link)
        player.sees(**KEPT["games"][link])
        player.reload()
        player.sees(**KEPT["games"][link])
    assert not [name for name in player.page.evaluate("Object.keys(localStorage)") if "damaged" in name]


def test_the_photo_is_on_the_tiles(player):
    player.follow("game=slide")
    player.sees(**KEPT["games"]["game=slide"])
    x, y = player.cell(player["tiles"].index(1))
    for _ in range(100):  # The photo may arrive after the board.
        colour = Image.open(io.BytesIO(player.page.screenshot(scale="css"))).getpixel((int(x) + 30, int(y) + 30))[:3]
        if colour == pytest.approx(KEPT["photo_colour"], abs=8):
            return
    pytest.fail(f"The tile is {colour}")


def test_settings_records_and_the_streak_are_kept(player):
    player.sees(theme=KEPT["theme"])
    press(player, "settings")
    player.sees(scene="settings")
    assert "sound" in player["controls"] and not player["chosenControls"].get("sound")
    player.reload()
    player.follow(KEPT["snake_record"]["link"])
    player.sees(best=KEPT["snake_record"]["best"])

    player.page.goto(player.page.url.partition("#")[0])
    browsers.wait_until_playable(player.page)
    press(player, "daily")
    player.until(f"s.streak === {KEPT['streak']} || /streak: {KEPT['streak']}/.test(s.text)")
    player.key("Escape")
    player.sees(scene="menu")
    press(player, "records")
    shows_words(player, rf"Fewest moves\D*{KEPT['fewest_moves']}\b")
