"""Retakes the README's picture and the preview of a shared link: `python -m tools.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from tools import browser, serve, site
from tools.project import ROOT

_FOLDER = ROOT / "docs/images"
_PHONE, _PREVIEW = (390, 760), (1200, 630)
_GAP, _GROUND = 36, (58, 66, 74)
# A link, a theme, the controls to press, and what to wait for.
_SHOTS = (
    ("", "light", (), "true"),
    ("game=slide&tiles=1,2,3,7,4,6,5,0,8", "light", ("hint",), "s.hint"),
    ("game=swap&size=4x4&picture=bridge&tiles=1,2,3,4,5,11,7,8,9,10,6,16,14,13,15,12", "dark", (), "true"),
    ("game=snake&size=12x16&step=60", "light", ("autopilot", "speed", "speed"), "s.length > 45"),
)


def _shot(
    chromium: Browser, url: str, size: tuple[int, int], theme: str, presses: tuple[str, ...], ready: str
) -> Image.Image:
    with browser.new_context(chromium, size, device_scale_factor=2, color_scheme=theme) as context:
        page = context.new_page()
        page.goto(url)
        browser.wait_until_playable(page)
        page.wait_for_timeout(2800)
        for control in presses:
            page.click(f"[data-control={control}]")
        page.mouse.move(0, 0)
        page.wait_for_function(f"(s => {ready})(gameHost.state)", timeout=120_000)
        if "swap" in url:
            x, y, width, height = page.evaluate("gameHost.state.board")
            page.mouse.move(x + width * 0.37, y + height * 0.37)
            page.mouse.down()
            page.mouse.move(x + width * 0.55, y + height * 0.55, steps=5)
        page.wait_for_timeout(50)
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def main() -> None:
    _FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, serve.serving(Path(scratch)) as url, browser.launched() as chromium:
        site.build(Path(scratch, "web"), "bundled")
        phones = [_shot(chromium, f"{url}web/#{shot[0]}", _PHONE, *shot[1:]) for shot in _SHOTS]
        menu = _shot(chromium, f"{url}web/", _PREVIEW, "light", (), "true")
    menu.resize(_PREVIEW, Image.Resampling.LANCZOS).save(_FOLDER / "preview.jpg", quality=85)
    width, height = phones[0].size
    sheet = Image.new("RGB", (len(phones) * (width + _GAP) + _GAP, height + 2 * _GAP), _GROUND)
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), _GAP, fill=255)
    for index, phone in enumerate(phones):
        sheet.paste(phone, (_GAP + index * (width + _GAP), _GAP), corners)
    sheet.reduce(2).save(_FOLDER / "phones.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    main()
