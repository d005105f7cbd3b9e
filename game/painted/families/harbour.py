"""A town on a cliff, a white village above the sea, or a lighthouse in a fjord."""

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, palette, shadow, thin, tone
from game.painted.outlines import arc, arch, box, curve, mirrored, path, rough, spaced
from game.painted.sky import bird, ripples, sky, water, weather
from game.painted.things import BRIGHTS, CREAM, IRON

_WALLS = (
    palette("f0b040 e86848 f8e8a8 f0a0b0 88c8a8 fcf4e4 70b0e0 f09050"),
    palette("fcf8f0 f4f0e8 fcf8f0 f8e0c0 f0f4f8 f4c8b8"),
    palette("c03830 e8b030 3878b0 f0ece0 388870 c03830 e07838"),
)
_BOUGAINVILLEA = palette("701850 d83890 ff90c8")


def paint(b: Paintbrush) -> None:
    (_headland, _terraces, _fjord)[b.mood.layout % 3](b)
    for _ in range(5):
        bird(b.sunward.at(b.width * b.dice(0.4, 1), b.height * b.dice(0.06, 0.4), b.dice(0.7, 1.4)), "#ffffff")
    weather(b)


def _headland(b: Paintbrush) -> None:
    dice, width, height, shore, coast = b.dice, b.width, b.height, b.height * b.dice(0.66, 0.72), b.sunward
    sky(b, shore)
    land.mountain(coast.far(0.5), width * 0.8, shore, dice(50, 80))
    _lighthouse(coast.far(0.15).at(width * 0.92, shore - 8, 0.6), "#d83030")
    _crag(coast.at(width * 0.92, shore - 9), "#a08070", 18, 14)
    reach, rise = width * dice(0.62, 0.72), shore * dice(0.54, 0.62)
    for row in range(5):
        y, end = shore - rise + row * (rise - 40) / 4, reach * (0.3 + 0.7 * (row / 4) ** 0.7)
        for x in spaced(0, end + 10, 30):
            _crag(coast.at(x, y + dice.about(8)), "#b88860", 26, 70)
            plants.bush(coast, dice.pick((plants.GREENS, b.mood.leaves[1])), x, y - 8, 20, 14, 4.5)
        if row == 1:
            _belfry(coast.at(end * dice(0.5, 0.9), y - 10, shore / 250), "#f0d098", "#c85834")
        for x in dice.shuffled(spaced(dice(0, 14), end, 33))[row % 2 :]:
            spot = coast.at(x, y - 10 + dice.about(10), dice(0.85, 1.2), flip=dice(0.85, 1.3))
            _house(spot, dice.pick(_WALLS[0]), False)
            plants.bush(spot, dice.pick((plants.GREENS, *b.mood.leaves, _BOUGAINVILLEA)), dice.about(18), 10, 12, 7)
    water(b, shore, "#04a0b8", 1.5)
    _boats(coast, shore, 0.08, 0.46, 0.4, 1.2)
    things.boat(coast.at(width * dice(0.72, 0.82), height - 26, height / 210, 0.01), dice.pick(BRIGHTS), True)


def _terraces(b: Paintbrush) -> None:
    dice, width, height, horizon, coast = b.dice, b.width, b.height, b.height * b.dice(0.33, 0.4), b.sunward
    sky(b, horizon)
    land.mountain(coast.far(0.3), width * dice(0.55, 0.9), horizon, dice(40, 64), "#a07868")
    sea = box(0, horizon, width, height - horizon)
    b.bright.blend(b.mood.hour.sky[2::-1], sea)
    b.blend([thin("#2048e0", 0.35), thin("#0870d8", 0.7), "#08a8b8"], sea)
    for _ in range(3):
        ripples(b.bright, horizon)
    b.mottle(sea, 5, 30, 0.3)
    _boats(coast, horizon, 0.6, 0.92, 0.35, 1.1, 0.52)
    for row in range(7):
        near = (row / 6) ** 1.5
        y, size, end = horizon - 24 + near * (height - horizon + 20), 0.7 + near * 2, width * (0.26 + near * 0.42)
        for x in spaced(end + 6, -30, -30 * size):
            _crag(coast.at(x, y + 6 * size, size), "#a86848", 20, 44)
        if row == 4:
            _belfry(coast.at(width * dice(0.1, 0.3), y - 10, height / 250), "#fcf8f0", "#1c64d8")
        for x in spaced(end - dice(0, 12), -30, -31 * size):
            spot = coast.far(0.2 - near).at(x, y + dice.about(7) * size, size, flip=dice(0.9, 1.25))
            _house(spot, dice.pick(_WALLS[1]), True)
            plants.bush(spot, dice.pick((plants.GREENS, _BOUGAINVILLEA)), dice.about(20), 7, 9, 6, 2.4)
    plants.flower_bed(coast, width * 0.6, width + 10, height, 1.5)
    plants.bough(coast.at(-8, -4), b.mood.leaves[0], dice(90, 130))


def _fjord(b: Paintbrush) -> None:
    dice, width, height, shore, coast = b.dice, b.width, b.height, b.height * b.dice(0.54, 0.6), b.sunward
    sky(b, shore - 16)
    for fog, x, rise in (0.45, 0.25, 0.45), (0.3, 1, 0.5), (0.08, 0.62, 0.72):
        land.mountain(coast.far(fog), width * x, shore, shore * rise, "#68789c")
    for y, size in (24.0, 0.6), (9.0, 0.85):
        for x in spaced(y, width + 20, 52 * size):
            _crag(coast.at(x, shore - y), "#787880", 26, 30)
            plants.pine(coast.at(x + 22, shore - y, dice(0.3, 0.5)), 4)
            house = coast.at(x, shore - y + dice.about(3), size * dice(0.7, 1.15))
            things.cottage(house, dice.pick(_WALLS[2]), "#505468")
    water(b, shore, "#0868a8", 1.2)
    _boats(coast, shore, 0.6, 0.92, 0.5, 1.4)
    foot = height * 0.76
    for x, y in (0.02, -6), (0.36, 10), (0.2, -4):
        _crag(coast.at(width * x, foot + y, 1.5), "#988078", 30, 50)
    things.cottage(coast.at(width * 0.06, foot, 1.4), CREAM, "#c03830")
    _lighthouse(coast.at(width * 0.25, foot + 2, height / 150), dice.pick(("#d83030", "#d83030", "#24386c")))
    for x, y in (0.3, 0.82), (0.08, 0.8), (0.46, 0.9), (0.22, 0.92), (0.6, 0.98):
        coast.soft("#e8ffffc0", width * x + 26, height * y + 26, 44, 16)
        _crag(coast.at(width * x, height * y, 1.2), "#988078", 28, 44)
    plants.flower_bed(coast, -10, width * 0.35, height, 1.3)


def _boats(b: Paintbrush, shore: float, left: float, right: float, least: float, most: float, far: float = 0.7) -> None:
    """Moors four boats between two shares of the width, and down this share of the water."""
    for index, x in enumerate(b.dice.shuffled([left + (right - left) * step / 3 for step in range(4)])):
        near = (index / 3) ** 1.4
        y, size = shore + 12 + (b.height - shore) * far * near, least + (most - least) * near
        things.boat(b.at(b.width * x, y, size, flip=b.dice.pick((-1, 1))), b.dice.pick(BRIGHTS), index % 2 == 0)


@part
def _crag(b: Paintbrush, stone: Paint, half: float, drop: float) -> None:
    """It hangs from its origin, which is in the middle of its top."""
    dice = b.dice
    corners = path(-half * 1.3, drop, -half * 0.8, 2, 0, -3, half * 0.7, 1, half * 1.3, drop)
    outline = rough(dice, corners, 0.2, 3)
    b.blend([tone(stone, 0.25), stone, tone(stone, -0.55)], outline)
    for x, y in outline[8:24:3]:
        crack = path(x, y + 2, x * 1.2 + dice.about(6), drop * dice(0.6, 1), x - dice(4, 10), drop * 0.4, x, y + 2)
        b.fill(shadow(dice(0.2, 0.45)), rough(dice, crack, 0.25, 2))
    for _ in range(26):
        b.leaf(thin(tone(stone, dice.about(1)), 0.6), dice(-half, half * 0.6), dice(5, drop), dice(3, 9), -0.04, 0.1)
    b.line(b.mood.ground[1], outline[8:25], 3, 1)


@part
def _belfry(b: Paintbrush, wall: Paint, dome: Paint) -> None:
    for half, y, tall in (11, -40, 60), (9, -60, 20):
        b.column(wall, box(-half, y, 2 * half, tall))
        b.column(CREAM, box(-half - 1.5, y - 1, 2 * half + 3, 2.4))
    b.solid(dome, arc(0, -61, 9, 12, 0.5, 1))
    b.line("#e8b840", path(0, -72, 0, -81), 1.2, 0.4)
    b.fill("#2c2840", arch(-4, -56, 8, 13))
    b.solid("#e8b840", arc(0, -47, 2.8, 6, 0.5, 1))
    b.fill("#2c2840", arch(-2, -34, 4, 10))


@part
def _house(b: Paintbrush, wall: Paint, is_white: bool) -> None:
    dice, top = b.dice, -b.dice(8, 19) if is_white else -b.dice(12, 36)
    b.soft(shadow(0.5), -8, top / 2, 20, -top * 0.8)
    b.blend([tone(wall, -0.32), tone(wall, -0.55)], path(-15, top - 2, -8, top, -8, 12, -15, 12))
    b.blend([tone(wall, 0.2), wall, tone(wall, -0.3)], box(-8, top, 21, 12 - top))
    for _ in range(9):
        b.rect(thin(tone(wall, dice.about(0.7)), 0.3), dice(-8, 9), dice(top, 4), dice(2, 4), dice(1, 4))
    shutter = "#2468c8" if is_white else dice.pick(("#286850", "#584030", CREAM))
    for y in spaced(top + 4.5, -3, 10):
        b.rect("#2c2840", -12.6, y - 0.6, 2, 5)
        for x in -4, 5.5:
            b.rect(shutter, x - 2, y - 0.3, 7.4, 5.8)
            things.window(b, x, y, 3.4, 5.2)
    b.fill(shutter, arch(dice(-6, 5), 3, 5.5, 9))
    b.rect(shadow(0.3), -8, top, 21, 2)
    if is_white and dice.odds(0.3):
        b.solid("#1c64d8", arc(0, top - 3, 9.5, 10.5, 0.5, 1))
        b.column(CREAM, box(-10, top - 3.5, 20, 3.5))
        b.line(CREAM, path(0, top - 13, 0, top - 18), 0.8)
    elif is_white:
        b.fill("#ffffff", path(-15.5, top - 2.5, 6, top - 3.5, 13.6, top, -8, top + 0.8))
        if dice.odds(0.4):
            b.line(IRON, path(2, top - 1, 2, top - 9), 0.4)
            b.solid(dice.pick(BRIGHTS), arc(2, top - 7, 6, 3, 0.5, 1))
    else:
        roof = tone("#c85834", dice.about(0.25))
        b.fill(tone(roof, -0.4), path(-16.5, top - 1.5, -9, top - 9, -9, top + 0.5))
        b.blend([tone(roof, 0.25), roof], path(-9, top + 0.5, -9, top - 9, 8, top - 8, 15, top + 0.5))
        for x in spaced(-7, 12, 2.4):
            b.line(shadow(0.22), path(x, top, x * 0.75 - 2, top - 8), 0.5)


@part
def _lighthouse(b: Paintbrush, band: Paint) -> None:
    for index in range(5):
        low, high = 11 - index * 0.9, 10.1 - index * 0.9
        b.column(band if index % 2 else CREAM, mirrored(path(low, -index * 14, high, -index * 14 - 14)))
        b.fill(IRON, arch(-1.2, -index * 14 - 9, 2.4, 5))
    b.bright.blend(["#fff8d0", "#ffb848"], box(-4.5, -82, 9, 11))
    b.rect(IRON, -9, -72, 18, 2)
    b.rect(IRON, -9, -76, 18, 0.5)
    for x in spaced(-9, 9, 2.95):
        b.rect(IRON, x, -76, 0.4, 5)
    b.column(band, mirrored(curve(path(6.5, -82, 5, -87, 0.6, -89, 0, -94))))
    if b.mood.has_lamps:
        b.glow(things.LAMPLIGHT, 0, -77, 34, strength=1)
        for spread in 9, 16, 24:
            beam = path(0, -77, 110, -84 - spread * 0.6, 110, -84 + spread * 0.6)
            b.bright.blend([thin("#fff0b8", 0), thin("#fff0b8", 0.25)], beam, True)
