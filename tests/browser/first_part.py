"""Rewrites web/runtime/first_part.txt: `python -m tests.browser.first_part`.

It plays the game on a copy of the runtime that notes each function that is called. Those go in the first download.
"""

import json
import shutil
import tempfile
import textwrap
from pathlib import Path

from tests import monkey
from tests.browser.player import Player
from tests.browser.test_random_player import play_at_random
from tools import browser, runtime, serve, site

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
_RANDOM_ACTIONS = 400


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
        self.page.wait_for_timeout(1500)
        self.collect()


def _play(player, url):
    for link in monkey.LINKS:
        player.follow(link)
        player.key("Enter", "L", "U", "h")
        player.page.wait_for_timeout(300)
    play_at_random(player, seed=1, actions=_RANDOM_ACTIONS)
    player.reload()
    player.visit(url)  # The home screen now has saves to read.


def main():
    called = set()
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
                        _play(player, f"{url}stock/")
    called.update(name for name in player.names if name.startswith("Emscripten_Handle"))  # SDL's other listeners.
    lines = textwrap.wrap(" ".join(sorted(called)), 120, break_long_words=False, break_on_hyphens=False)
    LIST.write_text("\n".join(lines) + "\n")
    print(f"{LIST} names {len(called)} functions. The next bundled build compiles the runtime again.")


if __name__ == "__main__":
    main()
