"""Says in words what shape a piece or a place has, and how far a jigsaw has come."""

from game.games.jigsaw.cut import Cut
from game.games.jigsaw.play import JigsawPlay
from game.ui.language import say


def progress_text(play: JigsawPlay) -> str:
    return say("{done} of {all} placed", done=len(play.position.placed), all=play.cut.count)


def shape_text(cut: Cut, piece: int) -> str:
    names = {1: say("knob"), 0: say("flat"), -1: say("hole")}
    top, right, bottom, left = (names[knob] for knob in cut.knobs(piece))
    return say("top {top}, right {right}, bottom {bottom}, left {left}", top=top, right=right, bottom=bottom, left=left)


def describe(cut: Cut, piece: int, joined: int) -> str:
    if joined > 1:
        return say("Piece in a group of {count}: {shape}", count=joined, shape=shape_text(cut, piece))
    return say("Piece: {shape}", shape=shape_text(cut, piece))


def place_name(cut: Cut, cell: int) -> str:
    row, column = divmod(cell, cut.columns)
    return say("row {row}, column {column}", row=row + 1, column=column + 1)


def place_text(cut: Cut, cell: int, is_filled: bool) -> str:
    return say("Filled") if is_filled else say("Empty, for {shape}", shape=shape_text(cut, cell))


def place_label(cut: Cut, cell: int, is_filled: bool) -> str:
    row, column = divmod(cell, cut.columns)
    text = place_text(cut, cell, is_filled)
    return say("Row {row}, column {column}: {text}", row=row + 1, column=column + 1, text=text)
