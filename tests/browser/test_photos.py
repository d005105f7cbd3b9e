"""My photos and gifts, in the page."""

import io
import json

import pytest
from PIL import Image

from game.player.gift import read_gift
from tests.browser.files import corners, downloaded, pick, sees_colours, send
from tests.browser.player import Player
from tests.gift_samples import GREETING, WEBP, as_file, gift, jpeg_claiming
from tests.photo_samples import BLUE, COLOURS, GREEN, RED, YELLOW, noise, quarters, saved
from tools import browser as browsers

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
QUARTERS = saved(quarters(size=(600, 400)), "PNG")
SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async (data) => { window.shared = data.text ?? await data.files[0].text() };
"""
NO_WEBP_ENCODER = """
const toBlob = HTMLCanvasElement.prototype.toBlob;
HTMLCanvasElement.prototype.toBlob = function (then, type, quality) {
    toBlob.call(this, then, type === "image/webp" ? "image/png" : type, quality);
};
"""


def plain(colour):
    return saved(Image.new("RGB", (300, 200), colour), "PNG")


@pytest.fixture
def play_with(new_page, site_url):
    """Runs a script before the page's own."""

    def start(script, fragment="", touch=False):
        page = new_page(touch=touch)
        page.add_init_script(script)
        page.goto(f"{site_url}#{fragment}")
        browsers.wait_until_playable(page)
        return Player(page, touch)

    return start


def open_gift_form(player, photo, *crop_controls):
    player.press("photos")
    pick(player, "photo", photo)
    player.press(*crop_controls, "use", "gift")
    player.until("s.controls['send-link']")


@pytest.mark.parametrize("way", ["picker", "drop", "paste"])
def test_a_photo_goes_on_the_tiles_in_play_and_stays_on_the_device(play, way):
    player = play(HARDEST, touch=way == "picker")
    requests = []
    player.page.on("request", lambda request: requests.append(request.method))
    player.tap(player.cell(4))
    tiles = player["tiles"]
    pick(player, "photo", plain(BLUE)) if way == "picker" else send(player, way, plain(BLUE))
    player.sees(scene="crop")
    player.press("use")
    player.page.wait_for_function("localStorage['tiles-and-tails:my-photos']")
    player.reload()
    sees_colours(player, lambda: corners(player["board"])[1:2], [BLUE])
    assert (player["tiles"], set(requests)) == (tiles, {"GET"})


def test_a_bad_photo_is_refused_in_the_players_language(play):
    player = play(HARDEST, locale="ja-JP")
    pick(player, "photo", plain(BLUE)[:-30])
    player.sees(message="この PNG ファイルは途中で切れているか、壊れています。", scene="slide")


def test_photos_added_together_lie_apart_from_the_save_and_another_tab_shows_and_exports_them(play, site_url):
    player = play()
    other = Player(player.page.context.new_page())
    other.page.goto(site_url)
    browsers.wait_until_playable(other.page)
    other.press("photos")
    player.press("photos")
    pick(player, "photo", saved(noise((900, 600)), "PNG"), b"no picture", plain(RED), plain(BLUE))
    player.until("s.message.startsWith('Added 3 of 4 photos. “<b>.jpg”: This file is not')")
    other.sees(photos=3, message="")
    sees_colours(other, lambda: [other.centre(f"photo-{index}") for index in (0, 1)], [BLUE, RED])
    assert other.page.evaluate("JSON.stringify(localStorage).replaceAll(' ', '').length") < 2000
    other.press("photo-0", "remove")
    text = downloaded(other, "menu", "settings", "export")
    assert len(json.loads(text)["files"]) == 2
    elsewhere = play()
    send(elsewhere, "drop", text.encode())
    elsewhere.until("/have been imported/.test(s.message)")
    elsewhere.reload()
    elsewhere.press("photos")
    sees_colours(elsewhere, lambda: [elsewhere.centre("photo-0")], [RED])


def test_a_gift_goes_by_link_and_by_file_from_one_phone_to_another(play):
    sender = play(touch=True, **CLIPBOARD)
    open_gift_form(sender, QUARTERS, "rotate")
    sender.page.tap("#greeting")
    sender.page.keyboard.type("Now, my dear? ")
    greeting = f"Now, my dear? {GREETING}".ljust(200, "🎂")
    for text in greeting.removeprefix("Now, my dear? "), "🎂":
        sender.page.keyboard.insert_text(text)
    assert sender.page.input_value("#greeting") == greeting
    sender.press("send-link")
    sender.sees(message="Link copied.", scene="gift")
    link, file = sender.page.evaluate("navigator.clipboard.readText()"), downloaded(sender, "send-file")
    sender.page.context.close()
    assert read_gift(link)[:3] == read_gift(file)[:3]

    friend = play(link.partition("#")[2] + ").", touch=True, reduced_motion="reduce")
    assert (friend["scene"], friend["greeting"], "preview" in friend["controls"]) == ("swap", "", False)
    assert "my dear" not in friend.page.content()
    friend.press("hint")
    friend.until("s.hint")
    friend.drag(*map(friend.cell, friend["hint"]))
    tiles = friend["tiles"]
    friend.reload()
    friend.sees(tiles=tiles, moves=1)
    friend.page.wait_for_function("!location.hash")
    friend.press("solve")
    friend.sees(greeting=greeting)
    sees_colours(friend, lambda: corners(friend["board"]), [BLUE, RED, YELLOW, GREEN])
    assert greeting in friend.page.text_content("#mirror") and not friend.page.locator("b").count()
    friend.press("keep", "gift")
    friend.sees(scene="photos", photos=1, gifts=1)
    pick(friend, "open-gift", file.encode())
    friend.sees(scene="swap", moves=0)


def test_a_phone_sends_both_through_its_share_sheet_and_as_a_jpeg_if_it_cannot_write_webp(play_with):
    player = play_with(SHARE_SHEET + NO_WEBP_ENCODER, touch=True)
    open_gift_form(player, saved(noise((900, 600)), "PNG"))
    sent = []
    for control in "send-link", "send-file":
        player.press(control)
        sent.append(player.page.wait_for_function("window.shared").json_value())
        player.page.evaluate("window.shared = null")
    small, large = (Image.open(io.BytesIO(read_gift(text).picture)) for text in sent)
    assert 52_000 < len(sent[0]) <= 60_000
    assert (small.format, small.width < 900, large.size) == ("JPEG", True, (900, 600))
    assert [name for image in (small, large) for name, _ in image.applist] == ["APP0", "APP0"]  # No metadata.


def test_the_greeting_is_reached_and_left_by_keys_and_takes_a_paste(play):
    player = play(**CLIPBOARD)
    open_gift_form(player, QUARTERS)
    player.key("Tab", "Tab")
    player.sees(focus="greeting")
    player.page.evaluate("navigator.clipboard.writeText('#game=slide')")
    player.key("Control+v", "Enter", "m", "ArrowLeft", "?", "Escape")
    player.until("s.scene === 'gift' && s.fields.greeting.text === '#game=slide\\n?m'")
    assert player.page.get_attribute("#greeting", "aria-label") == "Greeting"
    player.key("Escape")
    player.sees(scene="photo")


def test_bad_gifts_are_refused_with_their_cause(play):
    player = play(gift()[:1000])
    player.until("s.scene === 'menu' && /cut short/.test(s.message)")
    send(player, "drop", as_file(gift(jpeg_claiming(16000, 16000))).encode())
    player.sees(message="This picture has more than 2 megapixels.")
    send(player, "drop", as_file(gift()).encode() + b"a" * 20_000_000)
    player.sees(message="This picture is larger than 900 kB.")
    player.follow(gift(WEBP[:20] + b"\xf0\xff\xff" + WEBP[23:]))
    player.until("s.scene === 'menu' && /WebP file is cut off or damaged/.test(s.message)")


def test_with_all_storage_blocked_a_gift_still_opens(play_with):
    block = "Object.defineProperty(window, '{}', {{ get() {{ throw new DOMException('', 'SecurityError') }} }});"
    player = play_with(block.format("localStorage") + block.format("indexedDB"), gift(WEBP))
    player.drag(player.cell(0), player.cell(1))
    player.sees(greeting=GREETING)
    sees_colours(player, lambda: corners(player["board"]), COLOURS)


def test_an_iphone_is_told_that_safari_forgets(play):
    player = play("game=slide&tiles=1,2,0,3", touch=True, user_agent=SAFARI)
    player.tap(player.cell(3))
    player.until("/Safari deletes your progress/.test(s.message)")
