"""The row at the foot of every list that says what was last removed, with Undo."""

from game.player.removals import Removals
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BODY, RADIUS, TOUCH

BAR_HEIGHT = TOUCH + 8
_UNDO_WIDTH = 96


def lay_out_undo_bar(painter: Painter, box: Box, removals: Removals) -> list[Control]:
    words = {
        "solve": say("Solve deleted"),
        "game": say("Game removed"),
        "games": say("Games removed"),
        "photo": say("Photo removed"),
        "gift": say("Gift removed"),
        "field": say("Field deleted"),
    }[removals.done[-1].thing]
    if others := len(removals.done) - 1:
        words = say("{removal}, and {count} more", removal=words, count=others)
    painter.fill(box, painter.theme.ink, RADIUS + 4)
    close, rest = box.inset(4).cut_right(TOUCH, 2)
    undo, line = rest.cut_right(_UNDO_WIDTH)
    painter.paragraph(words, line.cut_left(10, 0)[1], BODY - 2, painter.theme.ground, align=0)
    painter.icon("x", *close.centre, 20, painter.theme.ground)
    return [
        Control("undo", say("Undo"), removals.undo, "undo-2", "wide", undo),
        Control("close-undo", say("Close, and keep it removed"), removals.forget, style="area", box=close),
    ]
