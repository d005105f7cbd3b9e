"""The table of a setting's solves, with its averages and its export."""

import csv
import io
from datetime import UTC, datetime
from functools import partial

from game.games.slide.links import series_of
from game.games.slide.solve_screen import SolveScreen, recorded_solve
from game.games.slide.words import figure_headings, link_name, pace_text, time_text
from game.games.tiles.setup import PuzzleLink
from game.host.events import Event, Signal
from game.player.addresses import read_game_link, read_keys
from game.player.spec import Result
from game.scenes.averages_table import AveragesTable
from game.scenes.form import Form, Sheet
from game.scenes.stage import Stage
from game.scenes.table import add_rows, row_control
from game.ui.controls import Control
from game.ui.language import say

_SHOWN_AT_ONCE = 100
_COLUMNS = "number", "date", "seconds", "moves", "moves_per_second", "marks", "scramble", "solution", "milliseconds"


def as_csv(results: list[Result]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for number, result in enumerate(results, 1):
        keys = read_keys(result.replay)
        when = datetime.fromtimestamp(min(result.when_ms // 1000, 2**37), UTC).strftime("%Y-%m-%d %H:%M:%S")
        pace = _thousandths(round(result.points * 1_000_000 / result.ms)) if result.ms else ""
        figures = [number, when, _thousandths(result.ms), result.points, pace, " ".join(result.marks)]
        writer.writerow([*figures, _scramble(keys), _only(keys.get("solution", ""), "UDLR0123456789"), result.ms])
    return text.getvalue()


def _file_stem(link: PuzzleLink) -> str:
    words = ["slide", "{}x{}".format(*link.options.size)]
    if link.options.difficulty != "full":
        words.append(link.options.difficulty)
    if series := series_of(link):
        words.append(f"marathon-{series.marathon}" if series.marathon else "relay")
    return "-".join(words)


def _thousandths(count: int) -> str:
    """Writes no decimal point, which a spreadsheet in German or Spanish takes for a thousands separator."""
    return f"{count}E-3"


def _scramble(keys: dict[str, str]) -> str:
    tiles = _only(keys.get("tiles", ""), "0123456789,").split(",")
    columns = keys.get("size", "").partition("x")[0]
    width = int(columns) if columns in map(str, range(2, 11)) else len(tiles)
    return "/".join(" ".join(tiles[start : start + width]) for start in range(0, len(tiles), width))


def _only(text: str, signs: str) -> str:
    """An imported save could hold anything, and a spreadsheet would run a formula."""
    return "" if text.strip(signs) else text


class SolvesScreen(Form):
    name = "solves"
    most_columns = 1
    widest_column = 560
    shows_undo = True

    def __init__(self, stage: Stage, setting: str) -> None:
        super().__init__(stage)
        self._setting = setting
        self._link = read_game_link(setting, stage.profile.specs).setup
        self._shown = _SHOWN_AT_ONCE
        self._averages = AveragesTable(stage, setting)
        self._averaged_count = len(stage.profile.records.of(setting))

    @property
    def busy(self) -> bool:
        return super().busy or self._averages.is_busy

    def advance(self, ms: float) -> None:
        super().advance(ms)
        self._averages.advance()

    @property
    def title(self) -> str:
        return say("All solves")

    @property
    def place(self) -> str:
        return f"slide {self.name} {self._setting}"

    @property
    def detail(self) -> str:
        return link_name(self._link)

    def main_control(self) -> Control:
        has_solves = bool(self.stage.profile.records.of(self._setting))
        return Control("export-csv", say("Export CSV"), self._export, "download", "wide", enabled=has_solves)

    def _export(self) -> None:
        host, results = self.stage.host, self.stage.profile.records.of(self._setting).all()
        name = f"{_file_stem(self._link)}-{host.calendar()[0]}.csv"
        host.save_file(name, as_csv(results), say("Export CSV"))

    def event(self, event: Event) -> bool:
        if event is Signal.EXPORTED:
            self.stage.messages.tell(say("The solves have been exported."))
        return event is Signal.EXPORTED

    def fill(self, sheet: Sheet) -> None:
        results = self.stage.profile.records.of(self._setting)
        if (count := len(results)) != self._averaged_count:
            self._averages, self._averaged_count = AveragesTable(self.stage, self._setting), count
        self._averages.add_to(sheet, time_text)
        sheet.aside(
            say("An average leaves out its best and worst 5%, and the solves in brackets, which are no records.")
        )
        if not results:
            sheet.note(say("Your solves will be listed here"))
            return
        rows = [self._row(count - back, result) for back, result in enumerate(reversed(results.latest(self._shown)))]
        add_rows(sheet, figure_headings(), rows)
        if count > self._shown:
            sheet.choices("", [Control("older", say("Show older games"), self._show_older, style="wide")])

    def _show_older(self) -> None:
        self._shown += _SHOWN_AT_ONCE

    def _row(self, number: int, result: Result) -> Control:
        time = f"({time_text(result.ms)})" if result.marks else time_text(result.ms)
        cells = f"{number}.", time, str(result.points), pace_text(result.points, result.ms)
        label = say("Solve {number}: {time}, {moves} moves", number=number, time=time, moves=result.points)
        return row_control(f"solve-{number}", label, cells, partial(self._open, result))

    def _open(self, result: Result) -> None:
        stage = self.stage
        stage.navigator.push(SolveScreen(stage, recorded_solve(stage, self._setting, result)))
