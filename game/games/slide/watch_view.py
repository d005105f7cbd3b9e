"""A solve that came from a link, a paste or the table of solves, played as it was made."""

from game.games.slide.view import SlideView
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.setup import PuzzleLink
from game.games.tiles.words import moves_text
from game.player import opening
from game.player.session import Session
from game.player.spec import Status
from game.scenes.stage import Stage
from game.scenes.view import Common, Panel, Readout
from game.ui.controls import Control
from game.ui.language import exact_time, say


class WatchView(SlideView):
    def __init__(self, stage: Stage, session: Session[PuzzlePlay]) -> None:
        super().__init__(stage, session)
        self.actions.coach.stop()
        self._is_begun = False

    @property
    def is_celebrating(self) -> bool:
        return False

    def advance(self, ms: float) -> None:
        if not self._is_begun:  # The tiles exist only once the board is laid out.
            self._is_begun = True
            self.actions.replay()
        super().advance(ms)

    def _try_it(self) -> None:
        link = PuzzleLink(self.play.setup.setup, self.play.history.start)
        self.stage.navigator.play(opening.start(self.stage.profile, self.session.spec, link))

    def panel(self) -> Panel:
        panel = super().panel()
        if self.status is not Status.WON:
            return panel
        again = Control("replay", say("Replay"), self.actions.replay, "film")
        return panel._replace(tools=(again, Common.SHARE, Control("start", say("Try it"), self._try_it, "play")))

    def more(self) -> list[Control]:
        controls = [control for control in super().more() if control.id != "photo"]
        is_from_review = not self.session.origin
        return controls if is_from_review else controls + self.solve_controls()

    def readout(self) -> Readout:
        history, outcome = self.play.history, self.session.outcome
        if self.status is not Status.WON:
            figures = say("Move {number} of {count}", number=self.actions.history.moves, count=history.moves)
            return super().readout()._replace(figures=figures, note="")
        time = exact_time(outcome.result.ms) if outcome and outcome.result.ms else ""
        return Readout(result=(say("End of the replay"), " · ".join(filter(None, [moves_text(history.moves), time]))))
