"""Solves Slide and Swap boards."""

import argparse
import json
import math
import os
import re
import sys
import time
from collections.abc import Callable, Generator, Iterator
from functools import partial
from pathlib import Path

from game.commands.piped import piped_boards
from game.host.files import ASSETS
from game.puzzle.board import ALL_RULES, Board, Rule
from game.puzzle.notation import GapFirstRefusal, read_arrangement, read_board, turned
from game.puzzle.reconstruction import write_solution
from game.puzzle.rules import solvable
from game.refusal import Refusal, excerpt
from game.solver.search import Answer, solve
from game.solver.tables import TABLE_FILE, Tables

_ALWAYS_SHORTEST_CELLS = 9
_FILE_NAME = re.compile(r"\w\.[A-Za-z]{2,4}$")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board", metavar="BOARD", help='a board such as "8 6 7/2 5 4/3 0 1", a file of boards, or - for standard input'
    )
    parser.add_argument(
        "--rule",
        choices=ALL_RULES,
        default="slide",
        help="Slide, or Swap of any two tiles, of neighbours, or of joined groups (default: slide)",
    )
    parser.add_argument("--seconds", metavar="S", default="2", help="thinking time for each board (default: 2)")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each board")
    parser.add_argument("--notation", action="store_true", help="print Slide's moves as letters, such as URDL2UR2")
    parser.add_argument("--gap-first", action="store_true", help="Slide's goal is 0 1 2 ..., with the gap first")


def run(args: argparse.Namespace) -> int:
    seconds = _seconds(args.seconds)
    if args.rule != "slide" and (args.gap_first or args.notation):
        raise Refusal("{flag} is for Slide only.", flag="--gap-first" if args.gap_first else "--notation")
    tables = load_tables()
    read = partial(_read, rule=args.rule, gap_first=args.gap_first)
    for board in _boards(args.board, read, args.rule):
        answer = best_answer(turned(board) if args.gap_first else board, args.rule, tables, seconds)
        if args.gap_first:
            last = len(board.tiles) - 1
            answer = answer._replace(moves=tuple((last - tile, last - gap) for tile, gap in answer.moves))
        if args.json:
            line = _as_json(board, args.rule, answer, args.notation)
        else:
            line = write_solution(board.columns, answer.moves) if args.notation else _as_text(board, args.rule, answer)
        print(line, flush=True)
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


def _read(text: str, rule: Rule, gap_first: bool) -> Board:
    if gap_first:
        board = read_arrangement(text, rule)
        if not solvable(turned(board), rule):
            raise Refusal("This board is unsolvable for a goal with the gap first.")
        return board
    try:
        return read_board(text, rule)
    except GapFirstRefusal as cause:
        raise Refusal("{cause} To solve it so, add --gap-first.", cause=cause) from None


def _boards(argument: str, read: Callable[[str], Board], rule: Rule) -> Iterator[Board]:
    if argument == "-":
        if not (sys.stdin and (yield from _listed(sys.stdin.fileno(), read, rule))):
            raise Refusal("There is no board on standard input.")
    elif os.path.isfile(argument) or _FILE_NAME.search(argument):
        if not (os.path.isfile(argument) and os.access(argument, os.R_OK)):
            raise Refusal("There is no file “{name}” that can be read.", name=excerpt(Path(argument).name))
        if not (yield from _listed(argument, read, rule)):
            raise Refusal("There is no board in “{name}”.", name=excerpt(Path(argument).name))
    else:
        yield read(argument)


def _listed(source: str | int, read: Callable[[str], Board], rule: Rule) -> Generator[Board, None, bool]:
    """Yields the boards of a file or a pipe, and returns whether it had any."""
    line = 0
    for line, text in piped_boards(source, rule):
        try:
            board = read(text)
        except Refusal as cause:
            raise Refusal("Line {line}: {cause}", line=line, cause=cause) from None
        yield board
    return line > 0


def _tiles_moved(board: Board, answer: Answer) -> list[int]:
    tiles = list(board.tiles)
    moved = []
    for cell, gap in answer.moves:
        moved.append(tiles[cell])
        tiles[gap] = tiles[cell]
    return moved


def _as_json(board: Board, rule: Rule, answer: Answer, with_notation: bool) -> str:
    moves = _tiles_moved(board, answer) if rule == "slide" else answer.moves
    fields: dict[str, object] = {"moves": moves, "length": len(moves), "optimal": answer.optimal, "nodes": answer.nodes}
    if with_notation:
        fields["notation"] = write_solution(board.columns, answer.moves)
    return json.dumps(fields)


def _as_text(board: Board, rule: Rule, answer: Answer) -> str:
    if not answer.moves:
        return "Already solved."
    length = f"{len(answer.moves)} move{'s' * (len(answer.moves) > 1)}"
    verdict = "proved shortest" if answer.optimal else f"the best found (the shortest has at least {answer.bound})"
    if rule == "slide":
        return f"{length}, {verdict}. Slide tiles: {' '.join(map(str, _tiles_moved(board, answer)))}"
    action = "Drag from cell to cell" if rule == "join" else "Swap cells"
    return f"{length}, {verdict}. {action}, counted from 0: {' '.join(f'{a}-{b}' for a, b in answer.moves)}"
