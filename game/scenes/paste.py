"""A field to paste into, for a page that may not read the clipboard, as in itch.io's frame."""

from collections.abc import Callable

from game.host.events import Event
from game.player.gift import MOST_FILE_LETTERS
from game.scenes.form import Form, Sheet
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say
from game.ui.text_field import TextField


class PasteScene(Form):
    name = "paste"
    most_columns = 1
    only_field = "pasted"

    def __init__(self, stage: Stage, take: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._take = take
        self._field = TextField(self.only_field, stage.focus, MOST_FILE_LETTERS)

    @property
    def title(self) -> str:
        return say("Paste")

    def fill(self, sheet: Sheet) -> None:
        sheet.choices("", [self._field.control(self.title, say("Paste a board or a link here"))], 140)

    def main_control(self) -> Control:
        return Control("done", say("Open"), self._open, "check", "primary", enabled=bool(self._field.text.strip()))

    def _open(self) -> None:
        """Whatever opens takes this screen's place. A refusal leaves the text here to be mended."""
        self._take(self._field.text)

    def event(self, event: Event) -> bool:
        return self._field.event(event)

    def state(self) -> dict[str, object]:
        return super().state() | self._field.state(self.stage.look, say("Paste a board or a link here"))
