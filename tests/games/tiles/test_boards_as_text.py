"""Boards as people write them mean the same when pasted into the game and when given to the command."""

import json
import sys

import pytest

from game import cli

SIZED = "3\n0 1 3\n4 2 5\n7 8 6\n"
NEAR = (1, 2, 3, 4, 0, 6, 7, 5, 8)
BORDER = "+---+---+---+\n"
GAP_FIRST = "13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6"
BOARDS = {
    "a size line": (SIZED, (0, 1, 3, 4, 2, 5, 7, 8, 6), 4),
    "a comment": ("# puzzle04.txt\n" + SIZED, (0, 1, 3, 4, 2, 5, 7, 8, 6), 4),
    "x for the gap": ("2 3 4 1 5 x 7 6 8", (2, 3, 4, 1, 5, 0, 7, 6, 8), 19),
    "no spaces": ("123406758", NEAR, 2),
    "a drawn grid": (BORDER.join(["", "| 1 | 2 | 3 |\n", "| 4 | 0 | 6 |\n", "| 7 | 5 | 8 |\n", ""]), NEAR, 2),
    "a blank cell in a grid": (BORDER.join(["", "| 1 | 2 | 3 |\n", "| 4 |   | 6 |\n", "| 7 | 5 | 8 |\n", ""]), NEAR, 2),
    "a blank cell": ("1 2 3\n4   6\n7 5 8", NEAR, 2),
    "the highest number for the gap": ("1 2 3\n4 9 6\n7 5 8", NEAR, 2),
    "a fence": ("```text\n1 2 3\n4 0 6\n7 5 8\n```\n", NEAR, 2),
}
REFUSED = {GAP_FIRST: "gap first", "1 2 3 4 0 5": "a 3x2 board or a 2x3", "1 2 3/4 6/7 5 8": "could be several boards"}


@pytest.fixture(params=["argument", "pipe"])
def command(request, capsys, monkeypatch, tmp_path):
    def command(text, *flags):
        """The exit status, and all that was printed."""
        (path := tmp_path / "input").write_text(text)
        with path.open() as stdin:
            monkeypatch.setattr(sys, "stdin", stdin)
            status = cli.main(["solve", *flags, "--", "-" if request.param == "pipe" else text])
        return status, "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize("form", BOARDS)
def test_the_command_solves_it(command, form):
    text, tiles, length = BOARDS[form]
    status, printed = command(text, "--json")
    assert (status, json.loads(printed)["length"]) == (0, length)
    assert printed == command(" ".join(map(str, tiles)), "--json")[1]


def test_a_paste_opens_it(play):
    desk = play("game=slide&size=4x4")
    for text, tiles, length in BOARDS.values():
        desk.press("new")
        desk.notice("paste", text)
        desk.press("hint")
        desk.until(lambda: desk["plan"])
        assert (desk["tiles"], desk["plan"]) == (tiles, {"length": length, "optimal": True})


@pytest.mark.parametrize(("text", "cause"), REFUSED.items())
def test_the_command_refuses_with_the_cause(command, text, cause):
    status, printed = command(text)
    assert status == 2 and cause in printed


def test_a_paste_is_refused_with_the_cause_and_the_game_stays(play):
    desk = play("game=slide&size=4x4")
    tiles = desk["tiles"]
    for text, cause in REFUSED.items():
        desk.notice("paste", text)
        assert cause in desk["message"] and desk["tiles"] == tiles


def test_the_command_solves_for_a_goal_with_the_gap_first(command):
    assert "--gap-first" in command(GAP_FIRST)[1]
    status, printed = command(GAP_FIRST, "--gap-first", "--seconds", "inf")
    assert status == 0 and printed.startswith("55 moves, proved shortest")
