"""Everything that one player has stored."""

from collections.abc import Callable
from datetime import date
from typing import Any

from game.chance import Draw
from game.player import migration, records
from game.player.addresses import last_level
from game.player.fields import wrong
from game.player.plays import Plays, SavedPlay
from game.player.preferences import PlayerSettings
from game.player.progress import Progress
from game.player.shelves import Shelf
from game.player.spec import AnySpec, Mark, Play, Specs
from game.player.store import Storage, Store
from game.refusal import Refusal

Calendar = Callable[[], tuple[str, int]]
"""Gives the local date, and the milliseconds since 1970."""


def load_play(spec: AnySpec, copy: SavedPlay) -> Play[Any]:
    """Raises Refusal if the game's rules will not have it, or if the game has no such level."""
    if copy.level > last_level(spec):
        raise wrong("level")
    play: Play[Any] = spec.load(copy.play)
    return play


class Profile:
    def __init__(
        self, storage: Storage, specs: Specs, calendar: Calendar, draw: Draw, report: Callable[[Refusal], None]
    ) -> None:
        self.specs, self.draw = specs, draw
        self._calendar, self._report = calendar, report
        self.store = Store(storage, report)
        migration.migrate(self.store, specs)
        self.settings = PlayerSettings(self.store)
        self.records = records.Records(self.store, specs)
        self.progress = Progress(self.store)
        self.plays = Plays(self.store)
        self.file_results()

    def today(self) -> date:
        return date.fromisoformat(self._calendar()[0])

    def now_ms(self) -> int:
        return max(0, self._calendar()[1])

    def shelf(self, name: str) -> Shelf:
        return Shelf(self.store, name)

    def refresh(self) -> None:
        """Another tab, window or import may have changed anything."""
        self.settings.refresh()
        self.store.refresh()

    def retry(self) -> None:
        """Writes what storage would not take before."""
        if self.store.is_behind:
            self.store.retry()
            if not self.store.is_behind:
                self.file_results()

    def load(self, copy: SavedPlay) -> Play[Any] | None:
        """None if its game is not here, or if it is damaged."""
        try:
            play = load_play(self.specs[copy.game], copy) if copy.game in self.specs else None
        except Refusal:
            self.plays.set_aside(copy)
            self._report(Refusal("Part of the save ({name}) was damaged and has been set aside.", name=copy.part))
            return None
        return play

    def file_results(self) -> None:
        for copy in self.plays.all():
            self.file_result(copy)

    def file_result(self, copy: SavedPlay) -> None:
        """A finished play is saved with its result first, so that a kill between these writes loses nothing."""
        if copy.result is None or copy.is_filed:
            return
        result = records.read_row(copy.result)
        if copy.setting:
            self.records.add(copy.setting, result)
        if copy.daily and Mark.LINKED not in result.marks:
            self.progress.add_day(copy.game, date.fromisoformat(copy.daily))
        if copy.stars:
            self.progress.add_stars(copy.game, copy.level, copy.stars)
        if not self.store.is_behind:
            self.plays.put(copy._replace(is_filed=True))
