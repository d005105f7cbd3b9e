"""Swap's rules, as the core sees them."""

from datetime import date

from game.chance import Chance
from game.games.swap import levels
from game.games.tiles.levels import LevelBoard
from game.games.tiles.setup import PuzzleLink
from game.games.tiles.spec import PuzzleSpec


class SwapSpec(PuzzleSpec):
    id = "swap"
    rules = ("free", "neighbours", "join")

    def daily_seed(self, day: date) -> int:
        return 3 * day.toordinal() + 1

    def daily(self, day: date, chance: Chance) -> PuzzleLink:
        number = day.toordinal()
        return self.daily_deal(day, chance, "neighbours" if number % 2 else "free", (5, 5), number + 5)

    def level_board(self, number: int) -> LevelBoard:
        return levels.level(number)

    def waits_for_start(self, setup: PuzzleLink) -> bool:
        return setup.board is None or bool(setup.daily)
