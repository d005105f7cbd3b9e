"""A row of a list with a picture, a name and a line under it."""

from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.theme import BODY, MARGIN, RADIUS, SMALL

CARD_HEIGHT = 84


def paint_card(painter: Painter, box: Box, name: str, detail: str, icon: str = "", kept_free: float = 0) -> Box:
    """Returns the place that it leaves for the picture. It leaves `kept_free` units at its right end too."""
    theme = painter.theme
    painter.panel(box, radius=RADIUS + 4)
    picture, words = box.inset(8).cut_left(min(box.h - 16, box.w * 0.42), MARGIN)
    words = words._replace(w=words.w - kept_free)
    if icon:
        mark, words = words.cut_right(34, 2)
        painter.icon(icon, mark.x + 14, mark.centre[1], 24, theme.accent)
    lines = min(2, len(painter.lines(detail, words.w, SMALL)))
    is_long = painter.width(name, BODY) > words.w
    name_height = min(36, words.h + 12 - lines * 18) if is_long else 26
    heading, line = words.centred(words.w, name_height + lines * 18).cut_top(name_height, 0)
    if is_long:
        painter.paragraph(name, heading, SMALL + 1, align=0)
    else:
        painter.text(name, heading, BODY + 2, align=0)
    painter.paragraph(detail, line, SMALL, theme.muted, align=0)
    return picture
