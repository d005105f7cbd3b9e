"""Finds solutions without proof: one by construction, then many from ever wider beams."""

from collections.abc import Generator, Iterator

from game.puzzle.board import Board, Move, Rule
from game.solver.beam import beam
from game.solver.slide_lines import slide_by_lines
from game.solver.space import Sliced, Space
from game.solver.swap_polish import polish
from game.solver.swaps import swap_in_order

_WIDEST_BEAM, _MOST_TILES_IN_A_BEAM = 2048, 100_000
_NARROWINGS = 256, 64, 16, 4, 1
_MOST_RESTARTS = 4
_CELLS_PER_POLISH = 16

Moves = tuple[Move, ...]


def construct(board: Board, rule: Rule) -> Sliced[Moves]:
    return slide_by_lines(board) if rule == "slide" else swap_in_order(board)


def candidates(board: Board, rule: Rule, space: Space, length_to_beat: int) -> Iterator[Moves | None]:
    """Yields None between slices, and solutions, which tend to get shorter."""
    cells = len(board.tiles)
    widest = min(_WIDEST_BEAM, _MOST_TILES_IN_A_BEAM // cells)
    for narrowing in _NARROWINGS:
        width = widest // narrowing
        moves = yield from _descend(board, rule, space, width, length_to_beat)
        if rule == "neighbours":
            yield from polish(board, moves, width * cells // _CELLS_PER_POLISH)


def _descend(
    board: Board, rule: Rule, space: Space, width: int, most_moves: int
) -> Generator[Moves | None, None, Moves]:
    """A beam often stalls with a few tiles astray. Construction finishes the job, or starts it for another beam."""
    done: Moves = ()
    best: Moves = ()
    for _ in range(_MOST_RESTARTS):
        done += yield from beam(space, board.after(done), width, most_moves - len(done))
        yield None
        rest = yield from construct(board.after(done), rule)
        if best and len(done) + len(rest) >= len(best):
            break
        best = done + rest
        yield best
        if len(rest) <= len(board.tiles):
            break
        done += rest[: len(board.tiles)]
    return best
