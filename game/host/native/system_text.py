"""Sets text in the desktop's own fonts, taking for each letter the first font that has it."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby

import pygame

from game.host.system_text import BASELINE, LINE_HEIGHT

# These fonts of Windows, macOS and Linux have many scripts, or emoji. Every other one is tried after them.
_LIKELY = """segoeui helveticaneue notosans dejavusans microsoftyahei yugothic malgungothic nirmalaui pingfangsc
    hiraginosans applesdgothicneo notosanscjksc arialunicodems"""
_EMOJI = ("segoeuiemoji", "applecoloremoji", "notocoloremoji")
# A font joins and orders these scripts' letters only when it is told which one it is setting.
_SCRIPTS = {
    name: name[:4].title() for name in ("ARABIC", "HEBREW", "DEVANAGARI", "BENGALI", "TELUGU", "SINHALA", "THAI")
} | {"GURMUKHI": "Guru", "GUJARATI": "Gujr", "TAMIL": "Taml", "KANNADA": "Knda", "MALAYALAM": "Mlym", "KHMER": "Khmr"}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_PROBE_PIXELS = 200  # At this size no letter shares all its measures with the box for a missing one.

Face = tuple[str | None, str]  # A face is a font's file, or None for pygame's own, and a script.


class DesktopText:
    def width(self, text: str, pixels: int) -> int:
        return self.render(text, pixels, (0, 0, 0)).get_width()

    def render(self, text: str, pixels: int, colour: tuple[int, ...]) -> pygame.Surface:
        runs = _runs(text.lstrip("\u200e\u200f"))  # Either mark gives the line its paragraph's direction.
        first_with_letters = next((face for face, letters in runs if any(map(str.isalpha, letters))), (None, ""))
        if text.startswith("\u200f") or (first_with_letters[1] in _RIGHT_TO_LEFT and not text.startswith("\u200e")):
            runs.reverse()
        pieces = [_set(face, letters, pixels, colour) for face, letters in runs]
        size = max(1, sum(piece.get_width() for piece, _ in pieces)), max(1, round(pixels * LINE_HEIGHT))
        line, x = pygame.Surface(size, pygame.SRCALPHA), 0
        for piece, ascent in pieces:
            line.blit(piece, (x, round(pixels * BASELINE - ascent)))
            x += piece.get_width()
        return line


def _runs(text: str) -> list[tuple[Face, str]]:
    faces: list[Face] = []
    for letter in text.replace("\0", " "):
        joins_the_last = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf", "Sk")
        is_between_words = letter == " " and faces and faces[-1][1] in _RIGHT_TO_LEFT
        faces.append(faces[-1] if faces and (joins_the_last or is_between_words) else _face(letter))
    grouped = groupby(zip(faces, text.replace("\0", " "), strict=True), lambda pair: pair[0])
    return [(face, "".join(letter for _, letter in pairs)) for face, pairs in grouped]


def _set(face: Face, letters: str, pixels: int, colour: tuple[int, ...]) -> tuple[pygame.Surface, float]:
    """Returns the letters' picture, and how far its top lies above the baseline."""
    font = _font(face, pixels)
    if not font.size(letters)[0]:
        return pygame.Surface((0, 0)), 0
    picture = font.render(letters, True, colour)
    if _font(face, pixels * 2).get_height() != font.get_height():
        return picture, font.get_ascent()
    # Coloured emoji are pictures of one size.
    return pygame.transform.smoothscale_by(picture, 1.2 * pixels / picture.get_height()), 0.95 * pixels


@lru_cache(maxsize=32)
def _font(face: Face, pixels: int) -> pygame.Font:
    font = pygame.Font(face[0], pixels)
    if face[1]:
        font.set_script(face[1])
        font.set_direction(pygame.DIRECTION_RTL if face[1] in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return font


@cache
def _face(letter: str) -> Face:
    is_emoji = unicodedata.category(letter) == "So" and letter >= "\u2600"
    names = [*(_EMOJI if is_emoji else ()), *_LIKELY.split(), *sorted(pygame.font.get_fonts())]
    files = filter(None, map(_file, names))
    script = _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], "") if not letter.isdigit() else ""
    return next((file for file in files if _has(file, letter)), None), script


@cache
def _file(name: str) -> str | None:
    return pygame.font.match_font(name, bold=True) if name in pygame.font.get_fonts() else None


def _has(file: str, letter: str) -> bool:
    try:
        font = _font((file, ""), _PROBE_PIXELS)
        if font.metrics(letter) != font.metrics("\uffff"):
            return True
        # All the letters of some fonts have one size, so only their pixels tell.
        pictures = [pygame.image.tobytes(font.render(each, True, "black"), "RGBA") for each in (letter, "\uffff")]
    except (pygame.error, OSError, ValueError):
        return False
    return pictures[0] != pictures[1]
