"""Tulips by a river with windmills, lavender on rolling hills, or a farm seen through sunflowers."""

from collections.abc import Sequence
from math import cos, sin

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, mix, palette, shadow, tone
from game.painted.outlines import arc, arch, curve, mirrored, path, spaced
from game.painted.sky import sky, water, weather

_TULIPS = palette("e82038 ffc820 f868a8 8840c0 ff7820 fff0e0")
_LAVENDER = palette("2c1c60 6440b8 9c78e8 dcc0ff")
_TULIP, _LAVENDER_BUSH, _SUNFLOWER = range(3)


def paint(b: Paintbrush) -> None:
    (_riverside, _downs, _sunflowers)[b.mood.layout % 3](b)
    for _ in range(3):
        spot = b.at(b.dice(20, b.width - 20), b.height * b.dice(0.55, 0.85), b.dice(0.7, 1.3), b.dice.about(0.15))
        things.butterfly(spot, b.dice.pick(things.BRIGHTS))
    weather(b)


def _riverside(b: Paintbrush) -> None:
    dice, width, height, shore, bank = b.dice, b.width, b.height, b.height * b.dice(0.48, 0.55), b.sunward
    sky(b, shore - 12)
    _slope(bank, shore - 22, shore - 16, shore - 6, 0.07, (_TULIP,))
    for x in spaced(0, width, 13):
        plants.bush(bank, dice.pick((plants.GREENS, b.mood.leaves[1])), x, shore - 2, 9, dice(3, 6))
    plants.tree(bank.at(width * 0.05, shore, 0.85), b.mood.leaves[0])
    things.cottage(bank.at(width * 0.52, shore - 2, 0.8), "#388060", "#c04830")
    for x, size in (0.92, 0.28), (0.72, 0.48), (dice(0.22, 0.32), 1):
        wall = dice.pick((things.CREAM, "#8c5040", "#38705c"))
        _windmill(bank.far(0.3 - size * 0.3).at(width * x, shore - 1, size * shore / 155), wall)
    water(b, shore, "#1070c0", 0.7)
    things.boat(bank.at(width * dice(0.1, 0.4), shore + height * 0.13, 0.8), dice.pick(things.BRIGHTS))
    _slope(bank, height * 0.9, shore + 14, height + 20, 0.36, (_TULIP,))
    for x in dice.shuffled(spaced(5, width * 0.6, 21)):
        y = height - dice(24, 100) * (1 - x / width)
        _tall_tulip(bank.at(x, y, dice(1.3, 1.9), dice.about(0.05)), dice.pick(_TULIPS))


def _downs(b: Paintbrush) -> None:
    dice, width, height, level, view = b.dice, b.width, b.height, b.height * b.dice(0.33, 0.39), b.sunward
    sky(b, level)
    land.mountain(view.far(0.45), width * dice(0.5, 0.9), level + 14, dice(60, 90))
    _slope(view.far(0.3), level + 14, level - 6, level + 68, 0.11, (_SUNFLOWER,) * 3 + (_TULIP,) * 4)
    _slope(view.far(0.12), level + 4, level + 62, level + height * 0.28, 0.15, (_LAVENDER_BUSH,))
    for x, y, size in (0.3, 10, 0.75), (0.12, 12, 0.9), (0.42, 32, 0.7), (0.23, 30, 1.15):
        plants.pine(view.at(width * x + dice.pick((-30, 32)), level + y, dice(0.5, 0.8), flip=0.45), 6)
        things.cottage(view.at(width * x, level + y, size), dice.pick(palette("f0d4a0 f8ecd0 e8b078")), "#c85c38")
    _slope(view, level + height * 0.26, level + height * 0.13, height * 0.79, 0.22, (dice.pick((_TULIP, _SUNFLOWER)),))
    plants.tree(view.at(width * dice(0.75, 0.9), level + height * 0.21, height / 330), b.mood.leaves[0], 4)
    _slope(view, height * 0.62, height * 0.76, height + 20, 0.45, (_LAVENDER_BUSH,) * 3 + (_TULIP,))
    plants.flower_bed(view, width * 0.5, width + 10, height, 1.7)


def _sunflowers(b: Paintbrush) -> None:
    dice, width, height, level, view = b.dice, b.width, b.height, b.height * b.dice(0.42, 0.48), b.sunward
    sky(b, level)
    land.hills(b.far(0.4), b.mood.ground, level - 6, 30, level + 30)
    _slope(view.far(0.15), level + 16, level, level + 50, 0.11, (_LAVENDER_BUSH,) * 5 + (_TULIP,) * 4)
    plants.tree(view.at(width * 0.92, level + 16, 0.7), b.mood.leaves[0])
    if b.mood.layout % 2:
        _windmill(view.at(width * 0.7, level + 22, level / 190), things.CREAM)
    else:
        things.cottage(view.at(width * 0.68, level + 22, 1.4), "#c03828", "#585068")
    _slope(view, level + 20, level + 44, height + 20, 0.26, (_SUNFLOWER,) * 3 + (_TULIP,))
    for x, y, size in (0.1, 0.2, 0.8), (0.33, 0.44, 1), (0.88, 0.8, 0.8), (0.04, 0.62, 0.85), (0.5, 0.82, 1.25):
        head = view.at(width * x + dice.about(36), height * y + dice.about(30), size * dice(0.8, 1.15))
        _tall_sunflower(head.at(0, 0, turn=dice.about(0.05)), dice.pick(palette("ffc014 ffc814 ffd020 ffe048 f88818")))


@part
def _slope(b: Paintbrush, left: float, right: float, foot: float, size: float, crops: Sequence[int]) -> None:
    """Plants a hill whose crest runs between two heights. Its rows fan out from plants of this size."""
    dice, tulips, phase = b.dice, b.dice.shuffled(_TULIPS), b.dice(0, 6)
    vanish = b.width * (dice(0.65, 0.95) if left > right else dice(0.05, 0.35))

    def crest(x: float) -> float:
        return left + (right - left) * (0.5 - cos(3 * x / b.width) / 2) + 14 * size * sin(x / 50 + phase)

    @part
    def rank(b: Paintbrush, down: float, size: float) -> None:
        shift, step = vanish + 22 * sin(down / 45 + phase), 68 * size
        for row in range(int((-shift - 40) / step), int((b.width + 40 - shift) / step) + 1):
            if crest(x := shift + row * step) + down < foot:
                _clump(b.at(x, crest(x) + down, size), crops[row % len(crops)], tulips[row // 2 % 6], size - 0.1)

    ground = [*((x, crest(x)) for x in spaced(-10, b.width + 10, 10)), (b.width + 10, foot), (-10, foot)]
    b.blend(b.mood.ground[:0:-1], ground)
    down = 2.0
    while min(left, right) + down < foot:
        rank(b, down, size + down * 0.0042)
        down += 22 * (size + down * 0.0042)
    b.mottle(ground, 3, 3, 0.22)


@part
def _tall_tulip(b: Paintbrush, paint: Paint) -> None:
    b.line(plants.GREENS[2], curve(path(0, 6, 3, 30, 0, 80)), 1.6)
    for side in -1, 1:
        b.leaf(along(plants.GREENS, b.dice(0.3, 0.8)), 0, 60, b.dice(40, 54), 0.75 + side * 0.05, 0.09)
    for turn, light in (0, -0.4), (-0.045, -0.1), (0.045, -0.1), (0.005, 0.1):
        petal = mirrored(curve(path(0, 0, 7, -1, 6, -14, 0, -19 + light * 6), 2))
        b.at(0, 8, turn=turn).blend([tone(paint, light + 0.25), tone(paint, light), tone(paint, light - 0.3)], petal)


@part
def _tall_sunflower(b: Paintbrush, paint: Paint) -> None:
    dice = b.dice
    b.line(along(plants.GREENS, 0.55), curve(path(0, 0, -16, 50, -8, 420)), 6, 9)
    for index in range(6):
        leaf, green = b.at(-11, 56 + index * 30, dice(0.8, 1.1), dice(-0.04, 0.1), index % 2 * 2 - 1), dice(0.3, 0.6)
        for side in -1, 1:
            half = curve(path(6, 0, 6, side * 22, 36, side * 18, 62, 0))
            leaf.blend([along(plants.GREENS, green - side * 0.1 + light) for light in (0.15, -0.1)], half)
            for x in 8, 20, 32:
                leaf.line(plants.GREENS[2], path(x, 0, x + 12, side * (16 - x / 4)), 0.8, 0.2)
        leaf.line(plants.GREENS[2], path(0, 0, 58, 0), 2, 0.3)
    _sunflower_head(b.at(0, 0, turn=dice.about(0.2), flip=dice(0.75, 1)), paint)


@part
def _sunflower_head(b: Paintbrush, paint: Paint) -> None:
    for index in range(60):
        petal, length = b.at(0, 0, turn=index * 0.382), b.dice(30, 38) - index / 12
        petal.leaf(mix(paint, "#b04808", 0.6 - index / 120), 17, 0, length, 0, 0.19)
        petal.leaf(mix(tone(paint, 0.2), "#d87008", 0.6 - index / 100), 20, -1, length - 4, 0.004, 0.13)
    b.soft("#a03808", 0, 0, 38)
    b.ball("#3c1c10", 0, 0, 21)
    for seed in range(170):
        reach, husk = 1.56 * seed**0.5, along(palette("687020 482410 8c4c18 e09828"), seed / 170 + b.dice.about(0.2))
        b.dot(husk, reach * cos(seed * 2.4), reach * sin(seed * 2.4), 0.7 + seed / 400)


@part
def _clump(b: Paintbrush, crop: int, paint: Paint, near: float) -> None:
    dice = b.dice
    paints = ([tone(paint, -0.45), paint, tone(paint, 0.3)], _LAVENDER, palette("486c20 e8a010 ffe040"))[crop]
    if near < 0.3:
        b.oval(along(paints, 0.25), 0, -4, 28, 13)
        for _ in range(int(2 + near * 48)):
            b.dot(along(paints, dice(0.3, 1)), dice(-24, 24), dice(-20, -2), dice(3.5, 6))
    elif crop == _LAVENDER_BUSH:
        b.blend([_LAVENDER[1], _LAVENDER[0], plants.GREENS[0]], arc(0, -6, 29, 21))
        for _ in range(int(30 + 70 * near)):
            lean, out = dice(-1, 1), dice(0.3, 1)
            light = 0.15 + out * 0.5 + lean * b.mood.side * 0.25 + dice.about(0.2)
            x, y = lean * 27 * out, 2 - out * 30 * (1 - lean * lean * 0.6)
            b.leaf(mix(along(_LAVENDER, light), paint, 0.12), x, y, dice(6, 10), 0.75 + lean * 0.14, 0.13)
    else:
        b.oval(plants.GREENS[0], 0, -2, 28, 12)
        for _ in range(12):
            green, spread = along(plants.GREENS, dice(0.2, 0.8)), 0.1 + crop * 0.1
            b.leaf(green, dice(-25, 25), dice(-4, 8), dice(16, 26), 0.75 + dice.about(spread), spread)
        for y in spaced(-30, -12, 6 if crop else 1.6):
            head = b.at(dice(-25, 25), y, dice(1, 1.5) if crop else dice(0.6, 0.8), dice.about(0.04))
            if crop:
                plants.daisy(head, tone("#ffc014", dice.about(0.15)), "#5c3014", 12 if near > 0.4 else 7, 3.4)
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
