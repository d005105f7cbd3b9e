"""`./build.sh check`: opens a built site in Chromium, under a sub-path, and finishes a game in it."""

import argparse
import re
import shutil
import tempfile
import urllib.parse
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error as BrowserError
from playwright.sync_api import Page

from game.host.native.picture_scan import is_built_site
from tools import browser, page, serve
from tools.project import ROOT, ToolError
from tools.site import PYGBAG_CDN

REPORT = ROOT / "build/check"
_SUB_PATH = "some/path"
_PHONE = (390, 844)
# A link opens Slide even on a site that does not list it, and no level or wording of an owner's changes this board.
_BOARD_LINK = "game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8"
_CELLS_TO_TAP = (7, 8)
_START_LIMIT_S, _STEP_LIMIT_S = 180, 30
_MOST_CONSOLE_LINES = 40


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="./build.sh check",
        description="Opens a built site in Chromium, under a sub-path, and finishes a game in it.",
        epilog=f"A failure leaves a screenshot and the console's text in {REPORT.relative_to(ROOT)}.",
    )
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "build/web", metavar="DIR", help="default: build/web"
    )
    folder = parser.parse_args(argv).folder
    check(folder)
    print(f"{folder} works: its files are whole, and a game was played to its end in Chromium.")
    return 0


def check(folder: Path, report: Path = REPORT) -> None:
    if not is_built_site(folder):
        raise ToolError(f"{folder} is not a built site. Run ./build.sh first.")
    screenshot, console_file = report / "screenshot.png", report / "console.txt"
    for file in screenshot, console_file:
        file.unlink(missing_ok=True)
    hosts = other_hosts((folder / "index.html").read_bytes())
    console: list[str] = []
    with (
        tempfile.TemporaryDirectory() as root,
        serve.serving(Path(root)) as origin,
        browser.launched(hosts) as chromium,
    ):
        shutil.copytree(folder, Path(root, _SUB_PATH), ignore=shutil.ignore_patterns(".*"))
        tab = browser.new_context(chromium, _PHONE, hosts=hosts).new_page()
        tab.on("console", lambda message: console.append(f"{message.type}: {message.text}"))
        tab.on("pageerror", lambda error: console.append(f"uncaught: {error.stack or error.message}"))
        tab.on("response", lambda answer: None if answer.ok else console.append(f"{answer.status}: {answer.url}"))
        tab.on("requestfailed", lambda request: console.append(f"failed: {request.url} ({request.failure})"))
        try:
            _play(tab, f"{origin}{_SUB_PATH}/")
            _check_files(folder)
        except (ToolError, BrowserError) as error:
            report.mkdir(parents=True, exist_ok=True)
            console_file.write_text("".join(f"{line}\n" for line in console), encoding="utf-8", errors="replace")
            with suppress(BrowserError):  # A tab that has crashed or hangs gives no picture.
                tab.screenshot(path=screenshot, timeout=10_000)
            lines = [f"{folder} fails the check: {error}", "The console ends:", *console[-_MOST_CONSOLE_LINES:]]
            saved = " and ".join(str(file) for file in (screenshot, console_file) if file.exists())
            raise ToolError("\n".join([*lines, f"See {saved}"])) from None


def other_hosts(index: bytes) -> list[str]:
    """Returns the hosts that a page needs beyond this machine. pygbag takes pygame from its default CDN in any case."""
    loader = re.search(rb'<script type="module" src="([^"]+)pythons\.js"', index)
    host = urllib.parse.urlsplit(loader[1].decode()).hostname if loader else serve.LOOPBACK
    if host == serve.LOOPBACK:
        return []
    return sorted({str(host), str(urllib.parse.urlsplit(PYGBAG_CDN).hostname)})


def _play(tab: Page, url: str) -> None:
    tab.goto(url, wait_until="commit")
    _wait(tab, "the home screen did not appear", "state.scene === 'menu'", _START_LIMIT_S)
    tab.evaluate("link => { location.hash = link }", _BOARD_LINK)
    _wait(tab, "the puzzle did not open", "state.scene === 'slide' && state.status === 'playing'")
    for moves, cell in enumerate(_CELLS_TO_TAP, 1):
        left, top, width, height = tab.evaluate("gameHost.state.board")
        tab.mouse.click(left + (cell % 3 + 0.5) * width / 3, top + (cell // 3 + 0.5) * height / 3)
        _wait(tab, "a tile did not move", f"state.moves === {moves}")
    _wait(tab, "the solved puzzle was not won", "state.status === 'won'")
    tab.wait_for_timeout(1000)  # The result is drawn and saved in the frames that follow.
    _wait(tab, "the result did not stay", "state.status === 'won'")


def _wait(tab: Page, failure: str, condition: str, limit_s: int = _STEP_LIMIT_S) -> None:
    script = f"""() => {{
      const state = window.gameHost?.state;
      return document.querySelector("#loading.failed") || (state && {condition});
    }}"""
    try:
        tab.wait_for_function(script, timeout=limit_s * 1000, polling=100)
    except BrowserError as error:
        raise ToolError(f"{failure}. {error.message.splitlines()[0]}") from None
    if tab.locator("#loading.failed").count():
        said = f"{tab.inner_text('#loading-text')} {tab.inner_text('#loading-detail')}"
        raise ToolError(f"{failure}. The page says: {said}")


def _check_files(folder: Path) -> None:
    """One game touches few of the files, so the rest are compared with the digests in the page."""
    settings = page.settings_of((folder / "index.html").read_bytes())
    files = {folder / settings["names"].get(path, path): digest for path, digest in settings["digests"].items()}
    spoiled = [file for file in files if not file.is_file() or page.integrity(file.read_bytes()) != files[file]]
    if spoiled:
        names = ", ".join(file.relative_to(folder).as_posix() for file in spoiled[:10])
        raise ToolError(f"{len(spoiled)} of its files are missing or altered: {names}")
