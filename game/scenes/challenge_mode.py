"""Playing against a friend's score: whom to beat, the verdict, their solve, and the reply."""

from typing import Any

from game.player.addresses import GameLink
from game.player.challenge import Challenge, open_challenge, points_of, read_challenge
from game.player.photo import is_own
from game.player.session import AnySession
from game.player.spec import Mark, Result, Status
from game.scenes.game import AnyGame
from game.scenes.mode import Mode
from game.scenes.picture_game import PictureGame
from game.scenes.view import Common, Panel, Readout, View
from game.ui.controls import Control
from game.ui.language import say


def accept(game: AnyGame, text: str) -> AnySession:
    """Raises Refusal. The answer to a gift names a photo, which only its sender and its receiver have."""
    profile = game.stage.profile
    challenge = read_challenge(text, profile.specs)
    link = challenge.link
    if isinstance(game, PictureGame) and is_own(game.picture_of(link.setup)):
        game.check(game.with_picture(link.setup, None))
    elif not (link.daily or link.level):
        game.check(link.setup)
    return open_challenge(profile, challenge)


def _score_text(game: AnyGame, challenge: Challenge, points: int, had_help: bool) -> str:
    is_score = game.spec.goes_by_score(challenge.play.setup)
    text = game.result_text(Result(0, 0, points)) if is_score else game.effort_text(points)
    return say("{result}, with help", result=text) if had_help else text


def _sender(challenge: Challenge) -> str:
    return challenge.sender or say("A friend")


def senders_score(game: AnyGame, challenge: Challenge) -> str:
    score = _score_text(game, challenge, challenge.points, challenge.had_help)
    return say("{name}: {score}", name=_sender(challenge), score=score)


class ChallengeMode(Mode[View[Any]]):
    def __init__(self, view: View[Any], game: AnyGame) -> None:
        super().__init__(view)
        self._game, self._challenge = game, read_challenge(self.session.origin, self.stage.profile.specs)

    @property
    def _theirs(self) -> str:
        return senders_score(self._game, self._challenge)

    def _score(self, points: int, had_help: bool) -> str:
        return _score_text(self._game, self._challenge, points, had_help)

    def offers(self, name: str) -> bool:
        is_out_of_place = name in ("photo", "watch", Common.OPTIONS.value) or (
            name == Common.NEXT.value and not self.session.daily
        )
        return not is_out_of_place and self.view.offers(name)

    def sharing(self) -> GameLink | None:
        return self._challenge.link

    def panel(self) -> Panel:
        panel = self.view.panel()._replace(detail=self._theirs)
        if not self.session.level and not self.session.daily:
            panel = panel._replace(title=say("A challenge"))
        if self.session.outcome is None or not self.status.is_over:
            return panel
        label = say("Watch {name}", name=self._challenge.sender) if self._challenge.sender else say("Watch")
        watch = Control("watch", label, self._watch, "eye", caption=say("Watch"))
        if self.status is Status.LOST and not self.session.spec.goes_by_score(self.play.setup):
            return panel._replace(tools=(watch, Common.RESTART))
        return panel._replace(tools=(Common.RESTART, watch, Common.SHARE))

    def _watch(self) -> None:
        """A later try has seen a way to do it."""
        self.session.mark(Mark.HELPED)
        self.stage.navigator.watch_friend()

    def readout(self) -> Readout:
        readout, outcome = self.view.readout(), self.session.outcome
        if not (readout.result and outcome):
            note = say("{score} to beat", score=self._score(self._challenge.points, False))
            note = " · ".join(filter(None, (readout.clock, note)))
            # A game in real time needs its caption, which tells the twist and how to start.
            if Mark.HELPED in self.session.marks and not (self.play.is_begun or self.session.spec.real_time):
                readout = readout._replace(caption=say("A hint or a replay counts as help"))
            return readout._replace(note=note, announcement=readout.announcement or self._theirs)
        headline = {
            "won": say("You beat {name}!", name=self._challenge.sender) if self._challenge.sender else say("You win!"),
            "lost": say("{name} wins this one", name=_sender(self._challenge)),
        }.get(self._challenge.verdict(self.session), say("A tie!"))
        if self.status is Status.LOST and not self.session.spec.goes_by_score(self.play.setup):
            return readout._replace(result=(readout.result[0], self._theirs))
        mine = self._score(
            points_of(self.session.spec, self.play, outcome.result.ms), Mark.HELPED in outcome.result.marks
        )
        return readout._replace(result=(headline, say("You: {score}", score=mine), self._theirs))

    def state(self) -> dict[str, object]:
        challenge = self._challenge
        facts = {"from": challenge.sender, "points": challenge.points, "verdict": challenge.verdict(self.session)}
        return self.view.state() | {"challenge": facts}
