"""Finds the tiles that need a number because the eye could take them for one another."""

from operator import sub

import pygame

from game.puzzle.board import Size

_SAMPLES = 4
# These are differences in one channel, out of 255. A shade is hard to place, so plain tiles must differ by more.
_ALIKE_MEAN, _PLAIN_ALIKE_MEAN, _ALIKE_MOST, _PLAIN = 9, 20, 56, 48


def look_alikes(picture: pygame.Surface, size: Size) -> set[int]:
    """Returns the tiles that the eye could take for one another, such as those of a plain sky."""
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
