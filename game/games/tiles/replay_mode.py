"""Watching a solve that came from a link, a paste, a challenge or the table of solves."""

from game.games.tiles.play import WatchedSolve
from game.games.tiles.setup import PuzzleLink
from game.games.tiles.view import PuzzleView
from game.games.tiles.words import moves_text
from game.player.addresses import GameLink
from game.player.spec import Status
from game.scenes.mode import Mode
from game.scenes.view import Common, Panel, Readout
from game.ui.controls import Control
from game.ui.language import exact_time, say


class ReplayMode(Mode[PuzzleView]):
    def __init__(self, view: PuzzleView, play: WatchedSolve) -> None:
        super().__init__(view)
        self._watched, self._actions = play, view.actions
        self._actions.coach.stop()
        self._is_begun = False

    @property
    def is_celebrating(self) -> bool:
        return False

    @property
    def place(self) -> str:
        return "" if self.session.origin else f"watch {self.session.link.text}"

    def offers(self, name: str) -> bool:
        return name not in ("photo", Common.OPTIONS.value)

    def advance(self, ms: float) -> None:
        if not self._is_begun:  # The tiles exist only once the board is laid out.
            self._is_begun = True
            self._actions.replay()
        self.view.advance(ms)

    def _try_it(self) -> None:
        link = PuzzleLink(self._watched.setup.options, self._watched.history.start)
        self.stage.navigator.open_link(GameLink(self.session.spec, link).text)

    def panel(self) -> Panel:
        panel = self.view.panel()
        if self.status is not Status.WON:
            return panel
        again = Control("replay", say("Replay"), self._actions.replay, "film")
        return panel._replace(tools=(again, Common.SHARE, Control("start", say("Try it"), self._try_it, "play")))

    def readout(self) -> Readout:
        play = self._watched
        if self.status is not Status.WON:
            figures = say("Move {number} of {count}", number=self._actions.history.moves, count=play.points)
            return self.view.readout()._replace(figures=figures, note="")
        figures = " · ".join(
            filter(None, [moves_text(play.points), exact_time(ms) if (ms := play.result_ms(0)) else ""])
        )
        return Readout(result=(say("End of the replay"), figures))
