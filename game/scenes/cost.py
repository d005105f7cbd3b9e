"""What a control for help says of the stars that it costs."""

from game.player.session import AnySession
from game.scenes.words import stars_text
from game.ui.controls import Control
from game.ui.language import say


def at_cost(control: Control, session: AnySession, stars_left: int) -> Control:
    """Help that would cost stars says so before it is pressed."""
    if session.stars <= stars_left:
        return control
    label = say("{help}, which leaves {stars}", help=control.label, stars=stars_text(stars_left))
    return control._replace(label=label, caption=control.label, stars_left=stars_left)
