"""What the player has done of a date's games, and the text that tells a friend."""

from datetime import date

from game.player.addresses import GameLink
from game.player.spec import Mark, Result
from game.scenes.game import AnyGame
from game.scenes.stage import Stage
from game.scenes.words import date_name, streak_text
from game.ui.language import say


def daily_result(game: AnyGame, day: date) -> Result | None:
    """Gives the first finished on its date, as later tries know the deal, or else a late one, but no early one."""
    profile = game.stage.profile
    results = profile.records.of(GameLink(game.spec, daily=day.isoformat()).text).all()
    on_time = next((result for result in results if Mark.LINKED not in result.marks), None)
    return on_time or (results[0] if results and day < profile.today() else None)


def daily_result_text(game: AnyGame, result: Result) -> str:
    text = game.result_text(result)
    return say("{result}, with help", result=text) if Mark.HELPED in result.marks else text


def next_daily(games: list[AnyGame], day: date, after: AnyGame) -> AnyGame | None:
    """The next of the day's games that is not done."""
    place = games.index(after) if after in games else -1
    others = games[place + 1 :] + games[: max(0, place)]
    return next((game for game in others if daily_result(game, day) is None), None)


def daily_errand(stage: Stage, games: list[AnyGame], day: date) -> tuple[str, str, str]:
    results = {game: result for game in games if (result := daily_result(game, day))}
    lines = [say("{title}: daily games of {date}", title=stage.site.title, date=date_name(day))]
    lines += [f"{game.name}: {daily_result_text(game, result)}" for game, result in results.items()]
    if streak := stage.profile.progress.streak(stage.profile.today()):
        lines.append(streak_text(streak))
    first = next(iter(results), games[0])
    lines.append(f"{stage.host.site_url}#{GameLink(first.spec, daily=day.isoformat()).text}")
    return "share", "\n".join(lines), say("Result copied.")
