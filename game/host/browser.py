"""The host in a web page. Its other half is web/bridge/; only JSON text passes between them."""

import json
import os
import time
from binascii import a2b_base64
from collections.abc import Callable, Sequence
from typing import Any

import js
import pygame

from game.host.events import Event, Key, Message, Notice, PhotoInBatch, PhotoPicked, Pointer, Typed, Wheel, key_name
from game.host.files import ASSETS, built_site
from game.host.gamepads import Gamepads
from game.host.page_photos import PagePhotos, file_or_refusal
from game.host.photo_store import PhotoStore
from game.host.protocol import Display, Errand, Keeping, Preferences
from game.host.system_text import PageText, SystemText
from game.player.store import StorageFull
from game.refusal import Refusal


def _call(op: str, **arguments: object) -> Any:
    tail = ""
    if isinstance(text := arguments.get("text"), str) and text.isascii():
        tail = f"\n{arguments.pop('text')}"  # Quoting a long save once more would double the cost of writing it.
    return json.loads(js.gameHost.call(json.dumps({"op": op, **arguments}) + tail))


class BrowserHost:
    audio_buffer = 2048  # Sound is mixed on the main thread, between frames.
    thinking_ms = 2.2

    def __init__(self) -> None:
        start = _call("start")
        self.display = Display(*start["display"])
        self.preferences = Preferences(*start["preferences"])
        self.pictures: list[str] = start["pictures"]
        self.site_url: str = start["siteUrl"]
        self.link: str = start["link"]
        self.place: list[str] = start["place"]
        self.site = built_site()
        self.system_text: SystemText = PageText(_call)
        self.keeping = Keeping(start["keeping"])
        self._photos = PagePhotos(_call)
        self.photos: PhotoStore = self._photos
        self.has_offline_copy: bool = start["hasOfflineCopy"]
        self.is_in_app: bool = start["isInApp"]
        self.shares_storage: bool = start["sharesStorage"]
        self.can_install = False
        pygame.display.init()
        pygame.display.set_caption(self.site.title)  # Without this, SDL names the tab "pygame window".
        self._gamepads = Gamepads()

    def events(self, idle: bool) -> list[Event]:
        events: list[Event] = [key for event in pygame.event.get() if (key := self._gamepads.key(event))]
        text = js.gameHost.call('{"op":"events"}')
        for kind, *values in json.loads(text) if text != "[]" else ():
            events.append(self._event(kind, values))
        return events

    def _event(self, kind: str, values: list[Any]) -> Event:
        if kind == "pointer":
            return Pointer(*values)
        if kind == "wheel":
            return Wheel(*values)
        if kind == "key":
            label, ctrl, shift, repeat, second, letter = values
            return Key(key_name(label, ctrl, shift), repeat, second, letter)
        if kind == "refusal":
            return Message(Refusal(values[0], **values[1]))
        if kind == "photo":
            return PhotoPicked(a2b_base64(values[0]))
        if kind == "batch":
            return PhotoInBatch(file_or_refusal(values[0]), *values[1:])
        if kind == "answer":
            return self._photos.answered(*values)
        if kind == "typed":
            return Typed(*values)
        if kind == "display":
            self.display = Display(*values)
        elif kind == "installable":
            self.can_install = values[0]
        elif kind == "preferences":
            self.preferences = Preferences(*values)
        return Notice(kind, values[0] if values else None).event()

    def now_ms(self) -> float:
        return time.perf_counter() * 1000

    def calendar(self) -> tuple[str, int]:
        date, ms = _call("calendar")
        return date, ms

    def utc_offset_minutes(self) -> int:
        return int(_call("utcOffset"))

    def ask_to_keep(self) -> None:
        _call("persist")

    def surface(self, ratio: float) -> pygame.Surface:
        width, height, _ = self.display
        return pygame.display.set_mode((max(1, round(width * ratio)), max(1, round(height * ratio))))

    def present(self, rects: list[pygame.Rect]) -> None:
        pygame.display.update(rects)

    def publish(self, changes: dict[str, object]) -> None:
        _call("publish", changes=changes)

    def read(self, name: str, limit: int | None = None) -> str | None:
        answer = _call("read", name=name, limit=limit)
        if answer is False:
            raise OSError("storage is blocked")
        return None if answer is None else str(answer)

    def write(self, name: str, text: str | None) -> None:
        answer = _call("write", name=name, text=text)
        if answer is not True:
            raise StorageFull if answer == "full" else OSError("storage is blocked")

    def sizes(self, prefix: str) -> dict[str, int]:
        answer = _call("sizes", prefix=prefix)
        if answer is False:
            raise OSError("storage is blocked")
        return dict(answer)

    def asset(self, path: str) -> str | None:
        file = f"{ASSETS}/{path}"
        if os.path.exists(file):
            return file
        _call("fetch", path=path, file=file)
        return None

    def keep(self, paths: list[str]) -> None:
        _call("keep", paths=paths)

    def keep_everything(self) -> None:
        _call("keepEverything")

    def picture(self, name: str, small: bool) -> pygame.Surface | None:
        file = self.asset(f"{'thumbs' if small else 'pictures'}/{name}.jpg")
        return _load(file) if file else None

    def image(self, jpeg: bytes) -> pygame.Surface:
        file = f"{ASSETS}/photo.jpg"  # In a browser pygame loads from paths only.
        with open(file, "wb") as opened:
            opened.write(jpeg)
        return _load(file)

    def run(self, errand: Errand, title: str) -> None:
        _call("errand", errand=errand)

    def attach(self, name: str, ending: str) -> None:
        _call("attach", name=name, ending=ending)

    def save_file(self, name: str, text: str, title: str) -> None:
        _call("download", name=name, text=text)

    def save_export(self, name: str, opening: str, files: Sequence[str], then: Callable[[int], object]) -> None:
        self._photos.save_export(name, opening, files, then)

    def wake_sound(self) -> None:
        _call("wakeSound")

    def vibrate(self, ms: int) -> None:
        _call("vibrate", ms=ms)

    def fail(self, detail: str) -> None:
        _call("fail", detail=detail)


def _load(file: str) -> pygame.Surface:
    try:
        return pygame.image.load(file)
    except pygame.error:
        raise Refusal("This {format} file is cut off or damaged.", format="JPEG") from None
