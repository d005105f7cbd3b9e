"""Retakes the README's picture: `python -m tools.screenshots`."""

import io
import json
import tempfile
from collections.abc import Callable
from datetime import date, timedelta
from functools import reduce
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page

from game.games.swap.method import careful_moves
from game.player import progress
from game.player.store import VERSION
from game.puzzle.board import Board, Move
from tools import browser, serve, site
from tools.project import ROOT

_FOLDER = ROOT / "docs/images"
_PHONE = 390, 844
_GAP, _GROUND = 36, (58, 66, 74)
_LEVELS_WON = {"swap": 11, "slide": 4, "snake": 8}
_STREAK = 12


def _some_progress() -> dict[str, str]:
    """As localStorage holds it."""
    levels = [(game, number) for game, count in _LEVELS_WON.items() for number in range(1, count + 1)]
    days = (progress.one_day("slide", date.today() - timedelta(past)) for past in range(_STREAK))
    parts = {
        "stars": {f"{game} {number}": 2 if number % 4 == 0 else 3 for game, number in levels},
        progress.DAYS_PART: reduce(progress.merge_days, days),
    }
    return {f"tiles-and-tails:{name}": json.dumps({"version": VERSION, "data": data}) for name, data in parts.items()}


def _drag(page: Page, move: Move, share: float = 1) -> None:
    """Lets go only if it goes all the way."""
    (x, y, width, height), (columns, rows) = page.evaluate("[gameHost.state.board, gameHost.state.size]")
    start, end = ((x + (c % columns + 0.5) * width / columns, y + (c // columns + 0.5) * height / rows) for c in move)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share, steps=4)
    if share == 1:
        page.mouse.up()


def _way_home(page: Page) -> list[Move]:
    state = page.evaluate("gameHost.state")
    return careful_moves(Board(state["size"][0], state["size"][1], tuple(state["tiles"])), state["rule"])


def _stay(page: Page) -> None:
    return


def _lift_a_tile(page: Page) -> None:
    for move in _way_home(page)[:-4]:
        _drag(page, move)
    page.wait_for_timeout(1000)
    _drag(page, _way_home(page)[0], share=0.7)


def _win(page: Page) -> None:
    for move in _way_home(page):
        _drag(page, move)
    page.wait_for_function("gameHost.state.stars")
    page.wait_for_timeout(800)


def _piece_together(page: Page) -> None:
    for _ in range(27):
        page.wait_for_timeout(150)
        piece = page.wait_for_function("!gameHost.state.painting && gameHost.state.loose?.[0]").json_value()
        page.mouse.move(*piece["at"])
        page.mouse.down()
        page.mouse.move(*piece["home"], steps=3)
        page.mouse.up()
    page.wait_for_timeout(600)


def _watch_a_run(page: Page) -> None:
    for control in "more", "watch":
        page.click(f"[data-control={control}]")
        page.wait_for_timeout(500)
    page.wait_for_function("gameHost.state.length > 6")


_SHOTS = (
    ("", _stay),
    ("game=swap&level=12", _lift_a_tile),
    ("game=swap&level=10", _win),
    ("game=jigsaw&pieces=48&picture=scene-5&seed=2", _piece_together),
    ("game=snake&level=3", _watch_a_run),
)


def _shot(chromium: Browser, url: str, size: tuple[int, int], act: Callable[[Page], None]) -> Image.Image:
    with browser.new_context(chromium, size, device_scale_factor=2) as context:
        context.add_init_script(f"Object.assign(localStorage, {json.dumps(_some_progress())})")
        page = context.new_page()
        page.goto(url)
        browser.wait_until_playable(page)
        page.wait_for_timeout(3000)
        act(page)
        page.wait_for_timeout(50)
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def main() -> None:
    _FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        site.build(Path(scratch, "web"), "bundled")
        with serve.serving(Path(scratch)) as url, browser.launched() as chromium:
            phones = [_shot(chromium, f"{url}web/#{link}", _PHONE, act) for link, act in _SHOTS]
    width, height = phones[0].size
    sheet = Image.new("RGB", (len(phones) * (width + _GAP) + _GAP, height + 2 * _GAP), _GROUND)
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), _GAP, fill=255)
    for index, phone in enumerate(phones):
        sheet.paste(phone, (_GAP + index * (width + _GAP), _GAP), corners)
    sheet.reduce(2).save(_FOLDER / "phones.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    main()
