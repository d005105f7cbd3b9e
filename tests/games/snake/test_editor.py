import random

import pytest

from game.games.snake.editor import brushes, drafts
from game.games.snake.editor.own_fields import OwnFields
from game.refusal import Refusal
from game.snake.goals import GoalKind
from game.snake.layout_text import read_layout
from tests.desk import pygame
from tests.games.snake.steering import crash, go, shared_link

COLUMNS = 11


@pytest.fixture
def desk(play):
    desk = play(calm=True)
    desk.press("free", "fields", "new")
    return desk


def at(desk, x, y):
    return desk.cell(y * COLUMNS + x)


def make_it_short(desk):
    """Leaves one food, between the start and the gate."""
    desk.press("brush-eraser")
    desk.drag(at(desk, 0, 4), at(desk, 10, 4))


def win(desk, detour=""):
    for way in detour:
        go(desk, way)
    go(desk, "U")
    desk.until(lambda: desk["status"] == "won")


def test_a_quick_stroke_paints_every_cell_and_is_one_undo(desk):
    before = desk["map"]
    desk.finger("down", at(desk, 1, 6))
    desk.finger("move", at(desk, 9, 6))
    desk.finger("up", at(desk, 9, 6))
    assert desk["map"][6] == ".#########."
    desk.press("undo")
    assert desk["map"] == before
    desk.key("y")
    desk.drag(at(desk, 3, 6), at(desk, 5, 6))
    assert desk["map"][6] == ".##...####."


def test_each_brush_paints_and_the_snake_is_never_painted_over(desk):
    for brush, places in ("portal", [(1, 1), (9, 9)]), ("gate", [(0, 5)]), ("food", [(3, 1)]), ("start", [(7, 1)] * 2):
        desk.press(f"brush-{brush}")
        for place in places:
            desk.click(at(desk, *place))
    desk.press("brush-wall")
    desk.click(at(desk, 6, 1))
    assert (desk["map"][:2], desk["map"][5][0], desk["map"][9][9]) == (("." * 11, ".@.*.ssS..."), "G", "@")
    assert desk["goal"] == "Eat 4, then the gate"


def test_keys_and_a_screen_reader_paint_too(desk):
    for key in "L", "L", "space", "b", "U", "return":
        desk.key(key)
    assert (desk["map"][7][4], desk["map"][8][4]) == ("*", "#")
    desk.notice("cell", 0)
    assert desk["cellTexts"][:2] == ["Food", "Empty"]


def test_a_turned_field_is_painted_where_it_is_touched(desk):
    desk.resize((844, 390))
    desk.click(desk.cell(0))
    assert (desk["size"], desk["cellTexts"][0], desk["map"][-1][0]) == ((17, 11), "Wall", "#")


def test_a_senseless_field_says_why_and_cannot_be_tried(desk):
    desk.drag(at(desk, 0, 2), at(desk, 10, 2))
    assert desk["announcement"] == "Something on the field is walled off from the snake."
    assert "try" not in desk["controls"]


def test_rules_apply_at_done_and_trying_a_size_loses_nothing(desk):
    before = desk["map"]
    desk.press("rules", "goal-fill", "back")
    assert desk["goal"] == "Eat 3, then the gate"
    desk.press("rules", "size-5x8", "goal-rival", "size-11x17", "goal-eat", "target-more", "limit-more", "dark", "done")
    assert (desk["map"], desk["goal"]) == (before, "Eat 4, then the gate, within 10 steps")
    desk.press("rules", "goal-order", "done")
    assert desk["map"][4] == "..1.....2.."


def test_a_field_is_shared_only_once_beaten_and_a_change_takes_that_back(desk):
    make_it_short(desk)
    desk.press("try")
    desk.key("L")
    crash(desk)
    desk.press("edit")
    assert desk["scene"] == "editor" and "share" not in desk["controls"]
    desk.press("try")
    win(desk)
    desk.press("edit")
    assert "share" in desk["controls"]
    desk.click(at(desk, 5, 8))
    assert "share" not in desk["controls"]
    desk.press("undo")
    assert "share" in desk["controls"]


def test_a_friend_sees_the_steps_to_beat_and_can_send_fewer_back(desk, play):
    make_it_short(desk)
    desk.press("try")
    win(desk, "LUR")
    friend = play(shared_link(desk), device="friend")
    assert (friend["goal"], friend["figures"]) == ("Eat 1, then the gate", "0 steps · 15 to beat")
    go(friend, "U")
    friend.reload()
    friend.press("start")
    friend.until(lambda: friend["status"] == "won")
    assert friend["result"][-1] == "You beat 15 steps! Share it back."
    assert play(shared_link(friend), device="third")["figures"] == "0 steps · 13 to beat"


def test_a_friend_is_told_of_the_fields_twists(desk, play):
    make_it_short(desk)
    desk.press("rules", "statues", "done", "try")
    win(desk)
    assert play(shared_link(desk), device="friend")["caption"].startswith("Each meal leaves your shape in stone")


def test_a_damaged_link_is_refused_with_the_cause(play):
    desk = play("game=snake&field=1eNorKs2zUjAE")
    assert desk["scene"] == "menu"
    assert desk["message"].endswith("The field is damaged: part of it is missing or changed.")


def test_several_fields_are_kept_and_a_deletion_can_be_undone(desk):
    desk.click(at(desk, 0, 0))
    desk.press("back", "new")
    desk.click(at(desk, 1, 0))
    desk.open()
    desk.press("free", "fields")
    desk.press(next(name for name in desk["order"] if name.startswith("delete")))
    assert [field.layout.rows[0][:2] for field in OwnFields(desk.profile).all().values()] == ["#."]
    desk.press("undo", "edit-1")
    assert desk["map"][0][:2] == ".#"


def test_a_field_drawn_on_in_two_tabs_is_kept_both_ways(desk):
    desk.click(at(desk, 0, 0))
    fields = OwnFields(desk.profile)
    [(name, field)] = fields.all().items()
    fields.put(name, field._replace(layout=drafts.painted(field.layout, 1, drafts.Brush.WALL)))
    desk.click(at(desk, 2, 0))
    assert {field.layout.rows[0][:3] for field in fields.all().values()} == {"##.", "#.#"}


def test_a_cancelled_touch_and_a_second_finger_leave_no_stroke_open(desk):
    desk.finger("down", at(desk, 0, 0))
    desk.finger("down", at(desk, 9, 9), 1)
    desk.post(pygame.WINDOWFOCUSLOST)
    desk.mouse("move", at(desk, 3, 3))
    assert "".join(desk["map"]).count("#") == 1


def test_no_edits_make_a_draft_that_cannot_be_kept_or_shown():
    dice, layout = random.Random(2), drafts.fresh(1)
    for _ in range(1500):
        if dice.random() < 0.05:
            layout = drafts.with_aim(drafts.resized(layout, dice.choice(drafts.SIZES)), dice.choice(list(GoalKind)))
        try:
            cell = dice.randrange(layout.size[0] * layout.size[1])
            layout = drafts.painted(layout, cell, dice.choice(brushes.offered(layout)))
        except Refusal as refusal:
            assert "most" in str(refusal)
        assert read_layout(layout.text)[0] == layout
        lengths = [len(snake.body) for snake in drafts.preview(layout).snakes]
        assert lengths == [3] * (2 if layout.goal.aim is GoalKind.RIVAL else 1)


def test_a_friends_shorter_run_is_still_the_one_to_beat_and_share_after_restart(desk, play):
    make_it_short(desk)
    desk.press("try")
    win(desk, "LUR")
    friend = play(shared_link(desk), device="friend")
    win(friend)
    friend.wait(800)
    friend.press("restart")
    assert friend["figures"] == "0 steps · 13 to beat"
    win(friend, "LUR")
    friend.wait(800)
    friend.press("restart")
    friend.reload()
    assert friend["figures"] == play(shared_link(friend), device="third")["figures"] == "0 steps · 13 to beat"


@pytest.mark.parametrize("between", [(), ("back", "edit-1")])
def test_a_field_whose_change_is_painted_out_again_is_still_beaten(desk, between):
    make_it_short(desk)
    desk.press("try")
    win(desk)
    desk.wait(800)
    desk.press("edit", "brush-wall")
    desk.click(at(desk, 0, 0))
    assert "share" not in desk["controls"]
    desk.press(*between, "brush-wall")
    desk.click(at(desk, 0, 0))
    assert "share" in desk["controls"]
    assert [field.steps_to_beat for field in OwnFields(desk.profile).all().values()] == [13]


def test_a_stroke_that_begins_on_a_wall_takes_away_only_walls(desk):
    before = desk["map"]
    for y in 10, 2:
        desk.click(at(desk, 5, y))
    desk.drag(at(desk, 5, 10), at(desk, 5, 0))
    assert desk["map"] == before and before[0][5] + before[8][5] == "G*"


@pytest.mark.parametrize(
    ("choice", "lost"),
    [
        ("goal-order", "Food ×5"),
        ("goal-fill", "Gate ×1"),
        ("goal-rival", "Gate ×1"),
        ("size-7x11", "Food ×5 · Portal ×1"),  # The snake is moved in, onto the fifth.
    ],
)
def test_rules_say_what_will_go_before_it_goes(desk, choice, lost):
    desk.press("brush-food")
    desk.drag(at(desk, 0, 6), at(desk, 10, 6))
    desk.press("brush-portal")
    for place in (0, 1), (4, 1):
        desk.click(at(desk, *place))
    desk.press("rules", choice)
    assert desk["announcement"] == f"Done will take away: {lost}" and desk["announcement"] in desk["text"]
    desk.press("goal-eat", "size-11x17")
    assert desk["announcement"] == ""


def test_edit_opens_the_editor_after_a_field_is_won_from_the_list(desk):
    make_it_short(desk)
    desk.press("back", "try-1")
    win(desk)
    desk.wait(800)
    desk.press("edit")
    assert desk["scene"] == "editor" and "share" in desk["controls"]
    desk.press("back")
    assert desk["scene"] == "fields"


def test_play_after_a_solution_tries_an_own_field_again(desk):
    make_it_short(desk)
    desk.press("try")
    win(desk)
    desk.wait(800)
    desk.press("restart")
    desk.key("L")
    crash(desk)
    desk.wait(800)
    desk.press("watch")
    desk.until(lambda: desk["status"] == "won")
    desk.wait(800)
    desk.press("stop")
    assert (desk["status"], desk["figures"]) == ("ready", "0 steps · 13 to beat")
    desk.press("back")
    assert desk["scene"] == "editor"
