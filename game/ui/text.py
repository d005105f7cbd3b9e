"""Measures, wraps and renders text. Nunito sets Latin letters and digits in every language."""

import re
from functools import lru_cache
from itertools import groupby

import pygame

from game.host.system_text import BASELINE, LINE_HEIGHT, SystemText
from game.ui import shapes
from game.ui.theme import Colour

FIRST_WIDE = "\u2e80"
SYSTEM_FACE = "system"
_NEVER_FIRST = "、。，．：；！？）」』”ーぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)"
_NEVER_LAST = "（「『“("
# A letter is a flag, or a character with its accents, Indic and Thai vowels, or an emoji's style, skin and parts.
_LETTER = (
    "[\U0001f1e6-\U0001f1ff]{2}|.(?:\u200d.|[\u0300-\u036f\u064b-\u065f\u0900-\u0903\u093a-\u094f\u0e31\u0e33-\u0e3a"
    "\u0e47-\u0e4e\u20e3\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f])*"
)
_LONGEST_WHOLE_WORD, _LONGEST_WHOLE_WIDE_WORD = 16, 7
_MOST_OPEN_FONTS = 24
_PROBE_PIXELS = 400  # At this size no letter shares all its measures with the box for a missing one.


class Typesetter:
    def __init__(self, files: dict[str, str], system: SystemText | None = None) -> None:
        """`files` has the paths of the "text" and "icons" fonts, and perhaps of a "wide" one.

        `system` sets any line with a letter that those lack.
        """
        pygame.font.init()
        self.files = files
        self._system = system
        self._has: dict[tuple[str, str], bool] = {}
        self._fonts: dict[tuple[str, int], pygame.font.Font] = {}
        self._wrapped = lru_cache(maxsize=256)(self._wrap)  # A form wraps all its notes again after any event.

    def font(self, face: str, pixels: int) -> pygame.font.Font:
        key = face, max(4, pixels)
        if key not in self._fonts:
            if len(self._fonts) >= _MOST_OPEN_FONTS:
                del self._fonts[next(iter(self._fonts))]
            self._fonts[key] = pygame.font.Font(self.files[face], key[1])
        return self._fonts[key]

    def face_for(self, text: str) -> str:
        """Returns a face that sets all the lines of a player's text alike."""
        return "wide" if self._has_letters(text.replace("\n", ""), "wide") else SYSTEM_FACE

    def _has_letters(self, text: str, wide_face: str) -> bool:
        if wide_face == SYSTEM_FACE:
            return False
        return text.isascii() or all(
            self._has_letter(wide_face if letter >= FIRST_WIDE else "text", letter) for letter in text
        )

    def _has_letter(self, face: str, letter: str) -> bool:
        if face not in self.files or letter > "\uffff":
            return False
        if (face, letter) not in self._has:
            measures, box = self.font(face, _PROBE_PIXELS).metrics(letter + "\uffff")
            self._has[face, letter] = measures != box
        return self._has[face, letter]

    def _runs(self, text: str, pixels: int, wide_face: str) -> list[tuple[pygame.font.Font, str]]:
        if text.isascii() or wide_face not in self.files:
            return [(self.font("text", pixels), text)]
        runs = groupby(text, lambda letter: letter >= FIRST_WIDE)
        return [(self.font(wide_face if wide else "text", pixels), "".join(letters)) for wide, letters in runs]

    def width(self, text: str, pixels: int, wide_face: str = "wide") -> int:
        if self._system and not self._has_letters(text, wide_face):
            return self._system.width(text, pixels)
        return sum(font.size(run)[0] for font, run in self._runs(text, pixels, wide_face))

    def render(self, text: str, pixels: int, colour: Colour, wide_face: str = "wide") -> pygame.Surface:
        """Renders one line, with the middle of its digits and capitals half way down."""
        surface = shapes.clear((self.width(text, pixels, wide_face), round(pixels * LINE_HEIGHT)), colour)
        if self._system and not self._has_letters(text, wide_face):
            surface.blit(self._system.render(text, pixels, colour), (0, 0))
            return surface
        x, baseline = 0, round(pixels * BASELINE)
        for font, run in self._runs(text, pixels, wide_face):
            if font.size(run)[0]:
                x += surface.blit(font.render(run, True, colour), (x, baseline - font.get_ascent())).w
        return surface

    def icon(self, letter: str, pixels: int, colour: Colour) -> pygame.Surface:
        glyph = self.font("icons", pixels).render(letter, True, colour)
        surface = shapes.clear(glyph.get_size(), colour)
        surface.blit(glyph, (0, 0))
        return surface

    def wrap(self, text: str, pixels: int, width: float, face: str = "wide") -> list[str]:
        return list(self._wrapped(text, pixels, width, face))

    def _wrap(self, text: str, pixels: int, width: float, face: str) -> list[str]:
        lines = [""]
        for word in _words(text):
            # A word that is wider than a line is cut: Thai has no spaces, and a person may type none.
            most_letters = _LONGEST_WHOLE_WIDE_WORD if max(word) >= FIRST_WIDE else _LONGEST_WHOLE_WORD
            is_too_wide = len(word) > most_letters and self.width(word.rstrip(), pixels, face) > width
            for piece in _letters(word) if is_too_wide else [word]:
                if lines[-1] and self.width((lines[-1] + piece).rstrip(), pixels, face) > width:
                    lines.append("")
                lines[-1] += piece
        return [line.rstrip() for line in lines]


def _letters(text: str) -> list[str]:
    """Splits a text into what a reader sees as single letters."""
    return list(text) if text.isascii() else re.findall(_LETTER, text, re.DOTALL)


def _words(text: str) -> list[str]:
    """Cuts wherever a line may end: after a space, and between wide letters unless punctuation clings."""
    words: list[str] = []
    letters = _letters(text)
    for before, letter in zip([" ", *letters], letters, strict=False):
        between_wide = max(before, letter) >= FIRST_WIDE and letter not in _NEVER_FIRST and before not in _NEVER_LAST
        between_wide &= not any("\uac00" <= each <= "\ud7a3" for each in (before, letter))  # Korean has spaces.
        between_wide &= not all("ァ" <= each <= "ー" for each in (before, letter))  # A run of katakana is one word.
        if not words or (letter != " " and (before == " " or between_wide)):
            words.append("")
        words[-1] += letter
    if len(words) > 1 and len(words[-1].rstrip(_NEVER_FIRST)) == 1 and words[-2][-1] >= FIRST_WIDE:
        words[-2:] = [words[-2] + words[-1]]  # One letter is never left alone on the last line.
    return words
