"""One game's field as sprites, kept up to date as it is played."""

from collections.abc import Sequence
from math import atan2, cos, pi, sin
from typing import NamedTuple

import pygame

from game.games.snake import skins
from game.games.snake.drawing import face, items, things
from game.games.snake.drawing.body import MEAL_CELLS, Body
from game.games.snake.drawing.darkness import Darkness, Light
from game.games.snake.drawing.grid import FieldGrid, wrapped_copies
from game.games.snake.drawing.pen import disc
from game.games.snake.drawing.terrain import Terrain
from game.games.snake.drawing.things import centred
from game.games.snake.palettes import Palette
from game.games.snake.skins import Skin
from game.snake.position import Event, Position, Snake
from game.snake.twists.dark import FOOD_LIGHT_CELLS, HEAD_LIGHT_CELLS, Dark
from game.ui.painter import Sprite
from game.ui.text import Typesetter
from game.ui.theme import WHITE

_SPOTS = ((0.95, 0.125), (1.6, 0.11), (2.2, 0.09), (2.75, 0.065))  # Each has its cells behind the head and its radius.
_TURN_SHARE = 0.45  # The head takes this share of a step to swing round.
_GAPE_CELLS = 2.6
_DUSK, _NIGHT = 150, 252  # A dark field is this dark before the first step, and after it.


class Moment(NamedTuple):
    """This is all that the picture shows besides the game's own position."""

    steps: int
    fraction: float = 1
    facings: str = ""  # This has the way that each snake is about to go, if that is known.
    path: Sequence[int] = ()  # This is the autopilot's plan.
    daze: float = 0  # The stars have gone this many turns round a crashed head.


class FieldPicture:
    def __init__(self, game: Position, grid: FieldGrid, palette: Palette, skin: Skin, typesetter: Typesetter) -> None:
        self.game, self.grid, self.palette, self.skin = game, grid, palette, skin
        self.skins = (skin, skins.opponent(skin))[: len(game.snakes)]
        self._typesetter = typesetter
        self._bodies = [Body(grid, snake) for snake in game.snakes]
        self._terrain = Terrain(
            grid, palette, game, [(b, s.body) for b, s in zip(self._bodies, self.skins, strict=True)]
        )
        self._darkness: Darkness | None = None
        self._shown = Moment(-1)
        self._eaten = -1
        self._meal_steps: list[list[int]] = [[] for _ in game.snakes]
        self._things: list[Sprite] = []
        self._faces: dict[int, tuple[face.Face, pygame.Surface]] = {}
        self.sprites: list[Sprite] = []

    def show(self, moment: Moment) -> list[pygame.Rect]:
        """Brings `sprites` up to date. Returns where a sprite that stays has had its own pixels changed."""
        if moment == self._shown:
            return []
        game, old, self._shown = self.game, self._shown, moment
        has_stepped = moment.steps != old.steps
        cells = self._terrain.survey(moment.path) if has_stepped or moment.path != old.path else set()
        new_segments = self._take_in_steps(moment.steps - old.steps) if has_stepped else 0
        fractions = [self._fraction_of(snake) for snake in game.snakes]
        for body, fraction, meal_steps in zip(self._bodies, fractions, self._meal_steps, strict=True):
            cells |= body.update(fraction, [game.steps - step + fraction - 1 for step in meal_steps], new_segments)
        cells.update(portal for portal in game.field.portals if not cells.isdisjoint(game.field.ring(portal)))
        rects = self._terrain.repaint(cells)
        if has_stepped or things.progress(game, moment.fraction) != things.progress(game, old.fraction):
            self._things = things.sprites(game, self.grid, self.skin.food, moment.fraction, self._typesetter)
        self.sprites = [(self._terrain.surface, (0, 0)), *self._things]
        for player, fraction in enumerate(fractions):
            self.sprites += self._markings(player) + self._head(player, fraction)
        return rects + self._darken()

    def flattened(self) -> pygame.Surface:
        """Returns the game as it stands, on one surface."""
        self.show(Moment(self.game.steps))
        surface = self._terrain.surface.copy()
        surface.fblits(self.sprites[1:])
        return surface

    def _take_in_steps(self, count: int) -> int:
        """Notes the meals. Returns how many segments at the front of a body may be new."""
        game = self.game
        for snake, meal_steps in zip(game.snakes, self._meal_steps, strict=True):
            meal_steps[:] = [step for step in meal_steps[-2:] if game.steps - step < MEAL_CELLS]
            if ("food", snake.head, 1) in game.meals:
                meal_steps.append(game.steps)
        is_all_new = self._eaten < 0 or ("reverse" in game.options.twists and game.eaten != self._eaten)
        self._eaten = game.eaten
        return game.field.cells if is_all_new else min(count, game.field.cells)

    def _fraction_of(self, snake: Snake) -> float:
        is_sliding = snake.advanced and (Event.REVERSED, snake.head) not in self.game.events
        return self._shown.fraction if is_sliding else 1

    def _markings(self, player: int) -> list[Sprite]:
        body, skin, side = self._bodies[player], self.skins[player], self.grid.side
        length, sprites = len(self.game.snakes[player].body), []
        for behind, radius in _SPOTS[: max(0, length * 3 // 2 - 3)]:
            x, y = body.point(body.head_place + behind)
            sprites.append(centred(disc(max(1, round(radius * side)), skin.spots), x, y - side * 0.04))
        if "reverse" in self.game.options.twists:
            # A sleeping eye shows where the head will be next.
            x, y = body.point(length - 1.15 + body.head_place * (self.game.snakes[player].vacated is not None))
            for colour, radius in (WHITE, 0.13), (items.INK, 0.065):
                sprites.append(centred(disc(max(1, round(radius * side)), colour), x, y))
        return sprites

    def _head(self, player: int, fraction: float) -> list[Sprite]:
        snake, body, side = self.game.snakes[player], self._bodies[player], self.grid.side
        x, y = body.point(body.head_place)
        look = self._face(player, fraction, x, y)
        if player not in self._faces or self._faces[player][0] != look:
            self._faces[player] = look, face.head(side, self.skins[player], look)
        sprites = [centred(self._faces[player][1], x, y)]
        if self.game.field.wraps:
            sprites = _wrapped(sprites[0], self.grid.pixels)
        if snake.crashed:
            for star in range(3):
                angle = 2 * pi * (self._shown.daze + star / 3)
                sprites.append(centred(items.star(side // 2), x + cos(angle) * side * 0.7, y + sin(angle) * side * 0.6))
        return sprites

    def _face(self, player: int, fraction: float, x: float, y: float) -> face.Face:
        game, grid, snake = self.game, self.grid, self.game.snakes[player]
        angle = _angle(grid.step(snake.heading))
        if fraction < _TURN_SHARE:
            angle += _swing(angle, _angle(grid.step(snake.entered[snake.body[1]]))) * (1 - fraction / _TURN_SHARE)
        facing = self._shown.facings[player : player + 1] or snake.heading
        if facing != snake.heading:
            # A turn that waits for the next step is answered at once.
            angle += _swing(angle, _angle(grid.step(facing))) * 0.35
        meals = [cell for kind, cell, _ in game.meals if kind == "food" and fraction < 0.8]
        edible = [cell for cell in game.food if cell not in game.barred] + meals
        wanted = edible or [lock.key for lock in game.locks.values()] or game.crates or game.food
        targets = [game.gate] if game.is_gate_open and game.gate is not None else wanted
        if snake.crashed or not targets:
            return face.Face(angle, angle, 0, snake.crashed)
        target = min(targets, key=lambda cell: game.field.distance(cell, snake.head))
        target_x, target_y = grid.rect(target).center
        distance = abs(complex(target_x - x, target_y - y)) / grid.side
        gape = max(0.0, min(1.0, (_GAPE_CELLS - distance) / 1.2)) if target in edible else 0
        gaze = atan2(target_y - y, target_x - x) if distance > 0.4 else angle
        return face.Face(round(angle, 1), round(gaze * 3) / 3, round(gape * 4) / 4)

    def _darken(self) -> list[pygame.Rect]:
        game, grid = self.game, self.grid
        if "dark" not in game.options.twists or game.status != "playing":
            return []
        depth = _NIGHT if game.steps else _DUSK
        if self._darkness is None or self._darkness.depth != depth:
            self._darkness = Darkness(grid.pixels, depth, game.field.wraps)
        lights: list[Light] = [(*grid.rect(c).center, round(FOOD_LIGHT_CELLS * grid.side)) for c in Dark.lamps(game)]
        for body in self._bodies:
            # So large a pool is costly to move, and its soft edge hides that it moves in quarters of a cell.
            x, y = body.point(round(body.head_place * 4) / 4)
            lights.append((round(x), round(y), round(HEAD_LIGHT_CELLS * grid.side)))
        self.sprites.append((self._darkness.surface, (0, 0)))
        return self._darkness.light(lights)


def _wrapped(sprite: Sprite, size: tuple[int, int]) -> list[Sprite]:
    """Returns the sprite cut at the field's edges, with whatever stuck out brought in at the other side."""
    (surface, corner), field = sprite, pygame.Rect((0, 0), size)
    whole = surface.get_rect(topleft=corner)
    if field.contains(whole):
        return [sprite]
    parts: list[Sprite] = []
    for copy in wrapped_copies(whole, field):
        shown = copy.clip(field)
        parts.append((surface.subsurface(shown.move(-copy.x, -copy.y)), shown.topleft))
    return parts


def _angle(step: tuple[int, int]) -> float:
    return atan2(step[1], step[0])


def _swing(start: float, end: float) -> float:
    """Returns the shorter way round from one angle to another."""
    return (end - start + pi) % (2 * pi) - pi
