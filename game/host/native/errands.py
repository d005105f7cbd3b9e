"""Files and the clipboard on the desktop. Results come back as events, so the game never waits."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

import pygame

from game.host.events import (
    MOST_IN_A_BATCH,
    Event,
    GiftPicked,
    Message,
    Pasted,
    PhotoInBatch,
    PhotoPicked,
    SavePicked,
)
from game.host.native import dialogs, photo
from game.host.native.folder import write_atomically
from game.host.protocol import Errand
from game.player.gift import FILE_OPENING, MOST_FILE_LETTERS
from game.player.transfer import MOST_MEGABYTES
from game.refusal import Refusal

Reader = Callable[[str], Event]


def read_photo(path: str) -> Event:
    return PhotoPicked(photo.encode(photo.decode(path)))


def read_file(path: str, otherwise: Reader = read_photo) -> Event:
    return (_reader_of(path) or otherwise)(path)


def _reader_of(path: str) -> Reader | None:
    """Content decides what a file is: a save opens with a brace, a gift with its name, and no picture with either."""
    with suppress(Refusal):  # Whoever reads it next says what is wrong.
        opening = _opening(path, 64).lstrip("\ufeff \r\n") if Path(path).is_file() else ""
        return _gift if opening.startswith(FILE_OPENING) else _save if opening.startswith("{") else None
    return None


class Errands:
    def __init__(self) -> None:
        self._dialog: tuple[dialogs.Dialog, Callable[[list[str]], object]] | None = None
        self._worker = ThreadPoolExecutor(1)
        self._jobs: list[Future[Event]] = []

    def run(self, errand: Errand, title: str) -> None:
        if errand.kind == "photo":
            self._ask(dialogs.ask_open(title, "picture"), self.open_files)
        elif errand.kind == "photos":
            self._ask(dialogs.ask_open(title, "picture", many=True), self.open_files)
        elif errand.kind == "import":
            self._ask(dialogs.ask_open(title, "save"), lambda paths: self._start(read_file, paths[0], _save))
        elif errand.kind == "open-gift":
            self._ask(dialogs.ask_open(title, "gift"), lambda paths: self._start(read_file, paths[0], _gift))
        else:
            done: Future[Event] = Future()
            done.set_result(_use_clipboard(errand))
            self._jobs.append(done)

    def save_file(self, name: str, pieces: Iterable[str], title: str, done: Callable[[], Event]) -> None:
        self._ask(dialogs.ask_save(title, name), lambda paths: self._start(_export, paths[0], pieces, done))

    def open_files(self, paths: list[str]) -> None:
        texts = [path for path in paths if len(paths) == 1 or _reader_of(path)]
        for path in texts:
            self._start(read_file, path)
        paths = [path for path in paths if path not in texts]
        for number, path in enumerate(paths[:MOST_IN_A_BATCH], 1):
            self._start(_in_batch, path, number, len(paths))

    def events(self) -> list[Event]:
        events = []
        try:
            self._hear_dialog()
            while self._jobs and self._jobs[0].done():
                events.append(self._jobs.pop(0).result())
        except Refusal as refusal:
            events.append(Message(refusal))
        return events

    def _hear_dialog(self) -> None:
        if not (self._dialog and self._dialog[0].is_answered):
            return
        (dialog, then), self._dialog = self._dialog, None
        if paths := dialog.paths():
            then(paths)

    def wait(self) -> None:
        """Returns once every file has been read or written."""
        wait(self._jobs)

    def _start(self, work: Callable[..., Event], *arguments: object) -> None:
        self._jobs.append(self._worker.submit(work, *arguments))

    def close(self) -> None:
        if self._dialog:
            self._dialog[0].close()

    def _ask(self, dialog: dialogs.Dialog, then: Callable[[list[str]], object]) -> None:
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


def _in_batch(path: str, number: int, total: int) -> Event:
    jpeg: bytes | Refusal
    try:
        jpeg = photo.encode(photo.decode(path))
    except Refusal as refusal:
        jpeg = refusal
    return PhotoInBatch(jpeg, Path(path).name, number, total)


def _save(path: str) -> Event:
    text = _opening(path, MOST_MEGABYTES * 2**20 + 1)
    if len(text) > MOST_MEGABYTES * 2**20:
        raise Refusal("This file is larger than {most} MB.", most=MOST_MEGABYTES)
    return SavePicked(text)


def _gift(path: str) -> Event:
    return GiftPicked(_opening(path, MOST_FILE_LETTERS + 1))


def _opening(path: str, letters: int) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read(min(letters, Path(path).stat().st_size))  # Python sets aside all that it is asked for.
    except OSError:
        raise Refusal("This file cannot be read.") from None


def _export(path: str, pieces: Iterable[str], done: Callable[[], Event]) -> Event:
    try:
        write_atomically(Path(path), (piece.encode() for piece in pieces))
    except OSError:
        raise Refusal("The file cannot be written there.") from None
    return done()
