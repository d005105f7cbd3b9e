"""Everything that one player has stored, read and written through the store."""

from functools import cached_property, partial
from typing import Any

from game.player.attempts import Attempt, SavedRun, Slot, read_slot
from game.player.photo import Photo, read_photo
from game.player.records import Records, merged, read_records, write_records
from game.player.settings import Settings, read_settings, write_settings
from game.player.store import Store


def slot_name(game: str, daily: bool) -> str:
    return f"game-daily-{game}" if daily else f"game-{game}"


class Profile:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.settings = store.load("settings", read_settings) or Settings()

    def change(self, **changes: Any) -> None:
        """Starts from the stored settings, which another tab may have changed."""
        self.settings = (self.store.load("settings", read_settings) or self.settings)._replace(**changes)
        self.store.save("settings", write_settings(self.settings))

    @cached_property
    def records(self) -> Records:
        return self.store.load("records", read_records) or {}

    def merge_records(self, more: Records) -> None:
        self.refresh_records()
        self.records = merged(self.records, more)
        self.store.save("records", write_records(self.records))

    def refresh_records(self) -> None:
        """Takes in what other tabs have finished."""
        self.records = merged(self.records, self.store.load("records", read_records) or {})

    @cached_property
    def photo(self) -> Photo | None:
        return self.store.load("photo", read_photo)

    def keep_photo(self, photo: Photo) -> None:
        self.photo = photo
        self.store.save("photo", photo.written())

    def slot(self, game: str, daily: bool) -> Slot[Any]:
        return self.store.load(slot_name(game, daily), partial(read_slot, game=game)) or Slot(None, [], [])

    def attempts(self, game: str, daily: bool) -> Slot[Attempt]:
        return self.slot(game, daily)

    def runs(self, daily: bool) -> Slot[SavedRun]:
        return self.slot("snake", daily)

    def keep_game(self, game: str, daily: bool, slot: Slot[Any]) -> None:
        self.store.save(slot_name(game, daily), slot.written())
