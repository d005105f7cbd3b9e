"""Mountains, hills and rocks."""

from collections.abc import Sequence

from game.painted.brush import Paintbrush, part
from game.painted.colours import Paint, along, mix, shadow, thin, tone
from game.painted.outlines import blob, curve, path, rough, spaced
from game.painted.textures import noise


@part
def mountain(b: Paintbrush, x: float, base: float, height: float, rock: Paint = "#7c7898") -> None:
    dice, side, top = b.dice, b.mood.side, base - height
    reach = height * dice(1.05, 1.4)
    sunny, shady = (
        rough(dice, path(x, top, x + way * reach * 0.4, top + height * dice(0.42, 0.58), x + way * reach, base), 0.22)
        for way in (side, -side)
    )
    whole = [*reversed(sunny), *shady]
    snow = mix("#ffffff", b.mood.hour.lights[0], 0.3)
    foot = along(b.mood.ground, 0.35)
    b.blend([snow, mix(snow, rock, 0.1 if b.mood.is_snowy else 0.55), tone(rock, 0.1), foot], whole)
    cap = [point for point in whole if point[1] < top + height * (0.8 if b.mood.is_snowy else 0.42)]
    b.veil(thin(tone(rock, -0.3), 0.6), whole, noise(dice, 60, 24), 130, 150)
    if height > 70:
        hem = [
            (cap[-1][0] + (cap[0][0] - cap[-1][0]) * step / 8, cap[0][1] + height * 0.13 * (step % 2 - 0.6))
            for step in range(1, 8)
        ]
        b.fill(snow, cap + rough(dice, [cap[-1], *hem, cap[0]], 0.3, 2))
    for start_x, start_y in sunny[2:28:2]:
        drop = (base - start_y) * dice(0.5, 0.95)
        rib = rough(dice, path(start_x, start_y, start_x - side * drop * dice(0, 0.2), start_y + drop), 0.25, 3)
        gully = rough(dice, [rib[-1], (start_x - side * drop * 0.3, start_y + drop * 0.45), rib[0]], 0.25, 2)
        b.fill(thin("#2c3070", 0.26), rib + gully)
    spine = rough(dice, path(x, top, x + side * height * 0.1, top + height * 0.4, x - side * height * 0.2, base), 0.3)
    b.fill(thin("#242a6c", 0.52), [*reversed(spine), *shady])
    haze = b.mood.hour.sky[2]
    b.bright.blend([thin(haze, 0), thin(haze, 0.05), thin(haze, 0.55)], whole)


@part
def hills(b: Paintbrush, paints: Sequence[Paint], level: float, swell: float, base: float) -> None:
    crest = curve([(x, level - b.dice(0, swell)) for x in spaced(-40, b.width + 80, 60)])
    outline = [*crest, (b.width + 40, base), (-40, base)]
    b.blend([along(paints, 0.75), along(paints, 0.35)], outline)
    b.mottle(outline, 14, 5, 0.3)


@part
def rock(b: Paintbrush, paint: Paint, x: float, y: float, across: float, down: float) -> None:
    b.soft(shadow(0.6), x - b.mood.side * across * 0.25, y + down * 0.55, across * 1.5, down * 0.9)
    b.solid(tone(paint, b.dice.about(0.22)), blob(b.dice, x, y, across, down))
    for _ in range(int(across)):
        speck = thin(tone(paint, b.dice.about(0.9)), 0.5)
        b.leaf(speck, x + b.dice.about(across * 0.7), y + b.dice.about(down * 0.7), b.dice(1, 3), b.dice.about(0.1))
    if b.mood.is_snowy:
        b.blend(b.mood.ground[:1:-1], blob(b.dice, x, y - down * 0.55, across * 0.8, down * 0.42))
