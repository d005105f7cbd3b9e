"""What the two puzzles' levels have in common. A released level never changes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.chance import Chance
from game.puzzle.board import Board, Rule

DESIGNED_LEVELS = 48
LEVEL_ASPECT = 3 / 4  # A level's board has this width over height on every device.


class LevelBoard(NamedTuple):
    rule: Rule
    board: Board
    par: int  # This many moves or fewer earn three stars.

    @property
    def two_star_moves(self) -> int:
        return self.par + max(3, self.par * 2 // 3)


LevelRow = tuple[Rule, int, int, str]
"""A row, as tools/levels.py writes it, has the rule, the par, the columns and the tiles."""


def level_board(
    number: int, rows: Sequence[LevelRow], endless: Callable[[int, Chance], LevelBoard], salt: int
) -> LevelBoard:
    if number > len(rows):
        return endless(number, Chance(salt + number))
    rule, par, columns, text = rows[number - 1]
    tiles = tuple(map(int, text.split()))
    return LevelBoard(rule, Board(columns, len(tiles) // columns, tiles), par)
