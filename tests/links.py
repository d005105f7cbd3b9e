"""Reads links with the games' specs, on the stock site."""

from game.games.slide.spec import SlideSpec
from game.games.snake.spec import SnakeSpec
from game.games.swap.spec import SwapSpec
from game.player import addresses
from game.site import STOCK

SPECS = {spec.id: spec(STOCK) for spec in (SlideSpec, SwapSpec, SnakeSpec)}


def read_link(text, touch=False):
    """A link that names only a game gets that game's defaults."""
    link = addresses.read_game_link(text, SPECS, touch)
    return link._replace(setup=link.spec.read_link({}, touch)) if link.setup is None else link


def daily_game(game, date):
    return addresses.daily_link(SPECS[game], date)
