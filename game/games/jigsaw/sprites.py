"""Draws each piece once at one scale, with its bevel and its shadow."""

from itertools import product
from math import ceil, floor

import pygame

from game.games.jigsaw.cut import Cut
from game.ui import shapes
from game.ui.painter import Sprite
from game.ui.theme import BLACK, WHITE, Colour

_FINE = 2  # An outline is drawn so many times too large, and scaled down.
_CARDBOARD = (255, 246, 224)
_LIGHT_ALPHA, _SHADE_ALPHA, _SHADOW_ALPHA = 66, 74, 215


class PieceSprites:
    """Each sprite comes with its corner in the frame, in pixels. So joined pieces meet on one grid of pixels."""

    def __init__(self, cut: Cut, picture: pygame.Surface, scale: float) -> None:
        """`scale` is how many pixels one of the table's units takes."""
        self.cut, self.scale, self._picture = cut, scale, picture
        side_px = cut.side * scale
        self._fineness = 2 if side_px < 40 else 4 if side_px < 130 else 8
        self._bevel_px = max(1, round(side_px**0.6 / 7))
        self.shadow_px = 3 * self._bevel_px + 2
        self.reach = cut.overhang + (2 * self.shadow_px + 2) / scale  # Nothing is drawn further out of a cell.
        self.faces: dict[int, Sprite] = {}
        self.shadows: dict[int, Sprite] = {}

    @property
    def cost_px(self) -> float:
        """This is about how many pixels one sprite has."""
        return (self.cut.cell.real * self.scale * 1.4 + 8) * (self.cut.cell.imag * self.scale * 1.4 + 8)

    def face(self, piece: int) -> Sprite:
        if piece not in self.faces:
            self.faces[piece] = self._face(piece)
        return self.faces[piece]

    def shadow(self, piece: int) -> Sprite:
        """It goes under a loose piece. Its rim of cardboard sets the piece off from any picture beneath."""
        if piece not in self.shadows:
            self.shadows[piece] = self._shadow(*self.face(piece))
        return self.shadows[piece]

    def keep_only(self, pieces: set[int]) -> None:
        self.faces = {piece: sprite for piece, sprite in self.faces.items() if piece in pieces}
        self.shadows = {piece: sprite for piece, sprite in self.shadows.items() if piece in pieces}

    def _outline(self, piece: int, margin_px: int) -> tuple[pygame.Rect, list[tuple[float, float]]]:
        """Gives a rectangle round the piece, and the outline for a surface of `_FINE` times its size."""
        points = self.cut.outline(piece, self._fineness)
        xs, ys, scale = [point.real for point in points], [point.imag for point in points], self.scale
        left, top = floor(min(xs) * scale) - margin_px, floor(min(ys) * scale) - margin_px
        rect = pygame.Rect(left, top, ceil(max(xs) * scale) + margin_px - left, ceil(max(ys) * scale) + margin_px - top)
        fine = scale * _FINE
        return rect, [(x * fine - left * _FINE, y * fine - top * _FINE) for x, y in zip(xs, ys, strict=True)]

    def _face(self, piece: int) -> Sprite:
        rect, points = self._outline(piece, self._bevel_px + 1)
        large = shapes.rounded((rect.w * _FINE, rect.h * _FINE), 0, BLACK)
        pygame.draw.polygon(large, (*BLACK, 0), points)
        # Each piece overlaps its neighbours by half a pixel, so that no hairline of table shows between them.
        pygame.draw.lines(large, (*BLACK, 0), True, points, _FINE + 1)
        outside = pygame.transform.smoothscale(large, rect.size)

        face = shapes.rounded(rect.size, 0, BLACK)
        self._print(face, rect)
        light = outside.copy()
        light.fill((*WHITE, 0), None, pygame.BLEND_RGBA_MAX)
        for surface, alpha, way in (light, _LIGHT_ALPHA, 1), (outside, _SHADE_ALPHA, -1):
            surface.set_alpha(alpha)
            for step in self._bevel_px + 1, self._bevel_px // 2 + 1:
                face.blit(surface, (way * step, way * step))
        face.blit(outside, (1, 1))  # This darkens the cut on the lit sides too.
        outside.set_alpha(255)
        face.blit(outside, (0, 0), None, pygame.BLEND_RGBA_SUB)
        return face, rect.topleft

    def _print(self, face: pygame.Surface, rect: pygame.Rect) -> None:
        picture, frame = self._picture, self.cut.size * self.scale
        across, down = picture.get_width() / frame.real, picture.get_height() / frame.imag
        left, top = max(0, floor(rect.x * across)), max(0, floor(rect.y * down))
        right = min(picture.get_width(), ceil(rect.right * across) + 1)
        bottom = min(picture.get_height(), ceil(rect.bottom * down) + 1)
        x, y = round(left / across) - (left == 0), round(top / down) - (top == 0)
        size = ceil(right / across) + (right == picture.get_width()) - x, ceil(bottom / down) + 1 - y
        part = pygame.transform.smoothscale(picture.subsurface(left, top, right - left, bottom - top), size)
        face.blit(part, (x - rect.x, y - rect.y))

    def _shadow(self, face: pygame.Surface, corner: tuple[int, int]) -> Sprite:
        blur, edge = self.shadow_px, (self._bevel_px + 2) // 2
        size = face.get_width() + 2 * blur, face.get_height() + 2 * blur
        shadow = shapes.clear(size, BLACK)
        shadow.blit(face, (blur + blur // 4, blur + blur // 2))
        coarse = pygame.transform.smoothscale(shadow, [max(2, side * 3 // (2 * blur)) for side in size])
        coarse.fill((*BLACK, _SHADOW_ALPHA), None, pygame.BLEND_RGBA_MULT)
        pygame.transform.smoothscale(coarse, size, shadow)
        rim = silhouette(face, _CARDBOARD)
        shadow.fblits([(rim, (blur + x, blur + y)) for x, y in product((-edge, edge), repeat=2)])
        return shadow, (corner[0] - blur, corner[1] - blur)

    def halo(self, piece: int, colour: Colour, width_px: int) -> Sprite:
        """Gives the piece's outline as a line with a dark border."""
        rect, points = self._outline(piece, width_px + 1)
        large = shapes.clear((rect.w * _FINE, rect.h * _FINE), BLACK)
        for ink, radius in (BLACK, width_px * _FINE * 0.9), (colour, width_px * _FINE / 2):
            pygame.draw.lines(large, ink, True, points, round(2 * radius))
            for point in points:
                pygame.draw.circle(large, ink, point, radius)
        return pygame.transform.smoothscale(large, rect.size), rect.topleft


def silhouette(sprite: pygame.Surface, colour: Colour) -> pygame.Surface:
    shape = sprite.copy()
    shape.fill((*BLACK, 255), None, pygame.BLEND_RGBA_MIN)
    shape.fill((*colour, 0), None, pygame.BLEND_RGBA_MAX)
    return shape
