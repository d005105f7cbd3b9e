"""Teahouses and stalls under lanterns: in a street, up a hill or beside a river."""

from collections.abc import Sequence
from functools import partial
from math import sin

from game.painted import land, ornaments, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, palette, thin, tone
from game.painted.mood import RAIN
from game.painted.outlines import arc, box, curve, mirrored, path, spaced
from game.painted.sky import sky, water, weather
from game.painted.things import BRIGHTS, CREAM, IRON, LAMPLIGHT

_LANTERNS = (
    palette("f03020 ff5820 f03020 ffa020"),
    palette("f03828 ffb020 28c0a0 f058a8 58a0ff a868f0"),
    palette("ffc040 ff8828 ffe8b0 f04838"),
)
_TIMBERS = palette("b03020 c84828 784028 985828 286860")
_ROOFS = palette("48988c 5870a8 7868a0 c87848")


def paint(b: Paintbrush) -> None:
    (_street, _hill, _river)[b.mood.layout % 3](b, b.dice.pick(_LANTERNS))
    weather(b)


def _street(b: Paintbrush, lanterns: Sequence[Paint]) -> None:
    dice, width, height, horizon = b.dice, b.width, b.height, b.height * b.dice(0.62, 0.68)
    middle, drop = width * dice(0.56, 0.7), height - horizon
    sky(b, horizon - 16)
    b = b.sunward
    b.blend(["#f0a060", "#684060", "#282040"], box(0, horizon, width, drop))
    for step in range(3, 20):
        _paving(b.at(middle, horizon), drop, (step / 19) ** 2, ((step + 0.85) / 19) ** 2)
    _teahouse(b.far(0.15).at(middle, horizon + 8, horizon / 250), 24, 5, lanterns)
    for index, near in enumerate((0.2, 0.29, 0.42, 0.6, 0.9)):
        row = b.far(0.3 * (1 - near) ** 3).at(middle, horizon + drop * near, near * 2.1)
        if index == 2:
            plants.tree(row.at(dice.pick((-74, 74)), -20, 1.4), b.mood.leaves[0], 4)
        for x in -width * 0.3, 92:
            _teahouse(row.at(x * 1.12, -14, 1.15), 44, dice.whole(2, 3), lanterns)
            _stall(row.bright.at(x, 0, 0.85), dice.pick(BRIGHTS))
            for _ in range(4):
                row.glow(dice.pick(lanterns), x * dice(0, 1), dice(10, 20), dice(4, 9), 26, 0.7)
        for _ in range(2 * (index < 4)):
            things.walker(row.at(dice(-50, 40), dice(0, 8), 1.7), b.mood.hour is RAIN or dice.odds(0.4))
        if index in (2, 3):
            _string(b.at(middle, horizon * (1 - near * 1.25) - 20), near, lanterns)
    for x, y, size in (0.97, -8, 2), (0.42, -14, 1.9), (0.06, 78, 2.3), (0.2, -6, 3.1):
        _lantern(b.at(width * x + dice.about(12), y, size), dice.pick(lanterns), True)


def _hill(b: Paintbrush, lanterns: Sequence[Paint]) -> None:
    dice, width, height, leaves = b.dice, b.width, b.height, b.mood.leaves
    sky(b, height * 0.68)
    b = b.sunward
    land.mountain(b.far(0.35), width * 0.9, height * 0.8, height * 0.4)
    for index in range(26):
        _lantern(b.at(width * dice(0.3, 1), height * dice(0, 0.5), 0.1 + (index / 26) ** 5 * 0.8), "#ff9830")
    top, phase = height * 0.36, dice(0, 6)
    ridge = curve(path(-10, top + 10, width * 0.4, top - 14, width * 0.6, height * 0.52, width + 10, height * 0.7), 2)
    b.blend(["#306058", "#20304c"], ridge + path(width, height, -10, height))
    for x, y in ridge:
        plants.bush(b.far(0.15), dice.pick((leaves[1], plants.GREENS)), x, y + 4, 22, dice(10, 16), 5)
    _teahouse(b.at(width * 0.28, top + 4, height / 500), 24, 4, lanterns)
    for step in range(41):
        near = (step / 40) ** 1.4
        x = width * (0.34 + 0.34 * near + 0.07 * sin(near * 7 + phase))
        stair = b.at(x, top + (height - top) * near, 0.5 + near * 0.9)
        stair.bright.blend(["#ffc888", "#a05850", "#402840"], box(-26, 0, 52, 7))
        if step % 8 == 6:
            for across in (*range(-44, -300, -36), *range(44, 60 + step * 8, 36)):
                plants.bush(stair, dice.pick((*leaves, plants.GREENS)), across, dice(0, 26), 26, 24, 6.5)
            plants.tree(stair.at(dice.pick((-50, 50)), 8, 0.7), leaves[0])
            for across in (-170, 72) if step % 16 == 6 else (-80,):
                _teahouse(stair.at(across, 22), dice(34, 48), dice.whole(1, 2) + (step == 30), lanterns)
        if step % 5 == 4:
            things.walker(stair.at(dice(-16, 16), 0, 1.3), b.mood.hour is RAIN or dice.odds(0.3))
            for across in -26, 26:
                stair.line(IRON, path(across, 2, across, -20), 1.4)
                _lantern(stair.at(across, -26, 0.4), dice.pick(lanterns))


def _river(b: Paintbrush, lanterns: Sequence[Paint]) -> None:
    dice, width, height, quay, bank = b.dice, b.width, b.height, b.height * b.dice(0.56, 0.62), b.sunward
    sky(b, quay - 16)
    for paint in dice.shuffled(BRIGHTS)[: 4 * (b.mood.hour is not RAIN)]:
        _firework(b.bright.at(dice(0, width), quay * dice(0.1, 0.45), dice(0.7, 1.2)), tone(paint, 0.35))
    if b.mood.layout % 2:
        _wheel(bank.bright.at(width * 0.68, quay * 0.52, quay / 260))
    else:
        _teahouse(bank.far(0.2).at(width * 0.75, quay - 10, quay / 250), 26, 5, lanterns)
    for x in spaced(width * 0.4, width + 30, 48):
        plants.tree(bank.at(x + 22, quay, dice(0.4, 0.75)), dice.pick(b.mood.leaves))
        _stall(bank.bright.at(x, quay - 5, 0.5), dice.pick(BRIGHTS))
        things.walker(bank.at(x + dice.about(24), quay - 5), dice.odds(0.4))
    _teahouse(bank.at(width * 0.17, quay - 5, quay / 175), 52, 4, lanterns)
    b.blend(["#b88068", "#302038"], box(0, quay - 5, width, 6))
    water(b, quay, "#101868", 1.3)
    for index in range(20):
        near = (index / 19) ** 2
        spot = b.at(index * 0.618 % 1 * width, quay + 8 + near * (height - quay - 20), 0.3 + near)
        _float(spot, dice.pick(lanterns))
        if index == 14:
            ferry = bank.at(width * dice(0.45, 0.7), quay + (height - quay) * 0.6, 1.9)
            things.boat(ferry, dice.pick(_TIMBERS))
            ferry.line("#d0a068", curve(path(-22, -8, -24, -36, 22, -36, 22, -9)), 0.8)
            for x in spaced(-15, 16, 10):
                _lantern(ferry.at(x, abs(x) * 0.2 - 34, 0.36), dice.pick(lanterns))


@part
def _float(b: Paintbrush, paint: Paint) -> None:
    b.glow(paint, 0, 10, 14, 30, 0.9)
    for petal in 0, 6, 1, 5, 2, 4, 3:
        b.bright.leaf(tone(paint, 0.5 - abs(petal - 3) * 0.2), 0, 0, 15, 0.5 + petal / 12)
    b.glow(LAMPLIGHT, 0, -6, 20)


@part
def _firework(b: Paintbrush, paint: Paint) -> None:
    b.glow(paint, 0, 0, 60)
    for spark in range(70):
        ray, reach = b.at(0, 0, turn=spark * 0.382), b.dice(14, 44)
        ray.line(tone(paint, b.dice(0, 0.6)), path(reach * 0.45, 0, reach, 0), 0.1, 1)


@part
def _wheel(b: Paintbrush) -> None:
    b.glow("#f060c0", 0, 0, 120, strength=0.4)
    for reach in 82, 74, 40:
        b.line(CREAM, arc(0, 0, reach, reach, steps=48), 1.2)
    for index, (x, y) in enumerate(arc(0, 0, 82, 82, 0, 15 / 16, 15)):
        paint = tone(BRIGHTS[index % len(BRIGHTS)], 0.2)
        b.line(CREAM, path(0, 0, x, y), 0.6)
        for share in spaced(0.2, 0.9, 0.1):
            b.dot(tone(paint, 0.4), x * share, y * share, 1.2)
        b.glow(paint, x, y + 7, 18)
        b.ball(paint, x, y + 7, 7.5)
        b.rect("#fff0b8", x - 5, y + 3.5, 10, 4)
    b.line(CREAM, path(-40, 130, 0, 0), 3.5)
    b.line(CREAM, path(40, 130, 0, 0), 3.5)
    b.ball("#f0b030", 0, 0, 7)


@part
def _paving(b: Paintbrush, drop: float, near: float, nearer: float) -> None:
    for x in spaced(-420 + b.dice(0, 40), 260, 40):
        far_edge = path(x * near, drop * near, (x + 37) * near, drop * near)
        stone = tone(b.dice.pick(("#a87888", "#887098")), b.dice.about(0.2) - near * 0.35)
        b.fill(stone, far_edge + path((x + 37) * nearer, drop * nearer, x * nearer, drop * nearer))


@part
def _teahouse(b: Paintbrush, half: float, floors: int, lanterns: Sequence[Paint]) -> None:
    """A narrow one with many floors is a pagoda."""
    timber, roof = b.dice.pick(_TIMBERS), "#f0f4ff" if b.mood.is_snowy else b.dice.pick(_ROOFS)
    for floor in range(floors):
        _storey(b.at(0, -32 * floor), half * (1 - floor * 0.12), timber, roof, b.dice.pick(lanterns))
    b.line("#e8b840", path(0, -32 * floors - 4, 0, -32 * floors - (26 if half < 30 else 9)), 2.4, 0.4)


@part
def _storey(b: Paintbrush, half: float, timber: Paint, roof: Paint, lantern: Paint) -> None:
    dice, bay = b.dice, 2 * half / (half // 6)
    bays = spaced(-half, half - 1, bay)
    b.column(tone(timber, -0.3), box(-half - 1, -26, 2 * half + 2, 26))
    for x in bays:
        b.bright.blend(["#ffe8a0", tone("#ff9030", dice(-0.6, 0.2))], box(x + 1.2, -22, bay - 2.4, 17))
        if dice.odds(0.25):
            things.walker(b.far(0.6, IRON).at(x + bay / 2, -1, 0.8))
        else:
            b.line(timber, arc(x + bay / 2, -14, bay / 4, bay / 4, steps=dice.pick((4, 12))), 0.5)
            b.rect(timber, x + bay / 2 - 0.25, -22, 0.5, 17)
    for x in spaced(-half - 3, half + 3, bay / 3):
        b.rect(timber, x, -7, 0.9, 7)
    b.rect(tone(timber, 0.25), -half - 4, -7.5, 2 * half + 8, 1.3)
    eave = curve(path(0, -24, half, -23, half + 8, -25, half + 13, -31), 2)
    b.blend([tone(roof, -0.5), roof], mirrored(eave + curve(path(half + 13, -31, half, -29, half * 0.7, -38), 2)))
    for x in spaced(-half, half, bay / 3):
        b.line(tone(roof, -0.55), path(x * 1.08, -24, x * 0.86, -30, x * 0.7, -38), 0.7, 0.4)
    b.bright.line("#f0a858", mirrored(eave[::-1]), 0.9)
    for x in -half - 7, *bays[1::2], half + 7:
        b.glow(lantern, x, -20, 11)
        b.bright.oval(lantern, x, -20, 2.6, 3)
        b.bright.dot(tone(lantern, 0.6), x, -19.6, 1.3)


@part
def _stall(b: Paintbrush, awning: Paint) -> None:
    b, dice = b.at(-10, 0), b.dice
    b.blend(["#ffe098", tone(awning, -0.2), tone(awning, -0.7)], box(-32, -42, 84, 30))
    for x in spaced(-28, 46, 6):
        b.line(IRON, path(x, -38, x, -31), 0.2)
        b.ball(dice.pick(BRIGHTS), x, dice(-32, -28), dice(1.2, 2.2), dice(2, 3.4))
    things.walker(b.at(dice(-14, 10), 0, 1.5))
    b.blend(["#a05830", "#301c28"], box(-34, -14, 88, 14))
    for x in spaced(-33, 40, 14):
        dice.pick((ornaments.vase, ornaments.teapot, ornaments.fruit))(b.at(x + 7, -14, dice(0.22, 0.3)))
        b.blend([awning, tone(awning, -0.5)], box(x, -9, 13, 8))
        b.line(CREAM, arc(x + 6.5, -5, 2.4, 2.4, steps=4), 0.5)
    for x in -34, 52:
        b.rect("#482828", x, -42, 1.5, 42)
    for index, x in enumerate(spaced(-38, 50, 6)):
        cloth = "#f8dcb0" if index % 2 else awning
        b.blend(
            [tone(cloth, -0.55), cloth], [(x * 0.8 + 1, -54), (x * 0.8 + 6, -54), *arc(x + 3, -41, 3, 3, 0, 0.5, 6)]
        )


@part
def _string(b: Paintbrush, near: float, paints: Sequence[Paint]) -> None:
    tilt, reach = b.dice.about(0.2), b.width * 0.75
    cord = [(x, x * tilt + 34 * near * (1 - (x / reach) ** 2)) for x in spaced(-reach, reach, 62 * near)]
    b.line(IRON, curve(cord, 1), 0.3 + near * 0.6)
    for x, y in cord:
        _lantern(b.at(x, y, near * b.dice(1.2, 1.6), b.dice.about(0.03)), b.dice.pick(paints))


@part
def _lantern(b: Paintbrush, paint: Paint, has_blossom: bool = False) -> None:
    b, (across, down) = b.bright.far(0), b.dice.pick(((12, 10), (11, 11), (8.5, 13)))
    shell = partial(arc, 0, down + 5)
    b.glow(paint, 0, down + 5, 36, strength=0.55)
    b.line("#e8a838", path(0, 0, 0, 2 * down + 10), 0.5)
    b.line(paint, path(0, 2 * down + 9, 0, 2 * down + 18), 1, 2.6)
    b.fill(tone(paint, -0.25), shell(across, down))
    b.soft("#fff0a0", 0, down + 6, across, down)
    for share in 0.3, 0.65, 0.9:
        b.line(thin(tone(paint, -0.5), 0.45), shell(across * share, down, steps=20), 0.4)
    for x, y in curve(path(-7, down + 10, 0, down + 8, 5, down - 1), 1) if has_blossom else ():
        plants.daisy(b.at(x, y + b.dice.about(4), b.dice(0.16, 0.28)), CREAM, "#c02030", 5)
    for y in 3.6, 2 * down + 4:
        b.rect("#68381c", -4, y, 8, 2.4)
