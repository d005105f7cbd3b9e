"""A mountain lake: with cabins under a peak, with a train on a viaduct, or with a camp below a waterfall."""

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, palette, shadow, thin, tone
from game.painted.outlines import arc, blob, box, curve, mirrored, path, rough, spaced
from game.painted.sky import sky, water, weather

_STONES = palette("7c7898 9c7868 68789c")
_WALLS = palette("b83028 a86838 e8b040 f0e4d0")
_FOAM, _VALLEY_HAZE = "#f4fcff", "#2060a0"


def paint(b: Paintbrush) -> None:
    (_peak, _railway, _falls)[b.mood.layout % 3](b)
    weather(b)


def _peak(b: Paintbrush) -> None:
    dice, mood, width, height, view = b.dice, b.mood, b.width, b.height, b.sunward
    shore, stone = height * dice(0.56, 0.64), dice.pick(_STONES)
    sky(b, shore - 30)
    for x in spaced(dice(-20, 30), width + 40, 95):
        land.mountain(b.far(0.45), x, shore, shore * dice(0.36, 0.5), stone)
    land.mountain(view.bright.far(0.1), width * dice(0.3, 0.5), shore, shore * dice(0.68, 0.8), stone)
    land.hills(b.far(0.25), mood.ground, shore - 14, 26, shore + 1)
    _forest(b.far(0.4), 0, shore - 15, width, shore - 15, 0.2)
    b.bright.soft(thin(mood.hour.sky[3], 0.5), dice(0, width), shore - 14, 140, 11)
    _forest(b.far(0.12), 0, shore - 4, width, shore - 4, 0.3)
    for index in range(dice.whole(2, 3)):
        house = view.at(width * 0.82 - 56 * index, shore - 1, 1.15 - 0.2 * index)
        things.cottage(house.bright, dice.pick(_WALLS), "#54485c")
    for x in spaced(0, width, 13):
        plants.tuft(b.at(x + dice.about(9), shore - 1, 0.5), mood.ground, dice(8, 18))
    water(b, shore, "#0868a0", 0.6)
    things.boat(view.bright.at(width * dice(0.5, 0.62), shore + height * 0.15, 0.8), dice.pick(things.BRIGHTS), True)
    for y, size in (0.84, 0.8), (0.89, 1.1):
        things.swan(view.bright.at(width * dice(0.7, 0.95), height * y, size, flip=dice.pick((-1, 1))))
    _bank(view, 80)
    for x, y, size in (48, 62, 1.25), (10, 46, 2.1):
        plants.pine(view.at(x, height - y, size * height / 400), 13)
    plants.flower_bed(view.bright, -10, width * 0.35, height - 32, 0.7)
    plants.flower_bed(view.bright, -10, width + 10, height - 2, 1.1)
    for _ in range(22 * (mood.hour.darkness > 0.6 and not mood.is_snowy)):
        firefly = b.at(dice(0, width), height * dice(0.7, 0.98))
        firefly.glow("#e0f050", 0, 0, dice(6, 13), strength=0.9)
        firefly.bright.dot("#ffffc0", 0, 0, 0.9)


def _railway(b: Paintbrush) -> None:
    dice, mood, width, height, view = b.dice, b.mood, b.width, b.height, b.sunward
    shore, deck = height * 0.72, height * dice(0.4, 0.45)
    sky(b, deck)
    for x in spaced(dice(0, 40), width + 40, 110):
        land.mountain(b.far(0.2), x, deck + 34, deck * dice(0.7, 1.05), _STONES[2])
    land.hills(b.far(0.2 if mood.is_snowy else 0.42, _VALLEY_HAZE), mood.ground, deck + 36, 24, shore + 1)
    _forest(view.far(0.3, _VALLEY_HAZE), 0, deck + 34, width, deck + 56, 0.2)
    for x in spaced(dice(10, 40), width, 44):
        house = view.far(0.1).at(x, shore - dice(6, 30), 0.55)
        things.cottage(house, dice.pick(_WALLS), "#b84830")
    _forest(view.far(0.15), 0, shore - 3, width, shore - 3, 0.13)
    stone = dice.pick(palette("b84830 c86038" if mood.is_snowy else "f8d090 f8b078 f0dcb8"))
    livery = dice.pick(palette("d82828 1c8858 2060c8"))
    for x in spaced(dice(-30, 0), width + 36, 72):
        _span(view.bright.at(x, deck), stone, shore - deck)
    train = view.at(width * dice(0.66, 0.78), deck - 2, 1.25)
    for x in spaced(-250, -50, 50):
        _carriage(train.at(x, 0), dice.pick([livery, *palette("e8a828 b83028")]))
    _engine(train, livery)
    _cliff(view.at(-25, deck + 14), _STONES[1], 55, shore - deck - 13)
    _forest(view, -5, deck + 22, 50, shore - 6, 0.45)
    _forest(view, width + 10, shore - 30, width - 50, shore - 4, 0.42)
    water(b, shore, "#0878a0", 0.8)
    things.boat(view.at(width * dice(0.15, 0.4), height * 0.93, height / 380), dice.pick(things.BRIGHTS), True)
    things.swan(view.at(width * 0.6, height * 0.85, 0.8))
    _bank(view.at(width, 8, flip=-1), 46)
    plants.flower_bed(view, width * 0.55, width + 10, height - 4, 1.4)
    plants.bough(view.at(width + 8, -4, flip=-1), mood.leaves[0], dice(70, 100))


def _falls(b: Paintbrush) -> None:
    dice, mood, width, height, view = b.dice, b.mood, b.width, b.height, b.sunward
    shore, top, stone = height * 0.68, height * 0.24, dice.pick(palette("c89068 a89cb0 d8a860"))
    middle, ledge = width * dice(0.52, 0.62), height * 0.46
    sky(b, top + 30)
    land.mountain(view.far(0.4), middle - 30, top + 30, top + 10)
    land.mountain(view.far(0.3), middle + 70, top + 30, top - 10)
    _forest(view.far(0.25), 0, top + 6, width, top + 6, 0.22)
    for x in dice.shuffled(spaced(0, width + 30, 56)):
        crest = top + 8 - abs(x - middle) * dice(0.05, 0.2)
        _cliff(view.far(0.12).at(x, crest), tone(stone, -0.2), 36, shore - crest)
        plants.bush(view.far(0.12), mood.ground, x, crest, 36, dice(5, 10), 4)
    _fall(view.at(middle, top - 1), 20, ledge - top)
    for x in middle - 40, middle + 16:
        _cliff(view.at(x, ledge), tone(stone, -0.3), 40, shore - ledge)
    for x, half in (-46, 11), (-4, 25):
        _fall(view.at(middle + x, ledge - 3), half, shore - ledge)
    for x, y in (width - 14, top - 14), (width * 0.16, top + 28), (width - 40, ledge + 10), (20, ledge + 30):
        _cliff(view.at(x, y), stone, 44, shore - y)
        plants.bush(view, mood.ground, x, y + 3, 48, 9, 5)
        _forest(view, x - 40, y + 3, x + 40, y + 3, 0.34)
    _pagoda(view.at(width * 0.16 + 8, top + 32, height / 380))
    for index, x in enumerate((middle - 105, width - 12, 14)):
        plants.tree(view.at(x, shore - 1, dice(0.65, 0.95)), mood.leaves[index % 2])
    water(b, shore, "#08a0a8", 1.3)
    for x in spaced(middle - 64, middle + 34, 9):
        view.soft(thin(_FOAM, 0.7), x, shore + dice.about(5), dice(12, 24), dice(6, 12))
    things.boat(view.at(width * 0.8, height * 0.83), dice.pick(things.BRIGHTS))
    _bank(view, height * 0.22)
    _camp(view.at(58, height - 26, height / 340))
    plants.flower_bed(view, width * 0.55, width + 10, height, 1.2)


@part
def _forest(b: Paintbrush, x: float, y: float, end_x: float, end_y: float, size: float) -> None:
    dice = b.dice
    for share in dice.shuffled(spaced(0, 1, 8 / (abs(end_x - x) + abs(end_y - y)))):
        spot = b.at(x + (end_x - x) * share, y + (end_y - y) * share + dice.about(4), size * dice(0.7, 1.3))
        if dice.odds(0.35):
            plants.bush(spot, dice.pick(b.mood.leaves), 0, -24, 32, 30, 13)
        else:
            plants.pine(spot, 4)


@part
def _bank(b: Paintbrush, rise: float) -> None:
    """Paints the near shore, which is highest on the left."""
    dice, width, b = b.dice, b.width, b.at(0, b.height)
    edge = curve(path(-10, -rise, width * 0.3, -rise * 0.8, width * 0.55, -16, width + 10, -10))
    ground = [*edge, (width + 10, 0), (-10, 0)]
    b.blend([along(b.mood.ground, 0.75), along(b.mood.ground, 0.15)], ground)
    b.mottle(ground, 24, 10, 0.4)
    for x, y in edge[6::2]:
        land.rock(b, "#8c8490", x + dice.about(6), y + 3, dice(7, 15), dice(5, 9))


@part
def _cliff(b: Paintbrush, stone: Paint, half: float, drop: float) -> None:
    dice = b.dice
    face = rough(dice, path(-half - 12, drop, -half, 0, half, 0, half + 12, drop), 0.1, 3)
    b.column(stone, face)
    b.mottle(face, 14, 6, 0.4)
    for y in spaced(4, drop - 14, 9):
        x, reach = dice(-half, half - 16), dice(10, 22)
        b.blend([shadow(0.5), shadow(0)], path(x, y, x + reach, y + 2, x + reach - 3, y + 20, x + 2, y + 26))
        b.line(tone(stone, 0.4), path(x, y, x + reach, y + 2), 1.4, 0.4)
        if dice.odds(0.35):
            plants.bush(b, dice.pick(b.mood.leaves), x + 6, y - 2, dice(9, 18), dice(4, 8), 4)


@part
def _fall(b: Paintbrush, half: float, drop: float) -> None:
    dice = b.dice
    lip = rough(dice, arc(0, 9, half, 11, 0.5, 1, 6), 0.3, 2)
    b.blend(["#58b8d8", "#a8e0f0", _FOAM], lip + path(half * 1.2, drop, -half * 1.2, drop))
    for x, y in lip[2:-2]:
        b.leaf(thin(_FOAM, 0.8), x, y - 1, dice(6, 20), 0.25 - x / 500, 0.09)
    for side in -1, 1:
        plants.bush(b, b.mood.ground, side * (half + 5), 5, 10, dice(5, 8), 3)
    for _ in range(int(half * 3)):
        x, y = dice(-half, half), dice(9, drop * 0.7)
        streak = thin(dice.pick((_FOAM, _FOAM, "#3888c0")), 0.65)
        b.leaf(streak, x * (0.9 + y / drop * 0.3), y, dice(0.2, 0.35) * drop, 0.25 - x / 2500, 0.035)
    for x in spaced(-half, half, 6):
        b.soft(_FOAM, x * 1.3, drop - dice(0, 6), dice(8, 14))


@part
def _camp(b: Paintbrush) -> None:
    canvas = b.dice.pick(palette("f88820 e83838 f8c828"))
    b.soft(shadow(0.7), 0, 0, 62, 10)
    b.blend([tone(canvas, -0.1), tone(canvas, -0.5)], path(10, -46, -28, -43, -50, -5, -14, 2))
    b.blend([tone(canvas, 0.35), canvas], path(10, -46, -16, 2, 38, 0))
    b.bright.blend(["#502028", things.LAMPLIGHT if b.mood.has_lamps else "#281828"], path(10, -38, -2, 1, 22, 1))
    b.line(things.CREAM, path(10, -50, 10, -46, 50, 2), 0.7)
    for x, y in arc(66, 12, 13, 4, steps=9):
        b.ball("#787080", x, y, 3.6, 2.6)
    things.flames(b.at(66, 12))
    b.glow(things.LAMPLIGHT, 66, 2, 52, strength=0.3 + 0.5 * b.mood.hour.darkness)


@part
def _span(b: Paintbrush, stone: Paint, drop: float) -> None:
    """Paints one arch of the viaduct, 72 units wide, with half a pier on each side."""
    wall = mirrored(path(36.3, 0, 36.3, drop, 27, drop) + arc(0, 42, 29, 29, 0, -0.25, 10))
    b.fill(tone(stone, -0.5), path(29, 42, 27, drop, 21, drop, 23, 40, 16, 18))
    b.blend([tone(stone, 0.15), stone, tone(stone, -0.35)], wall)
    b.mottle(wall, 12, 30, 0.35)
    for index in range(15):
        b.at(0, 42, turn=-index / 28).rect(tone(stone, b.dice(-0.3, 0.5)), 29, -2.9, 6, 5.8)
    for y in spaced(48, drop - 2, 5):
        for x in -36, 28.5:
            b.rect(shadow(0.25), x, y, 7.5, 0.6)
    b.blend([tone(stone, 0.5), tone(stone, 0.2), tone(stone, -0.6)], box(-36, -2, 72, 6))


@part
def _carriage(b: Paintbrush, livery: Paint) -> None:
    b.rect(things.IRON, -25, -6, 52, 2)
    b.blend([tone(livery, 0.25), livery, tone(livery, -0.35)], box(-23, -23, 46, 18))
    b.solid("#d8d4dc", arc(0, -23, 25, 4, 0.5, 1))
    for x in spaced(-20, 16, 8.6):
        things.window(b, x, -20, 5.6, 7)
    for x in -17, -10, 10, 17:
        b.dot(things.IRON, x, -3, 3)


@part
def _engine(b: Paintbrush, livery: Paint) -> None:
    for puff in range(16, 0, -1):
        x, y, reach = 21 - puff**1.7 * 1.1, -33 - puff**0.7 * 7 + b.dice.about(4), 4 + puff * 0.8
        b.blend(
            [thin(_FOAM, 1 - puff / 26), thin("#b8b8d8", 0.8 - puff / 22)], blob(b.dice, x, y, reach * 1.4, reach * 1.2)
        )
    b.column("#38344c", path(18, -20, 16, -33, 26, -33, 24, -20))
    b.ball("#e8b840", 6, -22, 4, 5)
    b.blend([livery, tone(livery, 0.5), livery, tone(livery, -0.6)], box(-8, -22, 36, 14))
    for x in -1, 12, 27:
        b.rect("#e8b840", x, -22, 1.2, 14)
    b.column(livery, box(-23, -28, 17, 21))
    things.window(b, -19, -25, 9, 8)
    b.rect(things.IRON, -25, -30, 21, 2.5)
    b.fill(things.IRON, path(-24, -9, 30, -9, 37, 0, 26, -4, -24, -4))
    for x in -14, -1, 12:
        for paint, radius in (things.IRON, 6), ("#e04030", 4.6):
            b.dot(paint, x, -6, radius)
    b.line(things.CREAM, path(-14, -4, 22, -6), 1.2)
    b.glow(things.LAMPLIGHT, 31, -17, 14, strength=1)


@part
def _pagoda(b: Paintbrush) -> None:
    for floor in range(5):
        half, y = 16 - floor * 2, -floor * 16
        b.column("#d8402c", box(-half, y - 14, 2 * half, 14))
        for x in -half * 0.7, -1.8, half * 0.7 - 3.6:
            things.window(b, x, y - 8, 3.6, 5.5)
        b.rect(shadow(0.4), -half, y - 12, 2 * half, 3)
        roof = mirrored(path(half, y - 11) + curve(path(half + 11, y - 14.5, half + 2, y - 13.5, half - 5, y - 19), 2))
        b.blend([tone("#e8f0ff" if b.mood.is_snowy else "#3c6468", light) for light in (0.25, -0.3)], roof)
    b.line("#e8b840", path(0, -82, 0, -102), 2.2, 0.4)
