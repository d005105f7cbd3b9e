"""Watching the solve that a challenge carries, which looks the same in every game and leads back to the verdict."""

from typing import Any

from game.player.addresses import GameLink
from game.player.challenge import read_challenge
from game.player.session import AnySession
from game.player.spec import Mark, Result
from game.scenes.challenge_mode import senders_score
from game.scenes.game import AnyGame
from game.scenes.mode import Mode
from game.scenes.view import Common, Panel, Readout, View, tool_id
from game.ui.controls import Control
from game.ui.language import say


def friends_solve(game: AnyGame, own: AnySession) -> View[Any] | None:
    """`own` is the player's try at the challenge."""
    challenge = read_challenge(own.origin, own.profile.specs)
    result = Result(0, challenge.ms, challenge.points, (Mark.HELPED,) * challenge.had_help)
    if (session := game.replay(challenge.play, result, own)) is None:
        return None
    game.prepare(session, False)
    return FriendsSolveMode(game.view(session), senders_score(game, challenge))


class FriendsSolveMode(Mode[View[Any]]):
    def __init__(self, view: View[Any], score: str) -> None:
        super().__init__(view)
        self._score = score

    @property
    def place(self) -> str:
        return "friend"

    @property
    def is_celebrating(self) -> bool:
        return False

    def offers(self, name: str) -> bool:
        return name in (Common.HELP.value, Common.MUTE.value, Common.MENU.value)

    def sharing(self) -> GameLink | None:
        return None

    def _again(self) -> None:
        self.stage.navigator.back()
        self.stage.navigator.watch_friend()

    def panel(self) -> Panel:
        panel = self.view.panel()._replace(title=say("Replay"), detail=self._score)
        back = self.stage.navigator.back
        if not self.status.is_over:
            stop = Control("stop", say("Stop"), back, "x")
            return panel._replace(tools=(*(tool for tool in panel.tools if tool_id(tool) != stop.id), stop))
        again = Control("restart", say("Watch again"), self._again, "rotate-ccw")
        return panel._replace(tools=(again, Control("stop", say("Back"), back, "check", "primary")))

    def readout(self) -> Readout:
        if self.status.is_over:
            return Readout(result=(say("End of the replay"), self._score))
        return Readout(self.view.readout().figures, announcement=self._score)
