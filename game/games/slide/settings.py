"""Slide's own settings. They apply only while Speed-solving is on."""

from typing import TypeVar

from game.player.preferences import SPEED_SOLVING, PlayerSettings, Setting

_Value = TypeVar("_Value", str, bool, int)

HOVER = Setting("hover", False)
COLOURS = Setting("colours", "plain", ("plain", "fringe", "rows"))
ARROWS = Setting("arrows", "tile", ("tile", "gap"))


def in_force(settings: PlayerSettings, setting: Setting[_Value]) -> _Value:
    return settings[setting] if settings[SPEED_SOLVING] else setting.default
