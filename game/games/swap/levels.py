"""Swap's levels."""

from functools import lru_cache

from game.chance import Chance
from game.games.swap.level_data import ROWS
from game.games.swap.method import par_for
from game.games.tiles.levels import LevelBoard, level_board
from game.puzzle.board import Rule, Size
from game.puzzle.deals import deal

_SALT = 0x5A00_0000
# The endless levels go round this list.
_ROUND: tuple[tuple[Rule, Size], ...] = (
    *(("join", (4, 5)), ("join", (4, 6)), ("join", (5, 6)), ("free", (4, 5))),
    *(("join", (5, 6)), ("join", (5, 7)), ("join", (6, 7)), ("neighbours", (4, 4))),
    *(("join", (5, 6)), ("join", (5, 7)), ("join", (6, 7)), ("join", (6, 8))),
)


@lru_cache(maxsize=64)
def level(number: int) -> LevelBoard:
    return level_board(number, ROWS, _endless, _SALT)


def _endless(number: int, chance: Chance) -> LevelBoard:
    rule, size = _ROUND[(number - 1) % len(_ROUND)]
    board = deal(size, "free", chance.below)
    return LevelBoard(rule, board, par_for(board, rule))
