"""The short message that shows over a screen's title."""

from collections.abc import Callable
from typing import NamedTuple

from game.refusal import Refusal
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import explain
from game.ui.painter import LINE, Painter
from game.ui.theme import BODY, TOUCH

Words = str | Refusal | Callable[[], str]
"""The last two are put into words only when they show, and so follow a change of language."""

_LEAST_MS, _MS_A_BYTE, _MS_TO_DECIDE = 3000, 60, 4000
_SIZE, _PADDING = BODY - 2, 12
_OFFER_WIDTH = 76


class _Message(NamedTuple):
    words: Words
    offer: Control | None


class Messages:
    def __init__(self) -> None:
        self.text = ""
        self.offer: Control | None = None  # A message may have one control at its end.
        self._answer: _Message | None = None
        self._reports: list[_Message] = []
        self._left_ms: float | None = None

    def tell(self, words: Words, offer: Control | None = None) -> None:
        """Answers something that the player just did. The next thing that they press clears it."""
        self._answer, self._left_ms = _Message(words, offer) if words else None, None

    def hush(self) -> None:
        if self._answer:
            self.tell("")

    def report(self, problem: Words, offer: Control | None = None) -> None:
        """Waits its turn and stays its time, as it is said only once."""
        self._reports.append(_Message(problem, offer))

    def dismiss(self) -> None:
        """Takes away the message that shows."""
        self._reports = self._reports if self._answer else self._reports[1:]
        self.tell("")

    def language_changed(self) -> None:
        """The new font may lack the old message's letters."""
        if self._answer and isinstance(self._answer.words, str):
            self.hush()

    def advance(self, ms: float) -> None:
        if self._left_ms is not None:
            self._left_ms -= ms
            if self._left_ms < 0:
                self.dismiss()
        words, self.offer = self._answer or next(iter(self._reports), ("", None))
        self.text = words if isinstance(words, str) else explain(words) if isinstance(words, Refusal) else words()
        if self.text and self._left_ms is None:
            reading_ms = _LEAST_MS + _MS_A_BYTE * len(self.text.encode(errors="replace"))
            self._left_ms = reading_ms + (_MS_TO_DECIDE if self.offer else 0)

    def boxes(self, painter: Painter, room: Box) -> tuple[Box, Box, Box]:
        """Gives the places of the whole message, of its words and of its offer, from the top of the room."""
        width = room.w - 2 * _PADDING - (_OFFER_WIDTH if self.offer else 0)
        height = len(painter.lines(self.text, width, _SIZE)) * _SIZE * LINE + _PADDING
        whole = room._replace(h=max(room.h, TOUCH, height))
        offer = whole.inset(2, 0).cut_right(_OFFER_WIDTH)[0].centred(_OFFER_WIDTH, TOUCH)
        return whole, whole.inset(_PADDING, _PADDING / 2)._replace(w=width), offer


def paint_message(painter: Painter, text: str, whole: Box, words: Box) -> None:
    painter.fill(whole, painter.theme.ink)
    painter.paragraph(text, words, _SIZE, painter.theme.ground)
