"""The ways to begin a session. Only Restart, which the player chooses, drops a game with real work in it."""

from collections.abc import Iterable
from typing import Any

from game.player.addresses import GameLink
from game.player.fields import moment_after
from game.player.photo import is_gift
from game.player.plays import SavedPlay
from game.player.profile import Profile
from game.player.results import read_row
from game.player.session import AnySession, Session, new_id
from game.player.spec import AnySpec, Mark, Play


def open_link(profile: Profile, link: GameLink) -> AnySession:
    """Resumes the game that this link opened before, if it is under way, and else starts it."""
    spec, origin = link.spec, link.text
    tries = profile.plays.tries(spec.id, origin)
    if link.daily and not (tries and tries[0].result):  # The day may have been won since, as a challenge.
        won = [copy for copy in _of_the_day(profile, link) if copy.result and _is_resumed(copy)]
        tries = sorted(tries + won, key=lambda copy: copy.when_ms, reverse=True)
    if tries and _is_resumed(tries[0]) and (session := resume(profile, tries[0])):
        return session
    return start_link(profile, link, origin)


def start_link(profile: Profile, link: GameLink, origin: str) -> AnySession:
    spec = link.spec
    marks: set[str] = set()
    if link.daily:
        if link.daily != profile.today().isoformat():
            marks.add(Mark.LINKED)
        if profile.records.of(link.text):
            marks.add(Mark.RETRIED)
    elif not link.level and spec.is_dealt(link.setup):
        marks.add(Mark.LINKED)
    play = spec.start(link.setup, profile.draw)
    return adopt(
        profile, spec, play, marks, origin=origin, daily=link.daily, level=link.level, has_par=bool(link.daily)
    )


def _of_the_day(profile: Profile, link: GameLink) -> list[SavedPlay]:
    """Gives the player's own tries at a day's deal, and those at friends' challenges to it."""
    return [copy for copy in profile.plays.all(link.spec.id) if copy.daily == link.daily and copy.par]


def show_again(profile: Profile, copy: SavedPlay, play: Play[Any], origin: str) -> AnySession:
    """Gives a finished play another origin. Its result is filed already."""
    name = new_id(profile)
    twin = copy._replace(
        id=name, writer=name, changes={name: 1}, when_ms=_next_moment(profile, copy.game), origin=origin
    )
    profile.plays.put(twin)
    return Session(profile, profile.specs[copy.game], play, twin)


def _is_resumed(copy: SavedPlay) -> bool:
    if copy.daily:
        if copy.result is None:
            return copy.is_begun or bool(copy.par)
        # A daily game that was lost, or finished ahead of its date, must be played again to count for the streak.
        return bool(copy.setting) and Mark.LINKED not in read_row(copy.result).marks
    return copy.result is None and (copy.is_begun or Mark.RETRIED in copy.marks)


def own_play(profile: Profile, spec: AnySpec) -> SavedPlay | None:
    """Finds the free play that the player was last at, unless it is over. A game of their own goes before a link's."""
    free = [copy for copy in profile.plays.all(spec.id) if copy.is_free_play]
    own = next((copy for copy in free if not copy.origin), None)
    if own and own.is_unfinished:
        return own
    last = next((copy for copy in free if copy is own or copy.is_unfinished), None)
    return last if last and last.result is None else None


def resume_own(profile: Profile, spec: AnySpec) -> AnySession | None:
    copy = own_play(profile, spec)
    return resume(profile, copy) if copy else None


def start(profile: Profile, spec: AnySpec, setup: Any) -> AnySession:
    """Starts a new game of free play."""
    return adopt(profile, spec, spec.start(setup, profile.draw), [Mark.LINKED] if spec.is_dealt(setup) else [])


def restart(old: AnySession) -> AnySession:
    """Starts another try. A level begins with a clean slate, but a record needs a deal that the player has not seen."""
    profile, spec = old.profile, old.spec
    setup = spec.again(old.play, was_given=not old.is_free_play or Mark.LINKED in old.marks)
    marks: set[str] = set()
    if spec.is_dealt(setup):
        marks = set() if old.level and not old.is_challenge else set(old.marks & {Mark.LINKED, Mark.HELPED})
        if old.play.is_begun or Mark.RETRIED in old.marks:
            marks.add(Mark.RETRIED)
    play = spec.start(setup, profile.draw)
    old.save()
    new = adopt(
        profile,
        spec,
        play,
        marks,
        origin=old.origin,
        daily=old.daily,
        level=old.level_number,
        has_par=bool(old.saved.par),
    )
    if not old.is_free_play and old.outcome is None:
        new.save()
        profile.plays.remove(old.saved)
    return new


def undo_restart(old: AnySession, new: AnySession) -> AnySession | None:
    """Goes back to the try that `new` replaced."""
    new.save()
    old.profile.plays.put(old.saved)
    old.profile.plays.remove(new.saved)
    return resume(old.profile, old.saved)


def adopt(
    profile: Profile,
    spec: AnySpec,
    play: Play[Any],
    marks: Iterable[str] = (),
    *,
    origin: str = "",
    daily: str = "",
    level: int = 0,
    has_par: bool = False,
) -> AnySession:
    """Makes a session for a play that has just been made."""
    profile.plays.prune(spec.id, profile.today())
    name = new_id(profile)
    saved = SavedPlay(spec.id, name, name, {}, _next_moment(profile, spec.id), {}, False, origin, daily, level)
    if has_par and (par := spec.daily_par(play.setup)):
        saved = saved._replace(par=par.three_stars)
    session = Session(profile, spec, play, saved)
    session.mark(*marks)
    session.changed()
    if play.is_kept and session.setting:
        profile.records.tidy(session.setting)
    return session


def resume(profile: Profile, copy: SavedPlay, was_away: bool = True) -> AnySession | None:
    """Gives None if it cannot be loaded. `was_away` is false when this tab only catches up with another."""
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
    """Resumes the very play that a session had, as it stands now: after a reload, say."""
    copy = profile.plays.find(key)
    return resume(profile, copy) if copy else None


def resume_gift(profile: Profile, name: str) -> AnySession | None:
    """A gift that has been solved opens solved, whatever has been tried since."""
    tries = [copy for copy in profile.plays.all() if copy.origin == name]
    last = max(tries, key=lambda copy: copy.result is not None, default=None)
    return resume(profile, last) if last else None


def unfinished(profile: Profile) -> list[SavedPlay]:
    """Gives the last played first. The try at a gift that is not on this device waits unseen until the gift is."""
    found = [copy for copy in profile.plays.all() if copy.is_unfinished and profile.knows(copy)]
    return [copy for copy in found if not is_gift(copy.origin) or copy.origin in profile.library.all()]


def remove(profile: Profile, copies: list[SavedPlay]) -> None:
    """Removes games by the player's choice, so that Undo can bring them back."""

    def put_back() -> None:
        for copy in copies:
            profile.plays.put(copy)

    for copy in copies:
        profile.plays.remove(copy)
    profile.removals.add("game" if len(copies) == 1 else "games", put_back)


def _next_moment(profile: Profile, game: str) -> int:
    """The play in hand must sort as the last played."""
    return moment_after(profile.now_ms(), [copy.when_ms for copy in profile.plays.all(game)[:1]])
