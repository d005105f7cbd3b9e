"""A level of either puzzle: 48 on the site's pictures, then colour fields for ever. A released level never changes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.chance import Chance
from game.puzzle.board import Board, Rule
from game.site import STOCK

ALBUM_LEVELS = len(STOCK.pictures)
LEVEL_ASPECT = 3 / 4  # Width over height, on every device.
FIELD_PREFIX = "field-"


class Level(NamedTuple):
    rule: Rule
    board: Board
    par: int  # The most moves that earn three stars.


LevelRow = tuple[Rule, int, int, str]
"""As tools/levels.py writes it: the rule, the par, the columns and the tiles."""


def level_of(number: int, rows: Sequence[LevelRow], endless: Callable[[int, Chance], Level], salt: int) -> Level:
    if number > len(rows):
        return endless(number, Chance(salt + number))
    rule, par, columns, text = rows[number - 1]
    tiles = tuple(map(int, text.split()))
    return Level(rule, Board(columns, len(tiles) // columns, tiles), par)


def two_star_moves(par: int) -> int:
    return par + max(3, par * 2 // 3)
