"""A whole month of daily games earns a medal, which frames a painting that belongs to that month alone."""

from datetime import date
from functools import partial

from game.player.addresses import GameLink
from game.scenes.picture_game import AnyPictureGame
from game.scenes.words import month_title
from game.site import scene_name
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.stars import paint_star
from game.ui.theme import GOLD, RADIUS, SMALL, rgb

_FIRST_SCENE = 900_000_000  # No level or day has a scene with so high a number.
_ENGRAVING = rgb(0x2B1D00)


def medal(games: list[AnyPictureGame], first: date) -> Control:
    """Pressing it plays the painting, if the site has a game for pictures."""
    label = say("Medal for {month}", month=month_title(first))
    control = Control(f"medal-{first.isoformat()[:7]}", label, style="area", art=partial(_paint, None, first))
    if not games:
        return control
    return control._replace(action=partial(_play, games[0], first), art=partial(_paint, games[0], first))


def _setup(game: AnyPictureGame, first: date) -> object:
    return game.with_picture(game.gift_setups(0.75)[-1], scene_name(_FIRST_SCENE + first.year * 12 + first.month))


def _play(game: AnyPictureGame, first: date) -> None:
    game.stage.navigator.open_link(GameLink(game.spec, _setup(game, first)).text)


def _paint(game: AnyPictureGame | None, first: date, painter: Painter, box: Box) -> None:
    painter.fill(box, GOLD, RADIUS + 4)
    plate, picture = box.inset(5).cut_bottom(22, 1)
    if game:
        game.paint_picture(painter, picture, _setup(game, first))
    else:
        paint_star(painter, *picture.centre, min(picture.w, picture.h) * 0.7)
    painter.text(month_title(first), plate, SMALL, _ENGRAVING)
