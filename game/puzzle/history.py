"""A puzzle's start, the positions reached from it and a cursor among them: undo, redo and replay for every rule."""

from typing import NamedTuple

from game.puzzle.board import GAP, Board, Move, Rule
from game.puzzle.join import drop
from game.puzzle.rules import legal, slide_run
from game.refusal import Refusal, excerpt


class Step(NamedTuple):
    """A step is one gesture.

    In Slide it pushes each tile from `start` to the gap at `end`, which counts a move each.
    """

    start: int
    end: int
    at_ms: int


def moves_of(board: Board, rule: Rule, start: int, end: int) -> tuple[Move, ...]:
    """Returns the exchanges of tiles that a step makes, or nothing if it is illegal."""
    if rule == "join":
        return drop(board, start, end)
    if rule != "slide":
        return ((start, end),) if legal(board, rule, (start, end)) else ()
    cells = range(len(board.tiles))
    return slide_run(board, start) if start in cells and end in cells and board.tiles[end] == GAP else ()


class History:
    """Keeps the position after each step, so a move need not be its own inverse."""

    def __init__(self, start: Board, rule: Rule) -> None:
        self.start = self.board = start
        self.rule = rule
        self.steps: list[Step] = []
        self.cursor = self.moves = 0
        self.solved = start.solved
        self._positions = [bytes(start.tiles)]  # Bytes take a seventh of the memory of tuples.
        self._move_counts = [0]
        self._text = ""  # Kept up to date, as it is saved after every step.

    def play(self, start: int, end: int, at_ms: int) -> bool:
        exchanges = () if self.solved else moves_of(self.board, self.rule, start, end)
        if not exchanges:
            return False
        if undone := len(self.steps) - self.cursor:
            del self.steps[-undone:], self._positions[-undone:], self._move_counts[-undone:]
            self._text = self._text.rsplit(" ", undone)[0]
        self.steps.append(Step(start, end, at_ms))
        self._positions.append(bytes(self.board.after(exchanges).tiles))
        self._move_counts.append(self.moves + (len(exchanges) if self.rule == "slide" else 1))
        self._text += f" {start}-{end}@{at_ms}"
        self._go_to(self.cursor + 1)
        return True

    def board_at(self, cursor: int) -> Board:
        """Returns the position after that many steps."""
        return Board(self.start.columns, self.start.rows, tuple(self._positions[cursor]))

    def moves_at(self, cursor: int) -> int:
        return self._move_counts[cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.solved

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def undo(self) -> bool:
        if not self.can_undo:
            return False
        self._go_to(self.cursor - 1)
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self._go_to(self.cursor + 1)
        return True

    def _go_to(self, cursor: int) -> None:
        self.cursor = cursor
        self.board, self.moves = self.board_at(cursor), self.moves_at(cursor)
        self.solved = self.board.solved

    @property
    def text(self) -> str:
        return self._text[1:]


def read_history(start: Board, rule: Rule, text: str, cursor: int) -> History:
    """Plays the steps through the ordinary rules, and accepts them only if all are legal."""
    history = History(start, rule)
    for word in text.split():
        numbers = word.replace("@", "-").split("-")
        readable = len(numbers) == 3 and len(word) < 24 and word.isascii() and all(map(str.isdigit, numbers))
        if not (readable and history.play(*map(int, numbers))):
            raise Refusal("“{text}” is not a legal move.", text=excerpt(word))
    while history.cursor > cursor and history.undo():
        pass
    if history.cursor != cursor:
        raise Refusal("The value of “{name}” is wrong.", name="cursor")
    return history
