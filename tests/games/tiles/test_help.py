import pytest

from game.player.preferences import SPEED_SOLVING
from tests.desk import pygame

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"
START = (8, 6, 7, 2, 5, 4, 3, 0, 1)


def follow_hint(desk):
    desk.press("hint")
    desk.until(lambda: desk["hint"])
    for cell in desk["hint"][: 1 if desk["scene"] == "slide" else 2]:
        desk.click(desk.cell(cell))


def win_fairly(desk, think_ms):
    """Solves an easy 2x2 deal with no help, by turning the tiles round until they are home."""
    desk.press("new")
    while desk["status"] != "won":
        desk.click(desk.cell({0: 1, 1: 3, 3: 2, 2: 0}[desk["tiles"].index(0)]))
        if desk["moves"] == 1:
            desk.wait(think_ms, 100)


def test_undo_and_redo_walk_the_whole_history(play):
    desk = play(HARDEST)
    boards = [desk["tiles"]]
    for cell in 1, 0, 6, 8:
        desk.click(desk.cell(cell))
        boards.append(desk["tiles"])
    for board in boards[-2::-1]:
        desk.press("undo")
        assert desk["tiles"] == board
    assert (desk["moves"], "undo" in desk["controls"], "undone" in desk["marks"]) == (0, False, True)
    desk.press("redo")
    desk.key("y", pygame.KMOD_CTRL)
    assert desk["tiles"] == boards[2]
    desk.click(desk.cell(1))
    desk.press("more")
    assert "redo" not in desk["controls"] and "solve" in desk["controls"]


@pytest.mark.parametrize(
    "link",
    ["game=swap&size=4x4&rule=join", HARDEST, "game=slide&size=4x3", "game=swap&size=4x3&rule=neighbours", "game=swap"],
)
def test_hints_followed_one_after_another_finish_without_circling(play, link):
    desk = play(link, calm=True)
    if desk["status"] == "ready":
        desk.press("start")
    seen = set()
    while desk["status"] != "won":
        assert desk["tiles"] not in seen
        seen.add(desk["tiles"])
        follow_hint(desk)
    assert "helped" in desk["marks"]


def test_solve_plays_from_the_current_board_and_can_be_paused_stepped_and_taken_over(play):
    desk = play(HARDEST)
    desk.click(desk.cell(8))
    desk.press("solve")
    desk.until(lambda: desk["moves"] == 3)
    desk.press("pause")
    desk.wait(2000)
    assert desk["moves"] == 3
    desk.press("step")
    assert (desk["moves"], desk["caption"]) == (4, "Shortest way: 27 to go")
    desk.press("stop")
    desk.wait(2000)
    assert (desk["moves"], desk["status"], desk["watching"]) == (4, "playing", "")
    desk.press("solve", "speed", "speed", "speed")
    desk.until(lambda: desk["status"] == "won")
    assert desk["moves"] == 31
    assert desk["result"][1] == "Your moves: 1 · The solver's: 30"


def test_a_solution_is_called_shortest_only_when_proved(play):
    desk = play("game=slide&size=5x5&picture=numbers", calm=True)
    desk.press("solve", "speed", "speed", "speed")
    desk.until(lambda: desk["moves"])
    assert desk["caption"].startswith("Best found")
    assert desk["plan"]["optimal"] is False


def test_a_4x4_hint_and_review_do_without_the_tables_file(play, monkeypatch, tmp_path):
    desk = play("game=slide&tiles=1,2,3,4,5,6,7,8,9,10,11,12,13,0,14,15")
    desk.profile.settings.choose(SPEED_SOLVING, True)
    monkeypatch.setattr(desk.host, "asset", lambda path: str(tmp_path / path))
    follow_hint(desk)
    follow_hint(desk)
    desk.press("review")
    desk.until(lambda: not desk["thinking"])
    assert "Shortest: 2 moves" in desk["text"]


def test_a_replay_keeps_the_games_pace_and_leaves_the_result(play):
    desk = play("game=slide&size=3x2&tiles=1,2,3,0,4,5")
    desk.click(desk.cell(4))
    desk.wait(3000)
    desk.click(desk.cell(5))
    desk.press("replay")
    desk.wait(3000)
    assert (desk["watching"], desk["moves"]) == ("replay", 1)
    desk.wait(700)
    assert (desk["status"], desk["moves"], desk["seconds"]) == ("won", 2, 3)
    desk.press("replay", "speed", "speed")
    desk.wait(1000)
    assert desk["status"] == "won"
    assert len(desk.scene.session.results()) == 1


def test_bests_and_averages_count_only_unmarked_games(play):
    desk = play("game=slide&size=2x2", calm=True)
    desk.profile.settings.choose(SPEED_SOLVING, True)
    headlines = []
    while len(headlines) < 5:
        win_fairly(desk, 1000 * (9 - len(headlines)))
        if desk["moves"] > 1:  # A game of one move has no time.
            headlines.append(desk["result"][0])
    assert headlines[0] == "Solved! New best time"
    times = sorted(result.ms for result in desk.scene.session.results().all() if result.ms)
    average = f"Average of 5: {sum(times[1:-1]) / 3000:.3f}"
    assert average in desk["result"]
    desk.press("restart", "solve")
    desk.until(lambda: desk["status"] == "won")
    assert desk["result"][0] == "Solved!"
    assert desk["result"][-2:] == (average, "No record: the solver made moves")


def test_a_board_is_copied_pasted_and_shared(play):
    desk = play(f"{HARDEST}&picture=pika")
    desk.press("share")
    assert desk.host.errands_run[-1].text == f"https://example.test/play/#{HARDEST}&picture=pika&shape=75"
    desk.profile.settings.choose(SPEED_SOLVING, True)
    desk.press("copy")
    assert desk.host.errands_run[-1].text == "8 6 7/2 5 4/3 0 1"
    desk.notice("paste", "[[1, 2], [_, 3]]")
    assert (desk["scene"], desk["tiles"], desk["marks"]) == ("slide", (1, 2, 0, 3), ["linked"])
    desk.notice("paste", "1 2 3/4 5 6/8 7 0")
    assert "unsolvable" in desk["message"]
    assert desk["tiles"] == (1, 2, 0, 3)
    desk.notice("paste", f"Try this: https://example.test/#{HARDEST}")
    assert desk["tiles"] == START


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=slide&tiles=1,2,3,4,5,6,8,7,0", "unsolvable"),
        ("game=slide&tiles=1,2,3,4,5,6,7,8,0", "already solved"),
        ("game=slide&picture=../x", "no picture called “../x”"),
        ("game=chess", "not “chess”"),
        ("game=snake&step=5", "from 40 to 1000"),
    ],
)
def test_a_bad_link_opens_the_menu_with_its_cause(play, link, cause):
    desk = play(link)
    assert desk["scene"] == "menu"
    assert cause in desk["message"]
