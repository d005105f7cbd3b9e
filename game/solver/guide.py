"""Keeps a solution at hand for the position in play, for hints, the played solution and the result card."""

from collections.abc import Iterator

from game.puzzle.board import MAX_SIDE, Board, Rule
from game.puzzle.rules import played
from game.solver.search import Answer, improve, solve
from game.solver.tables import Tables


class Guide:
    """A plan is only ever replaced by a shorter one, so following hints always finishes the board."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self.tables: Tables | None = None
        self.answer: Answer | None = None
        """This is the best solution known for the followed board."""
        self._board: Board | None = None
        self._work: Iterator[Answer | None] | None = None
        self._work_tables: Tables | None = None

    def follow(self, board: Board, shown: Answer | None = None) -> None:
        """Names the position now. A few steps along the plan keep the rest of it; any other starts afresh.

        `shown` is an earlier answer for the last position, which the player may have followed instead.
        """
        if board == self._board:
            return
        self.answer = self._rest_of(self.answer, board) or self._rest_of(shown, board)
        self._board, self._work = board, None

    def think(self) -> bool:
        """Does one slice of work. False means that there is nothing more to do."""
        board, known = self._board, self.answer
        if board is None or (known and known.optimal):
            return False
        if self._work is None or self.tables is not self._work_tables:
            tables = self._work_tables = self.tables
            self._work = improve(board, self.rule, tables, known) if known else solve(board, self.rule, tables)
        for answer in self._work:
            self.answer = answer or known
            return True
        return False

    def _rest_of(self, plan: Answer | None, board: Board) -> Answer | None:
        reached = self._board
        if plan and reached:
            # One push can slide a whole line of tiles.
            for steps, move in enumerate(plan.moves[:MAX_SIDE], 1):
                reached = played(reached, self.rule, [move])
                if reached == board:
                    rest = plan.moves[steps:]
                    bound = max(0, plan.bound - steps)
                    return Answer(rest, len(rest) == bound, plan.nodes, bound)
        return None
