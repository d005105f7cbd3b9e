"""Small boards that show a puzzle's moves in Help."""

from functools import partial

from game.games.tiles.artwork import Artwork
from game.games.tiles.thumbnails import paint_board, paint_picture
from game.puzzle.board import Board, Move, Rule
from game.scenes.game import HelpPicture
from game.scenes.game_frame import paint_finger
from game.ui.box import Box
from game.ui.controls import paint_tick
from game.ui.language import say
from game.ui.painter import Painter

_SIDE = 3


def move_picture(artwork: Artwork, caption: str, rule: Rule, tiles: tuple[int, ...], move: Move) -> HelpPicture:
    def paint(painter: Painter, box: Box) -> None:
        paint_board(painter, box, artwork, Board(_SIDE, _SIDE, tiles), rule)
        cells = [cell for row in box.rows(_SIDE, 0) for cell in row.columns(_SIDE, 0)]
        paint_finger(painter, cells[move[0]].centre, cells[move[1]].centre, box.w * 0.26)

    return HelpPicture(caption, paint)


def solved_picture(artwork: Artwork) -> HelpPicture:
    return HelpPicture(say("Make the picture whole"), partial(_paint_solved, artwork))


def _paint_solved(artwork: Artwork, painter: Painter, box: Box) -> None:
    paint_picture(painter, box, artwork)
    paint_tick(painter, box.right - box.w * 0.18, box.bottom - box.w * 0.18, box.w * 0.26)
