"""Words that several screens use, in the player's language."""

from collections.abc import Iterable
from datetime import date

from game.host.protocol import Host
from game.player.addresses import breakable
from game.player.spec import Mark
from game.ui.language import say


def size_name(size: tuple[int, int]) -> str:
    return "{}×{}".format(*size)


def no_record(marks: Iterable[str]) -> str:
    """Gives the weightiest reason."""
    reasons = {
        Mark.SHOWN: say("No record: the solver made moves"),
        Mark.HELPED: say("No record: you had help"),
        Mark.LINKED: say("No record: a shared game"),
        Mark.RETRIED: say("No record: a second try"),
        Mark.UNDONE: say("No record: you used Undo"),
        Mark.PAUSED: say("No record: you paused"),
    }
    return next((reason for mark, reason in reasons.items() if mark in marks), "")


def streak_text(days: int) -> str:
    if not days:
        return say("Play today to start a streak")
    return say("1 day in a row") if days == 1 else say("{days} days in a row", days=days)


def stars_text(count: int) -> str:
    return say("1 star") if count == 1 else say("{count} stars", count=count)


def month_name(day: date) -> str:
    names = say("January February March April May June July August September October November December")
    return names.split()[day.month - 1]


def month_title(day: date) -> str:
    return say("{month} {year}", month=month_name(day), year=day.year)


def date_name(day: date) -> str:
    return say("{day} {month} {year}", day=day.day, month=month_name(day), year=day.year)


def link_errand(host: Host, link: str, lines: Iterable[str] = ()) -> tuple[str, str, str]:
    """Shares a link, after any lines of text."""
    done = say("Link copied.") if host.site_url else say("Link copied. Paste it into the game to open it.")
    text = "\n".join([*lines, f"{host.site_url}#{breakable(link)}"])
    return "share", text, say("Result copied.") if lines else done
