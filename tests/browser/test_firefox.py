import base64
import io

from PIL import Image

from tests.browser import other_browsers


def test_it_boots_draws_and_takes_moves(site_url):
    with other_browsers.firefox() as send:
        state, _ = other_browsers.play_two_moves(send, site_url)
        x, y, width, height = state["board"]

        def shows_a_photograph():
            screen = Image.open(io.BytesIO(base64.b64decode(send("TakeScreenshot"))))
            return screen.crop((x, y, x + width, y + height)).getcolors(1000) is None

        assert state["status"] == "won" and other_browsers.eventually(shows_a_photograph)
