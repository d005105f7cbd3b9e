"""The kinds of play that Slide has: one board, a series of them, and a lesson."""

from game.games.slide.links import Series, solution_keys
from game.games.tiles.play import PuzzlePlay, link_keys
from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.player.addresses import write_keys
from game.player.spec import Status
from game.puzzle.history import History

_MOST_REPLAYED_MOVES = 5000


class SlidePlay(PuzzlePlay):
    def replay(self) -> str:
        if self.history.moves > _MOST_REPLAYED_MOVES:
            return ""
        from game.games.slide.replays import solution_of

        link = self.setup.with_picture(NUMBERS) if self.picture.startswith("/") else self.setup
        return write_keys({"game": "slide", **link_keys(link), **solution_keys(solution_of(self.history))})


class LessonPlay(PuzzlePlay):
    is_kept = False

    def __init__(self, link: PuzzleLink, history: History) -> None:
        super().__init__(link.options, history)
        self.setup = link


class SeriesPlay(PuzzlePlay):
    """`history` is that of the board in hand."""

    def __init__(self, setup: PuzzleSetup, series: Series, boards: list[History]) -> None:
        self.series, self.boards = series, boards
        self.place = next((place for place, board in enumerate(boards) if not board.solved), len(boards) - 1)
        super().__init__(setup, boards[self.place])
        self.setup = PuzzleLink(setup, extra=series._replace(boards=tuple(board.start for board in boards)))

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
        boards = [PuzzlePlay(self.setup.options._replace(size=each.start.size), each) for each in self.boards]
        boards[0].aspect = self.aspect
        return {"marathon": self.series.marathon, "boards": [board.saved() for board in boards]}
