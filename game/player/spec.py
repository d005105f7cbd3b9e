"""What the core needs to know of a game's rules. None of it knows of pygame, storage or screens."""

from abc import ABC, abstractmethod
from binascii import crc32
from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from game.chance import Chance, Draw
from game.player.preferences import Setting
from game.refusal import Refusal
from game.site import Site

SetupT = TypeVar("SetupT")
"""A set-up is all that a game's link says, such as a size, a rule and perhaps the very deal. It is immutable."""

Keys = Mapping[str, str]
"""These are a link's keys and their values."""

_DAY_BITS = 22  # The year 9999 ends before day 2**22.


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    WON = "won"
    LOST = "lost"

    @property
    def is_over(self) -> bool:
        return self in (Status.WON, Status.LOST)


class Mark(StrEnum):
    """Why a result is no record."""

    HELPED = "helped"
    SHOWN = "shown"  # The solver made moves.
    TAUGHT = "taught"  # The help was Teach me.
    DEMONSTRATED = "demonstrated"  # The solver's moves were those of Show me.
    PAUSED = "paused"
    UNDONE = "undone"
    RETRIED = "retried"
    LINKED = "linked"  # The deal came from a link, or is another date's daily game.
    DELETED = "deleted"  # The player removed the result. The mark keeps a merge from bringing it back.
    GAP = "gap"  # This row is no result. It says that an earlier release may have dropped results before its moment.


class Result(NamedTuple):
    when_ms: int
    ms: int
    points: int  # These are moves, or a score.
    marks: tuple[str, ...] = ()  # Each is a Mark, unless a later release wrote it.
    replay: str = ""  # This link plays it again.

    @property
    def identity(self) -> tuple[int, int, int]:
        """Two results that agree in these are the same game."""
        return self.when_ms, self.ms, self.points


class Level(NamedTuple, Generic[SetupT]):
    setup: SetupT
    three_stars: int  # This is the par, the most effort that earns three stars.
    two_stars: int

    def stars(self, effort: int) -> int:
        if effort <= self.three_stars:
            return 3
        return 2 if effort <= self.two_stars else 1


class Play(ABC, Generic[SetupT]):
    """A play is one try at one deal."""

    setup: SetupT  # This includes the deal, so that its link opens the same one.
    marks: tuple[str, ...] = ()  # A play that is only watched brings along those of whoever played it.
    is_kept = True  # A play that is only watched is not kept: it is neither saved nor recorded.

    @property
    @abstractmethod
    def status(self) -> Status:
        """Returns how the play stands. It is never PAUSED, as only the session knows of pauses."""

    @property
    @abstractmethod
    def is_begun(self) -> bool:
        """Tells whether it holds a move, and so must not be lost."""

    @property
    @abstractmethod
    def points(self) -> int:
        """Moves made, or the score."""

    @property
    def effort(self) -> int:
        """Returns the figure that a level's stars go by. Less is better."""
        return self.points

    @abstractmethod
    def saved(self) -> dict[str, object]:
        """Returns the play as JSON data, for `Spec.load`."""

    def result_ms(self, clock_ms: int) -> int:
        return clock_ms

    def moves_text(self) -> str:
        """Gives a finished game's moves in letters that a link can hold. With none it cannot be a challenge."""
        return ""

    def replay(self) -> str:
        """Returns the link that plays it again once it is over, if there is one."""
        return ""


PlayT = TypeVar("PlayT", bound=Play[Any])


class Spec(ABC, Generic[SetupT, PlayT]):
    id: str  # This names the game in links and in the save, in lower-case letters.
    link_keys: frozenset[str]  # A link with none of these resumes the player's own game.
    long_keys: frozenset[str] = frozenset()  # The values of these keys may pass 1,000 characters.
    real_time = False  # Such a game is resumed paused, and pausing it costs no record.
    may_be_left = False  # True is for a game of many sittings, where leaving it costs no record.
    higher_wins = False  # If so, records go by the most points, and else by the least time.
    kept_replays = 1  # This many of a setting's last results keep their replay, besides the best.
    keeps_daily_replays = True
    goes_by_time = False  # True makes a play's effort its seconds, for stars and for challenges.
    has_daily_picture = False
    daily_turn = 0, 1  # This is its place among the site's games that have a daily picture, and how many those are.
    level_count = 0
    endless = False  # If so, levels go on after `level_count`.
    expert_settings: tuple[Setting[Any], ...] = ()  # An old save that changed one starts with Speed-solving on.

    def __init__(self, site: Site) -> None:
        self.site = site

    @abstractmethod
    def read_link(self, keys: Keys, touch: bool = False) -> SetupT:
        """Raises Refusal. `game`, `daily` and `level` are the core's keys."""

    @abstractmethod
    def write_link(self, setup: SetupT) -> dict[str, object]:
        """Returns the keys in their order, not yet percent-coded. One whose value is "" is left out."""

    @abstractmethod
    def daily(self, day: date, chance: Chance) -> SetupT:
        """`chance` is seeded with `daily_seed`. Every release must deal a date alike."""

    def daily_seed(self, day: date) -> int:
        """The game's id picks a block of seeds, which has one for every date."""
        block = crc32(self.id.encode()) % (1 << 32 - _DAY_BITS)
        return (block << _DAY_BITS) + day.toordinal()

    def level_par(self, number: int) -> Level[SetupT]:
        """Gives the level with the par that is played for. It may take work that `level` must not."""
        return self.level(number)

    def daily_par(self, setup: SetupT) -> Level[SetupT] | None:
        """Gives what earns a daily game its stars. It runs only when that game opens, so it may take a moment."""
        return None

    def level(self, number: int) -> Level[SetupT]:
        """Counts from 1. A released level never changes."""
        raise NotImplementedError

    @abstractmethod
    def start(self, setup: SetupT, draw: Draw) -> PlayT:
        """Uses `draw` for whatever the set-up leaves to chance."""

    @abstractmethod
    def load(self, data: object) -> PlayT:
        """Reads what `Play.saved` wrote in any release. Raises Refusal."""

    @abstractmethod
    def is_dealt(self, setup: SetupT) -> bool:
        """Tells whether a set-up leaves nothing to chance, so that the player may have seen it before."""

    def replayed(self, setup: SetupT, moves: str) -> PlayT:
        """Plays what `Play.moves_text` wrote through the rules. Raises Refusal unless that is a whole game."""
        raise Refusal("The link's moves do not finish this game.")

    def goes_by_score(self, setup: SetupT) -> bool:
        """Tells whether a challenge is won by the most points. If not, it is won by the least effort."""
        return False

    def again(self, play: PlayT, was_given: bool) -> SetupT:
        """Returns the set-up that Restart starts. `was_given` is true if a link, a level or a date fixed the deal."""
        setup: SetupT = play.setup
        return setup

    @abstractmethod
    def setting(self, setup: SetupT) -> SetupT | None:
        """Returns the set-up without the deal and all else that records ignore, or None to keep no records."""


AnySpec = Spec[Any, Any]
Specs = Mapping[str, AnySpec]
