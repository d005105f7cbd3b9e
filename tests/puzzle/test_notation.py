import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.chance import Chance
from game.puzzle.board import RULES, Board, solved_board
from game.puzzle.deals import deal
from game.puzzle.notation import MAX_TEXT_LENGTH, checked_board, read_arrangement, read_board, write_board
from game.puzzle.rules import solvable
from game.refusal import Refusal

HARDEST = Board(3, 3, (8, 6, 7, 2, 5, 4, 3, 0, 1))
quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)
sides = st.integers(2, 10)
rules = st.sampled_from(RULES)


@st.composite
def games(draw):
    rule = draw(rules)
    return deal((draw(sides), draw(sides)), rule, Chance(draw(st.integers(0, 999))).below), rule


def test_a_board_is_written_in_rows():
    assert write_board(HARDEST) == "8 6 7/2 5 4/3 0 1"
    assert write_board(Board(2, 3, (1, 2, 3, 4, 5, 6))) == "1 2/3 4/5 6"


@pytest.mark.parametrize(
    "text",
    [
        "8 6 7/2 5 4/3 0 1",
        "  8 6 7 / 2 5 4 / 3 _ 1 /",
        "8,6,7\n2,5,4\n3,0,1\n",
        "\ufeff8\t6\t7\r\n2\t5\t4\r\n\r\n3\t0\t1\r\n",
        "8 6 7\r2 5 4\r3 0 1",
        "[[8, 6, 7], [2, 5, 4], [3, 0, 1]]",
        "((8,6,7),\n (2,5,4),\n (3,0,1))",
        "[8 6 7; 2 5 4; 3 0 1]",
        "8;6;7\n2;5;4\n3;0;1\n;;\n",
        "| 8 | 6 | 7 |\n| 2 | 5 | 4 |\n| 3 | _ | 1 |",
        '"8","6","7"\n"2","5","4"\n"3","0","1"',
        "８　６　７／２，５，４／３、＿、１",
        "08\u00a006\u00a007/02 05 04/03 __ 01",
        "```text\n8 6 7\n2 5 4\n3 0 1\n```",
        "8 6 7 2 5 4 3 0 1",
        "[8,6,7,2,5,4,3,0,1]",
        "# a comment\n3\n 8  6  7\n 2  5  4\n 3  0  1 # the last row",
        "3 3\n8 6 7 2 5 4 3 0 1",
        "3x3\n8 6 7\n2 5 4\n3   1",
        "3 8 6 7 2 5 4 3 0 1",
        "Board: 8 6 7 2 5 4 3 x 1",
        "867254301",
        "[[8. 6. 7.]\n [2. 5. 4.]\n [3. 0. 1.0]]",
        "867/254/3_1",
        "867\n254\n3.1",
        "8 6 7/2 5 4/3 9 1",
        "[[8, 6, 7], [2, 5, 4], [3, None, 1]]",
        "8,6,7/2,5,4/3,,1",
        "8\t6\t7\n2\t5\t4\n3\t\t1",
        "+--+--+--+\n| 8| 6| 7|\n+--+--+--+\n| 2| 5| 4|\n+--+--+--+\n| 3|  | 1|\n+--+--+--+",
        "┌───────┐\n│ 8 6 7 │\n│ 2 5 4 │\n│ 3   1 │\n└───────┘",
        "| 8 | 6 | 7 |\n|---|:-:|---|\n| 2 | 5 | 4 |\n| 3 | | 1 |",
        "8\n6\n7\n2\n5\n4\n3\n0\n1",
    ],
)
def test_typed_and_pasted_forms_are_read(text):
    assert read_board(text, "slide") == HARDEST


@pytest.mark.parametrize(
    ("text", "rule", "cause"),
    [
        ("1 2 3/4 5 6/8 7 0", "slide", "unsolvable"),
        ("1 2 3/4 5 5/7 8 0", "slide", "Tile 5 is repeated, and tile 6 is missing"),
        ("1 2/0 _", "slide", "gap is repeated, and tile 3 is missing"),
        ("1 2/7 0", "slide", "Tile 7 is not on a board of this size, and tile 3 is missing"),
        ("1 2/3 5", "slide", "gap is missing"),
        ("1 2 3/4 6/7 5 8", "slide", "Row 2 is short, so this could be several boards"),
        ("1 2 3\n4 6\n7 5 8", "slide", "Row 2 is short, so this could be several boards"),
        ("13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", "slide", "unsolvable here.*gap first"),
        ("123450", "slide", "could be a 3x2 board or a 2x3 one"),
        ("1 2 3 4 0", "slide", "5 numbers do not make a square"),
        ("1 2/3 0", "free", "no gap"),
        ("1 2 3/4 5/6 7 8 0", "slide", "ragged: row 1 has length 3, but row 2 has length 2"),
        ("1 2 3 4 5 0", "slide", "6 numbers could be a 3x2 board or a 2x3 one"),
        ("1 2/y 0", "slide", "“y” is not a tile"),
        ("1 2/-3 0", "slide", "“-3” is not a tile"),
        ("1 2/3.5 0", "slide", "“3.5” is not a tile"),
        ("1 ²/3 0", "slide", "“²” is not a tile"),
        ("1 2/0 " + "9" * 3000, "slide", "is not a tile"),
        (" [ ] \n", "slide", "empty"),
        ("0", "slide", "from 2x2 to 10x10, not 1x1"),
        (" ".join(map(str, range(121))), "slide", "from 2x2 to 10x10, not 11x11"),
        ("1 2/" * 11, "free", "not 2x11"),
        ("1 2/3 0" + " " * MAX_TEXT_LENGTH, "slide", "too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_its_cause(text, rule, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(text, rule)


@pytest.mark.parametrize(
    ("size", "tiles", "cause"),
    [
        ((2, 2), [1, 2, 0], "2x2 board needs 4 numbers, not 3"),
        ((2, 2), [True, 2, 3, 0], "not a tile"),
        ((2, 2), [1.0, 2, 3, 0], "not a tile"),
        ((2, 2), [[1], 2, 3, 0], "not a tile"),
        ((2.0, 2), [1, 2, 3, 0], "size must be"),
        ((-2, -2), [1, 2, 3, 0], "size must be"),
        ((2, 2), [2, 1, 3, 0], "unsolvable"),
    ],
)
def test_saved_tiles_are_checked(size, tiles, cause):
    with pytest.raises(Refusal, match=cause):
        checked_board(size, tiles, "slide")


@quick
@given(games())
def test_what_is_written_is_read_back(game):
    board, rule = game
    assert read_board(write_board(board), rule) == board
    assert checked_board(board.size, list(board.tiles), rule) == board


@quick
@given(games(), st.integers(0, 300), st.integers(0, 300), st.text(max_size=3), st.sampled_from([1, 1, 1, 50, 5000]))
def test_cut_altered_or_swollen_text_is_refused_in_one_line_or_playable(game, start, cut, insert, repeats):
    board, rule = game
    text = write_board(board)
    start %= len(text)
    try:
        read = read_board(text[:start] + insert * repeats + text[start + cut :], rule)
    except Refusal as refusal:
        assert str(refusal).isprintable() and len(str(refusal)) < 120
    else:
        assert sorted(read.tiles) == sorted(solved_board(read.size, rule).tiles)
        assert solvable(read, rule)


@quick
@given(games(), st.sampled_from(["{:>3}", "{:<3}", "|{:^4}", "{},", "{}\t"]))
def test_a_blank_cell_is_the_gap_wherever_it_lies(game, form):
    board = deal(game[0].size, "slide", Chance(game[0].tiles[0]).below)
    cells = [form.format(tile or "") for tile in board.tiles]
    text = "\n".join("".join(cells[start : start + board.columns]) for start in range(0, len(cells), board.columns))
    assert read_board(text, "slide") == board


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("2 3/1 4/5 6/0 7", (2, 3, 1, 4, 5, 6, 0, 7)),
        ("123456789ABCDE0F", (*range(1, 15), 0, 15)),
        ("1 2 3\n4 5 6\n7 8", (*range(1, 9), 0)),
    ],
)
def test_forms_that_look_like_others(text, tiles):
    assert read_arrangement(text, "slide").tiles == tiles


@pytest.mark.parametrize("separator", ["\n", "/", ";", "|"])
def test_a_size_on_each_of_999_lines_is_refused(separator):
    with pytest.raises(Refusal, match="“2x2” is not a tile number"):
        read_board(separator.join(["2x2"] * 999), "slide")
