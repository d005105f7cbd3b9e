"""The ways to begin a session. None of them drops a game that has a move in it."""

from collections.abc import Iterable
from typing import Any

from game.player.addresses import GameLink
from game.player.photo import is_gift
from game.player.plays import SavedPlay
from game.player.profile import Profile
from game.player.session import AnySession, Session, new_id
from game.player.spec import AnySpec, Mark, Play


def open_link(profile: Profile, link: GameLink) -> AnySession:
    """Resumes the game that this link opened before, if it is under way, and else starts it."""
    spec, origin = link.spec, link.text
    tries = [copy for copy in profile.plays.all(spec.id) if copy.origin == origin]
    if tries and _is_resumed(tries[0]) and (session := resume(profile, tries[0])):
        return session
    marks = set()
    if link.daily:
        if link.daily != profile.today().isoformat():
            marks.add(Mark.LINKED)
        if profile.records.of(origin):
            marks.add(Mark.RETRIED)
    elif not link.level and spec.is_dealt(link.setup):
        marks.add(Mark.LINKED)
    play = spec.start(link.setup, profile.draw)
    return adopt(profile, spec, play, marks, origin=origin, daily=link.daily, level=link.level)


def _is_resumed(copy: SavedPlay) -> bool:
    if copy.daily:
        # One that was finished ahead of its date must be played again to count.
        return copy.result is None or Mark.LINKED not in copy.result[3]
    return copy.result is None and (copy.is_begun or Mark.RETRIED in copy.marks)


def own_play(profile: Profile, spec: AnySpec) -> SavedPlay | None:
    """The free play that the player was last at, unless it is over. A game of their own goes before a link's."""
    free = [copy for copy in profile.plays.all(spec.id) if not (copy.daily or copy.level or is_gift(copy.origin))]
    own = next((copy for copy in free if not copy.origin), None)
    if own and own.is_unfinished:
        return own
    last = next((copy for copy in free if copy is own or copy.is_unfinished), None)
    return last if last and last.result is None else None


def resume_own(profile: Profile, spec: AnySpec) -> AnySession | None:
    copy = own_play(profile, spec)
    return resume(profile, copy) if copy else None


def start(profile: Profile, spec: AnySpec, setup: Any) -> AnySession:
    """A new game of free play."""
    return adopt(profile, spec, spec.start(setup, profile.draw), [Mark.LINKED] if spec.is_dealt(setup) else [])


def restart(old: AnySession) -> AnySession:
    """Another try. A level begins with a clean slate, but a record needs a deal that the player has not seen."""
    profile, spec = old.profile, old.spec
    setup = spec.again(old.play, was_given=not old.is_free_play or Mark.LINKED in old.marks)
    marks: set[Mark] = set()
    if spec.is_dealt(setup):
        marks = set() if old.level else set(old.marks & {Mark.LINKED, Mark.HELPED})
        if old.play.is_begun or Mark.RETRIED in old.marks:
            marks.add(Mark.RETRIED)
    play = spec.start(setup, profile.draw)
    return adopt(profile, spec, play, marks, origin=old.origin, daily=old.daily, level=old.level_number)


def adopt(
    profile: Profile,
    spec: AnySpec,
    play: Play[Any],
    marks: Iterable[Mark] = (),
    *,
    origin: str = "",
    daily: str = "",
    level: int = 0,
) -> AnySession:
    """A session for a play that has just been made."""
    profile.plays.prune(spec.id)
    name = new_id(profile)
    saved = SavedPlay(spec.id, name, name, {}, _next_moment(profile, spec.id), {}, False, origin, daily, level)
    session = Session(profile, spec, play, saved)
    session.mark(*marks)
    session.changed()
    return session


def resume(profile: Profile, copy: SavedPlay, was_away: bool = True) -> AnySession | None:
    """None if it cannot be loaded. `was_away` is false when this tab only catches up with another."""
    if (play := profile.load(copy)) is None:
        return None
    if was_away:
        copy = copy._replace(when_ms=_next_moment(profile, copy.game))
    session = Session(profile, profile.specs[copy.game], play, copy)
    session.is_paused = session.spec.real_time and session.is_under_way
    if was_away:
        session.interrupt()
    return session


def resume_key(profile: Profile, key: str) -> AnySession | None:
    """The very play that a session had, as it stands now: after a reload, say."""
    copy = profile.plays.find(key)
    return resume(profile, copy) if copy else None


def unfinished(profile: Profile) -> list[SavedPlay]:
    """The last played first."""
    return [copy for copy in profile.plays.all() if copy.is_unfinished and copy.game in profile.specs]


def _next_moment(profile: Profile, game: str) -> int:
    """The play in hand must sort as the last played, even if the clock has been set back."""
    return max([profile.now_ms(), *(copy.when_ms + 1 for copy in profile.plays.all(game)[:1])])
