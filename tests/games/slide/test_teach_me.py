"""Teach me and the lessons, through real input."""

import pytest

from game.games.slide.links import LESSONS
from tests.desk import pygame

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"


def follow(desk, most=200):
    """Taps the marked tile until the board is solved, and gives the sentences that were shown."""
    sentences = []
    for _ in range(most):
        if desk["status"] == "won":
            break
        if desk["caption"] not in sentences:
            sentences.append(desk["caption"])
        finished = desk["teaching"]["finished"]
        desk.click(desk.cell(desk["hint"][0]))
        assert all(desk["tiles"][cell] == cell + 1 for cell in finished)
    return sentences


def test_the_keyboards_ring_does_not_cross_the_teachers_arrow(play):
    desk = play("game=slide&lesson=2", calm=True)
    (x, y), (other_x, other_y) = map(desk.cell, desk["hint"])
    arrow = pygame.Rect(0, 0, 12, 12).move_to(center=((x + other_x) / 2, (y + other_y) / 2))
    before = pygame.image.tobytes(desk.screen().subsurface(arrow), "RGB")
    desk.until(lambda: desk.key("tab") or desk["focus"] == "board", most_frames=20)
    assert pygame.image.tobytes(desk.screen().subsurface(arrow), "RGB") == before


def test_the_teacher_names_each_goal_and_carries_on_from_wrong_moves(play):
    desk = play(HARDEST)
    desk.press("teach")
    assert desk["teaching"] | {"showing": None} == {
        "aim": "place",
        "tiles": (1,),
        "targets": (0,),
        "finished": [],
        "showing": None,
    }
    assert desk["caption"].startswith("Bring 1 to") and desk["announcement"].startswith(desk["caption"])
    assert desk["numbered"] == list(range(1, 9)) and len(desk["controls"]) <= 7
    follow(desk, 20)
    for key in "DDRRUL":
        desk.key(key)
    desk.press("undo")
    sentences = follow(desk)
    assert (desk["status"], desk["teaching"], "helped" in desk["marks"]) == ("won", None, True)
    assert len(sentences) > 3


def test_show_me_plays_one_step_and_a_move_of_the_players_stops_it(play):
    desk = play(HARDEST)
    desk.key("t")
    desk.press("show")
    desk.until(lambda: not desk["teaching"]["showing"])
    moves = desk["moves"]
    desk.wait(1500)
    assert (desk["tiles"][0], desk["teaching"]["finished"], desk["moves"]) == (1, [0], moves)
    desk.press("show")
    desk.key("u")
    desk.wait(1500)
    assert (desk["moves"], desk["teaching"]["showing"], "shown" in desk["marks"]) == (moves, False, True)
    desk.press("teach")
    assert (desk["teaching"], desk["hint"]) == (None, None)


@pytest.mark.parametrize(
    ("lesson", "words"), list(zip(LESSONS, ["Bring 1 to", "go in together", "go by columns"], strict=True))
)
def test_a_lesson_follows_its_level_is_short_and_leads_to_the_next(play, lesson, words):
    level, control = f"game=slide&level={lesson.after_level}", f"lesson-{lesson.number}"
    desk = play(level)
    desk.press("teach")
    follow(desk)
    assert desk["stars"] <= 2 and "next" in desk["controls"]
    desk.press(control)
    assert words in follow(desk, 16)[0] and desk["status"] == "won"
    desk.press("next")
    assert desk["level"] == lesson.after_level + 1
    assert list(desk.profile.records.settings("slide")) == []

    desk.open(level)
    desk.press("teach")
    follow(desk)
    assert control not in desk["controls"]
    desk.press("levels", control)
    assert words in desk["caption"]


def test_a_lesson_keeps_its_teacher_through_keys_and_a_reload_and_can_be_skipped(play):
    desk = play("game=slide&lesson=2")
    desk.key("t")
    desk.reload()
    assert desk["teaching"]["aim"] == "park"
    desk.press("more")
    assert not {"teach", "solve", "pause", "photo"} & set(desk["order"])
    desk.press("close", "next")
    assert desk["scene"] == "levels"


def test_a_tap_on_the_half_of_the_arrow_that_lies_on_the_gap_moves_the_tile(play):
    desk = play(HARDEST)
    desk.press("teach")
    (x, y), (gap_x, gap_y) = map(desk.cell, desk["hint"])
    desk.click((gap_x, gap_y))
    assert desk["moves"] == 0
    desk.click((x + (gap_x - x) * 0.58, y + (gap_y - y) * 0.58))
    assert desk["moves"] == 1


def test_following_the_teacher_stays_within_the_par_that_is_shown(play):
    desk = play("game=slide&level=11", calm=True)
    desk.press("teach")
    follow(desk)
    assert desk["status"] == "won" and desk["moves"] <= desk["par"]


def test_next_has_its_word_beside_a_lesson(play):
    desk = play("game=slide&level=3", calm=True)
    desk.press("teach")
    follow(desk)
    desk.wait(1000)
    controls = {control.id: control for control in desk.scene.controls}
    assert "lesson-1" in controls and controls["next"].caption in (None, "Next")
