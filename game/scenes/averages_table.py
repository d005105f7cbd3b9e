"""A setting's current and best averages, which are worked out a little in each frame."""

from collections.abc import Callable

from game.player.averages import COUNTS, best_averages, current_averages
from game.scenes.form import Sheet
from game.scenes.stage import Stage
from game.scenes.table import add_table
from game.ui.language import say

READING_MS = 8  # Each frame gives this long to a long list of results.


class AveragesTable:
    def __init__(self, stage: Stage, setting: str) -> None:
        self._stage, self.setting = stage, setting
        self._current = current_averages(stage.profile.records.of(setting))
        self._work = best_averages(stage.profile, setting)
        self._best: list[float | None] | None = None
        self.advance()

    @property
    def is_busy(self) -> bool:
        return self._best is None

    def advance(self) -> None:
        if self.is_busy and not self._stage.think(self._think, READING_MS):
            self._stage.refresh()

    def _think(self) -> bool:
        try:
            next(self._work)
        except StopIteration as end:
            self._best = end.value
        return self.is_busy

    def add_to(self, sheet: Sheet, text_of: Callable[[float | None], str]) -> None:
        bests = ["…"] * len(COUNTS) if self._best is None else map(text_of, self._best)
        rows = list(zip(map(str, COUNTS), map(text_of, self._current), bests, strict=True))
        add_table(sheet, (say("Average of"), say("Current"), say("Best")), rows)
