"""What a game is to be: the choices that a set-up screen, a link or the calendar makes."""

from typing import NamedTuple

from game.puzzle.board import Board, Rule, Size
from game.puzzle.deals import Difficulty
from game.snake.options import Options
from game.snake.replay import Replay

GAMES = ("slide", "swap", "snake")
DEFAULT_PICTURE = "red-panda"
NUMBERS = "numbers"
OWN_PHOTO = "/own"  # No picture file can have this name.


class PuzzleSetup(NamedTuple):
    rule: Rule
    size: Size = (3, 3)
    difficulty: Difficulty = "full"
    picture: str = DEFAULT_PICTURE

    @property
    def game(self) -> str:
        return "slide" if self.rule == "slide" else "swap"


class PuzzleLink(NamedTuple):
    setup: PuzzleSetup
    board: Board | None = None
    daily: str = ""

    @property
    def game(self) -> str:
        return self.setup.game


class SnakeLink(NamedTuple):
    options: Options
    seed: int | None = None
    replay: Replay | None = None
    daily: str = ""

    @property
    def game(self) -> str:
        return "snake"


Link = PuzzleLink | SnakeLink
