"""Plays the real desktop program with no screen: real pygame events in, the published state out, on a clock we turn."""

import gc
import os
import random
from collections import defaultdict
from datetime import date
from itertools import count

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game.app import App
from game.host.desktop import DesktopHost
from game.host.events import Notice, Pointer
from game.host.protocol import Preferences
from tests.driver import Driver

FRAME_MS = 1000 / 60
_DESKS = defaultdict(count)  # Two windows on one save must not draw the same ids.
ARROWS = {"U": pygame.K_UP, "D": pygame.K_DOWN, "L": pygame.K_LEFT, "R": pygame.K_RIGHT}


class TurnedClockHost(DesktopHost):
    def __init__(self, folder, size, preferences):
        super().__init__("https://example.test/play/", size)
        self.path, self.preferences = folder, preferences
        self.clock_ms, self.today, self.waiting = 0.0, "2026-12-25", []
        self.first_ms, self.zone_minutes = 1_798_000_000_000, 0
        self.errands_run, self.files_saved, self.vibrations = [], [], []

    def _wait(self, idle):
        return pygame.event.get()

    def events(self, idle):
        waiting, self.waiting = self.waiting, []
        self.errands.wait()  # So that no test depends on how fast another thread is.
        self.photo_folder.wait()
        return super().events(idle) + waiting

    def now_ms(self):
        self.clock_ms += 0.05  # Sliced work reads the clock until its time is up.
        return self.clock_ms

    def calendar(self):
        days = (date.fromisoformat(self.today) - date(2026, 12, 25)).days
        return self.today, self.first_ms + days * 86_400_000 + int(self.clock_ms)

    def run(self, errand, title):
        self.errands_run.append(errand)
        if errand.kind not in ("photo", "photos", "import", "open-gift"):
            super().run(errand, title)

    def utc_offset_minutes(self):
        return self.zone_minutes

    def _save(self, name, pieces, title, done):
        self.files_saved.append("".join(pieces))
        self.waiting.append(done())

    def vibrate(self, ms):
        self.vibrations.append(ms)


class Desk(Driver):
    def __init__(self, folder, link="", size=(390, 844), **preferences):
        # The game collects garbage at each change of screen, and need not search the test runner's objects then.
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self.folder, self.host, self._chance = folder, None, random.Random(f"{folder.name} {next(_DESKS[folder])}")
        self.open(link, size, **preferences)

    def open(self, link="", size=None, place=(), **preferences):
        """Starts the program, after killing it if it is running."""
        old = self.host
        if old:
            size = size or old.window.size
            old.close()
        self.host = TurnedClockHost(
            self.folder, size, (old.preferences if old else Preferences())._replace(**preferences)
        )
        if old:
            self.host.today, self.host.clock_ms, self.host.zone_minutes = old.today, old.clock_ms, old.zone_minutes
        pygame.event.clear()
        self.host.place = list(place)
        self.app = App(self.host, link, chance=self._chance)
        self.frames()

    def reload(self):
        """As a browser does, which remembers the open screens."""
        self.open(self["link"], place=self["place"])

    def __getitem__(self, key):
        return self.host.state.get(key)

    @property
    def scene(self):
        return self.app.navigator.top

    @property
    def profile(self):
        return self.app.stage.profile

    def frames(self, count=1, ms=FRAME_MS):
        for _ in range(count):
            start = self.host.clock_ms
            self.host.clock_ms = max(start, getattr(self, "_frame_began_ms", 0) + ms)
            self._frame_began_ms = self.host.clock_ms
            self.app.frame()

    def wait(self, ms, frame_ms=FRAME_MS):
        self.frames(round(ms / frame_ms), frame_ms)

    def until(self, condition, most_frames=5000):
        for _ in range(most_frames):
            if condition():
                return
            self.frames()
        raise AssertionError(f"still waiting, in {self.host.state}")

    def post(self, kind, frames=1, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.frames(frames)

    def notice(self, kind, value=None):
        self.host.waiting.append(Notice(kind, value).event())
        self.frames()

    def drop(self, *paths):
        """Waits until the files have been read, and their photos shown."""
        for path in paths:
            self.post(pygame.DROPFILE, 0, file=str(path))
        self.frames(4)

    def resize(self, size):
        self.host.window.size = size
        self.frames()

    def key(self, key, mod=0, scancode=0, frames=1):
        key = ARROWS.get(key) or (pygame.key.key_code(key) if isinstance(key, str) else key)
        self.post(pygame.KEYDOWN, 0, key=key, mod=mod, scancode=scancode)
        self.post(pygame.KEYUP, frames, key=key, mod=mod, scancode=scancode)

    def mouse(self, phase, point, frames=1):
        if phase == "move":
            self.post(pygame.MOUSEMOTION, frames, pos=point)
        else:
            self.post(pygame.MOUSEBUTTONDOWN if phase == "down" else pygame.MOUSEBUTTONUP, frames, pos=point, button=1)

    def finger(self, phase, point, finger=0, frames=1):
        """As SDL reports it: once as a finger, and the first finger again as a mouse."""
        kinds = {
            "down": (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            "move": (pygame.FINGERMOTION, pygame.MOUSEMOTION),
            "up": (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        }[phase]
        width, height = self.host.window.size
        if finger == 0:
            self.post(kinds[1], 0, pos=point, button=1, touch=True)
        self.post(kinds[0], frames, x=point[0] / width, y=point[1] / height, finger_id=finger)

    def click(self, point, frames=1):
        self.mouse("down", point, frames)
        self.mouse("up", point, frames)

    def drag(self, start, end, release=True):
        self.mouse("down", start)
        for step in range(1, 5):
            self.mouse("move", tuple(a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)))
        if release:
            self.mouse("up", end)

    def press(self, *controls):
        for control in controls:
            self.until(lambda: not self.scene.is_deaf_to(Pointer("down", 0, *self._tools_middle())))
            self.bring_out(control)
            self.click(self.centre(control))
            self.rest()
            self.until(lambda: not self.host.photo_folder.is_busy)

    def _tools_middle(self):
        return (
            [side / self.app.stage.look.zoom for side in self.centre("more")] if "more" in self["controls"] else (0, 0)
        )

    def rest(self):
        """Makes the next tap no double tap, while no time passes for the game."""
        self.app.router._last_tap = None

    def turn_page(self, way):
        self.key("page down" if way > 0 else "page up")

    def shot(self, path):
        pygame.image.save(self.screen(), path)

    def screen(self):
        return self.app.appearance.canvas.screen
