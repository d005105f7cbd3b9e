import pytest
from PIL import Image

LINK = "game=swap&size=3x2&tiles=2,1,3,4,5,6"
RED, GREEN, BLUE = (230, 20, 20), (20, 200, 20), (20, 20, 230)


def flag(folder, size=(1001, 600)):
    """Green, with a thin red strip at the left and a blue one at the right."""
    image = Image.new("RGB", size, GREEN)
    image.paste(RED, (0, 0, 30, size[1]))
    image.paste(BLUE, (size[0] - 30, 0, *size))
    image.save(folder / "flag.png")
    return folder / "flag.png"


def colour(desk, across, down):
    x, y, width, height = desk["board"]
    return pytest.approx(desk.screen().get_at((x + (width - 1) * across, y + (height - 1) * down))[:3], abs=45)


def test_the_solved_board_is_the_whole_photo_unstretched(play, tmp_path):
    desk = play(LINK, calm=True)
    desk.drop(flag(tmp_path))
    assert desk["crop"] == desk["photo"]
    desk.press("use")
    assert (desk["size"], desk["tiles"]) == ((3, 2), (2, 1, 3, 4, 5, 6))
    assert desk["board"][2] / desk["board"][3] == pytest.approx(1001 / 600, rel=0.02)
    desk.drag(desk.cell(0), desk.cell(1))
    assert (colour(desk, 0.006, 0.5), colour(desk, 0.5, 0.5), colour(desk, 0.994, 0.5)) == (RED, GREEN, BLUE)


def test_the_photo_can_be_turned_and_cropped_and_returns_after_a_restart(play, tmp_path):
    desk = play("game=swap")
    desk.drop(flag(tmp_path))
    desk.press("rotate")
    x, y, width, height = desk["crop"]
    desk.drag((x + width / 2, y + height), (x + width / 2, y + width))
    desk.press("use")
    desk.open("game=swap")
    desk.frames(2)
    assert desk["board"][2] == pytest.approx(desk["board"][3], abs=4)
    assert (colour(desk, 0.5, 0.008), colour(desk, 0.5, 0.99)) == (RED, GREEN)


def test_tiles_that_look_alike_show_their_numbers(play, tmp_path):
    desk = play("game=slide&size=3x3")
    assert desk["numbered"] == []
    image = Image.effect_mandelbrot((600, 600), (-0.9, -0.3, -0.6, 0), 60).convert("RGB")
    image.paste((140, 190, 240), (0, 0, 600, 200))
    image.save(tmp_path / "sky.png")
    desk.drop(tmp_path / "sky.png")
    desk.press("use")
    assert {1, 2, 3} <= set(desk["numbered"]) != set(range(1, 10))


@pytest.mark.parametrize("size", [(4000, 400), (1, 1), (4096, 1)])
def test_any_shape_of_photo_gives_a_playable_board(play, tmp_path, size):
    desk = play(LINK)
    desk.drop(flag(tmp_path, size))
    desk.press("smaller", "larger", "use")
    desk.drag(desk.cell(0), desk.cell(1))
    assert desk["status"] == "won"


def test_a_bad_file_leaves_the_game_untouched(play, tmp_path):
    desk = play(LINK)
    (tmp_path / "notes.jpg").write_text("not a picture")
    desk.drop(tmp_path / "notes.jpg")
    assert "not a picture" in desk["message"]
    assert (desk["scene"], desk["picture"], desk["tiles"]) == ("swap", "red-panda", (2, 1, 3, 4, 5, 6))


def test_sharing_a_puzzle_of_ones_own_photo_offers_it_as_a_gift(play, tmp_path):
    desk = play(LINK)
    desk.drop(flag(tmp_path))
    desk.press("use", "share")
    assert (desk["scene"], desk["chosenControls"]["in-play"], desk.host.errands_run) == ("gift", True, [])


def test_holding_the_small_picture_shows_it_large(play, tmp_path):
    desk = play(LINK)
    desk.drop(flag(tmp_path))
    desk.press("use")
    assert colour(desk, 0.018, 0.35) != RED
    desk.mouse("down", desk.centre("preview"))
    assert colour(desk, 0.018, 0.35) == RED
    desk.mouse("up", desk.centre("preview"))
    assert colour(desk, 0.018, 0.35) != RED


def test_a_board_pasted_onto_the_photo_returns_after_a_reload(play, tmp_path):
    desk = play(LINK)
    desk.drop(flag(tmp_path))
    desk.press("use")
    desk.notice("paste", "4 3/2 1")
    desk.drag(desk.cell(0), desk.cell(3))
    desk.open(desk["link"])
    assert (desk["tiles"], desk["picture"]) == ((1, 3, 2, 4), "/own")
