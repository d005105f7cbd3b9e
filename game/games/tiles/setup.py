"""What a puzzle is to be: the choices that its options, a link, a level or a date makes."""

from collections.abc import Hashable
from typing import NamedTuple

from game.puzzle.board import Board, Rule, Size
from game.puzzle.deals import Difficulty
from game.site import DEFAULT_PICTURE

NUMBERS = "numbers"


class PuzzleSetup(NamedTuple):
    rule: Rule
    size: Size = (3, 3)
    difficulty: Difficulty = "full"
    picture: str = DEFAULT_PICTURE

    @property
    def game(self) -> str:
        return "slide" if self.rule == "slide" else "swap"


class PuzzleLink(NamedTuple):
    options: PuzzleSetup
    board: Board | None = None
    extra: Hashable = None  # One puzzle's link may ask for more, such as Slide's for a marathon.
    aspect_percent: int = 0  # A shared deal keeps its shape, and so the same part of its picture.

    @property
    def game(self) -> str:
        return self.options.game

    def with_picture(self, name: str) -> "PuzzleLink":
        return self._replace(options=self.options._replace(picture=name))
