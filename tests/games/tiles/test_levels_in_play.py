import pytest

from game.games.swap.method import careful_moves
from game.puzzle.board import Board
from game.site import scene_number
from tools.levels import row_by_row

GAMES = ["swap", "slide"]


def way_home(desk):
    board = Board(*desk["size"], desk["tiles"])
    return row_by_row(board) if desk["scene"] == "slide" else careful_moves(board, desk["rule"])


def make(desk, moves):
    for start, end in moves:
        for phase, cell in ("down", start), ("move", end), ("up", end):
            desk.finger(phase, desk.cell(cell))


@pytest.mark.parametrize(("game", "name"), [("swap", "Kingfisher"), ("slide", "The Brandenburg Gate")])
def test_following_the_finger_wins_the_first_level_and_next_is_one_tap(play, game, name):
    desk = play(touch=True)
    desk.press(game)
    assert (desk["level"], desk["stars"]) == (1, None)
    assert len(desk["controls"]) <= 7 and f"{desk['par']} for three stars" in desk["figures"]
    for _ in range(2):
        make(desk, [desk.scene.view.cue()])
    assert (desk["status"], desk["stars"], desk["result"][0]) == ("won", 3, name)
    desk.press("next")
    assert (desk["level"], desk["status"]) == (2, "playing")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", [1, 12, 60, 108])
def test_a_board_fills_half_a_phone_and_is_the_same_everywhere(play, game, level):
    phone = play(f"game={game}&level={level}")
    tiles, (_, _, width, height) = phone["tiles"], phone["board"]
    assert width * height >= 390 * 844 / 2
    wide = play(f"game={game}&level={level}", (1440, 900), device="other")
    assert wide["tiles"] == tiles
    assert wide["board"][2] / wide["board"][3] == pytest.approx(width / height, abs=0.02)
    assert (scene_number(wide["picture"]) is not None) == (level > 96)


def test_slides_levels_have_numbers_on_their_tiles(play):
    assert play("game=slide&level=2")["numbered"] == list(range(1, 9))


@pytest.mark.parametrize(("detours", "stars"), [(0, 3), (2, 2), (3, 1)])
def test_stars_go_by_moves_and_never_by_time_or_pauses(play, detours, stars):
    desk = play("game=slide&level=2")
    first, gap = way_home(desk)[0]
    make(desk, [(first, gap), (gap, first)] * detours + [(first, gap)])
    desk.wait(120_000, 1000)
    desk.press("pause", "start")
    make(desk, way_home(desk))
    assert (desk["status"], desk["stars"]) == ("won", stars)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_leaves_two_stars_and_solve_one(play, game):
    desk = play(f"game={game}&level=3")
    desk.press("hint")
    make(desk, way_home(desk))
    assert (desk["stars"], desk["result"][-1]) == (2, "A hint leaves two stars")
    desk.press("restart", "solve")
    desk.until(lambda: desk["status"] == "won")
    assert (desk["stars"], desk["result"][-1]) == (1, "Solve leaves one star")
    assert desk.profile.progress.stars(game) == {3: 2}


def test_the_solvers_moves_are_told_apart_even_after_a_reload(play):
    desk = play("game=slide&level=4")
    make(desk, way_home(desk)[:2])
    desk.press("solve")
    desk.until(lambda: desk["status"] == "won")
    desk.reload()
    assert "Your moves: 2 · The solver's: 3" in desk["result"]
