"""The games' cards on the home screen: how they share the room, and how each is painted."""

from math import ceil
from typing import NamedTuple

from game.scenes.game import AnyGame
from game.scenes.words import stars_text
from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.stars import paint_star
from game.ui.theme import BODY, GOLD, HERO, MARGIN, SMALL, TITLE, TOUCH, WHITE, Colour, mix

_LEAST_HEIGHT, _LEAST_WIDTH, _LEAST_PICTURE = 96, 124, 44
_WORDS_BESIDE = 160  # The words beside a picture need this width.


class CardParts(NamedTuple):
    picture: Box  # It has no size in a card that is too small for one.
    words: Box
    buttons: Box


class CardGrid(NamedTuple):
    across: int
    height: float
    space: float


def card_grid(count: int, width: float, height: float) -> CardGrid:
    """Chooses the rows that fit the room and give the largest pictures, and among like ones those that are full."""
    space = 8 if min(width, height) < 340 else MARGIN

    def grid(across: int) -> CardGrid:
        fitting = (height + space) / ceil(count / across) - space
        return CardGrid(across, max(_LEAST_HEIGHT, min(fitting, card_width(across) * 1.33 + 150)), space)

    def card_width(across: int) -> float:
        return (width + space) / across - space

    def merit(grid: CardGrid) -> tuple[float, float]:
        picture = card_parts(Box(0, 0, card_width(grid.across), grid.height)).picture
        overflow = ceil(count / grid.across) * (grid.height + space) - space - height
        filled = min(1, 1 + overflow / height)
        return -max(0, round(overflow)), min(picture.w, picture.h) * filled * (0.7 if count % grid.across else 1)

    return max((grid(across) for across in range(1, count + 1) if card_width(across) >= _LEAST_WIDTH), key=merit)


def card_parts(box: Box) -> CardParts:
    """The picture lies over the words or beside them, wherever it is larger."""
    is_small = min(box.w, box.h) < 170
    margin = 8 if is_small else MARGIN
    inner = box.inset(margin)
    words_height = 30 if is_small or box.h < 240 else 46 if box.w < 250 else 56
    under, above = inner.cut_bottom(TOUCH + words_height, 4 if is_small else 6)
    side = min(inner.h * 1.2, inner.w - _WORDS_BESIDE - MARGIN, inner.w * 0.52)
    if side >= max(_LEAST_PICTURE, inner.h * 0.6, above.h):
        picture, words = inner.cut_left(side, MARGIN)
        words = words.centred(words.w, min(words.h, 190))
    elif above.h >= _LEAST_PICTURE:
        picture, words = above, under
    else:
        picture, words = Box(0, 0, 0, 0), inner
    buttons, words = words.cut_bottom(TOUCH, 0)
    return CardParts(picture, words, buttons)


def paint_standing(painter: Painter, game: AnyGame, box: Box, stars: dict[int, int], ground: Colour) -> None:
    """Paints the game's name, the stars won, and how many of its levels are done."""
    total, levels = sum(stars.values()), game.spec.level_count
    size = HERO - 2 if box.h >= 56 and box.w >= 160 else TITLE if box.h >= 40 and box.w >= 140 else BODY + 2
    if not levels:
        painter.text(game.name, box.inset(2, 0).moved(0, -2), size, WHITE, align=0)
        return
    bar, words = box.cut_bottom(24 if box.h >= 60 else 16 if box.h >= 40 else 4, 0)
    figure = BODY if box.h >= 40 and box.w >= 140 else SMALL
    if box.h >= 84:
        name, count = words.cut_top(words.h * 0.58, 0)
    else:
        count, name = words.cut_right(painter.width(str(total), figure) + figure + 9, 2)
    painter.text(game.name, name.inset(2, 0), size, WHITE, align=0)
    paint_star(painter, count.x + figure / 2 + 2, count.centre[1] - 1, figure + 4)
    painter.text(str(total), count.cut_left(figure + 7, 0)[1], figure, WHITE, align=0)
    painter.said[-1] = stars_text(total)
    if bar.h < 16:
        return
    track = Box(bar.x, bar.y + (bar.h - 6) * 0.3, bar.w, 6)
    painter.fill(track, mix(ground, WHITE, 0.25), 3)
    if won := sum(number <= levels for number in stars):
        painter.fill(track._replace(w=max(8, track.w * won / levels)), GOLD, 3)


def paint_play_button(painter: Painter, box: Box, label: str, ground: Colour) -> None:
    """A narrow button gives all its room to the words."""
    painter.fill(box, WHITE)
    size = BODY + 1 if box.w >= 120 else BODY - 1
    width = painter.width(label, size) + 25
    if painter.width(label, SMALL - 1) > box.w - 6:
        painter.paragraph(label, box.inset(3, 0), SMALL, ground)
        return
    if width > box.w - 10:
        painter.text(label, box.inset(3, 0), BODY if box.w >= 90 else BODY - 1, ground)
        return
    line = box.centred(width, box.h)
    painter.icon("play", line.x + 8, line.centre[1], 17, ground)
    painter.text(label, line.cut_left(23, 0)[1], size, ground, align=0)
