"""A few lines that the player types. In a page a real field lies over it: see web/bridge/65-fields.js."""

import re
from functools import partial

from game.host.events import Event, Typed
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.look import Look
from game.ui.painter import LINE, Painter
from game.ui.screen import Focus
from game.ui.theme import BODY, RADIUS

_PADDING = 12, 9
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_MOST_SHOWN_LETTERS = 300


class TextField:
    def __init__(self, field_id: str, focus: Focus, most_letters: int, text: str = "", most_lines: int = 1000) -> None:
        """The host refuses whatever is typed past either limit. Enter in a field of one line presses "done"."""
        self.id, self.text = field_id, text
        self._focus, self._most_letters, self._most_lines = focus, most_letters, most_lines

    def event(self, event: Event) -> bool:
        if isinstance(event, Typed) and event.id == self.id:
            self.text = event.text[: self._most_letters]
            return True
        return False

    def control(self, label: str, prompt: str) -> Control:
        paint = partial(_paint, text=self.text, prompt=prompt, has_caret=self._focus.target == self.id)
        return Control(self.id, label, partial(setattr, self._focus, "target", self.id), style="area", art=paint)

    def state(self, look: Look, prompt: str) -> dict[str, object]:
        colours = {"ground": look.theme.panel, "ink": look.theme.ink, "muted": look.theme.muted}
        style = {name: f"#{bytes(colour[:3]).hex()}" for name, colour in colours.items()}
        style["size"] = f"{BODY * look.zoom:.1f}px"
        limits = {"most": self._most_letters, "lines": self._most_lines}
        return {"fields": {self.id: {"text": self.text, "prompt": prompt, "look": style, **limits}}}


def wrapped(painter: Painter, text: str, width: float, size: float, face: str = "wide") -> list[str]:
    """Keeps the text's own line breaks."""
    look = painter.look
    return [
        _direction_of(part) + line
        for part in text.split("\n")
        for line in look.typesetter.wrap(part, look.px(size), width * look.scale, face)
    ]


def _direction_of(paragraph: str) -> str:
    """Gives a mark that sets each of a paragraph's lines in the direction of its first letter."""
    if not _RIGHT_TO_LEFT.search(paragraph):
        return ""
    first = next((letter for letter in paragraph if letter.isalpha()), "")
    return "\u200f" if _RIGHT_TO_LEFT.match(first) else "\u200e"


def _paint(painter: Painter, box: Box, text: str, prompt: str, has_caret: bool) -> None:
    """Shows the end of a long text, which is where typing goes."""
    theme, inner, step = painter.theme, box.inset(*_PADDING), BODY * LINE
    painter.fill(box, theme.panel)
    painter.ring(box, theme.muted, RADIUS, 1.5)
    printable = "".join(" " if letter < " " and letter != "\n" else letter for letter in text[-_MOST_SHOWN_LETTERS:])
    lines = wrapped(painter, printable or prompt, inner.w - 4, BODY)[-int(inner.h // step) :]
    for index, line in enumerate(lines):
        row = Box(inner.x, inner.y + index * step, inner.w, step)
        painter.text(line, row, BODY, theme.ink if text else theme.muted, align=0)
    if has_caret:
        last = lines[-1] + " " * text.endswith(" ")
        x, y = (painter.width(last, BODY), (len(lines) - 1) * step) if text else (0, 0)
        painter.fill(Box(inner.x + min(x, inner.w), inner.y + y, 2, step), theme.accent, 1)
