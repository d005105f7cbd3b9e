"""A layout with a run that beats it. A stage is one, and so is the `field` of a link."""

import zlib
from base64 import b64decode, urlsafe_b64encode
from functools import lru_cache

from game.refusal import Refusal
from game.snake.layout import Layout
from game.snake.layout_checks import check
from game.snake.layout_text import MAX_PROOF_STEPS, MAX_TEXT_LETTERS, read_layout
from game.snake.replay import ReplayPilot, check_replay, steps_in
from game.snake.simulation import Simulation

MAX_CODE_LETTERS = 4000
_VERSION = "1"


def write_code(layout: Layout, run: str) -> str:
    text = f"run: {run}\n{layout.text}"
    return _VERSION + urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def check_proof(layout: Layout, run: str) -> None:
    """Plays the run through the rules, and refuses it unless it wins on its last step."""
    check(layout)
    if not run:
        raise Refusal("The field's maker has not beaten it.")
    check_replay(layout.options, layout.seed, run, layout)
    if (steps := steps_in(run)) > MAX_PROOF_STEPS:
        raise Refusal("A field must be beaten within {most} steps to be shared.", most=MAX_PROOF_STEPS)
    game, pilot = Simulation(layout.options, layout.seed, layout=layout), ReplayPilot(run)
    while not pilot.has_ended(game):
        game.step([pilot.direction(game, player) for player in range(len(game.snakes))])
    if not game.is_cleared or game.steps != steps:
        raise Refusal("The field's maker has not beaten it.")


@lru_cache(maxsize=8)
def read_code(code: str) -> tuple[Layout, str]:
    """Returns a link's layout and the run that beats it."""
    if len(code) > MAX_CODE_LETTERS:
        raise Refusal("The field is too large.")
    if code and code[0] != _VERSION:
        raise Refusal("The field is damaged, or comes from a newer version of the game.")
    layout, headers = read_layout(_unpacked(code[1:]))
    check_proof(layout, run := headers.get("run", ""))
    return layout, run


def _unpacked(letters: str) -> str:
    damaged = Refusal("The field is damaged: part of it is missing or changed.")
    stream = zlib.decompressobj()
    try:
        packed = b64decode(letters + "=" * (-len(letters) % 4), altchars="-_", validate=True)
        text = stream.decompress(packed, MAX_TEXT_LETTERS + 1).decode("ascii")
    except (ValueError, zlib.error):
        raise damaged from None
    if len(text) <= MAX_TEXT_LETTERS and (not stream.eof or stream.unused_data):
        raise damaged
    return text
