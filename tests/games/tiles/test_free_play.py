import pytest

from game.player.preferences import SPEED_SOLVING

ONE_MOVE = "game=swap&size=2x2&tiles=2,1,3,4"
TWO_MOVES = "game=slide&size=2x2&tiles=0,1,3,2"


@pytest.mark.parametrize("game", ["swap", "slide"])
def test_new_moves_on_to_another_picture_unless_the_player_chose_one(play, game):
    desk = play(f"game={game}")
    pictures = {desk["picture"]}
    for _ in range(3):
        desk.press("new")
        pictures.add(desk["picture"])
        assert desk["status"] == "playing"
    assert len(pictures) == 4
    for chosen in "red-panda", "koala":
        desk.press("settings", f"picture-{chosen}", "done", "new")
        assert desk["picture"] == chosen
    desk.press("settings", "picture-any", "done", "new")
    assert desk["picture"] != "koala"


def test_back_cancels_the_options(play):
    desk = play(TWO_MOVES)
    desk.press("settings", "size-5x5", "picture-pika", "back")
    assert (desk["tiles"], desk["picture"]) == ((0, 1, 3, 2), "red-panda")
    assert desk.app.games["slide"].usual().options == ("slide", (3, 3), "full", "red-panda")


def test_another_picture_keeps_the_game_in_play_and_survives_a_reload(play):
    desk = play(TWO_MOVES)
    desk.click(desk.cell(1))
    desk.press("settings", "picture-pika", "done")
    desk.reload()
    assert (desk["moves"], desk["picture"]) == (1, "pika")


def test_another_picture_after_a_win_starts_a_new_game(play):
    desk = play(ONE_MOVE)
    desk.drag(desk.cell(0), desk.cell(1))
    desk.press("settings", "picture-pika", "done")
    assert (desk["status"], desk["moves"], desk["picture"]) == ("ready", 0, "pika")


def test_a_restart_and_a_result_survive_a_reload(play):
    desk = play(TWO_MOVES)
    desk.click(desk.cell(1))
    desk.press("restart")
    desk.reload()
    assert (desk["moves"], desk["tiles"]) == (0, (0, 1, 3, 2))
    desk.click(desk.cell(1))
    desk.click(desk.cell(3))
    desk.reload()
    assert (desk["status"], desk["moves"]) == ("won", 2)


def test_a_deal_of_one_move_sets_no_time(play):
    desk = play("game=swap&size=2x2&difficulty=easy")
    desk.press("start")
    start, end = (cell for cell, tile in enumerate(desk["tiles"]) if tile != cell + 1)
    desk.drag(desk.cell(start), desk.cell(end))
    assert desk["result"][:2] == ("Solved! Fewest moves yet", "1 move")


def test_swap_gives_nothing_away_before_start(play):
    desk = play("game=swap&size=5x5")
    desk.profile.settings.choose(SPEED_SOLVING, True)
    desk.key("c")
    desk.notice("copy")
    desk.key("h")
    desk.press("more")
    assert (desk.host.errands_run, desk["tiles"], desk["hint"]) == ([], tuple(range(1, 26)), None)
    assert "copy" not in desk["errands"]


def test_a_double_tap_on_start_is_one_press(play):
    desk = play("game=swap")
    spot = desk.centre("start")
    desk.click(spot)
    desk.wait(150)
    desk.click(spot)
    assert (desk["status"], desk["marks"], desk["sheet"], desk["selected"]) == ("playing", [], False, None)


def test_a_good_paste_clears_the_refusal_of_a_bad_one(play):
    desk = play(TWO_MOVES)
    desk.notice("paste", "1 1/2 0")
    assert desk["message"]
    desk.notice("paste", "1 2/0 3")
    assert (desk["message"], desk["tiles"]) == ("", (1, 2, 0, 3))


def test_slides_small_picture_shows_the_gap(play):
    desk = play("game=slide&size=4x4&picture=numbers")
    x, y, width, height = desk["controls"]["preview"]
    last_cell = [(x + width * (0.8 + across / 100), y + height * 0.875) for across in range(13)]
    assert {desk.screen().get_at(spot)[:3] for spot in last_cell} == {desk.app.stage.look.theme.tray}


@pytest.mark.parametrize("is_expert", [False, True])
def test_experts_things_appear_only_with_speed_solving(play, is_expert):
    desk = play(TWO_MOVES)
    desk.profile.settings.choose(SPEED_SOLVING, is_expert)
    desk.press("more")
    offered = set(desk["order"])
    desk.press("settings")
    offered |= set(desk["order"])
    assert [name in offered for name in ("copy", "paste", "hover", "colours-fringe")] == [is_expert] * 4
    desk.press("back")
    desk.click(desk.cell(1))
    desk.click(desk.cell(3))
    assert ("Moves/s" in " ".join(desk["result"])) == is_expert
