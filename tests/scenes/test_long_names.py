"""An owner's long titles, albums' names and captions wrap or shrink, and are not cut."""

import pytest

from game.scenes.cards import CARD_HEIGHT, paint_card
from game.scenes.game_frame import BAR_HEIGHT, top_bar
from game.ui.box import Box
from game.ui.painter import Painter

LONG = "Grandmother's ninetieth birthday by the lake"


@pytest.mark.parametrize(("name", "detail"), [(LONG, ""), (LONG, "Swap"), ("Level 3", LONG)])
def test_a_long_title_fits_the_top_bar_of_a_small_phone(play, name, detail):
    desk = play(size=(320, 568))
    painter = Painter(desk.app.stage.look)
    top_bar(desk.scene, painter, Box(12, 6, 296, BAR_HEIGHT), name, detail)
    assert name in painter.said
    assert not painter.look.overflows


def test_a_long_name_fits_a_card(play):
    painter = Painter(play(size=(320, 568)).app.stage.look)
    paint_card(painter, Box(12, 6, 296, CARD_HEIGHT), LONG, "4×4 · Join", "play")
    assert LONG in painter.said
    assert not painter.look.overflows
