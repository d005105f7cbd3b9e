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
_MOST_BEAMS_PER_WIDTH = 5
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
    start: Board, rule: Rule, space: Space, width: int, most_moves: int
) -> Generator[Moves | None, None, Moves]:
    """A beam often stalls with a few tiles astray. Construction finishes the job, or starts it for another beam."""
    board = start
    done: Moves = ()
    best: Moves = ()
    push = len(board.tiles) // 2
    for _ in range(_MOST_BEAMS_PER_WIDTH):
        done += yield from beam(space, board, width, most_moves - len(done))
        yield None
        board = start.after(done)
        rest = yield from construct(board, rule)
        yield None
        if not best or len(done) + len(rest) < len(best):
            best = done + rest
            most_moves = min(most_moves, len(best))
            yield best
        if len(rest) <= push or len(done) + push >= most_moves:
            break
        done, board = done + rest[:push], board.after(rest[:push])
    return best
