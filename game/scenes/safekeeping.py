"""Does what it can to keep a browser from losing the save, and tells the player the rest."""

from game.host.protocol import Keeping
from game.player.session import AnySession
from game.refusal import Refusal
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say

_PROGRESS_PARTS = "stars", "results-", "shelf-", "my-photos"
_WINS_BEFORE_INSTALLING = 3


def install_control(label: str) -> Control:
    return Control("install", label, errand=("install", "", ""))


class Safekeeping:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._has_begun = self._has_progress = False

    def look_after(self, session: AnySession | None) -> None:
        """Runs every second. It speaks only between games, but for what cannot wait."""
        stage, host = self._stage, self._stage.host
        if host.keeping is Keeping.ON_DISK:
            return
        if not self._has_begun:
            self._has_begun = True
            stage.profile.room.keep_reserve()
            if host.keeping is Keeping.UNTIL_QUIT:
                stage.messages.report(Refusal("In this frame, Safari keeps your progress only until it quits."))
        if not self._has_progress and any(map(stage.profile.store.names, _PROGRESS_PARTS)):
            self._has_progress = True
            host.ask_to_keep()
        if session is None or (session.outcome and not session.is_gift):
            self._advise()

    def _advise(self) -> None:
        stage, host = self._stage, self._stage.host
        if host.keeping is Keeping.A_WEEK and self._has_progress and stage.settings.is_news(host.keeping):
            stage.messages.report(
                Refusal("Safari deletes your progress after a week away. Settings shows how to keep it.")
            )
        elif host.keeping is Keeping.APART and stage.settings.is_news(host.keeping) and not self._has_progress:
            stage.messages.report(Refusal("Played in Safari before? Export there, and Import in Settings here."))
        elif host.can_install and self._has_settled_in() and stage.settings.is_news("install"):
            stage.messages.report(
                Refusal("Install the game to keep your progress safe."), install_control(say("Install"))
            )

    def _has_settled_in(self) -> bool:
        profile = self._stage.profile
        wins = sum(len(profile.progress.stars(game)) for game in profile.specs)
        return wins + profile.progress.streak(profile.today()) >= _WINS_BEFORE_INSTALLING
