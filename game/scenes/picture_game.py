"""A game that can be played on one of the player's photos, and sent as a gift."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from game.player.spec import PlayT, SetupT
from game.scenes.game import AnyGame, Game
from game.scenes.navigation import Route
from game.ui.theme import Colour


class PictureGame(Game[SetupT, PlayT]):
    is_first_for_photos = False

    @property
    def takes_stray_photos(self) -> bool:
        """While no picture game is open, a photo goes to the one whose screen shows, or else the site's first."""
        specs, owner = self.stage.profile.specs, self.stage.navigator.top.place.partition(" ")[0]
        listed = [game for game in (owner, *(self.stage.site.games or ())) if game in specs]
        listed = [game for game in listed if specs[game].has_daily_picture]
        return listed[0] == self.id if listed else self.is_first_for_photos

    @abstractmethod
    def picture_of(self, setup: SetupT) -> str: ...

    @abstractmethod
    def with_picture(self, setup: SetupT, name: str | None) -> SetupT:
        """Returns the set-up with another picture. With None, its link names no picture."""

    @abstractmethod
    def pictures_won(self) -> set[str]:
        """Names the pictures that the player has finished, leaving out those of daily games."""

    def play_picture(self, name: str) -> None:
        """Asks how large a puzzle to make of one of the player's photos."""
        self.stage.navigator.open(Route.SIZES, f"{self.id} {name}")

    @abstractmethod
    def picture_tint(self, name: str) -> Colour | None:
        """Returns the colour that the ground round a picture is made from, or None until the picture has arrived."""

    @abstractmethod
    def start_shaped(self, setup: SetupT, aspect: float) -> PlayT:
        """Starts a play whose board has the shape of its picture, even before that is loaded."""

    @abstractmethod
    def gift_setups(self, aspect: float) -> list[SetupT]:
        """Returns an easy, a medium and a hard set-up for a picture of this shape, not yet dealt."""

    @abstractmethod
    def board_now(self, play: PlayT) -> SetupT:
        """Returns a plain set-up of the board as it stands.

        A solved one gives its first deal, and a hidden one none.
        """


AnyPictureGame = PictureGame[Any, Any]


def picture_games(games: Iterable[AnyGame]) -> list[AnyPictureGame]:
    return [game for game in games if isinstance(game, PictureGame)]
