import argparse
import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.chance import Chance
from game.commands import solve
from game.puzzle.deals import deal
from game.puzzle.notation import read_arrangement, read_board, write_board
from game.puzzle.reconstruction import read_solution
from game.refusal import Refusal
from tools.bench.full_search import solves

HARDEST = "8 6 7/2 5 4/3 0 1"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    def run(*argv, piped=b""):
        parser = argparse.ArgumentParser()
        solve.configure(parser)
        path = tmp_path / "input"
        path.write_bytes(piped)
        with path.open() as stdin:
            monkeypatch.setattr(sys, "stdin", stdin)
            assert solve.run(parser.parse_args(argv)) == 0
        return capsys.readouterr().out.splitlines()

    return run


def slide_tiles(board, tiles):
    for tile in tiles:
        cell = board.tiles.index(tile)
        assert board.distance(cell, board.gap) == 1
        board = board.after([(cell, board.gap)])
    return board


def test_slide_moves_are_tile_numbers_and_a_small_board_is_proved_even_with_no_time(run):
    [answer] = map(json.loads, run(HARDEST, "--json", "--seconds", "0"))
    assert list(answer) == ["moves", "length", "optimal", "nodes"]
    assert answer["length"] == len(answer["moves"]) == 31 and answer["optimal"] is True and answer["nodes"] > 0
    assert slide_tiles(read_board(HARDEST, "slide"), answer["moves"]).solved


@pytest.mark.parametrize(("rule", "length"), [("free", 4), ("neighbours", 16)])
def test_swap_moves_are_pairs_of_cells(run, rule, length):
    [answer] = map(json.loads, run("9 8 7/6 5 4/3 2 1", "--rule", rule, "--json"))
    assert answer["length"] == length and answer["optimal"]
    assert solves(read_board("9 8 7/6 5 4/3 2 1", rule), rule, answer["moves"])


def test_join_moves_are_drags_that_solve_the_board(run):
    text = "6 5 4/3 2 1/9 8 7"
    [answer] = map(json.loads, run(text, "--rule", "join", "--json"))
    assert answer["length"] == 3 and solves(read_board(text, "join"), "join", tuple(map(tuple, answer["moves"])))


def test_a_large_board_is_answered_with_no_time_and_not_called_shortest(run):
    board = deal((10, 10), "slide", Chance(1).below)
    [answer] = map(json.loads, run(write_board(board), "--seconds", "0", "--json"))
    assert not answer["optimal"] and slide_tiles(board, answer["moves"]).solved
    assert ", the best found" in run(write_board(board), "--seconds", "0")[0]


@pytest.mark.parametrize(
    ("argv", "line"),
    [
        (["1 2 3/0 4 5"], "2 moves, proved shortest. Slide tiles: 4 5"),
        (["1 2/3 _"], "Already solved."),
        (["2 1/3 4", "--rule", "free"], "1 move, proved shortest. Swap cells, counted from 0: 1-0"),
    ],
)
def test_readable_text(run, argv, line):
    assert run(*argv) == [line]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_piped_boards_are_answered_in_order(run, encoding, newline):
    text = newline.join(["1 2 3/0 4 5", "", "１，２，３，＿", "[[1, 2], [0, 3]]"])
    assert [json.loads(line)["length"] for line in run("-", "--json", piped=text.encode(encoding))] == [2, 0, 1]


def test_it_answers_without_the_table_file(run, monkeypatch, tmp_path):
    monkeypatch.setattr(solve, "ASSETS", tmp_path)
    assert run("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15") == ["3 moves, proved shortest. Slide tiles: 13 14 15"]


@pytest.mark.parametrize(
    ("argv", "piped", "cause"),
    [
        (["1 2 3/4 5 6/8 7 0"], b"", "unsolvable"),
        ([HARDEST, "--rule", "free"], b"", "no gap"),
        *(([HARDEST, f"--seconds={seconds}"], b"", "--seconds must be") for seconds in ["-1", "nan", "soon", ""]),
        (["-"], b"\n", "no board"),
        (["-"], b"1 2/3 0\n\n1 2/2 0\n", "Line 3.*Tile 2 is repeated"),
        (["-"], b"\xff\x00\x80", "Line 1.*not a tile number"),
        (["-"], b"1 " * 9000, "Line 1.*too long"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_refused_with_its_cause(run, argv, piped, cause):
    with pytest.raises(Refusal, match=cause):
        run(*argv, piped=piped)


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ("3\n0 1 3\n4 2 5\n7 8 6\n", [4]),
        ("# an example\n3\n0 1 3\n4 2 5\n7 8 6", [4]),
        ("2 3 4 1 5 x 7 6 8\n123406758\n", [19, 2]),
        ("```text\n1 2 3\n4 5 6\n7 0 8\n```\n", [1]),
        ("+--+--+\n| 1| 2|\n+--+--+\n|  | 3|\n+--+--+\n", [1]),
        ("1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\n", [3]),
        ("1 2 3 0\n5 6 7 4", [1]),
        ("1 2 3 0\n1 2 0 3", [0, 1]),
        ("1 2 3\n\n4 5 6\n\n9 7 8\n\n1 2\n0 3\n2\n1 2\n3 0\n3x3\n1 2 3 4 5 6 7 0 8\n", [2, 1, 0, 1]),
        ("[[1, 2, 3],\n [4, 5, 6],\n [0, 7, 8]]\n", [2]),
    ],
)
def test_piped_boards_may_take_several_lines(run, text, lengths):
    assert [json.loads(line)["length"] for line in run("-", "--json", piped=text.encode())] == lengths


def test_a_one_line_board_is_answered_while_the_pipe_stays_open():
    command = [sys.executable, "-m", "game", "solve", "-", "--notation"]
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=root) as program:
        for board, answer in ("1 2 0 3", "L"), ("1 2 3/0 4 5", "L2"), ("1 0\n3 2\n", "U"):
            print(board, file=program.stdin, flush=True)
            assert program.stdout.readline() == f"{answer}\n"


def test_a_goal_with_the_gap_first_is_named_and_solved_in_its_own_numbers(run):
    text = "13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6"
    with pytest.raises(Refusal, match=r"gap first.*--gap-first"):
        run(text)
    [answer] = map(json.loads, run(text, "--gap-first", "--json", "--seconds", "0"))
    assert slide_tiles(read_arrangement(text, "slide"), answer["moves"]).tiles == tuple(range(16))
    assert run("1 2 0/3 4 5", "--gap-first", "--notation") == ["R2"]


def test_notation_is_printed_alone_or_added_to_the_json(run):
    [letters] = run(HARDEST, "--notation")
    assert read_solution(read_board(HARDEST, "slide"), letters).solved
    assert json.loads(run(HARDEST, "--notation", "--json")[0])["notation"] == letters
    with pytest.raises(Refusal, match="Slide only"):
        run("2 1/3 4", "--rule", "join", "--notation")


NEARLY = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15"


@pytest.mark.parametrize("mark", ["", ".", ")", ":"])
def test_a_number_before_each_board_or_row_is_passed_over(run, mark):
    listed = "".join(f"{number}{mark} {NEARLY}\n" for number in (1, 2, 16, 100))
    assert run("-", "--notation", piped=listed.encode()) == ["L"] * 4
    assert run(f"1{mark} 1 2 3 4 5 6 7 0 8", "--notation") == ["L"]
    assert run(f"1{mark} 1 2 3\n2{mark} 4 5 6\n3{mark} 7 0 8", "--notation") == ["L"]


@pytest.mark.parametrize(
    "text", ["Start: 123/456/708\nGoal: 123/456/780", "1 2 3\n4 5 6\n7 0 8\nGoal state:\n123/456/078"]
)
def test_a_labelled_goal_is_never_solved_as_a_puzzle(run, text):
    for argument in text, "-":
        with pytest.raises(Refusal, match="without a goal"):
            run(argument, piped=text.encode())


def test_a_file_is_read_and_a_missing_or_empty_one_is_named(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Refusal, match=r"no file “board\.txt”"):
        run("board.txt")
    Path("board.txt").write_text("")
    with pytest.raises(Refusal, match=r"no board in “board\.txt”"):
        run("board.txt")
    Path("board.txt").write_text(f"1 2 3\n4 5 6\n7 0 8\n\n{NEARLY}\n")
    assert run("board.txt", "--notation") == ["L", "L"]


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#REF!"])
def test_a_spreadsheets_error_is_no_comment(run, error):
    with pytest.raises(Refusal, match=f"“{error}” is not a tile"):
        run("-", piped=f"{error},7,8\n1,2,3\n4,0,5\n".encode())
