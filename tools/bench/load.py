"""Bytes and time to the first playable frame, from an empty cache, beside Pyodide starting with no game."""

import argparse
import shutil
import statistics
import tempfile
import urllib.parse
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from tools import browser, npm, serve, site

BYTE_BUDGET = 1_800_000
PHONE_SIZE, PHONE_PIXEL_RATIO = (390, 844), 2

_BASELINE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import asyncio, json, dataclasses, random");
performance.mark("playable");
</script>"""
_PLAYABLE_MS = "performance.getEntriesByName('playable')[0].startTime"
_EARLY_REQUESTS = f"""() => [
  ...performance.getEntriesByType('resource').filter((file) => file.startTime < {_PLAYABLE_MS}).map(({{name}}) => name),
  ...Array.from(document.querySelectorAll('link[rel=icon], link[rel=manifest]'), ({{href}}) => href),
]"""


def bytes_before_first_frame(page: Page, folder: Path) -> dict[str, int]:
    """The size on the wire of each file asked for before the first frame."""
    page.wait_for_timeout(500)  # A download is listed only once it has ended.
    base = urllib.parse.urljoin(page.url, ".")
    urls = [url for url in page.evaluate(_EARLY_REQUESTS) if not url.startswith("data:")]
    names = {urllib.parse.unquote(url.removeprefix(base)) for url in urls}
    return {name: len(serve.as_sent(folder / name)) for name in sorted(names | {"index.html"})}


def _visit(chromium: Browser, url: str, folder: Path, locale: str) -> tuple[float, dict[str, int]]:
    options: dict[str, Any] = {"device_scale_factor": PHONE_PIXEL_RATIO, "locale": locale}
    with browser.new_context(chromium, PHONE_SIZE, touch=True, **options) as context:
        page = context.new_page()
        page.wait_for_timeout(500)  # The new tab's own start-up would count against whichever page came first.
        page.goto(url, wait_until="networkidle")
        browser.wait_until_playable(page)
        return page.evaluate(_PLAYABLE_MS), bytes_before_first_frame(page, folder)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench load", description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="visits to each page (default: 9)")
    parser.add_argument("--locale", default="en", help="the browser's language (default: en)")
    options = parser.parse_args(argv)
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    with tempfile.TemporaryDirectory() as scratch, serve.serving(Path(scratch)) as url:
        folders = {
            "game": site.build(Path(scratch, "game"), "bundled"),
            "pyodide": Path(shutil.copytree(npm.package("pyodide"), Path(scratch, "pyodide"))),
        }
        (folders["pyodide"] / "index.html").write_text(_BASELINE_PAGE)
        times_ms: dict[str, list[float]] = {name: [] for name in folders}
        sizes = {}
        with browser.launched() as chromium:
            print(f"Chromium {chromium.version}, Pyodide {npm.VERSIONS['pyodide']}, {options.runs} visits each")
            for _ in range(1 + options.runs):
                for name, folder in folders.items():
                    time_ms, sizes[name] = _visit(chromium, f"{url}{name}/", folder, options.locale)
                    times_ms[name].append(time_ms)

    for file, size in sizes["game"].items():
        print(f"  {size:>10,}  {file}")
    medians_ms, totals = {}, {name: sum(files.values()) for name, files in sizes.items()}
    for name, (_, *runs) in times_ms.items():  # In the first round the server is still compressing.
        medians_ms[name] = statistics.median(runs)
        print(f"{name:8} {totals[name]:>10,} bytes  {medians_ms[name]:5.0f} ms ({min(runs):.0f} to {max(runs):.0f})")
    print(f"game over Pyodide: {totals['game'] / totals['pyodide']:.2f} of the bytes, ", end="")
    print(f"{medians_ms['game'] / medians_ms['pyodide']:.3f} of the time")
    return 0
