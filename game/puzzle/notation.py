"""Boards as text: "8 6 7/2 5 4/3 0 1", and the other ways in which people type or paste them."""

from collections.abc import Sequence
from math import isqrt

from game.puzzle.board import GAP, MAX_SIDE, MIN_SIDE, Board, Rule, Size, solved_board
from game.puzzle.board_text import Rows, rows_in, rows_with_blank
from game.puzzle.rules import solvable
from game.refusal import Refusal, excerpt

MAX_TEXT_LENGTH = 4000


class GapFirstRefusal(Refusal):
    """The board could be solved if its goal had the gap in the first cell, as in many papers and courses."""


def write_board(board: Board) -> str:
    starts = range(0, len(board.tiles), board.columns)
    return "/".join(" ".join(map(str, board.tiles[start : start + board.columns])) for start in starts)


def read_board(text: str, rule: Rule) -> Board:
    """Reads rows of tiles, or one flat list for a square board. docs/solver.md lists the forms."""
    return _checked_solvable(read_arrangement(text, rule), rule)


def read_arrangement(text: str, rule: Rule) -> Board:
    """Reads a board as `read_board` does, but it need not be solvable."""
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal("The text is too long for a board: the limit is {most} characters.", most=MAX_TEXT_LENGTH)
    rows = rows_in(text)
    if not rows:
        raise Refusal("The board is empty. Write one like 8 6 7/2 5 4/3 0 1.")
    rows = _without_line_numbers(_without_size(rows))
    if rule == "slide" and _has_a_blank(rows):
        rows = rows_with_blank(text, rows)
    tiles = [tile for row in rows for tile in row]
    if rule == "slide" and sorted(tiles) == list(range(1, len(tiles) + 1)):
        tiles[tiles.index(len(tiles))] = GAP
    return _checked_arrangement(_size_of(rows), tiles, rule)


def turned(board: Board) -> Board:
    """Half a turn and new numbers change a goal with the gap first into one with the gap last, and back.

    Solvability tells the two goals apart only when both sides are even.
    """
    return board._replace(tiles=tuple(-tile % len(board.tiles) for tile in reversed(board.tiles)))


def checked_board(size: Size, tiles: Sequence[int], rule: Rule) -> Board:
    """Returns the board with these tiles, provided that it can be played and solved."""
    return _checked_solvable(_checked_arrangement(size, tiles, rule), rule)


def _checked_solvable(board: Board, rule: Rule) -> Board:
    if solvable(board, rule):
        return board
    if solvable(turned(board), rule):
        raise GapFirstRefusal(
            "This board is unsolvable here, where the gap ends last. It fits a goal with the gap first."
        )
    raise Refusal("This board is unsolvable. Exchanging any two numbered tiles would make it solvable.")


def _checked_arrangement(size: Size, tiles: Sequence[int], rule: Rule) -> Board:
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
    return Board(columns, rows, tuple(tiles))


def _without_size(rows: Rows) -> Rows:
    """A board may come after its side, or its two sides. Those are no tiles, since their numbers come again."""
    heading, body = (rows[0][:1], [rows[0][1:]]) if len(rows) == 1 else (rows[0], rows[1:])
    tiles = [tile for row in body for tile in row]
    cells = heading[0] * heading[-1]
    written = cells - 1 if len(body) > 1 and GAP not in tiles and len(tiles) < cells else cells
    if len(heading) > 2 or len(tiles) != written or not set(heading) <= set(tiles) - {GAP}:
        return rows
    return body


def _without_line_numbers(rows: Rows) -> Rows:
    """A list of boards may number each, and a table its rows. Such numbers repeat tiles, or fit no square board."""
    first, rest = [row[0] for row in rows if row], [row[1:] for row in rows]
    tiles = sorted(tile for row in rest for tile in row)
    if not tiles or tiles != list(range(tiles[0], tiles[0] + len(tiles))) or tiles[0] > 1:
        return rows
    if len(rows) > 1:
        are_counted = first in (list(range(len(rows))), list(range(1, len(rows) + 1)))
        return rest if are_counted and first[-1] in tiles else rows
    count = len(rows[0])
    fits_an_oblong = any(count % side == 0 and count // side <= MAX_SIDE for side in range(MIN_SIDE, MAX_SIDE + 1))
    could_be_a_tile = fits_an_oblong and first[0] in (tiles[0] - 1, tiles[-1] + 1)
    return rest if isqrt(len(tiles)) ** 2 == len(tiles) > 4 and not could_be_a_tile else rows


def _has_a_blank(rows: Rows) -> bool:
    tiles = sorted(tile for row in rows for tile in row)
    is_short_by_one = len(rows) > 1 and len(tiles) == len(rows) * max(map(len, rows)) - 1
    return is_short_by_one and tiles == list(range(1, len(tiles) + 1))


def _size_of(rows: Rows) -> Size:
    if len(rows) == 1 or all(len(row) == 1 for row in rows):
        count = sum(map(len, rows))
        side = isqrt(count)
        if side * side == count:
            return side, side
        for short in range(side, MIN_SIDE - 1, -1):
            if count % short == 0 and count // short <= MAX_SIDE:
                raise Refusal(
                    "{count} numbers could be a {wide} board or a {tall} one. Put / between the rows.",
                    count=count,
                    wide=f"{count // short}x{short}",
                    tall=f"{short}x{count // short}",
                )
        raise Refusal("{count} numbers do not make a square board. Put / between the rows.", count=count)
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
