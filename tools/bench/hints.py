"""The solver in the page, beside the command line's on the same deals: its plans, its proofs and its frames."""

import argparse
import contextlib
import math
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import mean, median
from typing import Any

from playwright.sync_api import Page

from game.commands.solve import best_answer, load_tables
from game.puzzle.board import Board, neighbours
from game.puzzle.reconstruction import write_solution
from tools.bench.frames import Bench, opened_bench, percentile, press
from tools.bench.solver import Row, deals, report
from tools.project import ToolError

Frame = dict[str, Any]
"""As probe.js records it."""

_LONGEST_PROOF_SECONDS = 10  # A median has no need of the slowest.
_TAP_MS = 60
_ARROW_KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}


def _deals(side: int, count: int) -> list[Board]:
    return deals((side, side), "slide", count)


@contextlib.contextmanager
def _opened(bench: Bench, board: Board) -> Iterator[Page]:
    """A first visit, so a hint must fetch and unpack the tables, as the command must read and unpack them."""
    with bench.page(f"game/#game=slide&tiles={','.join(map(str, board.tiles))}") as page:
        page.wait_for_timeout(1000)  # For the picture.
        yield page


def _after_hint(bench: Bench, board: Board, seconds: float) -> list[Frame]:
    """The frames until a proof or that long, each with `after`: the seconds from the tap to its end."""
    with _opened(bench, board) as page:
        press(page, "hint")
        is_over = f"gameHost.state.plan?.optimal || performance.now() - probe.inputs[0] > {1000 * seconds}"
        page.wait_for_function(is_over, polling=200, timeout=0)
        tapped_ms, frames = page.evaluate("[probe.inputs[0], probe.frames]")
    return [frame | {"after": (frame["began"] + frame["ms"] - tapped_ms) / 1000} for frame in frames]


def _length_at(frames: list[Frame], seconds: float) -> float:
    """Infinite if no hint shows by then."""
    plan = [frame for frame in frames if frame["after"] <= seconds][-1]["plan"]
    return plan["length"] if plan else math.inf


def _row(work: str, figure: float, detail: str, most: float) -> Row:
    return Row(work, f"{figure:.3g} ({detail})", f"{most:g}", figure <= most)


def _four_by_four(bench: Bench, count: int) -> Iterator[Row]:
    ratios, page_seconds, command_seconds = [], [], []
    for board in _deals(4, count):
        began = time.monotonic()
        shortest = len(best_answer(board, "slide", load_tables(), math.inf).moves)
        command_seconds.append(time.monotonic() - began)
        frames = _after_hint(bench, board, _LONGEST_PROOF_SECONDS)
        proof = next((frame for frame in frames if frame["plan"] and frame["plan"]["optimal"]), None)
        if proof and proof["plan"]["length"] != shortest:
            raise ToolError(f"the page proved {proof['plan']['length']} moves for {board.tiles}, not {shortest}")
        page_seconds.append(proof["after"] if proof else math.inf)
        ratios.append(_length_at(frames, 2) / shortest)
    yield _row("4x4: the plan 2 s after Hint, over the shortest", mean(ratios), f"worst {max(ratios):.2f}", 1.15)
    in_page, on_command_line = median(page_seconds), median(command_seconds)
    proved = sum(map(math.isfinite, page_seconds))
    detail = f"{in_page:.2f} s to {on_command_line:.2f} s; {proved} of {count} proved in {_LONGEST_PROOF_SECONDS} s"
    yield _row("4x4: median time to a proof, over the command line's", in_page / on_command_line, detail, 5)


def _five_by_five(bench: Bench, count: int) -> Iterator[Row]:
    page_lengths, command_lengths = [], []
    for board in _deals(5, count):
        command_lengths.append(len(best_answer(board, "slide", None, 2).moves))
        page_lengths.append(_length_at(_after_hint(bench, board, 5), 5))
    in_page, on_command_line = mean(page_lengths), mean(command_lengths)
    detail = f"{in_page:.1f} moves to {on_command_line:.1f}"
    yield _row("5x5: the plan after 5 s, over the command line's after 2 s", in_page / on_command_line, detail, 1.15)


def _moving_frames_ms(bench: Bench, board: Board) -> list[float]:
    """While Solve plays and thinks: the frame of each move, and those after it for as long as they draw."""
    with _opened(bench, board) as page:
        press(page, "solve")
        page.wait_for_function("gameHost.state.moves", polling=100)
        frames = page.evaluate("probe.record(240)")
    found, is_moving = [], False
    for before, frame in pairwise(frames):
        is_moving = frame["drew"] and (is_moving or frame["moves"] != before["moves"])
        if is_moving and frame["thinking"]:
            found.append(frame["ms"])
    return found


def _frames(bench: Bench, count: int) -> Iterator[Row]:
    few = math.ceil(count / 4)  # On larger boards it thinks all the time, so fewer deals give as many frames.
    for side, boards in (4, _deals(4, count)), (5, _deals(5, few)), (10, _deals(10, few)):
        bare, times = [], []
        for number, board in enumerate(boards):
            if number % 5 == 0:
                bare += bench.bare()
            times += _moving_frames_ms(bench, board)
        if len(times) < 2:
            raise ToolError(f"the solver never thought while tiles moved on {side}x{side}; try more deals")
        tail_ms, bare_ms = percentile(times, 99), mean(bare)
        work = f"{side}x{side}: a frame at the 99th percentile while tiles move and it thinks, over a bare one"
        yield _row(work, tail_ms / bare_ms, f"{tail_ms:.1f} ms to {bare_ms:.2f} ms, of {len(times)} frames", 4)


def _tap(page: Page, x: float, y: float) -> None:
    """Playwright's own tap takes no time, so its lift would queue behind its press, which no finger's does."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(_TAP_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def _lag_frames(bench: Bench, board: Board, by_touch: bool) -> int:
    """How many frames begin between a real input and the move that it makes, counting the frame that draws it."""
    cell = neighbours(board.size)[board.gap][0]
    with _opened(bench, board) as page:
        press(page, "hint")
        page.wait_for_function("gameHost.state.hint && gameHost.state.thinking", polling=100)
        if by_touch:
            (x, y, width, height), (row, column) = page.evaluate("gameHost.state.board"), divmod(cell, board.columns)
            _tap(page, x + (column + 0.5) * width / board.columns, y + (row + 0.5) * height / board.rows)
        else:
            page.keyboard.press(_ARROW_KEYS[write_solution(board.columns, [(cell, board.gap)])])
        page.wait_for_function("gameHost.state.moves", polling=100)
        inputs, frames = page.evaluate("[probe.inputs, probe.frames]")
    effect_ms = next(frame["began"] for frame in frames if frame["moves"] and frame["drew"])
    input_ms = max(ms for ms in inputs if ms <= effect_ms)
    return sum(input_ms <= frame["began"] <= effect_ms for frame in frames)


def _lag(bench: Bench, count: int) -> Iterator[Row]:
    lags = [_lag_frames(bench, board, by_touch=number % 2 == 0) for number, board in enumerate(_deals(5, count))]
    detail = f"the worst of {count} taps and keys; {lags.count(1)} took 1"
    yield _row("frames from an input to its effect while it thinks", max(lags), detail, 2)


_PARTS: dict[str, Callable[[Bench, int], Iterator[Row]]] = {
    "4x4": _four_by_four,
    "5x5": _five_by_five,
    "frames": _frames,
    "lag": _lag,
}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench hints", description=__doc__)
    parser.add_argument("--only", choices=_PARTS, action="append", help="only this part; may be repeated")
    parser.add_argument("--deals", type=int, default=20, help="full deals for each row (default: 20)")
    options = parser.parse_args(argv)
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    with opened_bench() as bench:
        print(f"Chromium {bench.version}, {options.deals} deals. Times are by the clock, so keep the machine quiet.")
        return report(row for part in options.only or _PARTS for row in _PARTS[part](bench, options.deals))
