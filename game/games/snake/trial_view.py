"""A maker's try at their own field, which earns the right to share it."""

from game.games.snake.editor.editor_screen import EditorScreen
from game.games.snake.editor.own_fields import OwnFields
from game.games.snake.play import SnakePlay, TrialPlay
from game.games.snake.play_view import PlayView
from game.player.session import Session
from game.player.spec import Status
from game.scenes.stage import Stage
from game.scenes.view import Common
from game.snake.layout_text import MAX_PROOF_STEPS
from game.ui.controls import Control
from game.ui.language import say


class TrialView(PlayView):
    def __init__(self, stage: Stage, session: Session[SnakePlay], trial: TrialPlay) -> None:
        super().__init__(stage, session)
        self._name, self._fields = trial.field_name, OwnFields(stage.profile)

    def answer_end(self) -> None:
        super().answer_end()
        if self.game.layout and self.status is Status.WON and self.game.steps <= MAX_PROOF_STEPS:
            self._fields.prove(self._name, self.game.layout, self.play.text)

    def _edit(self) -> None:
        """A field that was tried from the list has no editor open under it."""
        navigator = self.stage.navigator
        navigator.back()
        if navigator.top.name != EditorScreen.name and (field := self._fields.find(self._name)):
            navigator.push(EditorScreen(self.stage, self.session.spec, self._name, field))

    def restart_tool(self) -> Control:
        return Control("restart", say("Try again"), self.retry, "rotate-ccw")

    def tools_when_over(self) -> tuple[Control | Common, ...]:
        edit = Control("edit", say("Edit"), self._edit, "pencil")
        return (edit, self.restart_tool(), Common.SHARE) if self.status is Status.WON else (edit, self.restart_tool())

    def more(self) -> list[Control]:
        return [*super().more(), self.restart_tool()]

    def remark(self) -> str:
        if self.status is not Status.WON:
            return ""
        if self.game.steps > MAX_PROOF_STEPS:
            return say("A field must be beaten within {most} steps to be shared.", most=MAX_PROOF_STEPS)
        return say("Now you can share this field")
