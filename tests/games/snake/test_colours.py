"""Everything on a field stands out from its ground by 3:1, as WCAG 2 asks of graphics, in each world and theme."""

import pytest

from game.games.snake import palettes, skins
from game.games.snake.drawing import foods, items, walls
from game.games.snake.drawing.body import coats
from tests.desk import pygame
from tests.ui.test_theme_and_sound import contrast

SIDE = 32
PALETTES = {
    palettes.themed(palette, theme): f"{theme}-{number}"
    for theme in ("contrast", "dark", "light")
    for number, palette in enumerate((*palettes.WORLDS, palettes.ORIGINAL))
}
on_every_field = pytest.mark.parametrize("palette", PALETTES, ids=PALETTES.values())


def least_contrast(colour, palette):
    return min(contrast(colour, palette.field), contrast(colour, palette.checker))


def share_that_stands_out(sprite, palette):
    pixels = [sprite.get_at((x, y)) for x in range(SIDE) for y in range(SIDE)]
    solid = [pixel[:3] for pixel in pixels if pixel.a > 200]
    return sum(least_contrast(colour, palette) >= 3 for colour in solid) / len(solid)


def skins_on(palette):
    if palette is palettes.ORIGINAL:
        return [skins.ORIGINAL]
    if palette is palettes.CONTRAST:
        return [skin._replace(body=skins.CONTRAST.body) for skin in skins.SKINS]
    return skins.SKINS


@on_every_field
def test_each_snake_stands_out_by_its_body_or_its_outline(palette):
    for skin in [*skins_on(palette), *map(skins.opponent, skins_on(palette))]:
        _shadow, outline, _, body, _ = (colour for colour, *_ in coats(skin.body, palette.checker))
        assert max(least_contrast(outline, palette), least_contrast(body, palette)) >= 3, skin.id


@on_every_field
def test_each_thing_stands_out_by_its_face_or_its_outline(palette):
    pygame.display.init()
    pygame.display.set_mode((SIDE, SIDE))
    things = {skin.food: foods.food(skin.food, SIDE) for skin in skins_on(palette)}
    things |= {f"key {pair}": items.key(SIDE, pair) for pair in range(5)}
    things |= {f"portal {pair}": items.portal(SIDE, pair) for pair in range(3)}
    things |= {f"gate {is_open}": items.gate(SIDE, is_open, palette) for is_open in (False, True)}
    things |= {thing.__name__: thing(SIDE) for thing in (items.poison, items.star, items.crate, items.cage)}
    things["wall"] = walls.wall(SIDE, palette, frozenset())
    things["mark"] = items.mark(SIDE, palette.ink)
    things["stone"] = items.stone(SIDE, (), False)
    shares = {name: share_that_stands_out(sprite, palette) for name, sprite in things.items()}
    assert {name: share for name, share in shares.items() if share < 0.1} == {}


@on_every_field
def test_words_on_the_field_can_be_read(palette):
    assert least_contrast(palette.ink, palette) >= 4.5
