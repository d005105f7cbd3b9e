"""The desktop's PhotoStore: a folder of files."""

import io
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image

from game.host.events import Answered
from game.host.native import photo, squeezing
from game.host.native.folder import Folder, write_atomically
from game.host.photo_store import Cutout, Receiver, missing
from game.player import export, photo_files
from game.player.library import WHOLE
from game.refusal import Refusal


class PhotoFolder:
    def __init__(self, save: Folder) -> None:
        self._save = save
        self._unsaved: dict[str, bytes] = {}
        self._worker = ThreadPoolExecutor(1)
        self._jobs: list[Future[Answered]] = []
        self._answers: list[Answered] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs or self._answers)

    def events(self) -> list[Answered]:
        answers, self._answers = self._answers, []
        while self._jobs and self._jobs[0].done():
            answers.append(self._jobs.pop(0).result())
        return answers

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def read(self, file: str, then: Receiver) -> None:
        self._answers.append(_answer(partial(self._bytes, file), then))

    def write(self, file: str, data: bytes, then: Callable[[bool], object]) -> None:
        self._unsaved[file] = data
        with suppress(OSError):
            self._path(file).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path(file), [data])
            del self._unsaved[file]
        self._answers.append(Answered(partial(then, file not in self._unsaved)))

    def hold(self, file: str, data: bytes) -> None:
        self._unsaved[file] = data

    def remove(self, file: str) -> None:
        self._unsaved.pop(file, None)
        with suppress(OSError):
            self._path(file).unlink()

    def list_files(self, then: Callable[[list[str]], object]) -> None:
        with suppress(OSError):
            names = [path.name for path in self._save.path.iterdir()]
            stored = [name.removeprefix("photo-") for name in names if name.startswith("photo-")]
            self._answers.append(Answered(partial(then, [*stored, *self._unsaved])))

    def export_pieces(self, opening: str, files: Sequence[str], unread: list[str]) -> Iterator[str]:
        """Yields an export's text, and adds to `unread` each file that it has to leave out."""
        yield opening
        comma = ""
        for file in files:
            try:
                yield f'{comma}"{file}":"{b64encode(self._bytes(file)).decode()}"'
                comma = ","
            except Refusal:
                unread.append(file)
        yield export.ENDING

    def render(self, cut: Cutout, most_pixels: int, then: Receiver) -> None:
        self._start(lambda: photo.encode(_shrunk(self._image(cut), most_pixels)), then)

    def squeeze(self, cut: Cutout, most_bytes: int, then: Receiver) -> None:
        self._start(lambda: squeezing.squeezed(self._image(cut), most_bytes), then)

    def _start(self, work: Callable[[], bytes], then: Receiver) -> None:
        self._jobs.append(self._worker.submit(_answer, work, then))

    def wait(self) -> None:
        """Waits until all that has been asked for is done."""
        wait(self._jobs)

    def _path(self, file: str) -> Path:
        return self._save.path / f"photo-{file}"

    def _bytes(self, file: str) -> bytes:
        try:
            data = self._unsaved.get(file) or self._path(file).read_bytes()
        except OSError:
            raise missing() from None
        if photo_files.file_name(data) != file:
            raise missing()
        return data

    def _image(self, cut: Cutout) -> Image.Image:
        try:
            image = Image.open(io.BytesIO(self._bytes(cut.file)), formats=["JPEG", "WEBP"]).convert("RGB")
        except OSError:
            raise photo_files.damaged("WebP" if cut.file.endswith(".webp") else "JPEG") from None
        image = image.rotate(-90 * cut.turns, expand=True)
        left, top, right, bottom = (edge * side // WHOLE for edge, side in zip(cut.crop, image.size * 2, strict=True))
        return image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def _answer(work: Callable[[], bytes], then: Receiver) -> Answered:
    try:
        return Answered(partial(then, work()))
    except Refusal as refusal:
        return Answered(partial(then, refusal))


def _shrunk(image: Image.Image, most_pixels: int) -> Image.Image:
    return squeezing.scaled(image, min(1, (most_pixels / (image.width * image.height)) ** 0.5))
