"""The controls that every game has, and what they do."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.player import opening
from game.player.addresses import GameLink, daily_link, last_level, level_link
from game.player.preferences import SOUND
from game.player.spec import Mark, Status
from game.scenes.daily_results import daily_lines, next_daily
from game.scenes.game import AnyGame
from game.scenes.navigation import Route
from game.scenes.view import Common, View
from game.scenes.words import link_errand
from game.ui.controls import Control
from game.ui.language import say


class CommonControls:
    def __init__(self, game: AnyGame, games: list[AnyGame], view: View[Any]) -> None:
        self._game, self._games, self._view = game, games, view
        self._stage, self._session = game.stage, view.session

    def result_row(self) -> tuple[Common, ...]:
        """The last is the obvious next step."""
        session = self._session
        if session.par and session.status is Status.LOST:
            return (Common.LEVELS, Common.RESTART) if session.level else (Common.RESTART,)
        return Common.RESTART, Common.SHARE, Common.NEW if session.is_free_play else Common.NEXT

    def offered(self) -> list[Common]:
        session, stage = self._session, self._stage
        applies = {
            Common.NEW: session.level is None,
            Common.NEXT: bool(session.outcome and session.outcome.stars),
            Common.OPTIONS: session.level is None and self._game.options(session) is not None,
            Common.LEVELS: session.level is not None,
            Common.UNFINISHED: bool(opening.unfinished(stage.profile)),
            Common.NAME: session.outcome is not None and session.play.is_kept,
            Common.MENU: stage.navigator.depth > 1,
        }
        return [common for common in Common if self._view.offers(common.value) and applies.get(common, True)]

    def control(self, common: Common) -> Control:
        stage, game = self._stage, self._game

        def plain(label: str, icon: str, action: Callable[..., object], *arguments: object) -> Control:
            return Control(common.value, label, partial(action, *arguments), icon)

        match common:
            case Common.RESTART:
                is_retry = self._session.par and self._session.status is Status.LOST
                return plain(say("Try again") if is_retry else say("Restart"), "rotate-ccw", self._restart)
            case Common.NEW:
                return plain(say("New"), "shuffle", stage.navigator.play_new)
            case Common.NEXT:
                control = plain(say("Next"), "arrow-right", self._go_on)
                return control._replace(art=self._next_art())
            case Common.SHARE:
                return self._share()
            case Common.OPTIONS:
                return plain(say("Options"), "sliders-horizontal", self._open_options)
            case Common.LEVELS:
                return plain(say("Levels"), "layout-grid", stage.navigator.open, Route.LEVELS, game.id)
            case Common.UNFINISHED:
                return plain(say("Unfinished"), "history", stage.navigator.open, Route.UNFINISHED)
            case Common.NAME:
                return plain(say("Your name"), "user", stage.navigator.open, Route.NAME)
            case Common.HELP:
                return plain(say("Help"), "circle-help", stage.navigator.open, Route.HELP, game.id)
            case Common.MUTE:
                label, icon = (say("Mute"), "volume-2") if stage.settings[SOUND] else (say("Unmute"), "volume-x")
                return plain(label, icon, stage.settings.toggle, SOUND)
            case Common.MENU:
                return plain(say("Menu"), "house", stage.navigator.home)

    def next_link(self) -> tuple[AnyGame, GameLink] | None:
        """Gives the next level, or the next of the day's games."""
        session, game = self._session, self._game
        if session.daily and (other := next_daily(self._games, self._day_to_go_on(), game)):
            return other, daily_link(other.spec, self._day_to_go_on().isoformat())
        if 0 < session.level_number < last_level(game.spec):
            return game, level_link(game.spec, session.level_number + 1)
        return None

    def _day_to_go_on(self) -> date:
        """Whoever was playing a day's game when midnight came goes on with the new day's."""
        session = self._session
        return date.fromisoformat(session.daily) if Mark.LINKED in session.marks else session.profile.today()

    def _next_art(self) -> Callable[..., object] | None:
        if (following := self.next_link()) is None:
            return None
        game, link = following
        return lambda painter, box: game.paint_picture(painter, box, link.setup)

    def _restart(self) -> None:
        old, stage = self._session, self._stage
        new = opening.restart(old)
        stage.navigator.play(new)

        def undo() -> None:
            if stage.navigator.session is new and (session := opening.undo_restart(old, new)):
                stage.navigator.play(session)

        if old.is_under_way and old.has_real_work:
            stage.messages.tell(say("Started again"), Control("undo-restart", say("Undo"), undo))

    def _go_on(self) -> None:
        session, game, navigator = self._session, self._game, self._stage.navigator
        if following := self.next_link():
            navigator.play(opening.open_link(session.profile, following[1]))
        elif session.daily:
            navigator.open(Route.DAILY, self._day_to_go_on().isoformat())
        else:
            navigator.open(Route.LEVELS, game.id)

    def _open_options(self) -> None:
        if options := self._game.options(self._session):
            self._stage.navigator.push(options)

    def _share(self) -> Control:
        """A game that is finished goes as a challenge, and the day's game with the day's results before it."""
        session, stage, link = self._session, self._stage, self._view.sharing()
        is_answer = bool(session.outcome) and (session.is_challenge or session.is_gift)
        control = Control(Common.SHARE.value, say("Reply") if is_answer else say("Share"), None, "share-2")
        if link is None:
            return control._replace(enabled=False)
        text, lines = link.text, []
        if session.outcome and session.play.is_kept:
            from game.player.challenge import challenge_of

            is_dealt_alike = not session.daily or session.saved.par  # An earlier release dealt the day otherwise.
            if is_dealt_alike and (
                challenge := challenge_of(session.profile, link, session.play, session.outcome.result)
            ):
                text = challenge._replace(is_reply=is_answer).text
            if session.daily and session.saved.setting:
                lines = daily_lines(self._games, date.fromisoformat(session.daily), session)
        return control._replace(errand=link_errand(stage.host, text, lines))
