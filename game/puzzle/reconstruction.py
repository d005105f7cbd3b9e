"""A Slide solution in speed-solvers' notation, such as URDL2UR2: each letter is the way that a tile moves."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from game.puzzle.board import MAX_SIDE, Board, Move, beside, solved_board
from game.puzzle.history import History, moves_of
from game.puzzle.notation import read_board, write_board
from game.puzzle.rules import slide_run
from game.refusal import Refusal, excerpt

MAX_SOLUTION_LENGTH = 20_000
_TILE_FROM_GAP = {"U": (0, 1), "D": (0, -1), "L": (1, 0), "R": (-1, 0)}
_LETTERS = tuple("UDLRudlr")
_BOARD_LABELS = "scramble", "board", "puzzle", "state", "start"
_CHAT_MARKUP = re.compile(r"^>+ |\*\*|~~|`|(?<![^\s:])\|\||\|\|(?!\S)")
_OPPOSITE = str.maketrans("UDLR", "DURL")
_SMALLEST_GUESSED_SIDE = 3
_SPACING = dict.fromkeys(map(ord, " \t\r\n,"))


def single_moves(history: History, first: int = 0, last: int | None = None) -> tuple[Move, ...]:
    """Returns the moves, a tile at a time, between two places in a history. Undone steps are left out."""
    steps = range(first, history.cursor if last is None else last)
    return tuple(move for at in steps for move in moves_of(history.board_at(at), "slide", *history.steps[at][:2]))


def write_solution(columns: int, moves: Iterable[Move]) -> str:
    letters = {columns: "U", -columns: "D", 1: "L", -1: "R"}
    runs = ((letter, len(list(run))) for letter, run in groupby(letters[tile - gap] for tile, gap in moves))
    return "".join(f"{letter}{count}" if count > 1 else letter for letter, count in runs)


def read_solution(start: Board, text: str, step_ms: int = 0) -> History:
    """Plays a solution through the rules, a step for each letter. It may stop short of solving the board."""
    if len(text) > MAX_SOLUTION_LENGTH:
        raise Refusal("The solution is too long: the limit is {most} characters.", most=MAX_SOLUTION_LENGTH)
    history = History(start, "slide")
    for word in _words(text):
        cell = _tile_to_push(history.board, word)
        if history.solved:
            raise Refusal("The board is solved after {count} moves, but the solution goes on.", count=history.moves)
        if cell is None:
            raise Refusal(
                "Move {number} ({text}) has no tile to move. A letter is the way that a tile goes, not the gap.",
                number=history.moves + 1,
                text=word,
            )
        history.play(cell, history.board.gap, history.cursor * step_ms)
    if not history.steps:
        raise Refusal("The solution is empty. Write moves like URDL2.")
    return history


def _tile_to_push(board: Board, word: str) -> int | None:
    """Returns the cell of the furthest tile that a move such as L2 pushes, or None if the board has none there."""
    count = word[1:] or "1"
    if word[0] not in _TILE_FROM_GAP or not (count.isascii() and len(count) < 3 and int(count)):
        raise Refusal("“{text}” is not a move. Write moves like URDL2.", text=excerpt(word))
    across, down = _TILE_FROM_GAP[word[0]]
    return beside(board.size, board.gap, across * int(count), down * int(count))


def _words(text: str) -> Iterator[str]:
    word = ""
    for sign in text.translate(_SPACING).upper():
        if word and not sign.isdecimal():
            yield word
            word = ""
        word += sign
    if word:
        yield word


def write_reconstruction(history: History, elapsed_ms: float) -> str:
    """Writes a solve as text. It is in English for everyone, so that it can be read back."""
    lines = [
        f"Scramble: {write_board(history.start)}",
        f"Solution: {write_solution(history.start.columns, single_moves(history))}",
        f"Moves: {history.moves}",
    ]
    if elapsed_ms >= 1:
        lines += [f"Time: {elapsed_ms / 1000:.3f}", f"TPS: {history.moves * 1000 / elapsed_ms:.3f}"]
    return "\n".join(lines)


def read_reconstruction(text: str) -> History | None:
    """Reads a board and its moves, or returns None if the text has no moves. A scramble alone gives no steps."""
    if len(text) > 2 * MAX_SOLUTION_LENGTH:
        return None
    board_lines, solution, unlabelled, scramble = [], "", "", ""
    for line in text.splitlines():
        label, _, value = _CHAT_MARKUP.sub("", line).partition("#")[0].rpartition(":")
        label, words = label.strip("*_ ").lower(), value.split()
        moves_from = next((at for at, word in enumerate(words) if word.lstrip("*_").startswith(_LETTERS)), len(words))
        moves = "".join(words[moves_from:]).strip("*_")
        if "solution" in label:
            solution += moves or value.strip() or " "
        elif not moves or moves.strip("UDLRudlr0123456789,"):
            if not label or label in _BOARD_LABELS:  # Any other line gives a figure, such as the time.
                board_lines.append(value)
            continue
        elif label in _BOARD_LABELS and not moves_from:
            scramble += moves
        elif solution:
            solution += moves
        else:
            unlabelled += moves
        board_lines.append(" ".join(words[:moves_from]) if moves else "")
    if not (solution.strip() or unlabelled or scramble):
        return None
    if "".join(board_lines).strip():
        return read_solution(read_board("\n".join(board_lines), "slide"), scramble + unlabelled + solution)
    return _from_moves(scramble, unlabelled, solution.strip())


def _from_moves(scramble: str, unlabelled: str, solution: str) -> History:
    """Finds the board of a text that gives only moves."""
    if not scramble and _scrambled(unlabelled):
        scramble, unlabelled = unlabelled, ""
    solution = unlabelled + solution
    undoing = "".join(reversed(list(_words(solution)))).translate(_OPPOSITE)
    if (board := _scrambled(scramble or undoing)) is None:
        raise Refusal("These moves fit no board. Give the tiles that they start from.")
    return read_solution(board, solution) if solution else History(board, "slide")


def _scrambled(moves: str) -> Board | None:
    """Plays moves on the smallest solved square board that has room for them, or returns None if none has."""
    for side in range(_SMALLEST_GUESSED_SIDE, MAX_SIDE + 1) if moves else ():
        board = solved_board((side, side), "slide")
        for word in _words(moves):
            if (cell := _tile_to_push(board, word)) is None:
                break
            board = board.after(slide_run(board, cell))
        else:
            return board
    return None
