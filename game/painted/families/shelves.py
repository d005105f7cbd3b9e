"""A wall of books and curiosities, round a window."""

from game.painted import land, ornaments, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, palette, shadow, shine, tone
from game.painted.ornaments import GOLD
from game.painted.outlines import arc, box, path, spaced
from game.painted.sky import sky

_WOODS = palette("8c5430 2c6468 d8c8a8 5c3028 38487c")
_CLOTHS = palette("a82830 d86828 e0b038 488848 208890 2850a0 68408c c85878 e8dcc0")
_ORNAMENTS = (
    ornaments.vase,
    ornaments.globe,
    ornaments.clock,
    ornaments.lamp,
    ornaments.pot_plant,
    ornaments.potions,
    ornaments.teapot,
    ornaments.pot_plant,
)


def paint(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    wood, rows = _WOODS[mood.layout % len(_WOODS)], 4 if b.is_wide else 5
    step, span = height / rows, dice(120, 145)
    left = (width - span) * (0.5, 0.9, 0.1)[mood.layout % 3]
    first = dice.whole(0, 1)
    top, sill = first * step, (first + 2 + (rows > 4 and dice.odds(0.6))) * step - 7
    _view(b, left, span, top, sill)
    room, objects = b.bright, dice.shuffled(_ORNAMENTS) * 3
    _frame(room.at(left, top), wood, span, sill - top)
    for row in range(rows - 1, -1, -1):
        y = (row + 1) * step - 7
        cut = dice(0.3, 0.7) * width
        bays = ((0, left), (left + span, width)) if top < y <= sill + 1 else ((0, cut), (cut, width))
        for start, end in bays:
            _bay(room.at(start, y), wood, end - start, step - 7)
        if not top < y < sill - 1:
            room.blend([tone(wood, 0.35), wood, tone(wood, -0.3)], box(0, y, width, 7))
        for start, end in bays:
            room.blend([tone(wood, 0.35), wood, tone(wood, -0.3)], box(start, y, end - start, 7))
            if end - start > 62:
                objects.pop()(room.at(start + (end - start) * 0.5, y, step / 56))
    ornaments.cat(room.at(left + span * 0.32, sill, 1.3))
    ornaments.pot_plant(room.at(left + span * 0.78, sill, 1))
    room.mottle(b.whole, 3, 4, 0.14)
    for x in 0, width:
        room.soft(shadow(0.2 + 0.3 * mood.hour.darkness), x, height * dice.share(), 130, 220)
    room.glow(mood.hour.lights[0], left + span / 2, sill - 30, 170, strength=0.22)


@part
def _view(b: Paintbrush, left: float, span: float, top: float, sill: float) -> None:
    sky(b.at(0, top), sill - top - 30)
    land.mountain(b.far(0.3), left + span * b.dice(0.3, 0.7), sill - 25, (sill - top) * 0.45)
    land.hills(b, b.mood.ground, sill - 28, 14, sill + 8)
    things.cottage(b.at(left + span * 0.62, sill - 24, 0.55), things.CREAM, "#c04830")
    plants.tree(b.at(left + 10, sill - 10, 0.9), b.mood.leaves[0])


@part
def _frame(b: Paintbrush, wood: Paint, span: float, tall: float) -> None:
    curve = arc(span / 2, span / 2, span / 2 - 4, span / 2 - 4, 0.5, 1)
    b.blend([tone(wood, -0.4), tone(wood, -0.1)], [(0, span / 2), *curve, (span, span / 2), (span, 0), (0, 0)])
    b.line(things.CREAM, [(4, tall), *curve, (span - 4, tall)], 4)
    b.rect(things.CREAM, span / 2 - 1, 4, 2, tall - 4)
    b.rect(things.CREAM, 4, span / 2, span - 8, 2)
    for point in curve[7], curve[21]:
        b.line(things.CREAM, [(span / 2, span / 2), point], 1.4)


@part
def _bay(b: Paintbrush, wood: Paint, span: float, tall: float) -> None:
    dice, back = b.dice, b.dice.pick(_CLOTHS)
    b.blend([tone(back, -0.85), tone(back, -0.5), tone(back, -0.35)], box(0, -tall, span, tall))
    cloths = dice.shuffled(_CLOTHS)[:3]
    for start, end in ((3, span / 2 - 22), (span / 2 + 22, span - 2)) if span > 62 else ((3, span - 2),):
        x = start
        while x < end - 6:
            if end - x > 44 and dice.odds(0.14):
                y = 0.0
                for _ in range(dice.whole(3, 5)):
                    thick = dice(6, 9)
                    _book(b.at(x + dice(0, 3), y - thick, turn=0.25), dice.pick(_CLOTHS), thick, dice(33, 39))
                    y -= thick
                ornaments.fruit(b.at(x + 20, y))
                x += 43
                continue
            cloth, thick, high = dice.pick(cloths), dice(6, 12), tall * dice(0.58, 0.9)
            for _ in range(dice.pick((1, 1, 1, 2, 3))):
                if x + thick < end + 2:
                    _book(b.at(x, 0), cloth, thick, high)
                    x += thick + 0.3
            x += 0.4
    b.blend([shadow(0.6), shadow(0)], box(0, -tall, span, 22))
    for x in 0, span - 3:
        b.column(wood, box(x, -tall, 3, tall))


@part
def _book(b: Paintbrush, cloth: Paint, thick: float, high: float) -> None:
    dice, cloth = b.dice, tone(cloth, b.dice.about(0.2))
    b.rect(shadow(0.35), -b.mood.side * 3, -high + 2, thick, high - 2)
    b.column(cloth, box(0, -high, thick, high))
    style = int(high * 7) % 3
    for share in (0.06, 0.1, 0.9, 0.94) if style else (0.12, 0.34, 0.56, 0.88):
        b.rect(GOLD if style else shadow(0.5), 0.3, -high * share, thick - 0.6, 0.7)
    if style < 2:
        b.rect(things.CREAM if style else "#30202c", 1, -high * 0.8, thick - 2, high * 0.17)
        for y in spaced(-high * 0.77, -high * 0.66, 2):
            b.rect("#504038" if style else GOLD, 2, y, (thick - 4) * dice(0.6, 1), 0.6)
    else:
        for y in spaced(-high * 0.8, -high * 0.4, 2.6):
            b.rect(shine(0.75), thick / 2 - 1.2, y, dice(1.4, 2.6), dice(0.8, 1.9))
    b.fill(
        GOLD,
        path(
            thick / 2,
            -high * 0.28,
            thick / 2 + 1.6,
            -high * 0.23,
            thick / 2,
            -high * 0.18,
            thick / 2 - 1.6,
            -high * 0.23,
        ),
    )
