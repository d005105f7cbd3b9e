"""What years of results cost in the page: start-up, the frame that finishes a game, and opening Records."""

import argparse
import json
import statistics
from datetime import date, timedelta
from itertools import islice, product
from random import Random

from game import catalogue
from game.player import progress
from game.player.profile import Profile
from game.player.spec import Mark, Result
from game.player.store import Data
from game.site import STOCK
from tools import browser
from tools.bench.frames import Bench, opened_bench, press

_YEARS, _RESULTS, _LONGEST_SETTING, _OTHER_SETTINGS = 10, 100_000, 20_000, 99
_GAMES = ("slide", "swap", "snake")
_RACED = "game=slide&size=3x3"
_PLAYABLE_MS = "performance.getEntriesByName('playable')[0].startTime"
_BUDGETS = {"start-up": 1.2, "finishing a first game": 1.5, "finishing a second": 1.5}
_RECORDS, _RECORDS_BUDGET = "the longest frame of Records", 10


class Texts(dict[str, str]):
    """This is storage in memory."""

    def read(self, name: str, limit: int | None = None) -> str | None:
        return self[name][:limit] if name in self else None

    def write(self, name: str, text: str | None) -> None:
        self[name] = text or ""

    def sizes(self, prefix: str) -> dict[str, int]:
        return {name: len(text) for name, text in self.items() if name.startswith(prefix)}

    def by_key(self) -> dict[str, str]:
        """Gives it as localStorage holds it."""
        return {f"tiles-and-tails:{name}": text for name, text in self.items()}


def long_save(today: date) -> dict[str, str]:
    """Gives ten years of three daily games and 100 settings, the last played with 20,000 results, by their keys."""
    chance, texts = Random(1), Texts()
    profile = Profile(texts, catalogue.specs(STOCK), lambda: (str(today), 0), chance.randrange, print)
    played: dict[str, list[Result]] = {}
    days: Data = {}
    for past, game in product(range(1, _YEARS * 365), _GAMES):
        day = today - timedelta(past)
        played[f"game={game}&daily={day}"] = [Result(10**12 + past, 61_234, 87, (), "x" * 200 * (game == "snake"))]
        days = progress.merge_days(days, progress.one_day(game, day))
    sizes = islice(product(("swap", "slide"), range(4, 11), range(3, 11)), _OTHER_SETTINGS)
    each = -(-(_RESULTS - _LONGEST_SETTING - len(played)) // _OTHER_SETTINGS)
    counts = {f"game={game}&size={columns}x{rows}": each for game, columns, rows in sizes} | {_RACED: _LONGEST_SETTING}
    when_ms = 10**12
    for setting, count in counts.items():
        played[setting] = []
        for left in reversed(range(count)):
            when_ms += chance.randrange(20_000, 900_000)
            marks, replay = (Mark.PAUSED,) * (left % 10 == 9), "x" * 300 * (setting == _RACED and left < 200)
            played[setting].append(
                Result(when_ms, chance.randrange(9000, 60_000), chance.randrange(30, 200), marks, replay)
            )
    profile.store.update_all(profile.records.merging(played))
    profile.store.save(progress.DAYS_PART, days)
    return texts.by_key()


def _visit(bench: Bench, save: dict[str, str]) -> dict[str, float]:
    speed_solving = json.dumps({"version": 3, "data": {"speed-solving": True}})
    with bench.page("game/", saved=save) as page:
        times_ms = {"start-up": page.evaluate(_PLAYABLE_MS)}
        if page.evaluate("gameHost.state.streak") != (_YEARS * 365 - 1 if save else 0):
            raise RuntimeError("the save was not read")
        for name, link in zip(list(_BUDGETS)[1:], (f"{_RACED}&tiles=1,2,3,4,5,6,7,0,8", ""), strict=True):
            page.evaluate("link => { if (link) location.hash = link; else probe.key('r') }", link)
            page.wait_for_function("gameHost.state.scene === 'slide' && gameHost.state.status === 'playing'")
            page.wait_for_timeout(700)
            page.evaluate("probe.frames = []; probe.key('ArrowLeft')")
            page.wait_for_function("gameHost.state.status === 'won'")
            times_ms[name] = page.evaluate("probe.frames[0].ms")
        if save:
            page.evaluate("text => localStorage.setItem('tiles-and-tails:preferences', text)", speed_solving)
            page.goto(page.url.partition("#")[0])
            browser.wait_until_playable(page)
            page.wait_for_timeout(2500)
            page.evaluate("probe.frames = []")
            press(page, "records")
            page.wait_for_function(
                f"gameHost.state.text.includes('{_LONGEST_SETTING + 2}') && !gameHost.state.thinking"
            )
            times_ms[_RECORDS] = page.evaluate("Math.max(...probe.frames.map((frame) => frame.ms))")
    return times_ms


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench saves", description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="visits with each save (default: 9)")
    options = parser.parse_args(argv)
    save = long_save(date.today())
    print(f"The long save has {len(save)} parts and {sum(map(len, save.values())):,} characters.")
    with opened_bench() as bench:
        runs = [
            (_visit(bench, save), _visit(bench, {}), statistics.mean(bench.bare())) for _ in range(1 + options.runs)
        ][1:]
    is_over = False
    for name, budget in (_BUDGETS | {_RECORDS: _RECORDS_BUDGET}).items():
        long_ms = statistics.median(long[name] for long, _, _ in runs)
        base_ms = statistics.median(empty.get(name, bare_ms) for _, empty, bare_ms in runs)
        is_over |= long_ms / base_ms > budget
        print(f"{name:30} {long_ms:7.1f} ms over {base_ms:7.1f} ms = {long_ms / base_ms:.2f} (budget {budget})")
    return int(is_over)
