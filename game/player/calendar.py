"""Calendar dates, written 2026-12-25. The standard library's datetime is too large to download for this."""

from game.refusal import Refusal, excerpt

_MONTH_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def day_number(date: str) -> int:
    """Counts 0001-01-01 as day 1."""
    parts = date[:11].split("-")
    if date.isascii() and [len(part) for part in parts] == [4, 2, 2] and all(map(str.isdigit, parts)):
        year, month, day = map(int, parts)
        leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        lengths = [days + (leap and index == 1) for index, days in enumerate(_MONTH_DAYS)]
        if year and 1 <= month <= 12 and 1 <= day <= lengths[month - 1]:
            past = year - 1
            return past * 365 + past // 4 - past // 100 + past // 400 + sum(lengths[: month - 1]) + day
    raise Refusal("A date is written like 2026-12-25, not “{text}”.", text=excerpt(date))
