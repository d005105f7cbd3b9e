"""A town that climbs a headland, with a lighthouse and boats."""

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, palette, shadow, thin, tone
from game.painted.outlines import arc, arch, box, curve, mirrored, path, rough, spaced
from game.painted.sky import bird, sky, water, weather
from game.painted.things import BRIGHTS, CREAM, IRON

_WALLS = (
    palette("f0b040 e86848 f8e8a8 f0a0b0 88c8a8 fcf4e4 70b0e0 f09050"),
    palette("fcf8f0 f4f0e8 fcf8f0 f8e0c0 f0f4f8 f4c8b8"),
    palette("c03830 e8b030 3878b0 f0ece0 388870 c03830 e07838"),
)


def paint(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    style, shore = mood.layout % 3, height * dice(0.6, 0.68)
    sky(b, shore)
    for x in 0.15, 0.85:
        land.mountain(b.far(0.5), width * x, shore, dice(40, 70) + 70 * (style == 2))
    coast = b.at(width * (mood.side < 0), 0, flip=mood.side)  # The headland is on its left, away from the sun.
    reach, rise = width * dice(0.68, 0.8), shore * (0.74, 0.66, 0.45)[style]
    hill = rough(
        dice,
        path(
            -10,
            shore - rise - 12,
            reach * 0.3,
            shore - rise * 0.9,
            reach * 0.75,
            shore - rise * 0.35,
            reach + 12,
            shore,
        ),
        0.15,
    )
    coast.blend([mood.ground[2], mood.ground[0], "#80685c"], [*hill, (-10, shore)])
    for x, y in hill[:40:2]:
        plants.bush(coast, dice.pick((plants.GREENS, mood.leaves[1])), x, y + 5, 12, 9)
    for y in spaced(shore - rise * 0.8, shore - 12, 23):
        limit = max(x for x, crest in hill if crest < y - 8)
        for x in dice.shuffled(spaced(dice(-4, 10), limit - 4, 31)):
            spot = coast.far((shore - y) / 900).at(x, y + dice.about(6), dice(0.9, 1.15))
            _house(spot, dice.pick(_WALLS[style]), style)
            if dice.odds(0.7):
                plants.bush(
                    spot, dice.pick((plants.GREENS, *mood.leaves, palette("701850 d83890 ff90c8"))), 15, -5, 9, 9, 3
                )
    coast.blend(["#d0b898", "#60504c"], box(0, shore - 9, reach, 10))
    for x in spaced(4, reach - 10, 17):
        coast.fill("#2c2434", arch(x, shore - 6, 8, 7))
        things.walker(coast.at(x + dice.about(9), shore - 9, 0.42))
    _lighthouse(coast.at(width * 0.88, shore - 8, dice(0.85, 1.1)), dice.pick(("#d83030", "#d83030", "#24386c")))
    for x in spaced(reach - 8, width, 9):
        land.rock(coast, "#7c6c6c", x, shore - dice(1, 7), dice(7, 12), dice(5, 8))
    water(b, shore, ("#0484a8", "#0860c8", "#085890")[style], 1.5)
    hulls = dice.shuffled(BRIGHTS)
    for index, x in enumerate(dice.shuffled(spaced(30, width - 20, width / 6.2))):
        near = index / 5
        hull = b.at(
            x, shore + 8 + (height - shore - 30) * near**1.5, 0.4 + near * 0.95, dice.about(0.012), dice.pick((-1, 1))
        )
        things.boat(hull, hulls[index], index in (0, 2, 3))
    for _ in range(5):
        bird(coast.at(width * dice(0.4, 1), shore * dice(0.1, 0.7), dice(0.7, 1.4), dice.about(0.1)), "#ffffff")
    for _ in range(6):
        land.rock(coast, "#8c7870", dice(-10, 70), height - dice(0, 16), dice(16, 28), dice(10, 16))
    plants.flower_bed(coast, -10, 80, height, 1.2)
    plants.bough(coast.at(width + 8, 0, flip=-1), mood.leaves[0], dice(60, 100))
    weather(b)


@part
def _house(b: Paintbrush, wall: Paint, style: int) -> None:
    dice, top = b.dice, -b.dice(20, 33)
    b.soft(shadow(0.5), -8, top / 2, 20, -top * 0.8)
    b.blend([tone(wall, -0.32), tone(wall, -0.55)], path(-15, top - 2, -8, top, -8, 12, -15, 12))
    b.blend([tone(wall, 0.2), wall, tone(wall, -0.3)], box(-8, top, 21, 12 - top))
    for _ in range(9):
        b.rect(thin(tone(wall, dice.about(0.7)), 0.3), dice(-8, 9), dice(top, 4), dice(2, 4), dice(1, 4))
    shutter = "#2468c8" if style == 1 else dice.pick(("#286850", "#584030", CREAM))
    for y in spaced(top + 4.5, 0, 10):
        b.rect("#2c2840", -12.6, y - 0.6, 2, 5)
        for x in -4, 5.5:
            b.rect(shutter, x - 2, y - 0.3, 7.4, 5.8)
            things.window(b, x, y, 3.4, 5.2)
    b.rect(shadow(0.3), -8, top, 21, 2)
    if style == 1 and dice.odds(0.3):
        b.solid("#1c64d8", arc(0, top - 3, 9.5, 10.5, 0.5, 1))
        b.column(CREAM, box(-10, top - 3.5, 20, 3.5))
        b.line(CREAM, path(0, top - 13, 0, top - 18), 0.8)
    elif style == 1:
        b.fill("#ffffff", path(-15.5, top - 2.5, 6, top - 3.5, 13.6, top, -8, top + 0.8))
        if dice.odds(0.4):
            b.line(IRON, path(2, top - 1, 2, top - 9), 0.4)
            b.solid(dice.pick(BRIGHTS), arc(2, top - 7, 6, 3, 0.5, 1))
    else:
        roof = tone("#c85834" if style == 0 else "#505468", dice.about(0.25))
        b.fill(tone(roof, -0.4), path(-16.5, top - 1.5, -9, top - 9, -9, top + 0.5))
        b.blend([tone(roof, 0.25), roof], path(-9, top + 0.5, -9, top - 9, 8, top - 8, 15, top + 0.5))
        for x in spaced(-7, 12, 2.4):
            b.line(shadow(0.22), path(x, top, x * 0.75 - 2, top - 8), 0.5)


@part
def _lighthouse(b: Paintbrush, band: Paint) -> None:
    for index in range(5):
        low, high = 11 - index * 0.9, 10.1 - index * 0.9
        b.column(band if index % 2 else CREAM, mirrored(path(low, -index * 14, high, -index * 14 - 14)))
        b.fill(IRON, arch(-1.2, -index * 14 - 9, 2.4, 5))
    b.bright.blend(["#fff8d0", "#ffb848"], box(-4.5, -82, 9, 11))
    b.rect(IRON, -9, -72, 18, 2)
    b.rect(IRON, -9, -76, 18, 0.5)
    for x in spaced(-9, 9, 2.95):
        b.rect(IRON, x, -76, 0.4, 5)
    b.column(band, mirrored(curve(path(6.5, -82, 5, -87, 0.6, -89, 0, -94))))
    if b.mood.has_lamps:
        b.glow(things.LAMPLIGHT, 0, -77, 34, strength=1)
        for spread in 9, 16, 24:
            b.bright.blend(
                [thin("#fff0b8", 0.2), thin("#fff0b8", 0)], path(0, -77, -170, -95 - spread, -170, -95 + spread), True
            )
