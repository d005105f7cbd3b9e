"""What Speed-solving adds round a Slide board: the list of solves, the clock's tenths and a smaller board."""

from functools import partial

from game.games.slide.settings import BOARD_PERCENT
from game.games.slide.solve_list import SolveList, paint_list, solve_list
from game.games.slide.solves_control import solves_control
from game.games.tiles.play import PuzzlePlay
from game.player.session import Session
from game.scenes.game_frame import Frame
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say


class SpeedTools:
    def __init__(self, stage: Stage, session: Session[PuzzlePlay]) -> None:
        self._stage, self._session = stage, session
        self._outcome = session.outcome
        self._listed: SolveList | None = None

    @property
    def listed(self) -> SolveList:
        if self._listed is None:
            self._listed = solve_list(self._stage.profile, self._session.setting)
        return self._listed

    def forget(self) -> None:
        """Solves may have been added or deleted. `Store.changes` would not do, as every move raises it."""
        self._listed = None

    def advance(self) -> None:
        if self._session.outcome is not self._outcome:
            self._outcome = self._session.outcome
            self.forget()

    def shrunk(self, frame: Frame) -> Frame:
        share, board = int(self._stage.settings[BOARD_PERCENT]) / 100, frame.board
        return frame._replace(board=board.centred(board.w * share, board.h * share))

    def list_control(self, frame: Frame) -> Control:
        listed, control = self.listed, solves_control(self._stage, self._session.setting)
        label = say(", ").join([control.label, *listed.times[:5]])
        return control._replace(label=label, style="area", box=frame.extra, art=partial(paint_list, listed=listed))
