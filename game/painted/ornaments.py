"""Things that stand on a shelf or a table. Each stands on its brush's origin and is under 50 units tall."""

from math import sin

from game.painted import plants
from game.painted.brush import Paintbrush, part
from game.painted.colours import along, palette, shadow, shine, thin, tone
from game.painted.outlines import arc, arch, box, curve, mirrored, path, rough, spaced
from game.painted.things import BRIGHTS, CREAM, IRON, LAMPLIGHT

GOLD = "#e0b048"
_VASES = (
    path(7, 0, 22, -20, 14, -33, 5, -37, 10, -46),
    path(9, 0, 19, -10, 19, -28, 9, -36, 12, -42),
    path(8, 0, 13, -14, 13, -34, 8, -40, 12, -46),
)


def _stand(b: Paintbrush, half: float) -> None:
    b.soft(shadow(0.7), -b.mood.side * half * 0.4, 0, half * 1.7, half * 0.3)


@part
def vase(b: Paintbrush) -> None:
    glaze, trim = b.dice.pick(
        (("#f0f0f4", "#2048a8"), ("#1c50b0", CREAM), ("#c86030", "#30202c"), ("#209890", GOLD), ("#b02838", GOLD))
    )
    profile = curve(b.dice.pick(_VASES))
    _stand(b, 14)
    b.fill(glaze, mirrored(profile))
    for half, y in profile[5], profile[8], profile[21], profile[24], profile[-3]:
        b.line(trim, arc(0, y - 0.6, half - 0.2, 1.2, 0, 0.5, 10), 0.9)
    half, y = profile[14]
    for angle in spaced(-1.1, 1.1, 0.73):
        plants.daisy(b.at(half * sin(angle) * 0.92, y + 1, 0.44, flip=1.05 - abs(angle) * 0.5), trim, glaze, 7, 2)
    b.model(mirrored(profile))
    b.soft(shine(0.8), b.mood.side * half * 0.45, y - 7, 2.4, 5)


@part
def teapot(b: Paintbrush) -> None:
    glaze = tone(b.dice.pick(BRIGHTS), 0.2)
    _stand(b, 14)
    b.line(tone(glaze, -0.25), arc(-14, -13, 7, 7, 0.2, 0.8, 12), 2.2)
    b.line(tone(glaze, -0.1), curve(path(11, -7, 20, -9, 19, -19, 25, -22)), 5.5, 2)
    b.oval(glaze, 0, -12, 15, 12.4)
    for x, y in (-8, -14), (0, -18), (8, -14), (-4, -7), (5, -7), (0, -12.5):
        b.dot(CREAM, x, y, 1.6)
    b.model(arc(0, -12, 15, 12.4))
    b.solid(CREAM, arc(0, -22.4, 7.5, 3.6, 0.5, 1))
    b.ball(GOLD, 0, -27, 1.9)


@part
def fruit(b: Paintbrush) -> None:
    paint = b.dice.pick(palette("d82828 ff9018 f8d030 98c038 f07858"))
    _stand(b, 7)
    b.ball(paint, 0, -6.4, 7, 6.6)
    b.soft(shine(0.8), b.mood.side * 2.4, -9, 2)
    b.line("#50301c", path(0, -11.4, 1, -15), 0.7)
    b.leaf(plants.GREENS[2], 0.6, -13.4, 6, 0.94)


@part
def globe(b: Paintbrush) -> None:
    _stand(b, 11)
    b.column("#704028", mirrored(curve(path(11, 0, 9, -3, 1.5, -4, 2, -10))))
    b.dot("#3898c8", 0, -27, 16)
    for x, y, reach in (-7, -33, 5.4), (-4, -22, 4.4), (7, -31, 5.4), (8, -23, 4), (1, -38, 3):
        b.fill(b.dice.pick(palette("e0c878 88b858 d89860")), rough(b.dice, arc(x, y, reach, reach, steps=5), 0.4, 3))
    for across in 6, 12:
        b.line(shine(0.3), arc(0, -27, across, 16), 0.3)
    b.model(arc(0, -27, 16, 16))
    b.line(GOLD, arc(0, -27, 18, 18, -0.2, 0.32), 1.5)


@part
def clock(b: Paintbrush) -> None:
    _stand(b, 15)
    b.column(b.dice.pick(palette("904828 286058 a82830")), arch(-14, -38, 28, 36))
    b.column("#603020", box(-16, -4, 32, 4))
    b.ball(GOLD, 0, -23, 12)
    b.dot(CREAM, 0, -23, 10.2)
    for x, y in arc(0, -23, 8.4, 8.4, steps=12):
        b.dot(IRON, x, y, 0.6)
    for length in 5.4, 8:
        b.leaf(IRON, 0, -23, length, b.dice.share(), 0.09)


@part
def lamp(b: Paintbrush) -> None:
    silk = b.dice.pick(palette("ffb040 58c878 f87058"))
    b.glow(LAMPLIGHT, 0, -26, 60, strength=0.6)
    b.column(GOLD, mirrored(curve(path(9, 0, 8, -3, 0.6, -4, 5, -13, 1, -20, 1, -28))))
    b.bright.blend([tone(silk, -0.1), tone(silk, 0.7)], mirrored(path(8, -46, 17, -26)))
    for share in spaced(-1, 1, 0.25):
        b.line(thin(tone(silk, -0.5), 0.4), path(8 * share, -46, 17 * share, -26), 0.4)
        b.bright.dot(GOLD, 17 * share, -24.8, 1)
    b.glow(LAMPLIGHT, 0, -28, 26, strength=0.3)


@part
def pot_plant(b: Paintbrush) -> None:
    dice = b.dice
    _stand(b, 10)
    for index in range(24):
        b.leaf(
            along(plants.GREENS, 0.2 + index / 32),
            dice.about(5),
            -14,
            dice(15, 31) - index * 0.3,
            0.75 + dice.about(0.24),
            0.15,
        )
    b.column(dice.pick(("#d06838", CREAM, "#3888b0")), mirrored(path(7, 0, 9.6, -12, 10.6, -12, 10.6, -16)))
    for x in -9, 8:
        vine = [(x + x * y / 70 + 2 * sin(y / 6), y - 15) for y in spaced(0, dice(20, 66), 3.5)]
        b.line(plants.GREENS[1], vine, 0.6)
        for index, (leaf_x, leaf_y) in enumerate(vine):
            b.leaf(along(plants.GREENS, dice(0.35, 1)), leaf_x, leaf_y, dice(5, 8), 0.1 + index % 2 * 0.3, 0.36)


@part
def potions(b: Paintbrush) -> None:
    for x in -11, 10, 0:
        liquid, half, tall = b.dice.pick(BRIGHTS), b.dice(5, 8), b.dice(20, 34)
        bottle, outline = (
            b.at(x, 0),
            mirrored(curve(path(half * 0.7, 0, half * 1.2, -2, half, -tall * 0.62, 1.8, -tall * 0.68, 2, -tall), 2)),
        )
        bottle.rect("#b88850", -1.6, -tall - 3, 3.2, 4)
        bottle.bright.blend([shine(0.4), thin(liquid, 0.5), tone(liquid, 0.2), tone(liquid, -0.3)], outline)
        bottle.rect(CREAM, -half * 0.5, -tall * 0.38, half, 5)
        bottle.line(shine(0.6), path(-half * 0.7, -4, -half * 0.68, -tall * 0.5), 0.9, 0.4)


@part
def cat(b: Paintbrush) -> None:
    """It sits with its back turned."""
    fur = b.dice.pick(palette("e88830 383444 b8b0b0"))
    _stand(b, 13)
    b.line(tone(fur, -0.15), curve(path(4, -3, 15, 0, 11, 18, 19, 23)), 4.4, 3)
    for side in -1, 1:
        b.fill(tone(fur, -0.1), path(side * 1.5, -40, side * 7.4, -47, side * 8, -36))
        for y in -35.0, -33.0:
            b.line(CREAM, path(side * 7, -34, side * 15, y * 1.6 + 20), 0.25)
    body = mirrored(curve(path(0, 0, 15, 1, 14, -14, 7, -24, 6, -32)))
    b.fill(fur, body)
    for y in spaced(-25, -5, 4.6):
        for turn in 0.04, 0.46:
            b.leaf(tone(fur, -0.35), 0, y, 13.5 + y * 0.28, turn, 0.08)
    b.model(body)
    b.ball(fur, 0, -35, 8.6, 7.4)
