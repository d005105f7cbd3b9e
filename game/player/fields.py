"""Checked reading of the JSON in a save, which may have been damaged or edited."""

from collections.abc import Container, Iterable
from typing import TypeVar

from game.refusal import Refusal, excerpt

_Value = TypeVar("_Value")

LARGEST_NUMBER = 2**53
LAST_MOMENT_MS = 2**48  # This lies past the year 9999, so no clock has given a later one.


def wrong(name: str) -> Refusal:
    return Refusal("The value of “{name}” is wrong.", name=excerpt(name))


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < LARGEST_NUMBER


def moment_after(now_ms: int, moments_ms: Iterable[int]) -> int:
    """Dates something new so that it sorts last, even if the clock has been set back."""
    return max([now_ms, *(moment + 1 for moment in moments_ms if moment < LAST_MOMENT_MS)])


def field(data: object, name: str, kind: type[_Value], allowed: Container[object] | None = None) -> _Value:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise wrong(name)
    if kind is int and not is_count(value):
        raise wrong(name)
    return value
