"""What a host tells the game. Mouse, finger, keyboard and gamepad all come down to these."""

from collections.abc import Callable
from enum import Enum
from typing import Any, Literal, NamedTuple

from game.refusal import Refusal


class Pointer(NamedTuple):
    """This is a mouse or one finger. Hosts give its place in CSS pixels, and screens get it in layout units."""

    phase: Literal["down", "move", "up", "cancel"]
    id: int
    x: float
    y: float
    touch: bool = False
    at_ms: float | None = None  # A page says when it happened, as a slow frame may handle it late.


class Key(NamedTuple):
    """`name` is a direction (U, D, L, R), a lower-case letter, or a word such as "space" or "ctrl+z"."""

    name: str
    repeat: bool = False
    second: bool = False  # This is true for WASD and the second gamepad, which serve the other player in a duel.
    letter: str = ""  # This is what is printed on a letter key, even if `name` is a direction.


class Signal(Enum):
    """These are the events that carry no value."""

    BLUR = "blur"
    FOCUS = "focus"
    HIDDEN = "hidden"
    EXPOSED = "exposed"  # The screen's pixels were lost.
    QUIT = "quit"
    DISPLAY = "display"  # `host.display` has changed.
    PREFERENCES = "preferences"  # `host.preferences` has changed.
    BACK = "back"  # This is the browser's button.
    COPY = "copy"
    ERRAND = "errand"  # The page has run a control's errand.
    INSTALLABLE = "installable"  # `host.can_install` has changed.
    EXPORT = "export"  # The page has offered it, because the site is gone.
    EXPORTED = "exported"
    OPENING = "opening"  # A photo is taking a while.
    NO_CLIPBOARD = "no-clipboard"  # The page may not read it, so the player must paste by hand.


class Wheel(NamedTuple):
    """This is a turn of the wheel or a stroke on a trackpad, in CSS pixels. Its place is given as a pointer's is."""

    down: float
    right: float = 0
    x: float = 0
    y: float = 0
    is_pinch: bool = False  # A browser reports a trackpad's pinch as the wheel with Ctrl held.


class LinkOpened(NamedTuple):
    text: str


class ControlPressed(NamedTuple):
    """A screen reader has pressed a control."""

    id: str


class CellPressed(NamedTuple):
    """A screen reader has pressed a cell."""

    cell: int


class Focused(NamedTuple):
    """The page's focus has moved to a control, to a cell of the board, or away."""

    target: str | int | None


class PhotoPicked(NamedTuple):
    jpeg: bytes


MOST_IN_A_BATCH = 24


class PhotoInBatch(NamedTuple):
    """This is one of several files that were picked or dropped together. Those past MOST_IN_A_BATCH are not read."""

    jpeg: bytes | Refusal
    file_name: str
    number: int  # This counts from 1.
    total: int


class SavePicked(NamedTuple):
    text: str


class GiftPicked(NamedTuple):
    """A gift's file has been picked or dropped."""

    text: str


class Answered(NamedTuple):
    """Work that the host was given is done. Calling `then` hands the result to whoever asked."""

    then: Callable[[], object]


class Typed(NamedTuple):
    """This is all that a text field now holds."""

    id: str
    text: str


class Pasted(NamedTuple):
    text: str


class AssetArrived(NamedTuple):
    path: str


class AssetMissing(NamedTuple):
    path: str


class KeptOffline(NamedTuple):
    """This says how far `keep_everything` has come."""

    share: float | None  # This is 1 when it is done, and None if it failed.


class Stored(NamedTuple):
    """Another tab has written a part of the save."""

    name: str


class Message(NamedTuple):
    """This is something to tell the player."""

    text: str | Refusal


Event = (
    (Pointer | Key | Signal | Wheel)
    | (LinkOpened | ControlPressed | CellPressed | Focused)
    | (PhotoPicked | PhotoInBatch | SavePicked | GiftPicked | Pasted | Typed | Answered)
    | (AssetArrived | AssetMissing | KeptOffline | Stored | Message)
)

_WITH_A_VALUE: dict[str, Callable[[Any], Event]] = {
    "link": LinkOpened,
    "press": ControlPressed,
    "cell": CellPressed,
    "focused": Focused,
    "photo": PhotoPicked,
    "import": SavePicked,
    "gift": GiftPicked,
    "paste": Pasted,
    "asset": AssetArrived,
    "missing": AssetMissing,
    "kept": KeptOffline,
    "stored": Stored,
    "message": Message,
    "refusal": Message,
}


class Notice(NamedTuple):
    """This is an event by its name, as the page sends it. `App` takes these too."""

    kind: str
    value: Any = None

    def event(self) -> Event:
        return _WITH_A_VALUE[self.kind](self.value) if self.kind in _WITH_A_VALUE else Signal(self.kind)


def key_name(label: str, ctrl: bool, shift: bool) -> str:
    if ctrl:
        return "ctrl+y" if shift and label == "z" else f"ctrl+{label}"
    return "shift+tab" if shift and label == "tab" else label
