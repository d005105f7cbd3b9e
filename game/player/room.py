"""What gives way when a browser's storage is full. Nothing that a player made or was given ever does."""

from contextlib import suppress

from game.player import plays, progress
from game.player.records import Records
from game.player.store import Storage

RESERVE_PART = "reserve"
_RESERVE_LETTERS = 50_000
_KEPT_FOR_PROGRESS_LETTERS = 5_000  # A game in play may not use this much of the reserve.
_NAME_LETTERS = 200  # A browser counts a part's key too.
_LEAST_FREED_LETTERS = 20_000  # Finding the oldest replays takes a while, so it is not done for every move.


class Room:
    """Old replays go first. After them, stars, days and games in play draw on a reserve that nothing else may use."""

    def __init__(self, storage: Storage, records: Records) -> None:
        self._storage, self._records = storage, records
        self._may_have_replays = True

    def keep_reserve(self) -> None:
        with suppress(OSError):
            if self._reserved() < _RESERVE_LETTERS:
                self._storage.write(RESERVE_PART, " " * _RESERVE_LETTERS)

    def look_again(self) -> None:
        """Replays may have been added since there were last found to be none."""
        self._may_have_replays = True

    def make(self, name: str, letters: int) -> bool:
        """Frees room for a part that needs so many more characters, and tells whether it could."""
        letters = max(0, letters) + _NAME_LETTERS
        if self._may_have_replays:
            self._may_have_replays = self._records.drop_oldest_replays(max(letters, _LEAST_FREED_LETTERS))
            if self._may_have_replays:
                return True
        left = self._reserved() - letters
        is_progress = name in (progress.STARS_PART, progress.DAYS_PART)
        if (is_progress and left >= 0) or (name.startswith(plays.PREFIX) and left >= _KEPT_FOR_PROGRESS_LETTERS):
            self._storage.write(RESERVE_PART, " " * left)
            return True
        return False

    def _reserved(self) -> int:
        return self._storage.sizes(RESERVE_PART).get(RESERVE_PART, 0)
