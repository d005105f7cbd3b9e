"""Today's three games, the streak, and the results to share."""

from collections.abc import Iterable
from functools import partial

from game.player import records
from game.player.daily import daily_game
from game.player.links import daily_link
from game.player.setups import GAMES
from game.scenes import routes
from game.scenes.form import Form, Sheet
from game.scenes.stage import Stage
from game.scenes.words import game_name, no_record, setting_name
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import exact_time, say
from game.ui.painter import Painter
from game.ui.theme import BODY, RADIUS, SMALL, TITLE


def _result(stage: Stage, game: str, date: str) -> str:
    """The first try is the day's result, as later ones know the board."""
    results = stage.profile.records.get(daily_link(game, date))
    if not results:
        return ""
    _, ms, points, marks, _ = min(results, key=lambda result: "linked" in result.marks)
    figures = (
        say("Score {score}", score=points)
        if game == "snake"
        else say("{time}, {moves} moves", time=exact_time(ms), moves=points)
    )
    return f"{figures} · {no_record(marks)}" if marks else figures


def daily_errand(stage: Stage, date: str, games: Iterable[str]) -> tuple[str, str, str]:
    results = {game: result for game in games if (result := _result(stage, game, date))}
    streak = records.streak(stage.profile.records, stage.host.calendar()[0])
    lines = [
        f"Tiles & Tails {date}",
        *(f"{game_name(game)}: {result}" for game, result in results.items()),
        say("Daily streak: {days}", days=streak),
        stage.address(daily_link(next(iter(results), GAMES[0]), date)),
    ]
    return "share", "\n".join(lines), say("Result copied.")


class DailyScene(Form):
    name = "daily"
    _date, _checked_ms = "", 0.0

    @property
    def title(self) -> str:
        return say("Daily")

    def content_key(self) -> object:
        if not self._date or self.stage.now_ms - self._checked_ms > 1000:
            self._date, self._checked_ms = self.stage.host.calendar()[0], self.stage.now_ms
        return self._date, self.stage.profile.records

    def fill(self, sheet: Sheet) -> None:
        sheet.add(64, partial(self._paint_streak, sheet.painter))
        for game in GAMES:
            sheet.add(68, partial(self._card, sheet.painter, game))

    def _paint_streak(self, painter: Painter, box: Box) -> None:
        streak, theme = records.streak(self.stage.profile.records, self._date), painter.theme
        flame, words = box.cut_left(56)
        painter.icon("flame", *flame.centre, 40, theme.accent if streak else theme.muted)
        painter.text(say("Daily streak: {days}", days=streak), Box(words.x, words.y + 8, words.w, 28), TITLE, align=0)
        line = say("{date} · the same for everyone", date=self._date)
        painter.text(line, Box(words.x, words.y + 37, words.w, 18), SMALL, theme.muted, align=0)

    def _card(self, painter: Painter, game: str, box: Box) -> list[Control]:
        link, result, theme = daily_game(game, self._date), _result(self.stage, game, self._date), painter.theme
        painter.panel(box, radius=RADIUS + 4)
        mark, words = box.inset(16, 10).cut_right(28)
        painter.text(game_name(game), words.cut_top(26)[0], BODY + 2, align=0)
        saved = self.stage.profile.slot(game, daily=True).current
        is_begun = saved and saved.daily == self._date and (game == "snake" or saved.under_way)
        detail = result or (say("In progress") if is_begun else setting_name(link._replace(daily="")))
        painter.paragraph(detail, Box(words.x, words.y + 24, words.w, 28), SMALL, theme.muted, align=0)
        painter.icon("check" if result else "play", *mark.centre, 24, theme.accent)
        return [Control(game, game_name(game), partial(self._play, game), style="area", box=box)]

    def _play(self, game: str) -> None:
        routes.open_game(self.stage, game, daily_game(game, self._date))

    def main_control(self) -> Control:
        has_result = any(_result(self.stage, game, self._date) for game in GAMES)
        errand = daily_errand(self.stage, self._date, GAMES)
        return Control("share", say("Share"), None, "share-2", "primary", enabled=has_result, errand=errand)

    def state(self) -> dict[str, object]:
        return super().state() | {"date": self._date}
