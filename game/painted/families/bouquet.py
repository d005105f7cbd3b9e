"""A bouquet: in a vase by a window, in a bicycle's basket, or wrapped and laid on a tea table."""

from collections.abc import Sequence
from math import cos, sin, tau

from game.painted import land, ornaments, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, mix, palette, shadow, shine, thin, tone
from game.painted.outlines import arc, arch, box, curve, mirrored, path, spaced
from game.painted.sky import sky

_WALLS = palette("1c5058 c89040 283060 803040 88a890")
_POSIES = {
    "spring": palette("f888b0 fff0e8 b888e8 ffd850 f05078"),
    "summer": palette("e82838 ffc020 5080f0 fff4e8 f870a0"),
    "autumn": palette("f07818 c02030 ffc030 a04090 f8d8a8"),
    "winter": palette("d01830 fff8f0 f0b8c0 90b0f0 a01848"),
}


def paint(b: Paintbrush) -> None:
    (_still_life, _doorstep, _gift)[b.mood.layout % 3](b)
    b.glow(b.mood.hour.lights[0], b.width * (0.5 + 0.5 * b.mood.side), b.height * 0.2, 240, strength=0.3)


def _still_life(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    edge, wall, room = height * 0.72, _WALLS[mood.layout % len(_WALLS)], b.bright
    has_window = mood.layout % 2
    view = room.sunward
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
            view.column(things.CREAM, frame)
    view.blend([tone(wall, 0.2), wall, tone(wall, -0.55)], box(0, 0, reach, edge), True)
    for y in spaced(6, edge, 27):
        for x in spaced(0, reach - 12, 34):
            _sprig(view.at(x, y), mix(wall, ornaments.GOLD, 0.5))
    view.mottle(box(0, 0, reach, edge), 4, 5, 0.25)
    if not has_window:
        for x, y, size in (0.86, 0.2, 1), (0.9, 0.5, 0.7), (0.14, 0.42, 0.8), (0.5, 0.06, 0.66):
            _plate(view.at(width * x, height * y, size))
    _curtain(view, dice.pick(things.BRIGHTS), edge)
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


def _doorstep(b: Paintbrush) -> None:
    dice, width, height, view, kerb = b.dice, b.width, b.height, b.bright.sunward, b.height * 0.8
    plaster, wood, enamel = palette(dice.pick(("f0b858 187888 e02838", "e88870 286848 2870d8", "88b8d8 c03038 f8c020")))
    petals = _POSIES[b.mood.season]
    view.blend([tone(plaster, 0.25), plaster, tone(plaster, -0.3)], b.whole)
    for row, y in enumerate(spaced(0, kerb, 10)):
        _course(view.at(row % 2 * -11, y), "#b85840", 22, 10, (y / kerb) ** 3 + 0.08)
    view.mottle(b.whole, 6, 8, 0.25)
    view.rect("#585060", 0, kerb, width, height - kerb)
    for row in range(7):
        _course(view.at(dice(-20, 0), kerb + row * (6 + row)), "#b0a098", 18 + row * 4, 7 + row * 2, 1)
    _door(view.at(62, kerb, height / 380), wood)
    _casement(view.at(width - 72, height * 0.06, height / 400), wood, petals)
    for x, y in curve(path(0, kerb * 0.6, -4, 20, 60, 0, width * 0.5, 6), 2):
        plants.bush(view, plants.GREENS, x, y, 20, 20, 7)
        for _ in range(2):
            plants.rose(view.at(x + dice.about(22), y + dice.about(22), 0.6), petals[0])
    ornaments.cat(view.at(34, kerb + 26, 1.5))
    bicycle = view.at(width * 0.58, height * 0.95, 1.12, flip=-1 if b.is_wide else 1)
    _bicycle(bicycle, enamel)
    _posy(bicycle.at(58, -150, 0.66), petals)
    _basket(bicycle.at(60, -84))


def _gift(b: Paintbrush) -> None:
    dice, width, height, view = b.dice, b.width, b.height, b.bright.sunward
    wood, petals = palette("38a0a8 c08048 6078c0")[b.mood.layout // 3 % 3], _POSIES[b.mood.season]
    view.rect(tone(wood, -0.7), 0, 0, width, height)
    for y in spaced(0, height, 38):
        _plank(view.at(0, y), tone(wood, dice.about(0.35)))
    _napkin(view.at(width * (0.14 if b.is_wide else 0.86), height * 0.9, turn=dice(0.06, 0.16)))
    view.blend([shine(0.1), shadow(0.3)], b.whole, True)
    for x, y in (0.04, 0.6), (0.12, 0.68), (0.92, 0.07), (0.48, 0.94):
        stray = view.at(width * x, height * y, 1.4, dice.share())
        _frond(stray.at(0, 30), dice.pick(petals))
        plants.daisy(stray, dice.pick(petals))
    for _ in range(24):
        view.leaf(dice.pick(petals), dice(0, width), dice(0, height), dice(8, 13), dice.share(), 0.33)
    things.letter(view.at(width - 44, 40 if b.is_wide else height * 0.58, turn=dice(0.04, 0.1)))
    _teacup(view.at(44, 44, 1.3))
    dish = view.at(width * (0.16 if b.is_wide else 0.78), height * 0.86, 1.8)
    _plate(dish)
    for x, y in arc(0, 0, 12, 12, 0, 0.8, 4):
        dish.soft(shadow(0.7), x - 1, y + 2, 10)
        dish.ball(tone(dice.pick(things.BRIGHTS), 0.35), x, y, 6.6)
    bunch = view.at(width * (0.46 if b.is_wide else 0.55), height * 0.39, 0.92, -0.16 if b.is_wide else 0.07)
    _wrapping(bunch, dice.pick(palette("f8d898 f8b0c8 d8c0f8")), dice.pick(palette("d02040 7840b0 2868c8")))
    _posy(bunch.at(0, -4, 1.15), petals)


@part
def _course(b: Paintbrush, stone: Paint, length: float, depth: float, share: float) -> None:
    """Lays a row of bricks or cobbles, of which this share is seen."""
    for x in spaced(0, b.width + 20, length):
        if b.dice.odds(share):
            face = tone(stone, b.dice.about(0.4))
            b.blend([tone(face, 0.25), face, tone(face, -0.2)], box(x, 0, length - 1.4, depth - 1.4))


@part
def _door(b: Paintbrush, wood: Paint) -> None:
    b.column(things.CREAM, arch(-52, -244, 104, 244))
    b.blend([tone(wood, -0.3), wood, tone(wood, -0.2)], arch(-43, -235, 86, 235))
    b.blend(["#ffe9a0", "#f09838"], arc(0, -192, 36, 36, 0.5, 1))
    for x, y in arc(0, -192, 37, 37, 0.5, 1, 5):
        b.line(tone(wood, -0.3), path(0, -192, x, y), 2)
    for x in -34, 5:
        for y in -180, -92:
            b.rect(shadow(0.4), x, y, 29, 74)
            b.blend([tone(wood, 0.3), wood], box(x + 3, y + 3, 24, 69))
    b.ball(ornaments.GOLD, 34, -99, 4.4)
    b.blend([things.CREAM, "#887878"], box(-58, -4, 116, 12))


@part
def _casement(b: Paintbrush, wood: Paint, petals: Sequence[Paint]) -> None:
    for x in -25.0, 1.0:
        things.window(b, x, 0, 24, 70)
    for x in -49, 27:
        b.rect(shadow(0.3), x - 3, 2, 22, 72)
        b.rect(wood, x, -1, 22, 72)
        for y in spaced(3, 66, 5):
            b.rect(shadow(0.4), x + 3, y, 16, 1.8)
    b.column("#c86838", box(-36, 72, 72, 16))
    plants.bush(b, plants.GREENS, 0, 68, 40, 11, 6)
    for x in spaced(-34, 34, 7):
        plants.daisy(b.at(x, 66 + b.dice.about(12), 0.6), b.dice.pick(petals), petals=6)


@part
def _bicycle(b: Paintbrush, enamel: Paint) -> None:
    b.soft(shadow(0.7), 0, 0, 130, 10)
    for x in -62, 62:
        for spoke in arc(x, -40, 37, 37, steps=22):
            b.line("#e0e0e8", [(x, -40), spoke], 0.5)
        for paint, radius, width in (things.IRON, 39, 5), (things.CREAM, 36, 2):
            b.line(paint, arc(x, -40, radius, radius, 0, 1.02, 40), width)
        b.line(enamel, arc(x, -40, 44, 44, 0.5, 0.92), 3.4)
        b.ball("#c8c8d0", x, -40, 4)
    b.line("#d8d8e0", curve(path(42, -100, 36, -126, 20, -128, 10, -120)), 3.4)
    stays = path(-62, -40, -12, -36), path(-62, -40, -28, -90)
    seat_tube, down_tube = path(-12, -36, -32, -106), path(-12, -36, 45, -86)
    top_tube, fork = curve(path(42, -98, 16, -56, -18, -60)), curve(path(40, -106, 52, -56, 62, -40))
    for tube in *stays, seat_tube, top_tube, down_tube, fork:
        b.line(tone(enamel, -0.5), tube, 5.4)
        b.at(0.5, -0.6).line(enamel, tube, 3.2)
    b.ball("#c8c8d0", -12, -36, 10)
    b.line(things.IRON, path(-12, -36, -4, -20, 6, -20), 3)
    b.solid("#804020", curve(path(-14, -108, -44, -118, -48, -104, -30, -104, -14, -108), 2))


@part
def _basket(b: Paintbrush) -> None:
    b.fill("#583418", mirrored(path(23, 2, 33, -32)))
    for row in range(7):
        half = 23 + row * 1.5
        for x in spaced(-half + row % 2 * 4 + 3, half - 2, 8):
            b.ball("#e0a858", x, -row * 5, 4.8, 2.8)


@part
def _plank(b: Paintbrush, wood: Paint) -> None:
    b.blend([tone(wood, 0.15), tone(wood, -0.1)], box(0, 0, b.width, 36.6))
    b.mottle(box(0, 0, b.width, 36.6), 4, 14, 0.3)
    for _ in range(12):
        b.leaf(shadow(0.25), b.dice(-40, b.width), b.dice(2, 34), b.dice(40, 130), b.dice.about(0.004), 0.005)


@part
def _napkin(b: Paintbrush) -> None:
    check = thin(b.dice.pick(things.BRIGHTS), 0.45)
    b.rect(things.CREAM, -90, -90, 180, 180)
    for offset in spaced(-90, 80, 24):
        b.rect(check, offset, -90, 12, 180)
        b.rect(check, -90, offset, 180, 12)


@part
def _teacup(b: Paintbrush) -> None:
    _plate(b)
    b.soft(shadow(0.7), -2, 3, 26)
    b.line("#ffffff", path(14, 8, 25, 15), 4.4)
    b.ball("#ffffff", 0, 0, 18)
    b.blend(["#702810", "#d88028"], arc(0, 0, 15, 15))
    plants.daisy(b.at(3, 3, 0.7), "#ffe050", things.CREAM, 8, 1)


@part
def _wrapping(b: Paintbrush, paper: Paint, silk: Paint) -> None:
    """Paints the paper, stems and bow of a bunch whose flowers are about the origin."""
    b.soft(shadow(0.7), -10, 40, 140, 150)
    for x in spaced(-22, 22, 5.5):
        b.line(along(plants.GREENS, b.dice(0.3, 0.9)), path(0, 150, x, b.dice(222, 238)), 4)
    for x, y in (-70, -50), (70, -50), (-76, 20), (76, 20), (-30, 84), (26, 92):
        sheet = path(-12, 166, x - 38, y - x * 0.2, x * 1.2, y - 26, x + 38, y + x * 0.2, 12, 166)
        b.blend([tone(paper, light + b.dice.about(0.2)) for light in (0.5, 0.1, -0.25)], sheet, True)
        b.line(shadow(0.25), sheet, 0.8)
    b.column(paper, path(-12, 164, 12, 164, 36, 204, 10, 198, -6, 208, -34, 200))
    for side in -1, 1:
        bow = b.at(0, 164, flip=side)
        bow.line(tone(silk, -0.15), curve(path(0, 0, 30, 14, 28, 42, 58, 54 + side * 10)), 6, 10)
        bow.solid(silk, curve(path(0, 0, 34, -32, 52, -8, 36, 12, 0, 0)))
        bow.leaf(tone(silk, -0.5), 4, -1, 30, -0.04, 0.13)
    b.ball(silk, 0, 164, 8)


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
    b.soft(plants.GREENS[0], 0, 8, 100, 80)
    for _ in range(70):
        turn = dice.share()
        x, y, green = (
            70 * cos(turn * tau) * dice(0.2, 1),
            58 * sin(turn * tau) * dice(0.2, 1),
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
    b.line(along(plants.GREENS, 0.8), path(0, 0, 0, -tall), 2.4, 1.6)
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
