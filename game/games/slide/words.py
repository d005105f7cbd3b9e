"""Slide's own names and figures, in the player's language."""

from game.games.slide.links import series_of
from game.games.tiles.setup import PuzzleLink
from game.games.tiles.words import setting_name
from game.ui.language import clock, exact_time, say


def link_name(link: PuzzleLink) -> str:
    name, series = setting_name(link.options), series_of(link)
    if series is None:
        return name
    return f"{name} · {say('Marathon of {count}', count=series.marathon) if series.marathon else say('Relay')}"


def time_text(ms: float | None) -> str:
    return "–" if ms is None else exact_time(ms)


def tenths(ms: float) -> str:
    return f"{clock(ms)}.{int(ms) // 100 % 10}"


def pace_text(moves: int, ms: float) -> str:
    return f"{moves * 1000 / ms:.2f}" if ms else "–"


def figure_headings() -> tuple[str, ...]:
    """The first column names the row."""
    return "", say("Time"), say("Moves"), say("Moves/s")
