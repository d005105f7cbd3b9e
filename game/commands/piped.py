"""Cuts a file or standard input into boards, each on one line or on several."""

import codecs
import io
import json
from collections import deque
from collections.abc import Iterator

from game.puzzle.board import GAP, MAX_SIDE, Rule
from game.puzzle.board_text import rows_in
from game.puzzle.notation import MAX_TEXT_LENGTH, read_arrangement
from game.refusal import Refusal

_SIZE_LINE_NUMBERS = 2


class _Lines:
    """Tells the lines that have arrived from those that must be waited for."""

    def __init__(self, stream: io.BufferedReader) -> None:
        # Windows PowerShell and Notepad can save text as UTF-16, which the first bytes tell from UTF-8.
        decoder = codecs.getincrementaldecoder(json.detect_encoding(stream.peek()))("replace")
        self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        self._stream, self._is_open = stream, True
        self._arrived: deque[str] = deque()
        self._unfinished = ""

    def __iter__(self) -> Iterator[str]:
        while self._arrived or self._is_open:
            self.wait()
            yield self._arrived.popleft()

    def wait(self) -> None:
        """Returns once a line has arrived, or the input has ended."""
        while self._is_open and not self._arrived:
            self._read()

    def _read(self) -> None:
        data = self._stream.read1()
        *whole, self._unfinished = (self._unfinished + self._decoder.decode(data, final=not data)).split("\n")
        self._arrived += whole
        if not data or len(self._unfinished) > MAX_TEXT_LENGTH:
            self._arrived.append(self._unfinished)
            self._is_open, self._unfinished = False, ""

    def next_numbers(self) -> list[int] | None:
        """Returns the numbers of the next line that has any, or None if no such line has begun to arrive."""
        while True:
            for line in self._arrived:
                if (numbers := _numbers(line)) != []:
                    return numbers or [1]  # What is unreadable is no part of this board.
            if not self._unfinished or len(self._arrived) > MAX_TEXT_LENGTH:
                return None
            self._read()


def piped_boards(source: str | int, rule: Rule) -> Iterator[tuple[int, str]]:
    """Yields each board's first line number and text. A one-line board comes at once, as its sender may wait."""
    with open(source, "rb", closefd=isinstance(source, str)) as stream:
        lines = _Lines(stream)
        first, board = 0, list[str]()
        for number, line in enumerate(lines, 1):
            if board or _numbers(line) != [] or len(line) > MAX_TEXT_LENGTH:
                first = first if board else number
                board.append(line)
                if _has_ended(board, rule, lines):
                    yield first, "\n".join(board)
                    board = []
        if board:
            yield first, "\n".join(board)


def _numbers(text: str) -> list[int] | None:
    """Returns the numbers in a text, or None if it holds anything else."""
    try:
        return [tile for row in rows_in(text) for tile in row]
    except Refusal:
        return None


def _has_ended(board: list[str], rule: Rule, lines: _Lines) -> bool:
    text = "\n".join(board)
    numbers, last = _numbers(text), _numbers(board[-1])
    if len(text) > MAX_TEXT_LENGTH or numbers is None or last is None:
        return True
    may_give_size = len(board) == 1 and len(last) <= _SIZE_LINE_NUMBERS
    if not may_give_size and (len(last) > MAX_SIDE or len(set(last)) < len(last) or "/" in board[-1].rstrip("/ ")):
        return True  # That was no row.
    # The first rows of a board can be a smaller board, so only what follows can tell. Two boards share numbers.
    may_end_here = (len(board) == 1 or not board[-1].strip("`~ ")) and _is_whole(text, rule)
    if not may_end_here:
        lines.wait()
    following = lines.next_numbers()
    if following is None:
        return may_end_here
    if not set(numbers) & set(following) - {GAP}:
        return False
    return _is_whole(text, rule) or len(_numbers(board[0]) or ()) > _SIZE_LINE_NUMBERS


def _is_whole(text: str, rule: Rule) -> bool:
    try:
        read_arrangement(text, rule)
    except Refusal:
        return False
    return True
