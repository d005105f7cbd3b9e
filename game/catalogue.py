"""The only list of games, in the order of the home screen."""

from contextlib import suppress

from game.player.spec import Specs
from game.scenes.game import AnyGame
from game.site import Site

GAMES: list[type[AnyGame]] = []
with suppress(ModuleNotFoundError):
    from game.games.slide.game import Slide
    from game.games.swap.game import Swap

    GAMES += [Swap, Slide]
with suppress(ModuleNotFoundError):
    from game.games.snake.game import Snake

    GAMES.append(Snake)


def specs(site: Site) -> Specs:
    return {game.spec_type.id: game.spec_type(site) for game in GAMES}
