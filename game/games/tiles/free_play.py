"""Free play as the player has set it up, and what New starts."""

from contextlib import suppress

from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.player.addresses import GameLink, read_keys
from game.player.photo import is_own
from game.player.preferences import Setting
from game.player.spec import AnySpec
from game.refusal import Refusal
from game.scenes.stage import Stage
from game.site import DEFAULT_PICTURE

SHOW_NUMBERS = Setting("numbers", False)


class FreePlay:
    def __init__(self, stage: Stage, spec: AnySpec) -> None:
        self._settings, self._site, self._spec = stage.settings, stage.site, spec
        self._link = Setting(spec.id, "")
        # A link leaves the default picture unnamed, so it cannot tell whether the player chose that one.
        self._chose_default = Setting(f"{spec.id}-keeps-picture", False)
        self._picture_reached = Setting(f"{spec.id}-picture-reached", DEFAULT_PICTURE)

    def _stored(self) -> PuzzleSetup:
        link: PuzzleLink = self._spec.read_link({})
        with suppress(Refusal):
            link = self._spec.read_link(read_keys(self._settings[self._link]))
        return link.setup

    @property
    def keeps_picture(self) -> bool:
        """Whether the player has chosen one."""
        return self._stored().picture != DEFAULT_PICTURE or self._settings[self._chose_default]

    def usual(self) -> PuzzleSetup:
        setup = self._stored()
        return setup if self.keeps_picture else setup._replace(picture=self._settings[self._picture_reached])

    def move_on(self, setup: PuzzleSetup) -> PuzzleSetup:
        """The same again, on the next picture unless the player chose one."""
        if self.keeps_picture or setup.picture == NUMBERS or is_own(setup.picture):
            return setup
        picture = self._site.after(setup.picture).name
        self._settings.choose(self._picture_reached, picture)
        return setup._replace(picture=picture)

    def remember(self, before: PuzzleSetup, after: PuzzleSetup) -> None:
        """Only what was changed: the game on show may be a linked or daily one, whose choices are not the player's."""
        changes = {name: value for name, value in after._asdict().items() if value != getattr(before, name)}
        changes.pop("picture", None)
        self._store(self._stored()._replace(**changes))

    def choose_picture(self, name: str | None) -> None:
        """None lets New move on again."""
        self._store(self._stored()._replace(picture=name or DEFAULT_PICTURE))
        self._settings.choose(self._chose_default, name == DEFAULT_PICTURE)

    def _store(self, setup: PuzzleSetup) -> None:
        self._settings.choose(self._link, GameLink(self._spec, PuzzleLink(setup)).text)
