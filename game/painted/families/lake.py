"""A lake under mountains, with forest and a cabin or a pagoda."""

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import along, palette, shadow, thin, tone
from game.painted.outlines import box, curve, mirrored, path, spaced
from game.painted.sky import sky, water, weather


def paint(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    layout, shore = mood.layout % 3, height * dice(0.56, 0.64)
    sky(b, shore - 30)
    stone = dice.pick(palette("7c7898 9c7868 68789c"))
    for x in spaced(dice(-20, 30), width + 40, 95):
        land.mountain(b.far(0.45), x, shore, shore * dice(0.36, 0.5), stone)
    land.mountain(b.far(0.1), width * (0.5 - mood.side * dice(0, 0.2)), shore, shore * dice(0.68, 0.8), stone)
    land.mountain(b.far(0.05), width * (0.5 + mood.side * 0.45), shore, shore * 0.42, stone)
    land.hills(b.far(0.25), mood.ground, shore - 14, 26, shore + 1)
    for fog, rise, size in (0.4, 15, 0.2), (0.12, 4, 0.3):
        for x in dice.shuffled(spaced(0, width, 8)):
            spot = b.far(fog).at(x + dice.about(4), shore - rise + dice.about(4), size * dice(0.7, 1.3))
            if dice.odds(0.25):
                plants.bush(spot, dice.pick(mood.leaves), 0, -28, 28, 34, 13)
            else:
                plants.pine(spot, 4)
        for _ in range(3 * (rise > 4)):
            b.bright.soft(thin(mood.hour.sky[3], 0.5), dice(0, width), shore - 14, 90, 11)
    near = b.sunward
    if layout == 1:
        _pagoda(near.at(width * 0.7, shore - 2, 1.05))
    else:
        for index in range(1 + 2 * layout):
            house = near.at(width * (0.72 - 0.13 * index), shore - 1, 1.05 - 0.17 * layout)
            things.cottage(house, dice.pick(palette("b83028 a86838 e8b040 f0e4d0")), "#54485c")
    for x in spaced(0, width, 13):
        if dice.odds(0.3):
            land.rock(b, "#847c84", x + dice.about(9), shore - 1, dice(2, 8), dice(1.5, 4))
        else:
            plants.tuft(b.at(x + dice.about(9), shore - 1, 0.5), mood.ground, dice(8, 18))
    water(b, shore, "#0868a0", 0.6)
    things.boat(
        near.at(width * dice(0.6, 0.8), shore + (height - shore) * 0.3, 0.8), dice.pick(things.BRIGHTS), layout == 2
    )
    for index in range(1, 3):
        _swan(
            near.at(
                width * dice(0.4, 0.95),
                shore + (height - shore) * (0.2 + 0.22 * index),
                0.5 + 0.2 * index,
                flip=dice.pick((-1, 1)),
            )
        )
    bank = curve(path(-10, height - 80, width * 0.25, height - 62, width * 0.5, height - 16, width + 10, height - 10))
    ground = [*bank, (width + 10, height), (-10, height)]
    near.blend([along(mood.ground, 0.75), along(mood.ground, 0.15)], ground)
    near.mottle(ground, 24, 10, 0.4)
    for x, y in bank[6::2]:
        land.rock(near, "#8c8490", x + dice.about(6), y + 3, dice(7, 15), dice(5, 9))
    for x, y, size in (48, 62, 1.25), (10, 46, 2.1):
        if layout == 0:
            plants.pine(near.at(x, height - y, size * height / 400), 13)
        else:
            plants.tree(near.at(x, height - y, size * 0.8), mood.leaves[x > 20], 4)
    plants.flower_bed(near, -10, width * 0.35, height - 32, 0.7)
    plants.flower_bed(near, -10, width + 10, height - 2, 1.1)
    if layout:
        plants.bough(near.at(-8, -4), mood.leaves[0], dice(80, 120))
    weather(b)


@part
def _swan(b: Paintbrush) -> None:
    b.soft("#ffffff70", 0, 4, 14, 5)
    b.line("#ffffff90", curve(path(-18, 0, 0, 3, 16, 0)), 0.3, 0.8)
    b.line("#f4f4fc", curve(path(8, -2, 12, -7, 5, -15, 8, -21, 12, -18)), 3.6, 2.2)
    b.leaf("#f87828", 11.4, -18.4, 4.4, 0.08)
    b.blend(["#ffffff", "#b0b8d8"], curve(path(11, -4, 10, 1.5, -10, 1.5, -15, -9, -6, -6, 2, -9, 11, -4), 2))
    for feather in range(3):
        b.leaf("#ffffff", 5, -3, 16 - feather * 2, 0.58 - feather * 0.035, 0.16)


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
