"""The choices that define a game of Snake."""

from typing import NamedTuple

MIN_SIDE, MAX_SIDE = 6, 60
MIN_STEP_MS, MAX_STEP_MS = 40, 1000
MODES = ("walls", "wrap", "maze1", "maze2", "maze3", "maze4", "maze5")
TWISTS = ("portals", "bricks", "poison", "bonus", "peaceful")
FOOD_COUNTS = (1, 3, 5)
PLAYERS = ("solo", "two", "rival")


class Options(NamedTuple):
    size: tuple[int, int] = (17, 15)
    step_ms: int = 135
    mode: str = "walls"
    twists: tuple[str, ...] = ()  # In the order of TWISTS, so that equal choices compare equal.
    food: int = 1
    quicken: bool = False
    players: str = "solo"


ORIGINAL = Options(size=(40, 20), step_ms=300)


def lively(touch: bool) -> Options:
    """The default for new players. A swipe takes longer than a key press."""
    return Options(step_ms=160) if touch else Options()
