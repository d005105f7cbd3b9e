"""Swap's levels."""

from game.chance import Chance
from game.games.swap.level_data import ROWS
from game.games.swap.method import par_for
from game.games.tiles.levels import Level, level_of
from game.puzzle.board import Rule, Size
from game.puzzle.deals import deal

_SALT = 0x5A00_0000
# The endless levels go round this list. Each entry always meets the same layout of colour field.
_ROUND: tuple[tuple[Rule, Size], ...] = (
    *(("join", (4, 5)), ("join", (4, 6)), ("join", (5, 6)), ("free", (4, 5))),
    *(("join", (5, 6)), ("join", (5, 7)), ("join", (6, 7)), ("neighbours", (4, 4))),
    *(("join", (5, 6)), ("join", (5, 7)), ("join", (6, 7)), ("join", (6, 8))),
)


def level(number: int) -> Level:
    return level_of(number, ROWS, _endless, _SALT)


def _endless(number: int, chance: Chance) -> Level:
    rule, size = _ROUND[(number - 1) % len(_ROUND)]
    board = deal(size, "free", chance.below)
    return Level(rule, board, par_for(board, rule))
