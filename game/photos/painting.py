"""Paints photos, wrapped gifts and greetings."""

from game.player.library import Photo
from game.scenes.pictures import WIDEST_PHOTO, covering
from game.scenes.stage import Stage
from game.ui import shapes
from game.ui.box import Box
from game.ui.painter import LINE, Painter
from game.ui.text_field import wrapped
from game.ui.theme import BLACK, GOLD, RADIUS, WHITE, Colour, mix

WRAPPING_PAPER = (176, 32, 86)
CARD_RADIUS = RADIUS + 6
_PAPER, _INK = (255, 250, 238), (58, 38, 30)
_GREETING_SIZES = 26, 22, 19, 17, 15, 13, 11, 10, 9
_BROKEN_SIZE = 19  # A line is broken only at this size of letters or a smaller one.
_PADDING = 14


def aspect_of(stage: Stage, name: str) -> float:
    """Returns the width over height of a board with this photo on it, or 1 until the photo has arrived."""
    picture = stage.pictures.get(name, small=True)
    aspect = picture.get_width() / picture.get_height() if picture else 1
    return max(1 / WIDEST_PHOTO, min(WIDEST_PHOTO, aspect))


def paint_photo(painter: Painter, box: Box, stage: Stage, name: str, small: bool = True) -> None:
    look, picture = painter.look, stage.pictures.get(name, small)
    radius = min(RADIUS, box.w / 4, box.h / 4)
    if picture is None:
        painter.fill(box, painter.theme.tray, radius)
        painter.icon("images", *box.centre, min(28, box.w / 2), painter.theme.muted)
        return
    size, photo = look.rect(box).size, stage.pictures.own.usable(name)
    key = photo and photo.look, picture.get_size(), size
    painter.put(look.cached(key, lambda: shapes.rounded_picture(covering(picture, size), look.px(radius))), *box.centre)


def paint_parcel(painter: Painter, box: Box, paper: Colour = WRAPPING_PAPER) -> None:
    """Paints a wrapped parcel, which stands in for a picture that is a surprise."""
    side = min(box.w, box.h)
    painter.fill(box, paper, min(RADIUS, side / 4))
    painter.fill(box.centred(box.w, side * 0.14), GOLD, 0)
    painter.fill(box.centred(side * 0.14, box.h), GOLD, 0)
    painter.fill(box.centred(side * 0.52, side * 0.52), GOLD, side * 0.26)
    painter.icon("gift", *box.centre, side * 0.3, paper)


def paint_gift(painter: Painter, box: Box, stage: Stage, name: str, gift: Photo) -> None:
    if gift.is_surprise:
        paint_parcel(painter, box)
    else:
        paint_photo(painter, box, stage, name)


def on_paper(painter: Painter) -> tuple[Colour, Colour]:
    """Returns the colours of a card of wrapping paper, and of quiet words on it."""
    return (BLACK, WHITE) if painter.theme.outlined else (WRAPPING_PAPER, mix(WRAPPING_PAPER, WHITE, 0.9))


def greeting_height(painter: Painter, greeting: str, room: Box) -> float:
    size, lines = _set_greeting(painter, greeting, room)
    return len(lines) * size * LINE + 2 * _PADDING


def paint_greeting(painter: Painter, greeting: str, room: Box) -> Box:
    """Paints a greeting in the largest letters that fit, on a card at the top of the room. Returns the card."""
    size, lines = _set_greeting(painter, greeting, room)
    card = room._replace(h=min(room.h, len(lines) * size * LINE + 2 * _PADDING))
    paper, ink = (painter.theme.panel, painter.theme.ink) if painter.theme.outlined else (_PAPER, _INK)
    if len(lines) * size * LINE > card.h:
        painter.look.overflows.add(greeting)
    painter.panel(card, paper, CARD_RADIUS)
    said, face = [*painter.said, greeting], painter.look.typesetter.face_for(greeting)
    for line, row in zip(lines, card.centred(card.w, len(lines) * size * LINE).rows(len(lines), 0), strict=True):
        painter.text(line, row.inset(_PADDING - 4, 0), size, ink, face=face)
    painter.said = said
    return card


def _set_greeting(painter: Painter, greeting: str, room: Box) -> tuple[float, list[str]]:
    """Its own line breaks are given up only if not even the smallest letters fit with them."""
    face = painter.look.typesetter.face_for(greeting)
    for text in greeting, greeting.replace("\n", " "):
        for size in _GREETING_SIZES:
            lines = wrapped(painter, text, room.w - 2 * _PADDING, size, face)
            is_as_written = len(lines) == text.count("\n") + 1
            if len(lines) * size * LINE + 2 * _PADDING <= room.h + 0.01 and (is_as_written or size <= _BROKEN_SIZE):
                return size, lines
    return size, lines
