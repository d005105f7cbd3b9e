"""A coral reef: with a turtle below an island, with jellyfish beyond a cave's mouth, or round a wreck."""

from collections.abc import Sequence
from math import cos, sin, tau

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, mix, palette, shadow, shine, thin, tone
from game.painted.outlines import Point, arc, blob, box, curve, mirrored, path, rough, spaced
from game.painted.sky import sky, sun_x
from game.painted.textures import noise

_SEAS = (
    palette("70e8e8 14a0d0 0c58a8 102c70"),
    palette("b0f0d0 20b8b0 0c7090 0c3860"),
    palette("a0b8f8 4870d8 3438a0 1c1858"),
)
_CORALS = palette("ff5870 ff9038 ffd048 c860e0 f880c0 48d8b0 8878f8 f04038")
_LIVERIES = tuple(
    map(
        palette,
        (
            "ff7018 ffffff ff7018",
            "ffd820 fff080 ffc010",
            "2058e8 101c58 ffd820",
            "fff4d8 201c30 ffc820",
            "e83880 ffa040 9040d0",
            "20c8b0 3860e0 f878a8",
        ),
    )
)


def paint(b: Paintbrush) -> None:
    layout, b = b.mood.layout, b.bright
    sea = _SEAS[(layout + layout // 3) % 3]
    _open_water(b, sea)
    (_lagoon, _cave, _seabed)[layout % 3](b.sunward, sea)


def _lagoon(b: Paintbrush, sea: Sequence[Paint]) -> None:
    dice, width, height, horizon = b.dice, b.width, b.height, b.height * 0.3
    _slope(b, sea, 0.46)
    _slope(b.at(width, 0, flip=-1), sea, 0.84)
    sky(b.sunward, horizon - 12)  # The sky places its own sun, so this undoes the mirroring.
    swell = curve([(x, horizon + 24 + index % 2 * dice(8, 16)) for index, x in enumerate(spaced(-20, width + 60, 36))])
    surface = swell + path(width + 40, horizon - 4, -20, horizon - 4)
    b.blend([sea[2], sea[1], sea[0]], surface)
    b.mottle(surface, 8, 16, 0.3)
    b.line(shine(0.9), swell, 2.4)
    b.at(0, 4).line(shine(0.3), swell, 5)
    _island(b.at(width * 0.27, horizon + 12, height / 400))
    things.boat(b.at(width * 0.8, horizon + 14, height / 420), dice.pick(things.BRIGHTS), True)
    _fishes(b, (0.24, 0.53), (0.92, 0.66), (0.3, 0.72), (0.86, 0.82), (0.55, 0.84))
    _turtle(b.at(width * 0.6, height * 0.58, height / 250, dice(-0.06, 0)))


def _cave(b: Paintbrush, _sea: Sequence[Paint]) -> None:
    dice, width, height = b.dice, b.width, b.height
    mouth = rough(dice, arc(width * 0.54, height * 0.48, width * 0.45, height * 0.42, steps=14), 0.25, 2)
    border = arc(width / 2, height / 2, width, height, 1, 0, 8)
    wall = mouth + border
    b.blend(["#403078", "#281850"], wall)
    b.mottle(wall, 14, 14, 0.5)
    for reach in 0.48, 0.6:
        for index, (x, y) in enumerate(arc(0.54, 0.48, reach + 0.02, reach - 0.02, steps=26)[1:], 1):
            inwards = index / 26 - 0.25
            spot = b.at(width * x + dice.about(10), height * y + dice.about(10))
            land.rock(spot, "#585080", 0, 0, 24, 20)
            _coral(spot.at(0, 0, dice(0.6, 0.9) + y * 0.4, inwards))
    swarm = (0.34, 0.34, 0.8), (0.76, 0.52, 0.9), (0.55, 0.33, 1.8)
    for (x, y, size), paint in zip(swarm, dice.shuffled(_CORALS[:5]), strict=False):
        _jellyfish(b.at(width * x, height * y, size * height / 400, dice.about(0.06)), paint)
    _fishes(b, (0.3, 0.62), (0.62, 0.76), (0.2, 0.86))


def _seabed(b: Paintbrush, sea: Sequence[Paint]) -> None:
    width, height = b.width, b.height
    _slope(b.at(width, 0, flip=-1), sea, 0.36)
    _wreck(b.far(0.08, sea[2]).at(width * 0.46, height * 0.8, height / 265, -0.03))
    _slope(b, sea, 0.8)
    _chest(b.at(width * 0.6, height * 0.97, height / 360, 0.015))
    _fishes(b, (0.1, 0.14), (0.62, 0.1), (0.86, 0.24), (0.1, 0.5), (0.88, 0.66), (0.3, 0.88))


@part
def _open_water(b: Paintbrush, sea: Sequence[Paint]) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    b.blend(sea, b.whole)
    levels = noise(dice, 7, 12)
    for depth in 0.1, 0.18, 0.28:
        b.veil(shine(0.2), box(0, 0, width, height * depth), levels, 135, 150)
    b.glow(mood.hour.lights[0], sun_x(b), 0, 190, 150, 0.7)
    for _ in range(12):
        x, spread = sun_x(b) + dice.about(50), dice.about(330)
        b.blend(
            [shine(0.2), shine(0.06), shine(0)],
            path(x, -5, x + 5, -5, x + spread + dice(14, 44), height * 0.85, x + spread, height * 0.85),
        )
    for fog, level in (0.8, 0.52), (0.58, 0.7):
        _mound(b, sea, fog, level)
    sand = [
        *curve([(x, height * 0.84 + dice.about(14)) for x in spaced(-20, width + 80, 80)]),
        (width + 80, height),
        (-20, height),
    ]
    b.blend([mix(sea[1], "#e8d8a8", 0.3), "#e8d8a8"], sand)
    b.mottle(sand, 14, 16, 0.4)
    for fog in 0.55, 0.4, 0.15:
        _shoal(b, sea, fog)


@part
def _mound(b: Paintbrush, sea: Sequence[Paint], fog: float, level: float) -> None:
    dice, width, height = b.dice, b.width, b.height
    distant = b.far(fog, sea[2])
    crest = rough(dice, [(x, height * level + dice.about(55)) for x in spaced(-20, width + 70, 70)], 0.25, 2)
    mound = [*crest, (width + 70, height), (-20, height)]
    distant.fill("#101840", mound)
    distant.mottle(mound, 16, 9, 0.4)
    for x, y in crest:
        _coral(distant.at(x, y + dice(2, 14), dice(0.5, 0.9)))
        _coral(distant.far(fog - 0.15, sea[2]).at(x, y + dice(25, 50), dice(0.6, 0.9)))


@part
def _shoal(b: Paintbrush, sea: Sequence[Paint], fog: float) -> None:
    dice, width, height = b.dice, b.width, b.height
    x, y, livery, way = dice(0.1, 0.9) * width, dice(0.08, 0.5) * height, dice.pick(_LIVERIES), dice.pick((-1, 1))
    for _ in range(20):
        along_x = dice.about(110)
        _fish(
            b.far(fog, sea[1]).at(
                x + along_x, y + 22 * sin(along_x / 45) + dice.about(24), dice(0.2, 0.32), flip=way, squash=0.55
            ),
            livery,
        )


@part
def _slope(b: Paintbrush, sea: Sequence[Paint], top: float) -> None:
    """Heaps rocks and coral against the left edge, from this share of the way down."""
    dice = b.dice
    for share in spaced(0, 1, 0.07 / (1 - top)):
        y = b.height * (top + (1.08 - top) * share)
        for x in spaced(0, 14 + share * b.width * (0.6 - top * 0.3), 40):
            spot = b.far(0.34 * (1 - share), sea[2]).at(x + dice.about(12), y + dice.about(10))
            land.rock(spot, "#585080", 0, 10, 27, 19)
            _coral(spot.at(0, 4, dice(0.7, 1.15), dice(0, 0.06)))


def _fishes(b: Paintbrush, *spots: Point) -> None:
    """Each spot is a fish's place, as shares of the picture."""
    dice = b.dice
    for (x, y), livery in zip(spots, dice.shuffled(_LIVERIES), strict=False):
        spot = b.at(b.width * x + dice.about(20), b.height * y + dice.about(14))
        _fish(spot.at(0, 0, dice(0.7, 1.1), dice.about(0.07), dice.pick((-1, 1)), dice(0.75, 1.2)), livery)
        if y > 0.65:
            _bubbles(spot.at(0, -16))


@part
def _island(b: Paintbrush) -> None:
    b.soft(shine(0.9), 0, 0, 110, 9)
    b.blend(["#fff0c0", "#e8b870"], curve(path(-84, 0, -30, -24, 40, -20, 84, 0, 0, 6, -84, 0)))
    for x in -46, -24, 0:
        plants.bush(b, plants.GREENS, x, -18, 17, 10, 5)
    for x, lean, tall in (-30, -22, 70), (26, 30, 62), (-4, 10, 92):
        b.line("#885830", curve(path(x, -10, x, -tall * 0.6, x + lean, -tall)), 5, 2.6)
        for turn in b.dice.shuffled(spaced(0, 0.16, 0.053)):
            for side in -1, 1:
                _palm_leaf(b.at(x + lean, -tall, flip=side).at(0, 0, b.dice(0.8, 1), 0.04 - turn * 1.3))


@part
def _palm_leaf(b: Paintbrush) -> None:
    green = along(plants.GREENS, b.dice(0.25, 0.85))
    spine = curve(path(0, 0, 20, -7, 36, 10))
    b.line(green, spine, 2.4, 0.6)
    for x, y in spine[4:]:
        b.leaf(tone(green, b.dice.about(0.25)), x, y, 10 - x / 9, 0.19, 0.14)


@part
def _chest(b: Paintbrush) -> None:
    b.soft(shadow(0.7), 0, 0, 56, 9)
    b.solid("#884828", curve(path(-33, -32, -38, -66, 0, -68, 38, -66, 33, -32), 2))
    b.blend(["#401828", "#b02840"], mirrored(path(29, -32, 30, -58)))
    for _ in range(60):
        x = b.dice(-28, 28)
        paint = b.dice.pick(_CORALS) if b.dice.odds(0.15) else "#ffd040"
        b.ball(paint, x, -32 - b.dice(0, 17 - abs(x) / 2), 3.6, 2.6)
    b.blend(["#b87038", "#603020"], box(-34, -32, 68, 32))
    for y in -22, -11:
        b.rect(shadow(0.4), -34, y, 68, 1)
    for x, tall in (-27, 32), (-3, 14), (21, 32):
        b.column("#e0b048", box(x, -32, 6, tall))
    b.glow(things.LAMPLIGHT, 0, -42, 46, strength=0.5)


@part
def _bubbles(b: Paintbrush) -> None:
    for step in range(9):
        x, y, radius = b.dice.about(9), -step * 12 + b.dice.about(6), b.dice(0.8, 1.5 + step * 0.3)
        b.blend([shine(0.6), shine(0.05), shine(0.35)], arc(x, y, radius, radius, steps=14))


@part
def _coral(b: Paintbrush) -> None:
    dice, paint, kind = b.dice, b.dice.pick(_CORALS), b.dice.whole(0, 5)
    if kind == 0:
        for turn in 0.66, 0.75, 0.84:
            _branch(b, paint, 0, 0, turn, 3)
    elif kind == 1:
        for index, x in enumerate(dice.shuffled(spaced(-12, 12, 6))):
            tube, tall = b.at(x * 0.6, 3, turn=x / 190), dice(30, 42) - index * 4
            tube.column(paint, mirrored(curve(path(2, 0, 5.4, -tall * 0.6, 4.2, -tall), 2)))
            tube.oval(tone(paint, 0.45), 0, -tall, 4.4, 2.2)
            tube.oval(tone(paint, -0.7), 0, -tall, 3, 1.3)
    elif kind == 2:
        dome = blob(dice, 0, -6, 22, 16)
        b.fill(paint, dome)
        for seed in range(80):
            reach = (seed / 80) ** 0.42
            b.dot(
                tone(paint, 0.45 if seed % 3 else -0.35),
                18 * reach * cos(seed * 2.4),
                -6 + 12.5 * reach * sin(seed * 2.4),
                1.5 - reach * 0.6,
            )
        b.model(dome)
    elif kind == 3:
        for index in range(36):
            lean, tall = dice(-1, 1), dice(16, 30) - index * 0.25
            tip = lean * 24 + 4, -tall * (1 - lean * lean * 0.5)
            b.line(tone(paint, index / 60 - 0.5), curve([(lean * 7, 3), (lean * 10, -tall * 0.6), tip], 2), 2.6, 1.7)
            b.dot(tone(paint, 0.55), *tip, 1.4)
    elif kind == 4:
        for step in range(5):
            x, y, reach = dice.about(12), -step * 6, 22 - step * 2.6
            b.soft(shadow(0.6), x, y + 4, reach * 1.1, 6)
            plate = rough(dice, arc(x, y, reach, 4.6, steps=10), 0.15, 2)
            b.blend([tone(paint, -0.35), paint, tone(paint, 0.5)], plate)
    else:
        for _ in range(7):
            x, phase = dice.about(14), dice(0, 6)
            frond = [(x + sin(y / 9 + phase) * 3.5 + x * y / 50, -y) for y in spaced(0, dice(34, 66), 4)]
            b.line(along(palette("146848 48b058 c0e060"), dice.share()), frond, 4.4, 0.6)


def _branch(b: Paintbrush, paint: Paint, x: float, y: float, turn: float, depth: int) -> None:
    length = b.dice(6, 10) + depth * 1.4
    end = x + length * cos(turn * tau), y + length * sin(turn * tau)
    b.line(tone(paint, 0.25 - depth * 0.2), [(x, y), end], 1.7 + depth * 0.8, 1.2 + depth * 0.7)
    b.dot(tone(paint, 0.5 - depth * 0.28), *end, 0.9 + depth * 0.3)
    for side in (-1, 1) if depth else ():
        _branch(b, paint, *end, turn + side * b.dice(0.03, 0.09), depth - 1)


@part
def _fish(b: Paintbrush, livery: Sequence[Paint]) -> None:
    skin, stripe, fin = livery
    back = curve(path(21, 1, 14, -11, -4, -14, -17, -2.4), 2)
    body = back + [(x, -y * 0.9 + 1) for x, y in reversed(back)]
    b.blend([tone(fin, 0.2), tone(fin, -0.2)], path(-15, 0, -28, -10, -25, 0.5, -28, 11))
    for side in -1, 1:
        b.fill(tone(fin, -0.12), curve(path(9, 9 * side, -4, 20 * side, -15, 12 * side, -13, 3 * side), 2))
    b.fill(skin, body)
    for index in 4, 7, 11:
        (x, y), (next_x, next_y) = back[index], back[index + 1]
        b.fill(
            stripe, path(x, y, next_x, next_y, next_x - 1.6, 0, next_x, 1 - next_y * 0.9, x, 1 - y * 0.9, x - 1.6, 0)
        )
    b.model(body)
    b.leaf(thin(fin, 0.9), 6, 2, 10, 0.43)
    b.dot("#fff8e0", 15, -2, 2)
    b.dot("#141020", 15.3, -2, 1.3)


@part
def _wreck(b: Paintbrush) -> None:
    for x, top in (-26.0, -170.0), (30.0, -140.0):
        b.column("#785038", box(x - 2, top, 4, -top - 30))
        for y, half in (top + 22, 24.0), (top + 66, 32.0):
            hem = rough(b.dice, path(x + half, y + 26, x - half, y + 36), 0.5, 3)
            sail = [(x - half, y), (x + half, y - 3), *hem]
            b.column("#e8e0c0", sail)
            b.mottle(sail, 9, 3, 0.4)
            b.line("#583828", path(x - half - 4, y, x + half + 4, y - 3), 2.2)
        for foot in -40, -30, 34:
            b.line("#30282c", path(x, top + 6, x + foot, -36), 0.5)
    for plank in range(6):
        y, half = -46 + plank * 8, 76 - plank**2 * 0.8
        b.line(
            tone("#a87040", b.dice.about(0.2) - plank * 0.09), curve(path(-half, y, 0, y + 20, half + 6, y - 6)), 8.4
        )
    for _ in range(70):
        x = b.dice(-58, 62)
        b.leaf(
            thin(b.dice.pick(palette("281820 e0b070 48a060")), 0.5),
            x,
            b.dice(-34, 2) - abs(x) * 0.12,
            b.dice(4, 13),
            x / -1800,
            0.07,
        )
    for x in spaced(-44, 50, 22):
        b.ball("#e0b048", x, -24 - abs(x) * 0.1, 4.4)
        b.dot("#101830", x, -24 - abs(x) * 0.1, 2.9)
    for x in -66, -24, 12, 58:
        _coral(b.at(x, b.dice(0, 10), 0.7))


@part
def _turtle(b: Paintbrush) -> None:
    skin = "#a8b868"
    b.solid(tone(skin, -0.35), curve(path(10, -4, 22, -28, -6, -40, 6, -18, 0, -4)))
    b.solid(skin, curve(path(-22, 4, -36, 20, -50, 16, -32, 2)))
    b.solid(skin, curve(path(20, -6, 36, -9, 46, -15, 58, -7, 48, 2, 36, 2, 20, 10)))
    b.solid("#e8dca0", arc(-2, 2, 32, 11))
    shell = curve(path(-38, 4, -24, -21, 12, -25, 29, -1, 0, 8, -38, 4))
    b.fill("#e0b860", shell)
    for x, y, across, down in (
        (-22, -6, 7, 6),
        (-9, -10, 7, 8.5),
        (5, -11, 7, 8.5),
        (17, -6, 5.5, 6.5),
        *((x, 2.4 - abs(x + 6) * 0.06, 3.4, 2.2) for x in range(-27, 20, 7)),
    ):
        b.solid("#8c5028", arc(x, y, across, down, steps=6))
    b.model(shell)
    b.solid(skin, curve(path(20, 4, 26, 22, 2, 42, -14, 42, 6, 22, 8, 5)))
    for x, y in (15, 10), (17, 16), (12, 20), (13, 26), (7, 29), (2, 35), (42, -6), (37, -4), (46, -10), (31, -1):
        b.oval("#5c6034", x, y, 2, 1.6)
    b.dot("#141020", 50, -8, 1.4)


@part
def _jellyfish(b: Paintbrush, paint: Paint) -> None:
    b.glow(paint, 0, 0, 55, strength=0.5)
    for index, x in enumerate(spaced(-20, 20, 3.3)):
        phase, is_arm = b.dice(0, 6), index in (4, 6, 8)
        trail = [(x * (1 - y / 200) + sin(y / 9 + phase) * y / 14, y + 6) for y in spaced(0, b.dice(50, 84), 3)]
        b.line(thin(tone(paint, 0.55), 0.7), trail, 5 if is_arm else 0.8, 0.3)
    bell = arc(0, 6, 25, 28, 0.5, 1) + rough(b.dice, arc(0, 6, 25, 5, 0, 0.5, 8), 0.3, 1)
    b.blend([shine(0.9), thin(paint, 0.85), thin(tone(paint, -0.15), 0.7)], bell)
    for x in spaced(-20, 20, 8):
        b.line(shine(0.4), curve(path(0, -20, x, -14, x * 1.1, 8), 2), 0.4, 1.2)
