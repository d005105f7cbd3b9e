import io

from PIL import Image

from tests.browser import other_browsers


def test_it_boots_draws_and_takes_moves(site_url):
    with other_browsers.firefox() as send:
        state, screenshot = other_browsers.play_two_moves(send, site_url)
    x, y, width, height = state["board"]
    board = Image.open(io.BytesIO(screenshot)).crop((x, y, x + width, y + height))
    assert state["status"] == "won"
    assert board.getcolors(1000) is None  # A photograph has more colours than that.
