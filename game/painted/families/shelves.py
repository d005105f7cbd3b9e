"""Books and curiosities: on a wall round a window, in a room with a fire, or behind a reader's desk."""

from itertools import pairwise

from game.painted import land, ornaments, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, palette, shadow, shine, thin, tone
from game.painted.ornaments import GOLD
from game.painted.outlines import arc, arch, box, curve, mirrored, path, spaced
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
    (_window_wall, _fireside, _desk)[b.mood.layout % 3](b, _WOODS[b.mood.layout % len(_WOODS)])


def _window_wall(b: Paintbrush, wood: Paint) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    rows = 4 if b.is_wide else 5
    step, span = height / rows, dice(120, 145)
    left = (width - span) * (0.5, 0.9, 0.1)[mood.layout // 3 % 3]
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
            _board(room, wood, 0, y, width)
        for start, end in bays:
            _board(room, wood, start, y, end - start)
            if end - start > 62:
                objects.pop()(room.at(start + (end - start) * 0.5, y, step / 56))
    ornaments.cat(room.at(left + span * 0.32, sill, 1.3))
    ornaments.pot_plant(room.at(left + span * 0.78, sill, 1))
    room.mottle(b.whole, 3, 4, 0.14)
    for x in 0, width:
        room.soft(shadow(0.2 + 0.3 * mood.hour.darkness), x, height * dice.share(), 130, 220)
    room.glow(mood.hour.lights[0], left + span / 2, sill - 30, 170, strength=0.22)


def _fireside(b: Paintbrush, wood: Paint) -> None:
    dice, width, height, room, floor = b.dice, b.width, b.height, b.bright.sunward, b.height * 0.72
    paper, velvet, wool = palette(dice.pick(("187880 e8a020 c02838", "b03040 209078 2850a8", "e0a840 c82838 187080")))
    size = height / 400
    _bookcase(room.at(0, 0, floor / 400), wood, width * 400 / floor, 5)
    room.blend([shadow(0.3), shadow(0.05), shadow(0.3)], b.whole)
    room.blend(["#583020", "#c88848"], box(0, floor, width, height - floor))
    for x in spaced(-width, width, 22):
        room.line(shadow(0.4), path(width / 2 + x, floor, width / 2 + x * 2, height), 0.5, 1.2)
    _rug(room.at(width * 0.56, height * 0.9, width / 300, squash=0.4 * height / width), wool)
    _fireplace(room.at(width * 0.68, floor + 6, size * 1.02), paper)
    _ladder(room.at(width * (0.3 if b.is_wide else 0.1), floor + 10, size))
    _armchair(room.at(width * 0.23, height * 0.95, size * 1.08), velvet)
    ornaments.cat(room.at(width * 0.64, height * 0.88, size * 1.6))
    pile = room.at(width * 0.9, height * 0.98, size * 1.4)
    ornaments.teapot(pile.at(0, _pile(pile, 4), 0.8))


def _desk(b: Paintbrush, wood: Paint) -> None:
    dice, width, height, room, edge = b.dice, b.width, b.height, b.bright.sunward, b.height * 0.6
    size = height / 400
    _bookcase(room.at(0, 0, edge / 160), wood, width * 160 / edge, 2, has_ornaments=False)
    room.blend([shadow(0.1), shadow(0.35)], b.whole)
    top = box(0, edge, width, height - edge)
    room.blend(["#683820", "#c88040", "#a05c30"], top)
    room.mottle(top, 3, 50, 0.35)
    cloth = dice.pick(_CLOTHS[3:7])
    _rug(room.at(width / 2, height * 0.9, width / 200, squash=0.32 * height / width), cloth)
    dice.pick((ornaments.globe, ornaments.globe, ornaments.vase))(room.at(width * 0.22, height * 0.65, size * 4))
    pile = room.at(width * 0.8, height * 0.66, size * 2.6)
    ornaments.lamp(pile.at(0, _pile(pile, 3), 1.1))
    things.letter(room.at(width * 0.12, height * 0.76, size, squash=0.6).at(0, 0, turn=0.06))
    _open_book(b.bright.at(width / 2, height * 0.94, size * 1.05, dice.about(0.025), squash=0.9))
    _inkwell(room.at(width * 0.92, height * 0.97, size * 1.2))
    for x, y in (0.07, 0.9), (0.05, 0.98):
        ornaments.fruit(room.at(width * x, height * y, size * 2.2))


def _board(b: Paintbrush, wood: Paint, x: float, y: float, span: float) -> None:
    b.blend([tone(wood, 0.35), wood, tone(wood, -0.3)], box(x, y, span, 7))


@part
def _bookcase(b: Paintbrush, wood: Paint, span: float, rows: int, has_ornaments: bool = True) -> None:
    """It hangs from its origin, in rows 80 units tall."""
    bays = round(span / 140) if has_ornaments else int(span / 60) + 1
    for y in reversed(spaced(73, rows * 80, 80)):
        _board(b, wood, 0, y, span)
        for start, end in pairwise(span * bay / bays for bay in range(bays + 1)):
            _bay(b.at(start, y), wood, end - start, 73)
            if has_ornaments:
                b.dice.pick(_ORNAMENTS)(b.at((start + end) / 2, y, 1.3))


def _pile(b: Paintbrush, count: int) -> float:
    """Lays books on one another about the origin, and returns the level of the top."""
    y = 0.0
    b.soft(shadow(0.7), 0, 0, 30, 5)
    for cloth in b.dice.shuffled(_CLOTHS)[:count]:
        thick = b.dice(6, 9)
        y -= thick
        _book(b.at(b.dice(-20, -17), y, turn=0.25), cloth, thick, b.dice(33, 39))
    return y


@part
def _landscape(b: Paintbrush) -> None:
    """Paints a picture of the season and the hour, 80 units square, that stands on the origin."""
    b.blend(b.mood.hour.sky, box(-40, -80, 80, 62))
    b.dot(b.mood.hour.lights[0], 22, -64, 7)
    land.mountain(b, -2, -26, 27)
    b.blend(b.mood.ground[:0:-1], curve(path(-40, -32, -10, -24, 20, -32, 40, -28)) + path(40, 0, -40, 0))
    things.cottage(b.at(14, -10, 0.75), things.CREAM, "#c04830")
    plants.tree(b.at(-20, -5, 0.42), b.mood.leaves[0], 9)


@part
def _fireplace(b: Paintbrush, paper: Paint) -> None:
    b.column(paper, box(-70, -300, 140, 300))
    for x in spaced(-63, 63, 14):
        b.rect(shine(0.14), x - 2, -300, 4, 200)
    b.rect(shadow(0.4), -52, -264, 100, 102)
    b.column(GOLD, box(-49, -268, 98, 98))
    b.rect(shadow(0.6), -42, -261, 84, 84)
    _landscape(b.at(0, -179))
    b.rect("#60504c", -70, -116, 140, 116)
    for row, y in enumerate(spaced(-116, -10, 11.6)):
        joints = [-70, *spaced(-50 - row % 2 * 10, 60, 20), 70]
        for start, end in pairwise(joints):
            b.rect(tone("#d8b898", b.dice.about(0.4)), start + 0.5, y, end - start - 1, 10.4)
    b.blend(["#180c18", "#401810", "#b04818"], arch(-44, -96, 88, 96))
    for index in range(11):
        b.at(0, -52, turn=-index / 20).rect(tone("#c05838", b.dice.about(0.3)), 43, -6.6, 12, 13.2)
    for x, size in (-20, 1.5), (20, 1.7), (0, 2.5):
        things.flames(b.at(x, -8, size))
    for side in -1, 1:
        b.line("#482418", path(side * 34, -4, -side * 14, -13), 9, 7)
    _board(b, "#a89088", -78, 0, 156)
    _board(b, "#884828", -78, -122, 156)
    for x, ornament in (-54, ornaments.vase), (0, ornaments.clock), (54, ornaments.pot_plant):
        ornament(b.at(x, -122))
    b.glow(things.LAMPLIGHT, 0, -20, 120, 100, 0.55)


@part
def _rug(b: Paintbrush, wool: Paint) -> None:
    for reach, paint in (122, things.CREAM), (117, wool), (96, GOLD), (92, tone(wool, -0.5)), (58, GOLD), (54, wool):
        b.oval(paint, 0, 0, reach, reach * 0.75)
    for reach, count, size in (106, 26, 0.6), (75, 12, 1.1), (26, 5, 1.2):
        for x, y in arc(0, 0, reach, reach * 0.75, steps=count)[1:]:
            plants.daisy(b.at(x, y, size), things.CREAM, petals=6)


@part
def _ladder(b: Paintbrush) -> None:
    for paint, offset in (shadow(0.5), -4), ("#e0a860", 0):
        for y in spaced(-280, -10, 27):
            b.rect(paint, offset - y / 10 - 16, y - offset, 32, 4)
        for x in offset - 16, offset + 16:
            b.line(paint, path(x, 0, x + 30, -300), 5)


@part
def _armchair(b: Paintbrush, velvet: Paint) -> None:
    b.soft(shadow(0.8), -6, -2, 84, 14)
    b.solid(velvet, mirrored(curve(path(40, -40, 44, -96, 58, -134, 30, -152, 0, -154))))
    for row, y in enumerate(spaced(-132, -80, 17)):
        for x in spaced(-27 + row % 2 * 9, 28, 18):
            b.soft(shadow(0.4), x, y, 7)
            b.ball(velvet, x, y, 1.8)
    pillow = b.at(6, -74, turn=0.04)
    pillow.solid(things.CREAM, mirrored(curve(path(0, -18, 27, -24, 20, 0, 27, 22, 0, 18), 2)))
    plants.daisy(pillow.at(0, 0, 1.4), b.dice.pick(things.BRIGHTS), petals=8)
    b.blend([tone(velvet, -0.1), tone(velvet, -0.5)], box(-44, -40, 88, 24))
    b.solid(tone(velvet, 0.15), mirrored(curve(path(0, -60, 42, -60, 46, -34, 0, -34))))
    for side in -1, 1:
        b.line("#482418", path(side * 48, -18, side * 52, 0), 9, 4)
        b.column(velvet, box(side * 49 - 10, -70, 20, 54))
        b.ball(tone(velvet, 0.1), side * 52, -72, 15, 14)
    for x in spaced(-55, 55, 5):
        b.dot(GOLD, x, -19, 1.2)


@part
def _open_book(b: Paintbrush) -> None:
    dice, cloth = b.dice, b.dice.pick(_CLOTHS[:2])
    b.soft(shadow(0.8), 0, -30, 150, 70)
    b.fill(tone(cloth, -0.25), mirrored(path(0, 12, 116, 8, 106, -112, 0, -108)))
    for side in -1, 1:
        for lift in range(4):
            head = curve(path(0, -112, 40, -130, 102 - lift, -113 - lift * 2))
            foot = curve(path(112 - lift * 2, 4 - lift * 2, 40, 2 - lift * 5, 0, 6))
            b.at(0, 0, flip=side).fill(tone(things.CREAM, (-0.3, -0.1, -0.25, 0)[lift]), head + foot)
    b.blend([shadow(0), shadow(0.02), shadow(0.4), shadow(0.02), shadow(0)], box(-22, -113, 44, 114), True)
    b.rect(GOLD, 11, -106, 84, 84)
    _landscape(b.at(53, -24))
    b.rect(_CLOTHS[5], -90, -108, 28, 30)
    plants.daisy(b.at(-76, -93, 1.1), GOLD, cloth, 8)
    for y in spaced(-106, -44, 6.5):
        x = -58.0 if y < -76 else -90.0
        while x < -22:
            word = dice(4, 11)
            b.rect(thin(things.IRON, 0.7), x, y, word, 1.8)
            x += word + 2.5
    for x in -80, -54, -28:
        things.butterfly(b.at(x, -25, 1.1, dice.about(0.08)), dice.pick(things.BRIGHTS))
    b.line(cloth, curve(path(0, -112, 5, -30, -2, 8, 10, 28)), 3, 6)


@part
def _inkwell(b: Paintbrush) -> None:
    quill, plume = b.at(0, -16, turn=-0.015), b.dice.pick(things.BRIGHTS)
    b.soft(shadow(0.7), -4, 0, 24, 5)
    for y in spaced(22, 78, 1.5):
        for turn in 0.63, 0.87:
            quill.leaf(tone(plume, y / 110 - b.dice(0, 0.3)), 0, -y, 19 - abs(y - 45) * 0.3, turn, 0.1)
    quill.line(things.CREAM, path(0, 0, 0, -86), 2, 0.5)
    b.solid("#2848a0", mirrored(curve(path(12, 0, 17, -3, 14, -17, 5, -19), 2)))
    b.column(GOLD, box(-6, -23, 12, 5))


@part
def _view(b: Paintbrush, left: float, span: float, top: float, sill: float) -> None:
    sky(b.at(0, top), sill - top - 30)
    land.mountain(b.far(0.3), left + span * b.dice(0.3, 0.7), sill - 25, (sill - top) * 0.45)
    land.hills(b, b.mood.ground, sill - 28, 14, sill + 8)
    things.cottage(b.at(left + span * 0.62, sill - 24, 0.55), things.CREAM, "#c04830")
    plants.tree(b.at(left + 10, sill - 10, 0.9), b.mood.leaves[0])


@part
def _frame(b: Paintbrush, wood: Paint, span: float, tall: float) -> None:
    bow = arc(span / 2, span / 2, span / 2 - 4, span / 2 - 4, 0.5, 1)
    b.blend([tone(wood, -0.4), tone(wood, -0.1)], [(0, span / 2), *bow, (span, span / 2), (span, 0), (0, 0)])
    b.line(things.CREAM, [(4, tall), *bow, (span - 4, tall)], 4)
    b.rect(things.CREAM, span / 2 - 1, 4, 2, tall - 4)
    b.rect(things.CREAM, 4, span / 2, span - 8, 2)
    for point in bow[7], bow[21]:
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
                pile = b.at(x + 20, 0)
                ornaments.fruit(pile.at(0, _pile(pile, dice.whole(3, 5))))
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
    b.leaf(GOLD, thick / 2, -high * 0.28, high * 0.1, 0.25)
