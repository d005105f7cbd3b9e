"""Swap's rules, as the core sees them."""

from game.games.swap import levels
from game.games.swap.method import par_for
from game.games.tiles.levels import LevelBoard
from game.games.tiles.setup import PuzzleLink, PuzzleSetup
from game.games.tiles.spec import PuzzleSpec
from game.puzzle.board import Board, Rule


class SwapSpec(PuzzleSpec):
    id = "swap"
    rules = ("free", "neighbours", "join")
    first_rule = "join"
    week = (
        PuzzleSetup("join", (3, 4)),
        PuzzleSetup("free", (3, 5)),
        PuzzleSetup("join", (4, 5)),
        PuzzleSetup("join", (4, 6)),
        PuzzleSetup("join", (5, 6)),
        PuzzleSetup("join", (5, 7)),
        PuzzleSetup("join", (6, 8)),
    )

    def par_of(self, board: Board, rule: Rule) -> int:
        return par_for(board, rule)

    def level_board(self, number: int) -> LevelBoard:
        return levels.level(number)

    def waits_for_start(self, setup: PuzzleLink) -> bool:
        return setup.board is None
