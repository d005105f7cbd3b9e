"""Gabled houses along a canal."""

from itertools import pairwise

from game.painted import plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, palette, shadow, thin, tone
from game.painted.mood import RAIN
from game.painted.outlines import Point, arc, arch, box, curve, mirrored, path, spaced
from game.painted.sky import sky, water, weather
from game.painted.things import BRIGHTS, CREAM, IRON

_WALLS = (
    palette("a83c2c 3c4860 d88c48 7c3438 e8d4b0 2f6468 c0603c"),
    palette("f0b830 d84838 3c8cc0 f0e0c0 e88040 4c9c80 d87888"),
    palette("f0a8a0 f8d878 88c0d8 a8cc90 e89058 c0a0d8 f4e8d0"),
)


def paint(b: Paintbrush) -> None:
    dice, mood, width = b.dice, b.mood, b.width
    layout = mood.layout % 3
    quay = b.height * (0.62, 0.6, 0.68)[layout]
    sky(b, quay - 30)
    _steeple(b.far(0.4).at(width * dice(0.2, 0.8), quay, quay / 205))
    walls, x = dice.shuffled(dice.pick(_WALLS)), dice(-20, 0)
    for index in range(14):
        # In the last layout the street runs away towards the light.
        size = 1.05 - 0.9 * mood.side * (x / width - 0.5) if layout == 2 else 1.12
        bays = dice.whole(2, 3)
        span = (bays * 12 + 9) * size
        floors = dice.whole(3, 4) + (not b.is_wide and dice.odds(0.7))
        _house(b.at(x + span / 2, quay - 7, size), walls[index % len(walls)], bays, floors)
        if (x := x + span) > width:
            break
    _stones(b, box(0, quay - 8, width, 9), quay - 8, 2)
    for x in spaced(dice(10, 60), width, dice(125, 170)):
        plants.tree(b.at(x, quay - 8, dice(0.55, 0.75)), dice.pick(mood.leaves))
        things.street_lamp(b.at(x + 60, quay - 8, 0.9))
    for _ in range(7):
        things.walker(b.at(dice(0, width), quay - 8, 0.7), mood.hour is RAIN)
    if layout == 1:
        water(b, quay, "#0c5484")
        quay += 40
        _bridge(b, quay)
    water(b, quay, "#0c5484")
    for index, x in enumerate(dice.shuffled(spaced(45, width - 30, 100))):
        y = quay + 9 + index * (b.height - quay) * 0.2
        things.boat(b.at(x, y, 0.75 + index * 0.3, flip=dice.pick((-1, 1))), dice.pick(BRIGHTS))
    if layout == 0:
        _railing(b)
    corner = b.at(width * (mood.side < 0), 0, flip=mood.side)
    plants.bough(corner.at(-8, 8), mood.leaves[0], dice(100, 150))
    if layout == 2:
        plants.flower_bed(corner, -10, width * 0.5, b.height, 1.4)
    weather(b)


def _gable(kind: int, half: float) -> list[Point]:
    if kind == 0:
        return [
            (half * (1 - (step + 1) // 2 * 0.26 + 0.26 * (step % 2)), -5.5 * ((step + 1) // 2)) for step in range(8)
        ]
    if kind == 1:
        return curve(path(half, 0, half * 0.5, -3, half * 0.5, -21, 0, -25))
    if kind == 2:
        return curve(path(half, 0, half * 0.9, -8, half * 0.42, -9)) + path(half * 0.42, -20, half * 0.55, -21, 0, -27)
    return path(half + 1, 0, 0, -half * 1.35)


@part
def _house(b: Paintbrush, wall: Paint, bays: int, floors: int) -> None:
    dice, half = b.dice, bays * 6 + 4.5
    top = -floors * 19 - dice(4, 12)
    gable = [(x, y + top) for x, y in _gable(dice.whole(0, 3), half)]
    b.fill("#e8eefc" if b.mood.is_snowy else "#54384c", mirrored(path(half, top + 1, half * 0.8, top - 13)))
    b.rect("#6c4040", half * 0.6, top - 20, 4, 12)
    front = mirrored([(half, 0), *gable])
    b.blend([tone(wall, 0.22), wall, tone(wall, -0.3)], front)
    for _ in range(floors * 22):
        b.rect(thin(tone(wall, dice.about(0.8)), 0.45), dice(-half, half - 3), dice(top, -2) // 1.6 * 1.6, 3, 1.1)
    b.blend([shadow(0), shadow(0), shadow(0.08), shadow(0.4)], front, True)
    edge = [*gable, *((-x, y) for x, y in reversed(gable))]
    for start, end in pairwise(edge):
        b.line(CREAM, [start, end], 2.2 if b.mood.is_snowy else 1.3)
    things.window(b, -2.6, top - 12, 5.2, 8)
    shutters = dice.pick(BRIGHTS) if dice.odds(0.45) else None
    for floor in range(1, floors):
        _floor(b.at(0, -floor * 19 - 18), bays, shutters)
    b.rect(tone(dice.pick(BRIGHTS), -0.5), -half + 1, -19, 2 * half - 2, 19)
    things.window(b, -half + 3.5, -14, 2 * half - 17, 10)
    b.fill(CREAM, arch(half - 11, -15.5, 8.4, 15.5))
    b.column(dice.pick(BRIGHTS), arch(half - 10, -14.5, 6.4, 14.5))
    if dice.odds(0.65):
        awning = dice.pick(BRIGHTS)
        for index, x in enumerate(spaced(-half + 1, half - 14, 3)):
            b.fill(
                CREAM if index % 2 else awning,
                [(x + 0.6, -20), (x + 3.6, -20), *arc(x + 1.5, -13.5, 1.5, 1.5, 0, 0.5, 4)],
            )


@part
def _floor(b: Paintbrush, bays: int, shutters: Paint | None) -> None:
    for x in spaced(-bays * 6 + 2.8, bays * 6 - 6, 12):
        if shutters:
            b.rect(tone(shutters, -0.25), x - 2.5, -0.4, 11.4, 12.3)
        things.window(b, x, 0, 6.4, 11.5)
        if b.dice.odds(0.3) and not b.mood.is_snowy:
            plants.bush(b, [*plants.GREENS[:3], b.dice.pick(plants.PETALS[:4]), "#ff6080"], x + 3, 12.5, 5, 2.4, 2)


@part
def _steeple(b: Paintbrush) -> None:
    b.column("#b08870", box(-12, -140, 24, 140))
    b.column("#d0b898", box(-8, -162, 16, 22))
    b.column("#4c9c90", mirrored(curve(path(10, -161, 12, -170, 2, -176, 0, -200))))
    b.fill(IRON, arch(-3, -158, 6, 14))
    b.rect(CREAM, -14, -142, 28, 2.5)
    b.bright.dot("#fff0c8", 0, -130, 6.5)
    b.line(IRON, path(0, -135, 0, -130, 3.5, -128), 0.9)


@part
def _stones(b: Paintbrush, outline: list[Point], top: float, rows: int) -> None:
    b.fill("#3c3440", outline)
    for row in range(rows):
        for x in spaced(-row % 2 * -4, b.width, 8):
            b.rect(tone("#94807c", b.dice.about(0.35) - row * 0.2), x, top + row * 4.2, 7.4, 3.6)
    b.rect("#f0f4ff" if b.mood.is_snowy else "#c8b8a8", 0, top - 1, b.width, 1.6)


@part
def _bridge(b: Paintbrush, level: float) -> None:
    middle, spans = b.width / 2, spaced(b.width / 2 - 210, b.width + 60, 105)

    def deck(x: float) -> float:
        return level - 46 + 18 * ((x - middle) / middle) ** 2

    holes = [(x, min(35, level - deck(x) - 9)) for x in spans]
    underside = [point for x, rise in reversed(holes) for point in arc(x, level, 41, rise, 1, 0.5, 16)]
    road = [(x, deck(x)) for x in spaced(-10, b.width + 10, 5)]
    for x, rise in holes:
        b.blend([shadow(0.85), shadow(0.15)], arc(x, level, 41, rise, 0.5, 1))
    for _ in range(5):
        x = b.dice(20, b.width - 20)
        things.walker(b.at(x, deck(x), 1.05), b.mood.hour is RAIN)
    b.blend(["#c87c58", "#6c3c3c"], road + underside)
    b.mottle(road + underside, 40, 12, 0.5)
    for x, rise in holes:
        ring = arc(x, level, 42, rise + 1, 0.5, 1, 19)
        for start, end in pairwise(ring):
            b.line(tone("#dcc8ac", b.dice.about(0.4)), [start, end], 4.4)
        things.street_lamp(b.at(x + 52, deck(x + 52), 1.15))
    b.line(CREAM, road, 2.6)
    b.line(IRON, [(x, y - 11) for x, y in road], 1)
    for index, (x, y) in enumerate(road):
        b.rect(IRON, x, y - 11, 0.5, 10)
        if index % 8 == 3:
            plants.bush(
                b,
                b.mood.leaves[0] if b.mood.is_snowy else [*plants.GREENS[:3], "#f04870", "#ff90b0"],
                x,
                y - 8,
                9,
                5,
                2.8,
            )


@part
def _railing(b: Paintbrush) -> None:
    top = b.height - 36
    for x in spaced(0, b.width, 13):
        b.rect(IRON, x, top, 1.5, 36)
        b.line(IRON, arc(x + 7, top + 8, 5.5, 5.5, steps=14), 0.9)
    b.column(IRON, box(0, top - 2, b.width, 3.4))
    for x in spaced(b.dice(20, 70), b.width, 125):
        b.blend(["#b86840", "#582c28"], path(x - 34, top + 10, x + 34, top + 10, x + 30, top + 28, x - 30, top + 28))
        plants.bush(b, b.mood.leaves[0] if b.mood.is_snowy else plants.GREENS, x, top + 4, 38, 13, 6)
        petal = b.dice.pick(plants.PETALS)
        for _ in range(0 if b.mood.is_snowy else 16):
            plants.daisy(b.at(x + b.dice(-34, 34), top + b.dice(-10, 12), b.dice(0.4, 0.6)), petal, petals=5, eye=2)
