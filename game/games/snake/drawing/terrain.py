"""The lasting picture of a field: its ground, what stands still on it, and the snakes' bodies."""

from collections.abc import Iterable, Sequence

import pygame

from game.games.snake.drawing import body, ground, items, walls
from game.games.snake.drawing.body import Body, Piece
from game.games.snake.drawing.grid import FieldGrid
from game.games.snake.palettes import Palette
from game.snake.field import OPPOSITE, STEPS
from game.snake.position import Position
from game.ui import shapes
from game.ui.theme import Colour, mix

_CRACKED_STEPS = 8
_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class Terrain:
    def __init__(
        self, grid: FieldGrid, palette: Palette, game: Position, bodies: Sequence[tuple[Body, Colour]]
    ) -> None:
        self._grid, self._palette, self._game, self._bodies = grid, palette, game, bodies
        self.surface = shapes.opaque(grid.pixels)
        self._ground = ground.tiles(grid.side, palette, grid.columns, grid.rows)
        self.surface.fblits([(tile, grid.rect(cell).topleft) for cell, tile in enumerate(self._ground)])
        self._walls: dict[int, pygame.Surface] = {}
        self._fixtures: dict[int, pygame.Surface] = {}
        self._trail: dict[int, list[str]] = {}

    def survey(self, path: Sequence[int] = ()) -> set[int]:
        """Takes in what steps have changed, and returns those cells. `path` is the autopilot's."""
        changed = set()
        if len(self._walls) != len(self._game.field.walls):
            changed = self._game.field.walls - self._walls.keys()  # A new brick touches no other wall.
            self._walls |= {cell: self._wall(cell) for cell in changed}
        fixtures, trail = self._find_fixtures(), _trail(self._game, path)
        changed |= {cell for cell, _ in fixtures.items() ^ self._fixtures.items()}
        changed |= {cell for cell in trail.keys() | self._trail.keys() if trail.get(cell) != self._trail.get(cell)}
        self._fixtures, self._trail = fixtures, trail
        return changed

    def repaint(self, cells: Iterable[int]) -> list[pygame.Rect]:
        surface, palette, rects = self.surface, self._palette, []
        for cell in cells:
            rect = self._grid.rect(cell)
            surface.set_clip(rect)
            surface.blit(self._ground[cell], rect)
            for way in self._trail.get(cell, ()):
                end = self._grid.point(cell, way, 0.5)
                pygame.draw.line(surface, mix(palette.field, palette.ink, 0.35), rect.center, end, rect.w // 7 + 1)
            if sprite := self._walls.get(cell) or self._fixtures.get(cell):
                surface.blit(sprite, rect)
            for shape, colour in self._bodies:
                if pieces := self._stubs(cell, shape) if cell in self._game.field.portals else shape.pieces.get(cell):
                    body.paint(surface, rect, pieces, colour, palette.checker)
            rects.append(rect)
        surface.set_clip(None)
        return rects

    def _stubs(self, portal: int, shape: Body) -> list[Piece]:
        """A body that passes through a portal narrows into its middle."""
        stubs, side = [], self._grid.side
        for way, (dx, dy) in STEPS.items():
            beside = self._game.field.offset(portal, dx, dy)
            for piece in () if beside is None else shape.pieces.get(beside, ()):
                if piece.step == self._grid.step(OPPOSITE[way]) and piece.start < side // 2 <= piece.end:
                    outward, inner, thin = self._grid.step(way), side // 5, piece.end_radius * 2 // 3
                    stubs.append(Piece(outward, inner, piece.end, thin, piece.end_radius))
                    stubs.append(Piece(outward, inner, inner, thin, thin))
        return stubs

    def _wall(self, cell: int) -> pygame.Surface:
        grid, field = self._grid, self._game.field
        x, y = field.xy(cell)
        # Past the edge a wall goes on as it is at the edge, so that it joins the field's frame.
        neighbours = frozenset(
            grid.offset(dx, dy)
            for dx, dy in _AROUND
            if max(0, min(grid.rows - 1, y + dy)) * grid.columns + max(0, min(grid.columns - 1, x + dx)) in field.walls
        )
        return walls.wall(grid.side, self._palette, neighbours)

    def _find_fixtures(self) -> dict[int, pygame.Surface]:
        game, grid, side = self._game, self._grid, self._grid.side
        fixtures = {cell: items.portal(side, index // 2) for index, cell in enumerate(game.field.portals)}
        for cell in game.marks:
            fixtures[cell] = items.mark(side, self._palette.ink)
        if game.gate is not None:
            fixtures[game.gate] = items.gate(side, game.is_gate_open, self._palette)
        for cell, until in game.stones.items():
            # Stones that were neighbours in the body were set one step apart.
            joins = tuple(
                grid.offset(*step)
                for step in STEPS.values()
                if (beside := game.field.offset(cell, *step)) in game.stones and abs(game.stones[beside] - until) <= 1
            )
            fixtures[cell] = items.stone(side, joins, until - game.steps <= _CRACKED_STEPS)
        return fixtures


def _trail(game: Position, path: Sequence[int]) -> dict[int, list[str]]:
    """Maps each cell of the autopilot's path to the ways in which the path leaves it."""
    trail: dict[int, list[str]] = {}
    ways = {1: "R", -1: "L", game.field.columns: "D", -game.field.columns: "U"}
    before = game.snakes[0].head if path else 0
    for cell in path:
        if way := ways.get(cell - before):
            trail.setdefault(before, []).append(way)
            trail.setdefault(cell, []).append(OPPOSITE[way])
        before = cell
    return trail
