"""The time from the address to level 1 with its picture, and to the home screen, beside Pyodide with no game."""

import argparse
import shutil
import statistics
import tempfile
import urllib.parse
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from tools import browser, npm, serve, site

BYTE_BUDGET = 1_240_000
MOST_OF_ANOTHER_RELEASE = 0.85
PHONE_SIZE, PHONE_PIXEL_RATIO = (390, 844), 2
PHONE_LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8}

_CODE_KEPT_AFTER_MS = 4000  # Chromium stores a module's machine code once it has made no more for two seconds.
_BASELINE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import asyncio, json, dataclasses, random");
performance.mark("playable");
</script>"""
# This taps Swap in the frame after the home screen's first. It notes the first frame of level 1 that ends after the
# full picture has been handed to the game. It relies on nothing that release fe64c2f lacks.
_TAP_SWAP = """
let hasPicture = false;
let isPlanted = false;
const tap = ([x, y, width, height]) => {
  const touch = { pointerId: 9, pointerType: "touch", clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  for (const type of ["pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, touch));
};
function afterFrame() {
  const state = window.gameHost?.state;
  if (!state || performance.getEntriesByName("level").length) return;
  if (!isPlanted) {
    isPlanted = true;
    const { writeFile } = Module.FS;
    Module.FS.writeFile = (file, ...rest) => ((hasPicture ||= file.includes("/pictures/")), writeFile(file, ...rest));
    setTimeout(() => tap(state.controls.swap));
  }
  if (hasPicture && state.scene === "swap" && state.level === 1) performance.mark("level");
}
const usualRequest = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => usualRequest((time) => (callback(time), afterFrame()));
const mark = performance.mark.bind(performance);
performance.mark = (name) => (name === "playable" && queueMicrotask(afterFrame), mark(name));
"""
_HAS_MARK = "name => performance.getEntriesByName(name).length"
_MARK_MS = "name => performance.getEntriesByName(name)[0].startTime"
_EARLY_REQUESTS = """ms => [
  ...performance.getEntriesByType('resource').filter((file) => file.startTime < ms).map(({name}) => name),
  ...Array.from(document.querySelectorAll('link[rel=icon], link[rel=manifest]'), ({href}) => href),
]"""


class Row(NamedTuple):
    label: str
    visit: str
    baseline: str
    most: float | None  # The budget for the ratio.


_ROWS = (
    Row("To level 1 with its picture, at 9 Mbit/s", "game level", "pyodide phone", 0.30),
    Row("To the home screen, on that line", "game phone", "pyodide phone", 0.215),
    Row("The second visit, from the offline copy", "game second", "pyodide near", 0.15),
    Row("The third, with the browser's machine code", "game third", "pyodide near", 0.15),
)


def bytes_before_first_frame(page: Page, folder: Path) -> dict[str, int]:
    """The size on the wire of each file asked for before the first frame."""
    page.wait_for_timeout(500)  # A download is listed only once it has ended.
    base = urllib.parse.urljoin(page.url, ".")
    urls = [url for url in page.evaluate(_EARLY_REQUESTS, _mark_ms(page)) if not url.startswith("data:")]
    names = {urllib.parse.unquote(url.removeprefix(base)) for url in urls}
    return {name: len(serve.as_sent(folder / name)) for name in sorted(names | {"index.html"})}


def _mark_ms(page: Page, name: str = "playable") -> float:
    page.wait_for_function(_HAS_MARK, arg=name, polling=250)
    return float(page.evaluate(_MARK_MS, name))


def _visit(context: BrowserContext, url: str, *, is_slow: bool = False, taps: bool = False) -> Page:
    page = context.new_page()
    if is_slow:
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", PHONE_LINE)
    if taps:
        page.add_init_script(_TAP_SWAP)
    page.wait_for_timeout(500)  # The new tab's own start-up would count against whichever page came first.
    page.goto(url)
    return page


def _round(chromium: Browser, url: str, folder: Path, locale: str) -> tuple[dict[str, float], dict[str, Any]]:
    """Makes one visit of each kind, and returns their times and the files of each page's first frame."""
    options: dict[str, Any] = {"device_scale_factor": PHONE_PIXEL_RATIO, "locale": locale, "service_workers": "allow"}
    times_ms, sizes = {}, {}
    with browser.new_context(chromium, PHONE_SIZE, touch=True, **options) as context:
        times_ms["pyodide near"] = _mark_ms(_visit(context, f"{url}pyodide/"))
    for name in sorted((each.name for each in folder.iterdir() if each.is_dir()), reverse=True):
        with browser.new_context(chromium, PHONE_SIZE, touch=True, **options) as context:
            page = _visit(context, f"{url}{name}/", is_slow=True, taps=name != "pyodide")
            if name != "pyodide":
                times_ms[f"{name} level"] = _mark_ms(page, "level")
            times_ms[f"{name} phone"] = _mark_ms(page)
            sizes[name] = bytes_before_first_frame(page, folder / name)
            if name == "game":
                page.wait_for_function("navigator.serviceWorker.controller", polling=250)
                page.wait_for_timeout(1000)
                page.close()
                times_ms["game second"] = _mark_ms(page := _visit(context, f"{url}game/"))
                page.wait_for_timeout(_CODE_KEPT_AFTER_MS)
                page.close()
                times_ms["game third"] = _mark_ms(_visit(context, f"{url}game/"))
    return times_ms, sizes


def _report(times_ms: dict[str, list[float]], sizes: dict[str, dict[str, int]]) -> bool:
    """Whether every figure is within its budget."""
    for file, size in sizes["game"].items():
        print(f"  {size:>10,}  {file}")
    print(f"{'':44}{'game':>26}{'Pyodide':>12}  ratio  budget")
    is_within = True
    for row in _ROWS:
        runs = times_ms[row.visit]
        game_ms, baseline_ms = statistics.median(runs), statistics.median(times_ms[row.baseline])
        game = f"{game_ms:,.0f} ms ({min(runs):,.0f} to {max(runs):,.0f})"
        print(f"{row.label:44}{game:>26}{baseline_ms:>9,.0f} ms  {game_ms / baseline_ms:.3f}  {row.most or ''}")
        is_within &= row.most is None or game_ms / baseline_ms <= row.most
    if "other level" in times_ms:
        ours_ms, other_ms = (statistics.median(times_ms[f"{name} level"]) for name in ("game", "other"))
        print(
            f"The other site: {other_ms:,.0f} ms to level 1, {statistics.median(times_ms['other phone']):,.0f} ms home,"
        )
        print(
            f"  {sum(sizes['other'].values()):,} bytes. This one takes {ours_ms / other_ms:.3f} of its time to level 1."
        )
        is_within &= ours_ms <= MOST_OF_ANOTHER_RELEASE * other_ms
    ours, theirs = sum(sizes["game"].values()), sum(sizes["pyodide"].values())
    print(f"{'Bytes':44}{ours:>26,}{theirs:>12,}  {ours / theirs:.3f}  {BYTE_BUDGET:,}")
    return is_within and ours <= BYTE_BUDGET


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench load", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="visits of each kind (default: 5)")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another release's built site, to beat by 15%%")
    parser.add_argument("--locale", default="en", help="the browser's language (default: en)")
    options = parser.parse_args(argv)
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    times_ms: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, serve.serving(Path(scratch)) as url:
        folder = Path(scratch)
        site.build(folder / "game", "bundled")
        if options.against:
            shutil.copytree(options.against, folder / "other")
        shutil.copytree(npm.package("pyodide"), folder / "pyodide")
        (folder / "pyodide/index.html").write_text(_BASELINE_PAGE)
        for file in (*folder.glob("pyodide/pyodide.*"), *folder.glob("*/runtime.*.js")):
            serve.as_sent(file)  # Or the first visit would wait for the server to compress it.
        with browser.launched() as chromium:
            print(f"Chromium {chromium.version}, Pyodide {npm.VERSIONS['pyodide']}, {options.runs} visits each")
            for _ in range(options.runs):
                visits, sizes = _round(chromium, url, folder, options.locale)
                for visit, time_ms in visits.items():
                    times_ms[visit].append(time_ms)
    if _report(times_ms, sizes):
        return 0
    print("A figure is over its budget.")
    return 1
