"""Makes the first 48 levels of Swap and of Slide: python -m tools.levels. A released level must never change."""

import math
from collections.abc import Iterator

from game.chance import Chance
from game.games.swap.method import careful_moves, par_for
from game.games.tiles.levels import LevelBoard
from game.puzzle.board import Board, Move, Rule, Size, neighbours, solved_board
from game.puzzle.deals import deal
from game.puzzle.join import groups
from game.solver.shortening import construct
from tools.project import ROOT

# An album to a line. Each entry is a size and the moves that the board should take; each album eases off, then climbs.
# Swap's are Join unless marked f for free or n for neighbours.
_SWAP = """
2x3:2 2x3:3 3x3:4 3x3:5 3x4:6 3x4:7 3x3f6 3x4:8 4x4:9 4x4:11 3x3n7 4x5:13
3x4:8 4x4:10 4x4:12 4x5:13 3x4f9 4x5:14 4x5:15 4x5:16 3x4n13 4x6:17 4x6:19 5x6:22
4x4:12 4x5:14 4x5:16 4x6:18 4x5f16 4x6:20 5x6:22 5x6:24 4x4n22 5x6:25 5x7:27 5x7:29
4x5:16 4x6:19 4x6:20 5x6:24 4x6f20 5x6:26 5x7:29 5x7:31 4x5n34 6x7:35 6x7:37 6x8:42
"""
_SLIDE = """
3x3:2 3x3:3 3x3:4 3x3:5 3x4:5 3x3:6 3x4:7 3x3:8 3x4:8 4x4:8 3x3:10 3x4:10
3x3:11 3x4:11 4x4:10 3x3:13 3x4:13 4x4:12 3x3:15 3x4:15 4x4:14 3x3:18 4x5:14 3x4:18
3x3:20 3x4:20 4x4:18 3x4:22 4x5:18 4x4:22 3x4:26 4x4:25 4x5:24 4x4:28 4x5:28 4x4:32
3x4:30 4x4:32 4x5:32 4x4:36 4x5:36 4x4:40 4x5:42 5x5:38 4x5:48 5x5:46 5x6:48 5x6:58
"""
_RULES: dict[str, Rule] = {":": "join", "f": "free", "n": "neighbours"}
_SWAP_CANDIDATES, _SLIDE_CANDIDATES = 600, 31
_SEEN_AT_A_GLANCE = 10  # Up to this many moves from solved, a careful person can see the way back.


def _plan(text: str) -> Iterator[tuple[Size, str, int, Chance]]:
    for number, entry in enumerate(text.split(), 1):
        yield (int(entry[0]), int(entry[2])), entry[3], int(entry[4:]), Chance(number)


def swap_levels() -> Iterator[LevelBoard]:
    for size, mark, moves, chance in _plan(_SWAP):
        rule = _RULES[mark]
        boards = [deal(size, "free", chance.below) for _ in range(_SWAP_CANDIDATES)]
        board = min(boards, key=lambda board: _unfitness(board, rule, moves))
        yield LevelBoard(rule, board, par_for(board, rule))


def _unfitness(board: Board, rule: Rule, wanted_moves: int) -> tuple[int, bool, bool]:
    """Best is the right length, with a group to drag from the start and a tile in the corner to build on."""
    moves = careful_moves(board, rule)
    has_stray_group = any(len(cells) > 1 and board.home(board.tiles[cells[0]]) != cells[0] for cells in groups(board))
    is_first_level = wanted_moves == 2  # Its tiles should join before the player's eyes.
    wants_group = rule == "join" and not is_first_level
    return abs(len(moves) - wanted_moves), has_stray_group != wants_group, is_first_level and board.tiles[0] != 1


def slide_levels() -> Iterator[LevelBoard]:
    for size, _, depth, chance in _plan(_SLIDE):
        boards = [_walked(size, depth, chance) for _ in range(_SLIDE_CANDIDATES)]
        ranked = sorted((len(row_by_row(board)), board) for board in boards)
        moves, board = ranked[0 if depth <= _SEEN_AT_A_GLANCE else len(ranked) // 3]
        yield LevelBoard("slide", board, math.ceil(moves * 1.25) + 1)


def row_by_row(board: Board) -> tuple[Move, ...]:
    """The solution that the usual human method gives."""
    work = construct(board, "slide")
    while True:
        try:
            next(work)
        except StopIteration as done:
            return tuple(done.value)


def _walked(size: Size, depth: int, chance: Chance) -> Board:
    """Takes tiles away from home wherever it can, so that the way back is nearly as long as the walk."""
    board, previous = solved_board(size, "slide"), -1
    for _ in range(depth):
        gap = board.gap
        cells = [cell for cell in neighbours(size)[gap] if cell != previous]
        homes = {cell: board.home(board.tiles[cell]) for cell in cells}
        outward = [cell for cell, home in homes.items() if board.distance(gap, home) > board.distance(cell, home)]
        choices = outward or cells
        board, previous = board.after([(choices[chance.below(len(choices))], gap)]), gap
    return board


def _source(levels: Iterator[LevelBoard]) -> str:
    lines = [
        '"""Written by tools/levels.py. A released level never changes."""',
        "",
        "from game.games.tiles.levels import LevelRow",
        "",
        "# fmt: off",
        "ROWS: tuple[LevelRow, ...] = (",
    ]
    for rule, board, par in levels:
        line = f'    ("{rule}", {par}, {board.columns}, "{" ".join(map(str, board.tiles))}"),'
        lines.append(line + "  # noqa: E501" * (len(line) > 120))
    return "\n".join([*lines, ")", ""])


def main() -> None:
    for game, levels in ("swap", swap_levels()), ("slide", slide_levels()):
        (ROOT / f"game/games/{game}/level_data.py").write_text(_source(levels), encoding="utf-8")


if __name__ == "__main__":
    main()
