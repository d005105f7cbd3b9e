"""Koi: seen from above, below a garden's bridge, or among tall lotuses."""

from collections.abc import Sequence
from math import sin

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, palette, shadow, shine, thin, tone
from game.painted.mood import RAIN
from game.painted.outlines import Point, arc, blob, box, curve, mirrored, path, spaced
from game.painted.sky import sky, water, weather
from game.painted.textures import noise

_WATERS = palette("38b8a8 0c6878 0a2c50"), palette("78b870 1c7058 0c3038"), palette("58b0e0 1c58a8 181c58")
_COATS = tuple(
    map(
        palette,
        (
            "fff4e8 e83018 e83018",
            "ff7818 fff4e8 ff5010",
            "ffc428 ffe070 f0a010",
            "fff4e8 f04818 201c28",
            "e82c18 ff7030 fff4e8",
        ),
    )
)
_BLOOMS = palette("f868a0 f890c0 ffd860 d0a0f8 fff0f0")
_BODY = 0, 4.6, 6.6, 7.7, 8.4, 8.6, 8.4, 7.9, 7.2, 6.3, 5.3, 4.3, 3.3, 2.4, 1.8  # These are half-widths, from the nose.


def paint(b: Paintbrush) -> None:
    (_from_above, _garden, _lotuses)[b.mood.layout % 3](b)


def _from_above(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    crowding, depths = mood.layout // 3 % 3, dice.pick(_WATERS)
    b.blend(depths[:: dice.pick((-1, 1))], b.whole)
    for _ in range(15):
        _pebbles(b.far(dice(0.3, 0.65), depths[1]).at(dice(0, width), dice(0, height)))
    b.soft(thin(depths[2], 0.85), width * dice(0.3, 0.7), height * dice(0.3, 0.7), 170)
    levels = noise(dice, 5, 7)
    b.bright.veil(thin(mood.hour.sky[2], 0.4), b.whole, levels, 135, 190)
    b.glow(mood.hour.lights[0], width * (0.5 + 0.35 * mood.side), height * 0.2, 170, strength=0.4)
    coats, start = dice.shuffled(_COATS), dice.share()
    for _ in range(7):
        _koi(
            b.far(0.55, depths[1]).at(dice(0, width), dice(0, height), dice(0.45, 0.7), dice.share()),
            dice.pick(_COATS),
            0.2,
        )
    count, spread = ((3, 0.2), (6, 0.25), (7, 0.3))[crowding]
    is_circling = crowding == 0
    ring = arc(width / 2, height / 2, width * spread, height * spread, start, start + 1 - 1 / count, count - 1)
    for index, (x, y) in enumerate(ring if is_circling else [*ring[1:], (width / 2, height / 2)]):
        turn = start + index / count - 0.25 if is_circling else start + dice.about(0.14 * crowding**2)
        fish = b.at(x + dice.about(18), y + dice.about(18), dice(1.3, 1.7) + 0.7 * is_circling, turn)
        _koi(fish.bright, coats[index % len(coats)], 0.3 if is_circling else dice.about(0.6))
    for _ in range(22 if mood.hour is RAIN else 6):
        _rings(b.at(dice(0, width), dice(0, height)))
    for x, y in arc(width / 2, height / 2, width * 0.5, height * 0.47, start, start + 0.8, 4):
        for _ in range(5):
            _pad(b.at(x + dice.about(55), y + dice.about(55), dice(0.55, 1.25), dice.share()))
        _lily(
            b.at(x * 0.88 + width * 0.06 + dice.about(20), y * 0.88 + height * 0.06, dice(0.9, 1.4)), dice.pick(_BLOOMS)
        )
    bank = b.at(width * (mood.side > 0), height, flip=-mood.side)
    for x, y in arc(-10, 10, 110, 85, 0.75, 1, 6) + arc(-10, 10, 60, 45, 0.75, 1, 3):
        plants.bush(bank, plants.GREENS, x - 12, y + 12, 22, 20, 7)
        land.rock(bank, dice.pick(palette("988c88 b0a090 787888")), x, y, dice(15, 24), dice(13, 19))
    plants.bough(bank.at(width + 8, -height + 6, 1.3, flip=-1), mood.leaves[0], dice(80, 120))
    for _ in range(26):
        b.leaf(along(mood.leaves[0], dice(0.4, 1)), dice(0, width), dice(0, height), dice(4, 7), dice.share(), 0.33)
    things.butterfly(b.at(width * dice(0.2, 0.8), height * dice(0.2, 0.8), 1.2, dice.about(0.2)), "#40a8ff")


def _garden(b: Paintbrush) -> None:
    dice, mood, width, height, view, shore = b.dice, b.mood, b.width, b.height, b.sunward, b.height * 0.47
    sky(b, shore - 30)
    land.hills(b.far(0.4), mood.ground, shore - 36, 40, shore)
    for index, x in enumerate(dice.shuffled(spaced(10, width, 56))):
        plants.tree(view.far(0.35 - index * 0.05).at(x, shore - 6, dice(0.7, 1.25)), mood.leaves[index % 2])
    for x in spaced(0, width, 22):
        plants.bush(view, dice.pick((plants.GREENS, mood.leaves[1])), x, shore - 6, 16, dice(7, 13), 4)
    _bridge(view.at(width * 0.54, shore, width / 280, squash=height / width * 0.5 + 0.35))
    for x in 0.02, 0.12, 0.94, 1:
        land.rock(view, "#988c88", width * x, shore - 6, dice(14, 22), 11)
    water(b, shore, "#087070")
    b.blend([thin("#0c4858", opacity) for opacity in (0, 0.55, 0.85)], box(0, shore, width, height - shore))
    _shoal(view, (0.8, 0.68, 0.9), (0.4, 0.72, 1.1), (0.72, 0.81, 1.5), (0.46, 0.92, 1.8))
    for x, y in (0.1, 0.58), (0.94, 0.62), (0.92, 0.95):
        _raft(view.at(width * x, height * y, y * 1.6 - 0.45))
    land.rock(view, "#888088", 20, height - 20, 56, 34)
    _stone_lantern(view.at(36, height - 42, height / 300))
    plants.flower_bed(view, -10, 80, height, 1.4)
    for x in dice.shuffled(spaced(0, width, 13)):
        reach = abs(x / width - 0.55) * 2
        plants.bush(view, mood.leaves[1], x, 0, 14, 4 + 16 * reach, 7)
        if reach > 0.3:
            wisteria = view.at(x, dice(0, 22) * reach, 0.8 + reach * dice(0.4, 1.1), squash=-1.2)
            plants.spike(wisteria, dice.pick(palette("a078e8 c8a0f8 8060d8")))
    weather(b)


def _lotuses(b: Paintbrush) -> None:
    dice, mood, width, height, view, shore = b.dice, b.mood, b.width, b.height, b.sunward, b.height * 0.26
    sky(b, shore)
    for x in spaced(0, width + 40, 80):
        land.mountain(b.far(0.45), x, shore, dice(30, 65), "#487878")
    for x in spaced(0, width, 16):
        plants.bush(b.far(0.25), dice.pick(mood.leaves), x, shore - 3, 13, dice(4, 11), 4)
    water(b, shore, "#1080a0")
    b.blend([thin("#0c4060", opacity) for opacity in (0, 0.5, 0.9)], box(0, shore, width, height - shore))
    for down in spaced(0.03, 0.3, 0.025):
        _raft(view.far(0.3 - down).at(dice(0, width), shore + height * down, 0.2 + down * 1.7))
    _shoal(view, (0.62, 0.63, 1.2), (0.8, 0.75, 1.5), (0.72, 0.91, 1.8))
    for x, y, size in (0.04, 0.44, 2), (0.98, 0.52, 1.5), (0.28, 0.7, 2.2), (0.02, 0.9, 2.8), (0.98, 1, 2.2):
        leaf = view.at(width * x, height * y, size, dice.about(0.06))
        leaf.line(plants.GREENS[1], curve(path(0, 0, 2, 20, -3, 40)), 1.6)
        _pad(leaf.at(0, 0, squash=0.55).at(0, 0, turn=dice(0.6, 0.9)))
    for x, y, size in (0.14, 0.16, 0.7), (0.88, 0.42, 0.75), (0.36, 0.43, 1.45), (0.14, 0.74, 1.05):
        flower = view.at(width * x + dice.about(16), height * y, size, dice.about(0.04))
        _lotus(flower.bright, dice.pick(_BLOOMS[:2] if size > 1.2 else _BLOOMS), dice(0.3, 0.5) + 0.55 * (size > 0.7))
    _dragonfly(view.at(width * dice(0.6, 0.75), height * dice(0.12, 0.22), 1.4, dice(-0.2, -0.1)))
    weather(b)


def _shoal(b: Paintbrush, *spots: tuple[float, float, float]) -> None:
    """Paints koi as seen from the bank. Each spot is a place, as shares of the picture, and a size."""
    for (x, y, size), coat in zip(spots, b.dice.shuffled(_COATS), strict=False):
        fish = b.bright.at(b.width * x, b.height * y, size, flip=b.dice.pick((-1, 1)), squash=0.7)
        _koi(fish.at(0, 0, turn=b.dice.about(0.14)), coat, b.dice.about(0.6))
        for reach in 9, 15, 22:
            fish.line(shine(0.5 - reach / 60), arc(28, 0, reach, reach * 0.6), 0.6, 0.2)


@part
def _raft(b: Paintbrush) -> None:
    for _ in range(5):
        _pad(b.at(b.dice.about(55), b.dice.about(18), b.dice(0.6, 1), squash=0.45).at(0, 0, turn=b.dice.share()))
    _lily(b.at(0, -5, 0.85, squash=0.7), b.dice.pick(_BLOOMS))


@part
def _lotus(b: Paintbrush, paint: Paint, spread: float) -> None:
    """It is seen from the side, and is fully open at a spread of 1."""
    b.line(along(plants.GREENS, 0.55), curve(path(0, 0, -4, 50, 6, 130)), 3.4)
    for reach in 7, 13:
        b.line(shine(0.4), arc(6, 130, reach, reach * 0.3), 0.6)
    petal = mirrored(curve(path(0, 0, 15, -12, 12, -32, 0, -46), 2))
    far, near = (-0.2, 0.2, -0.11, 0.11, -0.04, 0.04), (-0.28, 0.28, -0.17, 0.17, -0.08, 0.07)
    for is_near, leans in (False, far), (True, near):
        for lean in leans:
            blade = b.at(0, 0, turn=lean * spread + b.dice.about(0.015), squash=1 - is_near * (0.45 - abs(lean)))
            blade.solid(tone(paint, 0.4 * is_near), petal)
            blade.line(tone(paint, -0.1), petal, 0.6)
            for x in -5, 0, 5:
                blade.line(thin(paint, 0.6), curve(path(0, -4, x * 1.6, -22, 0, -45), 2), 0.2, 0.9)
        if not is_near:
            plants.daisy(b.at(0, -27, 1.3 * spread, squash=0.6), "#ffc020", "#d8d040", eye=5)


@part
def _dragonfly(b: Paintbrush) -> None:
    for turn in -0.03, 0.05, 0.45, 0.53:
        b.leaf("#e8f8ffb0", 0, 0, 26, turn, 0.13)
        b.leaf("#30487890", 0, 0, 25, turn, 0.015)
    paint = b.dice.pick(("#e83828", "#1870e0"))
    for y in spaced(6, 26, 2.8):
        b.ball(paint, 0, y, 1.2, 1.8)
    b.ball(paint, 0, 0.5, 2.4, 4.6)
    b.ball("#184858", 0, -5, 2.8, 2.2)


@part
def _bridge(b: Paintbrush) -> None:
    red = "#e03424"

    def bow(rise: float) -> list[Point]:
        return [(x, -rise - 46 * (1 - (x / 110) ** 2)) for x in spaced(-110, 110, 10)]

    for pile in -62, 56:
        b.column(tone(red, -0.4), box(pile, -34, 6, 34))
    b.line("#40202c", bow(-1), 9)
    for x, y in bow(4)[9:14:4]:
        things.walker(b.at(x, y, 1.7), True)
    for rise, width in (5, 7.0), (15, 1.6), (24, 3.0):
        b.line(tone(red, -0.45), bow(rise - 1), width)
        b.line(red, bow(rise), width)
    for x, y in bow(2)[1::2]:
        b.column(red, box(x - 1.8, y - 26, 3.6, 27))
        b.ball("#f0c040", x, y - 28, 2.4, 3)


@part
def _stone_lantern(b: Paintbrush) -> None:
    post = mirrored(path(15, 0, 13, -6, 6, -8, 5, -28, 15, -33, 15, -37, 10, -37, 10, -54))
    roof = mirrored(path(10, -52) + curve(path(26, -56, 10, -58, 3, -70), 2))
    for outline in post, roof:
        b.column("#b8b0a8", outline)
        b.mottle(outline, 8, 12, 0.45)
    b.ball("#b8b0a8", 0, -73, 4.4, 5.4)
    things.window(b, -5, -49, 10, 9, "#585058")
    b.glow(things.LAMPLIGHT, 0, -45, 20, strength=0.9)


@part
def _rings(b: Paintbrush) -> None:
    for reach in spaced(5, b.dice(14, 36), 6.5):
        b.line(shine(0.4 - reach / 110), arc(0, 0, reach, reach, steps=36), 0.9, 0.3)


@part
def _pebbles(b: Paintbrush) -> None:
    for _ in range(26):
        stone = blob(b.dice, b.dice.about(80), b.dice.about(80), b.dice(5, 12), b.dice(4, 9))
        b.solid(b.dice.pick(palette("d8c8a0 887860 b8b8b0 504848 c09060")), stone)


@part
def _koi(b: Paintbrush, coat: Sequence[Paint], bend: float) -> None:
    dice = b.dice
    spine = [(30 - (step**1.25) * 2.35, bend * (step - 4) ** 2 * -0.32 + sin(step * 0.45) * 1.2) for step in range(15)]
    left, right = ([(x, y + side * half) for (x, y), half in zip(spine, _BODY, strict=True)] for side in (-1, 1))
    body = curve([*reversed(left), *right[1:]], 2)
    for grow in 1.15, 1:
        b.at(-3, 7, grow).fill(shadow(0.14), body)
    tail = 0.5 + bend * 0.17
    for (x, y), turn, length in (
        (left[4], 0.66, 15),
        (right[4], 0.34, 15),
        (left[9], 0.6, 9),
        (right[9], 0.4, 9),
        (spine[13], tail + 0.055, 23),
        (spine[13], tail - 0.055, 23),
    ):
        b.leaf(thin(tone(coat[0], 0.4), 0.6), x, y, length, turn, 0.27)
        for ray in range(-2, 3):
            b.leaf(thin(coat[1], 0.5), x, y, length * (0.95 - abs(ray) * 0.1), turn + ray * 0.022, 0.02)
    b.fill(coat[0], body)
    for step in 2, 4, 5, 7, 9, 10, 12:
        if dice.odds(0.75):
            (x, y), half = spine[step], _BODY[step]
            b.fill(dice.pick(coat[1:]), blob(dice, x, y + dice.about(half * 0.3), dice(3, 9), half * dice(0.5, 0.8)))
    for step in range(4, 13):
        (x, y), half = spine[step], _BODY[step]
        for offset in spaced(-half + 2 + step % 2, half - 1.5, 2.6):
            b.line(shadow(0.16), arc(x, y + offset, 2, 1.3, 0.25, 0.75, 4), 0.35)
    for edge in left, right:
        for share in 0.18, 0.4:
            inner = [(x, y + (middle - y) * share) for (x, y), (_, middle) in zip(edge, spine, strict=True)]
            b.fill(shadow(0.13), curve(edge, 1) + inner[::-1])
        b.dot("#181420", edge[2][0], edge[2][1] * 0.8 + spine[2][1] * 0.2, 0.95)
    b.line(shine(0.3), spine[1:12], 3, 0.6)
    b.line(thin(tone(coat[1], -0.3), 0.7), spine[5:11], 1, 0.3)


@part
def _pad(b: Paintbrush) -> None:
    green = along(palette("1c6040 409c40 88c048 c8c850"), b.dice.share())
    outline = [(0, 0), *((x * b.dice(0.98, 1.02), y) for x, y in arc(0, 0, 22, 21, 0.025, 0.975, 36))]
    b.soft(shadow(0.6), 2, 3, 32)
    b.blend([tone(green, 0.25), tone(green, -0.25)], outline, True)
    for x, y in outline[2::3]:
        b.line(shine(0.24), path(0, 0, x * 0.5 - y * 0.04, y * 0.5 + x * 0.04, x * 0.93, y * 0.93), 0.8, 0.2)
    b.line(tone(green, 0.35), outline[1:], 0.8)
    for _ in range(b.dice.whole(0, 3)):
        b.ball(tone(green, 0.4), b.dice(-14, 0), b.dice.about(14), b.dice(0.8, 1.7))


@part
def _lily(b: Paintbrush, paint: Paint) -> None:
    for ring, length in enumerate((21, 17, 12.5)):
        b.soft(shadow(0.45), 0, 1, length * 1.3)
        for petal in range(10):
            turn = (petal + ring / 2) / 10 + b.dice.about(0.012)
            b.leaf(tone(paint, ring * 0.12 - 0.08), 0, 0, length, turn, 0.2)
            b.leaf(tone(paint, ring * 0.15 + 0.35), 0, 0, length * 0.86, turn + 0.008, 0.12)
    plants.daisy(b.at(0, 0, 0.55), "#ffc020", "#f09010")
