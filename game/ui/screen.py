"""What the input router and the presenter need of a screen."""

from collections.abc import Mapping

from game.host.events import Event, Key, Pointer
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.painter import Painter
from game.ui.scrolling import Scroller
from game.ui.theme import Colour

BOARD = "board"


class Focus:
    """This says what has the keyboard: a control's id, BOARD, or nothing."""

    target = ""


class Screen:
    name = ""  # This is the state's `scene`.
    scroller: Scroller | None = None
    only_field = ""  # A screen that is for typing opens with the focus in this field, even by a tap.

    def __init__(self) -> None:
        self.controls: list[Control] = []
        self.message_box: Box | None = None  # A message lies at the top of this box, and is no wider.
        self.wanted_focus = ""  # The keyboard's focus goes here at the next layout.
        self.last_pressed = ""
        self.is_stale = True  # Setting this has the screen laid out again before it is next drawn.

    @property
    def title(self) -> str:
        return ""

    @property
    def link(self) -> str:
        """Returns what the address bar should hold."""
        return ""

    @property
    def place(self) -> str:
        """This tells the navigator how to open it again after a reload. It is "" if that cannot be done."""
        return ""

    @property
    def tint(self) -> Colour | None:
        """Returns the colour that the ground is made from."""
        return None

    @property
    def busy(self) -> bool:
        """Tells whether it needs the next frame soon, even though this one drew nothing."""
        return False

    @property
    def has_scrolled(self) -> bool:
        """Tells whether its list has moved since it was laid out."""
        return False

    @property
    def has_board(self) -> bool:
        """Tells whether Tab stops at a board of cells."""
        return False

    @property
    def plays_by_keys(self) -> bool:
        """Tells whether Space and Enter act by themselves, so that no control should take the focus."""
        return False

    @property
    def shows_result(self) -> bool:
        """Tells whether a game's result has taken the place of its tools."""
        return False

    def is_deaf_to(self, event: Key | Pointer) -> bool:
        """Tells whether a key or a tap is ignored, as it was meant for a game that has just ended."""
        return False

    @property
    def shortcuts(self) -> Mapping[str, Control]:
        """Returns the control that each key presses."""
        return {}

    def after_event(self) -> None:
        """An event other than a pointer's move has been handled, and may have changed anything."""
        self.is_stale = True

    def refresh(self) -> None:
        """Something from outside has changed, such as a download, the date or another tab's save."""
        self.is_stale = True

    def look_for_changes(self) -> None:
        """Sets `is_stale` if what `layout` paints from has changed. It runs before each layout."""

    def layout(self, painter: Painter) -> list[Control]:
        """Paints what stays still, and places the controls. It changes no game."""
        raise NotImplementedError

    def advance(self, ms: float) -> None:
        """Time has passed."""

    def draw_behind(self, canvas: Canvas) -> None:
        """Adds the layers that lie under what `layout` made."""

    def draw(self, canvas: Canvas) -> None:
        """Adds the layers that move."""

    def save(self) -> None:
        """Stores what this frame changed."""

    def state(self) -> dict[str, object]:
        return {}

    def pointer(self, pointer: Pointer) -> None:
        """Takes a pointer that no control has taken."""

    def key(self, key: Key) -> bool:
        """Takes a key, and tells whether it meant something here."""
        return False

    def event(self, event: Event) -> bool:
        """Takes any other event, and tells whether it needs nothing more."""
        return False

    def leave(self) -> None:
        """Another screen is about to cover or replace this one."""

    def close(self) -> None:
        """The screen has left the stack."""

    def enter(self) -> None:
        """The screen that covered this one has closed."""
