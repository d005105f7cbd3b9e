"""The random player in Chromium. `python -m tests.browser.test_random_player 10000` runs it at length."""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests import monkey
from tests.browser.player import Player
from tools import browser as browsers
from tools import serve, site

PHONE = (390, 844)
GAMES = "slide", "swap", "snake", "jigsaw"


def play_at_random(player, seed, actions):
    chance, size, seen = random.Random(seed), PHONE, Counter()
    player.page.on("filechooser", lambda chooser: None)
    for _ in range(actions):
        state = player.page.evaluate("gameHost.state")
        monkey.check_state(state)
        assert not player.page.locator("#loading.failed").count(), player.page.inner_text("#loading")
        seen[state["scene"]] += 1
        start, end = (monkey.pick_point(chance, state, size) for _ in range(2))
        player.touch, roll = chance.random() < 0.6, chance.random()
        if roll < 0.5:
            player.tap(start)
        elif roll < 0.62:
            player.drag(start, end)
        elif roll < 0.68:
            player.fingers("Start", start, end)
            player.fingers(chance.choice(["End", "Cancel"]))
        elif roll < 0.88:
            player.key(chance.choice([*"UDLRnrphouy", "Space", "Enter", "Escape", "Escape", "Tab", "PageDown"]))
        elif roll < 0.94:
            player.follow(chance.choice(monkey.LINKS))
        elif roll < 0.96:
            player.page.evaluate("type => dispatchEvent(new Event(type))", chance.choice(["blur", "focus"]))
        elif roll < 0.99:
            size = chance.choice(monkey.SIZES)
            player.page.set_viewport_size({"width": size[0], "height": size[1]})
            player.frames()
        else:
            player.reload()
    return seen


def test_a_random_player_breaks_nothing(play):
    """The page deals for itself, so no two walks are alike. Each game therefore gets a walk that begins in it."""
    player, seen = play(touch=True), Counter()
    for seed, game in enumerate(GAMES):
        player.follow(f"game={game}")
        player.sees(scene=game)
        seen += play_at_random(player, seed, actions=100)
    assert seen.keys() > set(GAMES)


def main(actions):
    errors = []
    with tempfile.TemporaryDirectory() as scratch, serve.serving(Path(scratch)) as url, browsers.launched() as chromium:
        site.build(Path(scratch, "web"), "bundled")
        page = browsers.new_context(chromium, PHONE, touch=True).new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda message: message.type == "error" and print(message.text))
        page.goto(f"{url}web/")
        browsers.wait_until_playable(page)
        print(play_at_random(Player(page, touch=True), seed=1, actions=actions))
    assert errors == []


if __name__ == "__main__":
    main(int(sys.argv[1]))
