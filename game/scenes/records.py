"""The player's story, and under it free play's bests and recent results. Speed-solving adds averages."""

from collections.abc import Generator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from game.host.events import Event, Stored
from game.player import records
from game.player.addresses import read_game_link
from game.player.preferences import SPEED_SOLVING
from game.player.results import Results, measure
from game.player.spec import Result
from game.refusal import Refusal
from game.scenes.averages_table import AveragesTable
from game.scenes.form import Form, Sheet, option
from game.scenes.game import AnyGame
from game.scenes.game_frame import paint_figures
from game.scenes.medals import medal
from game.scenes.picture_game import picture_games
from game.scenes.reading import Reading
from game.scenes.stage import Stage
from game.scenes.story import add_story, read_story
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import duration, exact_time, say
from game.ui.painter import Painter
from game.ui.theme import BODY, RADIUS, SMALL, mix

_PLOTTED = 24
_FIGURES_HEIGHT = 66
_MEDALS_IN_A_ROW = 3


class _Setting(NamedTuple):
    last_played_ms: int
    game: AnyGame
    link: str
    name: str
    best: int | None


class RecordsScene(Form):
    name = "records"

    def __init__(self, stage: Stage, games: list[AnyGame]) -> None:
        super().__init__(stage)
        self._games, self._records = games, stage.profile.records
        self._game: AnyGame | None = None
        self._setting = ""
        self._story = Reading(stage, partial(read_story, games))
        self._settings = Reading(stage, self._read_settings)
        self._averages: AveragesTable | None = None
        self._shows_all_medals = False

    @property
    def title(self) -> str:
        return say("Records")

    @property
    def busy(self) -> bool:
        return super().busy or any(reading and reading.is_busy for reading in self._readings)

    @property
    def _readings(self) -> list[Reading[Any] | None]:
        return [self._story, self._settings, self._averages]

    def _read_settings(self) -> Generator[None, None, list[_Setting]]:
        """The last played is first. A setting that this release cannot read is kept, and not shown."""
        found = []
        for game in self._games:
            for link in self._records.settings(game.id):
                yield
                with suppress(Refusal):
                    if link and (setup := read_game_link(link, self.stage.profile.specs).setup) is not None:
                        results = self._records.of(link)
                        best = results.best()
                        figure, name = best and measure(game.spec, best), game.setting_name(setup)
                        found += [_Setting(last.when_ms, game, link, name, figure) for last in results.latest(1)]
        return sorted(_told_apart(found), key=lambda each: each.last_played_ms, reverse=True)

    def advance(self, ms: float) -> None:
        super().advance(ms)
        for reading in filter(None, self._readings):
            reading.advance()
            if reading.is_busy:
                break

    def enter(self) -> None:
        self._story.again()
        self._settings.again()
        self._averages = None

    def event(self, event: Event) -> bool:
        if isinstance(event, Stored) and event.name.startswith(records.PREFIX):
            self.enter()
        return False

    def _choose(self, game: AnyGame, setting: str = "") -> None:
        self._game, self._setting = game, setting
        self.scroller.reveal(next(control.box for control in self.controls if control.id == game.id))

    @property
    def _shown_game(self) -> AnyGame:
        return self._game or (self._settings.result[0].game if self._settings.result else self._games[0])

    def fill(self, sheet: Sheet) -> None:
        painter, game = sheet.painter, self._shown_game
        if story := self._story.result:
            add_story(sheet, self._games, story)
            self._add_medals(sheet, story.whole_months)
        if self._settings.result is None:
            sheet.note(say("Loading…"), colour=painter.theme.muted)
            return
        sheet.choices(
            say("Free play"), [option(g.id, g.name, g is game, partial(self._choose, g)) for g in self._games]
        )
        if not (settings := [each for each in self._settings.result if each.game is game]):
            sheet.note(say("Finish a game of free play and it will appear here."), colour=painter.theme.muted)
            return
        shown = next((each for each in settings if each.link == self._setting), settings[0])
        results = self._records.of(shown.link)
        sheet.note(shown.name, size=SMALL + 1)
        sheet.add(_FIGURES_HEIGHT, partial(_paint_figures, painter, self._figures(shown, results)))
        plot = partial(self._paint_plot, painter, results.latest(_PLOTTED))
        sheet.add(112, plot, say("Recent games (hollow: no record)"))
        if self.stage.settings[SPEED_SOLVING]:
            if self._averages is None or self._averages.setting != shown.link:
                self._averages = AveragesTable(self.stage, shown.link)
            self._averages.add_to(sheet, self._shown)
        game.records(sheet, shown.link)
        rows = [self._row(index, each, each is shown) for index, each in enumerate(settings)]
        sheet.choices(say("Best for each setting"), rows, across=1)

    def _add_medals(self, sheet: Sheet, months: list[date]) -> None:
        """Only the latest show at first, or years of them would bury free play's figures."""
        shown = months if self._shows_all_medals else months[:_MEDALS_IN_A_ROW]
        if medals := [medal(picture_games(self._games), first) for first in shown]:
            sheet.choices(say("Medals"), medals, sheet.width / 2.6, across=_MEDALS_IN_A_ROW)
        if len(shown) < len(months):
            sheet.choices("", [Control("medals", say("Show all medals"), self._show_all_medals, style="wide")])
            sheet.keep_together()

    def _show_all_medals(self) -> None:
        self._shows_all_medals = True

    def _shown(self, value: float | None) -> str:
        if value is None:
            return "–"
        if self._shown_game.spec.higher_wins:
            return f"{round(value, 1):g}"
        return exact_time(value) if self.stage.settings[SPEED_SOLVING] else duration(value)

    def _figures(self, setting: _Setting, results: Results) -> list[tuple[str, str]]:
        figures = [(say("Played"), str(len(results))), (say("Best"), self._shown(setting.best))]
        if results.spec.higher_wins or results.spec.goes_by_time:
            last = next((measure(results.spec, result) for result in results.latest(1)), None)
            return [*figures, (say("Last"), self._shown(last))]
        fewest = results.fewest_moves()
        return [*figures, (say("Fewest moves"), str(fewest.points) if fewest else "–")]

    def _paint_plot(self, painter: Painter, results: list[Result], box: Box) -> None:
        values = [measure(self._shown_game.spec, result) for result in results]
        theme, top = painter.theme, max([1, *values])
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

    def _row(self, index: int, setting: _Setting, is_shown: bool) -> Control:
        best, choose = self._shown(setting.best), partial(self._choose, setting.game, setting.link)
        art = partial(_paint_row, setting.name, best, is_shown)
        return Control(f"setting-{index}", f"{setting.name}: {best}", choose, "", "area", chosen=is_shown, art=art)

    def state(self) -> dict[str, object]:
        return super().state() | {"thinking": self.busy and not self.scroller.is_moving}


def _told_apart(settings: list[_Setting]) -> list[_Setting]:
    """Numbers the settings of a game that have one name, as a name cannot hold all that a link can."""
    counts: dict[tuple[str, str], int] = {}
    named = []
    for setting in settings:
        key = setting.game.id, setting.name
        count = counts[key] = counts.get(key, 0) + 1
        named.append(setting._replace(name=f"{setting.name} ({count})") if count > 1 else setting)
    return named


def _paint_row(name: str, best: str, is_shown: bool, painter: Painter, box: Box) -> None:
    painter.panel(box, radius=RADIUS + 4)
    if is_shown:
        painter.ring(box, painter.theme.accent, RADIUS + 4, 2)
    figure, words = box.inset(14, 2).cut_right(painter.width(best, BODY) + 1)
    painter.paragraph(name, words, SMALL + 1, align=0)
    painter.text(best, figure, BODY, align=1)


def _paint_figures(painter: Painter, figures: list[tuple[str, str]], box: Box) -> None:
    painter.panel(box)
    paint_figures(painter, box.inset(8), figures)
