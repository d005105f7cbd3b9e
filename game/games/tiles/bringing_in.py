"""What a player brings to a puzzle from outside: a photo, or a board as text."""

from game.games.tiles.free_play import FreePlay
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.setup import PuzzleLink
from game.games.tiles.spec import PuzzleSpec
from game.photos.adding import add_one
from game.player import opening
from game.player.session import Session
from game.puzzle.notation import read_board
from game.refusal import Refusal
from game.scenes.stage import Stage


def open_photo(stage: Stage, spec: PuzzleSpec, session: Session[PuzzlePlay] | None, jpeg: bytes) -> None:
    """Has a photo cropped, and then puts it on the tiles of free play, which it starts if need be."""

    def use(name: str) -> None:
        free_play = FreePlay(stage, spec)
        free_play.choose_picture(name)
        if session and session.is_free_play and not session.status.is_over:
            session.play.setup = session.play.setup.with_picture(name)
            session.changed()
            stage.navigator.play(session)
        else:
            stage.navigator.play(opening.start(stage.profile, spec, free_play.usual()))

    add_one(stage, jpeg, use)


def open_board(stage: Stage, spec: PuzzleSpec, session: Session[PuzzlePlay], text: str) -> None:
    setup = session.play.setup.options
    if session.is_gift:
        setup = setup._replace(picture=FreePlay(stage, spec).usual().options.picture)
    board = read_board(text, setup.rule)
    if board.solved:
        raise Refusal("This board is already solved.")
    link = PuzzleLink(setup._replace(size=board.size, difficulty="full"), board)
    stage.navigator.play(opening.start(stage.profile, session.spec, link))
