"""Which jigsaws the player has finished of each picture."""

from game.games.jigsaw.setup import MOST_PIECES
from game.player.profile import Profile
from game.player.session import AnySession

_SHELF = "jigsaws"


def note(session: AnySession) -> None:
    """Each picture and count has an entry of its own, so that a merge never loses the larger."""
    if session.play.is_kept and not session.is_challenge:
        setup, shelf = session.play.setup, session.profile.shelf(_SHELF)
        name = f"{setup.pieces} {setup.picture}"
        if shelf.get(name) is None:
            shelf.put(name, setup.true_pieces, session.profile.now_ms())


def finished(profile: Profile) -> dict[str, dict[int, int]]:
    """Gives, for each picture, the true count of each jigsaw under the count that was asked for."""
    found: dict[str, dict[int, int]] = {}
    for name, count in profile.shelf(_SHELF).items().items():
        pieces, _, picture = name.partition(" ")
        if pieces.isdecimal() and len(pieces) <= 3 and type(count) is int and 0 < count <= MOST_PIECES:
            found.setdefault(picture, {})[int(pieces)] = count
    return found
