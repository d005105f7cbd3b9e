"""How a game shares the screen between its board and its words, on phones, tablets and desktops."""

from colorsys import rgb_to_hsv

import pytest

from game.games.swap.method import careful_moves
from game.games.tiles.artwork import tint_of
from game.host.files import ASSETS
from game.site import STOCK
from game.ui.theme import theme_for
from tests.desk import pygame


def rect(desk, control):
    return pygame.FRect(desk["controls"][control])


def win(desk):
    for start, end in careful_moves(desk.scene.session.play.board, desk["rule"]):
        desk.drag(desk.cell(start), desk.cell(end))


def test_on_a_phone_the_picture_fills_the_room_under_the_board_and_the_board_stays_put_at_a_win(play):
    desk = play("game=swap&level=5", touch=True, calm=True)
    board, picture = pygame.FRect(desk["board"]), rect(desk, "preview")
    assert board.w > 360
    assert 0 < picture.top - board.bottom < 30
    assert 0 < rect(desk, "more").top - picture.bottom < 30
    win(desk)
    assert (desk["status"], pygame.FRect(desk["board"])) == ("won", board)


def test_on_a_tablet_a_large_board_has_a_large_picture(play):
    desk = play("game=slide&size=10x10", size=(820, 1180))
    assert desk["board"][2] > 750
    assert rect(desk, "preview").w > 240


def test_the_side_panel_shares_the_boards_top_and_bottom(play):
    desk = play("game=swap&level=5", size=(1440, 900))
    board = pygame.FRect(desk["board"])
    assert rect(desk, "menu").top == pytest.approx(board.top, abs=8)
    assert rect(desk, "more").bottom == pytest.approx(board.bottom, abs=8)


def test_free_play_is_landscape_in_a_wide_window_and_its_link_keeps_that_crop_on_a_phone(play):
    desk = play("game=swap", size=(1440, 900))
    assert desk["board"][2] / desk["board"][3] == pytest.approx(4 / 3, abs=0.03)
    phone = play(desk.scene.view.sharing().text, device="phone")
    assert phone["board"][2] / phone["board"][3] == pytest.approx(4 / 3, abs=0.03)


def test_no_stock_picture_gets_a_brown_or_olive_ground():
    tints = [tint_of(pygame.image.load(f"{ASSETS}/pictures/{name}.jpg")) for name in STOCK.names[::4]]
    for tint in [*tints, (168, 66, 14), (200, 180, 40), (200, 30, 30)]:
        hue = 360 * rgb_to_hsv(*theme_for("light", tint=tint).ground)[0]
        assert 125 < hue < 352, tint


def test_the_first_time_caption_goes_once_the_player_has_moved_a_tile(play):
    desk = play("game=swap&level=48")
    assert desk["caption"]
    desk.drag(desk.cell(0), desk.cell(7))
    desk.notice("link", "game=swap&level=46")
    assert (desk["rule"], desk["caption"]) == ("join", "")
    desk.notice("link", "game=swap&level=1")
    assert desk["caption"] == "Drag a tile to where it belongs"


def test_a_wide_field_takes_the_width_of_a_small_sideways_phone(play):
    desk = play("game=snake&size=40x20", size=(640, 360), touch=True)
    assert not desk["turned"]
    assert desk["board"][2] >= 480


def test_the_pad_leaves_a_tall_field_most_of_a_small_phone(play):
    desk = play("game=snake&level=40", size=(320, 568), touch=True)
    desk.press("pad")
    assert desk["board"][3] >= 320
    assert all(min(rect(desk, way).size) >= 44 for way in ("up", "down", "left", "right"))


@pytest.mark.parametrize("level", [1, 12, 20, 33])
def test_the_arrow_keys_cue_hides_nothing_on_the_field(play, level):
    desk = play(f"game=snake&level={level}", size=(1440, 900), touch=False, calm=True)
    playing = desk.scene.view
    cue, board = pygame.FRect(playing._spot[1]), playing.view.board
    cells = {*playing.game.things(), *playing.game.field.portals, playing.game.snakes[0].head} - {None}
    assert cue.collidelistall([pygame.FRect(board.cell_box(cell)) for cell in cells]) == []


def test_end_and_home_scroll_help_to_its_ends(play):
    desk = play()
    desk.press("help")
    desk.key("end")
    assert desk["page"] == desk["pages"] > 1
    desk.key("home")
    assert desk["scroll"] == 0
