"""How far the player has come: the stars of each level, and the daily games that were finished on their date."""

import re
from datetime import date, timedelta
from functools import partial

from game.player.addresses import last_level
from game.player.spec import AnySpec, Specs
from game.player.store import Data, Store

STARS_PART, DAYS_PART, ZONE_PART = "stars", "days", "zone"
_SKIPPED = "skipped"  # This stands in a game's place among the days, for the dates that a flight has passed over.
_LEAST_SKIPPING_MINUTES = 8 * 60  # Going this far east, a flight of 16 hours can pass over a whole date.
_LEVEL_KEY, _YEAR_KEY, _YEAR_BITS = "[a-z]+ [0-9]{1,6}", "[a-z]+ (?!0000)[0-9]{4}", "[0-9a-f]{1,92}"


def check_stars(data: Data) -> Data:
    """The part has the stars for each "GAME LEVEL"."""
    return {key: n for key, n in data.items() if re.fullmatch(_LEVEL_KEY, key) and type(n) is int and 1 <= n <= 3}


def merge_stars(ours: Data, theirs: Data) -> Data:
    return ours | {key: max(stars, ours.get(key, 0)) for key, stars in theirs.items()}


def check_days(data: Data) -> Data:
    """The part has a hexadecimal number for each "GAME YEAR", whose lowest bit is the first of January."""
    return {
        key: bits
        for key, bits in data.items()
        if re.fullmatch(_YEAR_KEY, key) and isinstance(bits, str) and re.fullmatch(_YEAR_BITS, bits)
    }


def merge_days(ours: Data, theirs: Data) -> Data:
    return ours | {key: f"{int(bits, 16) | int(ours.get(key, '0'), 16):x}" for key, bits in theirs.items()}


def one_day(game: str, day: date) -> Data:
    key, bit = _place(game, day)
    return {key: f"{1 << bit:x}"}


def _place(game: str, day: date) -> tuple[str, int]:
    return f"{game} {day.year:04}", (day - date(day.year, 1, 1)).days


class Progress:
    def __init__(self, store: Store, specs: Specs) -> None:
        self._store, self._specs = store, specs

    def stars(self, game: str) -> dict[int, int]:
        """Gives the stars of each level that has been won. A level that this release lacks is passed over."""
        prefix, last = f"{game} ", last_level(self._specs[game])
        data = self._store.read(STARS_PART, check_stars)
        won = {int(key.removeprefix(prefix)): stars for key, stars in data.items() if key.startswith(prefix)}
        return {number: stars for number, stars in won.items() if 1 <= number <= last}

    def current_level(self, spec: AnySpec) -> int:
        """Gives the first level not yet won or, when all are, the first that has a star to give."""
        stars = self.stars(spec.id)
        unwon = next(number for number in range(1, len(stars) + 2) if number not in stars)
        if unwon <= last_level(spec):
            return unwon
        return min(range(1, unwon), key=lambda number: stars[number] == 3)

    def add_stars(self, game: str, level: int, stars: int) -> None:
        change = partial(merge_stars, theirs={f"{game} {level}": stars})
        self._store.update(STARS_PART, check_stars, change, key=(game, level, stars))

    def add_day(self, game: str, day: date) -> None:
        self._store.update(DAYS_PART, check_days, partial(merge_days, theirs=one_day(game, day)), key=(game, day))

    def was_on_time(self, game: str, day: date) -> bool:
        key, bit = _place(game, day)
        return bool(int(self._store.read(DAYS_PART, check_days).get(key, "0"), 16) >> bit & 1)

    def note_zone(self, today: date, utc_offset_minutes: int) -> None:
        """Remembers where the player's clock stands, to notice a date that they never lived through."""
        if not self._store.read(DAYS_PART, check_days):
            return
        last = self._store.read(ZONE_PART, dict)
        has_flown = type(last.get("minutes")) is int and utc_offset_minutes - last["minutes"] >= _LEAST_SKIPPING_MINUTES
        if has_flown and last.get("day") == today.toordinal() - 2:
            self.add_day(_SKIPPED, today - timedelta(1))
        self._store.save(ZONE_PART, {"day": today.toordinal(), "minutes": utc_offset_minutes})

    def streak(self, today: date) -> int:
        """Counts the days in a row with a daily game finished on its date. Today's may still be to come."""
        calendar = self._calendar(today)
        unbroken = calendar.removesuffix(".").rpartition(".")[2]
        return unbroken.count("x")

    def best_streak(self, today: date) -> int:
        return max(run.count("x") for run in self._calendar(today).split("."))

    def _calendar(self, today: date) -> str:
        """Gives a letter for each day up to today: "x" if it was played, "-" if it was skipped, and else "."."""
        days = self._store.read(DAYS_PART, check_days)
        years = {key: date(int(key[-4:]), 1, 1) for key in days}
        first = min([today, *years.values()])
        played = skipped = 0  # Each has a bit for each day from the first.
        for key, bits in days.items():
            shifted = int(bits, 16) << (years[key] - first).days
            if key.startswith(_SKIPPED):
                skipped |= shifted
            else:
                played |= shifted
        length = (today - first).days + 1
        letters = list(f"{played:0{length}b}"[::-1][:length].replace("1", "x").replace("0", "."))
        skipped &= ~played
        while skipped:
            day = skipped.bit_length() - 1
            skipped ^= 1 << day
            if day < length:
                letters[day] = "-"
        return "".join(letters)
