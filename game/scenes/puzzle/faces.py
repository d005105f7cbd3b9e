"""What is printed on the tiles: parts of a picture, numbers, or both."""

from collections.abc import Container
from functools import cached_property
from operator import sub

import pygame

from game.puzzle.board import Size
from game.scenes.pictures import covering
from game.ui import shapes
from game.ui.look import Look
from game.ui.theme import BLACK, ON_SCHEME, SCHEME, WHITE, Colour, mix

_SAMPLES = 4
# Differences in one channel, out of 255. A shade is hard to place, so plain tiles must differ by more.
_ALIKE_MEAN, _PLAIN_ALIKE_MEAN, _ALIKE_MOST, _PLAIN = 9, 20, 56, 48


def look_alikes(picture: pygame.Surface, size: Size) -> set[int]:
    """The tiles that the eye could take for one another, such as those of a plain sky."""
    columns, rows = size
    small = pygame.transform.smoothscale(picture, (columns * _SAMPLES, rows * _SAMPLES))
    prints = []
    for cell in range(columns * rows):
        part = small.subsurface(cell % columns * _SAMPLES, cell // columns * _SAMPLES, _SAMPLES, _SAMPLES)
        samples = pygame.image.tobytes(part, "RGB")
        is_plain = all(max(samples[channel::3]) - min(samples[channel::3]) <= _PLAIN for channel in range(3))
        prints.append((sum(samples), samples, is_plain, cell + 1))
    prints.sort()
    count, alike = _SAMPLES * _SAMPLES * 3, set()
    for index, (total, samples, is_plain, tile) in enumerate(prints):
        for other_total, other_samples, other_is_plain, other in prints[index + 1 :]:
            if other_total - total > count * (_PLAIN_ALIKE_MEAN if is_plain else _ALIKE_MEAN):
                break
            if tile not in alike or other not in alike:
                differences = list(map(abs, map(sub, samples, other_samples)))
                mean = _PLAIN_ALIKE_MEAN if is_plain and other_is_plain else _ALIKE_MEAN
                if sum(differences) <= count * mean and max(differences) <= _ALIKE_MOST:
                    alike |= {tile, other}
    return alike


class Faces:
    def __init__(
        self, look: Look, size: Size, cell: Size, picture: pygame.Surface | None, numbered: Container[int], colours: str
    ) -> None:
        self._look, self._size, self._cell, self._numbered, self._colours = look, size, cell, numbered, colours
        self._whole_size = size[0] * cell[0], size[1] * cell[1]
        self._picture = covering(picture, self._whole_size) if picture else None
        self._seam = max(1, min(look.px(2.5), round(min(cell) * 0.025)))
        self.radius = min(look.px(11), round(min(cell) * 0.14))
        self._face_size = max(1, cell[0] - 2 * self._seam), max(1, cell[1] - 2 * self._seam)
        # pygame would blend a face's soft corners into translucent black as if it were solid, and leave dark specks.
        shade = mix(look.theme.tray, BLACK, 0.2)
        self._ground = shapes.clear(cell, shade)
        self._ground.blit(shapes.shadow(self._face_size, self.radius, self._seam, shade), (0, self._seam * 2 // 3))
        self.tiles = [self._ground, *map(self._tile, range(1, size[0] * size[1] + 1))]
        self._small: pygame.Surface | None = None
        self._lifted: tuple[int, pygame.Surface] | None = None

    def _corner(self, tile: int) -> Size:
        return (tile - 1) % self._size[0] * self._cell[0], (tile - 1) // self._size[0] * self._cell[1]

    def _scheme(self, tile: int) -> Colour | None:
        y, x = divmod(tile - 1, self._size[0])
        if self._colours == "plain":
            return None
        return SCHEME[(y if self._colours == "rows" else 2 * min(x, y) + (x < y)) % len(SCHEME)]

    def _face(self, tile: int) -> pygame.Surface:
        face = shapes.clear(self._face_size)
        if self._picture:
            face.fill(WHITE)
            x, y = self._corner(tile)
            face.blit(self._picture, (-x - self._seam, -y - self._seam))
            if tile in self._numbered or self._scheme(tile):
                self._badge(face, tile)
        else:
            self._number(face, face.get_rect(), tile)
        if self._look.theme.outlined:  # Or a dark tile would pass for the gap.
            face.blit(self._outline, (0, 0))
        return shapes.round_off(face, self.radius)

    @cached_property
    def _outline(self) -> pygame.Surface:
        return shapes.outline(self._face_size, self.radius, max(1, self._look.px(1)), self._look.theme.edge)

    def _tile(self, tile: int) -> pygame.Surface:
        sprite = self._ground.copy()
        sprite.blit(self._face(tile), (self._seam, self._seam))
        return sprite

    def _number(self, surface: pygame.Surface, rect: pygame.Rect, tile: int) -> None:
        theme, scheme = self._look.theme, self._scheme(tile)
        surface.fill(scheme or theme.tile, rect)
        ink = ON_SCHEME if scheme or theme.outlined else theme.ink
        digits = self._look.typesetter.render(str(tile), round(min(self._cell) * 0.46), ink)
        surface.blit(digits, digits.get_rect(center=rect.center))

    def _badge(self, face: pygame.Surface, tile: int) -> None:
        look, scheme = self._look, self._scheme(tile)
        pixels = min(look.px(20), max(min(look.px(11), min(self._cell) // 2), min(self._cell) // 6))
        digits = look.typesetter.render(str(tile), pixels, ON_SCHEME if scheme else WHITE)
        height = digits.get_height()
        width = max(height, digits.get_width() + pixels // 2)
        pill = shapes.rounded((width, height), height // 2, scheme or (0, 0, 0, 175))
        corner = self._seam * 2
        face.blit(digits, digits.get_rect(center=face.blit(pill, (corner, corner)).center))

    def lifted(self, tile: int) -> pygame.Surface:
        """A little larger, over a wider shadow."""
        if self._lifted is None or self._lifted[0] != tile:
            growth, blur = min(self._look.px(12), min(self._cell) // 6), min(self._look.px(8), min(self._cell) // 5 + 1)
            size = self._face_size[0] + growth, self._face_size[1] + growth
            sprite = shapes.clear((size[0] + 2 * blur, size[1] + 4 * blur), BLACK)
            sprite.blit(shapes.shadow(size, self.radius, blur, (*BLACK, 110)), (0, blur * 8 // 5))
            sprite.blit(pygame.transform.smoothscale(self._face(tile), size), (blur, 2 * blur))
            self._lifted = tile, sprite
        return self._lifted[1]

    def small(self, size: Size) -> pygame.Surface:
        if self._small is None or self._small.get_size() != size:
            whole = self._picture or self._all_numbers()
            self._small = shapes.rounded_picture(pygame.transform.smoothscale(whole, size), self._look.px(10))
        return self._small

    @cached_property
    def whole(self) -> pygame.Surface:
        """The solved board, with no seams."""
        return shapes.rounded_picture(self._picture or self._all_numbers(), self.radius)

    def _all_numbers(self) -> pygame.Surface:
        surface = shapes.opaque(self._whole_size)
        for tile in range(1, len(self.tiles)):
            self._number(surface, pygame.Rect(self._corner(tile), self._cell), tile)
        return surface
