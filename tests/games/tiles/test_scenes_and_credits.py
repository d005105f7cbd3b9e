import pytest

from game.games.tiles.credit_screen import licence_address, read_credit
from game.scenes.studio import LARGE_SIDE, SMALL_SIDE, Order, Studio
from game.site import STOCK
from tests.desk import Desk
from tools.project import ROOT

ONE_MOVE = "game=slide&size=2x2&tiles=1,2,0,3&picture="


def settle(desk):
    desk.until(lambda: not desk.app.stage.pictures.studio.is_busy)
    desk.frames(2)


@pytest.mark.parametrize(("size", "shape"), [((390, 844), (1050, 1400)), ((1280, 720), (1400, 1050))])
@pytest.mark.parametrize("name", ["scene-7", "*field-7"])
def test_a_linked_scene_is_composed_for_the_screen_and_opens_again(tmp_path, name, size, shape):
    desk = Desk(tmp_path, f"game=swap&size=3x3&picture={name}", size)
    settle(desk)
    assert desk.scene.view.printing.artwork.surface().get_size() == shape
    desk.reload()
    assert desk["picture"] == name


def test_the_next_levels_scene_is_whole_in_the_frame_that_opens_it(tmp_path):
    desk = Desk(tmp_path, "game=swap&level=96")
    desk.wait(1500)
    view = desk.scene.view
    desk.drag(*(view.display.grid.cell_box(cell).centre for cell in view.cue()))
    settle(desk)
    desk.app.navigator.open_link("game=swap&level=97")
    assert desk.scene.view.printing.artwork.surface().get_height() == LARGE_SIDE


def test_a_level_that_was_begun_on_a_colour_field_opens_with_its_moves(tmp_path):
    desk = Desk(tmp_path, "game=swap&level=49")
    desk.wait(1500)
    view = desk.scene.view
    view.play.setup = view.play.setup.with_picture("*field-49")
    desk.drag(*(view.display.grid.cell_box(cell).centre for cell in view.cue()))
    desk.wait(1500)
    desk.reload()
    settle(desk)
    assert (desk["level"], desk["moves"], desk["picture"]) == (49, 1, "*field-49")
    assert desk.scene.view.printing.has_picture


def test_small_copies_come_first_and_those_that_are_not_asked_for_again_are_dropped():
    studio = Studio()
    orders = [Order(1, False, 400), Order(1, False, SMALL_SIDE), Order(2, False, SMALL_SIDE)]
    assert [studio.get(order) for order in orders] == [None] * 3
    while studio.work():
        pass
    assert studio.get(orders[1]) and not studio.get(orders[0])
    while studio.work():
        pass
    assert studio.get(orders[0]) and not studio.is_busy and not studio.get(orders[2])


def test_every_stock_picture_has_an_author_a_licence_and_a_source():
    credits = (ROOT / "assets/CREDITS.md").read_text(encoding="utf-8")
    for name in STOCK.names:
        credit = read_credit(credits, name)
        assert all(credit) and (credit.licence == "Public domain" or licence_address(credit.licence))
    assert licence_address("CC-BY-SA-4.0") == "creativecommons.org/licenses/by-sa/4.0"


@pytest.mark.parametrize(
    ("name", "words"), [("kitten", ["Kitten", "GalgenTX", "CC-BY-2.0", "wikimedia"]), ("scene-5", ["Canal", "MIT"])]
)
def test_a_pictures_credit_is_one_tap_from_its_win(tmp_path, name, words):
    desk = Desk(tmp_path, ONE_MOVE + name)
    desk.click(desk.scene.view.display.grid.cell_box(3).centre)
    desk.wait(1500)
    assert desk["status"] == "won" and len(desk["controls"]) <= 7
    desk.press("credit")
    assert desk["scene"] == "credit" and [word for word in words if word not in str(desk.host.state)] == []
    desk.press("back")
    assert desk["status"] == "won"
