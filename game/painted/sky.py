"""Skies, weather and open water."""

from math import sin

from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, mix, palette, thin
from game.painted.mood import NIGHT, RAIN
from game.painted.outlines import arc, box, curve, path, spaced
from game.painted.textures import noise

_RAINBOW = palette("ff5060 ffa040 ffe860 60d870 50a0ff 9060e0")


def sun_x(b: Paintbrush) -> float:
    return b.width * (0.5 + 0.27 * b.mood.side)


@part
def sky(b: Paintbrush, horizon: float) -> None:
    b, dice, hour = b.bright, b.dice, b.mood.hour
    sun, lit, shade, _ = hour.lights
    x, y = sun_x(b), horizon * (1 - hour.sun_height)
    area = box(-12, -12, b.width + 24, horizon + 32)
    b.blend(hour.sky, area)
    b.soft(thin(hour.sky[0], 0.6), b.width - x, 0, 190, horizon * 0.7)
    if hour.darkness > 0.6:
        _stars(b, horizon)
    if hour is NIGHT:
        for paint in dice.shuffled(palette("30f0a0 30c8e0 b060f0"))[:2]:
            _aurora(b, paint, horizon * dice(0.3, 0.7))
    b.glow(sun, x, y, 170, 130, 0.55 - 0.25 * hour.darkness)
    if hour is not RAIN:
        b.dot(mix(sun, "#ffffff", 0.75), x, y, 13)
        for _ in range(7 * (hour.darkness > 0.6)):
            b.oval(thin(shade, 0.16), x + dice.about(10), y + dice.about(10), dice(1.5, 3.6))
        b.glow(sun, x, y, 44, strength=0.7 - 0.3 * hour.darkness)
    levels, cover = noise(dice, 4, 8), 108 if hour is RAIN else 146 if hour is NIGHT else 128
    b.veil(thin(lit, 0.85), area, levels, cover, cover + 34)
    b.at(-3 * b.mood.side, -4 if hour.sun_height < 0.4 else 4).veil(
        thin(shade, 0.7), area, levels, cover + 12, cover + 60
    )
    if hour is RAIN:
        for index, paint in enumerate(_RAINBOW):
            reach = horizon * 0.85 - index * 3.4
            b.line(thin(paint, 0.36), arc(b.width - x, horizon, reach, reach, 0.5, 1, 48), 3.6)
    for share in (0.3, 0.5, 0.68, 0.85)[2 * (hour is NIGHT) :]:
        cloud = b.at(dice(0, b.width), horizon * share, dice(0.8, 1.3) * (1.3 - share * 0.6))
        _cumulus(cloud, lit, mix(shade, along(hour.sky, share), 0.45))
    if hour is not NIGHT:
        flock_x, flock_y = dice(0.15, 0.85) * b.width, horizon * dice(0.15, 0.4)
        for _ in range(dice.whole(5, 9)):
            bird(b.at(flock_x + dice.about(60), flock_y + dice.about(26), dice(0.35, 0.7), dice.about(0.08)), "#2a2444")


@part
def _stars(b: Paintbrush, horizon: float) -> None:
    for index in range(150):
        x, y = b.dice(0, b.width), horizon * b.dice.share() ** 1.6 * 0.8
        b.dot(mix("#8090d0", "#ffffff", b.dice.share()), x, y, b.dice(0.25, 0.7))
        if index < 9:
            b.glow("#c0d8ff", x, y, 7, 1.2, 1)
            b.glow("#c0d8ff", x, y, 1.2, 7, 1)


@part
def _aurora(b: Paintbrush, paint: Paint, level: float) -> None:
    phase, slope = b.dice(0, 6), b.dice.about(0.4)
    for x in spaced(0, b.width, 5):
        y = level + 17 * sin(x / 37 + phase) + slope * (x - b.width / 2)
        b.glow(paint, x, y - 14, b.dice(6, 13), b.dice(28, 62), 0.2 + 0.12 * sin(x / 60 + phase))


@part
def _cumulus(b: Paintbrush, lit: Paint, shade: Paint) -> None:
    dice = b.dice
    puffs = []
    for index in range(60):
        x = (index % 20 - 9.5) * 6 + dice.about(5)
        room = 1 - abs(x) / 68
        puffs.append((-dice(0, 30) * room**1.7, x, dice(5, 10) * (0.5 + room * 0.7)))
    b.soft(thin(shade, 0.9), 0, 1, 88, 12)
    for y, x, radius in sorted(puffs):
        top = mix(shade, lit, 0.58 - y / 36 + x * b.mood.side / 200)
        b.soft(thin(top, 0.8), x, y, radius * 2.1, radius * 1.4)
        billow = [
            (x + dx * (swell := dice(0.85, 1.15)), y + dy * swell)
            for dx, dy in arc(0, 0, radius * 1.3, radius, steps=16)
        ]
        b.blend([thin(top, 0.85), thin(mix(top, shade, 0.35), 0.5), thin(shade, 0)], curve(billow, 1))


def bird(b: Paintbrush, paint: Paint) -> None:
    for side in -1, 1:
        b.line(paint, curve(path(0, 0, 4 * side, -4.5, 11 * side, b.dice(-4, 0)), 2), 2, 0.3)
    b.oval(paint, 0, 0.2, 1.8, 1.2)


@part
def water(b: Paintbrush, level: float, deep: Paint, swell: float = 1.0) -> None:
    """Floods the picture below a level, with the reflection of all that is above it."""
    area = box(0, level, b.width, b.height - level)
    b.reflect(level, swell)
    b.blend([thin(deep, 0.16), thin(deep, 0.28), thin(deep, 0.56)], area)
    b.bright.veil(thin(b.mood.hour.sky[2], 0.3), area, noise(b.dice, 4, 36), 140, 185)
    for _ in range(4):
        ripples(b.bright, level)


@part
def ripples(b: Paintbrush, level: float) -> None:
    dice, hour = b.dice, b.mood.hour
    for index in range(70):
        near = dice.share() ** 1.4
        is_glitter = index % 2
        x = sun_x(b) + dice.about(20 + 50 * near) if is_glitter else dice(-10, b.width)
        paint = thin(hour.lights[0], 0.7) if is_glitter else thin(dice.pick(hour.sky), 0.45)
        b.leaf(paint, x, level + 1 + near * (b.height - level), dice(3, 9) + near * dice(0, 18), 0, 0.035)


@part
def weather(b: Paintbrush) -> None:
    """Adds the snow or rain that falls before everything else."""
    b, dice = b.bright, b.dice
    for index in range(220):
        x, y = dice(0, b.width), dice(0, b.height)
        if b.mood.is_snowy and index % 8:
            b.dot("#f4f8ff", x, y, dice(0.35, 1))
        elif b.mood.is_snowy:
            b.soft("#ffffffd0", x, y, dice(1.8, 3.4))
        elif b.mood.hour is RAIN:
            b.line("#e8f4ff48", path(x, y, x - 3, y + dice(9, 17)), 0.2, 0.55)
