import pytest

from game.ui.sound import Speaker

PAIR = "game=swap&rule=join&size=3x2&tiles=5,6,1,4,3,2"
BLOCK = "game=swap&rule=join&size=3x3&tiles=1,2,9,6,5,4,8,7,3"
REVERSED = "game=swap&size=3x3&tiles=9,8,7,6,5,4,3,2,1"


def by_mouse(desk, start, end):
    desk.drag(desk.cell(start), desk.cell(end))


def by_finger(desk, start, end):
    for phase, cell in ("down", start), ("move", end), ("up", end):
        desk.finger(phase, desk.cell(cell))


def by_taps(desk, start, end):
    desk.click(desk.cell(start))
    desk.click(desk.cell(end))


def by_keys(desk, start, end):
    columns = desk["size"][0]
    for cell in start, end:
        for key in "LLUU" + "R" * (cell % columns) + "D" * (cell // columns):
            desk.key(key)
        desk.key("space")


def by_screen_reader(desk, start, end):
    for cell in start, end:
        desk.notice("focused", cell)
        desk.notice("cell", cell)


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(Speaker, "play", lambda speaker, name: sounds.append(name))
    return sounds


@pytest.mark.parametrize("move", [by_mouse, by_finger, by_taps, by_keys, by_screen_reader])
@pytest.mark.parametrize(
    ("link", "end", "tiles", "moves"),
    [
        (PAIR, 4, (3, 2, 1, 4, 5, 6), 1),
        (PAIR, 1, (1, 5, 6, 4, 3, 2), 1),
        (PAIR, 2, (5, 6, 1, 4, 3, 2), 0),
        (BLOCK, 1, (9, 1, 2, 6, 4, 5, 8, 7, 3), 1),
    ],
)
def test_a_group_moves_as_one(play, move, link, end, tiles, moves):
    desk = play(link)
    move(desk, 0, end)
    assert (desk["tiles"], desk["moves"]) == (tiles, moves)


def test_the_state_lists_the_groups_and_undo_brings_them_back(play):
    desk = play(PAIR)
    assert desk["groups"] == [(0, 1)]
    by_mouse(desk, 0, 4)
    assert desk["groups"] == [(1, 3, 4, 5)]
    assert desk["announcement"] == "Tile 5, row 2, column 2, joined"
    desk.press("undo")
    assert (desk["tiles"], desk["groups"]) == ((5, 6, 1, 4, 3, 2), [(0, 1)])


def test_a_drag_shows_where_it_would_land_only_if_it_can(play):
    desk = play(PAIR, calm=True)
    x, y = desk.cell(5)
    corner = x + 30, y + 60  # The dragged pair stops short of it.
    before = desk.screen().get_at(corner)
    desk.drag(desk.cell(0), (desk.cell(4)[0] - 45, desk.cell(4)[1] - 70), release=False)
    assert desk["target"] == 4
    assert sum(desk.screen().get_at(corner)) > sum(before) + 60
    desk.mouse("move", desk.cell(2))
    assert desk["target"] is None


def test_seams_show_only_between_tiles_that_are_not_joined(play):
    desk = play(f"{PAIR}&picture=citrus")
    desk.wait(3000, 100)

    def is_seam(first, second):
        (x1, y1), (x2, y2) = desk.cell(first), desk.cell(second)
        return desk.screen().get_at(((x1 + x2) / 2, (y1 + y2) / 2))[:3] == desk.app.stage.look.theme.tray

    assert [is_seam(*pair) for pair in ((0, 1), (1, 2), (3, 4), (0, 3))] == [False, True, True, True]
    by_mouse(desk, 0, 4)
    desk.wait(1000, 100)
    assert [is_seam(*pair) for pair in ((0, 1), (3, 4), (4, 5), (0, 3))] == [True, False, False, True]


@pytest.mark.parametrize("rule", ["join", "free"])
def test_the_note_rises_through_right_moves_and_a_wrong_one_ends_the_run(play, heard, rule):
    desk = play(f"{REVERSED}&rule={rule}")
    for start, end in (8, 0), (7, 1), (2, 3), (2, 3), (6, 2):
        by_mouse(desk, start, end)
    assert heard == ["right-1", "right-2", "move", "move", "right-1"]


@pytest.mark.parametrize("calm", [False, True])
def test_only_a_right_move_glints(play, calm):
    def changes_after_landing(start, end):
        desk = play(REVERSED, device=f"{start}", calm=calm)
        by_mouse(desk, start, end)
        desk.wait(200)
        drawn = desk.app.frames_drawn
        desk.wait(500)
        return desk.app.frames_drawn > drawn

    assert changes_after_landing(8, 0)
    assert not changes_after_landing(2, 3)


def test_a_move_may_begin_while_the_last_is_still_landing(play):
    desk = play(f"{REVERSED}&rule=join")
    for start, end in (8, 0), (7, 1), (6, 2), (5, 3):
        desk.mouse("down", desk.cell(start), frames=0)
        desk.mouse("up", desk.cell(end))
    assert (desk["status"], desk["moves"]) == ("won", 4)


def test_solve_finishes_and_join_keeps_its_own_records(play):
    desk = play("game=swap&rule=join&size=4x5")
    desk.press("start", "solve", "speed", "speed", "speed")
    desk.until(lambda: desk["status"] == "won")
    assert len(desk.profile.records.of("game=swap&size=4x5&rule=join")) == 1
    assert desk.profile.records.of("game=swap&size=4x5").all() == []
