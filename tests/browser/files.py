"""Gives the page files, and reads colours off its screen."""

import base64
import io

import pytest
from PIL import Image

_SEND_FILES = """([kind, files]) => {
    const data = new DataTransfer();
    for (const letters of files) {
        data.items.add(new File([Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0))], "a.txt"));
    }
    const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    canvas.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, init));
}"""


def pick(player, control, *contents):
    with player.page.expect_file_chooser() as chooser:
        player.press(control)
    chooser.value.set_files([{"name": "<b>.jpg", "mimeType": "image/jpeg", "buffer": data} for data in contents])


def send(player, way, *contents):
    """`way` is "drop" or "paste"."""
    player.page.evaluate(_SEND_FILES, [way, [base64.b64encode(data).decode() for data in contents]])


def downloaded(player, *controls):
    with player.page.expect_download() as download:
        player.press(*controls)
    return download.value.path().read_text(encoding="utf-8")


def corners(box):
    x, y, width, height = box
    return [(x + width * across, y + height * down) for down in (0.12, 0.88) for across in (0.12, 0.88)]


def colours_in(screenshot, points):
    image = Image.open(io.BytesIO(screenshot)).convert("RGB")
    return tuple(pytest.approx(image.getpixel(tuple(map(int, point))), abs=12) for point in points)


def sees_colours(player, find_points, colours):
    """A photo arrives a moment after its board, which then takes its shape."""
    for _ in range(60):
        if (seen := colours_in(player.page.screenshot(scale="css"), find_points())) == tuple(colours):
            return
        player.page.wait_for_timeout(100)
    pytest.fail(f"The screen shows {seen}")
