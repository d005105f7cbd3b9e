"""A street of stalls under strings of lanterns."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.painted import land, plants, things
from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, palette, shadow, thin, tone
from game.painted.mood import RAIN
from game.painted.outlines import Point, arc, box, curve, mirrored, path, spaced
from game.painted.sky import sky, weather
from game.painted.things import BRIGHTS, CREAM, IRON, LAMPLIGHT

_LANTERNS = (
    palette("f03020 ff5820 f03020 ffa020"),
    palette("f03828 ffb020 28c0a0 f058a8 58a0ff a868f0"),
    palette("ffc040 ff8828 ffe8b0 f04838"),
)
_WALLS = palette("c87838 a84038 d8a850 487880 886090 b86058")


def paint(b: Paintbrush) -> None:
    dice, mood, width, height = b.dice, b.mood, b.width, b.height
    layout, horizon = mood.layout % 3, height * dice(0.58, 0.65)
    middle, drop = width * (0.5, 0.36, 0.64)[layout], height - horizon
    sky(b, horizon - 40)
    land.mountain(b.far(0.5), middle + dice.about(40), horizon, horizon * 0.55)
    if layout == 2:
        for paint in dice.shuffled(BRIGHTS)[: 4 * (mood.hour is not RAIN)]:
            _firework(b.bright.at(dice(0, width), horizon * dice(0.1, 0.45), dice(0.7, 1.2)), tone(paint, 0.35))
        _wheel(b.bright.at(middle - 26, horizon * 0.52, horizon / 250))
    b.blend(["#d89060", "#584058", "#201c38"], box(0, horizon, width, drop))
    for step in range(3, 26):
        _cobbles(b, middle, horizon, (step / 25) ** 2, ((step + 1) / 25) ** 2)
    _gate(b.far(0.2).at(middle, horizon + drop * 0.13, 0.95))
    b.glow(LAMPLIGHT, middle, horizon, 90, 60)

    def stand(across: float, near: float) -> Paintbrush:
        return b.far(0.4 * (1 - near) ** 3).at(middle + across * near * width / 300, horizon + drop * near, near * 2.1)

    for index, near in enumerate((0.2, 0.27, 0.36, 0.48, 0.64, 0.86)):
        for side in -1, 1:
            _shop(stand(side * 158, near).at(0, 0, flip=side), dice.pick(_WALLS), _LANTERNS[layout])
        for _ in range(3 if index < 4 else 1):
            things.walker(
                stand(dice(-66, 66), near + dice(0, 0.06)).at(0, 0, 1.75), mood.hour is RAIN or dice.odds(0.15)
            )
        if index == 1:
            plants.tree(stand(dice.pick((-120, 120)), near).at(0, 0, 1.7), mood.leaves[0])
        if index and (layout != 2 or index == 5):
            _string(b.at(middle, horizon - near * horizon * 1.12 - 14), near, _LANTERNS[layout])
    weather(b)


@part
def _firework(b: Paintbrush, paint: Paint) -> None:
    b.glow(paint, 0, 0, 60)
    for spark in range(70):
        ray, reach = b.at(0, 0, turn=spark * 0.382), b.dice(14, 44)
        ray.line(tone(paint, b.dice(0, 0.6)), path(reach * 0.45, 0, reach, 0), 0.1, 1)


@part
def _wheel(b: Paintbrush) -> None:
    b.glow("#f060c0", 0, 0, 120, strength=0.4)
    for reach in 82, 74, 40:
        b.line(CREAM, arc(0, 0, reach, reach, steps=48), 1.2)
    for index, (x, y) in enumerate(arc(0, 0, 82, 82, 0, 15 / 16, 15)):
        paint = tone(BRIGHTS[index % len(BRIGHTS)], 0.2)
        b.line(CREAM, path(0, 0, x, y), 0.6)
        for share in spaced(0.2, 0.9, 0.1):
            b.dot(tone(paint, 0.4), x * share, y * share, 1.2)
        b.glow(paint, x, y + 7, 18)
        b.ball(paint, x, y + 7, 7.5)
        b.rect("#fff0b8", x - 5, y + 3.5, 10, 4)
    b.line(CREAM, path(-40, 130, 0, 0), 3.5)
    b.line(CREAM, path(40, 130, 0, 0), 3.5)
    b.ball("#f0b030", 0, 0, 7)


@part
def _parasol(b: Paintbrush, paint: Paint) -> None:
    b = b.bright
    b.glow(paint, 0, 0, 40, strength=0.35)
    rim = arc(0, 0, 22, 15, steps=12)
    for index, (start, end) in enumerate(pairwise(rim)):
        b.fill(tone(paint, 0.3 * (index % 2) - start[1] * 0.012), [(0, -4), start, end])
    b.soft("#fff0c0c0", 0, -3, 13, 9)
    b.line("#583020", path(0, -4, 0, 22), 1)


@part
def _cobbles(b: Paintbrush, middle: float, horizon: float, near: float, nearer: float) -> None:
    drop, step = b.height - horizon, 4 + 24 * near
    for x in spaced(middle - 170 * near - 20 + b.dice(0, step), middle + 170 * near + 20, step):
        stone = tone("#a88890", b.dice.about(0.3) - near * 0.3)
        b.oval(stone, x, horizon + drop * (near + nearer) / 2, step * 0.47, drop * (nearer - near) * 0.43)


def _roof(half: float, y: float) -> list[Point]:
    return mirrored(path(half, y + 2) + curve(path(half + 10, y - 4, half + 1, y - 2, half - 7, y - 12), 2))


@part
def _gate(b: Paintbrush) -> None:
    for x in -27.0, 23.0:
        b.bright.column("#d83828", box(x, -48, 4, 48))
    for floor, half in enumerate((32, 23, 15)):
        y = -52 - floor * 21
        b.bright.blend(["#802028", "#f07838"], box(-half + 2, y, 2 * half - 4, 11))
        for x in spaced(-half + 6, half - 8, 8):
            things.window(b, x, y + 4, 4, 5, "#802028")
        b.blend(["#58a098", "#204050"], _roof(half, y))


@part
def _shop(b: Paintbrush, wall: Paint, lanterns: Sequence[Paint]) -> None:
    """Its left side is towards the street."""
    dice, top = b.dice, -b.dice(78, 104)
    b.glow(dice.pick(lanterns), -30, 12, 30, 30, 0.6)
    b.blend([tone(wall, -0.3), wall, tone(wall, 0.2)], box(-24, top, 84, -top))
    for y in spaced(top + 9, -62, 22):
        for x in spaced(-18, 30, 16):
            things.window(b, x, y, 9, 13, "#482828")
        b.rect("#482828", -27, y + 11, 87, 1)
        b.rect("#482828", -27, y + 16, 87, 2)
        for x in spaced(-27, 40, 3):
            b.rect("#482828", x, y + 11, 0.6, 6)
    b.at(18, 0).blend(["#f0f4ff" if b.mood.is_snowy else "#687090", "#282848"], _roof(44, top))
    _stall(b.bright, dice.pick(BRIGHTS))
    sign, y = dice.pick(BRIGHTS), dice(top + 12, -76)
    b.bright.blend([tone(sign, 0.4), sign], box(-35, y, 8, 24))
    for step in range(3):
        plants.daisy(b.bright.at(-31, y + 5 + step * 7, 0.28), CREAM, sign, 4 + step, 1.5)
    b.glow(sign, -31, y + 12, 18, 26)
    _lantern(b.at(-37, -37, 0.42), dice.pick(lanterns))


@part
def _stall(b: Paintbrush, awning: Paint) -> None:
    dice = b.dice
    b.blend(["#ffe098", "#e87830", "#803028"], box(-32, -42, 84, 30))
    for x in spaced(-28, 46, 6):
        b.line(IRON, path(x, -38, x, -31), 0.2)
        b.ball(dice.pick(BRIGHTS), x, dice(-32, -28), dice(1.2, 2.2), dice(2, 3.4))
    things.walker(b.at(dice(-14, 10), 0, 1.5))
    b.blend(["#a05830", "#301c28"], box(-34, -14, 88, 14))
    for x in spaced(-33, 40, 14):
        _fruit(b.at(x, -14), dice.pick(palette("f03828 ff9820 ffd838 88c838 a048b0")))
        b.rect(shadow(0.4), x - 1, -9, 0.6, 9)
    b.rect("#482828", -34, -42, 1.5, 42)
    for index, x in enumerate(spaced(-38, 50, 6)):
        cloth = "#f8dcb0" if index % 2 else awning
        b.blend([tone(cloth, -0.55), cloth], [(x + 10, -54), (x + 16, -54), *arc(x + 3, -41, 3, 3, 0, 0.5, 6)])


@part
def _fruit(b: Paintbrush, paint: Paint) -> None:
    for row in range(2, -1, -1):
        for x in spaced(1.6 + row * 1.5, 11.5 - row * 1.5, 3):
            b.dot(tone(paint, -0.3), x, -1 - row * 2.3, 1.6)
            b.dot(tone(paint, b.dice(0, 0.3)), x - 0.2, -1.3 - row * 2.3, 1.2)
    b.rect("#d09858", 0, 0, 12.6, 4.5)


@part
def _string(b: Paintbrush, near: float, lanterns: Sequence[Paint]) -> None:
    tilt, reach = b.dice.about(0.22), b.width * near * 0.8
    cord = [(x, x * tilt + 34 * near * (1 - (x / reach) ** 2)) for x in spaced(-reach, reach, reach / 4.5)]
    b.line(IRON, curve(cord, 1), 0.3 + near * 0.6)
    for x, y in cord:
        if b.mood.layout % 3 == 1:
            _parasol(b.at(x, y, near * 1.5, b.dice.about(0.06)), b.dice.pick(lanterns))
        else:
            _lantern(b.at(x, y, near * b.dice(1.15, 1.7), b.dice.about(0.015)), b.dice.pick(lanterns))


@part
def _lantern(b: Paintbrush, paint: Paint) -> None:
    b, (across, down) = b.bright.far(0), b.dice.pick(((12, 10), (11, 11), (8.5, 13)))
    shell = partial(arc, 0, down + 5)
    b.glow(paint, 0, down + 5, 36, strength=0.55)
    b.line("#e8a838", path(0, 0, 0, 2 * down + 10), 0.5)
    b.line(paint, path(0, 2 * down + 9, 0, 2 * down + 18), 1, 2.6)
    b.fill(tone(paint, -0.25), shell(across, down))
    b.soft("#fff0a0", 0, down + 6, across, down)
    for share in 0.3, 0.65, 0.9:
        b.line(thin(tone(paint, -0.5), 0.45), shell(across * share, down, steps=20), 0.4)
    for y in 3.6, 2 * down + 4:
        b.rect("#68381c", -4, y, 8, 2.4)
