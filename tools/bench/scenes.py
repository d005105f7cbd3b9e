"""The longest frame in the page while scenes are painted, over a bare fill and flip, and whether Next waits for one."""

import argparse
import statistics
from collections.abc import Callable

from playwright.sync_api import Page

from game.games.swap import levels
from game.games.swap.method import careful_moves
from game.painted.scenes import FAMILIES
from game.site import STOCK
from tools.bench.frames import Bench, opened_bench, press

_BUDGET = 10
_SCROLL_STEPS = 75
_SCENES = 3 * len(FAMILIES)  # Each family has three layouts.
_FRAMES_A_MOVE = 45  # This is a quick player's pace.
# It notes on each frame whether a screen still lacked a scene after it.
_WATCH = """() => { probe.frames = []; probe.eachFrame = () => {
  if (probe.frames.length) probe.frames.at(-1).painting = gameHost.state.painting } }"""
_PLAY = """([moves, pace]) => new Promise((resolve) => {
  let frame = 0;
  probe.eachFrame = () => {
    const [move, beat] = [moves[Math.floor(frame / pace)], frame++ % pace];
    if (!move) resolve();
    else if (beat < 3) probe.finger(["down", "move", "up"][beat], move[beat ? 1 : 0]);
  };
})"""


def _until_painted(page: Page) -> list[float]:
    """Returns the times of the frames from the one after a scene was first lacked to the one that shows it."""
    page.wait_for_function(
        "probe.frames.some(f => f.painting) && probe.frames.slice(-20).every(f => !f.painting)",
        timeout=120_000,
        polling=200,
    )
    frames = page.evaluate("probe.frames")
    painting = [index for index, frame in enumerate(frames) if frame.get("painting")]
    return [frame["ms"] for frame in frames[painting[0] + 1 : painting[-1] + 2]]


def _opening(bench: Bench) -> list[float]:
    times = []
    with bench.page("game/#game=swap&size=4x5") as page:
        page.evaluate("location.hash = 'game=swap&size=4x4'")  # The visit's first tap or link opens the sound device.
        page.wait_for_timeout(1000)
        for number in range(1, _SCENES + 1):
            page.wait_for_timeout(500)
            page.evaluate(_WATCH)
            page.evaluate(f"location.hash = 'game=swap&size=4x5&picture=scene-{number}'")
            times += _until_painted(page)
    print(f"  a scene took {sum(times) / _SCENES:.0f} ms over {len(times) // _SCENES} frames, at both sizes")
    return times


def _listing(bench: Bench) -> list[float]:
    with bench.page("game/#game=swap") as page:
        page.wait_for_timeout(1500)
        page.keyboard.press("o")
        page.wait_for_function("gameHost.state.scene === 'options'")
        page.wait_for_timeout(1500)
        page.evaluate(_WATCH)
        page.mouse.move(100, 300)
        # A leap would put the decoding of dozens of photos into the same frames.
        for _ in range(_SCROLL_STEPS):
            page.mouse.wheel(0, 60)
            page.wait_for_timeout(150)
        return _until_painted(page)


def _playing(bench: Bench) -> list[float]:
    """Plays the last level of photos, during which the first scene is painted ahead."""
    number = len(STOCK.pictures)
    rule, board, _ = levels.level(number)
    moves = [[[cell % board.columns, cell // board.columns] for cell in move] for move in careful_moves(board, rule)]
    with bench.page("game/") as page:
        page.evaluate(f"location.hash = 'game=swap&level={number}'")  # This opens the sound device, as a tap does.
        page.wait_for_timeout(3000)
        page.evaluate("() => { probe.frames = [] }")
        page.evaluate(_PLAY, [moves[:12], _FRAMES_A_MOVE])
        times = [frame["ms"] for frame in page.evaluate("probe.frames")]
        page.evaluate(_PLAY, [moves[12:], 4])
        page.wait_for_function("gameHost.state.status === 'won'")
        page.wait_for_timeout(800)
        page.evaluate(_WATCH)
        press(page, "next")
        page.wait_for_function(f"gameHost.state.level === {number + 1} && !gameHost.state.painting", polling=200)
        print(f"  Next waited {page.evaluate('probe.frames.filter(f => f.painting).length')} frames for its scene")
    return times


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(prog="./build.sh bench scenes", description=__doc__).parse_args(argv)
    works: dict[str, Callable[[Bench], list[float]]] = {
        "opening each layout": _opening,
        "a list of scenes": _listing,
        "painting ahead in play": _playing,
    }
    with opened_bench() as bench:
        print(f"Chromium {bench.version}; the budget is {_BUDGET}")
        for name, work in works.items():
            bare_ms, times = statistics.mean(bench.bare()), sorted(work(bench))
            usual = f"p99 {times[len(times) * 99 // 100]:.1f} ms, median {statistics.median(times):.1f} ms"
            print(f"{name:24} {times[-1] / bare_ms:.1f}  (longest {times[-1]:.1f} ms, {usual}, bare {bare_ms:.2f} ms)")
    return 0
