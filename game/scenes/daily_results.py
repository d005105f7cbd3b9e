"""What the player has done of a date's games, and the text that tells a friend."""

from datetime import date
from typing import Any, NamedTuple

from game.player.addresses import GameLink
from game.player.fields import is_count
from game.player.profile import Profile
from game.player.records import days_result
from game.player.session import AnySession
from game.player.spec import Mark, Result
from game.scenes.game import AnyGame
from game.scenes.words import date_name, streak_text
from game.ui.language import say

_DAY_ZERO = date(2025, 12, 31)


class DayResult(NamedTuple):
    """A result of an earlier release has no stars, effort or par."""

    result: Result
    stars: int = 0
    effort: int = 0
    par: int = 0


def daily_result(game: AnyGame, day: date) -> DayResult | None:
    profile, text = game.stage.profile, day.isoformat()
    finishes = profile.records.of(GameLink(game.spec, daily=text).text).all()
    if (result := days_result(finishes, text, profile.today())) is None:
        return None
    return with_stars(result, profile.daily_stars(text).get(f"{game.id} {result.when_ms}"))


def with_stars(result: Result, entry: Any) -> DayResult:
    """`entry` is what the month's shelf of stars has for the result."""
    match entry:
        case [1 | 2 | 3 as stars, effort, par] if is_count(effort) and is_count(par):
            return DayResult(result, int(stars), effort, par)
    return DayResult(result)


def daily_result_text(game: AnyGame, done: DayResult) -> str:
    text = game.result_text(done.result)
    if done.stars:
        text = say("{effort}, par {par}", effort=game.effort_text(done.effort), par=game.par_text(done.par))
    return say("{result}, with help", result=text) if Mark.HELPED in done.result.marks else text


def next_daily(games: list[AnyGame], day: date, after: AnyGame) -> AnyGame | None:
    """Gives the next of the day's games that is not done."""
    place = games.index(after) if after in games else -1
    others = games[place + 1 :] + games[: max(0, place)]
    return next((game for game in others if daily_result(game, day) is None), None)


def day_name(day: date) -> str:
    return say("Day {number}", number=(day - _DAY_ZERO).days) if day > _DAY_ZERO else date_name(day)


def daily_lines(games: list[AnyGame], day: date, session: AnySession | None = None) -> list[str]:
    """They name no picture and no move. `session` is the game just finished, which may not count for the day."""
    stage, lines = games[0].stage, []
    is_on_time = False
    for game in games:
        sent = None
        if session and session.spec is game.spec and session.outcome:
            sent = DayResult(session.outcome.result, session.outcome.stars, session.saved.effort, session.saved.par)
        if done := daily_result(game, day) or sent:
            stars = "★" * done.stars + "☆" * (3 - done.stars) if done.stars else "✓"
            lines.append(f"{game.name} {stars} {daily_result_text(game, done)}")
            is_on_time |= Mark.LINKED not in done.result.marks
            if sent and sent.result.when_ms != done.result.when_ms:  # The link carries this one's moves.
                lines.append(say("Another try: {result}", result=daily_result_text(game, sent)))
    ending = streak_text(stage.profile.progress.streak(day)) if is_on_time else say("Not played on its date")
    return [f"{stage.site.title} · {day_name(day)}", *lines, ending]


def days_won(profile: Profile, month: str) -> set[str]:
    """Gives the dates of a month, up to today, with any game that is done."""
    today = profile.today()
    return {day for _, day in profile.records.dailies(month, today) if day <= today.isoformat()}


def days_of(first: date) -> list[date]:
    ordinals = range(first.toordinal(), min(first.toordinal() + 31, date.max.toordinal() + 1))
    return [day for day in map(date.fromordinal, ordinals) if day.month == first.month]
