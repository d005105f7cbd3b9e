"""Bests and a plot of recent results, for each game and setting. Speed-solving adds averages and milliseconds."""

from contextlib import suppress
from functools import partial

from game.player import records
from game.player.addresses import read_game_link
from game.player.preferences import SPEED_SOLVING
from game.player.spec import Result
from game.refusal import Refusal
from game.scenes.form import Form, Sheet, option
from game.scenes.game import AnyGame
from game.scenes.game_frame import paint_figures
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import duration, exact_time, say
from game.ui.painter import Painter
from game.ui.theme import BODY, RADIUS, SMALL, TOUCH, mix

_PLOTTED = 24
_FIGURES_HEIGHT = 50


class RecordsScene(Form):
    name = "records"

    def __init__(self, stage: Stage, games: list[AnyGame]) -> None:
        super().__init__(stage)
        self._games, self._records = games, stage.profile.records
        self._game, self._setting = max(games, key=self._last_played_ms), ""

    @property
    def title(self) -> str:
        return say("Records")

    @property
    def place(self) -> str:
        return self.name

    def _last_played_ms(self, game: AnyGame) -> int:
        settings = self._records.settings(game.id)
        return self._records.of(settings[0])[-1].when_ms if settings else -1

    def _setting_names(self) -> dict[str, str]:
        """A setting that this release cannot read is kept, and not shown."""
        names = {}
        for setting in self._records.settings(self._game.id):
            with suppress(Refusal):
                if (setup := read_game_link(setting, self.stage.profile.specs).setup) is not None:
                    names[setting] = self._game.setting_name(setup)
        return names

    def _choose(self, game: AnyGame, setting: str = "") -> None:
        self._game, self._setting = game, setting
        self.scroller.jump_to(0)

    def fill(self, sheet: Sheet) -> None:
        painter, names = sheet.painter, self._setting_names()
        sheet.choices("", [option(g.id, g.name, g is self._game, partial(self._choose, g)) for g in self._games])
        if not names:
            sheet.note(say("Finish a game of free play and it will appear here."), colour=painter.theme.muted)
            return
        shown = self._setting if self._setting in names else next(iter(names))
        results = self._records.of(shown)
        figures = self._figures(results)
        sheet.note(names[shown], size=SMALL + 1)
        sheet.add(len(figures) * _FIGURES_HEIGHT + 16, partial(_paint_figure_rows, painter, figures))
        sheet.add(112, partial(self._paint_plot, painter, results[-_PLOTTED:]), say("Recent games (hollow: no record)"))
        self._game.records(sheet, shown)
        for index, (setting, name) in enumerate(names.items()):
            row = partial(self._row, painter, f"setting-{index}", setting, name, setting == shown)
            sheet.add(TOUCH, row, "" if index else say("Best for each setting"), space=4)

    def _shown(self, value: float | None) -> str:
        if value is None:
            return "–"
        if self._game.spec.higher_wins:
            return f"{round(value, 1):g}"
        return exact_time(value) if self.stage.settings[SPEED_SOLVING] else duration(value)

    def _best(self, results: list[Result]) -> str:
        best = records.best(self._game.spec, results)
        return self._shown(best and records.measure(self._game.spec, best))

    def _figures(self, results: list[Result]) -> list[list[tuple[str, str]]]:
        spec = self._game.spec
        if spec.higher_wins:
            second = say("Last"), str(results[-1].points)
        else:
            shortest = records.fewest_moves(results)
            second = say("Fewest moves"), str(shortest.points) if shortest else "–"
        rows = [[(say("Best"), self._best(results)), second]]
        if self.stage.settings[SPEED_SOLVING]:
            averages = {count: records.average(spec, results, count) for count in (5, 12)}
            rows.append([(say("Average of {count}", count=n), self._shown(value)) for n, value in averages.items()])
        return rows

    def _paint_plot(self, painter: Painter, results: list[Result], box: Box) -> None:
        values = [records.measure(self._game.spec, result) for result in results]
        theme, top = painter.theme, max(1, *values)
        painter.panel(box)
        scale, plot = box.inset(12).cut_left(painter.width(self._shown(top), SMALL - 2) + 1)
        painter.text(self._shown(top), scale.cut_top(12)[0], SMALL - 2, theme.muted, align=1)
        painter.text("0", scale.cut_bottom(12)[0], SMALL - 2, theme.muted, align=1)
        for y in plot.y, plot.bottom:
            painter.fill(Box(plot.x, y, plot.w, 1), mix(theme.panel, theme.muted, 0.3), 0)
        for result, value, slot in zip(results, values, plot.columns(max(12, len(results)), 3), strict=False):
            bar = slot.cut_bottom(max(4, slot.h * value / top))[0]
            if result.marks:
                painter.ring(bar, theme.muted, 3, 1.5)
            else:
                painter.fill(bar, theme.accent, 3)
        painter.said.append(", ".join(map(self._shown, values)))

    def _row(
        self, painter: Painter, control_id: str, setting: str, name: str, is_shown: bool, box: Box
    ) -> list[Control]:
        best = self._best(self._records.of(setting))
        painter.panel(box, radius=RADIUS + 4)
        if is_shown:
            painter.ring(box, painter.theme.accent, RADIUS + 4, 2)
        figure, words = box.inset(14, 2).cut_right(painter.width(best, BODY) + 1)
        painter.paragraph(name, words, SMALL + 1, align=0)
        painter.text(best, figure, BODY, align=1)
        choose = partial(self._choose, self._game, setting)
        return [Control(control_id, f"{name}: {best}", choose, "", "area", box, chosen=is_shown)]


def _paint_figure_rows(painter: Painter, rows: list[list[tuple[str, str]]], box: Box) -> None:
    painter.panel(box)
    for figures, row in zip(rows, box.inset(8).rows(len(rows), 0), strict=True):
        paint_figures(painter, row, figures)
