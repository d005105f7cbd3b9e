"""Chooses the take of each endless level's scene in which no two tiles look alike: python -m tools.scene_takes.

Run it after any change to game/painted, as the tests will ask.
"""

import string
import textwrap
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pygame

from game.games.slide.spec import SlideSpec
from game.games.swap.spec import SwapSpec
from game.games.tiles.levels import DESIGNED_LEVELS
from game.games.tiles.look_alikes import look_alikes
from game.games.tiles.spec import PuzzleSpec
from game.painted import scenes
from game.scenes.studio import SMALL_SIDE
from game.site import ANOTHER_TAKE, STOCK
from tools.project import ROOT, ToolError

LAST_LEVEL = 400
_DIGITS = string.digits + string.ascii_lowercase
_CONTRAST = 0.92  # A take must pass with its contrast cut to this, so that it passes at every size.


def painted(number: int, side: int) -> pygame.Surface:
    picture = pygame.Surface((side * 3 // 4, side), 0, 32)
    for _ in scenes.paint(number, picture):
        pass
    return picture


def _take(spec: PuzzleSpec, level: int) -> str:
    for take, digit in enumerate(_DIGITS):
        picture = painted(level + spec.first_scene + take * ANOTHER_TAKE, SMALL_SIDE)
        picture.fill([int(255 * _CONTRAST)] * 3, None, pygame.BLEND_RGB_MULT)
        if not look_alikes(picture, spec.level_board(level).board.size):
            return digit
    raise ToolError(
        f"every take of {spec.id}'s level {level} has tiles that look alike, so its family needs more in it"
    )


def main() -> None:
    lines = ['"""tools/scene_takes.py writes this. Each digit, in base 36, is the take of one level from 49 on."""', ""]
    lines.append("TAKES = {")
    for spec in SwapSpec(STOCK), SlideSpec(STOCK):
        with ProcessPoolExecutor() as workers:
            takes = "".join(workers.map(partial(_take, spec), range(DESIGNED_LEVELS + 1, LAST_LEVEL + 1)))
        lines += [f'    "{spec.id}": (', *(f'        "{row}"' for row in textwrap.wrap(takes, 96)), "    ),"]
    (ROOT / "game/games/tiles/scene_takes.py").write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
