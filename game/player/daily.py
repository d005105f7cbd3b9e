"""The first release's function for a date's game. Each game's Spec deals its own."""

from game.player.addresses import read_date
from game.player.links import daily_link, read_link
from game.player.setups import Link


def daily_game(game: str, date: str) -> Link:
    return read_link(daily_link(game, read_date(date).isoformat()))
