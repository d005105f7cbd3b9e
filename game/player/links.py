"""The first release's functions for links. game/player/addresses.py does the work, for any game."""

from game.games.slide.spec import SlideSpec
from game.games.snake.released import link_of, setup_of
from game.games.snake.spec import SnakeSpec
from game.games.swap.spec import SwapSpec
from game.games.tiles.setup import PuzzleLink
from game.player import addresses
from game.player.setups import Link, SnakeLink
from game.player.spec import Specs
from game.site import STOCK

MAX_LINK_LENGTH = addresses.MAX_LINK_LENGTH
_SPECS: Specs = {spec.id: spec(STOCK) for spec in (SlideSpec, SwapSpec, SnakeSpec)}


def read_link(text: str, touch: bool = False) -> Link:
    link = addresses.read_game_link(text, _SPECS, touch)
    setup = link.spec.read_link({}, touch) if link.setup is None else link.setup
    return setup if isinstance(setup, PuzzleLink) else link_of(setup, link.daily)


def names_only_a_game(text: str) -> bool:
    choosing_keys = {"daily", "level"}.union(*(spec.link_keys for spec in _SPECS.values()))
    return choosing_keys.isdisjoint(addresses.read_keys(text))


def daily_link(game: str, date: str) -> str:
    return addresses.write_keys({"game": game, "daily": date})


def write_link(link: Link) -> str:
    setup = setup_of(link) if isinstance(link, SnakeLink) else link
    return addresses.GameLink(_SPECS[link.game], setup, link.daily).text
