"""Checked reading of the JSON in a save, which may have been damaged or edited."""

from collections.abc import Container
from typing import TypeVar

from game.player.links import read_link
from game.player.setups import Link
from game.refusal import Refusal, excerpt

_Value = TypeVar("_Value")
_Link = TypeVar("_Link", bound=Link)

MARKS = ("helped", "paused", "undone", "retried", "linked")
_LARGEST_NUMBER = 2**53


def wrong(name: str) -> Refusal:
    return Refusal("The value of “{name}” is wrong.", name=excerpt(name))


def field(data: object, name: str, kind: type[_Value], allowed: Container[object] | None = None) -> _Value:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise wrong(name)
    if isinstance(value, int | float) and not 0 <= value < _LARGEST_NUMBER:
        raise wrong(name)
    return value


def link_field(data: object, name: str, kind: type[_Link]) -> _Link:
    link = read_link(field(data, name, str))
    if not isinstance(link, kind):
        raise wrong(name)
    return link


def marks_field(data: object) -> set[str]:
    marks = field(data, "marks", list)
    if not all(mark in MARKS for mark in marks):
        raise wrong("marks")
    return set(marks)
