"""A screen with the stage at hand."""

from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say
from game.ui.screen import Screen


class Scene(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    @property
    def title(self) -> str:
        return self.stage.site.title

    def layout_key(self) -> object:
        """Whatever happens, the screen is laid out again, so there is nothing for it to keep track of."""
        return self.stage.happenings, self.stage.profile.store.changes, self.stage.messages.text

    def back_control(self) -> Control:
        navigator = self.stage.navigator
        if navigator.depth > 1:
            return Control("back", say("Back"), navigator.back, "chevron-left", "quiet", caption="")
        return Control("menu", say("Menu"), navigator.back, "chevron-left", "quiet", caption="")
