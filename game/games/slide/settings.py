"""Slide's own settings. They apply only while Speed-solving is on."""

from typing import TypeVar

from game.player.preferences import SPEED_SOLVING, PlayerSettings, Setting

_Value = TypeVar("_Value", str, bool, int)

HOVER = Setting("hover", False)
COLOURS = Setting("colours", "plain", ("plain", "fringe", "rows"))
ARROWS = Setting("arrows", "tile", ("tile", "gap"))
BOARD_PERCENT = Setting("board-size", "100", ("100", "75", "50"))
SPLITS = Setting("splits", "rows", ("rows", "fringe"))

BOUND_ACTIONS = "U", "L", "D", "R", "space"
UNBOUND = "-"
KEYS = Setting("slide-keys", "")
"""The player's own letter for each of those keys, in that order."""


def bound_letters(keys: str) -> dict[str, str]:
    return {letter: action for letter, action in zip(keys, BOUND_ACTIONS, strict=False) if "a" <= letter <= "z"}


def in_force(settings: PlayerSettings, setting: Setting[_Value]) -> _Value:
    return settings[setting] if settings[SPEED_SOLVING] else setting.default
