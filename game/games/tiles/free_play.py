"""Free play as the player has set it up, and what New starts."""

from contextlib import suppress

from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.games.tiles.spec import PuzzleSpec
from game.player.addresses import GameLink, read_keys
from game.player.photo import is_own
from game.player.preferences import Setting
from game.refusal import Refusal
from game.scenes.stage import Stage
from game.site import DEFAULT_PICTURE

SHOW_NUMBERS = Setting("numbers", False)


class FreePlay:
    def __init__(self, stage: Stage, spec: PuzzleSpec) -> None:
        self._stage, self._settings, self._spec = stage, stage.settings, spec
        self._link = Setting(spec.id, "")
        # A link leaves the default picture unnamed, so it cannot tell whether the player chose that one.
        self._chose_default = Setting(f"{spec.id}-keeps-picture", False)
        self._next_picture = Setting(f"{spec.id}-picture-reached", DEFAULT_PICTURE)

    def _stored(self) -> PuzzleLink:
        with suppress(Refusal):
            if text := self._settings[self._link]:
                return self._spec.read_link(read_keys(text))
        return PuzzleLink(PuzzleSetup(self._spec.first_rule))

    def _is_gone(self, picture: str) -> bool:
        return is_own(picture) and self._stage.pictures.own.library.find(picture) is None

    @property
    def keeps_picture(self) -> bool:
        """Tells whether the player has chosen a picture that is still here."""
        picture = self._stored().options.picture
        return self._settings[self._chose_default] or not (picture == DEFAULT_PICTURE or self._is_gone(picture))

    def usual(self) -> PuzzleLink:
        link = self._stored()
        return link if self.keeps_picture else link.with_picture(self._settings[self._next_picture])

    def following(self, link: PuzzleLink) -> PuzzleLink:
        """Gives the same again, on the next picture unless the player chose one."""
        picture = link.options.picture
        if self._is_gone(picture):
            return link.with_picture(self.usual().options.picture)
        is_kept = self.keeps_picture or picture == NUMBERS or is_own(picture)
        return link if is_kept else link.with_picture(self._stage.site.after(picture).name)

    def note_dealt(self, picture: str) -> None:
        """However the next game is begun, it gets the picture after this one."""
        if not (self.keeps_picture or picture == NUMBERS or is_own(picture)):
            self._settings.choose(self._next_picture, self._stage.site.after(picture).name)

    def remember(self, before: PuzzleLink, after: PuzzleLink) -> None:
        """Takes only what was changed, as the game on show may be a linked one whose choices are not the player's."""
        stored, chosen = self._stored(), after.options._asdict()
        changes = {
            name: chosen[name] for name in chosen if name != "picture" and chosen[name] != getattr(before.options, name)
        }
        self._store(PuzzleLink(stored.options._replace(**changes), extra=after.extra))

    def choose_picture(self, name: str | None) -> None:
        """With no name, each game has a new picture again."""
        self._store(self._stored().with_picture(name or DEFAULT_PICTURE))
        self._settings.choose(self._chose_default, name == DEFAULT_PICTURE)

    def _store(self, link: PuzzleLink) -> None:
        self._settings.choose(self._link, GameLink(self._spec, link).text)
