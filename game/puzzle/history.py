"""A puzzle's start, the steps taken from it and a cursor among them: undo, redo and replay for every rule."""

from typing import NamedTuple

from game.puzzle.board import GAP, Board, Move, Rule
from game.puzzle.rules import legal, slide_run
from game.refusal import Refusal, excerpt


class Step(NamedTuple):
    """One gesture. In Slide it pushes every tile from `start` to the gap at `end`, so it may be several moves."""

    start: int
    end: int
    at_ms: int


def moves_of(board: Board, rule: Rule, start: int, end: int) -> tuple[Move, ...]:
    """What a step does, or nothing if it is illegal."""
    if rule != "slide":
        return ((start, end),) if legal(board, rule, (start, end)) else ()
    cells = range(len(board.tiles))
    return slide_run(board, start) if start in cells and end in cells and board.tiles[end] == GAP else ()


class History:
    def __init__(self, start: Board, rule: Rule) -> None:
        self.start = self.board = start
        self.rule = rule
        self.steps: list[Step] = []
        self.cursor = self.moves = 0
        self.solved = start.solved
        self._text = ""  # Kept up to date, as it is saved after every step.

    def play(self, start: int, end: int, at_ms: int) -> bool:
        if self.solved or not self._go(start, end, 1):
            return False
        if undone := len(self.steps) - self.cursor + 1:
            del self.steps[-undone:]
            self._text = self._text.rsplit(" ", undone)[0]
        self.steps.append(Step(start, end, at_ms))
        self._text += f" {start}-{end}@{at_ms}"
        return True

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.solved

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def undo(self) -> bool:
        return self.can_undo and self._go(self.steps[self.cursor - 1].end, self.steps[self.cursor - 1].start, -1)

    def redo(self) -> bool:
        return self.can_redo and self._go(self.steps[self.cursor].start, self.steps[self.cursor].end, 1)

    def _go(self, start: int, end: int, way: int) -> bool:
        moves = moves_of(self.board, self.rule, start, end)
        if moves:
            self.board = self.board.after(moves)
            self.solved = self.board.solved
            self.cursor += way
            self.moves += way * len(moves)
        return bool(moves)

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
