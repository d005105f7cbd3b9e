"""A jigsaw of 500 pieces in the page, over a bare fill and flip, and the same drag in npm's headbreaker."""

import argparse
import statistics
from base64 import b64encode
from collections.abc import Callable
from datetime import date
from functools import partial
from math import inf
from pathlib import Path
from random import Random

from playwright.sync_api import Page

from game import catalogue
from game.games.jigsaw.rules import Drop
from game.games.jigsaw.setup import JigsawSetup
from game.player import opening
from game.player.profile import Profile
from game.site import STOCK
from tools import browser, npm
from tools.bench.frames import Bench, memory_bytes, opened_bench, percentile, record
from tools.bench.load import PHONE_PIXEL_RATIO, PHONE_SIZE
from tools.bench.saves import Texts
from tools.project import ROOT, ToolError

_SCRIPT = Path(__file__).with_name("jigsaw.js").read_text()
_SETUP = JigsawSetup(500, "scene-5", 1, 133)
_COLUMNS = _SETUP.grid[0]
_STILL = "gameHost.state.loose && !gameHost.state.painting"
_MEGABYTE = 10**6
_FIRST = "loading its code"


def _saved(moves: list[Drop]) -> dict[str, str]:
    texts = Texts()
    profile = Profile(texts, catalogue.specs(STOCK), lambda: (str(date.today()), 0), Random(1).randrange, print)
    session = opening.start(profile, profile.specs["jigsaw"], _SETUP)
    for move in moves:
        session.play.move(move)
    session.changed()
    session.save()
    return texts.by_key()


def _with_a_group() -> dict[str, str]:
    """The top 200 pieces lie joined over the frame, and the bottom 200 are placed."""
    mates = [(), *((piece - (1 if piece < _COLUMNS else _COLUMNS),) for piece in range(1, 200))]
    group = [Drop(piece, 3000j, mates[piece]) for piece in range(200)]
    return _saved(group + [Drop(piece) for piece in range(300, 500)])


def _with_a_piece() -> dict[str, str]:
    """One piece lies over a picture that has 450 in place."""
    return _saved([*(Drop(piece) for piece in range(50, 500)), Drop(12, 6000j)])


def _settle(page: Page) -> None:
    page.wait_for_function(_STILL, timeout=120_000)
    page.wait_for_timeout(1500)


def _dragging(bench: Bench, saved: dict[str, str], reach: int) -> float:
    with bench.page("game/#game=jigsaw", _SCRIPT, saved) as page:
        _settle(page)
        moves = page.evaluate("gameHost.state.moves")
        page.evaluate("reach => jigsaw.drag(gameHost.state.loose.at(-1).at, reach)", reach)
        return percentile(record(page, f"s.moves >= {moves + 4}"), 95)


def _roaming(bench: Bench) -> float:
    with bench.page("game/#game=jigsaw", _SCRIPT, _with_a_piece()) as page:
        _settle(page)
        page.evaluate("const [x, y, w, h] = gameHost.state.board; jigsaw.roam([x + w / 2, y + h * 0.7])")
        page.wait_for_function("gameHost.state.zoom > 2.9")
        return percentile(record(page, f"canvas.width === {PHONE_SIZE[0] * PHONE_PIXEL_RATIO}"), 95)


def _longest_frames(bench: Bench) -> dict[str, float]:
    """The visit's first game also loads the code for all games and opens the sound device, so it is timed apart."""
    longest = {}
    links = {
        _FIRST: "game=jigsaw&pieces=12&picture=scene-9",
        "resuming": "game=jigsaw",
        "cutting": "game=jigsaw&pieces=500&picture=scene-6&shape=133",
    }
    with bench.page("game/", _SCRIPT, _with_a_group()) as page:
        for name, link in links.items():
            page.wait_for_function("gameHost.state.scene === 'menu' && !gameHost.state.painting")
            page.wait_for_timeout(2000)
            page.evaluate("link => jigsaw.open(link)", link)
            _settle(page)
            longest[name] = max(frame["ms"] for frame in page.evaluate("probe.frames.splice(0)"))
            if name == "resuming":
                page.evaluate("jigsaw.place(8)")
                page.wait_for_function("gameHost.state.placed === 407")
                longest["joining"] = max(frame["ms"] for frame in page.evaluate("probe.frames"))
            page.keyboard.press("Escape")
    return longest


def _time_until_playable(bench: Bench, pieces: int) -> float:
    with bench.page("game/", _SCRIPT) as page:
        page.wait_for_timeout(3000)
        return float(page.evaluate("link => jigsaw.open(link)", f"game=jigsaw&pieces={pieces}&picture=scene-5"))


def _more_memory(bench: Bench) -> float:
    """Gives the most that was ever in use, through resuming, panning, pinching and joining."""
    with bench.page("game/", _SCRIPT, _with_a_group()) as page:
        page.wait_for_timeout(3000)
        at_home = memory_bytes(page)
        page.evaluate("jigsaw.open('game=jigsaw')")
        _settle(page)
        page.evaluate("jigsaw.place(4)")
        page.evaluate("const [x, y, w, h] = gameHost.state.board; jigsaw.roam([x + w / 2, y + h * 0.7])")
        record(page)
        return (memory_bytes(page) - at_home) / _MEGABYTE


def _peer(bench: Bench) -> float:
    sources = {file.stem: file.read_text() for file in (npm.package("headbreaker") / "src").glob("*.js")}
    picture = "data:image/jpeg;base64," + b64encode((ROOT / "assets/pictures/crab.jpg").read_bytes()).decode()
    with browser.new_context(bench.chromium, PHONE_SIZE, True, device_scale_factor=PHONE_PIXEL_RATIO) as context:
        page = context.new_page()
        page.set_content('<meta name="viewport" content="width=device-width"><body style="margin:0"><div id="puzzle">')
        page.add_script_tag(path=npm.package("konva") / "konva.min.js")
        page.add_script_tag(content=_SCRIPT)
        answer = page.evaluate("given => jigsaw.peer(...given)", [sources, picture])
    if answer["moves"] < 100:
        raise ToolError("headbreaker's piece was not dragged")
    return percentile(answer["times"], 95)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench jigsaw", description=__doc__)
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N", help="(default: 3)")
    runs, misses = parser.parse_args(argv).runs, 0

    def report(name: str, figure: float, budget: float, detail: str) -> None:
        nonlocal misses
        misses += figure > budget
        print(f"{name:42} {figure:6.2f}  budget {budget:<3g} {'MISSED ' * (figure > budget)}({detail})", flush=True)

    def median(measure: Callable[[], float]) -> float:
        return statistics.median(measure() for _ in range(runs))

    with opened_bench() as bench:
        bare_ms = median(lambda: statistics.mean(bench.bare()))
        print(f"Chromium {bench.version}, medians of {runs} runs. A bare fill and flip takes {bare_ms:.2f} ms.")
        piece_ms = median(lambda: _dragging(bench, _with_a_piece(), 90))
        report("dragging a piece, p95", piece_ms / bare_ms, 2, f"{piece_ms:.1f} ms")
        peer_ms = median(lambda: _peer(bench))
        report("  over headbreaker's", piece_ms / peer_ms, 1, f"{peer_ms:.1f} ms")
        group_ms = median(lambda: _dragging(bench, _with_a_group(), 60))
        report("dragging a group of 200, p95", group_ms / bare_ms, 3, f"{group_ms:.1f} ms")
        roam_ms = median(lambda: _roaming(bench))
        report("panning and pinching, p95", roam_ms / bare_ms, 4, f"{roam_ms:.1f} ms")
        longest = [_longest_frames(bench) for _ in range(runs)]
        for name in longest[0]:
            longest_ms = statistics.median(each[name] for each in longest)
            budget = inf if name == _FIRST else 10
            report(f"the longest frame while {name}", longest_ms / bare_ms, budget, f"{longest_ms:.1f} ms")
        small_ms, large_ms = (median(partial(_time_until_playable, bench, count)) for count in (50, 500))
        report("time until playable, over 50's", large_ms / small_ms, 6, f"{large_ms:.0f} ms, {small_ms:.0f} ms")
        report("MB more than the home screen", median(lambda: _more_memory(bench)), 80, "the highest address written")
    return 1 if misses else 0
