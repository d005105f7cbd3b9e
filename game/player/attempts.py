"""Games in progress, as they are saved. A slot also keeps those that New replaced, so that it can be taken back."""

from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from game.player.calendar import day_number
from game.player.fields import field, link_field, marks_field, wrong
from game.player.links import write_link
from game.player.setups import PuzzleLink, PuzzleSetup, SnakeLink
from game.puzzle.board import Board
from game.puzzle.history import History, read_history

_Game = TypeVar("_Game", bound="Attempt | SavedRun")


class Attempt:
    """One try at one deal of a puzzle."""

    def __init__(self, setup: PuzzleSetup, start: Board, aspect: float, daily: str = "", origin: str = "") -> None:
        self.setup = setup
        self.history = History(start, setup.rule)
        self.aspect = aspect  # Width over height of the picture's crop, fixed at the deal.
        self.daily = daily
        self.origin = origin  # The link that opened it, which resumes it too.
        self.marks: set[str] = set()
        self.elapsed_ms = 0.0
        self.scattered = True

    @property
    def under_way(self) -> bool:
        return bool(self.history.steps) and not self.history.solved

    @property
    def link(self) -> PuzzleLink:
        return PuzzleLink(self.setup, self.history.start, self.daily)

    def written(self) -> dict[str, object]:
        return {
            "start": write_link(PuzzleLink(self.setup, self.history.start)),
            "steps": self.history.text,
            "cursor": self.history.cursor,
            "elapsed_ms": round(self.elapsed_ms),
            "marks": sorted(self.marks),
            "scattered": self.scattered,
            "aspect_percent": round(self.aspect * 100),
            "daily": self.daily,
            "origin": self.origin,
        }


def read_attempt(data: object, game: str) -> Attempt:
    setup, start, _ = link_field(data, "start", PuzzleLink)
    if start is None or start.solved or setup.game != game:
        raise wrong("start")
    aspect = field(data, "aspect_percent", int, range(25, 401)) / 100
    attempt = Attempt(setup, start, aspect, _daily_field(data), field(data, "origin", str))
    attempt.history = read_history(start, setup.rule, field(data, "steps", str), field(data, "cursor", int))
    attempt.elapsed_ms = field(data, "elapsed_ms", int)
    attempt.marks = marks_field(data)
    attempt.scattered = field(data, "scattered", bool) or bool(attempt.history.steps)
    return attempt


class SavedRun(NamedTuple):
    """An unfinished run of Snake: the replay of it so far."""

    run: SnakeLink
    marks: set[str]
    daily: str
    origin: str

    def written(self) -> dict[str, object]:
        return self._asdict() | {"run": write_link(self.run), "marks": sorted(self.marks)}


def read_run(data: object) -> SavedRun:
    run = link_field(data, "run", SnakeLink)
    if run.replay is None:
        raise wrong("run")
    return SavedRun(run, marks_field(data), _daily_field(data), field(data, "origin", str))


def _daily_field(data: object) -> str:
    if date := field(data, "daily", str):
        day_number(date)
    return date


class Slot(NamedTuple, Generic[_Game]):
    current: _Game | None
    previous: list[_Game]  # What Undo can bring back, the nearest last.
    later: list[_Game]  # Likewise for Redo.

    def written(self) -> dict[str, object]:
        return {
            "current": self.current.written() if self.current else None,
            "previous": [game.written() for game in self.previous],
            "later": [game.written() for game in self.later],
        }


def read_slot(data: object, game: str) -> Slot[Any]:
    read = read_run if game == "snake" else partial(read_attempt, game=game)
    previous, later = ([read(saved) for saved in field(data, name, list)] for name in ("previous", "later"))
    is_empty = isinstance(data, dict) and data.get("current", "") is None
    return Slot(None if is_empty else read(field(data, "current", dict)), previous, later)
