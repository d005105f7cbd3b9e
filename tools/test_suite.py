"""Runs the linters and the tests, after fetching whatever they need.

The tests of installing fetch packages from PyPI, even with --quick.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from tools import browser, npm, site, stock
from tools.project import ROOT, folder_url

TESTED_SITE = ROOT / "build/tested/web"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="./build.sh test",
        description=f"Runs the linters and the tests. The tested site stays in {TESTED_SITE.relative_to(ROOT)}.",
    )
    parser.add_argument("--quick", action="store_true", help="leave out the browser's tests")
    parser.add_argument("--site-url", type=folder_url, metavar="URL", help="where the tested site will live")
    options = parser.parse_args(argv)

    stock.use()
    commands = [
        ("ruff", "format", "--check", "."),
        ("ruff", "check", "."),
        ("mypy",),
        ("lint-imports",),
        ("pytest", "--quiet", "--ignore=tests/browser"),
    ]
    failed = [command for command in commands if not _passes(command)]
    if not options.quick:
        browser.chromium()
        browser.firefox()
        npm.package("axe-core")
        os.environ["TILES_AND_TAILS_SITE"] = str(site.build(TESTED_SITE, "bundled", site_url=options.site_url or ""))
        if not _passes(command := ("pytest", "--quiet", "tests/browser")):
            failed.append(command)
    print("\n".join(f"Failed: {' '.join(command)}" for command in failed) or "Everything passed.")
    return 1 if failed else 0


def _passes(command: tuple[str, ...]) -> bool:
    print(f"== {' '.join(command)}", flush=True)
    return subprocess.run([Path(sys.executable).with_name(command[0]), *command[1:]], cwd=ROOT).returncode == 0
