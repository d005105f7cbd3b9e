"""Solves Slide and Swap in slices: a first answer at once, then shorter ones, and a proof where one is in reach."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.puzzle.board import Board, Move, Rule
from game.solver.deepening import solution_within
from game.solver.join import JoinSearch, largest_group_home
from game.solver.pattern_space import PatternSpace, pattern_space
from game.solver.shortening import candidates, construct
from game.solver.slide_space import exact_slide_space, rough_slide_space
from game.solver.space import Space
from game.solver.swap_space import exact_swap_space, rough_swap_space
from game.solver.swaps import swap_freely
from game.solver.tables import Tables, wants_tables

_ALWAYS_PROVED_CELLS = 12
_MOST_PROOF_NODES = 50_000_000
_REACH_MOVES = {"slide": 14, "neighbours": 4}
"""A proof is worth real effort only when the solution is at most this much longer than the bound."""
_PROOF_SLICES_PER_TURN = {"slide": 6, "neighbours": 2}
_TABLE_PROOF_SLICES_PER_TURN = 20
"""With the tables, a proof often ends before the widest beam would."""
_TURNS_PER_IDLE_PROOF = 32
"""Out of reach, the proof still gets a slice now and then, since the bound is shown as progress."""
_SLICES_PER_REPORT = 2000


class Answer(NamedTuple):
    moves: tuple[Move, ...]
    optimal: bool
    nodes: int
    """The searches have generated this many boards so far."""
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
    moves = yield from (largest_group_home(board) if rule == "join" else construct(board, rule))
    answer = Answer(moves, False, 0, 0)
    yield answer
    yield from improve(board, rule, tables, answer)


def improve(board: Board, rule: Rule, tables: Tables | None, known: Answer) -> Iterator[Answer | None]:
    """Goes on as `solve` does, from an answer that is already known."""
    search = JoinSearch(board, known.moves, known.bound) if rule == "join" else _Search(board, rule, tables, known)
    earlier_nodes = known.nodes

    def answer() -> Answer:
        return Answer(search.moves, len(search.moves) == search.bound, earlier_nodes + search.generated, search.bound)

    for count, _ in enumerate(search.run(), 1):
        # The reports in between keep the count of nodes fresh for a caller that stops early.
        if len(search.moves) < len(known.moves) or search.bound > known.bound or count % _SLICES_PER_REPORT == 0:
            known = answer()
            yield known
            if known.optimal:
                return
        else:
            yield None
    yield answer()


class _Search:
    """Two searches take turns: one shortens the solution and the other raises the bound, until the two meet."""

    def __init__(self, board: Board, rule: Rule, tables: Tables | None, known: Answer) -> None:
        self.board, self.rule, self._tables = board, rule, tables
        self.moves, self.bound = known.moves, known.bound
        self._spaces: set[Space] = set()

    @property
    def generated(self) -> int:
        return sum(space.generated for space in self._spaces)

    def run(self) -> Iterator[None]:
        board, rule, tables = self.board, self.rule, self._tables
        exact: Space
        rough: Space
        patterns = (yield from tables.unpack()) if tables and wants_tables(board.size, rule) else None
        if patterns:
            exact = rough = yield from pattern_space(board, patterns)
        elif rule == "slide":
            exact, rough = (yield from exact_slide_space(board)), (yield from rough_slide_space(board))
        else:
            exact, rough = (yield from exact_swap_space(board)), (yield from rough_swap_space(board))
        self._spaces = {exact, rough}
        yield
        proof = self._prove(exact)
        slices_in_reach = _TABLE_PROOF_SLICES_PER_TURN if patterns else _PROOF_SLICES_PER_TURN[rule]
        for turn, moves in enumerate(candidates(board, rule, rough, len(self.moves))):
            if moves is not None and len(moves) < len(self.moves):
                self.moves = moves
            yield
            proof_slices = slices_in_reach if self._in_reach() else int(turn % _TURNS_PER_IDLE_PROOF == 0)
            for _ in range(proof_slices):
                yield next(proof)
        to_the_end = patterns or len(board.tiles) <= _ALWAYS_PROVED_CELLS
        while to_the_end or (self._in_reach() and exact.generated < _MOST_PROOF_NODES):
            yield next(proof)

    def _in_reach(self) -> bool:
        return len(self.moves) - self.bound <= _REACH_MOVES[self.rule]

    def _prove(self, space: Space) -> Iterator[None]:
        """Raises the bound for as long as it is asked. `improve` stops asking once the bound has met the solution."""
        root = space.root(self.board)
        bound = max(self.bound, root[0])
        # Every move changes the parity of the arrangement, so a board's solutions are all odd or all even.
        self.bound = bound + (len(self.moves) - bound) % 2
        search = space.solution_of if isinstance(space, PatternSpace) else partial(solution_within, space)
        while True:
            yield
            moves = yield from search(root, self.bound)
            if moves is None:
                self.bound += 2
            else:
                self.moves = moves
