"""The words and the art of each twist. Its rule lies in game/snake/twists."""

from functools import partial
from typing import NamedTuple

from game.games.snake import option_art
from game.games.snake.drawing import items
from game.games.snake.option_art import Art, Drawing, icon, row
from game.ui.language import say


class TwistCard(NamedTuple):
    name: str
    explanation: str
    art: Art  # This paints the picture on the twist's button.
    piece: Drawing = items.star  # This draws whatever the twist's rule lays in `Position.pieces`.


def cards() -> dict[str, TwistCard]:
    """Returns a card for each of the rules' twists, in the player's language."""
    return {
        "portals": TwistCard(
            say("Portals"), say("Enter one ring, and leave by its twin."), row(*[partial(items.portal, pair=0)] * 2)
        ),
        "bricks": TwistCard(say("Bricks"), say("Every other meal leaves a new wall."), option_art.brick),
        "poison": TwistCard(say("Poison"), say("The spiky food costs 3 points and 3 segments."), row(items.poison)),
        "bonus": TwistCard(
            say("Bonus"),
            say("Every fifth meal brings a star. The sooner you catch it, the more it pays."),
            row(items.star),
        ),
        "peaceful": TwistCard(say("Peaceful"), say("A blocked snake waits for you."), icon("heart")),
        "keys": TwistCard(
            say("Locks"),
            say("Caged food is as hard as a wall until you take its key."),
            row(partial(items.key, pair=0), partial(items.cage, pair=0)),
        ),
        "flying": TwistCard(
            say("Flying"), say("The food flies and bounces. It freezes when you are beside it."), option_art.flying
        ),
        "reverse": TwistCard(
            say("Reverse"), say("After each meal, your head and tail change places."), icon("arrow-left-right")
        ),
        "dark": TwistCard(say("Darkness"), say("Only what is near your head and the food is lit."), icon("moon")),
        "crates": TwistCard(
            say("Crates"), say("Push a crate onto a mark to make food. A stuck one just breaks."), option_art.crate
        ),
        "statues": TwistCard(
            say("Statues"),
            say("Each meal leaves your shape in stone, which crumbles in time."),
            row(partial(items.stone, joins=(), is_cracked=True)),
        ),
    }
