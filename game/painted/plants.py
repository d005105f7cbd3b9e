"""Trees, leaves and flowers. Each stands on its brush's origin."""

from collections.abc import Sequence
from math import cos, sin, tau

from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, mix, palette, shadow, tone
from game.painted.outlines import arc, blob, curve, path, rough

GREENS = palette("0d3030 1f6a3c 5aa840 c8e470")
PETALS = palette("e8304c ff8c28 ffd23c f478b0 9a5cdc 5c8cf0 fff4ec")
_NEEDLES = palette("081f2c 124438 2c7048 8cb058")
_BARK = "#4a3028"
_PETAL = path(0, 0, 0.35, 0.7, 0.7, 1, 0.92, 0.62, 1, 0, 0.92, -0.62, 0.7, -1, 0.35, -0.7)


@part
def bush(
    b: Paintbrush, paints: Sequence[Paint], x: float, y: float, across: float, down: float, leaf: float = 3.4
) -> None:
    """Paints a clump of leaves, which are lighter towards the light."""
    dice, side = b.dice, b.mood.side
    b.fill(along(paints, 0.14), blob(dice, x, y, across * 0.92, down * 0.92))
    count = min(130, int(6 + 7 * across * down / leaf**2))
    for _ in range(count):
        angle, reach = dice(0, tau), dice.share() ** 0.5
        dx, dy = cos(angle) * reach, sin(angle) * reach
        paint = along(paints, 0.5 + 0.2 * dx * side - 0.32 * dy + dice.about(0.26))
        b.leaf(paint, x + dx * across, y + dy * down - leaf / 3, leaf * dice(0.8, 1.3), dice(0, 0.5), 0.34)


@part
def tree(b: Paintbrush, paints: Sequence[Paint], leaf: float = 5) -> None:
    """It is about 100 units tall."""
    dice = b.dice
    b.soft(shadow(0.5), -b.mood.side * 14, 1, 42, 6)
    b.column(_BARK, path(-5, 1, -2.6, -8, -2, -48, 2, -48, 2.6, -8, 5, 1))
    clumps = [(dx * dice(0.75, 1.1), dy + dice.about(7)) for dx, dy in arc(0, -66, 29, 24, 0, 8 / 9, 8)]
    for x, y in clumps:
        b.line(_BARK, curve(path(0, -26, x * 0.3, -44, x, y), 2), 3, 0.8)
    for x, y in sorted([*clumps, (dice.about(9), -72), (dice.about(9), -58)], key=lambda place: place[1]):
        bush(b, paints, x, y, dice(13, 18), dice(10, 13), leaf)


@part
def pine(b: Paintbrush, tiers: int = 11) -> None:
    """It is 100 units tall."""
    dice, side = b.dice, b.mood.side
    b.line(_BARK, path(0, 2, 0, -95), 4, 0.6)
    for tier in range(tiers, 0, -1):
        y, reach = -101 + 80 * tier / tiers, 3 + 22 * tier / tiers
        b.fill(along(_NEEDLES, 0.15), path(0, y - 90 / tiers, reach * 0.7, y + 7, 0, y + 4, -reach * 0.7, y + 7))
        for _ in range(4 + tier * (1 + tiers // 7)):
            lean = dice(-1, 1)
            paint = along(_NEEDLES, 0.55 + 0.33 * lean * side + dice.about(0.22))
            if b.mood.is_snowy and dice.odds(0.5):
                paint = along(b.mood.ground, 0.6 + 0.4 * lean * side)
            length = reach * dice(0.35, 0.7) + 3
            b.leaf(
                paint,
                lean * (reach - 3) * 0.46,
                y + dice(-3, 4),
                length,
                0.25 - lean * 0.19,
                0.17 if tiers < 7 else 0.08,
            )


@part
def bough(b: Paintbrush, paints: Sequence[Paint], length: float = 130) -> None:
    """It reaches to the right from its origin, to hang into a picture's corner."""
    dice = b.dice
    limb = rough(dice, path(0, 0, length * 0.5, 20, length, 22), 0.16, 3)
    b.line("#33202a", limb, 7, 1)
    for x, y in limb[1::2]:
        tip_x, tip_y = x + dice(4, 26), y + dice(-26, 34)
        b.line("#33202a", rough(dice, path(x, y, tip_x, tip_y), 0.2, 2), 2, 0.6)
        for share in 0.45, 1:
            _spray(b.at(x + (tip_x - x) * share, y + (tip_y - y) * share), paints)


@part
def _spray(b: Paintbrush, paints: Sequence[Paint]) -> None:
    dice = b.dice
    for index in range(4 if b.mood.is_snowy else 10):
        x, y, paint = dice.about(15), dice.about(13), along(paints, 0.2 + index * 0.07 + dice.about(0.2))
        if b.mood.is_snowy:
            b.ball("#e02838", x / 2, y / 2, 1.8)
            b.oval("#ffffff", x / 2, y / 2 - 1.6, 2, 0.9)
        elif b.mood.season == "summer":
            b.leaf(paint, x, y, dice(8, 13), dice(0, 0.5), 0.24)
        elif b.mood.season == "autumn":
            turn = dice(0, 0.5)
            for lobe in range(-2, 3):
                b.leaf(paint, x, y, 8.5 - abs(lobe) * 1.4, turn + lobe * 0.125, 0.2)
        else:
            for dx, dy in arc(x, y, 2.3, 2.3, index / 7, index / 7 + 0.8, 4):
                b.dot(paint, dx, dy, 1.9)
            b.dot("#c03868", x, y, 0.9)


@part
def daisy(b: Paintbrush, paint: Paint, heart: Paint = "#f0b020", petals: int = 15, eye: float = 2.6) -> None:
    """It faces the viewer and has a radius of 10, as the other flower heads have."""
    for ring, light in enumerate((-0.28, 0.05)):
        for petal in range(petals):
            turn = (petal + ring / 2) / petals + b.dice.about(0.012)
            shade = tone(paint, light + b.dice.about(0.14) - 0.12 * sin(turn * tau))
            length, half = b.dice(9.4, 11) - ring, 19 / petals
            b.at(0, 0, turn=turn).fill(shade, [(x * length, y * half) for x, y in _PETAL])
    b.ball(heart, 0, 0, eye)
    for seed in range(int(eye * eye * 2)):
        reach = 0.62 * seed**0.5
        b.dot(tone(heart, 0.3 if seed % 2 else -0.4), reach * cos(seed * 2.4), reach * sin(seed * 2.4), 0.28)


@part
def rose(b: Paintbrush, paint: Paint) -> None:
    for reach, count in (6.2, 7), (4.2, 6), (2.5, 5), (1.1, 3):
        start, size = b.dice.share(), 1.3 + reach * 0.48
        b.soft(shadow(0.4), 0, 0.4, reach + size * 1.7)
        for x, y in arc(0, reach * 0.12 - 0.8, reach, reach, start, start + 1 - 1 / count, count - 1):
            light = reach * 0.035 - 0.1 + x * b.mood.side * 0.02 - y * 0.02
            b.fill(tone(paint, light + 0.3), blob(b.dice, x, y, size * 1.1, size * 1.1))
            b.oval(tone(paint, light), x * 0.88, y * 0.88, size * 0.9)
            b.oval(mix(paint, "#50082c", 0.3), x * 0.66, y * 0.66, size * 0.62)


def tulip(b: Paintbrush, paint: Paint) -> None:
    b.leaf(tone(paint, -0.35), 0, 7, 17, 0.75, 0.3)
    b.leaf(tone(paint, -0.1 - 0.2 * b.mood.side), 1, 8, 17, 0.7, 0.26)
    b.leaf(tone(paint, -0.1 + 0.2 * b.mood.side), -1, 8, 17, 0.8, 0.26)
    b.leaf(tone(paint, 0.1), 0, 8.5, 14, 0.75, 0.24)


@part
def spike(b: Paintbrush, paint: Paint) -> None:
    """Paints a lupin or a head of lavender, which rises 30 units."""
    for step in range(26):
        reach = 4.2 * (1 - step / 30)
        x = reach * sin(step * 2.4)
        b.dot(
            tone(paint, step / 70 - 0.2 + x * b.mood.side * 0.06 + b.dice.about(0.2)),
            x,
            -step * 1.15,
            reach * 0.4 + 0.6,
        )


@part
def tuft(b: Paintbrush, paints: Sequence[Paint], height: float) -> None:
    for blade in range(12):
        x, lean, tall = b.dice.about(12), b.dice.about(0.7) * height, height * b.dice(0.5, 1)
        b.line(along(paints, blade / 14), path(x, 2, x + lean * 0.25, -tall * 0.55, x + lean, -tall), 1.5, 0.2)


@part
def flower_bed(b: Paintbrush, left: float, right: float, y: float, size: float = 1) -> None:
    """Paints grass and flowers along a line. In winter they are drifts and dry stalks."""
    dice, kinds = b.dice, b.dice.shuffled(PETALS)
    for index in range(int((right - left) / 5 / size)):
        x = dice(left, right)
        plant = b.at(x, y + dice(-3, 10) * size, size * dice(0.7, 1.2), dice.about(0.04))
        if b.mood.is_snowy:
            tuft(plant, palette("584038 a88860 ffffff"), 20)
            plant.blend(b.mood.ground[:0:-1], blob(dice, 0, 4, 20, 8))
            continue
        tuft(plant, b.mood.ground, 24)
        kind, tall = int((x + dice.about(40)) / 55) % len(kinds), dice(8, 30)
        plant.line(GREENS[1], path(0, 0, 0, -tall), 0.8)
        if kind % 3 == 0:
            spike(plant.at(0, -tall * 0.7, 0.8), kinds[kind])
        else:
            daisy(
                plant.at(0, -tall, 0.55, dice.about(0.1), squash=0.75), kinds[kind], petals=6 + kind % 2 * 5 + index % 2
            )
