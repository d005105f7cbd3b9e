"""What a screen may ask of the navigator. Screens never import one another."""

from enum import StrEnum
from typing import Protocol

from game.player.session import AnySession
from game.ui.screen import Screen


class Route(StrEnum):
    """These are the shell's screens."""

    LEVELS = "levels"
    FREE_PLAY = "free"
    DAILY = "daily"
    UNFINISHED = "unfinished"
    RECORDS = "records"
    SETTINGS = "settings"
    HELP = "help"
    ABOUT = "about"
    PHOTOS = "photos"
    PHOTO = "photo"
    GIFT = "gift"
    SIZES = "sizes"
    NAME = "name"


class Navigation(Protocol):
    @property
    def top(self) -> Screen: ...

    @property
    def depth(self) -> int:
        """Counts the screens that lie over the home screen."""

    @property
    def session(self) -> AnySession | None:
        """This is the open game's, even under another screen."""

    def open(self, route: Route, argument: str = "") -> None:
        """`argument` is a game's id for LEVELS and HELP, a date for DAILY, and a photo's name for PHOTO and GIFT."""

    def play_new(self) -> None:
        """Does what New does in the open game."""

    def play(self, session: AnySession, is_new: bool = False) -> None:
        """Shows a game, in place of any that is open and of whatever lies over that."""

    def watch(self, session: AnySession) -> None:
        """Shows a play that is not kept over the open screens, so that Back returns to them."""

    def watch_friend(self) -> None:
        """Shows the solve that the open challenge carries."""

    def open_link(self, text: str) -> None:
        """Raises Refusal, and then changes nothing."""

    def push(self, screen: Screen) -> None:
        """Opens a screen that a game makes itself, such as its options."""

    def back(self) -> None: ...

    def home(self) -> None: ...
