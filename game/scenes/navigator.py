"""The stack of open screens. It alone imports them, and only when they open, so the first frame need not wait."""

from functools import partial

from game.player import opening
from game.player.addresses import read_game_link, read_keys
from game.player.photo import holds_gift
from game.player.session import AnySession
from game.refusal import Refusal
from game.scenes.game import Games, shown
from game.scenes.home import HomeScene
from game.scenes.navigation import Route
from game.scenes.picture_game import AnyPictureGame, picture_games
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say
from game.ui.screen import Screen


class Navigator:
    def __init__(self, stage: Stage, games: Games) -> None:
        self._stage, self._games = stage, games
        self._shown = shown(games, stage)
        self.screens: list[Screen] = [HomeScene(stage, self._shown)]
        self._game: tuple[Screen, AnySession] | None = None
        self.arrived_ms = -1000.0  # A screen of another kind last came to the top at this time.

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def depth(self) -> int:
        return len(self.screens) - 1

    @property
    def session(self) -> AnySession | None:
        """Returns the session of the game that is open, even under another screen."""
        return self._game[1] if self._game else None

    @property
    def is_covered(self) -> bool:
        """Tells whether another screen lies over the open game."""
        return self._game is not None and self._game[0] is not self.top

    def push(self, screen: Screen) -> None:
        self.top.leave()
        self.screens.append(screen)
        self.arrived_ms = self._stage.now_ms

    def back(self) -> None:
        if self.depth:
            self._pop()
            self.top.wanted_focus = self.top.last_pressed
            self.top.enter()
            self.arrived_ms = self._stage.now_ms

    def home(self) -> None:
        while self.depth:
            self.back()

    def open(self, route: Route, argument: str = "") -> None:
        """A screen that is open already is replaced, so that no path grows for ever."""
        screen = self._screen(route, argument)
        while any(open_screen.name == screen.name for open_screen in self.screens):
            self._pop()
        self.push(screen)

    def play_new(self) -> None:
        if session := self.session:
            game = self._games[session.spec.id]
            setup = game.following(session.play) if session.is_free_play else game.usual()
            self.play(opening.start(session.profile, game.spec, setup), is_new=True)
            self._stage.sounds.play("deal")

    def play(self, session: AnySession, is_new: bool = False, place: str = "") -> None:
        is_another_try = self._game is not None and self._game[0] is self.top and self._game[1].origin == session.origin
        arrived_ms, replaced = self.arrived_ms, self.session
        while self._game:
            self._pop()
        # Back leads to the album from a level or a lesson, to the calendar from a daily game, and else home.
        below = Route.DAILY if session.daily else Route.LEVELS if session.level or not session.play.is_kept else None
        while self.depth and self.top.name != below:
            self._pop()
        if session.daily and not self.depth:
            self.open(Route.DAILY, session.daily)
        screen = self._game_screen(session, is_new, place)
        self.push(screen)
        self._game = screen, session
        if is_another_try:
            self.arrived_ms = arrived_ms
        if replaced and _is_replaced_by(replaced, session) and self._stage.settings.is_news("replaced"):
            self._stage.messages.tell(say("The game that you replaced waits under Continue."))
        if self._stage.now_ms:
            self._stage.sounds.prepare()

    def watch(self, session: AnySession) -> None:
        self.push(self._game_screen(session))

    def watch_friend(self) -> None:
        from game.scenes.friends_solve import friends_solve
        from game.scenes.game_screen import GameScreen

        if (
            (own := self.session)
            and own.is_challenge
            and (view := friends_solve(game := self._games[own.spec.id], own))
        ):
            self.push(GameScreen(game, self._shown, view))

    def _game_screen(self, session: AnySession, is_new: bool = False, place: str = "") -> Screen:
        from game.scenes.game_screen import GameScreen

        game = self._games[session.spec.id]
        game.prepare(session, is_new)
        view = game.view(session)
        if session.is_gift:
            from game.photos.gift_mode import GiftMode

            view = GiftMode(view, game)
        elif session.is_challenge:
            from game.scenes.challenge_mode import ChallengeMode

            view = ChallengeMode(view, game)
        if place:
            view.restore(place)
        return GameScreen(game, self._shown, view)

    def open_gift(self, text: str) -> None:
        from game.photos.receiving import open_gift

        self.top.save()
        self.play(open_gift(self._stage, self._games, text))
        if self._stage.pictures.own.has_waiting_gifts:
            choose = Control("choose", say("Choose"), partial(self.open, Route.PHOTOS))
            self._stage.messages.tell(say("Your gifts are full. Remove one to keep this one."), choose)

    def open_link(self, text: str) -> None:
        if holds_gift(text):
            self.open_gift(text)
            return
        stage, profile = self._stage, self._stage.profile
        link = read_game_link(text, profile.specs, stage.host.preferences.touch)
        game = self._games[link.spec.id]
        self.top.save()
        if "moves" in read_keys(text):
            from game.scenes.challenge_mode import accept

            self.play(accept(game, text))
        elif link.setup is None:
            self.play(opening.resume_own(profile, link.spec) or opening.start(profile, link.spec, game.usual()))
        else:
            if not (link.daily or link.level):
                game.check(link.setup)
            self.play(opening.open_link(profile, link))

    def restore(self, places: list[str]) -> bool:
        """Opens the screens that were open before a reload. False if one of them is no longer to be had."""
        try:
            return all(map(self._reopen, places))
        except Refusal:
            return False

    def _reopen(self, place: str) -> bool:
        name, _, argument = place.partition(" ")
        if name in list(Route):
            self.open(Route(name), argument)
        elif name in self._games and argument == "friend":
            self.watch_friend()
        elif name in self._games:
            self._games[name].reopen(argument)
        elif name == "link":
            self.open_link(argument)
        elif name == "crop":
            from game.photos.adding import add_again

            add_again(self._stage, argument)
        else:
            key, _, mode = argument.partition(" ")
            if (session := opening.resume_key(self._stage.profile, key)) is None:
                return False
            self.play(session, place=mode)
        return True

    def places(self) -> list[str]:
        """Gives none at all if a game is open that only the address can bring back."""
        if self._game and not self._game[0].place:
            return []
        return [screen.place for screen in self.screens if screen.place]

    def _pop(self) -> None:
        screen = self.screens.pop()
        screen.leave()
        screen.close()
        if self._game and self._game[0] is screen:
            self._game = None

    def _screen(self, route: Route, argument: str) -> Screen:
        stage, games = self._stage, self._shown
        match route:
            case Route.LEVELS:
                from game.scenes.levels import LevelsScene

                return LevelsScene(self._games.get(argument, games[0]))
            case Route.FREE_PLAY:
                from game.scenes.free_play import FreePlayScene

                return FreePlayScene(stage, games)
            case Route.DAILY:
                from game.scenes.daily import DailyScene

                return DailyScene(stage, games, argument)
            case Route.UNFINISHED:
                from game.scenes.unfinished import UnfinishedScene

                return UnfinishedScene(stage, self._games)
            case Route.RECORDS:
                from game.scenes.records import RecordsScene

                return RecordsScene(stage, games)
            case Route.SETTINGS:
                from game.scenes.settings import SettingsScene

                return SettingsScene(stage)
            case Route.HELP:
                from game.scenes.help import HelpScene

                return HelpScene(stage, games, argument or (self.session.spec.id if self.session else ""))
            case Route.ABOUT:
                from game.scenes.help import AboutScene

                return AboutScene(stage)
            case Route.PHOTOS:
                from game.photos.library_screen import LibraryScene

                return LibraryScene(stage, self._games)
            case Route.PHOTO:
                from game.photos.photo_screen import PhotoScene

                return PhotoScene(stage, self._picture_games(), argument)
            case Route.NAME:
                from game.scenes.name import NameScene

                return NameScene(stage)
            case Route.SIZES:
                from game.photos.sizes_screen import SizesScene

                game, _, picture = argument.partition(" ")
                return SizesScene(picture_games([self._games[game]])[0], picture)
            case Route.GIFT:
                from game.photos.gift_form import GiftForm

                return GiftForm(stage, self._picture_games(), argument, self.session)

    def _picture_games(self) -> list[AnyPictureGame]:
        return picture_games(self._shown) or picture_games(self._games.values())


def _is_replaced_by(old: AnySession, new: AnySession) -> bool:
    is_same_kind = old.spec is new.spec and old.is_free_play and new.is_free_play and not new.origin
    return is_same_kind and old.is_under_way and old.play.is_kept and new.play.is_kept and not new.play.is_begun
