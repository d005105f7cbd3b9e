"""Finds or installs a browser, and starts Chromium so that it can reach only this machine and named hosts."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import urllib.parse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Frame, Page, Route, sync_playwright

from tools.project import ToolError

NOT_LOOPBACK = re.compile(r"^(?!(https?|wss?)://127\.0\.0\.1[:/]|blob:|data:|about:)")
# The address bar's pop-ups take over a second of processor time in each new profile. Naming any feature replaces
# Playwright's own list, so the rest are those of its list that keep pages predictable and the browser quiet.
_FEATURES_OFF = """WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled AvoidCorsURLLoaderRestartOnRedirect
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch"""
_CHROMIUM_FLAGS = (
    "--no-proxy-server",
    "--disable-quic",
    "--disable-gpu",
    f"--disable-features={','.join(_FEATURES_OFF.split())}",
)
_HAS_SETTLED = """allCode => document.querySelector("#loading.failed") ||
  performance.getEntriesByName(allCode && window.loader?.packs ? "complete" : "playable").length"""


def chromium() -> str:
    """The path of Chromium, installed now if there is none."""
    found = _on_path("CHROMIUM", "chromium", "chromium-browser", "google-chrome")
    found = found or _from_apt("chromium") or _from_playwright()
    if not found:
        raise ToolError("Chromium is needed and could not be installed. Put it on PATH, or name it in CHROMIUM.")
    return found


def firefox() -> str:
    """The path of Firefox, installed now if there is none."""
    found = _on_path("FIREFOX", "firefox-esr", "firefox") or _from_apt("firefox-esr")
    if not found:
        raise ToolError("Firefox ESR is needed and could not be installed. Put it on PATH, or name it in FIREFOX.")
    return found


@contextlib.contextmanager
def launched(hosts: Sequence[str] = ()) -> Iterator[Browser]:
    """The rule for names covers service workers and Chromium's own calls, which no route of a profile sees."""
    executable = chromium()
    reachable = ", ".join(f"EXCLUDE {host}" for host in ("127.0.0.1", *hosts))
    flags = (f"--host-resolver-rules=MAP * ~NOTFOUND, {reachable}", *_CHROMIUM_FLAGS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=flags)
        with contextlib.closing(browser):
            yield browser


def new_context(
    browser: Browser, size: tuple[int, int], touch: bool = False, hosts: Sequence[str] = (), **options: Any
) -> BrowserContext:
    """An empty profile that aborts requests for other machines than `hosts`. Its service workers are off by default."""
    defaults: dict[str, Any] = {
        "viewport": {"width": size[0], "height": size[1]},
        "has_touch": touch,
        "is_mobile": touch,
        "locale": "en-GB",
        "service_workers": "block",
    }
    context = browser.new_context(**defaults | options)

    def answer(route: Route) -> None:
        route.continue_() if urllib.parse.urlsplit(route.request.url).hostname in hosts else route.abort()

    context.route(NOT_LOOPBACK, answer)
    return context


def wait_until_playable(page: Page | Frame, *, all_code: bool = True) -> None:
    """Waits for the game's first frame and then for its late code, and fails at once if the page gives up."""
    page.wait_for_function(_HAS_SETTLED, arg=all_code, timeout=60_000)
    if page.locator("#loading.failed").count():
        raise ToolError(f"the game did not start: {page.inner_text('#loading-detail')}")


def _on_path(variable: str, *names: str) -> str | None:
    if named := os.environ.get(variable):
        if not shutil.which(named):
            raise ToolError(f"{variable} names {named}, which is not a program")
        return shutil.which(named)
    return next(filter(None, map(shutil.which, names)), None)


def _from_apt(package: str) -> str | None:
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if not shutil.which("apt-get") or (sudo and not shutil.which("sudo")):
        return None
    print(f"Installing {package} with apt-get", file=sys.stderr)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
    for command in (["update"], ["install", "--yes", "--no-install-recommends", package]):
        subprocess.run([*apt, *command], stdout=subprocess.DEVNULL)
    return shutil.which(package)


def _from_playwright() -> str | None:
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None
