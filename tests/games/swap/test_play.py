import pytest

from tests.desk import pygame

START = (3, 2, 1, 5, 4, 6, 7, 8, 9)
FREE = "game=swap&size=3x3&tiles=3,2,1,5,4,6,7,8,9"
NEIGHBOURS = f"{FREE}&rule=neighbours"


def test_it_opens_whole_and_start_scatters_the_tiles(play):
    desk = play("game=swap")
    assert (desk["status"], desk["tiles"]) == ("ready", tuple(range(1, 10)))
    desk.press("start")
    assert desk["status"] == "playing"
    assert desk.scene.view.display.pieces.moving


def test_a_dragged_tile_keeps_its_grip_and_lights_its_target(play):
    desk = play(FREE)
    x, y = desk.cell(0)
    desk.mouse("down", (x + 30, y - 20))
    [(_, (left, top))] = desk.scene.view.display.pieces.moving_sprites(0)
    desk.mouse("move", (x + 230, y))
    [(_, corner)] = desk.scene.view.display.pieces.moving_sprites(0)
    assert corner == (left + 200, top + 20)
    assert desk["target"] == 2
    desk.mouse("up", (x + 230, y))
    assert (desk["tiles"][:3], desk["moves"]) == ((1, 2, 3), 1)


@pytest.mark.parametrize("drop", [lambda d: (5, 5), lambda d: (d.cell(0)[0] + 30, d.cell(0)[1])])
def test_a_drop_off_the_board_or_on_itself_is_no_move(play, drop):
    desk = play(FREE)
    desk.drag(desk.cell(0), drop(desk))
    assert (desk["tiles"], desk["moves"], desk["selected"]) == (START, 0, None)


@pytest.mark.parametrize("interrupt", [lambda d: d.key("escape"), lambda d: d.post(pygame.WINDOWFOCUSLOST)])
def test_an_interrupted_drag_is_no_move(play, interrupt):
    desk = play(FREE)
    desk.drag(desk.cell(0), desk.cell(2), release=False)
    interrupt(desk)
    desk.mouse("up", desk.cell(2))
    assert (desk["scene"], desk["tiles"]) == ("swap", START)


def test_a_second_finger_does_not_disturb_a_drag(play):
    desk = play(FREE)
    desk.finger("down", desk.cell(0))
    desk.finger("down", desk.cell(7), finger=1)
    desk.finger("up", desk.cell(8), finger=1)
    desk.finger("move", desk.cell(2))
    desk.finger("up", desk.cell(2))
    assert desk["tiles"] == (1, 2, 3, 5, 4, 6, 7, 8, 9)


def test_neighbours_go_by_place_and_rows_do_not_wrap(play):
    desk = play(NEIGHBOURS)
    desk.drag(desk.cell(2), desk.cell(3))
    desk.drag(desk.cell(0), desk.cell(4))  # Tiles 3 and 4.
    assert desk["moves"] == 0
    desk.drag(desk.cell(2), desk.cell(5))  # Tiles 1 and 6.
    assert desk["tiles"] == (3, 2, 6, 5, 4, 1, 7, 8, 9)


def test_two_taps_swap_and_so_do_arrows_with_space(play):
    desk = play(FREE)
    desk.click(desk.cell(0))
    assert desk["selected"] == 0
    desk.click(desk.cell(2))
    for key in "D", "L", "space", "L", "space":
        desk.key(key)
    assert (desk["status"], desk["moves"]) == ("won", 2)


def test_the_rule_and_numbers_are_chosen_on_screen(play):
    desk = play("game=swap")
    desk.press("settings", "rule-neighbours", "numbers", "done")
    assert (desk["rule"], desk["numbered"]) == ("neighbours", list(range(1, 10)))
