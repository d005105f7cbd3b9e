import io
import json

import pytest
from PIL import ExifTags, Image

from game.player.gift import read_gift
from tests.desk import pygame
from tests.gift_samples import GREETING, JPEG, ONE_SWAP, WEBP, as_file, gift
from tests.photo_samples import BLUE, COLOURS, GREEN, RED, YELLOW, noise, quarters
from tests.photos.test_my_photos import exported, imported, seen, stored_photos

TWO_SWAPS = "game=swap&size=2x2&tiles=2,1,4,3"
CORNERS = [(across, down) for down in (0.1, 0.9) for across in (0.1, 0.9)]


@pytest.fixture
def sender(play, tmp_path):
    """On the screen of a photo with four colours."""
    desk = play(calm=True, device="sender")
    quarters(size=(600, 400)).save(tmp_path / "quarters.png")
    desk.press("photos")
    desk.drop(tmp_path / "quarters.png")
    desk.press("use")
    return desk


def sent_link(desk):
    desk.press("send-link")
    return desk.host.errands_run[-1].text


def sent_file(desk):
    desk.press("send-file")
    return desk.host.files_saved[-1]


def solve(desk):
    desk.press("solve", "speed", "speed", "speed")
    desk.until(lambda: desk.frames(1, 300) or desk["result"])
    desk.frames(2)


def colours(desk):
    desk.frames(3)
    return tuple(seen(desk, desk["board"], *corner) for corner in CORNERS)


@pytest.mark.parametrize(
    ("game", "hardness", "size"), [("swap", "easy", (4, 3)), ("swap", "medium", (5, 4)), ("slide", "medium", (3, 3))]
)
def test_the_friend_gets_the_chosen_puzzle_and_then_the_picture_and_greeting(sender, play, game, hardness, size):
    sender.press("gift", game, hardness, "greeting")
    sender.post(pygame.TEXTINPUT, text=GREETING)
    friend = play(sent_link(sender), calm=True)
    assert (friend["scene"], friend["size"], friend["status"], friend["greeting"]) == (game, size, "playing", "")
    assert "preview" not in friend["order"] and "love" not in str({**friend.host.state, "link": ""})
    solve(friend)
    assert (friend["greeting"], colours(friend)) == (GREETING, COLOURS)
    assert GREETING in friend["text"] and GREETING in friend["announcement"]
    assert {"keep", "gift"} <= friend["controls"].keys()


def test_without_a_surprise_the_small_picture_shows(sender, play):
    sender.press("gift", "surprise")
    assert "preview" in play(sent_link(sender))["controls"]


def test_a_gift_starts_from_the_board_in_play(play, tmp_path):
    desk = play("game=swap&size=3x2&rule=neighbours&tiles=2,1,3,4,6,5", device="sender")
    quarters().save(tmp_path / "quarters.png")
    desk.drop(tmp_path / "quarters.png")
    desk.press("use")
    desk.drag(desk.cell(0), desk.cell(3))
    desk.press("gift")
    link = sent_link(desk)
    desk.press("back")
    assert desk["moves"] == 1
    friend = play(link)
    assert (friend["tiles"], friend["rule"], friend["moves"]) == ((4, 1, 3, 2, 6, 5), "neighbours", 0)


def test_a_gift_holds_only_the_crop_and_no_metadata_and_the_file_is_sharper(play, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "SecretCamera"
    noise((1200, 800)).save(tmp_path / "noise.jpg", exif=exif, comment="SecretPlace", quality=95)
    desk = play()
    desk.press("photos")
    desk.drop(tmp_path / "noise.jpg")
    desk.press("square", "use", "gift")
    link, file = sent_link(desk), sent_file(desk)
    small, large = (read_gift(text).picture for text in (link, file))
    assert 52_000 < len(link) <= 60_000 and b"Secret" not in small + large
    (width, height), large_size = (Image.open(io.BytesIO(picture)).size for picture in (small, large))
    assert (abs(width - height) <= 1, width < 500, large_size) == (True, True, pytest.approx((800, 800), abs=1))


def test_a_gifts_file_opens_when_dropped_and_resumes_after_a_reload(sender, play, tmp_path):
    sender.press("crop", "rotate", "use", "gift")
    (tmp_path / "renamed.bin").write_text(sent_file(sender))
    friend = play(calm=True)
    friend.drop(tmp_path / "renamed.bin")
    solve(friend)
    friend.reload()
    assert (friend["status"], colours(friend)) == ("won", (BLUE, RED, YELLOW, GREEN))


def test_the_greeting_takes_letters_that_are_short_cuts_and_stops_at_its_limit(sender):
    sender.press("gift", "greeting")
    for key, text in ("m", "m"), ("space", " "), ("return", ""), ("w", "w?"), ("backspace", ""):
        sender.key(key)
        sender.post(pygame.TEXTINPUT, text=text)
    assert (sender["scene"], sender["fields"]["greeting"]["text"]) == ("gift", "m \nw")
    for count in 300, 196, 1:
        sender.post(pygame.TEXTINPUT, text="🎂" * count)
    sender.key("escape")
    sender.press("gift")
    assert read_gift(sent_link(sender)).greeting == "m \nw" + "🎂" * 196


@pytest.mark.parametrize("picture", [JPEG, WEBP], ids=["JPEG", "WebP"])
def test_a_gift_leaves_the_players_own_things_alone_and_a_reload_resumes_it(sender, picture):
    desk = sender
    desk.notice("link", "game=swap")
    desk.press("start")
    own_tiles, before = desk["tiles"], json.loads(exported(desk))["parts"]
    desk.notice("link", gift(picture, TWO_SWAPS))
    desk.drag(desk.cell(0), desk.cell(1))
    desk.reload()
    assert (desk["tiles"], desk["moves"], desk["link"]) == ((1, 2, 4, 3), 1, "")
    desk.notice("link", "game=swap")
    assert len(desk["tiles"]) == len(own_tiles)
    desk.press("menu", "photos", "gift-0")
    desk.drag(desk.cell(2), desk.cell(3))
    desk.frames(2)
    assert (desk["greeting"], colours(desk)) == (GREETING, COLOURS)
    after = json.loads(exported(desk))["parts"]
    assert {name for name in after if after[name] != before.get(name) and "play-" not in name} == {"my-photos"}
    assert after["my-photos"].items() > before["my-photos"].items()


def test_a_kept_picture_outlives_its_gift_and_can_be_given_on(play):
    desk = play(gift(WEBP), calm=True)
    desk.drag(desk.cell(0), desk.cell(1))
    desk.press("keep")
    desk.frames(2)
    assert "keep" not in desk["order"]
    desk.press("remove", "photos")
    assert (desk["photos"], desk["gifts"], desk.profile.plays.all()) == (1, 0, [])
    desk.press("photo-0", "gift")
    assert [Image.open(io.BytesIO(read_gift(send(desk)).picture)).size for send in (sent_link, sent_file)] == [
        (300, 200)
    ] * 2


def test_a_photo_or_a_board_brought_to_a_gift_does_not_change_it(play, tmp_path):
    desk = play(gift(link=TWO_SWAPS), calm=True)
    desk.drag(desk.cell(0), desk.cell(1))
    desk.notice("paste", "2 1/3 4")
    assert desk["picture"] == "red-panda"
    desk.notice("link", gift(link=TWO_SWAPS))
    Image.new("RGB", (50, 50), BLUE).save(tmp_path / "blue.png")
    desk.drop(tmp_path / "blue.png")
    desk.press("use")
    desk.notice("link", gift(link=TWO_SWAPS))
    assert colours(desk) == (RED, GREEN, YELLOW, BLUE)


def test_gifts_go_along_in_an_export(play):
    desk = play(gift(link=TWO_SWAPS))
    desk.drag(desk.cell(0), desk.cell(1))
    other = play(device="other", calm=True)
    imported(other, exported(desk))
    other.press("unfinished", "resume-0")
    other.drag(other.cell(2), other.cell(3))
    other.frames(2)
    assert (other["greeting"], colours(other)) == (GREETING, COLOURS)


BAD = {
    "cut short. Ask the sender for the gift as a file": gift()[:900],
    "gift is damaged": gift(link="game=snake&seed=1"),
    "is damaged": gift(link="game=swap&size=3x3"),
    "damaged": gift(link="game=swap&daily=2026-12-25"),
    "already solved": gift(link="game=swap&tiles=1,2,3,4"),
    "unsolvable": gift(link="game=slide&tiles=2,1,3,0"),
    "JPEG file is cut off or damaged": gift(JPEG[: JPEG.index(b"\xff\xda") + 4]),
    "WebP file is cut off or damaged": gift(WEBP[:20] + b"\xf0\xff\xff" + WEBP[23:]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_gift_opens_the_home_screen_with_its_cause_and_leaves_nothing_stored(play, cause):
    desk = play(BAD[cause])
    desk.frames(5)
    assert (desk["scene"], cause in desk["message"]) == ("menu", True), desk["message"]
    assert (stored_photos(desk), json.loads(exported(desk))["parts"]) == ([], {})


def test_a_bad_file_leaves_the_open_game_alone(play, tmp_path):
    desk = play(ONE_SWAP)
    (tmp_path / "gift.txt").write_text(as_file(gift())[:-99])
    desk.drop(tmp_path / "gift.txt")
    assert (desk["scene"], desk["message"]) == ("swap", "This gift's file is cut off. Ask for it again.")


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (844, 390), (1440, 900)])
@pytest.mark.parametrize(
    "greeting", ["W" * 200, "Dear you,\n\n\n" + "so many words " * 12 + "\n\nMe"], ids=["W", "lines"]
)
def test_the_longest_greetings_show_whole_beside_the_picture(play, size, greeting):
    desk = play(gift(greeting=greeting), size, calm=True)
    desk.drag(desk.cell(0), desk.cell(1))
    desk.frames(2)
    card = pygame.FRect(desk["greetingCard"])
    others = [desk["board"], *desk["controls"].values()]
    assert (desk.app.stage.look.overflows, card.collidelist(others)) == (set(), -1)
    assert pygame.FRect(0, 0, *size).contains(card)
