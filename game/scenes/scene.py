"""A screen with the stage at hand."""

from typing import NamedTuple

from game.scenes.navigation import Route
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say
from game.ui.screen import Screen


class _Sources(NamedTuple):
    """These can change what a screen shows without any event."""

    save_changes: int
    message: str


class Scene(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage
        self._sources = self._current_sources()

    @property
    def title(self) -> str:
        return self.stage.site.title

    @property
    def place(self) -> str:
        return self.name if self.name in list(Route) else ""

    def _current_sources(self) -> _Sources:
        return _Sources(self.stage.profile.store.changes, self.stage.messages.text)

    def look_for_changes(self) -> None:
        sources, self._sources = self._sources, self._current_sources()
        self.is_stale |= sources != self._sources

    def back_control(self) -> Control:
        navigator = self.stage.navigator
        if navigator.depth > 1:
            return Control("back", say("Back"), navigator.back, "chevron-left", "quiet", caption="")
        return Control("menu", say("Menu"), navigator.back, "chevron-left", "quiet", caption="")
