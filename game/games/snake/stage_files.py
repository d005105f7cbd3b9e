"""The stages, each read from its text file. tools/stages.py records a stage's run and proposes its par."""

import os
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.snake.layout import Layout

FOLDER = Path(__file__).with_name("stages")
WORLD_COUNT, STAGES_A_WORLD = 5, 8
_FILES = os.listdir(FOLDER)


class StageFile(NamedTuple):
    layout: "Layout"
    cue: str  # This names the one new thing that the stage brings in, if any.
    par: int  # This many steps or fewer earn three stars.
    run: str  # This replay earns three stars.

    @property
    def two_stars(self) -> int:
        """Two stars allow half as much again as the par, or half way to the limit if that is nearer."""
        limit = self.layout.goal.limit or 2 * self.par
        return min(self.par * 3 // 2, (self.par + limit) // 2)


def path_of(number: int) -> Path:
    return FOLDER / f"{number:02}.txt"


def world_of(number: int) -> int:
    """Worlds count from 0, and the last takes every further stage."""
    return min((number - 1) // STAGES_A_WORLD, WORLD_COUNT - 1)


STAGE_COUNT = next(number for number in count() if f"{number + 1:02}.txt" not in _FILES)


@lru_cache(maxsize=STAGE_COUNT)
def stage(number: int) -> StageFile:
    from game.snake.layout_text import read_layout

    layout, headers = read_layout(path_of(number).read_text(encoding="utf-8").removeprefix("\ufeff"))
    return StageFile(layout, headers.get("cue", ""), int(headers.get("par", 0)), headers.get("run", ""))
