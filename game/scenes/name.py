"""The name that a player's challenges carry, if they want one."""

from game.host.events import Event
from game.player.challenge import MOST_NAME_LETTERS
from game.player.preferences import NAME
from game.scenes.form import Form, Sheet
from game.scenes.navigation import Route
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say
from game.ui.text_field import TextField
from game.ui.theme import TOUCH


class NameScene(Form):
    name = Route.NAME.value
    most_columns = 1
    only_field = "name"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._field = TextField(self.only_field, stage.focus, MOST_NAME_LETTERS, stage.settings[NAME], most_lines=1)

    @property
    def title(self) -> str:
        return say("Your name")

    def fill(self, sheet: Sheet) -> None:
        sheet.choices("", [self._field.control(self.title, say("No name"))], TOUCH)
        sheet.aside(say("Friends see it when you share a game that you have finished. You need not give one."))

    def main_control(self) -> Control:
        return Control("done", say("Done"), self.stage.navigator.back, "check", "primary")

    def event(self, event: Event) -> bool:
        if is_typed := self._field.event(event):
            self.stage.settings.choose(NAME, self._field.text.strip())
        return is_typed

    def state(self) -> dict[str, object]:
        return super().state() | self._field.state(self.stage.look, say("No name"))
