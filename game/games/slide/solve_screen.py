"""One solve: its figures, its splits, and where it lost moves against the solver."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.games.slide.links import Solution
from game.games.slide.replays import history_of, solution_of
from game.games.slide.settings import SPLITS
from game.games.slide.words import figure_headings, pace_text, time_text
from game.games.tiles.coach import STILL_FRAME_MS, comparison_text, tables_for
from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.player import opening
from game.player.addresses import read_game_link
from game.player.spec import Mark, Result
from game.puzzle.board import Board
from game.puzzle.history import History
from game.puzzle.reconstruction import write_reconstruction, write_solution
from game.puzzle.splits import Scheme, splits
from game.refusal import Refusal
from game.scenes.form import Form, Sheet
from game.scenes.game_frame import paint_figures
from game.scenes.stage import Stage
from game.scenes.table import add_rows, add_table, row_control
from game.scenes.words import no_record, size_name
from game.solver.review import Stretch, review
from game.solver.tables import TABLE_FILE, wants_tables
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BODY, SMALL, TOUCH, mix


class Solve(NamedTuple):
    result: Result
    boards: list[History]  # A series has several, and a solve whose moves were not kept has none.
    is_timed: bool = True  # This says whether the steps have their own times.
    setting: str = ""  # The solve is filed under this link, if it is filed at all.


def recorded_solve(stage: Stage, setting: str, result: Result) -> Solve:
    with suppress(Refusal):
        link = read_game_link(result.replay, {"slide": stage.profile.specs["slide"]}).setup
        if link and link.board and isinstance(solution := link.extra, Solution):
            return Solve(result, [history_of(link.board, solution)], bool(solution.times), setting)
    return Solve(result, [], setting=setting)


def copy_control(history: History, result: Result) -> Control:
    marks = f"\nMarks: {' '.join(result.marks)}" if result.marks else ""
    errand = "copy", write_reconstruction(history, result.ms) + marks, say("Solve copied.")
    return Control("copy-solve", say("Copy solve"), None, "clipboard-list", "wide", errand=errand)


class SolveScreen(Form):
    name = "review"

    def __init__(self, stage: Stage, solve: Solve) -> None:
        super().__init__(stage)
        self._solve = solve
        self._history = solve.boards[0] if len(solve.boards) == 1 else None
        self._stretches: list[Stretch] = []
        self._work: Iterator[Stretch | None] | None = None
        self._is_reviewed = self._history is None

    @property
    def title(self) -> str:
        return say("Review")

    @property
    def detail(self) -> str:
        size = size_name(self._history.start.size) if self._history else ""
        return " · ".join(filter(None, [size, no_record(self._solve.result.marks)]))

    @property
    def busy(self) -> bool:
        return super().busy or not self._is_reviewed

    def advance(self, ms: float) -> None:
        super().advance(ms)
        if self._history is None or self._is_reviewed:
            return
        if self._work is None:
            start = self._history.start
            tables = tables_for(self.stage, start, "slide")
            if tables is None and wants_tables(start.size, "slide") and TABLE_FILE not in self.stage.missing:
                return
            self._work = review(self._history, tables)
        known = len(self._stretches)
        self._is_reviewed = not self.stage.think(self._think, None if self.scroller.is_moving else STILL_FRAME_MS)
        if self._is_reviewed or len(self._stretches) > known:
            self.stage.refresh()

    def _think(self) -> bool:
        for stretch in self._work or ():
            if stretch:
                self._stretches.insert(0, stretch)
            return True
        return False

    def fill(self, sheet: Sheet) -> None:
        result, history = self._solve.result, self._history
        sheet.add(62, partial(_paint_totals, sheet.painter, result))
        if history:
            solution = solution_of(history, self._solve.is_timed)._replace(ms=result.ms, marks=result.marks)
            replay = Control("replay", say("Replay"), partial(self._watch, history.start, solution), "film", "wide")
            sheet.choices("", [replay, copy_control(history, result)])
            self._add_splits(sheet, history)
            sheet.end_column()
            self._add_review(sheet, history)
        elif self._solve.boards:
            self._add_boards(sheet)
        else:
            sheet.aside(say("The moves of this solve were not kept."))

    def header(self, painter: Painter, bar: Box) -> list[Control]:
        """Delete stands up here, where the list cannot move it as the review comes in."""
        if not self._solve.setting:
            return super().header(painter, bar)
        slot, bar = bar.cut_right(TOUCH)
        delete = Control("delete", say("Delete this solve"), self._delete, "trash-2", "quiet", slot, repeats=False)
        return [*super().header(painter, bar), delete._replace(caption="")]

    def _watch(self, board: Board, solution: Solution) -> None:
        profile = self.stage.profile
        link = PuzzleLink(PuzzleSetup("slide", board.size, picture=NUMBERS), board, extra=solution)
        self.stage.navigator.watch(opening.start(profile, profile.specs["slide"], link))

    def _delete(self) -> None:
        profile, solve = self.stage.profile, self._solve
        profile.records.delete(solve.setting, solve.result)
        profile.removals.add("solve", partial(profile.records.put, solve.setting, solve.result))
        self.stage.navigator.back()

    def _add_boards(self, sheet: Sheet) -> None:
        rows, before_ms = [], 0
        for number, board in enumerate(self._solve.boards, 1):
            end_ms = board.steps[board.cursor - 1].at_ms
            cells = _split_row(f"{number}. {size_name(board.start.size)}", end_ms - before_ms, board.moves)
            label = ", ".join(f"{name} {cell}".strip() for name, cell in zip(figure_headings(), cells, strict=True))
            rows.append(row_control(f"board-{number}", label, cells, partial(self._open_board, board, before_ms)))
            before_ms = end_ms
        add_rows(sheet, figure_headings(), rows)

    def _open_board(self, board: History, began_ms: int) -> None:
        alone = History(board.start, "slide")
        for start, end, at_ms in board.steps[: board.cursor]:
            alone.play(start, end, at_ms - began_ms)
        result = self._solve.result._replace(ms=alone.steps[-1].at_ms, points=alone.moves)
        self.stage.navigator.push(SolveScreen(self.stage, Solve(result, [alone])))

    def _add_splits(self, sheet: Sheet, history: History) -> None:
        scheme: Scheme = "rows" if self.stage.settings[SPLITS] == "rows" else "fringe"
        sheet.choices(say("Splits"), sheet.options_for(SPLITS, {"rows": say("By row"), "fringe": say("Fringe")}))
        found, rows = splits(history, scheme), []
        for number, split in enumerate(found, 1):
            name = say("Row {number}", number=number) if scheme == "rows" else say("Fringe {number}", number=number)
            ms = split.ms if self._solve.is_timed else None
            rows.append(_split_row(name if number < len(found) else say("The rest"), ms, split.moves))
        add_table(sheet, figure_headings(), rows)

    def _add_review(self, sheet: Sheet, history: History) -> None:
        heading = say("Where moves were lost")
        if not self._is_reviewed:
            left = self._stretches[0].start if self._stretches else history.cursor
            sheet.note(f"{say('Thinking…')} {1 - left / history.cursor:.0%}", heading)
            return
        best = self._stretches[0].best
        sheet.note(comparison_text(len(best.moves), best.optimal))
        most = max(stretch.lost for stretch in self._stretches)
        sheet.choices(heading, [self._stretch(history, stretch, most) for stretch in self._stretches], across=1)
        sheet.keep_together()
        sheet.aside(say("Press a stretch to watch the solver's way from there."))

    def _stretch(self, history: History, stretch: Stretch, most: int) -> Control:
        first, last = history.moves_at(stretch.start) + 1, history.moves_at(stretch.end)
        name = say("Moves {first}–{last}", first=first, last=last)
        lost = say("{count} lost", count=stretch.lost) if stretch.lost else say("None lost")
        board = history.board_at(stretch.start)
        watch = partial(
            self._watch, board, Solution(write_solution(board.columns, stretch.best.moves), marks=(Mark.SHOWN,))
        )
        art = partial(_paint_stretch, name, lost, stretch.lost / max(1, most))
        return Control(f"stretch-{first}", f"{name}: {lost}", watch, "", "area", art=art)

    def state(self) -> dict[str, object]:
        lost = [stretch.lost for stretch in self._stretches] if self._is_reviewed else None
        return super().state() | {"thinking": not self._is_reviewed, "lost": lost}


def _split_row(name: str, ms: int | None, moves: int) -> tuple[str, ...]:
    return name, time_text(ms), str(moves), pace_text(moves, ms or 0)


def _paint_totals(painter: Painter, result: Result, box: Box) -> None:
    painter.panel(box)
    values = time_text(result.ms or None), str(result.points), pace_text(result.points, result.ms)
    paint_figures(painter, box.inset(6), list(zip(figure_headings()[1:], values, strict=True)))


def _paint_stretch(name: str, lost: str, share: float, painter: Painter, box: Box) -> None:
    theme = painter.theme
    painter.panel(box)
    track, words = box.inset(14, 6).cut_bottom(6, 2)
    left, right = words.cut_left(words.w * 0.6)
    painter.text(name, left, SMALL + 1, theme.muted, align=0)
    painter.text(lost, right, BODY - 1, align=1)
    painter.fill(track, mix(theme.panel, theme.muted, 0.2), 3)
    if share:
        painter.fill(track._replace(w=max(6, track.w * share)), theme.accent, 3)
