"""The work of a frame in the page, over that of a bare fill and flip; idle frames, input lag and memory growth."""

import argparse
import contextlib
import io
import shutil
import statistics
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page

from tools import browser, serve, site
from tools.bench.load import PHONE_PIXEL_RATIO, PHONE_SIZE
from tools.bench.snake_runs import run_at_length
from tools.project import ROOT, ToolError

_FRAMES = 300
_BEHIND_MORE = ("solve", "autopilot", "photo")
_BARE_MAIN = """
import asyncio, js, pygame
async def run():
    pygame.display.init()
    screen, shade = pygame.display.set_mode(({}, {})), 0
    js.gameHost.call('{{"op":"publish","changes":{{}}}}')
    while True:
        screen.fill(((shade := (shade + 1) % 256), 99, 99))
        pygame.display.flip()
        await asyncio.sleep(0)
asyncio.run(run())
""".format(*(side * PHONE_PIXEL_RATIO for side in PHONE_SIZE))


class Bench:
    def __init__(self, chromium: Browser, url: str) -> None:
        self.chromium, self._url = chromium, url
        self.version = chromium.version

    @contextlib.contextmanager
    def page(self, path: str, script: str = "", saved: dict[str, str] | None = None) -> Iterator[Page]:
        with browser.new_context(self.chromium, PHONE_SIZE, True, device_scale_factor=PHONE_PIXEL_RATIO) as context:
            context.add_init_script(Path(__file__).with_name("probe.js").read_text() + script)
            page = context.new_page()
            if saved is not None:
                page.goto(f"{self._url}game/LICENSE.txt")
                page.evaluate("saved => { Object.assign(localStorage, saved) }", saved)
                page.wait_for_timeout(1500)  # The browser is still taking the save in.
            page.goto(self._url + path)
            browser.wait_until_playable(page)
            yield page

    def bare(self) -> list[float]:
        with self.page("bare/") as page:
            return record(page)

    def dragging(self) -> list[float]:
        with self.page("game/#game=swap&size=10x10") as page:
            press(page, "start")
            page.evaluate("() => { probe.eachFrame = probe.drag }")
            return record(page, "s.moves > 5")

    def dragging_a_group(self) -> list[float]:
        with self.page(f"game/#game=swap&rule=join&size=6x8&tiles={_GROUP_OF_30}") as page:
            page.wait_for_timeout(2500)
            page.evaluate("() => { probe.eachFrame = probe.dragGroup }")
            return record(page, "s.moves > 3 && s.groups.some(group => group.length === 30)")

    def sliding(self) -> list[float]:
        with self.page("game/#game=slide&size=10x10&tiles=" + _GAP_FIRST) as page:
            page.evaluate("() => { probe.eachFrame = probe.slide }")
            return record(page, "s.moves > 400")

    def snake(self, length: int) -> list[float]:
        """A saved run is resumed and steered by keys, so that each step is saved as a player's is."""
        script, keys = run_at_length(length)
        with self.page("game/#game=snake", script) as page:
            press(page, "start")
            page.evaluate("keys => { probe.eachFrame = probe.steer(keys) }", keys)
            page.wait_for_function("gameHost.state.status === 'playing' && !gameHost.state.count")
            return record(page, f"s.status === 'playing' && s.length >= {length}")

    def autopilot(self) -> list[float]:
        with self.page("game/#game=snake&size=24x21&step=85") as page:
            press(page, "autopilot")
            for _ in range(4):
                press(page, "speed")
            page.wait_for_function("gameHost.state.length > 150", timeout=120_000)
            press(page, "speed")
            return record(page, "s.status === 'playing'")

    def idle_draws(self) -> int:
        with self.page("game/#game=slide&size=4x4") as page:
            page.wait_for_timeout(3000)  # The picture's arrival, and the first-time cue.
            return sum(frame["drew"] for frame in page.evaluate("probe.record(180)"))

    def lag_frames(self) -> int:
        """The worst of several real inputs, each given while nothing else is drawing."""
        lags: list[int] = []
        for link, act in _LAG_TRIALS.items():
            with self.page(f"game/#{link}") as page:
                page.wait_for_timeout(3000)
                act(page)
                lags += page.wait_for_function("probe.lags.length && probe.lags").json_value()
        return max(lags)

    def memory_growth(self) -> float:
        with self.page("game/#game=slide&size=10x10&tiles=" + _GAP_FIRST) as page:
            _exercise(page, moves=1000, resizes=20, photos=5)
            before = memory_bytes(page)
            _exercise(page, moves=10_000, resizes=200, photos=50)
            after = memory_bytes(page)
            ratio = page.evaluate("canvas.width / innerWidth")
        print(f"  memory: {before / 2**20:.1f} MiB, then {after / 2**20:.1f} MiB at a pixel ratio of {ratio:.1f}")
        return after / before - 1


_GAP_FIRST = ",".join(map(str, [*range(98), 99, 98]))
# The picture's top five rows are whole, and the other three are reversed so that none of them joins.
_GROUP_OF_30 = ",".join(map(str, [*range(1, 31), *range(48, 30, -1)]))


def _touch_board(page: Page) -> None:
    x, y, width, height = page.evaluate("gameHost.state.board")
    page.touchscreen.tap(x + width * 0.75, y + height * 0.75)


_LAG_TRIALS: dict[str, Callable[[Page], object]] = {
    "game=slide&size=2x2&tiles=3,1,0,2": _touch_board,
    "game=slide&size=2x2&tiles=1,0,3,2": lambda page: page.keyboard.press("ArrowRight"),
    "game=swap&size=2x2&tiles=2,1,4,3": _touch_board,
    "game=snake": lambda page: page.keyboard.press("ArrowDown"),
    "game=swap": lambda page: press(page, "start"),
}


def press(page: Page, control: str) -> None:
    if not page.evaluate(f"'{control}' in gameHost.state.order") and control in _BEHIND_MORE:
        press(page, "more")
        page.wait_for_timeout(400)  # A tap any sooner would be taken for half of a double tap.
    box = page.wait_for_function(f"gameHost.state.controls.{control}", timeout=120_000, polling=100).json_value()
    page.touchscreen.tap(box[0] + box[2] / 2, box[1] + box[3] / 2)
    page.wait_for_timeout(50)


def record(page: Page, proof: str = "true") -> list[float]:
    page.evaluate("probe.record(60)")
    frames = page.evaluate(f"probe.record({_FRAMES})")
    if not page.evaluate(f"(s => {proof})(gameHost.state)"):
        raise ToolError(f"the benchmark did not play as it should: expected {proof}")
    return [frame["ms"] for frame in frames if frame["drew"]]


def _exercise(page: Page, moves: int, resizes: int, photos: int) -> None:
    goal = page.evaluate("gameHost.state.moves") + moves
    page.evaluate(
        "() => { probe.eachFrame = () => ['Left', 'Up', 'Right', 'Down'].forEach(k => probe.key('Arrow' + k)) }"
    )
    page.wait_for_function(f"gameHost.state.moves >= {goal}", timeout=600_000, polling=100)
    page.evaluate("() => { probe.eachFrame = () => {} }")
    for index in range(resizes - 1, -1, -1):
        width, height = (side - index * 7 % 50 for side in PHONE_SIZE[:: -1 if index % 2 else 1])
        page.set_viewport_size({"width": width, "height": height})
        # By its shape, as so many whole redraws can make the game lower its pixel ratio.
        page.wait_for_function(f"Math.abs(canvas.width / canvas.height / {width / height} - 1) < 0.01")
    for index in range(photos):  # Twenty different ones, as My photos would refuse a twenty-fifth.
        jpeg = io.BytesIO()
        Image.effect_mandelbrot((2400, 1800), (-2, -1, index % 20 / 50, 1), 20).convert("RGB").save(jpeg, "JPEG")
        with page.expect_file_chooser() as chooser:
            press(page, "photo")
        chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": jpeg.getvalue()})
        press(page, "use")


def memory_bytes(page: Page) -> int:
    page.evaluate("probe.frames = []; probe.lags = []; probe.inputs = []")
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    return int(devtools.send("Runtime.getHeapUsage")["usedSize"] + page.evaluate("probe.memoryUsed()"))


def percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def _compare(bench: Bench, runs: int, only: str) -> None:
    works: dict[str, tuple[Callable[[], list[float]], int]] = {
        "dragging on 10x10": (bench.dragging, 95),
        "dragging a group of 30": (bench.dragging_a_group, 95),
        "sliding on 10x10": (bench.sliding, 95),
        "Snake at length 700": (lambda: bench.snake(700), 95),
        "Snake at length 10": (lambda: bench.snake(10), 95),
        "autopilot thinking": (bench.autopilot, 99),
    }
    means = {}
    for name, (work, percent) in works.items():
        if only in name:
            pairs = [(statistics.mean(bench.bare()), work()) for _ in range(runs)]
            bare_ms = statistics.median(bare for bare, _ in pairs)
            tail_ms = statistics.median(percentile(frames, percent) for _, frames in pairs)
            ratio = statistics.median(percentile(frames, percent) / bare for bare, frames in pairs)
            means[name] = statistics.median(statistics.mean(frames) for _, frames in pairs)
            times = f"mean {means[name]:4.2f} ms, p{percent} {tail_ms:4.1f} ms, bare {bare_ms:4.2f} ms"
            print(f"{name:24} {ratio:.2f}  ({times})", flush=True)
    if "Snake at length 700" in means and "Snake at length 10" in means:
        print(f"Snake at 700 over 10     {means['Snake at length 700'] / means['Snake at length 10']:.2f}")


def _build_sites(folder: Path) -> None:
    site.build(folder / "game", "bundled")
    project = folder / "bare-project"
    for part in ("game", "assets", "web/bridge"):
        shutil.copytree(ROOT / part, project / part)
    (project / "main.py").write_text(_BARE_MAIN)
    site.build(folder / "bare", "bundled", project=project)


@contextlib.contextmanager
def opened_bench() -> Iterator[Bench]:
    """Builds and serves the game and the bare baseline, and starts Chromium."""
    with tempfile.TemporaryDirectory() as scratch:
        _build_sites(Path(scratch))  # Making the runtime needs an event loop, and Playwright would hold this thread's.
        with serve.serving(Path(scratch)) as url, browser.launched() as chromium:
            yield Bench(chromium, url)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench frames", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="runs of each row and of the baseline (default: 5)")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the rows whose names hold this")
    options = parser.parse_args(argv)
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    with opened_bench() as bench:
        print(f"Chromium {bench.version}, median of {options.runs} runs")
        _compare(bench, options.runs, options.only)
        counts: dict[str, tuple[Callable[[], Any], str]] = {
            "frames drawn while idle": (bench.idle_draws, ".0f"),
            "frames from an input": (bench.lag_frames, ".0f"),
            "memory growth": (bench.memory_growth, ".1%"),
        }
        for name, (count, form) in counts.items():
            if options.only in name:
                print(f"{name:24} {statistics.median(count() for _ in range(options.runs)):{form}}", flush=True)
    return 0
