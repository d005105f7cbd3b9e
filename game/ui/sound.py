"""Short sounds, synthesised when first heard."""

from array import array
from math import pi, sin

import pygame

_RATE = 22_050
_SCALE = (392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319)  # Pentatonic, so any run of it is a tune.
_SNAP = (1760, 9, 0.2)
# Each is a run of notes: hertz, milliseconds, and loudness out of 1.
_TUNES = {
    "move": ((330, 45, 0.22),),
    "lift": ((440, 35, 0.12),),
    "refuse": ((165, 70, 0.2),),
    "deal": ((262, 40, 0.15), (330, 40, 0.15), (392, 60, 0.15)),
    "food": ((587, 45, 0.25), (880, 80, 0.25)),
    "bonus": ((784, 50, 0.25), (988, 50, 0.25), (1319, 110, 0.25)),
    "poison": ((311, 70, 0.25), (233, 120, 0.25)),
    "count": ((523, 70, 0.18),),
    "crash": ((147, 90, 0.4), (98, 220, 0.4)),
    "win": ((523, 100, 0.25), (659, 100, 0.25), (784, 100, 0.25), (1047, 320, 0.25)),
    "fanfare": (*((hertz, 90, 0.25) for hertz in (523, 659, 784, 1047, 784, 1047)), (1319, 420, 0.25)),
    "star-1": ((784, 220, 0.2),),
    "star-2": ((1047, 220, 0.2),),
    "star-3": ((1319, 420, 0.2),),
    **{f"right-{step}": (_SNAP, (hertz, 240, 0.26)) for step, hertz in enumerate(_SCALE, 1)},
}
VIBRATION_MS = {"move": 6, "food": 10, "bonus": 14, "poison": 25, "crash": 50, "win": 30, "fanfare": 60}
VIBRATION_MS |= {name: 14 for name in _TUNES if name.startswith("right-")}


def rising_note(run: int) -> str:
    """Names the sound for the latest of `run` right moves in a row. Past the top, it climbs the upper half again."""
    top, half = len(_SCALE), len(_SCALE) // 2
    step = run if run <= top else half + 1 + (run - top - 1) % half
    return f"right-{step}"


def samples(name: str) -> bytes:
    """Returns a sound as signed 16-bit mono. Each note is whole cycles that fade to nothing, so none clicks."""
    wave = array("h")
    for hertz, ms, loudness in _TUNES[name]:
        period = round(_RATE / hertz)
        cycle = [sin(2 * pi * at / period) + 0.25 * sin(4 * pi * at / period) for at in range(period)]
        cycles = max(1, hertz * ms // 1000)
        for index in range(cycles):
            level = 26_000 * loudness * (1 - index / cycles) ** 2
            wave.extend([int(level * height) for height in cycle])
    return wave.tobytes()


class Speaker:
    def __init__(self, buffer: int) -> None:
        self._buffer = buffer
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self.silent = False

    def open(self) -> bool:
        """Opens the sound device, and tells whether there is one. The first call can take a moment."""
        try:
            if not (self.silent or pygame.mixer.get_init()):
                pygame.mixer.init(_RATE, -16, 1, self._buffer, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.silent = True
        return not self.silent

    def play(self, name: str) -> None:
        if self.open():
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(buffer=samples(name))
            self._sounds[name].play()
