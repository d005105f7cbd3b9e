"""Everything that one player has stored."""

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.chance import Draw
from game.player import migration, records, results
from game.player.addresses import is_challenge, last_level
from game.player.plays import Plays, SavedPlay
from game.player.preferences import PlayerSettings
from game.player.progress import Progress
from game.player.removals import Removals
from game.player.room import Room
from game.player.shelves import Shelf
from game.player.spec import Mark, Play, Specs
from game.player.store import Storage, Store
from game.refusal import Refusal

if TYPE_CHECKING:
    from game.player.library import Library

Calendar = Callable[[], tuple[str, int]]
"""A calendar gives the local date, and the milliseconds since 1970."""


class Profile:
    def __init__(
        self, storage: Storage, specs: Specs, calendar: Calendar, draw: Draw, report: Callable[[Refusal], None]
    ) -> None:
        self.specs, self.draw = specs, draw
        self._calendar, self._report = calendar, report
        self.store = Store(storage, report, migration.upgrade)
        self.records = records.Records(self.store, specs)
        self.room = Room(storage, self.records)
        self.store.make_room = self.room.make
        self.plays = Plays(self.store)
        migration.migrate(self.store, specs)
        self.settings = PlayerSettings(self.store)
        self.progress = Progress(self.store, specs)
        self.removals = Removals()
        self.file_results()

    @cached_property
    def library(self) -> "Library":
        """This lists the photos and gifts, which the first frame does not need."""
        from game.player.library import Library

        return Library(self.store)

    def today(self) -> date:
        return date.fromisoformat(self._calendar()[0])

    def now_ms(self) -> int:
        return max(0, self._calendar()[1])

    def shelf(self, name: str) -> Shelf:
        return Shelf(self.store, name)

    def daily_stars(self, day: str) -> Shelf:
        """This has the stars, the effort and the par of each daily result in that date's month, by game and moment."""
        return self.shelf(f"daily-{day[:7]}")

    def daily_hints(self, day: str) -> Shelf:
        """This has each "GAME DATE" of that date's month that was helped. It outlasts any try that is removed."""
        return self.shelf(f"helped-{day[:7]}")

    def refresh(self) -> None:
        """Another tab, window or import may have changed anything."""
        self.settings.refresh()
        self.store.refresh()
        self.plays.refresh()
        self.room.look_again()

    def retry(self) -> None:
        """Writes what storage would not take before."""
        if self.store.is_behind:
            self.store.retry()
            if not self.store.is_behind:
                self.file_results()

    def knows(self, copy: SavedPlay) -> bool:
        """A play of a game or a level that this release lacks is kept, exported and passed over."""
        return copy.game in self.specs and copy.level <= last_level(self.specs[copy.game])

    def load(self, copy: SavedPlay) -> Play[Any] | None:
        """Gives None if it is unknown or damaged."""
        try:
            play: Play[Any] | None = self.specs[copy.game].load(copy.play) if self.knows(copy) else None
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
        result = results.read_row(copy.result)
        if copy.setting:
            self.records.add(copy.setting, result)
            self.room.look_again()
        if copy.daily and copy.stars:
            self.daily_stars(copy.daily).put(
                f"{copy.game} {result.when_ms}", [copy.stars, copy.effort, copy.par], result.when_ms
            )
        if copy.daily and copy.setting and Mark.LINKED not in result.marks:
            self.progress.add_day(copy.game, date.fromisoformat(copy.daily))
        if copy.level and copy.stars and not is_challenge(copy.origin):
            self.progress.add_stars(copy.game, copy.level, copy.stars)
        if not self.store.is_behind:
            self.plays.touch(copy._replace(is_filed=True))
