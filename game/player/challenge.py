"""A challenge is the link of a level, a day or a deal, with the moves of someone who has finished it."""

from typing import Any, Literal, NamedTuple

from game.player import opening
from game.player.addresses import GameLink, read_game_link, read_keys, write_keys
from game.player.fields import LAST_MOMENT_MS
from game.player.plays import SavedPlay, days_finishes
from game.player.preferences import NAME
from game.player.profile import Profile
from game.player.session import AnySession
from game.player.spec import AnySpec, Mark, Play, Result, Specs, Status
from game.refusal import Refusal, excerpt, whole_number

MOST_NAME_LETTERS = 24
_MOST_MOVE_LETTERS = 20_000  # Opening a challenge plays all of it, which must not take long.

Verdict = Literal["", "won", "lost", "tied"]


class Challenge(NamedTuple):
    link: GameLink
    play: Play[Any]  # This is the sender's finished game.
    ms: int
    sender: str = ""
    had_help: bool = False
    is_reply: bool = False

    @property
    def points(self) -> int:
        return points_of(self.link.spec, self.play, self.ms)

    @property
    def text(self) -> str:
        keys = {"from": self.sender, "help": 1 if self.had_help else "", "reply": 1 if self.is_reply else ""}
        return f"{self.link.text}&{write_keys(keys | {'ms': self.ms, 'moves': self.play.moves_text()})}"

    def verdict(self, session: AnySession) -> Verdict:
        """This is for the one who plays it."""
        spec, play = session.spec, session.play
        if session.outcome is None:
            return ""
        lead = points_of(spec, play, session.outcome.result.ms) - self.points
        if not spec.goes_by_score(play.setup):
            lead = -lead if play.status is Status.WON else -1
        return "won" if lead > 0 else "lost" if lead < 0 else "tied"


def points_of(spec: AnySpec, play: Play[Any], ms: int) -> int:
    if spec.goes_by_score(play.setup):
        return play.points
    return ms // 1000 if spec.goes_by_time else play.effort


def challenge_of(profile: Profile, link: GameLink, play: Play[Any], result: Result) -> Challenge | None:
    """Gives None for a game that cannot be sent as one."""
    if not 0 < len(play.moves_text()) <= _MOST_MOVE_LETTERS:
        return None
    return Challenge(link, play, result.ms, _plain(profile.settings[NAME]), Mark.HELPED in result.marks)


def read_challenge(text: str, specs: Specs) -> Challenge:
    """The score is not taken on trust: it is what the moves come to under the rules."""
    link, keys = read_game_link(text, specs), read_keys(text)
    if link.setup is None or not link.spec.is_dealt(link.setup):
        raise Refusal("The link's moves do not finish this game.")
    if len(keys["moves"]) > _MOST_MOVE_LETTERS:
        raise Refusal("The link is too long.")
    play, ms = link.spec.replayed(link.setup, keys["moves"]), whole_number(keys.get("ms", "0"), "ms", 0, LAST_MOMENT_MS)
    return Challenge(link, play, ms, _plain(keys.get("from", "")), "help" in keys, "reply" in keys)


def _plain(name: str) -> str:
    return excerpt(name.strip(), MOST_NAME_LETTERS).strip()


def open_challenge(profile: Profile, challenge: Challenge) -> AnySession:
    """It is a try of its own. Someone who has done that day's game, or gets a reply, has the verdict at once."""
    link, origin = challenge.link, challenge.text
    tries = profile.plays.tries(link.spec.id, origin)
    is_untried = not any(copy.is_begun or copy.result for copy in tries)
    if is_untried and (link.daily or challenge.is_reply) and (done := _own_finish(profile, link)):
        return opening.show_again(profile, *done, origin)
    session = opening.resume(profile, tries[0]) if tries else None
    return session or opening.start_link(profile, link, origin)


def _own_finish(profile: Profile, link: GameLink) -> tuple[SavedPlay, Play[Any]] | None:
    """Finds the day's first finish, or else the last, among the plays that are still kept."""
    finished = [copy for copy in profile.plays.all(link.spec.id) if copy.result and copy.is_filed]
    if link.daily:
        finished = days_finishes(finished)
    wanted = link.spec.start(link.setup, profile.draw).setup
    for copy in finished:
        play = profile.load(copy) if (copy.daily, copy.level) == (link.daily, link.level) else None
        gift = profile.library.all().get(copy.origin)
        is_same = link.daily or link.level or (gift and gift.link == link.text) or (play and play.setup == wanted)
        if play and is_same and play.moves_text():
            return copy, play
    return None
