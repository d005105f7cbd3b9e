"""Bests, averages and a plot of recent results, for each game and setting."""

from functools import partial

from game.player import records
from game.player.links import read_link
from game.player.setups import GAMES
from game.scenes.form import Form, Sheet, option
from game.scenes.game_frame import paint_figures
from game.scenes.stage import Stage
from game.scenes.words import game_name, setting_name
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import exact_time, say
from game.ui.painter import Painter
from game.ui.theme import BODY, RADIUS, SMALL, TOUCH, mix

_PLOTTED = 24


class RecordsScene(Form):
    name = "records"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        stage.profile.refresh_records()
        self._setting = next(iter(self._settings(*GAMES)), "")
        self._game = records.game_of(self._setting) or GAMES[0]

    @property
    def title(self) -> str:
        return say("Records")

    def _settings(self, *games: str) -> list[str]:
        """The last played first."""
        played = self.stage.profile.records
        names = [name for name in played if played[name] and records.game_of(name) in games and "&daily=" not in name]
        return sorted(names, key=lambda name: -played[name][-1].when_ms)

    def _choose(self, game: str, setting: str = "") -> None:
        self._game, self._setting, self.page = game, setting, 0

    def content_key(self) -> object:
        return self._game, self._setting, self.stage.profile.records

    def fill(self, sheet: Sheet) -> None:
        painter, settings = sheet.painter, self._settings(self._game)
        sheet.choices(
            "", [option(game, game_name(game), game == self._game, partial(self._choose, game)) for game in GAMES]
        )
        if not settings:
            sheet.note(say("Finish a game and it will appear here."), colour=painter.theme.muted)
            return
        shown = self._setting if self._setting in settings else settings[0]
        results = self.stage.profile.records[shown]
        sheet.note(setting_name(read_link(shown)), size=SMALL + 1)
        sheet.add(116, partial(self._paint_bests, painter, results))
        sheet.add(112, partial(self._paint_plot, painter, results[-_PLOTTED:]), say("Recent games (hollow: no record)"))
        for index, setting in enumerate(settings):
            row = partial(self._row, painter, f"setting-{index}", setting, setting == shown)
            sheet.add(TOUCH, row, "" if index else say("Best for each setting"), space=4)

    def _value(self, result: records.Result) -> int:
        return result.points if self._game == "snake" else result.ms

    def _shown(self, value: float | None) -> str:
        if value is None:
            return "–"
        return f"{round(value, 1):g}" if self._game == "snake" else exact_time(value)

    def _best(self, results: list[records.Result]) -> str:
        best = records.best(self._game, results)
        return self._shown(best and self._value(best))

    def _paint_bests(self, painter: Painter, results: list[records.Result], box: Box) -> None:
        painter.panel(box)
        if self._game == "snake":
            bests = [(say("Best"), self._best(results)), (say("Last"), str(results[-1].points))]
        else:
            shortest = records.fewest_moves(results)
            bests = [
                (say("Best"), self._best(results)),
                (say("Fewest moves"), str(shortest.points) if shortest else "–"),
            ]
        averages = [
            (say("Average of {count}", count=n), self._shown(records.average(self._game, results, n))) for n in (5, 12)
        ]
        for figures, row in zip((bests, averages), box.inset(8).rows(2), strict=True):
            paint_figures(painter, row, figures)

    def _paint_plot(self, painter: Painter, results: list[records.Result], box: Box) -> None:
        theme, top = painter.theme, max(1, *map(self._value, results))
        painter.panel(box)
        scale, plot = box.inset(12).cut_left(painter.width(self._shown(top), SMALL - 2) + 1)
        painter.text(self._shown(top), scale.cut_top(12)[0], SMALL - 2, theme.muted, align=1)
        painter.text("0", scale.cut_bottom(12)[0], SMALL - 2, theme.muted, align=1)
        for y in plot.y, plot.bottom:
            painter.fill(Box(plot.x, y, plot.w, 1), mix(theme.panel, theme.muted, 0.3), 0)
        for result, slot in zip(results, plot.columns(max(12, len(results)), 3), strict=False):
            bar = slot.cut_bottom(max(4, slot.h * self._value(result) / top))[0]
            if result.marks:
                painter.ring(bar, theme.muted, 3, 1.5)
            else:
                painter.fill(bar, theme.accent, 3)
        painter.said.append(", ".join(self._shown(self._value(result)) for result in results))

    def _row(self, painter: Painter, control_id: str, setting: str, is_shown: bool, box: Box) -> list[Control]:
        name, best = setting_name(read_link(setting)), self._best(self.stage.profile.records[setting])
        painter.panel(box, radius=RADIUS + 4)
        if is_shown:
            painter.ring(box, painter.theme.accent, RADIUS + 4, 2)
        figure, words = box.inset(14, 2).cut_right(painter.width(best, BODY) + 1)
        painter.paragraph(name, words, SMALL + 1, align=0)
        painter.text(best, figure, BODY, align=1)
        return [
            Control(
                control_id,
                f"{name}: {best}",
                partial(self._choose, self._game, setting),
                "",
                "area",
                box,
                chosen=is_shown,
            )
        ]
