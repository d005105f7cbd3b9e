"""The browser's PhotoStore. Its other half is web/bridge/45-photos.js."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any, cast

from game.host.events import Answered
from game.host.photo_store import Cutout, Receiver
from game.refusal import Refusal


class PagePhotos:
    def __init__(self, call: Callable[..., object]) -> None:
        self._call, self._tickets = call, count()
        self._waiting: dict[int, Callable[[Any], object]] = {}

    def answered(self, ticket: int, answer: object) -> Answered:
        return Answered(partial(self._waiting.pop(ticket), answer))

    def read(self, file: str, then: Receiver) -> None:
        self._ask("read", [file], partial(_receive, then))

    def write(self, file: str, data: bytes, then: Callable[[bool], object]) -> None:
        self._ask("write", [file, b2a_base64(data, newline=False).decode()], lambda answer: then(answer is True))

    def hold(self, file: str, data: bytes) -> None:
        self._ask("hold", [file, b2a_base64(data, newline=False).decode()], lambda answer: None)

    def remove(self, file: str) -> None:
        self._ask("remove", [file], lambda answer: None)

    def list_files(self, then: Callable[[list[str]], object]) -> None:
        self._ask("list", [], lambda answer: isinstance(answer, dict) and then(answer["files"]))

    def save_export(self, name: str, opening: str, files: Sequence[str], then: Callable[[int], object]) -> None:
        def answered(answer: object) -> None:
            if not isinstance(answer, int):
                raise cast(Refusal, file_or_refusal(answer))
            then(answer)

        self._call("export", name=name, files=files, ticket=self._ticket(answered), text=opening)

    def render(self, cut: Cutout, most_pixels: int, then: Receiver) -> None:
        self._ask("render", [*cut, most_pixels], partial(_receive, then))

    def squeeze(self, cut: Cutout, most_bytes: int, then: Receiver) -> None:
        self._ask("squeeze", [*cut, most_bytes], partial(_receive, then))

    def _ask(self, job: str, values: list[object], then: Callable[[Any], object]) -> None:
        self._call("photos", job=job, values=values, ticket=self._ticket(then))

    def _ticket(self, then: Callable[[Any], object]) -> int:
        ticket = next(self._tickets)
        self._waiting[ticket] = then
        return ticket


def file_or_refusal(answer: Any) -> bytes | Refusal:
    """The page sends a file in base 64, and a refusal as its template and values."""
    return a2b_base64(answer) if isinstance(answer, str) else Refusal(answer[0], **answer[1])


def _receive(then: Receiver, answer: object) -> None:
    then(file_or_refusal(answer))
