"""The first release's names for what a link says. Each now lies in its game's folder."""

from game.games.snake.released import SnakeLink
from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.site import DEFAULT_PICTURE

__all__ = ["DEFAULT_PICTURE", "GAMES", "NUMBERS", "OWN_PHOTO", "Link", "PuzzleLink", "PuzzleSetup", "SnakeLink"]

GAMES = ("slide", "swap", "snake")
OWN_PHOTO = "/own"

Link = PuzzleLink | SnakeLink
