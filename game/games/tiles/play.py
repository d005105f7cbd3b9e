"""One try at one deal of either puzzle."""

from game.games.tiles.setup import PuzzleLink, PuzzleSetup
from game.player.addresses import write_keys
from game.player.spec import Play, Status
from game.puzzle.board import Board, solved_board
from game.puzzle.history import History
from game.site import DEFAULT_PICTURE


class PuzzlePlay(Play[PuzzleLink]):
    def __init__(self, setup: PuzzleSetup, history: History, scattered: bool = True) -> None:
        self.setup = PuzzleLink(setup, history.start)
        self.history = history
        self.scattered = scattered  # Until Swap's Start, the picture shows whole and the deal is a secret.
        self.aspect = 0.0  # This is the board's width over its height. It is fixed when first shown.
        self.solver_steps: list[int] = []  # Solve made the steps at these places in the history.

    @property
    def board(self) -> Board:
        """Returns the board as the player may see it."""
        history = self.history
        return history.board if self.scattered else solved_board(history.start.size, history.rule)

    @property
    def picture(self) -> str:
        return self.setup.options.picture

    @property
    def status(self) -> Status:
        if self.history.solved:
            return Status.WON
        return Status.PLAYING if self.scattered else Status.READY

    @property
    def is_begun(self) -> bool:
        return bool(self.history.steps)

    @property
    def points(self) -> int:
        return self.history.moves

    @property
    def solver_moves(self) -> int:
        history = self.history
        made = (step for step in self.solver_steps if step < history.cursor)
        return sum(history.moves_at(step + 1) - history.moves_at(step) for step in made)

    def move(self, start: int, end: int, at_ms: int, by_solver: bool = False) -> bool:
        step = self.history.cursor
        if not (self.scattered and self.history.play(start, end, at_ms)):
            return False
        while self.solver_steps and self.solver_steps[-1] >= step:
            self.solver_steps.pop()
        if by_solver:
            self.solver_steps.append(step)
        return True

    def moves_text(self) -> str:
        from game.puzzle.step_text import write_steps

        return write_steps(self.history) if self.history.solved and self.setup.extra is None else ""

    def saved(self) -> dict[str, object]:
        return {
            "start": write_keys({"game": self.setup.game, **link_keys(self.setup)}),
            "steps": self.history.text,
            "cursor": self.history.cursor,
            "scattered": self.scattered,
            "aspect_percent": round(self.aspect * 100),
            "solver_steps": list(self.solver_steps),
        }


class WatchedSolve(PuzzlePlay):
    """This is someone's finished solve, to be replayed. Its time is 0 if that is not known."""

    is_kept = False

    def __init__(self, link: PuzzleLink, history: History, ms: int, marks: tuple[str, ...] = ()) -> None:
        super().__init__(link.options, history)
        self.setup, self.aspect, self.marks, self._ms = link, link.aspect_percent / 100, marks, ms

    def result_ms(self, clock_ms: int) -> int:
        return self._ms


def link_keys(link: PuzzleLink) -> dict[str, object]:
    rule, size, difficulty, picture = link.options
    return {
        "size": "{}x{}".format(*size),
        "rule": "" if rule in ("slide", "free") else rule,
        "difficulty": "" if difficulty == "full" else difficulty,
        "tiles": ",".join(map(str, link.board.tiles)) if link.board else "",
        "picture": "" if picture == DEFAULT_PICTURE else picture,
        "shape": link.aspect_percent or "",
    }
