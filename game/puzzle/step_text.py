"""A solve's steps as short text for a link: base 64 of the cells, of which Slide needs one a step and Swap two."""

from base64 import b64decode, urlsafe_b64encode

from game.puzzle.board import Board, Rule
from game.puzzle.history import History
from game.refusal import Refusal

_END = "z"  # Apps leave a closing - or _ out of a link.


def write_steps(history: History) -> str:
    steps = history.steps[: history.cursor]
    cells = [cell for start, end, _ in steps for cell in ((start,) if history.rule == "slide" else (start, end))]
    return urlsafe_b64encode(bytes(cells)).decode().rstrip("=") + _END


def read_steps(board: Board, rule: Rule, text: str) -> History:
    """Raises Refusal unless every step is legal and the last one solves the board."""
    history, refusal = History(board, rule), Refusal("The link's moves do not finish this game.")
    letters = text.removesuffix(_END)
    try:
        cells = iter(b64decode(letters + "=" * (-len(letters) % 4), altchars="-_", validate=True))
    except ValueError:
        raise refusal from None
    for start in cells:
        if not history.play(start, history.board.gap if rule == "slide" else next(cells, start), 0):
            raise refusal
    if not (history.solved and history.steps):
        raise refusal
    return history
