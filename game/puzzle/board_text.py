"""Finds the rows of numbers in a board as people write it: listed, tabled, drawn with bars, or run together."""

import re

from game.puzzle.board import GAP
from game.refusal import Refusal, excerpt

Rows = list[list[int]]

_MAX_TILE_DIGITS = 6
_GAP_WORDS = {"x", "*", ".", "-", "–", "—", "·", "□", "b", "-1", "blank", "none", "null"}
_GOAL_LABEL = r"(?i)\W*(goal|target|final|end|solved)\b"
_LINE_NUMBER = r"\s*\d+[.:)]\s+(?=[^.]*\d[^.]*$)"
_SPREADSHEET_ERROR = r"#N/A|#[A-Z/0]{3,5}[!?]"
_CELL_SEPARATORS = "|\t;,"
_PLAIN: dict[int, int | str] = {
    **{code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)},  # These are the full-width forms.
    **dict.fromkeys(range(0x2500, 0x2580), "-"),  # These draw boxes.
    **dict.fromkeys(map(ord, "│┃║¦"), "|"),
    ord("、"): ",",
    # Byte-order marks, zero-width spaces and direction marks come along unseen with pasted text.
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"), ""),
}
_PUNCTUATION = {**dict.fromkeys(map(ord, "/[](){}【】「」"), "\n"), **dict.fromkeys(map(ord, "\"'`“”‘’"), " ")}


def rows_in(text: str) -> Rows:
    """Returns the numbers as they are written, with any line that gives the size. Every sign for the gap becomes 0."""
    return [[_tile(word) for word in row] for row in _words_by_row(_lines(text))]


def rows_with_blank(text: str, rows: Rows) -> Rows:
    """Puts the gap where the text leaves a cell blank. `rows` are its last rows, of which one is short by one."""
    lines = _lines(text)[-len(rows) :]
    width = max(map(len, rows))
    short = next(number for number, row in enumerate(rows) if len(row) < width)
    column = None
    if [len(words) for words in _words_by_row(lines)] == [len(row) for row in rows] and len(lines) == len(rows):
        column = _blank_between_separators(lines, short, width)
        if column is None and "\n" in text.strip().replace("\r", "\n"):
            column = _blank_by_alignment(lines, short)
    if column is None:
        raise Refusal("Row {row} is short, so this could be several boards. Write its gap as 0 or _.", row=short + 1)
    return [[*row[:column], GAP, *row[column:]] if number == short else row for number, row in enumerate(rows)]


def _lines(text: str) -> list[str]:
    bare = "\n".join(map(_without_remarks, text.translate(_PLAIN).splitlines()))
    return [line for line in bare.translate(_PUNCTUATION).split("\n") if _spaced(line).strip()]


def _without_remarks(line: str) -> str:
    """Takes out a comment, a label such as "Board:" or "1.", a Markdown fence and a grid's border."""
    if error := re.search(_SPREADSHEET_ERROR, line):  # As a comment it would take a row away, and leave another board.
        raise Refusal("“{text}” is not a tile number.", text=error[0])
    line = f" {line}".partition(" #")[0][1:]
    is_fence = line.lstrip().startswith(("```", "~~~")) and not any(map(str.isdigit, line))
    is_border = not line.strip("+-=|:_ \t") and sum(map(line.count, "+-=_")) > 2
    if is_fence or is_border:
        return ""
    if re.match(_GOAL_LABEL, line):
        raise Refusal("Give the start without a goal. The goal is always the tiles in order.")
    if number := re.match(_LINE_NUMBER, line):
        return " " * number.end() + line[number.end() :]
    label, colon, rest = line.partition(":")
    return rest if colon and label.lstrip()[:1].isalpha() else line


def _spaced(line: str) -> str:
    return line.translate(dict.fromkeys(map(ord, _CELL_SEPARATORS), " "))


def _words_by_row(lines: list[str], may_give_size: bool = True) -> list[list[str]]:
    if len(lines) == 1:
        # Semicolons and bars part the rows of a one-line board, and the cells of any other.
        lines = lines[0].replace("|", ";").split(";")
    lines = [line for line in lines if _spaced(line).strip()]
    rows = [_spaced(line).split() for line in lines]
    if may_give_size and rows and len(rows[0]) == 1 and _is_size(rows[0][0]):
        return [rows[0][0].lower().replace("×", "x").split("x"), *_words_by_row(lines[1:], may_give_size=False)]
    return _split_digits([word for row in rows for word in row]) or rows


def _is_size(word: str) -> bool:
    sides = word.lower().replace("×", "x").split("x")
    return len(sides) == 2 and all(side == "10" or (len(side) == 1 and side.isdecimal()) for side in sides)


def _split_digits(words: list[str]) -> list[list[str]]:
    """Reads 123406758 and 123/406/758, and a 4x4 board in hexadecimal."""
    signs = "".join(words).lower()
    if len(signs) < 4 or len(set(signs)) < len(signs) or len(set(map(len, words))) > 1 or len(words[0]) == 1:
        return []
    if set(signs) == set("0123456789abcdef"):
        return [[str(int(sign, 16)) for sign in word] for word in words]
    return [list(word) for word in words] if sum(map(str.isdecimal, signs)) >= len(signs) - 1 else []


def _tile(word: str) -> int:
    if not word.strip("_") or word.lower() in _GAP_WORDS:
        return GAP
    digits, _, fraction = word.partition(".")  # Spreadsheets and NumPy may write 3 as 3.0.
    if not digits.isdecimal() or fraction.strip("0") or len(word) > _MAX_TILE_DIGITS:
        raise Refusal("“{text}” is not a tile number.", text=excerpt(word))
    return int(digits)


def _blank_between_separators(lines: list[str], short: int, width: int) -> int | None:
    full = lines[short - 1]
    for separator in _CELL_SEPARATORS:
        filled = [place for place, cell in enumerate(full.split(separator)) if _spaced(cell).strip()]
        cells = lines[short].split(separator)
        blanks = [column for column, place in enumerate(filled) if cells[place:] and not _spaced(cells[place]).strip()]
        if len(filled) == width and len(blanks) == 1:
            return blanks[0]
    return None


def _blank_by_alignment(lines: list[str], short: int) -> int | None:
    columns: list[set[int]] = []
    for line in lines[:short] + lines[short + 1 :]:
        spans = _spans(line)
        columns = [column | span for column, span in zip(columns or spans, spans, strict=True)]
    written = _spans(lines[short])
    blanks = [number for number, column in enumerate(columns) if not any(column & span for span in written)]
    if len(blanks) != 1 or sum(map(len, columns)) != len(set().union(*columns)):
        return None
    # A web page or a chat squeezes runs of spaces, and then any blank seems to be at the end of its row.
    may_be_squeezed = all(line == " ".join(line.split()) for line in lines)
    return None if may_be_squeezed and short != len(lines) - 1 else blanks[0]


def _spans(line: str) -> list[set[int]]:
    """Returns the places in a line that each of its words covers."""
    spans, end = [], 0
    for word in _spaced(line).split():
        start = line.index(word, end)
        end = start + len(word)
        spans.append(set(range(start, end)))
    return spans
