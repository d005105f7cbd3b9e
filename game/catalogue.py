"""The only list of games, in the order of the home screen."""

from game.games.slide.game import Slide
from game.games.snake.game import SnakeGame
from game.games.swap.game import Swap
from game.player.spec import Specs
from game.scenes.game import AnyGame
from game.site import Site

GAMES: list[type[AnyGame]] = [Swap, Slide, SnakeGame]


def specs(site: Site) -> Specs:
    return {game.spec_type.id: game.spec_type(site) for game in GAMES}
