"""Boards as text: "8 6 7/2 5 4/3 0 1", and the other ways in which people type or paste them."""

from collections.abc import Sequence
from math import isqrt

from game.puzzle.board import GAP, MAX_SIDE, MIN_SIDE, Board, Rule, Size, solved_board
from game.puzzle.rules import solvable
from game.refusal import Refusal, excerpt

MAX_TEXT_LENGTH = 4000
_MAX_TILE_DIGITS = 6

_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PUNCTUATION = {
    **dict.fromkeys(map(ord, "/[](){}【】「」"), "\n"),
    **dict.fromkeys(map(ord, ",、\"'`“”‘’"), " "),
    # Byte-order marks, zero-width spaces and direction marks come along unseen with pasted text.
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"), ""),
}


def write_board(board: Board) -> str:
    starts = range(0, len(board.tiles), board.columns)
    return "/".join(" ".join(map(str, board.tiles[start : start + board.columns])) for start in starts)


def read_board(text: str, rule: Rule) -> Board:
    """Reads rows of tiles, or one flat list for a square board. Slide's gap is 0 or _."""
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal("The text is too long for a board: the limit is {most} characters.", most=MAX_TEXT_LENGTH)
    rows = [[_tile(word) for word in row] for row in _words_by_row(text)]
    if not rows:
        raise Refusal("The board is empty. Write one like 8 6 7/2 5 4/3 0 1.")
    tiles = [tile for row in rows for tile in row]
    return checked_board(_size_of(rows), tiles, rule)


def checked_board(size: Size, tiles: Sequence[int], rule: Rule) -> Board:
    """The board with these tiles, provided that it can be played and solved."""
    columns, rows = size
    if not all(type(side) is int and MIN_SIDE <= side <= MAX_SIDE for side in size):
        raise Refusal(
            "The size must be from {least}x{least} to {most}x{most}, not {text}.",
            least=MIN_SIDE,
            most=MAX_SIDE,
            text=excerpt(f"{columns}x{rows}"),
        )
    if len(tiles) != columns * rows:
        raise Refusal(
            "A {size} board needs {needed} numbers, not {count}.",
            size=f"{columns}x{rows}",
            needed=columns * rows,
            count=len(tiles),
        )
    _check_each_tile_once(tiles, solved_board((columns, rows), rule).tiles)
    board = Board(columns, rows, tuple(tiles))
    if not solvable(board, rule):
        raise Refusal("This board is unsolvable. Exchanging any two numbered tiles would make it solvable.")
    return board


def _words_by_row(text: str) -> list[list[str]]:
    # Chat programs put a fence round a block of text, often with the name of a language.
    text = "\n".join(line for line in text.splitlines() if not _is_fence(line))
    lines = text.translate(_FULL_WIDTH_TO_ASCII).translate(_PUNCTUATION).replace("|", ";").splitlines()
    lines = [line for line in lines if line.replace(";", " ").strip()]
    # Semicolons and bars part the rows of a one-line board, and the cells of any other.
    if len(lines) == 1:
        lines = lines[0].split(";")
    return [words for line in lines if (words := line.replace(";", " ").split())]


def _is_fence(line: str) -> bool:
    return line.startswith("```") and line.strip("` ").isalpha()


def _tile(word: str) -> int:
    if not word.strip("_"):
        return GAP
    if not word.isdecimal() or len(word) > _MAX_TILE_DIGITS:
        raise Refusal("“{text}” is not a tile number.", text=excerpt(word))
    return int(word)


def _size_of(rows: list[list[int]]) -> Size:
    if len(rows) == 1 or all(len(row) == 1 for row in rows):
        count = sum(map(len, rows))
        side = isqrt(count)
        if side * side != count:
            raise Refusal("{count} numbers do not make a square board. Put / between the rows.", count=count)
        return side, side
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise Refusal(
                "The rows are ragged: row 1 has length {first}, but row {row} has length {length}.",
                first=len(rows[0]),
                row=number,
                length=len(row),
            )
    return len(rows[0]), len(rows)


def _check_each_tile_once(tiles: Sequence[int], wanted: tuple[int, ...]) -> None:
    for tile in tiles:
        if type(tile) is not int:
            raise Refusal("“{text}” is not a tile number.", text=excerpt(tile))
    if GAP in tiles and GAP not in wanted:
        raise Refusal("A Swap board has no gap: its tiles run from 1 to {most}.", most=len(wanted))
    if GAP in wanted and GAP not in tiles:
        raise Refusal("The gap is missing. Write it as 0 or _.")
    missing = min(set(wanted).difference(tiles), default=None)
    if missing is None:
        return
    for tile in tiles:
        if tile not in wanted:
            raise Refusal(
                "Tile {tile} is not on a board of this size, and tile {missing} is missing.",
                tile=excerpt(tile),
                missing=missing,
            )
    repeated = next(tile for tile in tiles if tiles.count(tile) > 1)
    if repeated == GAP:
        raise Refusal("The gap is repeated, and tile {missing} is missing.", missing=missing)
    raise Refusal("Tile {tile} is repeated, and tile {missing} is missing.", tile=repeated, missing=missing)
