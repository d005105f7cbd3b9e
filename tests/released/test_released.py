"""What release 5583b3a offered still works. The data was recorded from it, and is never edited."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.host.files import ASSETS
from game.puzzle.board import Board
from game.puzzle.rules import played
from game.solver import guide, search, tables, teaching
from tests.released import observe


def recorded(name):
    return json.loads((Path(__file__).parent / "data" / f"{name}.json").read_text())


@pytest.mark.parametrize(
    ("name", "ask"),
    [("links", observe.link), ("deals", observe.dealt), ("replays", observe.replay)],
)
def test_the_answers_are_as_released(name, ask):
    released = {question: answer for question, answer in recorded(name).items() if "daily=2" not in question}
    assert {question: ask(question) for question in released} == released


def test_a_daily_link_opens_the_same_game_and_date_though_the_recipe_is_new():
    dailies = {question: answer for question, answer in recorded("links").items() if "daily=2" in question}
    assert dailies
    for question, released in dailies.items():
        answer = observe.link(question)
        for each in filter(lambda each: "read" in each, (released, answer)):
            each["read"] = each["read"]["game"], each["read"]["daily"]
        assert answer == released


def test_a_replay_link_is_written_as_it_was():
    for text in recorded("replays"):
        assert observe.link(text)["written"] == text


@pytest.mark.parametrize(("words", "released"), recorded("commands").items())
def test_commands_print_what_they_did(words, released):
    status, output, errors = observe.command(json.loads(words))
    assert [status, output] == released
    assert errors.count("\n") == (1 if status else 0)


@pytest.mark.parametrize(("command", "flags"), recorded("flags").items())
def test_no_flag_is_gone(command, flags):
    status, output, _ = observe.command([*command.split(), "--help"])
    assert status == 0 and set(flags) <= set(re.findall(r"--[a-z-]+", output))


def test_piped_boards_are_answered_a_line_each():
    boards = "8 6 7/2 5 4/3 0 1\n\n1 2 0 3\n1 2 3 4 5 6 0 7 8\n"
    command = [sys.executable, "-m", "game", "solve", "-", "--json"]
    result = subprocess.run(command, input=boards, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(answer["length"], answer["optimal"]) for answer in answers] == [(31, True), (1, True), (2, True)]


def test_the_autopilot_reports_in_the_released_form():
    """Its route may change between releases."""
    words = ["autopilot", "--size", "6x6", "--games", "2", "--seed", "5", "--length", "2"]
    flights = [json.loads(line) for line in observe.command([*words, "--json"])[1].splitlines()]
    assert [(flight["won"], flight["start"], len(flight["food"])) for flight in flights] == [
        (True, [[2, 3], [1, 3]], 34)
    ] * 2
    assert all(len(flight["path"]) == flight["steps"] for flight in flights)
    assert re.fullmatch(r"(Seed \d: filled the field in \d+ steps\n){2}Won 2 of 2\. .*\n", observe.command(words)[1])


def test_the_names_that_the_manual_shows_work():
    board = Board(3, 3, (8, 6, 7, 2, 5, 4, 3, 0, 1))
    *_, answer = filter(None, search.solve(board, "slide", tables.Tables(Path(ASSETS, tables.TABLE_FILE).read_bytes())))
    assert (len(answer.moves), answer.optimal, answer.bound) == (31, True, 31) and answer.nodes
    assert played(board, "slide", answer.moves).solved
    hints, teacher = guide.Guide("slide"), teaching.Teacher(board)
    hints.follow(board)
    while not hints.answer:
        hints.think()
    teacher.follow(board)
    assert played(board, "slide", hints.answer.moves).solved and teacher.goal and teacher.route
