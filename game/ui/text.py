"""Measures, wraps and renders text. Nunito sets Latin letters and digits in every language."""

from itertools import groupby

import pygame

from game.ui import shapes
from game.ui.theme import Colour

FIRST_WIDE = "\u2e80"
_NEVER_FIRST = "、。，．：；！？）」』”ーぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)"
_NEVER_LAST = "（「『“("
_MOST_OPEN_FONTS = 24


class Typesetter:
    def __init__(self, files: dict[str, str]) -> None:
        """`files` has the paths of the "text" and "icons" fonts, and perhaps of a "wide" one."""
        pygame.font.init()
        self.files = files
        self._fonts: dict[tuple[str, int], pygame.font.Font] = {}

    def font(self, face: str, pixels: int) -> pygame.font.Font:
        key = face, max(4, pixels)
        if key not in self._fonts:
            if len(self._fonts) >= _MOST_OPEN_FONTS:
                del self._fonts[next(iter(self._fonts))]
            self._fonts[key] = pygame.font.Font(self.files[face], key[1])
        return self._fonts[key]

    def _runs(self, text: str, pixels: int, wide_face: str) -> list[tuple[pygame.font.Font, str]]:
        if text.isascii() or wide_face not in self.files:
            return [(self.font("text", pixels), text)]
        runs = groupby(text, lambda letter: letter >= FIRST_WIDE)
        return [(self.font(wide_face if wide else "text", pixels), "".join(letters)) for wide, letters in runs]

    def width(self, text: str, pixels: int, wide_face: str = "wide") -> int:
        return sum(font.size(run)[0] for font, run in self._runs(text, pixels, wide_face))

    def render(self, text: str, pixels: int, colour: Colour, wide_face: str = "wide") -> pygame.Surface:
        """One line, with the middle of its digits and capitals half way down."""
        surface = shapes.clear((self.width(text, pixels, wide_face), round(pixels * 1.4)), colour)
        x, baseline = 0, round(pixels * 1.06)
        for font, run in self._runs(text, pixels, wide_face):
            if font.size(run)[0]:
                x += surface.blit(font.render(run, True, colour), (x, baseline - font.get_ascent())).w
        return surface

    def icon(self, letter: str, pixels: int, colour: Colour) -> pygame.Surface:
        glyph = self.font("icons", pixels).render(letter, True, colour)
        surface = shapes.clear(glyph.get_size(), colour)
        surface.blit(glyph, (0, 0))
        return surface

    def wrap(self, text: str, pixels: int, width: float) -> list[str]:
        lines = [""]
        for word in _words(text):
            if lines[-1] and self.width((lines[-1] + word).rstrip(), pixels) > width:
                lines.append("")
            lines[-1] += word
        return [line.rstrip() for line in lines]


def _words(text: str) -> list[str]:
    """Cuts wherever a line may end: after a space, and between wide letters unless punctuation clings."""
    words: list[str] = []
    for before, letter in zip(" " + text, text, strict=False):
        between_wide = max(before, letter) >= FIRST_WIDE and letter not in _NEVER_FIRST and before not in _NEVER_LAST
        if not words or (letter != " " and (before == " " or between_wide)):
            words.append("")
        words[-1] += letter
    return words
