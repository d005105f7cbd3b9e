"""Slide's rules, as the core sees them."""

from datetime import date

from game.chance import Chance
from game.games.slide import levels
from game.games.slide.settings import ARROWS, COLOURS, HOVER
from game.games.tiles.levels import LevelBoard
from game.games.tiles.setup import PuzzleLink
from game.games.tiles.spec import PuzzleSpec
from game.site import Site


class SlideSpec(PuzzleSpec):
    id = "slide"
    rules = ("slide",)
    expert_settings = (HOVER, COLOURS, ARROWS)
    first_field = 30

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        # It begins with the second album, so that the two puzzles do not show a new player the same pictures.
        self.first_picture = sum(picture.album == site.pictures[0].album for picture in site.pictures)

    def daily_seed(self, day: date) -> int:
        return 3 * day.toordinal()

    def daily(self, day: date, chance: Chance) -> PuzzleLink:
        return self.daily_deal(day, chance, "slide", (4, 4), day.toordinal())

    def level_board(self, number: int) -> LevelBoard:
        return levels.level(number)
