"""Draws Snake's field.

The field is one lasting surface. Between two frames only the cells round each head and tail can change, so a
frame costs the same at any length. A body is a disc in each cell, joined to the next by bars from centre to
edge. Every cell is painted by itself, clipped, which makes edges that wrap and portals work like any other step.
"""

from collections.abc import Sequence
from functools import cache
from itertools import islice

import pygame

from game.scenes.snake import art
from game.snake.field import OPPOSITE, STEPS
from game.snake.game import Game, Snake
from game.snake.options import ORIGINAL, Options
from game.snake.run import Run
from game.ui import shapes
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.look import Look
from game.ui.painter import Painter
from game.ui.theme import BLACK, ORIGINAL_COLOURS, SNAKE_COLOURS, Colour, mix

BORDER = 5
_CLOCKWISE = {"R": "D", "D": "L", "L": "U", "U": "R"}
_Stamp = tuple[pygame.Surface, int, int, int, int]  # The part of a sprite of this width and height, placed in a cell.


class FieldView:
    def __init__(self, look: Look, box: Box, options: Options, turned: bool = False) -> None:
        self.look, self.turned, self._wraps = look, turned, options.mode == "wrap"
        self._columns, self._rows = options.size
        across, down = options.size[::-1] if turned else options.size
        room = look.rect(box.inset(BORDER))
        self._side = side = max(2, min(room.w // across, room.h // down))
        self.rect = pygame.Rect(0, 0, side * across, side * down)
        self.rect.center = room.center
        self.box = look.box(self.rect)
        self._is_original = options == ORIGINAL and not look.theme.outlined
        self.colours = ORIGINAL_COLOURS if self._is_original else SNAKE_COLOURS[look.theme_name]
        self.to_screen = _CLOCKWISE if turned else {way: way for way in STEPS}
        self.to_rules = {shown: way for way, shown in self.to_screen.items()}
        self.surface = shapes.opaque(self.rect.size)
        self._inset = max(side > 3, round(side * 0.14))
        self.sprite = cache(self._render)
        self._game: Game | None = None
        self._stamps: dict[int, list[_Stamp]] = {}
        self._live: set[int] = set()
        self._marked: set[int] = set()
        self._items: set[int] = set()
        self._steps = 0
        self._trail: dict[int, list[str]] = {}
        self._path: Sequence[int] = ()
        self._key: object = None

    def paint_border(self, painter: Painter) -> None:
        colour = mix(self.colours.field, self.colours.wall, 0.15) if self._wraps else self.colours.wall
        painter.fill(self.box.inset(-BORDER), colour, BORDER + 3)

    def _corner(self, cell: int) -> tuple[int, int]:
        y, x = divmod(cell, self._columns)
        return ((self._rows - 1 - y) * self._side, x * self._side) if self.turned else (x * self._side, y * self._side)

    def cell_box(self, cell: int) -> Box:
        return self.look.box(pygame.Rect(self._corner(cell), (self._side, self._side)).move(self.rect.topleft))

    def draw(self, canvas: Canvas, run: Run, fraction: float, path: Sequence[int] = ()) -> None:
        for rect in self.update(run, fraction, path):
            canvas.touch(rect.move(self.rect.topleft))
        canvas.layer(self.paint, None)

    def paint(self, painter: Painter) -> None:
        painter.sprites.append((self.surface, self.rect.topleft))

    def update(self, run: Run, fraction: float, path: Sequence[int] = ()) -> list[pygame.Rect]:
        game = run.game
        travelled = round(fraction * self._side)
        key = game, game.steps, travelled, len(path), *map(run.facing, range(len(game.snakes)))
        if key == self._key:
            return []
        self._key, rects = key, []
        if game is not self._game:
            rects.append(self._begin(game))
        live = {cell for snake in game.snakes for cell in (snake.body[0], snake.body[1], snake.body[-1], snake.vacated)}
        cells = live | self._live
        if game.steps != self._steps or len(path) != len(self._path) or rects:
            cells |= self._changed_by_steps(game, path)
        self._live = {cell for cell in live if cell is not None}
        for cell in cells:
            if cell is not None and (stamps := self._stamps_of(run, cell, travelled)) != self._stamps.get(cell, []):
                rects.append(self._repaint(cell, stamps))
        self.surface.set_clip(None)
        return rects

    def _begin(self, game: Game) -> pygame.Rect:
        self._game, self._stamps, self._marked, self._steps, self._trail = game, {}, set(), game.steps, {}
        self.surface.fill(self.colours.field)
        for y in range(self._rows):
            for x in range(1 - y % 2, self._columns, 2):
                self.surface.fill(self.colours.checker, (self._corner(y * self._columns + x), (self._side, self._side)))
        return self.surface.get_rect()

    def _changed_by_steps(self, game: Game, path: Sequence[int]) -> set[int]:
        items = {cell for cell in (*game.food, game.poison, game.bonus) if cell is not None}
        marked = game.occupied.union(game.field.walls, game.field.portals)
        cells = (marked ^ self._marked) | items | self._items
        for snake in game.snakes:
            cells.update(islice(snake.body, game.steps - self._steps + 2))
        trail = _trail(game, path)
        cells.update(cell for cell in trail.keys() | self._trail.keys() if trail.get(cell) != self._trail.get(cell))
        self._marked, self._items, self._steps, self._trail, self._path = marked, items, game.steps, trail, path
        return cells

    def _repaint(self, cell: int, stamps: list[_Stamp]) -> pygame.Rect:
        surface, (left, top) = self.surface, self._corner(cell)
        rect = pygame.Rect(left, top, self._side, self._side)
        surface.set_clip(rect)
        surface.fill(self.colours.checker if sum(divmod(cell, self._columns)) % 2 else self.colours.field)
        for sprite, x, y, width, height in stamps:
            surface.blit(sprite, (left + x, top + y), (0, 0, width, height))
        self._stamps[cell] = stamps
        return rect

    def _stamps_of(self, run: Run, cell: int, travelled: int) -> list[_Stamp]:
        game, side = run.game, self._side
        stamps = [
            self._bar(self.colours.path, way, -side // 14, side, side * 3 // 7) for way in self._trail.get(cell, ())
        ]
        if kind := _item_in(game, cell, travelled < side * 0.7):
            stamps.append((self.sprite("diamond" if kind == "food" and self._is_original else kind), 0, 0, side, side))
        for player, snake in enumerate(game.snakes):
            if cell == snake.vacated or (cell in game.occupied and (len(game.snakes) == 1 or cell in snake.body)):
                stamps += self._snake_stamps(run, player, cell, travelled if snake.advanced else side)
        return stamps

    def _snake_stamps(self, run: Run, player: int, cell: int, travelled: int) -> list[_Stamp]:
        snake, side = run.game.snakes[player], self._side
        bars, discs, head = _shape_in(snake, cell, travelled, side)
        stamps, colour = [], self.colours.bodies[player]
        for paint, drop in (mix(self.colours.field, BLACK, 0.2), self._inset * 2 // 3), (colour, 0):
            parts = [self._bar(paint, way, start, end, self._inset) for way, start, end in bars]
            parts += [self._centred(self.sprite("disc", paint), way, offset) for way, offset in discs]
            stamps += [(sprite, x, y + drop, width, height) for sprite, x, y, width, height in parts]
        if head:
            face = self.sprite("head", self.colours.heads[player], self.to_screen[run.facing(player)], snake.crashed)
            stamps.append(self._centred(face, *head))
        return stamps

    def _bar(self, colour: Colour, way: str, start: int, end: int, inset: int) -> _Stamp:
        """From `start` to `end` pixels out from the cell's centre."""
        side, (dx, dy) = self._side, STEPS[self.to_screen[way]]
        end = min(end, side - side // 2)
        near = side // 2 + start if dx + dy > 0 else side - side // 2 - end
        length, thickness, solid = max(0, end - start), side - 2 * inset, self.sprite("solid", colour)
        return (solid, near, inset, length, thickness) if dx else (solid, inset, near, thickness, length)

    def _centred(self, sprite: pygame.Surface, way: str, offset: int) -> _Stamp:
        (dx, dy), width = STEPS[self.to_screen[way]], sprite.get_width()
        margin = (self._side - width) // 2
        return sprite, margin + dx * offset, margin + dy * offset, width, width

    def _render(self, kind: str, colour: Colour = BLACK, facing: str = "", crashed: bool = False) -> pygame.Surface:
        if kind == "solid":
            solid = shapes.opaque((self._side, self._side))
            solid.fill(colour)
            return solid
        if kind == "disc":
            return shapes.disc(self._side - 2 * self._inset, colour)
        return (
            art.head(self._side, colour, facing, crashed)
            if kind == "head"
            else art.item(kind, self._side, self.colours)
        )


def _shape_in(
    snake: Snake, cell: int, travelled: int, side: int
) -> tuple[list[tuple[str, int, int]], list[tuple[str, int]], tuple[str, int] | None]:
    """The bars, discs and head that lie in one cell, when the ends are `travelled` pixels from their last cells."""
    bars, discs, head, to_go = [], [], None, side - travelled
    if cell == snake.vacated and to_go:
        bars.append((snake.left[cell], travelled, side))
        discs.append((snake.left[cell], travelled))
    back = OPPOSITE[snake.entered[cell]]
    if cell == snake.body[0]:
        bars.append((back, to_go, side))
        discs.append(head := (back, to_go))
    elif cell != snake.vacated:
        is_neck = cell == snake.body[1]
        bars.append((snake.left[cell], 0, travelled if is_neck else side))
        discs.append((back, 0))
        if is_neck and to_go:
            discs.append(head := (snake.left[cell], travelled))
        if cell != snake.body[-1]:
            bars.append((back, 0, side))
        elif snake.vacated is not None:
            bars.append((back, 0, to_go))
            discs.append((back, to_go))
    return bars, discs, head


def _item_in(game: Game, cell: int, is_still_seen: bool) -> str:
    """What has just been eaten stays in sight until the head has reached it."""
    if cell in game.food:
        return "food"
    if cell in (game.poison, game.bonus):
        return "poison" if cell == game.poison else "bonus"
    if game.field.solid(cell):
        return "wall" if cell in game.field.walls else "portal"
    return next((kind for kind, where, _ in game.meals if where == cell), "") if is_still_seen else ""


def _trail(game: Game, path: Sequence[int]) -> dict[int, list[str]]:
    """For each cell of the autopilot's path, the ways in which the path leaves it."""
    trail: dict[int, list[str]] = {}
    ways = {1: "R", -1: "L", game.field.columns: "D", -game.field.columns: "U"}
    before = game.snakes[0].head
    for cell in path:
        if way := ways.get(cell - before):
            trail.setdefault(before, []).append(way)
            trail.setdefault(cell, []).append(OPPOSITE[way])
        before = cell
    return trail
