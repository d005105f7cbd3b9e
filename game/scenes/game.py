"""How the shell presents a game outside its view: on the home screen, in albums, in lists and in Help."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from game.host.events import Event
from game.player.session import Session
from game.player.spec import AnySpec, PlayT, Result, SetupT
from game.scenes.form import Sheet
from game.scenes.stage import Stage
from game.scenes.view import View
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.screen import Screen
from game.ui.theme import Colour


class HelpPicture(NamedTuple):
    """This is one step of how a game is played."""

    caption: str  # These few words also stand for the picture on a screen reader.
    paint: Callable[[Painter, Box], object]  # This fills a square box, with round corners.


class Game(ABC, Generic[SetupT, PlayT]):
    """The first frame needs this class, so it imports its view, options and help only inside their methods."""

    spec_type: ClassVar[type[AnySpec]]
    colour: ClassVar[Colour]  # This is the colour of its card. White text must be legible on it.

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.id = self.spec_type.id
        self.spec = stage.profile.specs[self.id]

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def setting_name(self, setup: SetupT) -> str:
        """Names a setting, as in "4x4 · Easy"."""

    @abstractmethod
    def result_text(self, result: Result) -> str:
        """Puts a result in words that a friend understands, such as "52 moves in 1 min 8 s"."""

    def effort_text(self, effort: int) -> str:
        """Puts what stars go by into words, such as "52 moves"."""
        return say("1 move") if effort == 1 else say("{count} moves", count=effort)

    def par_text(self, par: int) -> str:
        """The effort before it has named the unit."""
        return str(par)

    def replay(self, play: PlayT, result: Result, own: Session[PlayT]) -> Session[PlayT] | None:
        """Gives a friend's finished game, to watch over `own`. A game whose plays have `moves_text` overrides this."""
        return None

    def level_name(self, number: int) -> str:
        return say("Level {number}", number=number)

    def album_name(self, number: int) -> str:
        """Names the album that holds a level. Levels in a row with the same album are shown together."""
        return ""

    def albums_control(self) -> Control | None:
        """A game with no levels may give the way to its own list of things to play, for its card on the home screen."""
        return None

    def after_level(self, number: int) -> list[Control]:
        """Cards that follow a level in its album, such as a lesson."""
        return []

    def under_albums(self) -> Control | None:
        """Returns a control that stays in view under the albums, such as the way to an editor."""
        return None

    def picture_name(self, setup: SetupT) -> str:
        """Returns what an album calls a level that has been won."""
        return ""

    @abstractmethod
    def paint_picture(self, painter: Painter, box: Box, setup: SetupT) -> None:
        """Fills the box, with round corners: a level in its album, a daily game, or what Next leads to."""

    @abstractmethod
    def paint_play(self, painter: Painter, box: Box, play: PlayT) -> None:
        """Fills the box with a play as it stands. Both painters run often, so they use `look.cached`."""

    def fetch_ahead(self, setup: SetupT) -> None:
        """Gets ready what the game after this one will show."""
        for path in self.assets(setup):
            self.stage.host.asset(path)

    def assets(self, setup: SetupT) -> list[str]:
        """The paths under assets/ that it will need, so that they can be fetched ahead."""
        return []

    @abstractmethod
    def usual(self) -> SetupT:
        """Returns free play as the player last set it up."""

    def following(self, play: PlayT) -> SetupT:
        """Returns the set-up that New starts after this play."""
        return self.usual()

    def prepare(self, session: Session[PlayT], is_new: bool) -> None:
        """Settles what depends on this device, before the play is shown. `is_new` is true if New asked for it."""
        return

    def reopen(self, place: str) -> None:
        """Opens one of its own screens, or a play that is not kept, as it was before a reload. It may raise Refusal."""
        session = self.stage.navigator.session  # Another game may lie under a field that is being tried.
        if place == "options" and (options := self.options(session if session and session.spec is self.spec else None)):
            self.stage.navigator.push(options)

    def check(self, setup: SetupT) -> None:
        """Raises Refusal if a link's set-up cannot be played here."""
        return

    @abstractmethod
    def view(self, session: Session[PlayT]) -> View[PlayT]: ...

    def options(self, session: Session[PlayT] | None) -> Screen | None:
        """Returns the form that sets up free play. Back cancels it, and its Play starts or changes the game."""
        return None

    def free_play_controls(self) -> list[Control]:
        """Returns any further ways into the game, which stand under its card on the Free play screen."""
        return []

    def event(self, event: Event, session: Session[PlayT] | None) -> bool:
        """Takes an event that no screen wanted, such as a photo. `session` is the open one, if that is this game's."""
        return False

    def help_pictures(self) -> list[HelpPicture]:
        """Gives up to three pictures, which Help shows in a row before any words."""
        return []

    @abstractmethod
    def help(self, sheet: Sheet) -> None:
        """Adds how to play. `sheet.keys` shows only to those who have a keyboard."""

    def records(self, sheet: Sheet, setting: str) -> None:
        """Adds anything of its own to a setting's records."""
        return


AnyGame = Game[Any, Any]
Games = Mapping[str, AnyGame]


def shown(games: Games, stage: Stage) -> list[AnyGame]:
    """Returns the games that the site lists. A link opens the others too."""
    return [game for game in games.values() if stage.site.games is None or game.id in stage.site.games]
