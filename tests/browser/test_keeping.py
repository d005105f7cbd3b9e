"""Photos, the clipboard and the save, in the page."""

import base64
import io
import json

import pytest
from PIL import Image

from game.player.links import write_link
from game.player.profile import Profile
from game.player.store import Store
from game.player.transfer import exported, read_import
from game.scenes.snake.outing import Outing
from game.snake.options import Options
from tests.browser.player import Player
from tests.player.test_saves import SAMPLE, SAMPLE_TEXT, Memory, holds
from tools import browser as browsers

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"
ONE_MOVE = "game=slide&size=2x2&tiles=1,2,0,3"
SEND_FILE = """([kind, letters]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0))], "a.txt"));
    const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    canvas.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, init));
}"""


def png():
    file = io.BytesIO()
    Image.new("RGB", (300, 200), (0, 90, 200)).save(file, "PNG")
    return file.getvalue()


def pick(player, control, data):
    with player.page.expect_file_chooser() as chooser:
        player.press(control)
    chooser.value.set_files({"name": "<b>.jpg", "mimeType": "image/jpeg", "buffer": data})


def colour_at(player, point):
    return Image.open(io.BytesIO(player.page.screenshot(scale="css"))).getpixel(tuple(map(int, point)))[:3]


@pytest.mark.parametrize("way", ["picker", "drop", "paste"])
def test_a_photo_goes_on_the_tiles_in_play_and_stays_on_the_device(play, way):
    player = play(HARDEST, touch=way == "picker")
    requests = []
    player.page.on("request", lambda request: requests.append(request.method))
    player.tap(player.cell(4))
    tiles = player["tiles"]
    if way == "picker":
        pick(player, "photo", png())
    else:
        player.page.evaluate(SEND_FILE, [way, base64.b64encode(png()).decode()])
    player.press("use")
    player.reload()
    assert (player["tiles"], set(requests)) == (tiles, {"GET"})
    assert colour_at(player, player.cell(0)) == pytest.approx((0, 90, 200), abs=6)


def test_a_bad_photo_is_refused_in_the_players_language(play):
    player = play(HARDEST, locale="ja-JP")
    pick(player, "photo", png()[:-30])
    player.sees(message="この PNG ファイルは途中で切れているか、壊れています。", scene="slide")


def test_share_copy_and_paste(play, site_url):
    player = play(HARDEST, permissions=["clipboard-read", "clipboard-write"])
    player.press("share")
    player.sees(message="Link copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == f"{site_url}#{HARDEST}"
    player.key("Control+c")
    player.sees(message="Board copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == "8 6 7/2 5 4/3 0 1"
    player.page.evaluate("navigator.clipboard.writeText('１ ２\\r\\n_ ３')")
    player.key("Control+v")
    player.sees(tiles=[1, 2, 0, 3])
    player.page.evaluate("navigator.clipboard.writeText('1,2,3,4,5,6,7,0,8')")
    player.press("settings", "paste")
    player.sees(scene="slide", size=[3, 3])


def test_a_reload_resumes_each_game(play):
    player = play(HARDEST)
    player.key("D", "R")
    player.reload()
    player.press("undo")
    assert (player["moves"], player["tiles"]) == (1, [8, 6, 7, 2, 0, 4, 3, 5, 1])
    player.follow("game=snake&mode=wrap")
    player.key("D")
    player.until("s.steps > 3")
    player.reload()
    assert (player["status"], player["heading"], player["steps"] > 3) == ("paused", "down", True)


def test_two_tabs_keep_each_others_records(play, site_url):
    first = play(ONE_MOVE)
    page = first.page.context.new_page()
    page.goto(f"{site_url}#{ONE_MOVE}")
    browsers.wait_until_playable(page)
    for player in Player(page), first:
        player.page.bring_to_front()
        player.key("L")
        player.sees(status="won")
    saved = json.loads(page.evaluate("localStorage['tiles-and-tails:records']"))
    assert len(saved["data"]["game=slide&size=2x2"]) == 2


@pytest.mark.parametrize(
    "harm",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_it_plays_on(new_page, site_url, harm):
    page = new_page()
    page.add_init_script(harm)
    page.goto(f"{site_url}#{ONE_MOVE}")
    browsers.wait_until_playable(page)
    player = Player(page)
    player.key("L")
    assert (player["status"], player["message"].startswith("Cannot save")) == ("won", True)


def test_a_save_goes_from_the_desktop_to_the_page_and_back(play):
    player = play()
    player.press("settings")
    pick(player, "import", b" " * (20 * 2**20 + 1))
    player.sees(message="This file is larger than 20 MB.")
    pick(player, "import", SAMPLE_TEXT.encode())
    player.sees(theme="dark", scene="menu")
    with player.page.expect_download() as download:
        player.press("settings", "export")
    desktop = Profile(Store(Memory(), pytest.fail))
    read_import(download.value.path().read_text()).merge_into(desktop)
    assert holds(json.loads(exported(desktop))["parts"], SAMPLE["parts"])


def test_a_replay_made_natively_plays_identically_in_the_page(play):
    from game.solver.rival import choose

    outing = Outing(Options((12, 10), 40, "wrap", ("portals", "bricks", "poison", "bonus"), 3), seed=11)
    outing.run.pilots = [choose]
    while outing.game.steps < 150 and outing.run.step_now():
        pass
    player = play(write_link(outing.link))
    player.press("speed", "speed")
    player.sees(steps=outing.game.steps)
    game = outing.game
    assert (player["score"], player["food"]) == (outing.score, [list(game.field.xy(cell)) for cell in game.food])
    assert outing.score > 10
