"""Rows of tulips, lavender or sunflowers that lead to a windmill or a farm."""

from math import sin

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, palette, shadow, tone
from game.painted.mood import RAIN
from game.painted.outlines import Point, arc, arch, box, mirrored, path, spaced
from game.painted.sky import sky, weather

_TULIPS = palette("e82038 ffc820 f868a8 8840c0 ff7820 fff0e0")
_LAVENDER = palette("2c1c60 6440b8 9c78e8 dcc0ff")


def paint(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    crop, horizon = mood.layout % 3, height * dice(0.44, 0.52)
    sky(b, horizon)
    for x in spaced(0, width + 50, 110) if crop == 1 else ():
        land.mountain(b.far(0.5), x, horizon, dice(50, 90))
    land.hills(b.far(0.45), mood.ground, horizon - 5, 12 + 14 * crop, horizon + 2)
    land.hills(b.far(0.2), mood.ground, horizon, 5 + 7 * crop, horizon + 12)
    b.blend([mood.ground[2], mood.ground[1], mood.ground[0]], box(0, horizon + 6, width, height - horizon))
    for x in spaced(0, width, 16):
        plants.bush(
            b.far(0.25),
            dice.pick((plants.GREENS, mood.leaves[1])),
            x + dice.about(9),
            horizon + 2,
            dice(5, 11),
            dice(4, 8),
        )
    home = width * (0.5 - mood.side * dice(0.1, 0.24))
    plants.tree(b.at(width - home + dice.about(30), horizon + 9, dice(0.6, 0.85)), mood.leaves[0])
    if crop == 1:
        for x in -62, -48, 52, 66:
            plants.bush(b, plants.GREENS, home + x, horizon - 20, 6, dice(26, 36), 3.6)
        things.cottage(b.at(home, horizon + 10, 1.7), "#f0d4a0", "#c85c38")
    else:
        _windmill(b.far(0.35).at(width * (0.5 + mood.side * 0.42), horizon + 3, 0.36), "#806050")
        things.cottage(b.at(home + mood.side * 52, horizon + 9, 0.8), "#388060" if crop else things.CREAM, "#c04830")
        _windmill(b.at(home, horizon + 11, horizon / 165), things.CREAM if crop else "#8c5040")
    vanish, bend, tulips = width * dice(0.3, 0.7), dice.about(70), dice.shuffled(_TULIPS)

    def place(row: float, near: float) -> Point:
        return vanish + row * (7 + 66 * near) + bend * sin(near * 3), horizon + 10 + near * (height - horizon + 14)

    shift = dice.whole(0, 1)
    edges = [[place(row, near) for near in spaced(0, 1, 0.05)] for row in (-0.75, 0.75)]
    lane = edges[0] + edges[1][::-1]
    b.blend(["#f8e8b8", "#e0b878", "#a87850"], lane)
    b.mottle(lane, 20, 40, 0.4)
    for step in range(1, 25):
        near = (step / 24) ** 2.3
        for row in range(-30, 30):
            x, y = place(row, near)
            if -45 < x < width + 45:
                paint = tulips[row % len(tulips)]
                # Strips of other crops break up a field of lavender or sunflowers.
                kind = crop and (crop, crop, 0, 3 - crop, 3 - crop, crop, 0)[(row * mood.side + shift) % 7]
                if row != 0:
                    _clump(b.far(0.3 * (1 - near) ** 5).at(x, y, 0.1 + near * 0.95), kind, paint, near)
        if step in (11, 14):
            things.walker(b.at(*place(0, near), near * 6), mood.hour is RAIN)
    b.mottle(box(0, horizon + 10, width, height - horizon), 3, 4, 0.25)
    if crop == 1:
        plants.flower_bed(b.at(width * (mood.side > 0), 0, flip=-mood.side), -10, width * 0.45, height, 1.5)
    for _ in range(4):
        things.butterfly(
            b.at(dice(20, width - 20), height * dice(0.6, 0.85), dice(0.6, 1.1), dice.about(0.15)),
            dice.pick(things.BRIGHTS),
        )
    plants.bough(b.at(width * (mood.side > 0), 0, flip=-mood.side).at(-8, -6), mood.leaves[0], dice(70, 110))
    weather(b)


@part
def _clump(b: Paintbrush, crop: int, paint: Paint, near: float) -> None:
    dice = b.dice
    paints = ([tone(paint, -0.45), paint, tone(paint, 0.3)], _LAVENDER, palette("486c20 e8a010 ffe040"))[crop]
    if near < 0.16:
        b.oval(along(paints, 0.25), 0, -4, 28, 13)
        for _ in range(int(2 + near * 50)):
            b.dot(along(paints, dice(0.3, 1)), dice(-24, 24), dice(-17, -4), dice(3.5, 6))
    elif crop == 1:
        b.blend([_LAVENDER[1], _LAVENDER[0], plants.GREENS[0]], arc(0, -6, 29, 21))
        for _ in range(int(30 + 70 * near)):
            lean, out = dice(-1, 1), dice(0.3, 1)
            light = 0.15 + out * 0.5 + lean * b.mood.side * 0.25 + dice.about(0.2)
            b.leaf(
                along(_LAVENDER, light),
                lean * 27 * out,
                2 - out * 30 * (1 - lean * lean * 0.6),
                dice(6, 10),
                0.75 + lean * 0.14,
                0.13,
            )
    else:
        b.oval(plants.GREENS[0], 0, -2, 28, 12)
        for _ in range(12):
            b.leaf(
                along(plants.GREENS, dice(0.2, 0.8)),
                dice(-25, 25),
                dice(-4, 8),
                dice(16, 26),
                0.75 + dice.about(0.1 + crop * 0.1),
                0.1 + crop * 0.1,
            )
        for y in spaced(-30, -12, 6 if crop else 1.4):
            head = b.at(dice(-25, 25), y, dice(1, 1.5) if crop else dice(0.56, 0.74), dice.about(0.04))
            if crop:
                plants.daisy(
                    head.at(0, 0, flip=0.88),
                    tone("#ffc014", dice.about(0.15)),
                    "#5c3014",
                    12 if near > 0.4 else 7,
                    4 if near > 0.4 else 3.4,
                )
            else:
                head.line(plants.GREENS[2], path(0, 6, 0, 30), 1.4)
                plants.tulip(head, tone(paint, dice.about(0.2)))


@part
def _windmill(b: Paintbrush, wall: Paint) -> None:
    b.soft(shadow(0.6), -b.mood.side * 16, 0, 50, 5)
    tower = mirrored(path(22, 0, 11, -78))
    b.column(wall, tower)
    b.mottle(tower, 8, 30, 0.3)
    b.solid("#4c4858", arc(0, -77, 14, 16, 0.5, 1))
    b.fill("#24503c", arch(-4.5, -15, 9, 15))
    for y in -42, -60:
        things.window(b, -2.5, y, 5, 7)
    b.rect("#40302c", -29, -24, 58, 2.2)
    b.rect(things.CREAM, -29, -30, 58, 0.8)
    for x in spaced(-29, 29, 4.8):
        b.rect(things.CREAM, x, -30, 0.6, 6)
        b.line("#40302c", path(x, -23, x * 0.66, -13), 0.4)
    start = b.dice(0.05, 0.2)
    for quarter in range(4):
        sail = b.at(0, -80, turn=start + quarter / 4)
        sail.rect("#fcf0dcd8", 13, 0, 51, 12)
        for x in spaced(13, 64, 4.25):
            sail.rect("#54382c", x, -2, 0.5, 14)
        for y in 6, 12:
            sail.rect("#54382c", 13, y, 51, 0.5)
        sail.line("#40282c", path(0, 0, 66, 0), 2.2, 1.2)
    b.ball("#d03830", 0, -80, 3)
