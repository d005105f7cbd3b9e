"""Solves Slide and Swap boards."""

import argparse
import io
import json
import math
import sys
import time
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from pathlib import Path

from game.host.files import ASSETS
from game.puzzle.board import ALL_RULES, Board, Rule
from game.puzzle.notation import MAX_TEXT_LENGTH, read_board
from game.refusal import Refusal, excerpt
from game.solver.search import Answer, solve
from game.solver.tables import TABLE_FILE, Tables

_ALWAYS_SHORTEST_CELLS = 9


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board", metavar="BOARD", help='a board such as "8 6 7/2 5 4/3 0 1", or - for one a line on standard input'
    )
    parser.add_argument(
        "--rule",
        choices=ALL_RULES,
        default="slide",
        help="Slide, or Swap of any two tiles, of neighbours, or of joined groups (default: slide)",
    )
    parser.add_argument("--seconds", metavar="S", default="2", help="thinking time for each board (default: 2)")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each board")


def run(args: argparse.Namespace) -> int:
    seconds = _seconds(args.seconds)
    tables = load_tables()
    for board in _piped_boards(args.rule) if args.board == "-" else [read_board(args.board, args.rule)]:
        answer = best_answer(board, args.rule, tables, seconds)
        print((_as_json if args.json else _as_text)(board, args.rule, answer), flush=True)
    return 0


def load_tables() -> Tables | None:
    try:
        return Tables(Path(ASSETS, TABLE_FILE).read_bytes())
    except OSError:
        return None


def best_answer(
    board: Board, rule: Rule, tables: Tables | None, seconds: float, clock: Callable[[], float] = time.monotonic
) -> Answer:
    """The first answer is always waited for, and so is the proof for a small board, which takes milliseconds."""
    deadline = math.inf if len(board.tiles) <= _ALWAYS_SHORTEST_CELLS else clock() + seconds
    work = solve(board, rule, tables)
    best = next(filter(None, work))
    for answer in work:
        best = answer or best
        if clock() >= deadline:
            break
    return best


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds >= 0:
        raise Refusal("--seconds must be a number, 0 or more, not “{text}”.", text=excerpt(text))
    return seconds


def _piped_boards(rule: Rule) -> Iterator[Board]:
    """Reads no further than it must, so that another program can send a board and wait for the answer."""
    if sys.stdin is None:
        raise Refusal("There is no board on standard input.")
    found = False
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        # Windows PowerShell and Notepad can save text as UTF-16.
        encoding = "utf-16" if stream.peek(2).startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
        text = io.TextIOWrapper(stream, encoding, errors="replace")
        for number, line in enumerate(iter(lambda: text.readline(MAX_TEXT_LENGTH + 1), ""), 1):
            if line.strip():
                found = True
                yield _board_on_line(number, line, rule)
    if not found:
        raise Refusal("There is no board on standard input.")


def _board_on_line(number: int, line: str, rule: Rule) -> Board:
    try:
        return read_board(line, rule)
    except Refusal as cause:
        raise Refusal("Line {line} (one board a line): {cause}", line=number, cause=cause) from None


def _tiles_moved(board: Board, answer: Answer) -> list[int]:
    tiles = list(board.tiles)
    moved = []
    for cell, gap in answer.moves:
        moved.append(tiles[cell])
        tiles[gap] = tiles[cell]
    return moved


def _as_json(board: Board, rule: Rule, answer: Answer) -> str:
    moves = _tiles_moved(board, answer) if rule == "slide" else answer.moves
    return json.dumps({"moves": moves, "length": len(moves), "optimal": answer.optimal, "nodes": answer.nodes})


def _as_text(board: Board, rule: Rule, answer: Answer) -> str:
    if not answer.moves:
        return "Already solved."
    length = f"{len(answer.moves)} move{'s' * (len(answer.moves) > 1)}"
    verdict = "proved shortest" if answer.optimal else f"the best found (the shortest has at least {answer.bound})"
    if rule == "slide":
        return f"{length}, {verdict}. Slide tiles: {' '.join(map(str, _tiles_moved(board, answer)))}"
    action = "Drag from cell to cell" if rule == "join" else "Swap cells"
    return f"{length}, {verdict}. {action}, counted from 0: {' '.join(f'{a}-{b}' for a, b in answer.moves)}"
