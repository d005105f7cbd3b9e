"""Small things that several families share. Each stands on its brush's origin."""

from itertools import pairwise

from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, mix, palette, shadow, thin, tone
from game.painted.outlines import Outline, arc, box, curve, mirrored, path, spaced

BRIGHTS = palette("d8343c f08828 f4c430 2c9c6c 1f9cb8 2c5cc0 8848b0 e8609c")
LAMPLIGHT, IRON, CREAM = "#ffb848", "#221c30", "#f6eedc"


def window(b: Paintbrush, x: float, y: float, width: float, height: float, frame: Paint = CREAM) -> None:
    b.rect(frame, x - 0.7, y - 0.7, width + 1.4, height + 1.4)
    is_lit = b.mood.has_lamps and b.dice.odds(0.35 + 0.4 * b.mood.hour.darkness)
    glass: list[Paint] = (
        ["#ffe9a0", "#ff9838"] if is_lit else ["#1c2444", mix("#1c2444", b.mood.hour.sky[1], b.dice(0.2, 0.9))]
    )
    b.bright.blend(glass, box(x, y, width, height))
    b.rect(frame, x + width / 2 - 0.2, y, 0.4, height)
    b.rect(frame, x, y + height * 0.4, width, 0.4)
    b.rect(shadow(0.4), x - 0.7, y + height + 0.7, width + 1.4, 1)
    if is_lit:
        b.glow(LAMPLIGHT, x + width / 2, y + height / 2, height * 1.3, strength=0.35)


@part
def street_lamp(b: Paintbrush) -> None:
    b.fill(IRON, mirrored(path(2, 0, 1.4, -5, 0.6, -7, 0.5, -30, 1.8, -31)))
    b.bright.fill("#fff0b0" if b.mood.has_lamps else "#c8dce4", mirrored(path(1.6, -31, 2.8, -37)))
    b.fill(IRON, mirrored(path(3.6, -37, 0.6, -39.5, 0, -42)))
    if b.mood.has_lamps:
        b.glow(LAMPLIGHT, 0, -34, 20, strength=0.9)


@part
def walker(b: Paintbrush, has_umbrella: bool = False) -> None:
    """Paints someone from behind, 20 units tall."""
    coat, sash = b.dice.shuffled(BRIGHTS)[:2]
    b, hem = b.at(0, 0, b.dice(0.85, 1.05), b.dice.about(0.01), b.dice.pick((-1, 1))), b.dice.pick((-8.5, -5, -1.6))
    b.soft(shadow(0.6), 0, 0, 6, 1.4)
    for side in -1, 1:
        b.line("#262440", path(side * 0.9, -10, side, -5, side * 0.5, side * 0.7 - 0.5), 1.8, 0.9)
        b.line(tone(coat, -0.25), curve(path(side * 1.5, -15.6, side * 3.3, -12, side * 2.2, side - 10), 2), 1.4, 0.9)
    b.column(coat, mirrored(curve(path(0.5, -16.7, 2.6, -15.8, 1.2, -11.5, 2.5, -9, 2.7, hem), 2)))
    b.rect(tone(sash, 0.4), -1.7, -12.4, 3.4, 1.4)
    b.oval("#d8a078", 0.3, -17.6, 1.1, 1.4)
    b.ball(b.dice.pick(palette("2c2028 583828 a87038")), -0.1, -18.3, 1.35, 1.5)
    if has_umbrella:
        b.line(IRON, path(2, -13, 1, -24), 0.3)
        b.solid(b.dice.pick(BRIGHTS), arc(1, -20.2, 7, 4.2, 0.5, 1, 14))


@part
def boat(b: Paintbrush, paint: Paint, has_sail: bool = False) -> None:
    """It is 60 units long."""
    b.blend([thin(tone(paint, -0.55), 0.8), thin(paint, 0)], path(-25, -1, 24, -1, 29, 13, -29, 12))
    if has_sail:
        for y in spaced(3, 44, 3):
            b.leaf(thin(CREAM, 0.42 - y / 130), -20 + y * 0.35 + b.dice.about(4), y, 40 - y * 0.7, 0, 0.025)
        b.line("#5c4030", path(2, -6, 2, -78), 1.2, 0.7)
        b.blend([CREAM, tone(CREAM, -0.3)], [*curve(path(1, -75, -19, -46, -26, -14)), (1, -13)], True)
        jib = b.dice.pick(BRIGHTS)
        b.blend([tone(jib, 0.35), tone(jib, -0.2)], curve(path(3, -70, 24, -40, 30, -12)) + path(5, -15), True)
        for y, reach in (-24, 23), (-36, 19), (-48, 14):
            b.line(thin(paint, 0.7), path(1, y, -reach, y - 0.6), 2.6)
        b.fill(paint, path(2, -78, -7, -76, 2, -74))
    else:
        b.fill("#5c3824", curve(path(-29, -9, -4, -17, 31, -12)) + path(0, -3))
        for x in -14, 2, 16:
            b.line("#d0a068", path(x, -13, x - 3, -5), 3)
    rail = curve(path(-29, -9, -4, -3.5, 31, -12))
    b.blend([tone(paint, 0.2), paint, tone(paint, -0.55)], rail + curve(path(31, -12, 25, 2, -4, 2, -27, 1, -29, -9)))
    b.line(CREAM, rail, 1.6)
    b.line(shadow(0.3), curve(path(-27, -4, -4, 0.5, 28, -6.5)), 0.5)
    b.line(thin(CREAM, 0.55), curve(path(-33, 1, 0, 3.6, 31, 0.5)), 0.3, 0.9)


@part
def cottage(b: Paintbrush, wall: Paint, roof: Paint) -> None:
    """It is 50 units wide, with its gable towards the viewer."""
    b.soft(shadow(0.55), -b.mood.side * 8, 0, 42, 5)
    b.blend([tone(wall, -0.55), tone(wall, -0.3)], box(0, -18, 26, 18))
    b.blend([tone(wall, -0.1), tone(wall, 0.15)], path(-24, 0, -24, -18, -12, -32, 0, -18, 0, 0))
    for y in spaced(-17, -1, 2.4):
        b.rect(shadow(0.18), -24, y, 50, 0.4)
    b.rect("#84605c", 9, -38, 4, 9)
    roof = "#f0f4ff" if b.mood.is_snowy else roof
    b.blend([tone(roof, 0.15), tone(roof, -0.25)], path(-12, -33, 16, -33, 29, -16.5, 1, -16.5))
    for step in range(1, 6):
        b.rect(shadow(0.2), -12 + step * 2.2, -33 + step * 2.8, 28, 0.4)
    b.line(tone(roof, 0.3), path(-26.5, -16, -12, -33, 1.5, -16.5), 1.6)
    for x, y in (-21, -13), (-14.5, -24), (5, -13), (16, -13):
        window(b, x, y, 5, 6)
    b.rect("#3c2830", -10, -12, 6, 12)
    for puff in range(8):
        b.soft("#f0ecf470", 11 + puff**1.5 * 0.9, -41 - puff * 4, 3 + puff)


@part
def swan(b: Paintbrush) -> None:
    b.soft("#ffffff70", 0, 4, 14, 5)
    b.line("#ffffff90", curve(path(-18, 0, 0, 3, 16, 0)), 0.3, 0.8)
    b.line("#f4f4fc", curve(path(8, -2, 12, -7, 5, -15, 8, -21, 12, -18)), 3.6, 2.2)
    b.leaf("#f87828", 11.4, -18.4, 4.4, 0.08)
    b.blend(["#ffffff", "#b0b8d8"], curve(path(11, -4, 10, 1.5, -10, 1.5, -15, -9, -6, -6, 2, -9, 11, -4), 2))
    for feather in range(3):
        b.leaf("#ffffff", 5, -3, 16 - feather * 2, 0.58 - feather * 0.035, 0.16)


def flames(b: Paintbrush) -> None:
    for paint, tall in ("#f04818", 28), ("#ffa020", 20), ("#fff0a0", 11):
        for lean in -0.05, 0.05, 0:
            b.bright.leaf(paint, lean * 50, 0, tall * b.dice(0.7, 1), 0.75 + lean, 0.2)


@part
def letter(b: Paintbrush) -> None:
    b.rect(shadow(0.35), -42, -24, 80, 54)
    b.blend([CREAM, "#e0ccb0"], box(-40, -27, 80, 54))
    for y in -27, 27:
        b.line("#a89078", path(-40, y, 0, y / 9 + 5, 40, y), 0.8)
    b.ball("#c02030", 0, 5, 7.5)


@part
def bunting(b: Paintbrush, cord: Outline) -> None:
    """Hangs a flag between each two points of a cord."""
    b.line(IRON, cord, 0.6)
    for start, end in pairwise(cord):
        b.bright.fill(b.dice.pick(BRIGHTS), [start, end, ((start[0] + end[0]) / 2, start[1] + 12)])


@part
def butterfly(b: Paintbrush, paint: Paint) -> None:
    for side in -1, 1:
        wing = b.at(0, 0, flip=side)
        for length, turn in (8, 0.11), (11, -0.09):
            wing.leaf(IRON, 0, 0, length, turn, 0.38)
            wing.leaf(tone(paint, turn * -2), 0.4, 0, length - 2, turn, 0.36)
        wing.dot(CREAM, 6.4, -4.2, 0.7)
        wing.line(IRON, path(0, -3, 2, -7), 0.25)
    b.oval(IRON, 0, 0.5, 0.8, 4)
