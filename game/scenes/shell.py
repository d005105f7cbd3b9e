"""Answers the events that no screen wanted, and that mean the same everywhere."""

from collections.abc import Callable
from datetime import timedelta
from itertools import chain, islice

from game.host import late_code
from game.host.events import (
    AssetMissing,
    Event,
    GiftPicked,
    KeptOffline,
    Key,
    LinkOpened,
    Message,
    Pasted,
    PhotoInBatch,
    SavePicked,
    Signal,
)
from game.host.protocol import Errand
from game.player.daily_pictures import daily_picture
from game.player.photo import holds_gift
from game.player.preferences import SOUND
from game.refusal import Refusal
from game.scenes.game import Games, shown
from game.scenes.navigation import Route
from game.scenes.navigator import Navigator
from game.scenes.picture_game import picture_games
from game.scenes.stage import Stage
from game.site import DAILIES_KEPT_AHEAD, LEVELS_KEPT_AHEAD
from game.ui.language import say

_QUIET_DOWNLOADS = ("tables/", "thumbs/", "pictures/")  # Whoever needs one of these manages without, or says so.


class Shell:
    def __init__(self, stage: Stage, navigator: Navigator, games: Games) -> None:
        self._stage, self._navigator, self._games = stage, navigator, games
        self._kept_from: object = None
        self._is_prepared = False
        self._take_photo: Callable[[PhotoInBatch], None] | None = None

    def answer(self, event: Event) -> None:
        messages = self._stage.messages
        match event:
            case Key(repeat=False):
                self._key(event.name)
            case Message(text):
                messages.tell(text)
            case AssetMissing(path) if not path.startswith(_QUIET_DOWNLOADS):
                messages.tell(Refusal("A download failed. Check your connection."))
            case KeptOffline(share):
                messages.tell(_offline_progress(share))
            case Signal.BACK:
                self._navigator.back()
            case LinkOpened(text):
                self.open_link(text)
            case SavePicked(text):
                self._import(text)
            case GiftPicked(text):
                self._navigator.open_gift(text)
            case PhotoInBatch():
                self._add_photo(event)
            case Signal.NO_CLIPBOARD:
                self._ask_to_paste()
            case Signal.OPENING:
                messages.tell(say("Opening the photo…"))
            case Signal.EXPORT:
                self._export()
            case Signal.EXPORTED:
                messages.tell(say("The file has been saved."))
            case _ if not self._offer_to_games(event) and isinstance(event, Pasted):
                raise Refusal("That is not a link to a game.")

    def open_link(self, text: str) -> None:
        try:
            self._navigator.open_link(text)
        except Refusal as cause:
            self._navigator.home()
            self._stage.messages.tell(Refusal("This link cannot be opened. {cause}", cause=cause))

    def prepare_first_tap(self) -> None:
        """Fetches the code and the picture for the home screen's first card, which most visitors tap."""
        if self._is_prepared or self._navigator.depth:
            return
        self._is_prepared, game = True, shown(self._games, self._stage)[0]
        late_code.expect(game)
        if game.spec.level_count:
            level = game.spec.level(self._stage.profile.progress.current_level(game.spec))
            with late_code.optional():
                for path in game.assets(level.setup):
                    self._stage.host.asset(path)

    def keep_coming_levels(self) -> None:
        """Has the offline copy store the pictures of each game's next few levels, and of the next few days."""
        games = [game for game in self._games.values() if game.spec.level_count]
        current = [self._stage.profile.progress.current_level(game.spec) for game in games]
        today = self._stage.profile.today()
        if (current, today) == self._kept_from:
            return
        paths: list[str] = []
        for game, first in zip(games, current, strict=True):
            for number in range(first, min(first + LEVELS_KEPT_AHEAD, game.spec.level_count + 1)):
                paths += game.assets(game.spec.level(number).setup)
        dailies = (
            game.assets(game.with_picture(game.usual(), daily_picture(game.spec, today + timedelta(ahead))))
            for ahead in range(DAILIES_KEPT_AHEAD)
            for game in picture_games(shown(self._games, self._stage))
        )
        paths += chain(*islice(filter(None, dailies), DAILIES_KEPT_AHEAD))
        self._kept_from = (current, today)
        self._stage.host.keep(paths)

    def _key(self, name: str) -> None:
        if name == "escape":
            self._navigator.back()
        elif name == "ctrl+v":
            self._stage.host.run(Errand("paste"), "")
        elif name == "m":
            self._stage.settings.toggle(SOUND)
        elif name == "?" and self._navigator.top.name != Route.HELP:
            self._navigator.open(Route.HELP)

    def _offer_to_games(self, event: Event) -> bool:
        """The open game is asked first."""
        session = self._navigator.session
        if session and self._games[session.spec.id].event(event, session):
            return True
        others = (game for game in self._games.values() if not session or game.spec is not session.spec)
        return any(game.event(event, None) for game in others)

    def _add_photo(self, item: PhotoInBatch) -> None:
        from game.photos.adding import Batch

        if item.number == 1 or self._take_photo is None:
            self._take_photo = Batch(self._stage).take
            self._navigator.open(Route.PHOTOS)
        self._take_photo(item)

    def _export(self) -> None:
        from game.scenes.transferring import export

        self._navigator.top.save()
        export(self._stage)

    def _import(self, text: str) -> None:
        from game.scenes.transferring import import_save

        self._navigator.top.save()
        import_save(self._stage, text)

    def _ask_to_paste(self) -> None:
        from game.scenes.paste import PasteScene

        def take(text: str) -> None:
            if link := pasted_link(text):
                self._navigator.open_link(link)
            else:
                self.answer(Pasted(text))

        if self._navigator.top.name != PasteScene.name:
            self._navigator.push(PasteScene(self._stage, take))


def _offline_progress(share: float | None) -> str:
    if share is None:
        return say("Not all pictures could be stored. Check your connection.")
    if share < 1:
        return say("Storing pictures… {percent}%", percent=round(100 * share))
    return say("All pictures are stored for offline play.")


def pasted_link(text: str) -> str:
    """Returns the link in a pasted text, if it has one. A shared result has it on its last line."""
    if holds_gift(text):
        return text  # Mail may have broken it into lines.
    return next((word for word in text.split() if "game=" in word or "game%3D" in word), "")
