"""Slide's own settings. They apply only in free play, and only while Speed-solving is on."""

from typing import TypeVar

from game.player.preferences import SPEED_SOLVING, Setting
from game.player.session import AnySession

_Value = TypeVar("_Value", str, bool, int)

HOVER = Setting("hover", False)
COLOURS = Setting("colours", "plain", ("plain", "fringe", "rows"))
ARROWS = Setting("arrows", "tile", ("tile", "gap"))
BOARD_PERCENT = Setting("board-size", "100", ("100", "75", "50"))
SPLITS = Setting("splits", "rows", ("rows", "fringe"))

BOUND_ACTIONS = "U", "L", "D", "R", "space"
UNBOUND = "-"
KEYS = Setting("slide-keys", "")
"""This holds the player's own letter for each of those keys, in that order."""


def bound_letters(keys: str) -> dict[str, str]:
    return {letter: action for letter, action in zip(keys, BOUND_ACTIONS, strict=False) if "a" <= letter <= "z"}


def is_raced(session: AnySession) -> bool:
    return session.is_free_play and session.play.is_kept and session.profile.settings[SPEED_SOLVING]


def in_force(session: AnySession, setting: Setting[_Value]) -> _Value:
    return session.profile.settings[setting] if is_raced(session) else setting.default
