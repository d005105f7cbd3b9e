"""Holds the pictures that were last shown."""

from collections.abc import Hashable

import pygame


class PictureCache:
    """Small and large copies have separate limits, as a large one takes megabytes."""

    def __init__(self, most_small: int, most_large: int = 1) -> None:
        self._most = {True: most_small, False: most_large}
        self._held: dict[bool, dict[Hashable, pygame.Surface]] = {True: {}, False: {}}

    def get(self, key: Hashable, small: bool) -> pygame.Surface | None:
        if (picture := self._held[small].pop(key, None)) is not None:
            self._held[small][key] = picture  # The one that was last asked for is the last to be dropped.
        return picture

    def put(self, key: Hashable, small: bool, picture: pygame.Surface) -> None:
        held = self._held[small]
        held[key] = picture
        if len(held) > self._most[small]:
            del held[next(iter(held))]
