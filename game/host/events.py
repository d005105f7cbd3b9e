"""What a host tells the game. Mouse, finger, keyboard and gamepad all come down to these."""

from typing import Any, Literal, NamedTuple


class Pointer(NamedTuple):
    """A mouse or one finger. Hosts give its place in CSS pixels."""

    phase: Literal["down", "move", "up", "cancel"]
    id: int
    x: float
    y: float
    touch: bool = False


class Key(NamedTuple):
    """`name` is a direction (U, D, L, R), a lower-case letter, or a word such as "space" or "ctrl+z"."""

    name: str
    repeat: bool = False
    second: bool = False  # From WASD or the second gamepad, which steer the other snake in a game for two.


class Notice(NamedTuple):
    """Anything else. docs/architecture.md lists the kinds."""

    kind: str
    value: Any = None


Event = Pointer | Key | Notice


def key_name(label: str, ctrl: bool, shift: bool) -> str:
    if ctrl:
        return "ctrl+y" if shift and label == "z" else f"ctrl+{label}"
    return "shift+tab" if shift and label == "tab" else label
