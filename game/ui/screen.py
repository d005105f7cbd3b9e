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
    """What has the keyboard: a control's id, BOARD, or nothing."""

    target = ""


class Screen:
    name = ""  # The state's `scene`.
    scroller: Scroller | None = None

    def __init__(self) -> None:
        self.controls: list[Control] = []
        self.message_box: Box | None = None  # A message lies at the top of this box, and is no wider.
        self.wanted_focus = ""  # Where the keyboard should go at the next layout.
        self.last_pressed = ""

    @property
    def title(self) -> str:
        return ""

    @property
    def link(self) -> str:
        """What the address bar should hold."""
        return ""

    @property
    def place(self) -> str:
        """How the navigator can open it again after a reload, if it can."""
        return ""

    @property
    def tint(self) -> Colour | None:
        """The colour that the ground is made from."""
        return None

    @property
    def busy(self) -> bool:
        """Whether it needs the next frame soon, even though this one drew nothing."""
        return False

    @property
    def has_board(self) -> bool:
        """Whether Tab stops at a board of cells."""
        return False

    @property
    def plays_by_keys(self) -> bool:
        """Whether Space and Enter do the obvious thing by themselves, so that no control should take the focus."""
        return False

    @property
    def is_deaf(self) -> bool:
        """Whether Space, Enter and Escape are ignored just now, as they were meant for what has just ended."""
        return False

    @property
    def shortcuts(self) -> Mapping[str, Control]:
        """The control that each key presses."""
        return {}

    def layout_key(self) -> object:
        """`layout` runs again when this changes."""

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
        """A pointer that no control has taken."""

    def key(self, key: Key) -> bool:
        """Whether the key meant something here."""
        return False

    def event(self, event: Event) -> bool:
        """Any other event. Whether it needs nothing more."""
        return False

    def leave(self) -> None:
        """Another screen is about to cover or replace this one."""

    def enter(self) -> None:
        """The screen that covered this one has closed."""
