"""Smooth shapes. pygame's own are jagged, so curves are drawn large and scaled down."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.ui.theme import WHITE, Colour

Size = tuple[int, int]
FINE = 4


def _filled(size: Size, colour: Colour) -> pygame.Surface:
    """Its channels are in the screen's order, which SDL blends fastest."""
    red, green, blue = _screen_masks
    surface = pygame.Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA, 32, (red, green, blue, 0xFF000000))
    surface.fill(colour)
    return surface


def clear(size: Size, colour: Colour = WHITE) -> pygame.Surface:
    """Returns a transparent surface. Scaling blends in the colour of unseen pixels too."""
    return _filled(size, (*colour[:3], 0))


def opaque(size: Size) -> pygame.Surface:
    return pygame.Surface((max(1, size[0]), max(1, size[1])), 0, 32, (*_screen_masks, 0))


def opaque_copy(source: pygame.Surface) -> pygame.Surface:
    surface = opaque(source.get_size())
    surface.blit(source, (0, 0))
    return surface


_screen_masks = [0xFF0000, 0xFF00, 0xFF]


def match_screen(screen: pygame.Surface) -> None:
    masks = screen.get_masks()[:3]
    if sum(masks) == 0xFFFFFF:
        _screen_masks[:] = masks


def smooth(size: Size, tint: Colour, paint: Callable[[pygame.Surface], object]) -> pygame.Surface:
    """Has `paint` draw on a surface FINE times as large, and scales that down."""
    large = clear((size[0] * FINE, size[1] * FINE), tint)
    paint(large)
    return pygame.transform.smoothscale(large, (max(1, size[0]), max(1, size[1])))


@lru_cache(maxsize=48)
def _disc_mask(diameter: int) -> pygame.Surface:
    radius = diameter * FINE // 2
    return smooth((diameter, diameter), WHITE, lambda large: pygame.draw.circle(large, WHITE, (radius, radius), radius))


def round_off(surface: pygame.Surface, radius: int) -> pygame.Surface:
    """Makes the corners of a surface from `clear` transparent."""
    width, height = surface.get_size()
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        mask = _disc_mask(2 * radius)
        for x, mask_x in (0, 0), (width - radius, radius):
            for y, mask_y in (0, 0), (height - radius, radius):
                surface.blit(mask, (x, y), (mask_x, mask_y, radius, radius), pygame.BLEND_RGBA_MULT)
    return surface


def rounded(size: Size, radius: int, colour: Colour) -> pygame.Surface:
    return round_off(_filled(size, colour), radius)


def rounded_picture(picture: pygame.Surface, radius: int) -> pygame.Surface:
    surface = _filled(picture.get_size(), WHITE)
    surface.blit(picture, (0, 0))
    return round_off(surface, radius)


def disc(diameter: int, colour: Colour) -> pygame.Surface:
    return rounded((diameter, diameter), diameter // 2, colour)


def outline(size: Size, radius: int, width: int, colour: Colour) -> pygame.Surface:
    surface = rounded(size, radius, colour)
    hole = rounded((size[0] - 2 * width, size[1] - 2 * width), max(0, radius - width), (0, 0, 0, 255))
    surface.blit(hole, (width, width), None, pygame.BLEND_RGBA_SUB)
    return surface


def shadow(size: Size, radius: int, blur: int, colour: Colour) -> pygame.Surface:
    """Returns a soft shadow for a box of this size, reaching `blur` pixels past each side."""
    whole = size[0] + 2 * blur, size[1] + 2 * blur
    surface = clear(whole, colour)
    surface.blit(rounded(size, radius, colour), (blur, blur))
    coarse = pygame.transform.smoothscale(surface, [max(1, side // max(1, blur * 2 // 3)) for side in whole])
    return pygame.transform.smoothscale(coarse, whole)
