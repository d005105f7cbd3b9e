"""The sprites of what lies on a field and can move or vanish: food, keys, crates, poison and the bonus."""

from functools import lru_cache

import pygame

from game.games.snake.drawing import foods, items
from game.games.snake.drawing.grid import FieldGrid
from game.games.snake.drawing.pen import disc
from game.snake.position import Position
from game.ui.painter import Sprite
from game.ui.text import Typesetter
from game.ui.theme import WHITE

_FOOD_CELLS = 1.12
_SEEN_UNTIL = 0.7  # What has just been eaten stays in sight until the head has come this far.


def centred(surface: pygame.Surface, x: float, y: float) -> Sprite:
    return surface, (round(x - surface.get_width() / 2), round(y - surface.get_height() / 2))


def progress(game: Position, fraction: float) -> float:
    """Returns as much of `fraction` as shows in `sprites`, so that still things are not worked out again."""
    if game.came_from or game.flights:
        return fraction
    return float(not game.meals or fraction >= _SEEN_UNTIL)


def sprites(game: Position, grid: FieldGrid, food: str, fraction: float, typesetter: Typesetter) -> list[Sprite]:
    side, placed = grid.side, []
    looks = {"food": foods.food(food, round(side * _FOOD_CELLS))}
    if "poison" in game.options.twists:
        looks["poison"] = items.poison(side)
    if "bonus" in game.options.twists:
        looks["bonus"] = items.star(side)
    lying = [("poison", game.poison), ("bonus", game.bonus)]
    lying += [(kind, cell) for kind, cell, _ in game.meals if fraction < _SEEN_UNTIL]
    placed += [centred(looks[kind], *grid.rect(cell).center) for kind, cell in lying if cell is not None]
    placed += [centred(items.crate(side), *_where(game, grid, cell, fraction)) for cell in game.crates]
    placed += [centred(items.key(side, number), *grid.rect(cell).center) for cell, number in game.locks.values()]
    if game.pieces:
        from game.games.snake.twist_cards import cards

        drawings = {twist: card.piece(side) for twist, card in cards().items() if twist in game.options.twists}
        placed += [centred(drawings[twist], *grid.rect(cell).center) for cell, twist in game.pieces.items()]
    for index, cell in enumerate(game.food):
        x, y = _where(game, grid, cell, fraction)
        if cell in game.barred:
            lock = game.locks.get(cell)
            placed.append(centred(foods.food(food, round(side * 0.8)), x, y))
            placed.append(centred(items.cage(side, lock.number if lock else None), x, y))
        else:
            if cell in game.flights:
                placed.append(centred(items.wings(side, fraction % 1 < 0.5), x, y))
            placed.append(centred(looks["food"], x, y))
        if game.is_ordered:
            nudge = -0.3 * side if cell in game.locks else 0.06 * side
            placed.append(centred(badge(side, game.eaten + index + 1, typesetter), x, y + nudge))
    return placed


def _where(game: Position, grid: FieldGrid, cell: int, fraction: float) -> tuple[float, float]:
    x, y = grid.rect(cell).center
    old_x, old_y = grid.rect(game.came_from.get(cell, cell)).center
    if max(abs(x - old_x), abs(y - old_y)) > grid.side:
        return x, y  # It went over an edge or through a portal.
    return old_x + (x - old_x) * fraction, old_y + (y - old_y) * fraction


@lru_cache(maxsize=20)
def badge(side: int, number: int, typesetter: Typesetter) -> pygame.Surface:
    surface = disc(max(2, round(side * 0.26)), WHITE).copy()
    digit = typesetter.render(str(number), max(4, round(side * 0.46)), items.INK, "wide")
    surface.blit(*centred(digit, *surface.get_rect().center))
    return surface
