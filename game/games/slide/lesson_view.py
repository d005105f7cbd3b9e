"""A lesson: a small board on which the teacher leads the way."""

from functools import partial

from game.games.slide.lessons import lesson_title, moral, taken
from game.games.slide.links import Lesson
from game.games.slide.tutor import Tutor
from game.games.slide.view import SlideView
from game.games.tiles.play import PuzzlePlay
from game.player.session import Session
from game.player.spec import Status
from game.scenes.navigation import Route
from game.scenes.stage import Stage
from game.scenes.view import Common, Panel, Readout
from game.ui.controls import Control
from game.ui.language import say


class LessonView(SlideView):
    def __init__(self, stage: Stage, session: Session[PuzzlePlay], lesson: Lesson) -> None:
        super().__init__(stage, session)
        self._lesson = lesson
        self.tutor = Tutor(self.actions)

    def _onward(self, label: str) -> Control:
        go_on = partial(self.stage.navigator.open_link, f"game=slide&level={self._lesson.after_level + 1}")
        return Control("next", label, go_on, "arrow-right")

    def panel(self) -> Panel:
        panel = super().panel()._replace(detail=lesson_title(self._lesson))
        if self.status is Status.WON:
            return panel._replace(tools=(Common.RESTART, self._onward(say("Next"))))
        return panel._replace(tools=(*panel.tools[:2], self._onward(say("Skip"))))

    def more(self) -> list[Control]:
        """The teacher is the lesson, so nothing here stops it or takes its place."""
        levels = partial(self.stage.navigator.open, Route.LEVELS, self.session.spec.id)
        return [Control("levels", say("Levels"), levels, "layout-grid")]

    def readout(self) -> Readout:
        if self.status is Status.WON:
            return Readout(result=(say("Well done!"), moral(self._lesson)))
        return super().readout()._replace(figures="", note="")

    def advance(self, ms: float) -> None:
        super().advance(ms)
        if self.status is Status.WON and not self.stage.settings[taken(self._lesson)]:
            self.stage.settings.choose(taken(self._lesson), True)
