"""The top of Records: all that a player has won, from their first game on."""

from collections.abc import Generator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from game.player.addresses import read_date
from game.player.daily_pictures import daily_picture
from game.refusal import Refusal
from game.scenes.daily_results import days_of, with_stars
from game.scenes.form import Sheet
from game.scenes.game import AnyGame
from game.scenes.game_frame import paint_figures
from game.scenes.picture_game import picture_games
from game.ui.box import Box
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.stars import paint_star
from game.ui.theme import BODY, RADIUS, SMALL, mix

_ROW_HEIGHT = 46


class Standing(NamedTuple):
    game: AnyGame
    levels: int
    dailies: int
    stars: int


class Story(NamedTuple):
    standings: list[Standing]
    pictures: int
    days: int
    whole_months: list[date]


def read_story(games: list[AnyGame]) -> Generator[None, None, Story]:
    """It yields between slices of the work, as there may be years of daily games."""
    profile, today = games[0].stage.profile, games[0].stage.profile.today()
    level_stars = {game: profile.progress.stars(game.id) for game in games}
    daily_stars: dict[AnyGame, list[int]] = {game: [] for game in games}
    pictures = {picture for game in picture_games(games) for picture in game.pictures_won()}
    days, whole_months, by_id = set(), [], {game.id: game for game in games}
    for month in profile.records.months():
        yield
        with suppress(Refusal):
            first, shelf = read_date(f"{month}-01"), profile.daily_stars(month).items()
            for (game_id, text), result in profile.records.dailies(month, today).items():
                if game := by_id.get(game_id):
                    days.add(day := read_date(text))
                    daily_stars[game].append(
                        stars := with_stars(result, shelf.get(f"{game_id} {result.when_ms}")).stars
                    )
                    if stars and game.spec.has_daily_picture:  # An earlier release's days had other pictures.
                        pictures.add(daily_picture(game.spec, day))
            if days.issuperset(days_of(first)) and days_of(first)[-1] <= today:
                whole_months.append(first)
    standings = [
        Standing(game, len(levels), len(daily_stars[game]), sum([*levels.values(), *daily_stars[game]]))
        for game, levels in level_stars.items()
    ]
    return Story(standings, len(pictures), len(days), whole_months[::-1])


def add_story(sheet: Sheet, games: list[AnyGame], story: Story) -> None:
    profile = games[0].stage.profile
    totals = [
        (say("Stars"), sum(standing.stars for standing in story.standings)),
        (say("Pictures won"), story.pictures),
        (say("Days played"), story.days),
        (say("Streak"), profile.progress.streak(profile.today())),
        (say("Best streak"), profile.progress.best_streak(profile.today())),
        (say("Medals"), len(story.whole_months)),
    ]
    sheet.add(128, partial(_paint_totals, sheet.painter, [(name, str(count)) for name, count in totals]))
    sheet.add(len(games) * _ROW_HEIGHT + 12, partial(_paint_standings, sheet.painter, story.standings))
    sheet.keep_together()


def _paint_totals(painter: Painter, figures: list[tuple[str, str]], box: Box) -> None:
    painter.panel(box, radius=RADIUS + 4)
    upper, lower = box.inset(8).rows(2, 0)
    paint_figures(painter, upper, figures[:3])
    paint_figures(painter, lower, figures[3:])


def _paint_standings(painter: Painter, standings: list[Standing], box: Box) -> None:
    theme = painter.theme
    painter.panel(box, radius=RADIUS + 4)
    for (game, levels, dailies, stars), row in zip(standings, box.inset(14, 6).rows(len(standings), 0), strict=True):
        painter.fill(Box(row.x, row.y + 7, 6, row.h - 14), mix(game.colour, theme.ink, 0.3 * painter.look.is_dark), 3)
        count, words = row.cut_left(8)[1].cut_right(painter.width(str(stars), BODY) + 27)
        name, line = words.inset(0, 3).cut_top(22, 0)
        painter.text(game.name, name, BODY, align=0)
        parts = [say("Levels: {count}", count=levels)] if game.spec.level_count else []
        painter.text(
            " · ".join([*parts, say("Daily games: {count}", count=dailies)]), line, SMALL, theme.muted, align=0
        )
        paint_star(painter, count.x + 10, count.centre[1] - 1, 20)
        painter.text(str(stars), count, BODY, align=1)
