"""Keeps the look in step with the display, the theme and the language."""

import json

from game.scenes.stage import Stage
from game.ui import language, shapes
from game.ui.canvas import Canvas
from game.ui.look import Look
from game.ui.text import Typesetter

_SHARPEST_RATIO = 3.0
_SLOW_FRAME_MS, _PATIENCE = 14, 45


class Appearance:
    canvas: Canvas

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.most_ratio = _SHARPEST_RATIO
        self._typesetter: Typesetter | None = None
        self._key: tuple[object, ...] = (None,)
        self._asked: object = None
        self._strain = 0

    def refresh(self, give_up: bool = False) -> bool:
        """False while there is nothing to draw with. `give_up` settles for English until a font arrives."""
        stage, host = self._stage, self._stage.host
        settings, preferences = stage.settings, host.preferences
        wanted = preferences.language if settings.language == "auto" else settings.language
        if not self._typesetter or (wanted != stage.language and self._asked != (wanted, stage.pictures.arrivals)):
            self._asked = wanted, stage.pictures.arrivals
            if not self._speak(wanted) and give_up:
                self._speak("en")
        if not self._typesetter:
            return False
        theme = preferences.theme if settings.theme == "auto" else settings.theme
        key = (host.display, min(host.display.ratio, self.most_ratio)), theme, self._typesetter
        if key != self._key:
            screen = host.surface(key[0][1]) if key[0] != self._key[0] else self.canvas.screen
            shapes.match_screen(screen)
            stage.look = Look(screen.get_size(), host.display.width, theme, self._typesetter)
            self.canvas, self._key = Canvas(screen, stage.look), key
        return True

    def _speak(self, wanted: str) -> bool:
        paths = {"text": "fonts/text.ttf", "icons": "fonts/icons.ttf"}
        if wanted != "en":
            paths |= {"wide": f"fonts/{wanted}.ttf", "words": f"translations/{wanted}.json"}
        files = {role: file for role, path in paths.items() if (file := self._stage.host.asset(path))}
        if len(files) < len(paths):
            return False
        words = {}
        if "words" in files:
            with open(files.pop("words"), "rb") as opened:
                words = json.loads(opened.read().decode())
        language.use(words)
        self._stage.language = wanted
        self._typesetter = Typesetter(files)
        return True

    def drew_in(self, ms: float) -> None:
        """Trades sharpness for smoothness on a device that keeps missing frames."""
        self._strain = self._strain + 1 if ms > _SLOW_FRAME_MS else max(0, self._strain - 1)
        if self._strain >= _PATIENCE:
            self._strain = 0
            self.most_ratio = max(1.0, min(self._stage.host.display.ratio, self.most_ratio) * 2 / 3)
