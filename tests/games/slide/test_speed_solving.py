"""Slide's tools for speed-solvers, through real input."""

import csv
import io
import re

import pytest

from game.games.slide.solve_list import last_sitting
from game.games.slide.solves_screen import SolvesScreen
from game.host.events import Pasted
from game.player.averages import best_averages, current_averages
from game.player.preferences import SPEED_SOLVING
from game.player.spec import Result
from game.puzzle.board import Board
from game.puzzle.notation import read_board
from game.puzzle.reconstruction import read_reconstruction, read_solution, write_solution
from game.solver.search import solve
from tests.desk import pygame
from tests.player.two_tabs import finished

SETTING = "game=slide&size=3x3"
WATCHED = "game=slide&tiles=0,2,3,1,5,6,4,7,8&solution=U2L2"


@pytest.fixture
def racer(play):
    def start(link=SETTING, **options):
        desk = play(**options)
        desk.press("settings", SPEED_SOLVING.name)
        desk.notice("link", link)
        return desk

    return start


def finish_board(desk):
    """By the arrow keys, a move every 50 ms."""
    board = Board(*desk["size"], tuple(desk["tiles"]))
    for cell, gap in next(filter(None, solve(board, "slide"))).moves:
        desk.frames(1, 33)
        desk.key(write_solution(board.columns, [(cell, gap)]))
    return board


def add_results(desk, times):
    for ms in times:
        when_ms = desk.profile.records.next_moment(SETTING, desk.profile.now_ms())
        desk.profile.records.tidy(SETTING)
        desk.profile.records.add(SETTING, Result(when_ms, ms, 30))


def test_none_of_it_shows_until_it_is_switched_on(play):
    desk = play(SETTING)
    finish_board(desk)
    desk.press("more")
    assert not {"solves", "review", "copy-solve"} & set(desk["controls"])
    desk.press("settings")
    assert not {"relay", "keys", "board-size-50"} & set(desk["order"])


def test_a_solve_is_listed_replayed_copied_exported_and_deleted(racer):
    desk = racer()
    first = finish_board(desk)
    moves, [result] = desk["moves"], desk.profile.records.of(SETTING).all()
    assert f"{result.ms / 1000:.3f}" in desk["labels"]["solves"]
    desk.key("space")
    finish_board(desk)

    desk.press("solves", "export-csv")
    rows = list(csv.DictReader(io.StringIO(desk.host.files_saved[-1])))
    assert [row["number"] for row in rows] == ["1", "2"] and float(rows[0]["seconds"]) == result.ms / 1000
    assert read_board(rows[0]["scramble"], "slide") == first and read_solution(first, rows[0]["solution"]).solved

    desk.press("solve-1", "copy-solve")
    copied = read_reconstruction(desk.host.errands_run[-1].text)
    assert (copied.start, copied.moves, copied.solved) == (first, moves, True)
    desk.press("replay")
    assert (desk["watching"], desk["tiles"]) == ("replay", first.tiles)
    desk.until(lambda: desk["status"] == "won")
    assert f"{result.ms / 1000:.3f}" in desk["result"][1]

    desk.press("back", "delete")
    assert desk["scene"] == "solves" and "solve-2" not in desk["order"]
    desk.press("back")
    assert f"{result.ms / 1000:.3f}" not in desk["labels"]["solves"].split(", ")[2:]
    desk.open()
    assert result not in desk.profile.records.of(SETTING).all() and len(desk.profile.records.of(SETTING)) == 1


def test_averages_leave_out_the_best_and_the_worst(racer):
    desk = racer()
    add_results(desk, [1000, 2000, 3000, 4000, 90_000, *[9000] * 230, 1, 1, 1, 500_000])
    assert finished(best_averages(desk.profile, SETTING))[0] == 3000
    assert current_averages(desk.profile.records.of(SETTING)) == pytest.approx([9002 / 3, 7200.2, 9000, 9000])
    desk.press("solves")
    assert {"3.000", "3.001", "7.200", "9.000"} <= set(desk["text"])


def test_a_session_ends_with_an_hours_break():
    hour = 3_600_000
    results = [Result(when_ms, 5000, 30) for when_ms in (0, 2 * hour, int(2.9 * hour))]
    assert last_sitting(results, 3 * hour) == results[1:]
    assert last_sitting(results, 4 * hour) == []


def test_the_review_shows_splits_and_where_moves_were_lost(racer):
    desk = racer("game=slide&tiles=0,2,3,1,5,6,4,7,8")
    for key in "LRLRUULL":
        desk.frames(1, 1000)
        desk.key(key, frames=1)
    desk.press("review")
    desk.until(lambda: not desk["thinking"])
    assert desk["lost"] == [4, 0] and "Shortest: 4 moves" in desk["text"]
    at = desk["text"].index("Row 1")
    assert desk["text"][at + 2] == "5"
    desk.press("splits-fringe", "stretch-1")
    desk.until(lambda: desk["status"] == "won")
    assert desk["moves"] == 4


@pytest.mark.parametrize("way", ["link", "paste in a game", "paste at home"])
def test_a_reconstruction_is_watched_and_earns_nothing(play, way):
    desk = play({"link": WATCHED, "paste in a game": "game=slide"}.get(way, ""))
    if way != "link":
        desk.notice("paste", "Scramble: 0 2 3/1 5 6/4 7 8\nSolution: U2 L2")
    assert (desk["scene"], desk["watching"], desk["tiles"]) == ("slide", "replay", (0, 2, 3, 1, 5, 6, 4, 7, 8))
    desk.reload()
    desk.press("step")
    assert desk["tiles"] == (1, 2, 3, 4, 5, 6, 0, 7, 8)
    desk.press("pause")
    desk.until(lambda: desk["status"] == "won")
    assert (desk["moves"], list(desk.profile.records.settings("slide"))) == (4, [])
    desk.press("start")
    assert (desk["status"], desk["moves"], desk["marks"]) == ("playing", 0, ["linked"])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (WATCHED + "L", "solution goes on"),
        (WATCHED[:-1], "not solved"),
        (WATCHED.replace("U2", "D2"), "no tile to move"),
        (WATCHED + "&times=1,2", "times do not match"),
        (WATCHED + "&times=soon", "whole number"),
        ("game=slide&solution=U", "needs the tiles"),
        ("game=slide&size=4x3&relay=1", "square"),
        ("game=slide&marathon=1", "from 2 to 100"),
        ("game=slide&marathon=5&relay=1", "both"),
        ("game=slide&marathon=5&tiles=1,2,0,3", "its own boards"),
        ("game=slide&lesson=4", "from 1 to 3"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(play, link, cause):
    desk = play(link)
    assert desk["scene"] == "menu" and cause in desk["message"]


def test_a_relay_runs_on_one_clock_survives_a_reload_and_has_its_own_records(racer):
    desk = racer()
    desk.press("settings", "size-4x4", "relay", "done")
    finish_board(desk)
    moves, seconds = desk["moves"], desk["seconds"]
    assert (desk["size"], desk["series"], desk["status"], desk["marks"]) == ((3, 3), [2, 3], "playing", [])
    tiles = desk["tiles"]
    desk.reload()
    assert (desk["tiles"], desk["moves"], desk["seconds"]) == (tiles, moves, seconds)
    finish_board(desk)
    finish_board(desk)
    [result] = desk.profile.records.of("game=slide&size=4x4&relay=1").all()
    assert (desk["status"], result.points, result.points > moves) == ("won", desk["moves"], True)
    assert desk.profile.records.of("game=slide&size=4x4").all() == []
    desk.press("review")
    labels = [desk["labels"][f"board-{number}"].split(", ") for number in (1, 2, 3)]
    assert [label[0] for label in labels] == ["1. 4×4", "2. 3×3", "3. 2×2"]
    assert sum(float(label[1].split()[1]) for label in labels) == pytest.approx(result.ms / 1000, abs=0.002)
    desk.press("board-2", "copy-solve")
    copied = desk.host.errands_run[-1].text
    assert read_reconstruction(copied).start.tiles == tiles and labels[1][1].replace(" ", ": ") in copied
    desk.press("back", "back", "new")
    assert (desk["size"], desk["series"]) == ((4, 4), [1, 3])


def test_a_series_review_keeps_its_rows_under_their_headings_on_a_wide_screen(play):
    desk = play("game=slide&size=2x2&marathon=2", size=(1440, 900), calm=True)
    finish_board(desk)
    finish_board(desk)
    desk.press("review")
    x, y, width, _ = desk["controls"]["board-1"]
    above = desk.screen().subsurface(x, y - 24, width, 20)
    assert len(set(pygame.image.tobytes(above, "RGB"))) > 3  # More than the ground's colour.


def test_a_marathon_sets_a_record_and_is_named_in_records(play):
    desk = play("game=slide&size=2x3&marathon=2")
    finish_board(desk)
    finish_board(desk)
    assert desk["result"][0] == "Solved! New best time"
    desk.press("menu", "records")
    assert "2×3 · Marathon of 2" in desk["text"]


def test_the_clock_shows_tenths_and_the_board_can_be_smaller(racer):
    desk = racer("game=slide&tiles=8,6,7,2,5,4,3,0,1")
    desk.key("D")
    desk.wait(1250)
    assert re.fullmatch(r"1 move · 0:01\.2", desk["figures"])
    width = desk["board"][2]
    desk.press("settings", "board-size-50", "done")
    assert desk["board"][2] == pytest.approx(width / 2, abs=6)
    desk.click(desk.cell(1))
    assert desk["moves"] == 2


def test_chosen_keys_move_tiles_in_place_of_their_short_cuts(racer):
    desk = racer("game=slide&tiles=8,6,7,2,5,4,3,0,1")
    desk.press("settings", "keys")
    for control, letter in ("key-u", "n"), ("key-d", "n"), ("key-l", "r"), ("key-space", "q"):
        desk.press(control)
        desk.key(letter)
    assert [desk["labels"][f"key-{way}"] for way in "udl"] == ["Up: –", "Down: N", "Left: R"]
    desk.press("back", "done")
    desk.key("n")
    desk.key("r")
    assert desk["tiles"] == (8, 6, 7, 2, 4, 0, 3, 5, 1)
    desk.key("q")
    assert desk["moves"] == 0


def test_a_played_solution_keeps_to_seven_controls(racer):
    desk = racer()
    desk.press("solve")
    assert (desk["watching"], len(desk["controls"])) == ("solution", 7)


def test_the_csv_has_no_decimal_sign_and_a_date_that_spreadsheets_read(racer):
    desk = racer()
    add_results(desk, [1353])
    desk.press("solves", "export-csv")
    [row] = csv.DictReader(io.StringIO(desk.host.files_saved[-1]))
    assert (float(row["seconds"]), float(row["moves_per_second"]), row["milliseconds"]) == (1.353, 22.173, "1353")
    assert "." not in "".join(row.values()) and re.fullmatch(r"2026-12-\d\d \d\d:\d\d:\d\d", row["date"])


def test_each_setting_has_a_csv_file_of_its_own_name(racer, monkeypatch):
    desk, names = racer(), []
    monkeypatch.setattr(desk.host, "save_file", lambda name, text, title: names.append(name))
    for keys in "", "&relay=1", "&marathon=5", "&difficulty=easy":
        desk.profile.records.add(SETTING + keys, Result(1, 1000, 30))
        desk.notice("link", SETTING + keys)
        desk.app.navigator.push(SolvesScreen(desk.app.stage, SETTING + keys))
        desk.frames()
        desk.press("export-csv")
    assert names == [f"slide-3x3{kind}-2026-12-25.csv" for kind in ("", "-relay", "-marathon-5", "-easy")]


def test_a_deleted_solve_is_no_longer_called_the_best(racer):
    desk = racer()
    finish_board(desk)
    assert "New best time" in desk["result"][0]
    desk.press("solves")
    desk.click(desk.centre("solve-1"))
    assert desk["thinking"]
    while_thinking = desk["controls"]["delete"]
    desk.until(lambda: not desk["thinking"])
    assert desk["controls"]["delete"] == while_thinking
    desk.press("delete", "back")
    assert desk["scene"] == "slide" and desk["result"][0] == "Solved!"


def test_a_pasted_scramble_opens_to_be_played(play):
    desk = play(SETTING)
    desk.host.waiting.append(Pasted("R2 D2 L U"))
    desk.frames(2)
    assert (desk["tiles"], desk["watching"]) == ((2, 5, 3, 1, 0, 6, 4, 7, 8), "")
