"""Files and the clipboard on the desktop. Results come back as events, so the game never waits."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame

from game.host.events import Event, Message, Pasted, PhotoPicked, SavePicked, Signal
from game.host.native import dialogs, photo
from game.host.native.folder import write_atomically
from game.host.protocol import Errand
from game.player.transfer import MOST_MEGABYTES
from game.refusal import Refusal


class Errands:
    def __init__(self) -> None:
        self._dialog: tuple[dialogs.Dialog, Callable[[str], Event]] | None = None
        self._worker = ThreadPoolExecutor(1)
        self._jobs: list[Future[Event]] = []

    def run(self, errand: Errand, title: str) -> None:
        if errand.kind == "photo":
            self._ask(dialogs.ask_open(title, "picture"), _photo)
        elif errand.kind == "import":
            self._ask(dialogs.ask_open(title, "save"), _save)
        else:
            done: Future[Event] = Future()
            done.set_result(_use_clipboard(errand))
            self._jobs.append(done)

    def save_file(self, name: str, text: str, title: str) -> None:
        self._ask(dialogs.ask_save(title, name), lambda path: _export(path, text))

    def dropped(self, path: str) -> None:
        self._jobs.append(self._worker.submit(_dropped, path))

    def events(self) -> list[Event]:
        events = []
        try:
            if self._dialog and (path := self._dialog[0].poll()) is not None:
                if path:
                    self._jobs.append(self._worker.submit(self._dialog[1], path))
                self._dialog = None
            while self._jobs and self._jobs[0].done():
                events.append(self._jobs.pop(0).result())
        except Refusal as refusal:
            events.append(Message(refusal))
        return events

    def close(self) -> None:
        if self._dialog:
            self._dialog[0].close()

    def _ask(self, dialog: dialogs.Dialog, then: Callable[[str], Event]) -> None:
        self.close()
        self._dialog = dialog, then


def _use_clipboard(errand: Errand) -> Event:
    try:
        if errand.kind == "paste":
            return Pasted(pygame.scrap.get_text())
        pygame.scrap.put_text(errand.text)
    except pygame.error:
        raise Refusal("The clipboard cannot be used here.") from None
    return Message(errand.done)


def _photo(path: str) -> Event:
    return PhotoPicked(photo.encode(photo.decode(path)))


def _save(path: str) -> Event:
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError:
        raise Refusal("This file cannot be read.") from None
    if len(data) > MOST_MEGABYTES * 2**20:
        raise Refusal("This file is larger than {most} MB.", most=MOST_MEGABYTES)
    return SavePicked(data.decode(errors="replace"))


def _dropped(path: str) -> Event:
    """Content decides what a file is: a save opens with a brace, and no picture does."""
    try:
        is_save = Path(path).is_file() and _opening(path).lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{")
    except OSError:
        is_save = False
    return _save(path) if is_save else _photo(path)


def _opening(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(16)


def _export(path: str, text: str) -> Event:
    try:
        write_atomically(Path(path), text)
    except OSError:
        raise Refusal("The file cannot be written there.") from None
    return Signal.EXPORTED
