"""A date's games, the streak, and a month's calendar whose past days can be played."""

from datetime import date, timedelta
from functools import partial
from math import ceil

from game.player import opening
from game.player.addresses import GameLink, daily_link, read_date
from game.scenes.cards import CARD_HEIGHT, paint_card
from game.scenes.daily_results import daily_errand, daily_result, daily_result_text
from game.scenes.form import Form, Sheet
from game.scenes.game import AnyGame
from game.scenes.stage import Stage
from game.scenes.words import date_name, month_name, streak_text
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BODY, RADIUS, SMALL, TOUCH, mix

_WEEKDAYS_HEIGHT = 20


class DailyScene(Form):
    name = "daily"

    def __init__(self, stage: Stage, games: list[AnyGame], day: str = "") -> None:
        super().__init__(stage)
        self._games = games
        self._chosen: date | None = None  # None follows today across midnight.
        self._month: date | None = None
        if day:
            self._choose(read_date(day))

    @property
    def title(self) -> str:
        return say("Daily")

    @property
    def detail(self) -> str:
        return streak_text(self._streak())

    @property
    def place(self) -> str:
        return f"{self.name} {self._chosen or ''}".strip()

    @property
    def _day(self) -> date:
        return self._chosen or self.stage.profile.today()

    def _streak(self) -> int:
        return self.stage.profile.progress.streak(self.stage.profile.today())

    def _choose(self, day: date) -> None:
        self._chosen, self._month = None if day == self.stage.profile.today() else day, None
        self.scroller.jump_to(0)

    def fill(self, sheet: Sheet) -> None:
        day, painter = self._day, sheet.painter
        heading = date_name(day) if self._chosen else f"{say('Today')} · {date_name(day)}"
        for index, game in enumerate(self._games):
            sheet.add(CARD_HEIGHT - 6, partial(self._card, painter, game), "" if index else heading, space=8)
        if self._chosen:
            sheet.aside(say("Only a game finished on its own date counts for the streak."))
        first = (self._month or day).replace(day=1)
        weeks = ceil((first.weekday() + len(_days_of(first))) / 7)
        sheet.add(TOUCH + _WEEKDAYS_HEIGHT + weeks * TOUCH + 8, partial(self._calendar, painter, first, weeks))

    def _card(self, painter: Painter, game: AnyGame, box: Box) -> list[Control]:
        link, result = daily_link(game.spec, self._day.isoformat()), daily_result(game, self._day)
        if result:
            detail = daily_result_text(game, result)
        elif any(copy.origin == link.text for copy in opening.unfinished(self.stage.profile)):
            detail = say("In progress")
        else:
            detail = game.setting_name(link.setup)
        picture = paint_card(painter, box, game.name, detail, "check" if result else "play")
        game.paint_picture(painter, picture, link.setup)
        label = say("{name}, done", name=game.name) if result else game.name
        return [Control(game.id, label, partial(self._play, link), style="area", box=box)]

    def _play(self, link: GameLink) -> None:
        self.stage.navigator.play(opening.open_link(self.stage.profile, link))

    def _calendar(self, painter: Painter, first: date, weeks: int, box: Box) -> list[Control]:
        box = box.centred(max(box.w, 7 * TOUCH), box.h)
        painter.panel(box, radius=RADIUS + 4)
        bar, rest = box.inset(0, 4).cut_top(TOUCH, 0)
        painter.text(say("{month} {year}", month=month_name(first), year=first.year), bar.inset(TOUCH, 0), BODY + 1)
        names, grid = rest.cut_top(_WEEKDAYS_HEIGHT, 0)
        for name, cell in zip(say("Mon Tue Wed Thu Fri Sat Sun").split(), names.columns(7, 0), strict=True):
            painter.text(name, cell, SMALL - 1, painter.theme.muted)
        days = _days_of(first)
        turns = (
            ("month-before", say("Previous month"), "chevron-left", bar.cut_left(TOUCH)[0], first, -1),
            ("month-after", say("Next month"), "chevron-right", bar.cut_right(TOUCH)[0], days[-1], 1),
        )
        controls = []
        for name, label, icon, slot, edge, way in turns:
            if edge > date.min and (way < 0 or edge < self.stage.profile.today()):
                turn = partial(self._show_month, edge + timedelta(way))
                painter.icon(icon, *slot.centre, 22, painter.theme.ink)
                controls.append(Control(name, label, turn, "", "area", slot))
        cells = [cell for row in grid.rows(weeks, 0) for cell in row.columns(7, 0)][first.weekday() :]
        return controls + [self._day_control(painter, day, cell) for day, cell in zip(days, cells, strict=False)]

    def _show_month(self, day: date) -> None:
        self._month = day

    def _day_control(self, painter: Painter, day: date, box: Box) -> Control:
        """A day of the streak is filled, and each finished game adds a dot."""
        theme, profile = painter.theme, self.stage.profile
        is_future = day > profile.today()
        done = 0 if is_future else sum(daily_result(game, day) is not None for game in self._games)
        is_on_time = any(profile.progress.was_on_time(game.id, day) for game in self._games)
        disc, ink = box.centred(38, 38), theme.on_accent if is_on_time else theme.ink
        if is_on_time:
            painter.fill(disc, theme.accent, 19)
        if day == self._day:
            painter.ring(disc.inset(-2.5), theme.ink, 21.5, 2)
        painter.text(
            str(day.day), disc.moved(0, -3 if done else 0), BODY - 1, mix(ink, theme.panel, 0.55) if is_future else ink
        )
        painter.said.pop()  # The control's label says it all.
        for dot in range(done):
            painter.fill(Box(disc.centre[0] + dot * 6 - done * 3 + 1, disc.bottom - 11, 4, 4), ink, 2)
        label = f"{date_name(day)}: {say('{done} of {all} done', done=done, all=len(self._games))}"
        choose = partial(self._choose, day)
        return Control(f"day-{day}", label, choose, "", "area", box, enabled=not is_future, chosen=day == self._day)

    def header(self, painter: Painter, bar: Box) -> list[Control]:
        """While some games are done and some are not, Play is the main control and Share waits up here."""
        if not 0 < len(self._waiting()) < len(self._games):
            return super().header(painter, bar)
        slot, bar = bar.cut_right(TOUCH)
        return [*super().header(painter, bar), self._share()._replace(box=slot, style="quiet", caption="")]

    def main_control(self) -> Control:
        if not (waiting := self._waiting()):
            return self._share()
        link = daily_link(waiting[0].spec, self._day.isoformat())
        label = say("Play {game}", game=waiting[0].name)
        return Control("next", label, partial(self._play, link), "play", "primary")

    def _waiting(self) -> list[AnyGame]:
        return [game for game in self._games if daily_result(game, self._day) is None]

    def _share(self) -> Control:
        errand = daily_errand(self.stage, self._games, self._day)
        return Control("share", say("Share"), None, "share-2", "primary", errand=errand)

    def state(self) -> dict[str, object]:
        done = [game.id for game in self._games if daily_result(game, self._day)]
        return super().state() | {"date": self._day.isoformat(), "streak": self._streak(), "done": done}


def _days_of(first: date) -> list[date]:
    ordinals = range(first.toordinal(), min(first.toordinal() + 31, date.max.toordinal() + 1))
    return [day for day in map(date.fromordinal, ordinals) if day.month == first.month]
