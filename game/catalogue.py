"""The only list of games, in the order of the home screen."""

from game.games.jigsaw.game import Jigsaw
from game.games.slide.game import Slide
from game.games.snake.game import SnakeGame
from game.games.swap.game import Swap
from game.player.spec import Specs
from game.scenes.game import AnyGame
from game.site import Site

GAMES: list[type[AnyGame]] = [Swap, Slide, SnakeGame, Jigsaw]


def specs(site: Site) -> Specs:
    found = {game.spec_type.id: game.spec_type(site) for game in GAMES}
    pictured = [spec for spec in found.values() if spec.has_daily_picture and spec.id in (site.games or found)]
    for place, spec in enumerate(pictured):
        spec.daily_turn = place, len(pictured)
    return found
