"""The solver at the player's side: hints, the played solution, and the figure to compare a result with."""

from typing import TYPE_CHECKING

from game.puzzle.board import Board, Move, Rule
from game.scenes.stage import Stage
from game.ui.language import say

if TYPE_CHECKING:
    from game.solver.search import Answer
    from game.solver.tables import Tables

# How long each task waits for a better answer than the first.
_PATIENCE_MS = {"hint": 300, "solve": 1500, "compare": 30_000}
_CELLS_SOON_PROVED = 9
_tables: list["Tables"] = []


class Coach:
    def __init__(self, stage: Stage, rule: Rule, task: str, board: Board) -> None:
        from game.solver.guide import Guide

        self._stage, self._rule = stage, rule
        self._guide = Guide(rule)
        self._asked_at = -1
        self.ask(task, board)

    def ask(self, task: str, board: Board) -> None:
        """The same coach must give all of a game's hints, as it keeps to its plan and so never circles."""
        self.task, self._board = task, board
        is_soon_proved = len(board.tiles) <= _CELLS_SOON_PROVED
        self._settles_ms = self._stage.now_ms + _PATIENCE_MS["compare" if is_soon_proved else task]
        self.ready = False
        self._fetch_tables()
        self._guide.follow(board)

    def follow(self, board: Board) -> None:
        self._board = board
        self._guide.follow(board)
        if self.task == "hint":
            self.task = ""

    def _fetch_tables(self) -> None:
        from game.solver.tables import TABLE_FILE, Tables, wants_tables

        self._asked_at = self._stage.pictures.arrivals
        if wants_tables(self._board.size, self._rule):
            if not _tables and (path := self._stage.host.asset(TABLE_FILE)):
                with open(path, "rb") as file:
                    _tables.append(Tables(file.read()))
            self._guide.tables = _tables[0] if _tables else None

    @property
    def answer(self) -> "Answer | None":
        return self._guide.answer

    @property
    def thinking(self) -> bool:
        return bool(self.task) and (
            not self.ready or (self.task == "solve" and not (self.answer and self.answer.optimal))
        )

    @property
    def move(self) -> Move | None:
        return self.answer.moves[0] if self.task and self.ready and self.answer and self.answer.moves else None

    def think(self) -> None:
        if self.thinking:
            if self._asked_at != self._stage.pictures.arrivals:
                self._fetch_tables()
            has_more = self._stage.think(self._guide.think)
            self.ready |= self.answer is not None and (not has_more or self._stage.now_ms >= self._settles_ms)

    def progress(self) -> str:
        if self.answer is None or not (self.ready or self.answer.bound):
            return say("Thinking…")
        count, least = len(self.answer.moves), self.answer.bound
        if self.answer.optimal:
            return say("Shortest way: {count} to go", count=count)
        if self.ready:
            return say("Best found: {count} to go", count=count)
        return say("Thinking… {least} to {count} moves", least=least, count=count)

    def comparison(self, moves: int) -> str:
        if self.answer is None:
            return say("Thinking…")
        count = min(moves, len(self.answer.moves))
        if self.answer.optimal or count <= self.answer.bound:
            return say("Your moves: {moves} · Shortest: {count}", moves=moves, count=count)
        line = say("Your moves: {moves} · Best found: {count}", moves=moves, count=count)
        return line if self.ready else f"{line}…"
