"""The first release's settings, as the part `settings` of a version 1 save has them. See preferences.py for today's."""

from typing import NamedTuple

from game.player.setups import PuzzleSetup
from game.snake.options import Options


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "auto"
    sound: bool = True
    vibration: bool = True
    animation: bool = True
    slide: PuzzleSetup = PuzzleSetup("slide")
    swap: PuzzleSetup = PuzzleSetup("free")
    numbers: bool = False
    hover: bool = False
    colours: str = "plain"
    arrows: str = "tile"
    snake: Options | None = None
    fitted: bool = False
    pad: bool = False
    learned: tuple[str, ...] = ()
