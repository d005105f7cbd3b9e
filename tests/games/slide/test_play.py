import pytest

from game.player.preferences import SPEED_SOLVING
from tests.desk import pygame

NEAR = "game=slide&size=3x3&tiles=1,2,3,0,4,5,7,8,6"
START = (1, 2, 3, 0, 4, 5, 7, 8, 6)


def expert(desk):
    desk.profile.settings.choose(SPEED_SOLVING, True)
    desk.frames()
    return desk


def test_the_bare_link_opens_a_3x3_deal(play):
    desk = play("game=slide")
    assert (desk["scene"], desk["status"], desk["size"], desk["moves"]) == ("slide", "playing", (3, 3), 0)
    assert (desk["picture"], desk["level"]) == ("red-panda", None)


def test_a_click_slides_the_whole_run_and_counts_each_tile(play):
    desk = play(NEAR)
    desk.click(desk.cell(5))
    assert (desk["tiles"], desk["moves"]) == ((1, 2, 3, 4, 5, 0, 7, 8, 6), 2)


def test_rows_do_not_wrap(play):
    desk = play(NEAR)
    desk.click(desk.cell(2))
    assert (desk["tiles"], desk["moves"]) == (START, 0)


def test_one_tap_is_one_move_though_sdl_reports_it_twice(play):
    desk = play(NEAR)
    desk.finger("down", desk.cell(4))
    desk.finger("up", desk.cell(4))
    assert desk["moves"] == 1


def test_a_second_finger_may_land_before_the_first_lifts(play):
    desk = play(NEAR)
    desk.finger("down", desk.cell(4))
    desk.finger("down", desk.cell(5), finger=1)
    desk.finger("up", desk.cell(4))
    desk.finger("up", desk.cell(5), finger=1)
    assert desk["tiles"] == (1, 2, 3, 4, 5, 0, 7, 8, 6)


@pytest.mark.parametrize(("units", "rest_ms", "moves"), [(70, 300, 1), (25, 0, 1), (25, 300, 0), (-70, 0, 0)])
def test_a_drag_moves_if_it_goes_far_or_is_a_flick_toward_the_gap(play, units, rest_ms, moves):
    desk = play(NEAR)
    x, y = desk.cell(4)
    desk.drag((x, y), (x - units, y), release=False)
    display = desk.scene.view.display
    [(_, corner)] = display.pieces.moving_sprites(0)
    assert corner[0] == display.grid.corners[4][0] - max(0, units)
    desk.wait(rest_ms)
    desk.mouse("up", (x - units, y))
    assert (desk["moves"], display.is_held) == (moves, False)


@pytest.mark.parametrize("interrupt", [lambda d: d.key("escape"), lambda d: d.post(pygame.WINDOWFOCUSLOST)])
def test_an_interrupted_drag_is_no_move(play, interrupt):
    desk = play(NEAR)
    desk.drag(desk.cell(4), desk.cell(3), release=False)
    interrupt(desk)
    desk.mouse("up", desk.cell(3))
    assert (desk["scene"], desk["tiles"], desk["moves"]) == ("slide", START, 0)


def test_the_cursor_shows_what_can_move(play):
    desk = play(NEAR)
    desk.mouse("move", desk.cell(5))
    assert desk["pointer"] == "pointer"
    desk.mouse("move", desk.cell(2))
    assert desk["pointer"] == ""


def test_arrows_move_the_tile_or_the_gap(play):
    desk = expert(play(NEAR))
    desk.key("L")
    assert desk["tiles"].index(0) == 4
    desk.press("settings", "arrows-gap", "done")
    desk.key("L")
    assert desk["tiles"].index(0) == 3


def test_no_key_is_dropped_even_within_one_frame(play):
    desk = play("game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1")
    for key in "DRUL" * 15:
        desk.key(key, frames=0)
    desk.frames()
    assert desk["moves"] == 60


def test_hover_mode_moves_tiles_as_the_pointer_passes(play):
    desk = expert(play(NEAR))
    desk.press("settings", "hover", "done")
    for cell in 4, 5, 8:
        desk.mouse("move", desk.cell(cell))
    assert (desk["status"], desk["moves"]) == ("won", 3)


def test_the_clock_runs_from_the_first_move_and_stops_at_the_win(play):
    desk = play(NEAR)
    desk.wait(3000)
    desk.click(desk.cell(5))
    desk.wait(2000)
    desk.click(desk.cell(8))
    desk.until(lambda: not desk["thinking"])
    result = desk["result"]
    assert (desk["status"], desk["seconds"]) == ("won", 2)
    assert result[:3] == ("Solved!", "3 moves in 2 s", "Shortest: 3 moves")
    desk.click(desk.cell(7))
    desk.wait(2000)
    assert (desk["status"], desk["result"]) == ("won", result)


@pytest.mark.parametrize("pause", [lambda d: d.press("pause"), lambda d: d.post(pygame.WINDOWMINIMIZED)])
def test_a_pause_stops_the_clock_covers_the_board_and_takes_no_move(play, pause):
    desk = play(NEAR)
    desk.click(desk.cell(4))
    pause(desk)
    desk.wait(5000, 100)
    desk.key("L")
    desk.notice("cell", 1)
    assert (desk["status"], desk["seconds"], desk["moves"]) == ("paused", 0, 1)
    assert {desk.screen().get_at(desk.cell(cell))[:3] for cell in (0, 2, 6, 8)} == {desk.app.stage.look.theme.tray}
    desk.press("start")
    assert desk["status"] == "playing"
    assert "paused" in desk["marks"]


def test_restart_returns_to_the_deal_and_space_deals_anew(play):
    desk = play("game=slide&size=5x4")
    deal = desk["tiles"]
    for key in "UDLR":
        desk.key(key)
    desk.press("restart")
    assert (desk["tiles"], desk["moves"], desk["marks"]) == (deal, 0, ["retried"])
    desk.key("space")
    assert (desk["size"], desk["marks"], desk["link"]) == ((5, 4), [], "game=slide")
    assert desk["tiles"] != deal


def test_size_and_picture_are_chosen_on_screen_and_remembered(play):
    desk = play("game=slide")
    desk.press("settings", "size-10x10", "fewer-rows", "picture-pika", "easy", "done")
    assert (desk["size"], desk["picture"]) == ((10, 9), "pika")
    desk.open()
    assert desk.app.games["slide"].usual().options == ("slide", (10, 9), "easy", "pika")


def test_a_waiting_puzzle_draws_nothing(play):
    desk = play(NEAR)
    desk.wait(3000)
    drawn = desk.app.frames_drawn
    desk.wait(3000)
    assert desk.app.frames_drawn == drawn
    desk.key("L")
    assert desk.app.frames_drawn == drawn + 1
