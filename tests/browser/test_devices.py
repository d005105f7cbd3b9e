"""Pens, sound devices, slow processors, and what a reader has told the browser."""

import io

import pytest
from PIL import Image, ImageChops

from tests.browser.hurry import HURRY, hurry
from tests.browser.player import Player
from tools import npm
from tools.browser import wait_until_playable

SLIDE = "game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8"
SOUND = "Module.SDL2.audioContext.state"


def test_a_canvas_that_was_blurred_for_speed_is_sharp_on_the_next_screen(play):
    player = play("game=snake", device_scale_factor=2)
    # Every frame that is drawn now takes as long as on a throttled processor.
    player.page.evaluate("""() => {
      const context = canvas.getContext("2d"), put = context.putImageData.bind(context);
      context.putImageData = (...values) => {
        for (const end = performance.now() + 15; window.isSlow && performance.now() < end; );
        put(...values);
      };
      window.isSlow = true;
    }""")
    player.follow("game=slide&size=5x5&seed=1")
    player.press("solve")
    player.page.wait_for_function("canvas.width < 780")
    player.page.evaluate("window.isSlow = false")
    player.page.go_back()
    player.until("s.scene !== 'slide'")
    player.page.wait_for_function("canvas.width === 780", timeout=2000)


@pytest.mark.parametrize("palm_comes", ["before", "after"])
def test_a_pen_wins_over_a_palm(play, palm_comes):
    player = play("game=swap&size=3x3&tiles=2,1,4,3,6,5,8,7,9", touch=True)

    def pen(phase, cell):
        x, y = player.cell(cell)
        values = {"type": f"mouse{phase}", "x": x, "y": y, "button": "left", "pointerType": "pen", "clickCount": 1}
        player.devtools.send("Input.dispatchMouseEvent", values | {"buttons": int(phase != "Released")})
        player.frames()

    if palm_comes == "before":
        player.fingers("Start", player.cell(7))
    pen("Pressed", 0)
    if palm_comes == "after":
        player.fingers("Start", player.cell(7))
    player.fingers("Move", player.cell(6))
    pen("Moved", 1)
    pen("Released", 1)
    player.fingers("End")
    player.frames()
    assert player["tiles"] == [1, 2, 4, 3, 6, 5, 8, 7, 9]


def test_the_sound_device_sleeps_in_silence_and_wakes_for_a_sound(new_page, site_url):
    page = new_page()
    hurry(page)
    page.goto(f"{site_url}#{SLIDE}")
    wait_until_playable(page)
    Player(page).key("L")
    page.wait_for_function(f"{SOUND} === 'running'")
    page.wait_for_function(f"{SOUND} === 'suspended'", timeout=30_000 / HURRY)
    page.evaluate("document.querySelector('[data-control=undo]').click()")  # A screen reader sends no touch or key.
    page.wait_for_function(f"{SOUND} === 'running'")


@pytest.mark.parametrize("wish", [{"contrast": "more"}, {"forced_colors": "active"}], ids=str)
@pytest.mark.parametrize(("scheme", "ground"), [("light", "#ffffff"), ("dark", "#000000")])
def test_high_contrast_keeps_the_colour_scheme(play, wish, scheme, ground):
    player = play(color_scheme=scheme, **wish)
    assert (player["theme"], player["ground"]) == ("contrast", ground)


def test_the_game_grows_with_the_browsers_font_size(play):
    player = play(size=(1280, 660))
    usual = player["controls"]["help"][3]
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 22}})
    player.until(f"Math.abs(s.controls.help[3] - {usual * 22 / 16}) < 1")


@pytest.mark.parametrize("can_vibrate", [True, False])
def test_only_a_device_that_can_vibrate_has_the_switch(new_page, site_url, can_vibrate):
    page = new_page(touch=True)
    if not can_vibrate:
        page.add_init_script("delete Navigator.prototype.vibrate")
    page.goto(site_url)
    wait_until_playable(page)
    player = Player(page, touch=True)
    player.press("settings")
    assert ("vibration" in player["order"]) == can_vibrate


def test_dark_reader_leaves_a_text_field_as_it_is(new_page, site_url):
    page = new_page(reduced_motion="reduce")
    page.goto(site_url)
    wait_until_playable(page)
    page.evaluate("navigator.clipboard.readText = navigator.clipboard.read = () => Promise.reject(new Error()); 0")
    Player(page).follow("game=swap&level=1")
    page.evaluate("""() => {
      const { call } = gameHost;
      gameHost.call = (text) => text.includes('"events"') ? ((gameHost.call = call), '[["no-clipboard"]]') : call(text);
    }""")
    field = page.locator("textarea")
    field.fill("Some words")
    field.select_text()  # A caret would blink.
    before = Image.open(io.BytesIO(field.screenshot())).convert("RGB")
    page.add_script_tag(path=npm.package("darkreader") / "darkreader.js")
    page.evaluate("DarkReader.enable({})")
    page.wait_for_timeout(300)
    assert ImageChops.difference(before, Image.open(io.BytesIO(field.screenshot())).convert("RGB")).getbbox() is None
