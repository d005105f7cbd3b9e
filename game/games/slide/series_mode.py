"""A relay or a marathon: one board after another, on one clock."""

from game.games.slide.play import SeriesPlay
from game.games.slide.view import SlideView
from game.games.slide.words import tenths
from game.games.tiles.words import moves_text, result_text
from game.player.spec import Status
from game.scenes.mode import Mode
from game.scenes.view import Readout
from game.ui.language import say


class SeriesMode(Mode[SlideView]):
    play: SeriesPlay

    def __init__(self, view: SlideView) -> None:
        super().__init__(view)
        view.is_always_raced = True  # That holds even for someone who was sent its link.
        view.solved_boards = self.play.boards

    def offers(self, name: str) -> bool:
        return name != "replay"

    def advance(self, ms: float) -> None:
        view = self.view
        view.advance(ms)
        if self.play.history.solved:
            view.actions.coach.stop()  # One board's shortest way says little of the whole.
        if self.play.go_on():
            view.tutor = None
            view.set_up_board(scatters=False)
            self.session.changed()
            self.stage.refresh()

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
