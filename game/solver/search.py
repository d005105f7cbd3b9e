"""Solves Slide and Swap in slices: a first answer at once, then shorter ones, and a proof where one is in reach."""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.board import Board, Move, Rule
from game.solver.beam import beam
from game.solver.deepening import solution_within
from game.solver.pattern_space import pattern_space
from game.solver.slide_lines import slide_by_lines
from game.solver.slide_space import slide_space
from game.solver.space import Sliced, Space
from game.solver.swap_proof_space import swap_proof_space
from game.solver.swap_space import swap_space
from game.solver.swaps import swap_freely, swap_in_order
from game.solver.tables import Tables, wants_tables

_BEAM_WIDTHS = 4, 16, 64, 256, 1024, 4096
_ALWAYS_PROVED_CELLS = 12
_MOST_PROOF_NODES = 20_000_000
_PROOF_IN_REACH_MOVES = 12


class Answer(NamedTuple):
    moves: tuple[Move, ...]
    optimal: bool
    nodes: int
    """How many boards the searches have generated so far."""
    bound: int
    """No solution is shorter than this."""


def solve(board: Board, rule: Rule, tables: Tables | None = None) -> Iterator[Answer | None]:
    """Yields None between slices of work, and an answer whenever its moves get fewer or its bound rises.

    The board must be solvable. The work ends with a proof, or when there is nothing more to try.
    """
    if rule == "free" or board.solved:
        moves = () if board.solved else swap_freely(board)
        yield Answer(moves, True, 0, len(moves))
        return
    moves = yield from _construct(board, rule)
    answer = Answer(moves, False, 0, 0)
    yield answer
    yield from improve(board, rule, tables, answer)


def improve(board: Board, rule: Rule, tables: Tables | None, known: Answer) -> Iterator[Answer | None]:
    """Goes on as `solve` does, from an answer that is already known."""
    search = _Search(board, rule, known)
    for _ in search.run(tables):
        if len(search.moves) < len(known.moves) or search.bound > known.bound:
            known = search.answer()
            yield known
            if known.optimal:
                return
        else:
            yield None
    yield search.answer()


def _construct(board: Board, rule: Rule) -> Sliced[tuple[Move, ...]]:
    return slide_by_lines(board) if rule == "slide" else swap_in_order(board)


class _Search:
    """Two searches take turns: beams shorten the solution, and deepening raises the bound, until the two meet."""

    def __init__(self, board: Board, rule: Rule, known: Answer) -> None:
        self.board, self.rule = board, rule
        self.moves, self.bound, self._earlier_nodes = known.moves, known.bound, known.nodes
        self._spaces: set[Space] = set()

    def answer(self) -> Answer:
        nodes = self._earlier_nodes + sum(space.generated for space in self._spaces)
        return Answer(self.moves, len(self.moves) == self.bound, nodes, self.bound)

    def run(self, tables: Tables | None) -> Iterator[None]:
        board = self.board
        exact: Space
        rough: Space
        patterns = (yield from tables.unpack()) if tables and wants_tables(board.size, self.rule) else None
        if patterns:
            exact = rough = yield from pattern_space(board, patterns)
        elif self.rule == "slide":
            exact = yield from slide_space(board)
            rough = yield from slide_space(board)
        else:
            exact = yield from swap_proof_space(board)
            rough = yield from swap_space(board)
        self._spaces = {exact, rough}
        proof = self._prove(exact, bool(patterns) or len(board.tiles) <= _ALWAYS_PROVED_CELLS)
        for turn, _ in enumerate(self._shorten(rough)):
            yield
            for _ in range(2 if len(self.moves) - self.bound <= _PROOF_IN_REACH_MOVES else turn % 32 == 0):
                yield next(proof, None)
        yield from proof

    def _shorten(self, space: Space) -> Iterator[None]:
        for width in _BEAM_WIDTHS:
            start = yield from beam(space, width, len(self.moves) - 2)
            yield
            moves = start + (yield from _construct(self.board.after(start), self.rule))
            if len(moves) < len(self.moves):
                self.moves = moves
            yield

    def _prove(self, space: Space, to_the_end: bool) -> Iterator[None]:
        # Every move changes the parity of the arrangement, so all solutions are odd or all are even.
        bound = max(self.bound, space.root[0])
        self.bound = bound + (len(self.moves) - bound) % 2
        while True:
            yield
            depth = solution_within(space, self.bound)
            try:
                while to_the_end or space.generated < _MOST_PROOF_NODES:
                    yield next(depth)
                return
            except StopIteration as end:
                if end.value is None:
                    self.bound += 2
                else:
                    self.moves = end.value
