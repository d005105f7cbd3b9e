"""Measures the Slide and Swap solvers against their targets. Every answer is replayed through the rules.

Thinking time is this process's CPU time, so other load on the machine does not eat into it.
"""

import argparse
import csv
import math
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, product
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from game.chance import Chance
from game.commands.solve import best_answer, load_tables
from game.puzzle.board import ALL_RULES, MAX_SIDE, MIN_SIDE, Board, Rule, Size
from game.puzzle.deals import Difficulty, deal
from game.puzzle.notation import checked_board, read_arrangement, turned, write_board
from game.puzzle.rules import cycles
from game.refusal import Refusal
from game.solver.search import Answer, solve
from tools.bench import slidingpuzzle_peer
from tools.bench.full_search import SMALL_SIZES, sample, solves

_PEER_SECONDS = 10
_EVERY_SIZE: list[Size] = [(x, y) for x, y in product(range(MIN_SIDE, MAX_SIDE + 1), repeat=2)]


class Row(NamedTuple):
    work: str
    result: str
    target: str = ""
    met: bool = True


Known = list[tuple[Board, int | None]]
"""Boards, each with its shortest length if that is known."""


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench solver", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(_PARTS)} (default: all)")
    parser.add_argument(
        "--boards",
        type=Path,
        metavar="FILE",
        help="Slide boards for the part 4x4, in place of 100 seeded deals: one a line, "
        "or a tab-separated table with the columns tiles and, optionally, optimal",
    )
    parser.add_argument("--gap-first", action="store_true", help="the file's goal is 0 1 2 ..., as in Korf's set")
    args = parser.parse_args(argv)
    if unknown := set(args.parts) - set(_PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(_PARTS)}")
    try:
        known = read_boards(args.boards, args.gap_first) if args.boards else None
        print("Times are process CPU time.")
        parts = (_proofs(known) if part == "4x4" else _PARTS[part]() for part in args.parts or _PARTS)
        return report(chain.from_iterable(parts))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2


def report(rows: Iterable[Row]) -> int:
    """Prints each as it is measured. The exit status is 1 if a target was missed."""
    missed = False
    for row in rows:
        verdict = f" [{'met' if row.met else 'MISSED'}: {row.target}]" if row.target else ""
        print(f"{row.work}: {row.result}{verdict}", flush=True)
        missed |= not row.met
    return int(missed)


def read_boards(path: Path, gap_first: bool) -> Known:
    try:
        lines = [line for line in path.read_text("utf-8-sig", "replace").splitlines() if line.strip()]
    except OSError as error:
        raise Refusal("Cannot read {path}: {cause}.", path=path, cause=error.strerror) from None
    is_table = lines and "tiles" in lines[0].split("\t")
    records = csv.DictReader(lines, delimiter="\t", restval="") if is_table else [{"tiles": line} for line in lines]
    known: Known = []
    for number, record in enumerate(records, 1):
        text, length = record["tiles"], record.get("optimal")
        try:
            board = turned(read_arrangement(text, "slide")) if gap_first else read_arrangement(text, "slide")
            known.append((checked_board(board.size, board.tiles, "slide"), int(length) if length else None))
        except ValueError as cause:
            hint = "" if gap_first else " If its goal has the gap first, add --gap-first."
            raise Refusal("Board {number}: {cause}{hint}", number=number, cause=cause, hint=hint) from None
    if not known:
        raise Refusal("{path} holds no boards.", path=path)
    return known


def deals(size: Size, rule: Rule, count: int, difficulty: Difficulty = "full") -> list[Board]:
    return [deal(size, rule, Chance(seed).below, difficulty) for seed in range(count)]


def _think(board: Board, rule: Rule, seconds: float = math.inf) -> tuple[Answer, float]:
    """The answer and the time it took. Each board pays for reading and unpacking the tables anew."""
    start = process_time()
    answer = best_answer(board, rule, load_tables(), seconds, process_time)
    taken = process_time() - start
    if not solves(board, rule, answer.moves):
        raise AssertionError(f"The answer does not solve {write_board(board)}")
    return answer, taken


def _small() -> Iterator[Row]:
    rule: Rule
    for rule in ("slide", "neighbours"):
        runs = [(*_think(board, rule), best) for size in SMALL_SIZES for board, best in sample(size, rule, 1000)]
        right = sum(answer.optimal and len(answer.moves) == best for answer, _, best in runs)
        result = f"{right:,} of {len(runs):,} match a full search, slowest {max(run[1] for run in runs):.2f} s"
        yield Row(f"{rule}, up to 9 cells", result, "all", right == len(runs))


def _proofs(known: Known | None = None) -> Iterator[Row]:
    boards = known or [(board, None) for board in deals((4, 4), "slide", 100)]
    answers, times = zip(*(_think(board, "slide") for board, _ in boards), strict=True)
    right = sum(a.optimal and best in (None, len(a.moves)) for a, (_, best) in zip(answers, boards, strict=True))
    work = "slide, boards from the file" if known else "slide 4x4, seeded deals"
    result = f"{right} of {len(boards)} proved, {sum(len(answer.moves) for answer in answers):,} moves in all"
    yield Row(work, result, "all, and equal to any length given", right == len(boards))
    nodes = [answer.nodes for answer in answers]
    yield Row(work, f"median {median(nodes):,.0f} nodes, most {max(nodes):,}", "400,000", median(nodes) <= 400_000)
    yield Row(work, f"median {median(times):.2f} s, slowest {max(times):.1f} s", "1 s", median(times) <= 1)


def _large(side: int, count: int, seconds: float, most_moves: int) -> Iterator[Row]:
    moves = mean(len(_think(board, "slide", seconds)[0].moves) for board in deals((side, side), "slide", count))
    work = f"slide {side}x{side}, {count} deals, {seconds} s each"
    yield Row(work, f"mean {moves:,.1f} moves", f"{most_moves:,}", moves <= most_moves)


def _sizes() -> Iterator[Row]:
    for rule in ALL_RULES:
        boards = [board for size in _EVERY_SIZE for board in deals(size, rule, 3)]
        slowest = max(_think(board, rule, 0)[1] for board in boards if len(board.tiles) > 9)
        for board in boards[::3]:
            _think(board, rule, 0.1)
        yield Row(f"{rule}, every size", f"all answers valid, the first within {slowest * 1000:.1f} ms")


def _free() -> Iterator[Row]:
    boards = [board for size in _EVERY_SIZE for board in deals(size, "free", 20)]
    right = sum(len(_think(board, "free")[0].moves) == len(board.tiles) - cycles(board) for board in boards)
    yield Row("free, every size", f"{right:,} of {len(boards):,} equal tiles minus cycles", "all", right == len(boards))


def _neighbours() -> Iterator[Row]:
    for side, count, seconds, most in (5, 50, 2, 1.2), (10, 5, 5, None):
        boards = deals((side, side), "neighbours", count)
        moves = mean(len(_think(board, "neighbours", seconds)[0].moves) for board in boards)
        half = mean(sum(b.distance(cell, b.home(tile)) for cell, tile in enumerate(b.tiles)) / 2 for b in boards)
        work = f"neighbours {side}x{side}, {count} deals, {seconds} s each"
        result = f"mean {moves:.1f} moves, {moves / half:.3f} times half the summed distance"
        yield Row(work, result, str(most), moves / half <= most) if most else Row(work, result)


def _join() -> Iterator[Row]:
    for size, count in ((4, 5), 30), ((6, 8), 15):
        boards = deals(size, "join", count)
        # With no time to think, the answer is the first: the largest group sent home each time.
        first, moves = (mean(len(_think(b, "join", seconds)[0].moves) for b in boards) for seconds in (0, 2))
        result = f"mean {moves:.1f} moves, {1 - moves / first:.0%} fewer than {first:.1f} for the largest group home"
        yield Row("join {}x{}".format(*size) + f", {count} deals, 2 s each", result, "10%", moves <= 0.9 * first)


def _slices() -> Iterator[Row]:
    def times_ms(board: Board, rule: Rule) -> "array[float]":
        times, last = array("d"), process_time()
        for _ in islice(solve(board, rule, load_tables()), 20_000):
            times.append(1000 * ((now := process_time()) - last))
            last = now
        return times

    rule: Rule
    for rule in ("slide", "neighbours", "join"):
        times: list[float] = []
        for side in 4, 5, 10:
            board = deals((side, side), rule, 1)[0]
            # The work is the same on each run, so the lesser of two times leaves out the machine's own hiccups.
            times += map(min, times_ms(board, rule), times_ms(board, rule))
        times.sort()
        result = f"median {median(times):.2f} ms, 99.9% within {times[-len(times) // 1000]:.2f}, most {times[-1]:.2f}"
        yield Row(f"{rule}, slices on 4x4, 5x5 and 10x10", result)


def _peer() -> Iterator[Row]:
    peer = slidingpuzzle_peer.load()
    sets = {"3x3": deals((3, 3), "slide", 50), "4x3": deals((4, 3), "slide", 10), "4x4": deals((4, 4), "slide", 10)}
    for name, boards in sets.items():
        ours = theirs = 0.0
        both = longer = 0
        for board in boards:
            start = process_time()
            length = slidingpuzzle_peer.shortest_length(peer, board, _PEER_SECONDS)
            taken = process_time() - start
            if length is not None:
                answer, our_time = _think(board, "slide")
                if length < len(answer.moves):
                    raise AssertionError(f"slidingpuzzle found a shorter answer for {write_board(board)}")
                ours, theirs, both, longer = (
                    ours + our_time,
                    theirs + taken,
                    both + 1,
                    longer + (length > len(answer.moves)),
                )
        work = f"slidingpuzzle {slidingpuzzle_peer.VERSION}, {name}"
        result = f"it finished {both} of {len(boards)} in {_PEER_SECONDS} s each ({longer} not shortest)"
        if both:
            result += f", in {theirs:.2f} s to our {ours:.3f} s: {theirs / ours:.0f} times faster"
        yield Row(work, result, "20 times", theirs >= 20 * ours) if both else Row(work, result)


_PARTS: dict[str, Callable[[], Iterator[Row]]] = {
    "small": _small,
    "4x4": _proofs,
    "5x5": lambda: _large(5, 50, 2, 155),
    "10x10": lambda: _large(10, 10, 10, 1900),
    "sizes": _sizes,
    "free": _free,
    "neighbours": _neighbours,
    "join": _join,
    "slices": _slices,
    "peer": _peer,
}
