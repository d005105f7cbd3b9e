"""Checked reading of the JSON in a save, which may have been damaged or edited."""

from collections.abc import Container
from typing import TypeVar

from game.refusal import Refusal, excerpt

_Value = TypeVar("_Value")

LARGEST_NUMBER = 2**53


def wrong(name: str) -> Refusal:
    return Refusal("The value of “{name}” is wrong.", name=excerpt(name))


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < LARGEST_NUMBER


def field(data: object, name: str, kind: type[_Value], allowed: Container[object] | None = None) -> _Value:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise wrong(name)
    if kind is int and not is_count(value):
        raise wrong(name)
    return value
