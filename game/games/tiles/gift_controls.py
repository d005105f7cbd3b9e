"""The controls that make a gift of the photo in play."""

from functools import partial

from game.scenes.navigation import Route
from game.scenes.stage import Stage
from game.scenes.view import Common
from game.ui.controls import Control
from game.ui.language import say


def gift_controls(stage: Stage, picture: str) -> list[Control]:
    """Gives Gift and Share. A link cannot carry a photo, so both lead to the form that makes a gift of it."""
    gift = Control("gift", say("Gift"), partial(stage.navigator.open, Route.GIFT, picture), "gift")
    return [gift, gift._replace(id=Common.SHARE.value, label=say("Share"), icon="share-2")]
