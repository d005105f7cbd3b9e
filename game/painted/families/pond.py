"""Koi and water lilies, seen from above."""

from collections.abc import Sequence
from math import sin

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, palette, shadow, shine, thin, tone
from game.painted.mood import RAIN
from game.painted.outlines import arc, blob, box, curve, path, spaced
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
_BODY = 0, 4.6, 6.6, 7.7, 8.4, 8.6, 8.4, 7.9, 7.2, 6.3, 5.3, 4.3, 3.3, 2.4, 1.8  # These are half-widths, from the nose.


def paint(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    layout, depths = mood.layout % 3, dice.pick(_WATERS)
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
    count, spread = ((3, 0.2), (6, 0.25), (7, 0.3))[layout]
    ring = arc(width / 2, height / 2, width * spread, height * spread, start, start + 1 - 1 / count, count - 1)
    for index, (x, y) in enumerate(ring if layout == 0 else [*ring[1:], (width / 2, height / 2)]):
        turn = start + index / count - 0.25 if layout == 0 else start + dice.about(0.14 * layout**2)
        fish = b.at(x + dice.about(18), y + dice.about(18), dice(1.3, 1.7) + 0.7 * (layout == 0), turn)
        _koi(fish.bright, coats[index % len(coats)], 0.3 if layout == 0 else dice.about(0.6))
    for _ in range(22 if mood.hour is RAIN else 6):
        x, y = dice(0, width), dice(0, height)
        for reach in spaced(5, dice(14, 36), 6.5):
            b.line(shine(0.4 - reach / 110), arc(x, y, reach, reach, steps=36), 0.9, 0.3)
    for x, y in arc(width / 2, height / 2, width * 0.5, height * 0.47, start, start + 0.8, 4):
        for _ in range(5):
            _pad(b.at(x + dice.about(55), y + dice.about(55), dice(0.55, 1.25), dice.share()))
        _lily(
            b.at(x * 0.88 + width * 0.06 + dice.about(20), y * 0.88 + height * 0.06, dice(0.9, 1.4)),
            dice.pick(palette("f868a0 f890c0 ffd860 d0a0f8 fff0f0")),
        )
    bank = b.at(width * (mood.side > 0), height, flip=-mood.side)
    if layout == 1:
        _boards(bank.at(0, -62, turn=0.1))
    else:
        for x, y in arc(-10, 10, 110, 85, 0.75, 1, 6) + arc(-10, 10, 60, 45, 0.75, 1, 3):
            plants.bush(bank, plants.GREENS, x - 12, y + 12, 22, 20, 7)
            land.rock(bank, dice.pick(palette("988c88 b0a090 787888")), x, y, dice(15, 24), dice(13, 19))
    plants.bough(bank.at(width + 8, -height + 6, 1.3, flip=-1), mood.leaves[0], dice(80, 120))
    for _ in range(26):
        b.leaf(along(mood.leaves[0], dice(0.4, 1)), dice(0, width), dice(0, height), dice(4, 7), dice.share(), 0.33)
    things.butterfly(b.at(width * dice(0.2, 0.8), height * dice(0.2, 0.8), 1.2, dice.about(0.2)), "#40a8ff")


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


@part
def _boards(b: Paintbrush) -> None:
    b.blend([shadow(0.5), shadow(0.5)], box(-30, -5, 215, 130))
    for x in spaced(-30, 170, 19):
        wood, top = tone("#b07848", b.dice.about(0.3)), b.dice.about(3)
        b.blend([tone(wood, 0.2), tone(wood, -0.4)], box(x, top, 18, 120))
        for _ in range(7):
            grain = x + b.dice(1, 17)
            b.line(shadow(0.2), path(grain, top, grain + b.dice.about(2), 40, grain, b.dice(50, 110)), 0.5, 0.2)
        b.dot(things.IRON, x + 9, 7, 0.9)
