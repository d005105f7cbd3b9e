"""A still life of flowers and fruit on a table."""

from collections.abc import Sequence
from math import cos, sin

from game.painted import land, ornaments, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, mix, palette, shadow, shine, thin, tone
from game.painted.outlines import arc, box, curve, path, spaced
from game.painted.sky import sky

_WALLS = palette("1c5058 c89040 283060 803040 88a890")
_POSIES = {
    "spring": palette("f888b0 fff0e8 b888e8 ffd850 f05078"),
    "summer": palette("e82838 ffc020 5080f0 fff4e8 f870a0"),
    "autumn": palette("f07818 c02030 ffc030 a04090 f8d8a8"),
    "winter": palette("d01830 fff8f0 f0b8c0 90b0f0 a01848"),
}


def paint(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    edge, wall, room = height * 0.72, _WALLS[mood.layout % len(_WALLS)], b.bright
    has_window = mood.layout % 2
    side = room.at(width * (mood.side < 0), 0, flip=mood.side)  # Its right is towards the light.
    reach = width * (0.58 if has_window else 1)
    if has_window:
        sky(b, edge - 50)
        land.mountain(b.far(0.35), width * (0.5 + 0.35 * mood.side), edge - 30, 80)
        land.hills(b, mood.ground, edge - 36, 24, edge + 4)
        things.cottage(b.at(width * (0.5 + 0.38 * mood.side), edge - 22, 0.7), things.CREAM, "#c04830")
        for frame in (
            box(reach, 0, 7, edge),
            box(width * 0.82, 0, 3, edge),
            box(reach, edge * 0.36, width, 3),
            box(reach, edge - 9, width, 9),
        ):
            side.column(things.CREAM, frame)
    side.blend([tone(wall, 0.2), wall, tone(wall, -0.55)], box(0, 0, reach, edge), True)
    for y in spaced(6, edge, 27):
        for x in spaced(0, reach - 12, 34):
            _sprig(side.at(x, y), mix(wall, ornaments.GOLD, 0.5))
    side.mottle(box(0, 0, reach, edge), 4, 5, 0.25)
    if not has_window:
        for x, y, size in (0.86, 0.2, 1), (0.9, 0.5, 0.7), (0.14, 0.42, 0.8), (0.5, 0.06, 0.66):
            _plate(side.at(width * x, height * y, size))
    _curtain(side.at(0, 0), dice.pick(things.BRIGHTS), edge)
    _table(room, edge, dice.pick(things.BRIGHTS))
    middle, foot, size = width * (0.5 - 0.08 * mood.side * has_window), height * 0.87, height / 165
    crown = foot - size * 44 - height * 0.13
    room.soft(shadow(0.55), middle - mood.side * 36, crown + 30, 150, 130)
    ornaments.vase(room.at(middle, foot, size))
    _posy(room.at(middle, crown, 1.08 if b.is_wide else 1.12, squash=0.92 if b.is_wide else 1), _POSIES[mood.season])
    way = dice.pick((-1, 1))
    dice.pick((ornaments.teapot, ornaments.teapot, ornaments.clock))(
        room.at(middle + way * width * 0.32, foot + 4, 1.8, flip=-way)
    )
    _bowl(room.at(middle - way * width * 0.3, foot + 16, 1.35))
    ornaments.fruit(room.at(middle + way * 48, height - 12, 1.7))
    for _ in range(9):
        room.leaf(
            dice.pick(_POSIES[mood.season]), dice(0, width), dice(foot + 8, height), dice(7, 11), dice.about(0.12), 0.3
        )
    for x in 0.1, 0.9:
        things.butterfly(
            room.at(width * x, height * dice(0.06, 0.2), dice(1.1, 1.6), dice.about(0.15)), dice.pick(things.BRIGHTS)
        )
    room.glow(mood.hour.lights[0], width * (0.5 + 0.5 * mood.side), height * 0.2, 240, strength=0.3)


@part
def _sprig(b: Paintbrush, paint: Paint) -> None:
    b.line(thin(paint, 0.3), path(0, -13.5, 17, 0, 0, 13.5), 0.5)
    b.line(thin(paint, 0.3), path(0, -13.5, -17, 0, 0, 13.5), 0.5)
    for x, y in arc(0, 0, 3.4, 3.4, 0, 0.75, 3):
        b.oval(thin(paint, 0.65), x, y, 2.3)


@part
def _plate(b: Paintbrush) -> None:
    glaze = b.dice.pick(things.BRIGHTS)
    b.soft(shadow(0.8), -3, 4, 38)
    for paint, radius in (things.CREAM, 28), (glaze, 26.5), (things.CREAM, 18):
        b.dot(paint, 0, 0, radius)
    for x, y in arc(0, 0, 22.3, 22.3, steps=18):
        b.dot(things.CREAM, x, y, 1.8)
    plants.daisy(b.at(0, 0, 1.5), glaze, petals=8)
    b.model(arc(0, 0, 28, 28))


@part
def _curtain(b: Paintbrush, cloth: Paint, edge: float) -> None:
    for fold in range(6, -1, -1):
        x = fold * 11
        b.column(
            tone(cloth, -0.2),
            curve(path(x + 12, 0, x + 8, edge * 0.35, x * 0.2 + 4, edge * 0.62, x * 0.45 + 8, edge))
            + curve(path(x * 0.45 - 4, edge, x * 0.2 - 4, edge * 0.62, x - 8, edge * 0.35, x - 4, 0)),
        )
    b.line(ornaments.GOLD, curve(path(0, edge * 0.6, 14, edge * 0.66, 26, edge * 0.62)), 3.4)


@part
def _table(b: Paintbrush, edge: float, check: Paint) -> None:
    width, drop = b.width, b.height - edge
    top = box(0, edge, width, drop)
    b.blend(["#c8b8a8", things.CREAM], top)
    for x in spaced(-width / 2 - 10, width / 2, 30):
        b.fill(
            thin(check, 0.42),
            path(
                width / 2 + x,
                edge,
                width / 2 + x + 15,
                edge,
                width / 2 + (x + 15) * 1.9,
                b.height,
                width / 2 + x * 1.9,
                b.height,
            ),
        )
    for step in range(0, 10, 2):
        upper, lower = (drop * (share / 9) ** 1.4 for share in (step, step + 1))
        b.rect(thin(check, 0.42), 0, edge + upper, width, lower - upper)
    b.mottle(top, 7, 3, 0.25)
    b.blend([shine(0.15), shadow(0.05), shadow(0.5)], top, True)


@part
def _posy(b: Paintbrush, petals: Sequence[Paint]) -> None:
    dice = b.dice
    for x, y in arc(0, 0, 96, 84, 0.4, 1.1, 17):
        _frond(
            b.at(x * 0.45, y * 0.45 + 10, turn=0.25 * x / 96 * (1.2 + y / 200) + dice.about(0.03)), dice.pick(petals)
        )
    b.soft(thin(plants.GREENS[0], 1), 0, 8, 110, 90)
    for _ in range(70):
        turn = dice.share()
        x, y, green = (
            70 * cos(turn * 6.28) * dice(0.2, 1),
            58 * sin(turn * 6.28) * dice(0.2, 1),
            along(plants.GREENS, dice(0.1, 0.75)),
        )
        b.leaf(green, x, y + 8, 32, turn, 0.22)
        b.leaf(tone(green, 0.25), x, y + 8, 30, turn, 0.02)
    for seed in range(23, -1, -1):
        reach = (seed / 23) ** 0.55
        x, y = 86 * reach * cos(seed * 2.4) + dice.about(7), 66 * reach * sin(seed * 2.4) + dice.about(7)
        paint = tone(dice.pick(petals), min(0, x * b.mood.side / 420))
        head = b.at(x, y, dice(1.8, 2.5) - reach * 0.5, x / 900 + dice.about(0.04), squash=1 - reach * dice(0, 0.25))
        head.soft(shadow(0.65), -b.mood.side * 2, 3, 15)
        kind = dice.whole(0, 6)
        if kind < 3:
            plants.rose(head, paint)
        elif kind == 3:
            plants.daisy(head, paint, "#402038", 6)
        elif kind == 4 and b.mood.season in ("summer", "autumn"):
            plants.daisy(head.at(0, 0, 1.2), "#ffc018", "#583018", 17, 4.2)
        else:
            plants.daisy(head, paint)


@part
def _frond(b: Paintbrush, paint: Paint) -> None:
    tall = b.dice(48, 72)
    b.line(plants.GREENS[2], path(0, 0, 0, -tall), 1.6, 1)
    kind = b.dice.whole(0, 2)
    if kind == 0:
        plants.spike(b.at(0, -tall + 22, 1.5), paint)
    elif kind == 1:
        plants.tulip(b.at(0, -tall, 1.35), paint)
    else:
        for y in spaced(-tall - 8, -10, 5):
            for turn in 0.6, 0.9:
                b.leaf(along(plants.GREENS, b.dice(0.4, 0.9)), 0, y + 6, 7 + (y + tall) * 0.2, turn, 0.17)


@part
def _bowl(b: Paintbrush) -> None:
    b.soft(shadow(0.7), -b.mood.side * 10, 0, 42, 7)
    for x, y in (-6, -23), (8, -22), (-16, -13), (15, -13), (0, -12):
        ornaments.fruit(b.at(x, y, 1.1, b.dice.about(0.08)))
    b.solid(b.dice.pick(palette("2858b0 e8e0d0 c87038")), arc(0, -17, 28, 17, 0, 0.5) + arc(0, -17, 28, 3, 0.5, 0))
    b.line(ornaments.GOLD, arc(0, -17, 28, 3, 0, 0.5), 1.2)
    for grape in range(22):
        b.ball("#783c98", 20 + b.dice.about(10 - grape * 0.3), -22 + grape, 2.9)
