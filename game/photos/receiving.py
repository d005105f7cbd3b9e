"""Takes in a gift, and opens its puzzle."""

from binascii import crc32

from game.player import opening, photo_files
from game.player.addresses import GameLink, read_game_link
from game.player.gift import Gift, damaged, read_gift
from game.player.library import Photo
from game.player.photo import GIFT_PREFIX, is_gift, is_own
from game.player.session import AnySession
from game.player.spec import Mark
from game.scenes.game import Games
from game.scenes.picture_game import PictureGame
from game.scenes.stage import Stage


def open_gift(stage: Stage, games: Games, text: str) -> AnySession:
    """One that was opened before goes on where it was left. Raises Refusal, and then has stored nothing."""
    gift, own = read_gift(text), stage.pictures.own
    name = f"{GIFT_PREFIX}{crc32(f'{gift.link} {gift.is_surprise} {gift.greeting}'.encode(), crc32(gift.picture)):08x}"
    entry = own.library.all().get(name)
    if entry is None:
        file = photo_files.file_name(gift.picture)
        entry = Photo(file, link=_puzzle(stage, games, gift.link).text, greeting=gift.greeting)
        entry = entry._replace(is_surprise=gift.is_surprise)
        own.new_gifts.add(name)
    own.put(name, entry, gift.picture)
    own.gift_links[name] = gift.fragment
    return session_of(stage, games, name, _aspect(gift))


def session_of(stage: Stage, games: Games, name: str, aspect: float) -> AnySession:
    """Opens a gift that is in the library."""
    profile = stage.profile
    if session := opening.resume_gift(profile, name):
        return session
    link = _puzzle(stage, games, stage.pictures.own.library.all()[name].link)
    game = games[link.spec.id]
    assert isinstance(game, PictureGame)
    play = game.start_shaped(game.with_picture(link.setup, name), aspect)
    return opening.adopt(profile, link.spec, play, [Mark.LINKED], origin=name)


def _puzzle(stage: Stage, games: Games, text: str) -> GameLink:
    """Of all that a game's link can ask for, a gift takes only the board, and the sender's name for the photo."""
    link = read_game_link(text, stage.profile.specs)
    game = games[link.spec.id]
    if not isinstance(game, PictureGame) or link.setup is None or link.daily or not link.spec.is_dealt(link.setup):
        raise damaged()
    game.check(game.with_picture(link.setup, None))
    name = game.picture_of(link.setup)
    setup = game.with_picture(link.setup, name if is_own(name) and not is_gift(name) else None)
    return GameLink(link.spec, game.board_now(link.spec.start(setup, stage.profile.draw)))


def _aspect(gift: Gift) -> float:
    width, height = photo_files.size_of(gift.picture)
    return width / height
