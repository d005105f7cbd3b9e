"""A solve as the keys of a link, and back. Each letter is one gesture, so that it can have its time."""

from itertools import accumulate, pairwise

from game.games.slide.links import Solution
from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.player.spec import Mark
from game.puzzle.board import Board
from game.puzzle.history import History
from game.puzzle.reconstruction import read_reconstruction, read_solution, single_moves, write_solution
from game.refusal import Refusal, whole_number

_UNTIMED_STEP_MS = 350
_LONGEST_STEP_MS = 86_400_000
_MOST_TIMED_STEPS = 600  # Every solve is saved with its replay, and a browser's storage is small.


def solution_of(history: History, is_timed: bool = True) -> Solution:
    columns, steps = history.start.columns, history.steps[: history.cursor]
    if not is_timed or len(steps) > _MOST_TIMED_STEPS:
        return Solution(write_solution(columns, single_moves(history)), ms=steps[-1].at_ms if is_timed else 0)
    letters = "".join(write_solution(columns, single_moves(history, at, at + 1)) for at in range(len(steps)))
    waits = (max(0, min(_LONGEST_STEP_MS, after.at_ms - before.at_ms)) for before, after in pairwise(steps))
    # The clock ran before the first of these steps if earlier ones were undone.
    return Solution(letters, ",".join(map(str, waits)), steps[-1].at_ms if steps[0].at_ms else 0)


def history_of(board: Board, solution: Solution) -> History:
    """Raises Refusal unless it solves the board."""
    history = read_solution(board, solution.letters, _UNTIMED_STEP_MS)
    if not history.solved:
        raise Refusal("The solution ends after {count} moves, and the board is not solved.", count=history.moves)
    if solution.times:
        waits = solution.times.split(",")
        if len(waits) != len(history.steps) - 1:
            raise Refusal("The times do not match the solution's moves.")
        waits_ms = [whole_number(wait, "times", 0, _LONGEST_STEP_MS) for wait in waits]
        moments = accumulate(waits_ms, initial=max(0, solution.ms - sum(waits_ms)))
        history.steps = [step._replace(at_ms=ms) for step, ms in zip(history.steps, moments, strict=True)]
    return history


def pasted_solve(text: str) -> PuzzleLink | None:
    """Returns a solve to watch or a scramble to play, or None if the text has no moves. Wrong moves are refused."""
    if (history := read_reconstruction(text)) is None:
        return None
    link = PuzzleLink(PuzzleSetup("slide", history.start.size, picture=NUMBERS), history.start)
    if not history.steps:
        return link
    line = text.partition("Marks:")[2].partition("\n")[0]
    solution = solution_of(history, is_timed=False)._replace(marks=tuple(mark for mark in Mark if mark in line.split()))
    return link._replace(extra=solution)
