"""Plays the page as a person would, by real mouse, touch and key input, and reads `gameHost.state`."""

import json

from tests.driver import Driver
from tools import browser as browsers

ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}


class Player(Driver):
    def __init__(self, page, touch=False):
        self.page, self.touch = page, touch
        self.devtools = page.context.new_cdp_session(page)

    def __getitem__(self, key):
        return self.page.evaluate("key => gameHost.state[key]", key)

    def frames(self, count=2):
        self.page.evaluate("async n => { while (n--) await new Promise(requestAnimationFrame) }", count)

    def until(self, condition, seconds=30):
        """`condition` is JavaScript about the state, `s`."""
        self.page.wait_for_function(
            f"() => {{ const s = gameHost.state; return s && ({condition}) }}", timeout=seconds * 1000
        )

    def sees(self, **values):
        self.until(
            " && ".join(f"JSON.stringify(s.{key}) === {json.dumps(compact(value))}" for key, value in values.items())
        )

    def fingers(self, phase, *points):
        """`phase` is Start, Move, End or Cancel. `points` are all the fingers that are then down."""
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches})

    def tap(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        self.frames()

    def drag(self, start, *corners, release=True):
        if self.touch:
            self.fingers("Start", start)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
        for end in corners:
            for step in 1, 2, 3:
                point = tuple(a + (b - a) * step / 3 for a, b in zip(start, end, strict=True))
                self.fingers("Move", point) if self.touch else self.page.mouse.move(*point)
            start = end
        if release:
            self.fingers("End") if self.touch else self.page.mouse.up()
        self.frames()

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(ARROWS.get(key, key))
        self.frames()

    def press(self, *controls):
        for control in controls:
            if self["status"] == "lost":
                self.page.wait_for_timeout(750)  # A tap just after a crash is taken for a late Pause.
            self.bring_out(control)
            self.until(f"s.controls[{json.dumps(control)}]")
            self.tap(self.centre(control))
            self.rest()

    def rest(self):
        """Waits until the next tap is no double tap."""
        self.page.wait_for_timeout(340)
        self.frames()

    def turn_page(self, way):
        self.key("PageDown" if way > 0 else "PageUp")

    def follow(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)
        self.frames(3)

    def reload(self):
        self.page.reload()
        browsers.wait_until_playable(self.page)


def wait_for_answer(page, promise):
    """Playwright's own waiting takes any promise for a yes."""
    page.evaluate("window.answer = null")
    page.wait_for_function(f"() => ({promise}.then((answer) => (window.answer = answer)), window.answer)", polling=100)


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
