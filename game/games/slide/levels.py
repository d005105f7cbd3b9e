"""Slide's levels."""

from functools import lru_cache

from game.chance import Chance
from game.games.slide.level_data import ROWS
from game.games.tiles.levels import LevelBoard, level_board
from game.puzzle.board import GAP, Board, Size
from game.puzzle.deals import deal

_SALT = 0x5100_0000
_ROUND: tuple[Size, ...] = (
    (3, 4),
    (4, 4),
    (3, 5),
    (4, 4),
    (4, 5),
    (3, 4),
    (4, 4),
    (4, 5),
    (5, 5),
    (4, 4),
    (4, 5),
    (5, 6),
)


@lru_cache(maxsize=64)
def level(number: int) -> LevelBoard:
    return level_board(number, ROWS, _endless, _SALT)


def _endless(number: int, chance: Chance) -> LevelBoard:
    board = deal(_ROUND[(number - 1) % len(_ROUND)], "slide", chance.below)
    return LevelBoard("slide", board, _par(board))


def _par(board: Board) -> int:
    """Estimates a little more than solving row by row takes, from the tiles' distance from home."""
    distance = sum(board.distance(cell, board.home(tile)) for cell, tile in enumerate(board.tiles) if tile != GAP)
    return distance * (12 + board.columns) // 5 + 3 * len(board.tiles)
