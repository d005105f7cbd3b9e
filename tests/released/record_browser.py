"""Plays the released site for two days in Chromium, and keeps what it stored. record.py runs it."""

import io

from PIL import Image
from shifted_date import page_on

from game.puzzle.board import Board
from game.solver.search import solve
from tests.browser.player import Player
from tools import browser as browsers
from tools import serve

YESTERDAY, TODAY = "2026-12-24", "2026-12-25"
SHELVED = "game=swap&size=3x2&rule=neighbours&tiles=6,5,4,3,2,1&picture=citrus"
PHOTO_COLOUR = 0, 90, 200


def _play(player, rule, most=None):
    board = Board(*player["size"], tuple(player["tiles"]))
    moves = next(filter(None, solve(board, rule))).moves[:most]
    for start, end in moves:
        player.tap(player.cell(start))
        if rule != "slide":
            player.tap(player.cell(end))


def _seen(player, *keys):
    return {key: player[key] for key in keys}


def _eat_once(player):
    """Steers to the first food on a slow field."""
    while not player["score"]:
        (x, y), (food_x, food_y), steps = player["head"], player["food"][0], player["steps"]
        player.key("D" if food_y > y else "U" if food_y < y else "R" if food_x > x else "L")
        player.until(f"s.steps > {steps}")
        assert player["status"] == "playing", "The snake crashed: record again."


def _use_photo(player):
    file = io.BytesIO()
    Image.new("RGB", (96, 96), PHOTO_COLOUR).save(file, "PNG")
    with player.page.expect_file_chooser() as chooser:
        player.press("photo")
    chooser.value.set_files({"name": "photo.png", "mimeType": "image/png", "buffer": file.getvalue()})
    player.press("use")


def _first_day(player):
    player.follow(f"game=swap&daily={YESTERDAY}")
    player.press("start")
    _play(player, "neighbours")
    player.sees(status="won")
    player.follow("game=snake&size=10x9&step=400")
    _eat_once(player)
    player.sees(status="lost")
    return {"snake_record": {"link": "game=snake&size=10x9&step=400", "best": player["score"]}}


def _second_day(player):
    puzzle, games = ("size", "tiles", "moves"), {}
    player.press("settings", "theme-dark", "sound", "menu")
    player.follow(f"game=swap&daily={TODAY}")
    player.press("start")
    _play(player, "neighbours")
    player.sees(status="won")
    player.follow(f"game=slide&daily={TODAY}")
    _play(player, "slide", 6)
    games[f"game=slide&daily={TODAY}"] = _seen(player, *puzzle)

    player.follow(SHELVED)
    _play(player, "neighbours", 3)
    games[SHELVED] = _seen(player, *puzzle)
    player.follow("game=swap&size=4x4")
    player.press("start")
    _play(player, "free", 4)
    games["game=swap"] = _seen(player, *puzzle)

    player.follow("game=snake&mode=wrap&twists=portals&step=500")
    player.key("D")
    player.until("s.steps > 3")
    player.key("p")
    player.sees(status="paused")
    games["game=snake"] = _seen(player, "size", "head", "food", "steps", "score")

    player.follow("game=slide")
    _play(player, "slide")
    player.sees(status="won")
    fewest_moves = player["moves"]
    player.key("n")
    _play(player, "slide", 5)
    _use_photo(player)
    games["game=slide"] = _seen(player, *puzzle)
    return {"games": games, "fewest_moves": fewest_moves}


def play_and_keep(site):
    kept = {"today": TODAY, "streak": 2, "theme": "dark", "photo_colour": PHOTO_COLOUR}
    with serve.serving(site) as url, browsers.launched() as browser:
        context = browsers.new_context(browser, (390, 844))
        for date, play in (YESTERDAY, _first_day), (TODAY, _second_day):
            page = page_on(context, date)
            page.goto(url)
            browsers.wait_until_playable(page)
            kept |= play(Player(page))
            kept["storage"] = page.evaluate("({ ...localStorage })")
            page.close()
    return kept
