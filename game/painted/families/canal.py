"""Houses on a canal: a gabled row behind a bridge, palaces seen from a gondola, or timbered ones behind a barge."""

from itertools import cycle, pairwise
from typing import NamedTuple

from game.painted import ornaments, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, palette, shadow, thin, tone
from game.painted.mood import RAIN
from game.painted.outlines import Outline, Point, arc, arch, box, curve, mirrored, path, spaced
from game.painted.sky import ripples, sky, water, weather
from game.painted.things import BRIGHTS, CREAM, IRON

_WALLS = (
    palette("a83c2c 3c4860 d88c48 7c3438 e8d4b0 2f6468 c0603c"),
    palette("f0b830 d84838 3c8cc0 f0e0c0 e88040 4c9c80 d87888"),
    palette("f0a8a0 f8d878 88c0d8 a8cc90 e89058 c0a0d8 f4e8d0"),
)
_PLASTERS = palette("e85c40 f8b838 f08890 48a8b0 f8dcb0 d87838 88a0e0")
_DEEP, _TIMBER = "#0c5484", "#502820"
_EYE = 80  # The palaces are seen from this far above the water.
_DISTANCES = 2.8, 2.2, 1.7, 1.25, 0.85, 0.5  # One palace meets the next at each of these.


class _Palace(NamedTuple):
    """Its front runs along the canal, towards the vanishing point at the brush's origin."""

    bank: float
    near: float
    far: float
    wall: Paint
    floors: int
    upright: int = 1  # A reflection has -1.

    def seen(self, outline: Outline) -> list[Point]:
        """Puts an outline on the front, which is 60 units long, into perspective."""
        points = [(self.near + (self.far - self.near) * x / 60, y) for x, y in outline]
        return [(self.bank / distance, (_EYE + y * self.upright) / distance) for distance, y in points]


def paint(b: Paintbrush) -> None:
    (_gables, _palaces, _moorings)[b.mood.layout % 3](b)
    weather(b)


def _gables(b: Paintbrush) -> None:
    dice, mood, width, quay = b.dice, b.mood, b.width, b.height * 0.6
    sky(b, quay - 30)
    _steeple(b.far(0.4).at(width * dice(0.2, 0.8), quay, quay / 205))
    walls, x = cycle(dice.shuffled(dice.pick(_WALLS))), dice(-20, 0)
    while x < width:
        bays, floors = dice.whole(2, 3), dice.whole(3, 4) + (not b.is_wide and dice.odds(0.7))
        span = (bays * 12 + 9) * 1.12
        _house(b.at(x + span / 2, quay - 7, 1.12), next(walls), bays, floors)
        x += span
    _quay(b, quay - 8, 2)
    for x in spaced(dice(10, 60), width, dice(125, 170)):
        plants.tree(b.at(x, quay - 8, dice(0.55, 0.75)), dice.pick(mood.leaves))
        things.street_lamp(b.at(x + 60, quay - 8, 0.9))
    for _ in range(7):
        things.walker(b.at(dice(0, width), quay - 8, 0.7), mood.hour is RAIN)
    has_bridge = mood.layout % 2 == 0
    if has_bridge:
        water(b, quay, _DEEP)
        quay += 40
        _bridge(b, quay)
    water(b, quay, _DEEP, 1.8)
    b.blend([thin(_DEEP, 0.4), thin(_DEEP, 0)], box(0, quay, width, 50))
    for x, down, size in (0.2, 0.3, 0.9), (0.72, 0.45 + 0.3 * has_bridge, 1.4):
        mooring = b.sunward.at(width * x + dice.about(30), quay + (b.height - quay) * down, size)
        things.boat(mooring, dice.pick(BRIGHTS))
    if not has_bridge:
        _railing(b)
    plants.bough(b.sunward.at(-8, 8), mood.leaves[0], dice(100, 150))


def _palaces(b: Paintbrush) -> None:
    dice, width, height, horizon = b.dice, b.width, b.height, b.height * 0.58
    view, half, shore = b.sunward.at(width * dice(0.46, 0.54), horizon), 140 if b.is_wide else 104, horizon + 24
    sky(b, horizon)
    _basilica(view.far(0.15).at(0, 25, height / 380))
    water(b, shore, _DEEP, 0)
    plasters = cycle(dice.shuffled(_PLASTERS))
    palaces = [
        _Palace(side * half, near, far, next(plasters), dice.whole(3, 4) + (far < 2 and not b.is_wide))
        for far, near in pairwise(_DISTANCES)
        for side in (-1, 1)
    ]
    # The walls meet the water on a slant, so no level mirrors them. Their reflections are painted and then swayed.
    for palace in palaces:
        _front(view, palace._replace(upright=-1))
    crossing = view.at(0, _EYE / 1.5, half / 150)
    _footbridge(crossing.at(0, 0, squash=-1))
    b.reflect(shore, 2.2, is_mirrored=False)
    b.blend([thin("#10a0b0", 0.3), thin(_DEEP, 0.6)], box(0, shore, width, height - shore))
    for _ in range(3):
        ripples(b.bright, shore)
    for index, palace in enumerate(palaces):
        _front(view, palace)
        if index == 5:
            _footbridge(crossing)
    cord = [(half * share / 0.75, -34 * share**2) for share in spaced(-1, 1, 0.1)]
    things.bunting(view.at(0, -horizon * 0.4), cord)
    for x, y, size in (0.78, 84, 0.8), (-0.9, 104, 1), (1.1, 128, 1.4):
        _mooring_pole(view.at(half * x, y, size, dice.about(0.01)))
    _gondola(view.at(-8, height * 0.33, height / 330, flip=dice.pick((-1, 1))))


def _moorings(b: Paintbrush) -> None:
    dice, mood, width, height, view, quay = b.dice, b.mood, b.width, b.height, b.sunward, b.height * 0.64
    sky(b, quay - 24)
    _steeple(view.far(0.35).at(width * 0.9, quay, quay / 240))
    for x in spaced(width * 0.6, width + 20, 44):
        plants.tree(view.far(0.15).at(x, quay - 12, dice(0.9, 1.2)), dice.pick(mood.leaves))
    houses = [(0.42, 1.1, 4), (0.1, 1.25, 3), (0.72, 0.95, 2)]
    if b.is_wide:
        houses = [(0.53, 0.95, 3), (0.08, 1, 2), (0.3, 1.05, 3), (0.74, 0.85, 2)]
    for (x, size, floors), plaster in zip(houses, dice.shuffled(_PLASTERS), strict=False):
        _timbered(view.at(width * x, quay - 12, size), tone(plaster, 0.2), floors)
    for x in spaced(width * 0.86, width + 10, 18):
        plants.bush(view, mood.leaves[1], x, quay - 22, 16, 16, 4)
    _quay(b, quay - 12, 3)
    things.street_lamp(view.at(width * 0.92, quay - 12, 1.6))
    for _ in range(3):
        things.walker(view.at(dice(0, width), quay - 12, 1.2), mood.hour is RAIN)
    water(b, quay, _DEEP, 1.4)
    _barge(view.at(width * 0.44, height * 0.87, height / 390))
    for x, y, size in (0.9, 0.9, 1), (0.78, 0.97, 1.4):
        things.swan(view.at(width * x, height * y, size, flip=-1))
    plants.bough(view.at(width + 8, -6, flip=-1), mood.leaves[0], dice(60, 90))


@part
def _planting(b: Paintbrush, half: float) -> None:
    """Paints what spills from a window box: flowers, or in winter snow and berries."""
    petal = b.dice.pick(plants.PETALS[:5])
    plants.bush(b, b.mood.leaves[0] if b.mood.is_snowy else plants.GREENS, 0, 0, half, 5, 3)
    for _ in range(int(half * 1.6)):
        b.dot(tone(petal, b.dice(-0.1, 0.5)), b.dice(-half, half), b.dice(-5, 3), 0.8 if b.mood.is_snowy else 1.5)


@part
def _front(b: Paintbrush, palace: _Palace) -> None:
    b, seen, top = b.far(palace.near * 0.12 - 0.08), palace.seen, -palace.floors * 52 - 8
    wall = tone(palace.wall, -0.22 if palace.bank > 0 else 0.08)
    (x, foot), (_, eaves) = seen(path(0, 0, 0, top))
    b.rect(tone(wall, -0.3), x, eaves, palace.bank, foot - eaves)
    face = seen(box(0, top, 60, -top))
    b.blend([tone(wall, 0.2), wall, tone(wall, -0.25)][:: palace.upright], face)
    b.mottle(face, 6, 14, 0.22)
    b.fill("#38504c", seen(box(0, -7, 60, 7)))
    b.fill("#ffffff" if b.mood.is_snowy else "#a04030", seen(box(0, top - 4, 60, 8)))
    for floor in range(palace.floors):
        _storey(b, palace, floor)


@part
def _storey(b: Paintbrush, palace: _Palace, floor: int) -> None:
    seen, y, size = palace.seen, -floor * 52, 2 / (palace.near + palace.far)
    b.fill(tone(palace.wall, 0.5), seen(box(0, y - 52, 60, 2)))
    for bay, x in enumerate((6, 25, 44)):
        is_lit = b.mood.has_lamps and (bay + floor) % 3
        b.fill(tone(BRIGHTS[3 + palace.floors % 3], -0.2), seen(box(x - 4, y - 36, 18, 24)))
        b.fill(CREAM, seen(arch(x - 1, y - 44, 12, 34)))
        b.bright.blend(["#ffe9a0", "#ff9838"] if is_lit else [IRON, "#4870a8"], seen(arch(x, y - 42, 10, 30)))
        b.fill(CREAM, seen(box(x + 4.7, y - 42, 0.6, 30)))
        if floor and (bay + floor) % 2:
            [sill] = seen([(x + 5, y - 10)])
            _planting(b.at(*sill, size), 4 * size + 3)


@part
def _basilica(b: Paintbrush) -> None:
    b.column(CREAM, box(-6, -172, 12, 24))
    b.solid(ornaments.GOLD, mirrored(curve(path(8, -171, 7, -180, 1, -182, 0, -194), 2)))
    b.solid(b.dice.pick(palette("48b098 e07840 5888d0")), arc(0, -108, 39, 46, 0.5, 1))
    for across in 13, 28:
        b.line(thin(CREAM, 0.6), arc(0, -108, across, 46, 0.5, 1), 1)
    for half, top in (39, -108), (70, -70):
        b.column("#f8e0c0", box(-half, top, 2 * half, -top))
        b.rect(CREAM, -half - 2, top - 2, 2 * half + 4, 4)
        for x in spaced(-half + 5, half - 10, 15):
            b.bright.fill(things.LAMPLIGHT if b.mood.has_lamps else "#484070", arch(x, top + 9, 8, 20))


@part
def _footbridge(b: Paintbrush) -> None:
    road = curve(path(-100, -34, 0, -78, 100, -34))
    for x, y in road[9:16:3]:
        things.walker(b.at(x, y, 1.7), b.mood.hour is RAIN)
    ring = arc(0, 0, 84, 50, 1, 0.5, 20)
    b.blend(["#e08860", "#884038"], road + path(100, 0) + ring + path(-100, 0))
    for start, end in pairwise(ring):
        b.line(tone(CREAM, b.dice(-0.3, 0)), [start, end], 7)
    for rise in 0, 15:
        b.at(0, -rise).line(CREAM, road, 3.4)
    for x in spaced(-96, 96, 8):
        b.rect(CREAM, x - 1, -82 + 33 * abs(x / 100) ** 1.5, 2.2, 16)


@part
def _mooring_pole(b: Paintbrush) -> None:
    stripe = b.dice.pick(("#d82830", "#2058c0"))
    b.blend([thin(stripe, 0.6), thin(stripe, 0)], box(-3, 0, 6, 30))
    b.column(CREAM, box(-3, -76, 6, 77))
    for y in spaced(-74, -10, 13):
        b.column(stripe, path(-3, y + 4, 3, y, 3, y + 6, -3, y + 10))
    b.ball(ornaments.GOLD, 0, -79, 4.2)


@part
def _gondola(b: Paintbrush) -> None:
    velvet = b.dice.pick(palette("d82038 8838c0 e88820"))
    b.soft(shadow(0.8), 0, 10, 100, 18)
    b.fill(tone(velvet, -0.3), curve(path(-76, -20, 0, -24, 76, -20)) + path(0, 0))
    for x in -26, -10:
        things.walker(b.at(x, 2, 2.3), has_umbrella=x > -20)
    for x in 16, 32, 48:
        _planting(b.at(x, -19, 1.2), 9)
    things.walker(b.at(-60, -14, 2.7))
    b.ball("#f8d878", -60, -62, 8, 2.6)
    rail = curve(path(-98, -40, -70, -12, 0, -6, 72, -12, 94, -46))
    b.blend(["#485088", "#181430"], rail + curve(path(94, -46, 88, -4, 40, 8, -50, 8, -84, -8, -98, -40)))
    b.line(ornaments.GOLD, rail, 2)
    b.line(CREAM, curve(path(90, -34, 97, -50, 90, -60)), 2, 7)
    for y in spaced(-48, -36, 4):
        b.rect(CREAM, 93, y, 10, 1.8)
    b.line("#d8a060", path(-48, -50, -84, 16), 1.4, 3.4)
    b.line(thin(CREAM, 0.6), curve(path(-80, 2, 0, 12, 84, 2)), 0.4, 1.4)
    b.bright.ball(things.LAMPLIGHT, 74, -28, 4, 6)
    b.glow(things.LAMPLIGHT, 74, -28, 36, strength=b.mood.hour.darkness)


@part
def _timbered(b: Paintbrush, plaster: Paint, floors: int) -> None:
    """It is about 90 units wide, and each floor juts out over the one below."""
    half, eaves, shutters = 40 + floors * 2, -floors * 36, b.dice.pick(BRIGHTS)
    b.column("#a85848", box(18, eaves - 58, 11, 50))
    b.blend([tone(plaster, 0.3), plaster], path(-half, eaves, 0, eaves - 62, half, eaves))
    for rise in 12, 36:
        reach = half * (1 - rise / 62)
        b.line(_TIMBER, path(-reach, eaves - rise, reach, eaves - rise), 2.4)
    for side in -1, 1:
        b.line(_TIMBER, path(side * 30, eaves, side * 12, eaves - 36), 2.4)
    things.window(b, -6, eaves - 31, 12, 15)
    for floor in range(floors):
        _timbered_floor(b.at(0, -floor * 36), plaster, shutters, 42 + floor * 2)
    b.fill(CREAM, arch(-11, -31, 22, 31))
    b.column(shutters, arch(-9, -29, 18, 29))
    for side in -1, 1:
        slope = path(side * (half + 6), eaves + 5, 0, eaves - 64)
        b.line(_TIMBER, slope, 5)
        b.at(0, -3.4).line("#ffffff" if b.mood.is_snowy else "#d05838", slope, 5)


@part
def _timbered_floor(b: Paintbrush, plaster: Paint, shutters: Paint, half: float) -> None:
    b.blend([tone(plaster, -0.3), plaster, tone(plaster, 0.15), plaster], box(-half, -36, 2 * half, 36))
    for y in -37, -2:
        b.rect(_TIMBER, -half - 1, y, 2 * half + 2, 3.4)
    is_crossed = b.dice.odds(0.5)
    for side in -1, 1:
        for x in 9, half - 1:
            b.line(_TIMBER, path(side * x, 0, side * x, -36), 2.6)
        b.line(_TIMBER, path(side * 9, 0, -side * 9 if is_crossed else 0, -36), 2.2)
        b.rect(shutters, side * 26 - 13, -29, 26, 18)
        things.window(b, side * 26 - 7, -29, 14, 18)
        _planting(b.at(side * 26, -7), 12)


@part
def _barge(b: Paintbrush) -> None:
    hull, cabin, panel = b.dice.shuffled(BRIGHTS)[:3]
    for y in spaced(0, 40, 2.5):
        glint = thin(tone(hull if y < 16 else cabin, -0.3), 0.85 - y / 60)
        b.leaf(glint, y - 116 + b.dice.about(12), y, 232 - y * 2.4, 0, 0.008)
    b.column(IRON, box(-66, -74, 7, 26))
    for puff in range(6):
        b.soft("#f0ecf490", -63 - puff**1.5 * 2, -78 - puff * 6, 5 + puff * 2)
    b.blend([tone(cabin, 0.2), tone(cabin, -0.3)], box(-84, -52, 150, 38))
    b.rect(CREAM, -88, -55, 158, 4)
    for index, x in enumerate(spaced(-68, 52, 29.5)):
        if index % 2:
            b.rect(CREAM, x - 12, -47, 24, 24)
            b.rect(tone(panel, -0.2), x - 10.5, -45.5, 21, 21)
            plants.daisy(b.at(x, -35, 0.85), CREAM, petals=8)
        else:
            b.ball(ornaments.GOLD, x, -35, 10.5)
            b.bright.ball("#ffd870" if b.mood.has_lamps else "#4888c0", x, -35, 8)
    for x in -38, -8, 48:
        b.column("#c86838", box(x - 10, -63, 20, 8))
        _planting(b.at(x, -67, 1.4), 9)
    ornaments.cat(b.at(20, -55, 0.6))
    rail = curve(path(-114, -26, -70, -16, 60, -16, 118, -34))
    keel = curve(path(118, -34, 114, 2, 60, 2, -108, 3, -114, -26))
    b.blend([tone(hull, 0.2), hull, tone(hull, -0.6)], rail + keel)
    b.line(CREAM, rail, 3)
    for x in -56, 50:
        b.line(CREAM, arc(x, -8, 6, 6, 0, 1.03), 3.6)
        for start in 0.2, 0.7:
            b.line("#e03030", arc(x, -8, 6, 6, start, start + 0.14, 4), 3.6)
    b.line(thin(CREAM, 0.6), curve(path(-118, 0, 0, 5, 116, 0)), 0.4, 1.4)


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
def _quay(b: Paintbrush, top: float, rows: int) -> None:
    b.rect("#3c3440", 0, top, b.width, rows * 4.5)
    for row in range(rows):
        for x in spaced(row % 2 * -4, b.width, 8):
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
            _planting(b.at(x, y - 8), 9)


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
