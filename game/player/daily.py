"""The three games of a calendar date. Every release must deal them alike: docs/formats.md has the recipe."""

from game.chance import Chance
from game.player.addresses import read_date
from game.player.setups import GAMES, Link, PuzzleLink, PuzzleSetup, SnakeLink
from game.puzzle.deals import deal
from game.snake.options import Options

# These lists are the daily games' own, so that a new picture, mode or twist changes no date's game.
_PICTURES = (
    *("red-panda", "bridge", "citrus", "giraffe", "colosseum"),
    *("honey-bee", "waves", "pika", "singapore", "casa-mila"),
)
_MODES = ("walls", "wrap", "maze1", "walls", "maze2", "wrap", "maze3")
_TWISTS = ("portals", "bricks", "poison", "bonus")


def daily_game(game: str, date: str) -> Link:
    day = read_date(date).toordinal()
    chance = Chance(day * 3 + GAMES.index(game))
    if game == "snake":
        options = Options((17, 15), 150, _MODES[day % 7], (_TWISTS[day % 4],))
        return SnakeLink(options, chance.word(), daily=date)
    if game == "slide":
        setup = PuzzleSetup("slide", (4, 4), "full", _PICTURES[day % 10])
    else:
        setup = PuzzleSetup("neighbours" if day % 2 else "free", (5, 5), "full", _PICTURES[(day + 5) % 10])
    return PuzzleLink(setup, deal(setup.size, setup.rule, chance.below), date)
