"""A date's games, the streak, and a month's calendar whose past days can be played."""

from datetime import date
from functools import partial

from game.player import opening
from game.player.addresses import GameLink, daily_link, read_date
from game.player.challenge import challenge_of
from game.player.plays import SavedPlay
from game.player.results import read_row
from game.player.spec import Result
from game.scenes.cards import CARD_HEIGHT, paint_card
from game.scenes.daily_results import daily_lines, daily_result, daily_result_text, day_name, days_won
from game.scenes.form import Form, Sheet
from game.scenes.game import AnyGame
from game.scenes.game_frame import paint_figures
from game.scenes.medals import medal
from game.scenes.month import Month
from game.scenes.picture_game import picture_games
from game.scenes.stage import Stage
from game.scenes.words import date_name, link_errand, stars_text, streak_text
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.stars import paint_stars
from game.ui.theme import TOUCH

_MINUTES_A_DAY = 24 * 60


class DailyScene(Form):
    name = "daily"

    def __init__(self, stage: Stage, games: list[AnyGame], day: str = "") -> None:
        super().__init__(stage)
        self._games = games
        self._chosen: date | None = None  # None follows today across midnight.
        self._month: Month | None = None
        self._is_turned = False  # This is true while the calendar shows another month than the day's.
        self._minutes_left, self._checked_ms = self._minutes_to_midnight(), stage.now_ms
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
        self._chosen, self._is_turned = None if day == self.stage.profile.today() else day, False
        self.scroller.jump_to(0)

    def _minutes_to_midnight(self) -> int:
        minutes = self.stage.profile.now_ms() // 60_000 + self.stage.host.utc_offset_minutes()
        return _MINUTES_A_DAY - minutes % _MINUTES_A_DAY

    def advance(self, ms: float) -> None:
        super().advance(ms)
        if self.stage.now_ms - self._checked_ms >= 1000:
            before, self._minutes_left, self._checked_ms = (
                self._minutes_left,
                self._minutes_to_midnight(),
                self.stage.now_ms,
            )
            self.is_stale |= before != self._minutes_left

    def fill(self, sheet: Sheet) -> None:
        day, painter = self._day, sheet.painter
        heading = " · ".join(dict.fromkeys([date_name(day) if self._chosen else say("Today"), day_name(day)]))
        for index, game in enumerate(self._games):
            sheet.add(CARD_HEIGHT - 14, partial(self._card, painter, game), "" if index else heading, space=6)
        if self._chosen:
            sheet.aside(say("Only a game finished on its own date counts for the streak."))
        sheet.add(62, partial(self._paint_figures, painter))
        if self._month is None or not (self._is_turned or self._month.first == day.replace(day=1)):
            self._month = Month(self._games, day.replace(day=1))
        month = self._month
        height = month.height(sheet.width, sheet.room_left)
        sheet.add(height, partial(month.lay_out, painter, day, self._choose, self._turn_to))
        won = len(days_won(self.stage.profile, month.first.isoformat()[:7]))
        if won >= len(month.days):
            prize = medal(picture_games(self._games), month.first)
            sheet.add(220, lambda box: [prize.at(box.centred(190, box.h))], say("A whole month!"))
            sheet.keep_together()
        else:
            count = say("{done} of {all} days.", done=won, all=len(month.days))
            sheet.aside(f"{count} {say('Win a game for every day of a month, even late, to earn its medal.')}")

    def _paint_figures(self, painter: Painter, box: Box) -> None:
        profile, (hours, minutes) = self.stage.profile, divmod(self._minutes_left, 60)
        wait = say("{hours} h {minutes} min", hours=hours, minutes=minutes)
        painter.panel(box)
        best = str(profile.progress.best_streak(profile.today()))
        paint_figures(painter, box.inset(6), [(say("Best streak"), best), (say("Next games in"), wait)])

    def _card(self, painter: Painter, game: AnyGame, box: Box) -> list[Control]:
        link, done = daily_link(game.spec, self._day.isoformat()), daily_result(game, self._day)
        if done:
            detail = daily_result_text(game, done)
        elif any(copy.origin == link.text for copy in opening.unfinished(self.stage.profile)):
            detail = say("In progress")
        else:
            detail = game.setting_name(link.setup)
        stars = done.stars if done else 0
        picture = paint_card(
            painter, box, game.name, detail, "" if stars else "check" if done else "play", 72 * bool(stars)
        )
        game.paint_picture(painter, picture, link.setup)
        label = say("{name}, done", name=game.name) if done else game.name
        if stars:
            paint_stars(painter, box.cut_right(84)[0].centred(68, 21), stars)
            label += say(", ") + stars_text(stars)
        return [Control(game.id, label, partial(self._play, link), style="area", box=box)]

    def _play(self, link: GameLink) -> None:
        self.stage.navigator.play(opening.open_link(self.stage.profile, link))

    def _turn_to(self, day: date) -> None:
        self._month, self._is_turned = Month(self._games, day.replace(day=1)), True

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
        errand = link_errand(self.stage.host, self._shared_link(), daily_lines(self._games, self._day))
        return Control("share", say("Share"), None, "share-2", "primary", errand=errand)

    def _shared_link(self) -> str:
        """Gives a challenge to the first of the day's games whose moves are still kept."""
        profile, day, links = self.stage.profile, self._day.isoformat(), []
        for game in self._games:
            if done := daily_result(game, self._day):
                links.append(link := GameLink(game.spec, daily=day))
                copy = next((copy for copy in profile.plays.all(game.id) if _is_result_of(copy, done.result)), None)
                if (
                    copy
                    and copy.par
                    and (play := profile.load(copy))
                    and (challenge := challenge_of(profile, link, play, done.result))
                ):
                    return challenge.text
        return links[0].text

    def state(self) -> dict[str, object]:
        done = [game.id for game in self._games if daily_result(game, self._day)]
        return super().state() | {"date": self._day.isoformat(), "streak": self._streak(), "done": done}


def _is_result_of(copy: SavedPlay, result: Result) -> bool:
    return copy.result is not None and read_row(copy.result).identity == result.identity
