"""Windows of stained glass: a rose, a peacock, a tree, or a ship under the sun."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, sin, tau

from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, palette, shadow, shine, tone
from game.painted.mood import DAWN, DAY, GOLDEN, NIGHT, SUNSET
from game.painted.outlines import Outline, arc, box, curve, mirrored, path, ribbon, spaced

_LEAD = "#181420"
_JEWELS = palette("e02040 f87818 ffd028 40b848 18b0c8 2858e0 8838c8 e848a0 e02040")
_SKIES = {
    DAY.title: palette("fff4b0 88e0e8 3090e8 2040b8"),
    SUNSET.title: palette("ffe060 ff8828 e02858 602090"),
    NIGHT.title: palette("c0f0ff 3888e0 2838a8 381868"),
    DAWN.title: palette("fff0b8 ffa8a8 c070d8 4858c8"),
    GOLDEN.title: palette("fff8c0 ffc838 e87820 208880"),
}
_GREENS, _SEA = palette("0c5840 28a048 b0e048"), palette("a0f0e8 18a8c8 1850c0 182070")
_PETAL = mirrored(curve(path(0, 0, 0.36, -0.45, 0.3, -0.78, 0, -1), 2))


def paint(b: Paintbrush) -> None:
    b, dice, width, height = b.bright, b.dice, b.width, b.height
    layout = b.mood.layout % 4
    x, y = width * (0.5 + b.mood.side * (0.04, 0.06, 0.22, 0.25)[layout]), height * (0.42, 0.6, 0.24, 0.62)[layout]
    b.fill(_LEAD, b.whole)
    for inner, outer in pairwise((0, 26, 52, 82, 114, 148, 184, 222, 262, 304, 350)):
        _ring(b.at(x, y), _SKIES[b.mood.hour.title], inner, outer)
    if layout == 0:
        _rose(b.at(x, y, dice(0.95, 1.1), dice.share()))
    elif layout == 1:
        _peacock(b.at(x, y + 20, 1.08, flip=b.mood.side))
    elif layout == 3:
        _flower(b.at(x, y, 3.4), "#ffb020", 14)
        _tree(b)
    else:
        _flower(b.at(x, y, 4.6), "#ffb020", 14)
        for row, level in enumerate(spaced(height * 0.58, height + 10, 24)):
            if row == 2:
                _ship(b.at(width - x + b.mood.side * 24, level - 6, height / 300, dice.about(0.02), b.mood.side))
            _waves(b, level, along(_SEA, row / 6))
    for foot in spaced(14, width, 40):
        if layout != 2 or abs(foot - width / 2) > width * 0.3:
            _stem(b.at(foot, height, dice(0.75, 1.2), dice.about(0.04)), dice.pick(_JEWELS))
    for top in spaced(10, width, 34) if layout == 1 else ():
        _flower(b.at(top, dice(14, 44), dice(1.5, 2.3), dice.share()), along(_JEWELS, top / width), 6)
    _border(b)
    b.mottle(b.whole, 26, 34, 0.24)
    b.glow("#fff0c0", x, y, 190, strength=0.3)


@part
def _pane(b: Paintbrush, paint: Paint, outline: Outline) -> None:
    paint = tone(paint, b.dice.about(0.2))
    lights = b.dice.shuffled((0.3, 0.0, -0.28))
    b.blend([tone(paint, light) for light in lights], outline, b.dice.odds(0.5))
    closed = [*outline, outline[0]]
    for edge in pairwise(closed) if len(outline) < 9 else (closed,):
        b.line(_LEAD, edge, 1.5)


def _jewel(b: Paintbrush, paint: Paint, x: float, y: float, radius: float) -> None:
    b.dot(_LEAD, x, y, radius + 1.2)
    b.ball(paint, x, y, radius)
    b.soft(shine(0.9), x - radius * 0.3, y - radius * 0.3, radius * 0.5)


def _sized(outline: Outline, across: float, down: float, y: float = 0) -> Outline:
    return [(dx * across, dy * down + y) for dx, dy in outline]


@part
def _ring(b: Paintbrush, paints: Sequence[Paint], inner: float, outer: float) -> None:
    count = 16 if inner < 60 else 32
    for ray in range(count):
        start, end = ray / count, (ray + 1) / count
        paint = along(paints, inner / 270 + 0.16 * (ray % 2) + 0.12 * sin(start * tau + 1))
        _pane(b, paint, arc(0, 0, outer, outer, start, end, 2) + arc(0, 0, inner, inner, end, start, 2))


@part
def _flower(b: Paintbrush, paint: Paint, petals: int) -> None:
    for petal in range(petals):
        plain = b.at(0, 0, 0.5, petal / petals)
        _pane(plain, paint, _sized(_PETAL, min(24, 150 / petals), 22))
    _jewel(b.at(0, 0, 0.5), "#ffe060", 0, 0, 3 + petals / 2)


@part
def _rose(b: Paintbrush) -> None:
    count, chosen = b.dice.pick((8, 10, 12, 14)), b.dice.shuffled(_JEWELS)[:3]
    jewels = [*chosen, chosen[0]]
    b.dot(_LEAD, 0, 0, 134)
    for ray in range(count * 3):
        start, end = ray / count / 3, (ray + 1) / count / 3
        _pane(
            b,
            "#ffd060" if ray % 3 else "#d02038",
            arc(0, 0, 132, 132, start, end, 2) + arc(0, 0, 122, 122, end, start, 2),
        )
        _pane(b, along(_SEA, 0.75 + 0.25 * cos(start * tau)), [*arc(0, 0, 120, 120, start, end, 2), (0, 0)])
    for ray in range(count):
        spoke, between, share = b.at(0, 0, turn=ray / count), b.at(0, 0, turn=(ray + 0.5) / count), ray / count
        _pane(spoke, along(jewels, share), _sized(_PETAL, 900 / count, 84, -20))
        _pane(spoke, tone(along(jewels, share), 0.55), _sized(_PETAL, 420 / count, 46, -42))
        _jewel(spoke, along(jewels, (share + 0.5) % 1), 0, -70, 4)
        _pane(between, along(jewels, (share + 0.3) % 1), arc(0, -103, 15, 15, steps=20))
        _flower(between.at(0, -103, 1.2), "#fff0d0", 4)
        _jewel(spoke, "#60e0a0", 0, -113, 4)
    _pane(b, "#2038a0", arc(0, 0, 36, 36))
    _flower(b.at(0, 0, 3.1), b.dice.pick(_JEWELS), 8)


@part
def _peacock(b: Paintbrush) -> None:
    for reach, count in (150, 13), (116, 11), (82, 8):
        for index in range(count):
            share = index / (count - 1)
            feather = b.at(0, 0, turn=(share - 0.5) * 0.6)
            _pane(
                feather,
                along(palette("8040c0 18a0b8 28a850 c0d838"), share * 0.7 + (150 - reach) / 220),
                _sized(_PETAL, 62, 84, 84 - reach),
            )
            _pane(feather, "#ffb830", arc(0, 27 - reach, 10, 13, steps=16))
            _pane(feather, "#20d0d0", arc(0, 29 - reach, 6.5, 8, steps=14))
            _jewel(feather, "#2020a0", 0, 31 - reach, 3)
    for side in -1, 1:
        _pane(b.at(side * 4, -8, turn=0.5 - side * 0.07), "#e08828", _sized(_PETAL, 44, 62))
    _pane(
        b,
        "#1850e0",
        curve(path(0, 52, -26, 28, -14, -8, -2, -30, -10, -56, 4, -66, 15, -56, 8, -44, 14, -14, 26, 26, 0, 52)),
    )
    for x, y in (0, 8), (-8, 20), (8, 20), (0, 32):
        _pane(b, "#28b8e8", arc(x, y, 6, 9, 0, 0.5, 8))
    _pane(b, "#ffd040", path(11, -59, 24, -53, 11, -51))
    _jewel(b, "#ffffff", 5, -57, 1.4)
    for x in -9, -1, 7:
        b.line(_LEAD, path(1, -63, x, -76), 1)
        _jewel(b, "#30c8f0", x, -77, 2.4)


@part
def _tree(b: Paintbrush) -> None:
    dice, width, height = b.dice, b.width, b.height
    for row, level in enumerate(spaced(height * 0.7, height, 24)):
        for x in spaced(dice(-40, 0), width + 60, 90):
            _pane(
                b,
                along([_SEA[2], *b.mood.ground[1:]], row / 4 + dice.about(0.2)),
                arc(x, level + 40, 70, dice(34, 50), 0.5, 1),
            )
    crown = b.at(width * (0.5 - 0.08 * b.mood.side), height * 0.33)
    for x, y in arc(0, 20, width * 0.36, height * 0.26, 0.5, 1, 6):
        limb = curve(path(x * 0.16, height * 0.6, -x * 0.1, height * 0.36, x * 0.1, 40, x, y))
        _pane(crown, "#a05828", ribbon(limb, 13, 4))
    for seed in range(95, 0, -1):
        x, y = (seed / 95) ** 0.5 * cos(seed * 2.4), (seed / 95) ** 0.5 * sin(seed * 2.4)
        leaf = crown.at(x * width * 0.42, y * height * 0.2 + 4, turn=x * 0.25 + dice.about(0.15))
        _pane(leaf, along(b.mood.leaves[seed % 3 == 0], 0.6 + x * 0.25 - y * 0.2), _sized(_PETAL, 30, 32, 8))
        if seed % 6 == 0:
            _jewel(leaf, dice.pick(_JEWELS[:3]), 0, 6, 5.5)


@part
def _waves(b: Paintbrush, level: float, paint: Paint) -> None:
    for x in spaced(b.dice(-50, -20), b.width + 20, 48):
        wave = b.at(x, level + b.dice.about(4))
        crest = curve(path(-8, 14, 12, 6, 24, -14, 42, -8), 2)
        _pane(wave, paint, crest + curve(path(42, -8, 30, 0, 44, 14, 58, 14), 2) + path(58, 40, -8, 40))
        _pane(wave, "#e8fcff", crest[3:] + curve(path(42, -8, 28, -6, 20, 8, 6, 12), 2))


@part
def _ship(b: Paintbrush) -> None:
    stripe = b.dice.pick(_JEWELS)
    for x, top, half in (-24.0, -98, 19), (18.0, -122, 24):
        b.line(_LEAD, path(x, -10, x, top - 16), 2.6)
        _pane(b, stripe, path(x, top - 18, x + 22, top - 12, x, top - 7))
        for upper, lower in pairwise(spaced(top, -27, (-28 - top) / 2)):
            for index, left in enumerate(spaced(x - half, x + half - 1, half / 2)):
                edges = [
                    curve(path(edge, upper, edge + 9, (upper + lower) / 2, edge, lower - 3), 2)
                    for edge in (left, left + half / 2)
                ]
                _pane(b, stripe if index % 2 else "#fff8e0", edges[0] + edges[1][::-1])
    _pane(b, "#fff0c0", path(48, -96, 78, -32, 50, -30))
    for plank, wood in enumerate(("#e8a030", "#b85020", "#803018")):
        half, y = 64 - plank * 8, -26 + plank * 11
        _pane(
            b,
            wood,
            curve(path(-half, y, 0, y + 9, half + 6, y), 2)
            + curve(path(half - 2, y + 11, 0, y + 20, 8 - half, y + 11), 2),
        )
    for x in spaced(-36, 40, 19):
        _jewel(b, "#70e0f0", x, -15 - hypot(x, 9) * 0.04, 2.6)


@part
def _stem(b: Paintbrush, paint: Paint) -> None:
    for turn in -0.09, 0.08, 0:
        _pane(
            b.at(0, 0, turn=turn + b.dice.about(0.03)),
            along(_GREENS, b.dice.share()),
            _sized(_PETAL, 24, b.dice(50, 70)),
        )
    for turn in -0.11, 0.11, 0:
        _pane(b.at(0, -48, turn=turn), paint, _sized(_PETAL, 30, 32))


@part
def _border(b: Paintbrush) -> None:
    for length, frame in (
        (b.width, b),
        (b.width, b.at(0, b.height - 10)),
        (b.height, b.at(10, 0, turn=0.25)),
        (b.height, b.at(b.width, 0, turn=0.25)),
    ):
        frame.rect(shadow(1), 0, -1, length, 12)
        for index, x in enumerate(spaced(0, length, 25)):
            _pane(frame, "#e8a838" if index % 2 else b.dice.pick(_JEWELS), box(x, 1, 25, 8))
            _jewel(frame, "#fff0d0", x, 5, 2.2)
