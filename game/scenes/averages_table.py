"""A setting's current and best averages."""

from collections.abc import Callable
from functools import partial

from game.player.averages import COUNTS, best_averages, current_averages
from game.scenes.form import Sheet
from game.scenes.reading import Reading
from game.scenes.stage import Stage
from game.scenes.table import add_table
from game.ui.language import say


class AveragesTable(Reading[list[float | None]]):
    def __init__(self, stage: Stage, setting: str) -> None:
        super().__init__(stage, partial(best_averages, stage.profile, setting))
        self.setting = setting
        self._current = current_averages(stage.profile.records.of(setting))
        self.advance()

    def add_to(self, sheet: Sheet, text_of: Callable[[float | None], str]) -> None:
        bests = ["…"] * len(COUNTS) if self.result is None else map(text_of, self.result)
        rows = list(zip(map(str, COUNTS), map(text_of, self._current), bests, strict=True))
        add_table(sheet, (say("Average of"), say("Current"), say("Best")), rows)
