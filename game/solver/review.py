"""Shows where a Slide solve lost moves, by comparing stretches of it with the solver."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from game.puzzle.board import Move
from game.puzzle.history import History
from game.puzzle.reconstruction import single_moves
from game.solver.search import Answer, improve
from game.solver.tables import Tables

_MOST_STRETCHES = 8
_LEAST_STEPS = 4
_SLICES_PER_STRETCH = 4000


class Stretch(NamedTuple):
    start: int
    end: int
    """These are places in the history, counted in steps."""
    lost: int
    """This is the stretch's moves, less how much nearer to solved they came."""
    best: Answer
    """This is the solver's way from the stretch's start."""


def review(history: History, tables: Tables | None = None) -> Iterator[Stretch | None]:
    """Yields None between slices, and the stretches of a finished solve, the last first.

    Each search starts from the player's own moves and the best way on from them. So no loss is negative, and the
    losses add up to the solve's length less the best found. They are exact where the answers are proved.
    """
    count = max(1, min(_MOST_STRETCHES, history.cursor // _LEAST_STEPS))
    places = [history.cursor * number // count for number in range(count + 1)]
    onward: tuple[Move, ...] = ()
    for end, start in pairwise(reversed(places)):
        played = single_moves(history, start, end) + onward
        best = Answer(played, False, 0, 0)
        for answer in islice(improve(history.board_at(start), "slide", tables, best), _SLICES_PER_STRETCH):
            best = answer or best
            yield None
        onward = best.moves
        yield Stretch(start, end, len(played) - len(onward), best)
