"""What a Slide link can ask for beyond a board: several boards on one clock, a solve to watch, or a lesson."""

from typing import NamedTuple

from game.games.tiles.setup import PuzzleLink
from game.puzzle.board import MIN_SIDE, Board, Size

MOST_MARATHON_BOARDS = 100


class Series(NamedTuple):
    """A relay is every square size from the given one down to 2x2. A marathon is so many boards of one size."""

    marathon: int = 0  # This is 0 for a relay.
    boards: tuple[Board, ...] = ()  # If there are none, the boards are dealt by chance.

    def sizes(self, first: Size) -> list[Size]:
        if self.marathon:
            return [first] * self.marathon
        return [(side, side) for side in range(first[0], MIN_SIDE - 1, -1)]


class Solution(NamedTuple):
    letters: str
    times: str = ""  # This lists the milliseconds before each letter but the first, with commas between.
    ms: int = 0  # This is the whole solve's time, where `times` do not add up to it.
    marks: tuple[str, ...] = ()


class Lesson(NamedTuple):
    number: int
    after_level: int
    board: Board


LESSONS = (
    Lesson(1, 3, Board(3, 3, (4, 0, 2, 5, 8, 3, 7, 6, 1))),
    Lesson(2, 6, Board(3, 3, (1, 3, 5, 4, 0, 2, 7, 8, 6))),
    Lesson(3, 9, Board(3, 3, (1, 2, 3, 7, 0, 5, 8, 4, 6))),
)


def series_of(link: PuzzleLink) -> Series | None:
    return link.extra if isinstance(link.extra, Series) else None


def solution_keys(solution: Solution) -> dict[str, object]:
    letters, times, ms, marks = solution
    return {"solution": letters, "times": times, "time": ms or "", "marks": ",".join(marks)}
