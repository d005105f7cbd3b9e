"""The choices that define a game of Snake."""

from collections.abc import Collection
from typing import NamedTuple

from game.refusal import Refusal, excerpt

MIN_SIDE, MAX_SIDE = 6, 60
MIN_STEP_MS, MAX_STEP_MS = 40, 1000
MODES = ("walls", "wrap", "maze1", "maze2", "maze3", "maze4", "maze5")
CLASSIC_TWISTS = ("portals", "bricks", "poison", "bonus", "peaceful")
FOOD_COUNTS = (1, 3, 5)
PLAYERS = ("solo", "two", "rival")


class Options(NamedTuple):
    size: tuple[int, int] = (17, 15)
    step_ms: int = 135
    mode: str = "walls"
    twists: tuple[str, ...] = ()  # They keep the order of ALL_TWISTS, so that equal choices compare equal.
    food: int = 1
    quicken: bool = False
    players: str = "solo"


ORIGINAL = Options(size=(40, 20), step_ms=300)


def lively(touch: bool) -> Options:
    """Returns the default for new players. A swipe takes longer than a key press."""
    return Options(step_ms=160) if touch else Options()


def read_choice(text: str, name: str, choices: Collection[object]) -> str:
    words = [str(choice) for choice in choices]
    if text not in words:
        raise Refusal(
            "{name} must be one of {choices}, not “{text}”.", name=name, choices=", ".join(words), text=excerpt(text)
        )
    return text
