"""A month of the daily calendar, which fills with the pictures that were won."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from math import ceil

from game.player.addresses import daily_link
from game.scenes.daily_results import days_of, with_stars
from game.scenes.game import AnyGame
from game.scenes.words import date_name, month_title
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BLACK, BODY, RADIUS, SMALL, TOUCH, WHITE, mix

_WEEKDAYS_HEIGHT, _TALLEST_WEEK = 20, 64


class Month:
    def __init__(self, games: list[AnyGame], first: date) -> None:
        self.first, self.days = first, days_of(first)
        self._games, self._profile = games, games[0].stage.profile
        self._weeks = ceil((first.weekday() + len(self.days)) / 7)
        self._setups: dict[tuple[str, date], object] = {}

    def height(self, width: float, room: float) -> float:
        """Days are square, unless flatter ones bring the last week into the room that is in view."""
        frame = TOUCH + _WEEKDAYS_HEIGHT + 12
        return frame + self._weeks * max(TOUCH, min(_TALLEST_WEEK, width / 7, (room - frame) / self._weeks))

    def lay_out(
        self, painter: Painter, chosen: date, choose: Callable[[date], object], turn: Callable[[date], object], box: Box
    ) -> list[Control]:
        """`choose` hears of a day that is pressed, and `turn` of a day in the month before or after."""
        box, today = box.centred(max(box.w, 7 * TOUCH), box.h), self._profile.today()
        painter.panel(box, radius=RADIUS + 4)
        bar, rest = box.inset(max(0, min(6, box.w / 2 - 3.5 * TOUCH)), 4).cut_top(TOUCH, 0)
        painter.text(month_title(self.first), bar.inset(TOUCH, 0), BODY + 1)
        names, grid = rest.cut_top(_WEEKDAYS_HEIGHT, 0)
        for name, cell in zip(say("Mon Tue Wed Thu Fri Sat Sun").split(), names.columns(7, 0), strict=True):
            painter.text(name, cell, SMALL - 1, painter.theme.muted)
        turns = (
            ("month-before", say("Previous month"), "chevron-left", bar.cut_left(TOUCH)[0], self.first, -1),
            ("month-after", say("Next month"), "chevron-right", bar.cut_right(TOUCH)[0], self.days[-1], 1),
        )
        controls = []
        for name, label, icon, slot, edge, way in turns:
            if edge > date.min and (way < 0 or edge < today):
                painter.icon(icon, *slot.centre, 22, painter.theme.ink)
                controls.append(Control(name, label, partial(turn, edge + timedelta(way)), "", "area", slot))
        cells = [cell for row in grid.cut_bottom(4, 0)[1].rows(self._weeks, 0) for cell in row.columns(7, 0)]
        month = self.first.isoformat()[:7]
        finished, shelf = self._profile.records.dailies(month, today), self._profile.daily_stars(month).items()
        starred = {key for key, won in finished.items() if with_stars(won, shelf.get(f"{key[0]} {won.when_ms}")).stars}
        for day, cell in zip(self.days, cells[self.first.weekday() :], strict=False):
            done = [game for game in self._games if (game.id, day.isoformat()) in finished and day <= today]
            label = f"{date_name(day)}: {say('{done} of {all} done', done=len(done), all=len(self._games))}"
            known = [game for game in done if (game.id, day.isoformat()) in starred]
            art = partial(self._paint_day, day, done, known, day == chosen, day > today)
            control = Control(
                f"day-{day}", label, partial(choose, day), "", "area", cell, day <= today, day == chosen, art
            )
            controls.append(control)
        return controls

    def _paint_won(self, painter: Painter, box: Box, day: date, games: list[AnyGame]) -> None:
        pictured = [game for game in games if game.spec.has_daily_picture] or games
        game = pictured[day.toordinal() % len(pictured)]
        if (game.id, day) not in self._setups:
            self._setups[game.id, day] = daily_link(game.spec, day.isoformat()).setup
        game.paint_picture(painter, box, self._setups[game.id, day])

    def _paint_day(
        self,
        day: date,
        done: list[AnyGame],
        known: list[AnyGame],
        is_chosen: bool,
        is_future: bool,
        painter: Painter,
        box: Box,
    ) -> None:
        """Each finished game adds a dot. One that an earlier release dealt is not `known`: it had another picture."""
        theme, cell = painter.theme, box.inset(2)
        if not done:
            painter.text(str(day.day), cell, BODY - 1, mix(theme.ink, theme.panel, 0.55 if is_future else 0))
        else:
            if known:
                self._paint_won(painter, cell, day, known)
            else:
                painter.fill(cell, done[0].colour, min(RADIUS, cell.w / 4))
            plate = Box(cell.x + 2, cell.y + 2, 19, 15)
            painter.fill(plate, (*BLACK, 170), 7)
            painter.text(str(day.day), plate, SMALL - 2, WHITE)
            dots = Box(0, cell.bottom - 11, len(done) * 6 + 4, 8)
            dots = dots._replace(x=cell.centre[0] - dots.w / 2)
            painter.fill(dots, (*BLACK, 170), 4)
            for dot in range(len(done)):
                painter.fill(Box(dots.x + 3 + dot * 6, dots.y + 2, 4, 4), WHITE, 2)
        if is_chosen:
            painter.ring(cell.inset(-1.5), theme.accent, min(RADIUS, cell.w / 4) + 1.5, 2.5)
