"""What a Slide link can ask for beyond a board: several boards on one clock, a solve to watch, or a lesson."""

from typing import NamedTuple

from game.games.tiles.setup import PuzzleLink, PuzzleSetup
from game.puzzle.board import MIN_SIDE, Board, Size

MOST_MARATHON_BOARDS = 100


class Series(NamedTuple):
    """A relay is every square size from the given one down to 2x2. A marathon is so many boards of one size."""

    marathon: int = 0  # 0 for a relay.

    def sizes(self, first: Size) -> list[Size]:
        return [first] * self.marathon or [(side, side) for side in range(first[0], MIN_SIDE - 1, -1)]


class Solution(NamedTuple):
    letters: str
    times: str = ""  # The milliseconds before each letter but the first, with commas.


class Lesson(NamedTuple):
    number: int
    after_level: int
    board: Board


LESSONS = (
    Lesson(1, 3, Board(3, 3, (4, 0, 2, 5, 8, 3, 7, 6, 1))),
    Lesson(2, 6, Board(3, 3, (1, 3, 5, 4, 0, 2, 7, 8, 6))),
    Lesson(3, 9, Board(3, 3, (1, 2, 3, 7, 0, 5, 8, 4, 6))),
)

Extra = Series | Solution | Lesson


class SlideLink(PuzzleLink):
    """Programs unpack a PuzzleLink into its three fields, so what is extra is no fourth."""

    extra: Extra

    def with_picture(self, name: str) -> PuzzleLink:
        return link_with(self.extra, self.setup._replace(picture=name), self.board)


def link_with(extra: Extra | None, setup: PuzzleSetup, board: Board | None = None) -> PuzzleLink:
    if extra is None:
        return PuzzleLink(setup, board)
    link = SlideLink(setup, board)
    link.extra = extra
    return link


def extra_of(link: PuzzleLink) -> Extra | None:
    return link.extra if isinstance(link, SlideLink) else None


def series_of(link: PuzzleLink) -> Series | None:
    return extra if isinstance(extra := extra_of(link), Series) else None
