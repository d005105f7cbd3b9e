"""The short message that shows over a screen's title."""

from collections.abc import Callable

from game.refusal import Refusal
from game.ui.box import Box
from game.ui.language import explain
from game.ui.painter import LINE, Painter
from game.ui.theme import BODY, TOUCH

Words = str | Refusal | Callable[[], str]
"""The last two are put into words only when they show, and so follow a change of language."""

_LEAST_MS, _MS_A_BYTE = 3000, 60
_SIZE, _PADDING = BODY - 2, 12


class Messages:
    def __init__(self) -> None:
        self.text = ""
        self._answer: Words = ""
        self._reports: list[Words] = []
        self._left_ms: float | None = None

    def tell(self, message: Words) -> None:
        """Answers something that the player just did. The next thing that they press clears it."""
        self._answer, self._left_ms = message, None

    def hush(self) -> None:
        if self._answer:
            self.tell("")

    def report(self, problem: Words) -> None:
        """Waits its turn and stays its time, as it is said only once."""
        self._reports.append(problem)

    def language_changed(self) -> None:
        """The new font may lack the old message's letters."""
        if isinstance(self._answer, str):
            self.hush()

    def advance(self, ms: float) -> None:
        if self._left_ms is not None:
            self._left_ms -= ms
            if self._left_ms < 0:
                self._reports = self._reports if self._answer else self._reports[1:]
                self.tell("")
        first = self._answer or next(iter(self._reports), "")
        self.text = first if isinstance(first, str) else explain(first) if isinstance(first, Refusal) else first()
        if self.text and self._left_ms is None:
            self._left_ms = _LEAST_MS + _MS_A_BYTE * len(self.text.encode(errors="replace"))


def message_height(painter: Painter, text: str, width: float) -> float:
    return max(TOUCH, len(painter.lines(text, width - 2 * _PADDING, _SIZE)) * _SIZE * LINE + _PADDING)


def paint_message(painter: Painter, text: str, room: Box) -> None:
    box = room._replace(h=max(room.h, message_height(painter, text, room.w)))
    painter.fill(box, painter.theme.ink)
    painter.paragraph(text, box.inset(_PADDING, _PADDING / 2), _SIZE, painter.theme.ground)
