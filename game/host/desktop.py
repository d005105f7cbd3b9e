"""The host in a desktop window."""

import datetime
import io
import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import darkdetect
import pygame
from PIL import Image

from game.host.events import Answered, Event, Pasted, Signal
from game.host.files import ASSETS
from game.host.gamepads import Gamepads
from game.host.native import controllers, icon, own_site, photo
from game.host.native.errands import Errands
from game.host.native.folder import Folder
from game.host.native.input import translate
from game.host.native.photo_folder import PhotoFolder
from game.host.native.system_text import DesktopText
from game.host.native.typing_keys import Typing
from game.host.photo_store import PhotoStore
from game.host.protocol import Display, Errand, Keeping, Preferences
from game.host.system_text import SystemText
from game.languages import LANGUAGES
from game.refusal import Refusal

_IDLE_WAIT_MS = 100
_ICON_PX = 128
_SMALL_PICTURE_SIDE = 400
_CURSORS = {
    "pointer": pygame.SYSTEM_CURSOR_HAND,
    "grab": pygame.SYSTEM_CURSOR_HAND,
    "grabbing": pygame.SYSTEM_CURSOR_SIZEALL,
    "move": pygame.SYSTEM_CURSOR_SIZEALL,
}


class DesktopHost(Folder):
    has_offline_copy = False
    keeping = Keeping.ON_DISK
    is_in_app = shares_storage = can_install = False
    audio_buffer = 512
    thinking_ms = 10.0

    def __init__(
        self, site_url: str = "", size: tuple[int, int] | None = None, chosen: own_site.SiteFiles | None = None
    ) -> None:
        chosen = chosen or own_site.read()
        self.site, self._files = chosen.site, chosen.files
        super().__init__(own_site.data_folder(self.site))
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Otherwise SDL sends every frame through OpenGL, which with no graphics card takes much of a core.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        screen = pygame.display.get_desktop_sizes()[0]
        size = size or (min(1080, screen[0] * 9 // 10), min(720, screen[1] * 5 // 6))
        self.window = pygame.Window(self.site.title, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = (320, 320)
        self.window.set_icon(pygame.image.load(io.BytesIO(self._icon())))
        self.display = self._measure()
        self.preferences = Preferences(_system_language(), "dark" if darkdetect.isDark() else "light")
        self.pictures = list(self._files)
        self.system_text: SystemText = DesktopText()
        self.site_url = site_url
        self.place: list[str] = []
        self.state: dict[str, Any] = {}
        self.errands = Errands()
        self.photo_folder = PhotoFolder(self)
        self.photos: PhotoStore = self.photo_folder
        self._gamepads = Gamepads(controllers.buttons_of)
        self._frame_ms = 1000 / _refresh_rate()
        self._attached = "", ""
        self._woke_ms = 0.0
        self._keys_down: set[int] = set()
        pygame.key.set_repeat(350, 60)
        self._typing = Typing()

    def _icon(self) -> bytes:
        if self.site.own:
            with suppress(Refusal):  # The screen that shows the picture says what is wrong with it.
                return icon.png(_ICON_PX, picture=photo.decode(self._files[self.site.pictures[0].name]))
        return icon.png(_ICON_PX, accent=self.site.accent)

    def _measure(self) -> Display:
        width, height = self.window.size
        return Display(width, height, self.window.get_surface().get_width() / width)

    def events(self, idle: bool) -> list[Event]:
        dropped: list[str] = []
        events: list[Event] = [*self.errands.events(), *self.photo_folder.events()]
        for event in self._wait(idle and not (events or self.photo_folder.is_busy)):
            if event.type == pygame.KEYUP:
                self._keys_down.discard(event.key)
            elif event.type == pygame.KEYDOWN:  # pygame does not say which presses are its own repeats.
                event.repeat = event.key in self._keys_down
                self._keys_down.add(event.key)
            if self._typing.takes(event):
                events.append(self._typing.edit(event))
                continue
            if event.type == pygame.DROPFILE:
                dropped.append(event.file)
            elif event.type == pygame.DROPTEXT:
                events.append(Pasted(event.text))
            if translated := translate(event, self.display) or self._gamepads.key(event):
                events.append(translated)
        if dropped:
            self.errands.open_files(dropped)
        if (display := self._measure()) != self.display:
            self.display = display
            events.append(Signal.DISPLAY)
        return events

    def _wait(self, idle: bool) -> list[pygame.Event]:
        if (early_ms := self._woke_ms + self._frame_ms - self.now_ms()) > 0:
            time.sleep(early_ms / 1000)
        first = [pygame.event.wait(_IDLE_WAIT_MS)] if idle else []
        self._woke_ms = self.now_ms()
        return first + pygame.event.get()

    def now_ms(self) -> float:
        return time.perf_counter() * 1000

    def calendar(self) -> tuple[str, int]:
        return datetime.date.today().isoformat(), time.time_ns() // 1_000_000

    def utc_offset_minutes(self) -> int:
        return time.localtime().tm_gmtoff // 60

    def ask_to_keep(self) -> None:
        """Does nothing, as no system evicts a folder."""

    def surface(self, ratio: float) -> pygame.Surface:
        return self.window.get_surface()

    def present(self, rects: list[pygame.Rect]) -> None:
        self.window.flip()

    def publish(self, changes: dict[str, object]) -> None:
        self.state.update(changes)
        if "focus" in changes or "fields" in changes:
            self._follow_focus()
        if "pointer" in changes and pygame.display.get_driver() not in ("dummy", "offscreen"):
            pygame.mouse.set_cursor(_CURSORS.get(str(changes["pointer"]), pygame.SYSTEM_CURSOR_ARROW))

    def _follow_focus(self) -> None:
        focus, fields = self.state["focus"], self.state.get("fields") or {}
        if focus in fields:
            self._typing.follow(focus, fields[focus], pygame.Rect(self.state["controls"].get(focus, [0] * 4)))
        else:
            self._typing.follow("", {"text": ""}, pygame.Rect())

    def asset(self, path: str) -> str | None:
        return os.path.join(ASSETS, path)

    def keep(self, paths: list[str]) -> None:
        """Every asset is on the disk already."""

    def keep_everything(self) -> None:
        """Every asset is on the disk already."""

    def picture(self, name: str, small: bool) -> pygame.Surface | None:
        image = _small_picture(self._files[name]) if small else photo.decode(self._files[name])
        return pygame.image.frombytes(image.tobytes(), image.size, "RGB")

    def image(self, jpeg: bytes) -> pygame.Surface:
        try:
            return pygame.image.load(io.BytesIO(jpeg), "photo.jpg")
        except pygame.error:
            raise Refusal("This {format} file is cut off or damaged.", format="JPEG") from None

    def run(self, errand: Errand, title: str) -> None:
        if errand.kind == "send-file":
            name, ending = self._attached
            self.save_file(name, errand.text + ending, title)
        else:
            self.errands.run(errand, title)

    def attach(self, name: str, ending: str) -> None:
        self._attached = name, ending

    def save_file(self, name: str, text: str, title: str) -> None:
        self._save(name, [text], title, lambda: Signal.EXPORTED)

    def save_export(self, name: str, opening: str, files: Sequence[str], then: Callable[[int], object]) -> None:
        unread: list[str] = []
        pieces = self.photo_folder.export_pieces(opening, files, unread)
        self._save(name, pieces, name, lambda: Answered(partial(then, len(unread))))

    def _save(self, name: str, pieces: Iterable[str], title: str, done: Callable[[], Event]) -> None:
        self.errands.save_file(name, pieces, title, done)

    def wake_sound(self) -> None:
        pass

    def vibrate(self, ms: int) -> None:
        """A desktop has nothing to shake."""

    def close(self) -> None:
        self.clear_drafts()
        self.errands.close()
        self.photo_folder.close()
        self.window.destroy()


@lru_cache(maxsize=64)
def _small_picture(file: Path) -> Image.Image:
    """Decodes a small copy, which is cached so that a list of pictures scrolls smoothly."""
    return photo.decode(file, _SMALL_PICTURE_SIDE)


def _refresh_rate() -> int:
    try:
        return max(60, *pygame.display.get_desktop_refresh_rates())
    except (pygame.error, TypeError):
        return 60


def _system_language() -> str:
    """Readers of Traditional Chinese get Simplified only if they list no other language of ours."""
    locales = [locale for locale in pygame.system.get_pref_locales() if locale["language"] in LANGUAGES]
    locales.sort(key=lambda locale: locale["language"] == "zh" and locale["country"] in ("TW", "HK", "MO"))
    return locales[0]["language"] if locales else "en"
