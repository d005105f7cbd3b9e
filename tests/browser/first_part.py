"""Adds to web/runtime/first_part.txt: `python -m tests.browser.first_part`.

It plays the game on a copy of the runtime that notes each function that is called. Those go in the first download.
"""

import argparse
import json
import shutil
import tempfile
import textwrap
from datetime import date
from pathlib import Path

from game.painted.scenes import FAMILIES
from tests import monkey
from tests.browser.player import Player
from tests.browser.test_random_player import play_at_random
from tools import browser, runtime, serve, site
from tools.bench.saves import long_save

LIST = runtime.RECIPE / "first_part.txt"
# The page calls these to check the rest of the runtime, so they cannot be part of it.
_ALWAYS = "Module._sha256(Module._malloc(32), Module._malloc(999), 999), Module._free(Module._malloc(1 << 27))"
# SDL hears these, and a page that is being left may fetch nothing.
_HIDE_AND_SHOW = """() => {
  for (const value of [true, false]) {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
  for (const type of ["blur", "focus", "resize", "beforeunload"]) dispatchEvent(new Event(type));
}"""
_USE_THE_COUNTING_RUNTIME = """
window.woken = new Set();
WebAssembly.compileStreaming = async () => WebAssembly.compile(await (await fetch("../counting.wasm")).arrayBuffer());
const { instantiate, Instance } = WebAssembly;
WebAssembly.instantiate = async (code, given) => given.primary ?? (window.counting = await instantiate(code, given));
WebAssembly.Instance = function (code, imports) { return imports?.primary ? {} : new Instance(code, imports); };
"""
_CALLED = """count => {
  const [size, hashBytes] = [8 + 4 * count, 8];
  const profile = Module._malloc(size);
  counting.exports.__write_profile(profile, size);
  return [...new Uint32Array(Module.HEAPU8.buffer, profile + hashBytes, count)];
}"""
_VISITORS = (
    {"size": (390, 844), "touch": True, "device_scale_factor": 2},
    {"size": (1440, 900), "locale": "zh-CN", "color_scheme": "dark"},
    {"size": (844, 390), "touch": True, "locale": "ja", "contrast": "more", "reduced_motion": "reduce"},
)
_RANDOM_ACTIONS, _RANDOM_ACTIONS_ANEW = 40, 400


class CountingPlayer(Player):
    """Collects what has been called before each page is left."""

    def __init__(self, context, called):
        context.add_init_script(_USE_THE_COUNTING_RUNTIME)
        super().__init__(context.new_page(), touch=True)
        self.called, self.names = called, json.loads((runtime.folder() / "functions.json").read_text())

    def collect(self):
        self.page.evaluate(_ALWAYS)
        self.called.update(self.page.evaluate("[...woken]"))
        counts = self.page.evaluate(_CALLED, len(self.names))
        self.called.update(name for name, count in zip(self.names, counts, strict=True) if count)

    def reload(self):
        self.collect()
        super().reload()

    def visit(self, url):
        self.page.goto("about:blank")
        self.page.goto(url)
        browser.wait_until_playable(self.page)
        self.page.mouse.move(200, 200)
        self.page.mouse.wheel(0, 50)
        self.page.evaluate(_HIDE_AND_SHOW)
        self.page.wait_for_timeout(1100)
        self.collect()


def _tap_on_a_bad_line(player, url):
    """The rest of the runtime cannot be fetched then either."""
    for pattern in ("**/code-*", "**/assets/**"):
        player.page.route(pattern, lambda route: route.abort())
    player.page.goto(url)
    browser.wait_until_playable(player.page, all_code=False)
    player.press("swap")
    player.page.unroute("**/code-*")
    player.page.wait_for_timeout(1200)
    player.press("swap")
    player.sees(scene="swap")
    player.page.unroute("**/assets/**")
    player.collect()


def _play(player, url, actions):
    _tap_on_a_bad_line(player, url)
    for link in monkey.LINKS:
        player.follow(link)
        player.key("Enter", "L", "U", "h")
        player.page.wait_for_timeout(150)
    for number in range(1, 3 * len(FAMILIES) + 1):  # The home screen may show any of them among the day's games.
        player.follow(f"game=swap&picture=scene-{number}")
        player.until("!s.painting")
    play_at_random(player, seed=1, actions=actions)
    player.reload()
    player.visit(url)  # The home screen now has saves to read.
    player.page.evaluate("saved => { Object.assign(localStorage, saved) }", long_save(date.today()))
    player.visit(url)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--anew", action="store_true", help="forget the list, and play ten times as long")
    anew = parser.parse_args().anew
    listed = set(LIST.read_text().split())
    called = set() if anew else set(listed)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        site.build(folder / "stock", "bundled")
        site.build(folder / "own", "bundled", title="Привет")
        shutil.copy(runtime.folder() / "counting.wasm", folder)
        with serve.serving(folder) as url, browser.launched() as chromium:
            for visitor in _VISITORS:
                with browser.new_context(chromium, **visitor) as context:
                    player = CountingPlayer(context, called)
                    player.visit(f"{url}own/")
                    player.visit(f"{url}stock/")
                    if visitor is _VISITORS[0]:
                        _play(player, f"{url}stock/", _RANDOM_ACTIONS_ANEW if anew else _RANDOM_ACTIONS)
    called.update(name for name in player.names if name.startswith("Emscripten_Handle"))  # SDL's other listeners.
    lines = textwrap.wrap(" ".join(sorted(called)), 120, break_long_words=False, break_on_hyphens=False)
    LIST.write_text("\n".join(lines) + "\n")
    print(f"{LIST} names {len(called)} functions. These are new:", *sorted(called - listed))


if __name__ == "__main__":
    main()
