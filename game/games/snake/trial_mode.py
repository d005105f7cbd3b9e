"""A maker's try at their own field, which earns the right to share it."""

from functools import partial

from game.games.snake.editor.editor_screen import EditorScreen
from game.games.snake.editor.own_fields import OwnFields
from game.games.snake.editor.trying import play_again
from game.games.snake.play import TrialPlay
from game.games.snake.playing import Playing
from game.player.spec import Status
from game.scenes.mode import Mode
from game.scenes.view import Common, Panel, Readout
from game.snake.layout_text import MAX_PROOF_STEPS
from game.ui.controls import Control
from game.ui.language import say


class TrialMode(Mode[Playing]):
    def __init__(self, view: Playing, trial: TrialPlay) -> None:
        super().__init__(view)
        self._trial, self._name, self._fields = trial, trial.field_name, OwnFields(self.stage.profile)
        self._again = partial(play_again, self.stage, self.session)

    @property
    def place(self) -> str:
        return f"trial {self._name}"

    def advance(self, ms: float) -> None:
        was_over, game = self.status.is_over, self._trial.game
        self.view.advance(ms)
        if game.layout and not was_over and self.status is Status.WON and game.steps <= MAX_PROOF_STEPS:
            self._fields.prove(self._name, game.layout, self._trial.text)

    def _edit(self) -> None:
        """A field that was tried from the list has no editor open under it."""
        navigator = self.stage.navigator
        navigator.back()
        if navigator.top.name != EditorScreen.name and (field := self._fields.find(self._name)):
            navigator.push(EditorScreen(self.stage, self.session.spec, self._name, field))

    def more(self) -> list[Control]:
        return [*self.view.more(), self._again_control()]

    def _again_control(self) -> Control:
        return Control("restart", say("Try again"), self._again, "rotate-ccw")

    def panel(self) -> Panel:
        panel, again = self.view.panel(), self._again_control()
        if self.status is Status.PAUSED:
            return panel._replace(tools=(again, *panel.named("start")))
        if not self.status.is_over:
            return panel
        edit = Control("edit", say("Edit"), self._edit, "pencil")
        return panel._replace(tools=(edit, again, Common.SHARE) if self.status is Status.WON else (edit, again))

    def readout(self) -> Readout:
        readout = self.view.readout()
        if self.status is not Status.WON:
            return readout
        remark = say("Now you can share this field")
        if self._trial.game.steps > MAX_PROOF_STEPS:
            remark = say("A field must be beaten within {most} steps to be shared.", most=MAX_PROOF_STEPS)
        return readout._replace(result=(*readout.result, remark))
