"""Hot-air balloons over a patchwork of fields, among desert rocks, or rising from a fairground."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import pi, sin

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, mix, palette, shadow, thin, tone
from game.painted.outlines import Point, arc, box, curve, mirrored, path, ribbon, rough, spaced
from game.painted.sky import sky, weather

_SILKS = (
    palette("e02838 f88820 ffd030 38b058 2088e0 7848c0"),
    palette("d82030 fff4e0"),
    palette("1848a8 ffd030 20b0d0"),
    palette("f04888 ffb030 fff0d0 8038a8"),
    palette("109888 fff4e0 f86030"),
    palette("ffd020 f87018 d02028"),
    palette("2860d0 fff4e0 e03040"),
)
_CROPS = palette("e8c440 78b038 3c8440 c88c48 a8c850 9068c0 d86838 f0dc80")
_STRATA = palette("c8502c e88848 f4c088 a83c30 d87040")
_PROFILE = curve(path(0, -60, 27, -57, 50, -32, 50, 6, 26, 38, 9, 58), 2)  # These are its half-widths, from the top.
_GORES = 12
_BASKET_FOOT = 81  # A basket ends this far below its balloon's origin.


def paint(b: Paintbrush) -> None:
    (_patchwork, _desert, _fair)[b.mood.layout % 3](b)
    weather(b)


def _patchwork(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    horizon = height * dice(0.28, 0.42)
    sky(b, horizon)
    for x in spaced(dice(-20, 20), width + 40, 70):
        land.mountain(b.far(0.45), x, horizon + 6, dice(25, 60))
    phase, slant = dice(0, 6), dice.about(0.5)

    def place(column: float, row: float) -> Point:
        near = (row / 10) ** 2
        x = width / 2 + (column + slant * (row - 5) + 0.25 * sin(row * 1.3 + column * 2)) * (16 + 62 * near)
        return x, horizon + near * (height - horizon + 30) + (1 + 15 * near) * sin(x / 55 + phase + row * 0.5) * min(
            1, row
        )

    b.far(0.6).rect(mood.ground[1], 0, horizon, width, height - horizon)
    river = curve(
        [(width * (0.5 + sin(row * 1.2 + phase) * (0.1 + row * 0.022)), place(0, row)[1]) for row in range(1, 12)]
    )
    _plots(b, place)
    heavens, stream = mood.hour.sky, ribbon(river, 1, 27)
    b.fill(along(mood.ground, 0.2), ribbon(river, 2, 34))
    b.bright.blend([heavens[3], mix(heavens[2], "#78c0e8", 0.65), mix(heavens[0], "#2878c0", 0.7)], stream)
    b.mottle(stream, 6, 50, 0.3)
    _castle(b.sunward.at(width * 0.22, height * 0.94, 0.9))
    for x, y in river[24::13]:
        things.boat(b.at(x, y, (y - horizon) / 600), dice.pick(things.BRIGHTS), True)
    b.mottle(box(0, horizon + 8, width, height - horizon), 5, 6, 0.22)
    b.bright.soft(thin(mood.hour.sky[3], 0.7), width / 2, horizon + 5, width, 16)
    _fleet(b, (0.3, 0.22, 0.14), (0.08, 0.3, 0.2), (0.4, 0.1, 0.3), (0.22, 0.4, 0.5), (0.72, 0.36, 1.3))


@part
def _plots(b: Paintbrush, place: Callable[[float, float], Point]) -> None:
    plots = []
    for row in range(11):
        for column in range(-16, 16):
            corners = [place(column + dx, row + dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
            if max(x for x, _ in corners) > 0 and min(x for x, _ in corners) < b.width:
                plots.append((b.far(0.7 * (1 - row / 11) ** 2.4), corners, row))
    for brush, corners, row in plots:
        _field(brush, corners, row)
    for brush, corners, row in plots:
        if row > 2:
            _hedge(brush, corners, row)


def _desert(b: Paintbrush) -> None:
    dice, width, height, view, horizon = b.dice, b.width, b.height, b.sunward, b.height * 0.5
    sky(b, horizon)
    for x in spaced(dice(0, 30), width + 20, 62):
        _butte(b.far(0.5).at(x, horizon + 8, dice(0.25, 0.45), flip=dice(1, 2)))
    sand = b.mood.ground if b.mood.is_snowy else palette("682848 b85038 f0a050 ffe0a0")
    for x, y, size in (0.45, 0.52, 0.4), (0.24, 0.59, 0.6), (0.76, 0.67, 0.95), (1, 0.8, 1.8), (0.02, 0.9, 1.1):
        dune = view.far(0.25 - size / 4)
        land.hills(dune, sand, height * y, 16 * size, height * (y + 0.17))
        _butte(dune.at(width * x, height * (y + 0.04), size * height / 400))
        for index in range(21):
            spot = dune.at(dice(0, width), height * (y + dice(0.02, 0.1)), (y - 0.45) * dice(1, 2.4))
            if index % 3 == 0:
                _cactus(spot.at(0, 0, 0.4))
            elif index % 3 == 1:
                land.rock(spot, _STRATA[0], 0, 0, 11, 7)
            else:
                plants.bush(spot, dice.pick(b.mood.leaves), 0, 0, 15, 8, 5)
    _fleet(b, (0.55, 0.38, 0.16), (0.9, 0.08, 0.26), (0.7, 0.22, 0.46), (0.52, 0.7, 0.8), (0.16, 0.06, 1.9))
    for x, size in (0.13, 0.9), (0.27, 0.5), (0.8, 1.2):
        _cactus(view.at(width * x + dice.about(12), height + 2, size, flip=dice.pick((-1, 1))))


def _fair(b: Paintbrush) -> None:
    dice, mood, width, height, view, horizon = b.dice, b.mood, b.width, b.height, b.sunward, b.height * 0.68
    sky(b, horizon)
    land.hills(b.far(0.35), mood.ground, horizon - 8, 26, height)
    for x in spaced(0, width, 24):
        plants.bush(b.far(0.2), dice.pick(mood.leaves), x, horizon, 16, dice(8, 15), 5)
    land.hills(b, mood.ground, horizon + 8, 5, height)
    _fleet(b, (0.46, 0.06, 0.2), (0.9, 0.1, 0.34), (0.24, 0.07, 0.32), (0.62, 0.2, 0.6))
    grounded = (0.5, 0.73, 0.9), (0.92, 0.77, 1.4), (0.17, 0.8, 1.75)
    _fleet(b, *((x, y - size * _BASKET_FOOT / 400, size) for x, y, size in grounded))
    for x, y, size in (0.66, 0.81, 0.75), (0.44, 0.84, 0.9), (0.9, 0.97, 1.5), (0.02, 1, 1.3):
        _marquee(view.at(width * x, height * y, size), dice.pick(things.BRIGHTS))
    for down in spaced(0, 1, 0.04):
        things.walker(view.at(width * dice(0.16, 0.74), height * (0.85 + down * 0.16), 0.8 + down * 1.1))
    cord = curve(path(0, -30, width * 0.2, 8, width * 0.52, -14))
    for side in -1, 1:
        things.bunting(b.at(width / 2, height * 0.84, flip=side), cord[::2])
    b.column(things.CREAM, box(width / 2 - 1, height * 0.84 - 33, 2, 76))


def _fleet(b: Paintbrush, *spots: tuple[float, float, float]) -> None:
    """Each spot is a balloon's place, as shares of the picture, and its size."""
    for (x, y, size), silk in zip(spots, b.dice.shuffled(_SILKS), strict=False):
        spot = b.sunward.far(0.36 - size * 0.7).at(
            b.width * x + b.dice.about(14), b.height * y, size * b.height / 400, b.dice.about(0.012)
        )
        _balloon(spot.bright if b.mood.has_lamps else spot, silk)


@part
def _butte(b: Paintbrush) -> None:
    """Paints a tower of banded rock, 100 units tall, on its skirt of rubble."""
    dice = b.dice
    left, right = (
        rough(dice, path(side * dice(14, 22), -100, side * dice(22, 28), -34, side * 54, 0), 0.12, 3)
        for side in (-1, 1)
    )
    b.soft(shadow(0.55), -20, 0, 80, 10)
    for (start, end), (next_start, next_end) in pairwise(zip(left, right, strict=True)):
        bed, next_bed = (
            curve([one, (0, one[1] + 7), other], 2) for one, other in ((start, end), (next_start, next_end))
        )
        b.column(dice.pick(_STRATA), bed + next_bed[::-1])
        for _ in range(5):
            b.leaf(shadow(0.3), dice(start[0], end[0]) * 0.85, start[1] + dice(2, 6), dice(6, 16), 0.25, 0.06)
    b.mottle(left + right[::-1], 5, 30, 0.3)
    b.fill("#ffffff" if b.mood.is_snowy else _STRATA[2], curve([left[0], (0, -104), right[0], (0, -93), left[0]], 2))


@part
def _cactus(b: Paintbrush) -> None:
    for limb in path(0, -22, -19, -22, -17, -54), path(0, -34, 18, -34, 16, -62), path(0, 0, 0, -40, 0, -78):
        spine = curve(limb)
        for light, width in (0.15, 11), (0.4, 8), (0.62, 4), (0.3, 1):
            b.line(along(plants.GREENS, light), spine, width)
            b.dot(along(plants.GREENS, light), *spine[-1], width / 2)
        plants.daisy(b.at(limb[-1][0], limb[-1][1] - 5, 0.45), b.dice.pick(plants.PETALS), petals=7)


@part
def _marquee(b: Paintbrush, stripe: Paint) -> None:
    b.soft(shadow(0.6), 0, 0, 42, 6)
    for index in range(8):
        x, cloth = index * 7 - 28, tone((stripe, things.CREAM)[index % 2], index * 0.05 - 0.25)
        b.blend([tone(cloth, -0.5), cloth], box(x * 0.9, -20, 6.3, 20))
        b.fill(cloth, path(0, -44, x * 0.4, -31) + arc(x + 3.5, -20, 3.5, 3.5, 0.5, 0, 6) + path((x + 7) * 0.4, -31))
    b.bright.fill(things.LAMPLIGHT if b.mood.has_lamps else "#402838", path(0, -17, -8, 0, 8, 0))
    b.fill(stripe, path(-0.4, -43, -0.4, -54, 10, -51, 0.4, -48))


@part
def _castle(b: Paintbrush) -> None:
    land.rock(b, "#8c8478", 0, 8, 62, 24)
    roof = b.dice.pick(("#3058a8", "#c04030"))
    for x, half, tall in (-14, 7, 74), (12, 9, 88), (0, 22, 46), (-32, 8, 42), (32, 8, 50):
        tower = b.at(x, 0)
        tower.column("#f4e8d0", box(-half, -tall, 2 * half, tall))
        tower.column(roof, mirrored(path(half + 2, -tall, 0, -tall - 22)))
        tower.fill("#f0c030", path(0, -tall - 21, 0, -tall - 28, 8, -tall - 25))
        for y in spaced(6 - tall, -14, 14):
            things.window(tower, -1.6, y, 3.2, 6)
    for x in -52, -30, -4, 24, 50:
        plants.bush(b, b.dice.pick(b.mood.leaves), x, b.dice(0, 12), 15, 11)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@part
def _field(b: Paintbrush, corners: list[Point], row: int) -> None:
    crop = mix(b.dice.pick(_CROPS), along(b.mood.ground, b.dice(0.4, 1)), b.dice(0.45, 1) if b.mood.is_snowy else 0.15)
    crop = tone(crop, b.dice.about(0.35))
    b.blend([tone(crop, 0.2), tone(crop, -0.15)], corners)
    first, second, third, fourth = corners if b.dice.odds(0.5) else corners[1:] + corners[:1]
    for share in spaced(0.08, 0.95, b.dice(0.08, 0.16)) if row > 3 else ():
        b.line(tone(crop, -0.22), [_between(first, second, share), _between(fourth, third, share)], row * 0.1)


@part
def _hedge(b: Paintbrush, corners: list[Point], row: int) -> None:
    dice, size = b.dice, (row / 10) ** 2
    b.line(tone(plants.GREENS[1], -0.3), [corners[1], corners[0], corners[3]], 0.5 + 1.6 * size)
    leaves, end = dice.pick((plants.GREENS, *b.mood.leaves)), dice.pick(corners[1::2])
    for share in spaced(0, dice(0, 0.9), 0.17):
        x, y = _between(corners[0], end, share)
        reach = (1.3 + 6 * size) * dice(0.7, 1.2)
        b.oval(shadow(0.3), x - b.mood.side * reach, y + reach * 0.3, reach * 1.5, reach * 0.45)
        plants.bush(b, leaves, x, y - reach * 0.6, reach, reach, 1.2 + 2 * size)
    if row > 3 and dice.odds(0.16):
        for share in spaced(0.1, 0.9, 0.1):
            x, y = _between(
                _between(corners[0], corners[3], share), _between(corners[1], corners[2], share), dice.share()
            )
            plants.pine(b.at(x, y, 0.06 + 0.26 * size), 3)
    elif row > 4 and dice.odds(0.35):
        things.cottage(
            b.at(*_between(corners[0], corners[2], 0.55), 0.14 + 0.5 * size),
            dice.pick((things.CREAM, "#d03828")),
            "#c84c30",
        )


@part
def _balloon(b: Paintbrush, silk: Sequence[Paint]) -> None:
    pattern = b.dice.whole(0, 3)
    for x in -8, -3, 3, 8:
        b.line("#3c2c28", path(x, 57, x * 0.7, 71), 0.45)
    for x in -3, 2:
        things.walker(b.at(x, 77, 0.55))
    b.column("#a87038", mirrored(path(6.5, 71, 5.5, _BASKET_FOOT)))
    for y in spaced(71, 80, 1.8):
        b.rect(shadow(0.35), -6, y, 12, 0.5)
    for gore in range(_GORES):
        _gore(b, silk, pattern, gore)
    b.model(mirrored(_PROFILE))
    b.oval("#401c20", 0, 58, 9, 2)
    b.bright.leaf("#ffe890", 0, 67, 11, 0.75, 0.18)
    b.glow(things.LAMPLIGHT, 0, 44, 34, 40, 0.3 + 0.7 * b.mood.hour.darkness)


@part
def _gore(b: Paintbrush, silk: Sequence[Paint], pattern: int, gore: int) -> None:
    left, middle, right = (sin(pi * ((gore + share) / _GORES - 0.5)) for share in (0, 0.5, 1))

    def point(level: Point, share: float) -> Point:
        bow = level[0] * 0.14 * min(1, (level[1] + 60) / 40)  # The bands bow less towards the crown.
        return level[0] * share, level[1] - bow * (1 - share * share) ** 0.5

    for band, (upper, lower) in enumerate(pairwise(_PROFILE)):
        index = (gore, band // 2 + gore, band // 3, (band + abs(gore % 4 - 2)) // 3)[pattern]
        corners = [point(upper, left), point(upper, right), point(lower, right), point(lower, left)]
        b.fill(silk[index % len(silk)], corners)
    seam = [point(level, left) for level in _PROFILE]
    b.fill(shadow(0.1), seam + [point(level, (left + middle) / 2) for level in reversed(_PROFILE)])
    b.line(shadow(0.3), seam, 0.45)
