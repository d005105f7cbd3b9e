"""What years of records cost in the page: the frame that finishes a game, and start-up, over the same with none."""

import argparse
import json
import statistics
import tempfile
from datetime import date, timedelta
from itertools import islice, product
from pathlib import Path

from playwright.sync_api import Browser

from game.player import progress, records
from game.player.store import VERSION, Data
from tools import browser, serve, site
from tools.bench.load import PHONE_PIXEL_RATIO, PHONE_SIZE

_YEARS, _SETTINGS = 10, 100
_GAMES = ("slide", "swap", "snake")
_LAST_MOVE = "&tiles=1,2,3,4,5,6,7,0,8"
_PLAYABLE_MS = "performance.getEntriesByName('playable')[0].startTime"


def long_save(today: date) -> dict[str, str]:
    """Ten years of all three daily games, and 100 settings of 200 results, as localStorage holds them."""
    parts: dict[str, Data] = {}
    days: Data = {}
    for past, game in product(range(1, _YEARS * 365), _GAMES):
        day = today - timedelta(past)
        setting, replay = f"game={game}&daily={day}", "x" * 200 if game == "snake" else ""
        parts.setdefault(records.part_name(setting), {})[setting] = [[10**12 + past, 61_234, 87, "", replay]]
        days = progress.merge_days(days, progress.one_day(game, day))
    sizes = product(("slide", "swap"), range(3, 11), range(3, 11))
    for game, columns, rows in islice(sizes, _SETTINGS):
        setting = f"game={game}&size={columns}x{rows}"
        results = [[10**12 + index, 20_000 + index * 37 % 999, 60, "", ""] for index in range(records.KEPT_RESULTS)]
        parts[records.part_name(setting)] = {setting: results}
    parts[progress.DAYS_PART] = days
    compact = json.JSONEncoder(separators=(",", ":")).encode
    return {
        f"tiles-and-tails:{name}": compact({"version": VERSION, "stamp": f"{index:08x}", "data": data})
        for index, (name, data) in enumerate(parts.items())
    }


def _visit(chromium: Browser, url: str, save: dict[str, str]) -> dict[str, float]:
    with browser.new_context(chromium, PHONE_SIZE, True, device_scale_factor=PHONE_PIXEL_RATIO) as context:
        context.add_init_script(Path(__file__).with_name("probe.js").read_text())
        page = context.new_page()
        page.goto(f"{url}LICENSE.txt")
        page.evaluate("save => { Object.assign(localStorage, save) }", save)
        page.wait_for_timeout(500)
        page.goto(url)
        browser.wait_until_playable(page)
        times_ms = {"start-up": page.evaluate(_PLAYABLE_MS)}
        if page.evaluate("gameHost.state.streak") != (_YEARS * 365 - 1 if save else 0):
            raise RuntimeError("the save was not read")
        for name, link in ("finishing a game", f"game=slide{_LAST_MOVE}"), ("finishing it again", ""):
            page.evaluate("link => { if (link) location.hash = link; else probe.key('r') }", link)
            page.wait_for_function("gameHost.state.status === 'playing'")
            page.wait_for_timeout(700)
            page.evaluate("probe.frames = []; probe.key('ArrowLeft')")
            page.wait_for_function("gameHost.state.status === 'won'")
            times_ms[name] = page.evaluate("probe.frames[0].ms")
        return times_ms


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench saves", description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="visits with each save (default: 9)")
    options = parser.parse_args(argv)
    save = long_save(date.today())
    print(f"The long save has {len(save)} parts and {sum(map(len, save.values())):,} characters.")
    with tempfile.TemporaryDirectory() as scratch, serve.serving(Path(scratch)) as url, browser.launched() as chromium:
        site.build(Path(scratch, "game"), "bundled")
        pairs = [[_visit(chromium, f"{url}game/", each) for each in (save, {})] for _ in range(1 + options.runs)][1:]
    for name in pairs[0][0]:
        long_ms, empty_ms = (statistics.median(pair[side][name] for pair in pairs) for side in (0, 1))
        print(f"{name:20} {long_ms:7.1f} ms over {empty_ms:7.1f} ms = {long_ms / empty_ms:.2f}")
    return 0
