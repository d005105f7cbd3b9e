"""Makes the lists of points that a brush fills."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, sin, tau

from game.painted.dice import Dice

Point = tuple[float, float]
Outline = Sequence[Point]


def path(*numbers: float) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def box(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def arc(
    x: float, y: float, across: float, down: float, start: float = 0, end: float = 1, steps: int = 28
) -> list[Point]:
    """Returns part of an ellipse. Its ends are in turns, clockwise from the right."""
    angles = (tau * (start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


def arch(x: float, y: float, width: float, height: float) -> list[Point]:
    return [
        *arc(x + width / 2, y + width / 2, width / 2, width / 2, 0.5, 1, 14),
        (x + width, y + height),
        (x, y + height),
    ]


def curve(points: Outline, rounds: int = 3) -> list[Point]:
    """Rounds a line by cutting its corners, and keeps its ends."""
    for _ in range(rounds):
        cut = [points[0]]
        for (x, y), (next_x, next_y) in pairwise(points):
            step_x, step_y = (next_x - x) / 4, (next_y - y) / 4
            cut += (x + step_x, y + step_y), (next_x - step_x, next_y - step_y)
        points = [*cut, points[-1]]
    return list(points)


def mirrored(half: Outline) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


def rough(dice: Dice, points: Outline, roughness: float, rounds: int = 4) -> list[Point]:
    """Breaks a line up as rock is broken, at ever finer scales."""
    for _ in range(rounds):
        broken = [points[0]]
        for (x, y), (next_x, next_y) in pairwise(points):
            push = dice.about(roughness)
            broken += ((x + next_x) / 2 + push * (next_y - y), (y + next_y) / 2 - push * (next_x - x)), (next_x, next_y)
        points = broken
    return list(points)


def blob(dice: Dice, x: float, y: float, across: float, down: float) -> list[Point]:
    corners = [(x + dx * (reach := dice(0.8, 1.2)), y + dy * reach) for dx, dy in arc(0, 0, across, down, 0, 6 / 7, 6)]
    start = (corners[0][0] + corners[-1][0]) / 2, (corners[0][1] + corners[-1][1]) / 2
    return curve([start, *corners, start], 2)


def ribbon(points: Outline, width: float, end_width: float) -> list[Point]:
    """Returns the outline of a stroke that tapers along these points."""
    left, right, last = [], [], len(points) - 1
    for index, (x, y) in enumerate(points):
        (from_x, from_y), (to_x, to_y) = points[index and index - 1], points[min(last, index + 1)]
        half = (width + (end_width - width) * index / last) / 2 / (hypot(to_x - from_x, to_y - from_y) or 1)
        side_x, side_y = (from_y - to_y) * half, (to_x - from_x) * half
        left.append((x + side_x, y + side_y))
        right.append((x - side_x, y - side_y))
    return left + right[::-1]


def spaced(start: float, end: float, step: float) -> list[float]:
    return [start + step * index for index in range(int((end - start) / step) + 1)]
