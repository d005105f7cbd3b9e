"""A relay or a marathon: one board after another, on one clock."""

from game.games.slide.play import SeriesPlay
from game.games.slide.view import SlideView
from game.games.slide.words import tenths
from game.games.tiles.words import moves_text, result_text
from game.player.spec import Status
from game.puzzle.history import History
from game.scenes.view import Panel, Readout
from game.ui.controls import Control
from game.ui.language import say


class SeriesView(SlideView):
    play: SeriesPlay

    @property
    def is_for_speed(self) -> bool:
        return True  # Even for someone who was sent its link.

    @property
    def solved_boards(self) -> list[History]:
        return self.play.boards

    def advance(self, ms: float) -> None:
        super().advance(ms)
        if self.play.history.solved:
            self.actions.coach.stop()  # One board's shortest way says little of the whole.
        if self.play.go_on():
            self.tutor = None
            self.set_up_board(scatters=False)
            self.session.changed()

    def panel(self) -> Panel:
        panel = super().panel()
        return panel._replace(values=(panel.values, self.play.place))

    def more(self) -> list[Control]:
        return [control for control in super().more() if control.id != "replay"]

    def readout(self) -> Readout:
        readout, play, outcome = super().readout(), self.play, self.session.outcome
        if self.status is Status.WON and outcome:
            figures = result_text(play.points, outcome.result.ms, is_exact=True)
            return readout._replace(result=(readout.result[0], figures))
        place = say("Board {number} of {count}", number=play.place + 1, count=len(play.boards))
        figures = f"{moves_text(play.points)} · {tenths(self.session.elapsed_ms)}"
        return readout._replace(figures=figures, note=place, announcement=readout.announcement or place)

    def state(self) -> dict[str, object]:
        play = self.play
        return super().state() | {"moves": play.points, "series": [play.place + 1, len(play.boards)]}
