"""The solver at the player's side: hints, the played solution, and the figure to compare a result with.

The arrow on show never changes. A shorter plan that begins with the same move replaces the old one. If it begins with
another, the caption says so, and the next press of Hint shows it.
"""

from enum import Enum, auto
from functools import cache

from game.games.tiles.words import moves_text
from game.puzzle.board import Board, Move, Rule
from game.scenes.stage import Stage
from game.solver.guide import Guide
from game.solver.search import Answer
from game.solver.tables import TABLE_FILE, Tables, wants_tables
from game.ui.language import say


class Task(Enum):
    HINT = auto()
    SOLVE = auto()
    COMPARE = auto()


STILL_FRAME_MS = 15
"""The solver may have this much of a frame in which nothing moves. Input is still read at every frame."""
_SHARE_ONCE_READY = 0.5
"""Once a plan is at hand, the solver takes only this share of its usual time, so that tiles move smoothly."""
_PATIENCE_MS = {Task.HINT: 600, Task.SOLVE: 1500, Task.COMPARE: 3000}
"""Each task waits this long for a better answer than the first."""
_PATIENCE_ON_A_PLAN_MS = 150
_GIVES_UP_MS = 60_000
_CELLS_SOON_PROVED = 9


@cache
def _tables_in(path: str) -> Tables:
    try:
        with open(path, "rb") as file:
            return Tables(file.read())
    except OSError:
        return Tables(b"")  # Empty tables count as damaged, so nothing waits for them.


def tables_for(stage: Stage, board: Board, rule: Rule) -> Tables | None:
    """Returns the solver's tables, or None while they are on their way or if this board has no use for them."""
    path = wants_tables(board.size, rule) and stage.host.asset(TABLE_FILE)
    return _tables_in(path) if path else None


class Coach:
    """The same coach must give all of a game's hints, as it keeps to its plan and so never circles."""

    def __init__(self, stage: Stage, rule: Rule) -> None:
        self._stage, self._guide = stage, Guide(rule)
        self.task: Task | None = None
        self.thinking = self.ready = False
        self._board: Board | None = None
        self._hinted: Answer | None = None  # The hint on show is the first move of this plan.
        self._settles_ms = self._gives_up_ms = 0.0
        self._has_just_moved = False

    def ask(self, task: Task, board: Board) -> None:
        is_asked_again = self.ready and (task, board) == (self.task, self._board)
        self.follow(board)
        patience_ms = _PATIENCE_ON_A_PLAN_MS if task is Task.HINT and self.answer else _PATIENCE_MS[task]
        if len(board.tiles) <= _CELLS_SOON_PROVED:
            patience_ms = _GIVES_UP_MS
        self._settles_ms = self._stage.now_ms + patience_ms
        self._gives_up_ms = self._settles_ms if task is Task.COMPARE else self._stage.now_ms + _GIVES_UP_MS
        self.task, self.thinking, self.ready = task, True, is_asked_again
        self._hinted = self.answer if is_asked_again and task is Task.HINT else None
        self._has_just_moved = False
        self.fetch_tables()

    def fetch_tables(self) -> None:
        """Hands the solver its tables, once they have arrived."""
        if self.task and self._board:
            self._guide.tables = tables_for(self._stage, self._board, self._guide.rule)

    def follow(self, board: Board) -> None:
        """The position has changed, which ends a hint."""
        if board != self._board:
            self._board, self._has_just_moved = board, True
            self._guide.follow(board, self._hinted)
            if self.task is Task.HINT:
                self.stop()
            self.thinking = self.task is not None and self._stage.now_ms < self._gives_up_ms

    def stop(self) -> None:
        self.task, self._hinted = None, None
        self.thinking = self.ready = False

    def think(self, is_still: bool) -> None:
        stage, guide = self._stage, self._guide
        if self.task is None or self._board is None:
            return
        is_spared, self._has_just_moved = self._has_just_moved and self.answer is not None, False
        if not self.thinking or is_spared:  # A move's own frame is the dearest to draw and save.
            return
        moving_ms = stage.host.thinking_ms * (_SHARE_ONCE_READY if self.ready else 1)
        has_more = stage.think(guide.think, STILL_FRAME_MS if is_still else moving_ms)
        if answer := self.answer:
            self.thinking = has_more and stage.now_ms < self._gives_up_ms
            self.ready |= not self.thinking or stage.now_ms >= self._settles_ms
            # A hint that is on show stays, for the player may be reaching for it.
            is_same_hint = self._hinted is None or self._hinted.moves[:1] == answer.moves[:1]
            if self.task is Task.HINT and self.ready and is_same_hint:
                self._hinted = answer

    @property
    def answer(self) -> Answer | None:
        return self._guide.answer

    @property
    def move(self) -> Move | None:
        answer = self._hinted or self.answer
        return answer.moves[0] if self.ready and answer and answer.moves else None

    @property
    def has_better_hint(self) -> bool:
        """Tells whether a shorter way has been found that begins with another move. Asking again shows it."""
        return self._hinted is not None and self._hinted is not self.answer

    @property
    def plan(self) -> dict[str, object] | None:
        if self.task not in (Task.HINT, Task.SOLVE) or not (self.ready and self.answer):
            return None
        return {"length": len(self.answer.moves), "optimal": self.answer.optimal}

    def progress(self) -> str:
        if self.answer is None or not (self.ready or self.answer.bound):
            return say("Thinking…")
        count, least = len(self.answer.moves), self.answer.bound
        if self.has_better_hint:
            return say("Found a shorter way: {count}. Press Hint for it.", count=count)
        if self.answer.optimal:
            return say("Shortest way: {count} to go", count=count)
        if self.ready:
            return say("Best found: {count} to go", count=count)
        return say("Thinking… {least} to {count} moves", least=least, count=count)

    def comparison(self, moves: int) -> str:
        if self.answer is None:
            return say("Thinking…")
        count = min(moves, len(self.answer.moves))
        is_shortest = self.answer.optimal or count <= self.answer.bound
        line = comparison_text(count, is_shortest)
        return line if self.ready or is_shortest else f"{line}…"


def comparison_text(count: int, is_shortest: bool) -> str:
    moves = moves_text(count)
    return say("Shortest: {moves}", moves=moves) if is_shortest else say("Best found: {moves}", moves=moves)
