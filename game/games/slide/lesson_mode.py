"""A lesson: a small board on which the teacher leads the way."""

from game.games.slide.lessons import lesson_title, moral, taken
from game.games.slide.links import Lesson
from game.games.slide.tutor import Tutor
from game.games.slide.view import SlideView
from game.player.addresses import level_link
from game.player.spec import Status
from game.scenes.mode import Mode
from game.scenes.navigation import Route
from game.scenes.view import Common, Panel, Readout
from game.ui.controls import Control
from game.ui.language import say


class LessonMode(Mode[SlideView]):
    def __init__(self, view: SlideView, lesson: Lesson) -> None:
        super().__init__(view)
        self._lesson = lesson
        view.tutor = Tutor(view.actions)

    def _go_on(self) -> None:
        """A player who has just come as far as the lesson goes on to the next level, and any other to the album."""
        spec, following = self.session.spec, self._lesson.after_level + 1
        stars = self.stage.profile.progress.stars(spec.id)
        if self._lesson.after_level in stars and following not in stars:
            self.stage.navigator.open_link(level_link(spec, following).text)
        else:
            self._open_album()

    def _open_album(self) -> None:
        self.stage.navigator.home()
        self.stage.navigator.open(Route.LEVELS, self.session.spec.id)

    def _onward(self, label: str) -> Control:
        return Control("next", label, self._go_on, "arrow-right")

    def offers(self, name: str) -> bool:
        return name not in (Common.NEW.value, Common.OPTIONS.value)

    def panel(self) -> Panel:
        panel = super().panel()._replace(detail=lesson_title(self._lesson))
        if self.status is Status.WON:
            return panel._replace(tools=(Common.RESTART, self._onward(say("Next"))))
        return panel._replace(tools=(*panel.named("undo", "show"), self._onward(say("Skip"))))

    def more(self) -> list[Control]:
        """The teacher is the lesson, so nothing here stops it or takes its place."""
        return [Control("levels", say("Levels"), self._open_album, "layout-grid")]

    def readout(self) -> Readout:
        if self.status is Status.WON:
            return Readout(result=(say("Well done!"), moral(self._lesson)))
        return super().readout()._replace(figures="", note="")

    def advance(self, ms: float) -> None:
        super().advance(ms)
        if self.status is Status.WON and not self.stage.settings[taken(self._lesson)]:
            self.stage.settings.choose(taken(self._lesson), True)
