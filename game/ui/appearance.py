"""Keeps the look in step with the display, the theme and the language."""

import json
from pathlib import Path

from game.host.protocol import Host
from game.languages import language_assets
from game.ui import language, shapes
from game.ui.canvas import Canvas
from game.ui.look import Look
from game.ui.text import Typesetter
from game.ui.theme import Colour, theme_for

_SHARPEST_RATIO = 3.0
_SLOW_FRAME_MS, _PATIENCE = 14, 45
_QUICK_FRAME_MS, _QUICK_FRAMES = 4, 300  # A frame this quick would not be slow with the next ratio's pixels.


class Appearance:
    canvas: Canvas

    def __init__(self, host: Host) -> None:
        self._host = host
        self.language = ""
        self.most_ratio = _SHARPEST_RATIO
        self._typesetter: Typesetter | None = None
        self._surface_for: object = None
        self._look_for: object = None
        self._strain = self._quick_frames = 0

    def speak(self, wanted: str) -> bool:
        """Changes to a language. Returns False while its files are on their way."""
        paths = {"text": "fonts/text.ttf", "icons": "fonts/icons.ttf", **language_assets(wanted)}
        files = {role: file for role, path in paths.items() if (file := self._host.asset(path))}
        if len(files) < len(paths):
            return False
        language.use(json.loads(Path(files.pop("words")).read_bytes()) if "words" in files else {})
        self.language, self._typesetter = wanted, Typesetter(files, self._host.system_text)
        return True

    def refresh(self, theme_name: str, tint: Colour | None) -> Look:
        """Makes a new look and a new canvas if anything that they depend on has changed."""
        host = self._host
        assert self._typesetter
        ratio = min(host.display.ratio, self.most_ratio)
        look_for = host.display, ratio, theme_name, tint, self._typesetter, host.preferences.text_scale
        if look_for != self._look_for:
            screen = self.canvas.screen if (host.display, ratio) == self._surface_for else host.surface(ratio)
            shapes.match_screen(screen)
            theme = theme_for(theme_name, host.site.accent, tint)
            text_scale = host.preferences.text_scale
            look = Look(screen.get_size(), host.display.width, theme_name, self._typesetter, theme, text_scale)
            self.canvas, self._surface_for, self._look_for = Canvas(screen, look), (host.display, ratio), look_for
        return self.canvas.look

    def sharpen(self) -> None:
        """Returns to full sharpness, which another screen may well afford."""
        self.most_ratio, self._strain = _SHARPEST_RATIO, 0

    def drew_in(self, ms: float) -> None:
        """Trades sharpness for smoothness on a device that keeps missing frames, and back when it no longer does."""
        self._quick_frames = self._quick_frames + 1 if ms < _QUICK_FRAME_MS else 0
        if self._quick_frames >= _QUICK_FRAMES:
            self._quick_frames, self.most_ratio = 0, min(_SHARPEST_RATIO, self.most_ratio * 3 / 2)
        self._strain = self._strain + 1 if ms > _SLOW_FRAME_MS else max(0, self._strain - 1)
        if self._strain >= _PATIENCE:
            self._strain = 0
            self.most_ratio = max(1.0, min(self._host.display.ratio, self.most_ratio) * 2 / 3)
