"""A level's stars, and the confetti of a win."""

from math import cos, pi, sin

import pygame

from game.chance import Chance
from game.ui import shapes
from game.ui.box import Box
from game.ui.motion import ease_out
from game.ui.painter import Painter
from game.ui.theme import GOLD, Colour, mix, rgb

STAR_BEAT_MS = 260
STARS_LANDED_MS = 3 * STAR_BEAT_MS
CONFETTI_MS = 1900
_RIM = (196, 124, 0)
_CONFETTI_PIECES = 70
_CONFETTI_COLOURS = [rgb(value) for value in (0xFF4D6D, 0xFFC53D, 0x3DDC84, 0x35C4FF, 0xB07CFF, 0xFFFFFF, 0xFF8A3D)]


def _star(side: int, colour: Colour, rim: Colour) -> pygame.Surface:
    def paint(large: pygame.Surface) -> None:
        half = large.get_width() / 2
        for fill, thickness in (rim, 0.2), (colour, 0.11):
            points = []
            for corner in range(10):
                reach = half * (0.4 if corner % 2 else 0.82)
                points.append((half + reach * sin(corner * pi / 5), half * 1.07 - reach * cos(corner * pi / 5)))
            pygame.draw.polygon(large, fill, points)
            # Discs along each edge round the points off.
            for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1], strict=True):
                for step in range(10):
                    at = x + (next_x - x) * step / 10, y + (next_y - y) * step / 10
                    pygame.draw.circle(large, fill, at, half * thickness)

    return shapes.smooth((side, side), rim, paint)


def paint_star(painter: Painter, x: float, y: float, size: float, is_won: bool = True, scale: float = 1) -> None:
    """A star that is not won is hollow, so that it differs by more than its colour."""
    side, theme = max(2, painter.look.px(size)), painter.theme
    colours = (GOLD, _RIM) if is_won else ((*theme.ground, 0), mix(theme.ground, theme.muted, 0.65))
    star = painter.look.cached(("star", side, colours), lambda: _star(side, *colours))
    painter.put(star if scale == 1 else pygame.transform.smoothscale_by(star, scale), x, y)


def paint_stars(painter: Painter, box: Box, count: int, age_ms: float = STARS_LANDED_MS) -> None:
    """Paints three stars in a row, each as high as the box. They land one by one."""
    for index in range(3):
        x, y = box.centre[0] + (index - 1) * box.h * 1.08, box.centre[1]
        landed = (age_ms - index * STAR_BEAT_MS) / STAR_BEAT_MS
        if index >= count or landed < 1:
            paint_star(painter, x, y, box.h, is_won=False)
        if index < count and landed > 0:
            paint_star(painter, x, y, box.h, scale=1 + 0.8 * (1 - ease_out(landed)))


def paint_confetti(painter: Painter, box: Box, age_ms: float) -> None:
    """Paints confetti that is thrown up from both lower corners, so that it falls round the picture's subject."""
    chance, seconds = Chance(7), age_ms / 1000
    flown = (1 - 0.04**seconds) / 3.2  # The air slows it.
    for piece in range(_CONFETTI_PIECES):
        inward = 1 if piece % 2 else -1
        angle, speed = (2 + chance.below(36)) * pi / 180, box.h * (1.9 + chance.below(260) / 100)
        if age_ms < CONFETTI_MS - piece * 9:
            x = box.centre[0] + inward * (sin(angle) * speed * flown - box.w / 2) + 8 * sin(seconds * 7 + piece)
            y = box.bottom - cos(angle) * speed * flown + box.h * 0.2 * seconds**2
            height = 4 + round(4 * abs(sin(seconds * 8 + piece))) * 3
            painter.fill(Box(x, y, 9, height), _CONFETTI_COLOURS[piece % len(_CONFETTI_COLOURS)], 2)
