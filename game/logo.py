"""The logo, 100 units square: the snake rises through the gap of a sliding puzzle.

The home screen, the loading screen and the icons all draw it from here.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

Rgb = tuple[int, ...]

TILE_SIDE, TILE_RADIUS = 43, 10
_BLUE, _RIM, _SPOT = (61, 120, 242), (27, 54, 130), (200, 223, 255)
_WHITE, _INK, _TONGUE = (255, 255, 255), (22, 24, 29), (255, 92, 122)


class Curve(NamedTuple):
    """This is a quadratic curve with round ends. A path of one point is a dot."""

    colour: Rgb
    width: float
    path: tuple[float, ...]  # It has x and y for the start, and then for each control point and end.

    def dots(self, steps: int) -> Iterator[tuple[float, float]]:
        """Gives points along the curve, so many to each of its parts."""
        path = self.path
        yield path[0], path[1]
        for first in range(0, len(path) - 2, 4):
            x0, y0, x1, y1, x2, y2 = path[first : first + 6]
            for step in range(1, steps + 1):
                done, left = step / steps, 1 - step / steps
                a, b, c = left * left, 2 * left * done, done * done
                yield a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2


def tiles(accent: Rgb | None = None) -> list[tuple[Rgb, int, int]]:
    """Gives each tile's colour and corner. The first takes an owner's accent."""
    return [(accent or (20, 160, 140), 2, 9), ((255, 122, 61), 2, 56), ((255, 197, 61), 49, 56)]


_TAIL = [(round(x, 1), round(y, 1)) for x, y in Curve(_BLUE, 0, (19, 36, 12, 45, 16, 62, 22, 90, 43, 75)).dots(8)]
_BODY = (
    *((5 + index * 0.75, (*start, *start, *end)) for index, (start, end) in enumerate(pairwise(_TAIL))),
    (17, (43, 75, 50, 70, 57, 77, 66, 86, 76, 80, 85, 73, 78, 61, 71, 51, 72, 40)),
    (35, (67, 31, 73, 31, 79, 31)),
    (21, (63, 15)),
    (21, (83, 15)),
)
SNAKE = (
    *(Curve(_RIM, width + 4, path) for width, path in _BODY),
    *(Curve(_BLUE, width, path) for width, path in _BODY),
    *(Curve(_SPOT, width, at) for width, at in ((7, (78, 62)), (7, (75, 80)), (6, (56, 76)), (5, (35, 80)))),
    *(Curve(_WHITE, 16, (x, 15.5)) for x in (63, 83)),
    *(Curve(_INK, 9, (x, 17)) for x in (64, 82)),
    *(Curve(_WHITE, 3, (x, 15)) for x in (62.5, 80.5)),
    Curve(_TONGUE, 7, (75, 40, 75, 42, 75.5, 44)),
    Curve(_RIM, 3, (61, 33, 73, 44, 85, 33)),
)
