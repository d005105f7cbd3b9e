"""The kinds of play that Slide has: one board, a series of them, and those that are only watched or learnt from."""

from game.games.slide.links import Series, Solution, link_with
from game.games.tiles.play import PuzzlePlay, link_keys
from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.player.addresses import write_keys
from game.player.spec import Status
from game.puzzle.history import History

_MOST_REPLAYED_MOVES = 5000


class SlidePlay(PuzzlePlay):
    keeps_replay = False  # Only free play does: years of daily games would fill the storage.

    def replay(self) -> str:
        if not self.keeps_replay or self.history.moves > _MOST_REPLAYED_MOVES:
            return ""
        from game.games.slide.replays import solution_of

        letters, times = solution_of(self.history)
        link = self.setup.with_picture(NUMBERS) if self.picture.startswith("/") else self.setup
        return write_keys({"game": "slide", **link_keys(link), "solution": letters, "times": times})


class UnkeptPlay(PuzzlePlay):
    """A lesson, or a solve that is watched."""

    is_kept = False

    def __init__(self, link: PuzzleLink, history: History, solution: Solution | None = None) -> None:
        super().__init__(link.setup, history)
        self.setup, self._solution = link, solution

    def result_ms(self, clock_ms: int) -> int:
        if self._solution is None:
            return clock_ms
        return self.history.steps[-1].at_ms if self._solution.times else 0


class SeriesPlay(PuzzlePlay):
    """`history` is that of the board in hand."""

    def __init__(self, setup: PuzzleSetup, series: Series, boards: list[History]) -> None:
        self.series, self.boards = series, boards
        self.place = next((place for place, board in enumerate(boards) if not board.solved), len(boards) - 1)
        super().__init__(setup, boards[self.place])
        self.setup = link_with(series, setup)

    @property
    def status(self) -> Status:
        return Status.WON if self.boards[-1].solved else Status.PLAYING

    @property
    def is_begun(self) -> bool:
        return bool(self.boards[0].steps)

    @property
    def points(self) -> int:
        return sum(board.moves for board in self.boards)

    def go_on(self) -> bool:
        """Takes up the next board, if this one is solved and there is another."""
        if not self.history.solved or self.status is Status.WON:
            return False
        self.place += 1
        self.history, self.solver_steps = self.boards[self.place], []
        return True

    def saved(self) -> dict[str, object]:
        boards = [PuzzlePlay(self.setup.setup._replace(size=each.start.size), each) for each in self.boards]
        boards[0].aspect = self.aspect
        return {"marathon": self.series.marathon, "boards": [board.saved() for board in boards]}
