"""What every screen is."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.host.events import Key, Notice, Pointer
from game.refusal import Refusal
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter

if TYPE_CHECKING:
    from game.scenes.stage import Stage


class Scene:
    name = ""
    has_board = False  # Whether Tab stops at a board of cells.
    shortcuts: Mapping[str, str] = {}  # The control that each key presses.

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.controls: list[Control] = []
        self.announcement = ""
        self.cursor_shape = ""
        self.message_box: Box | None = None  # Where a message hides the least.
        self.deaf_until_ms = 0.0  # Until then Space, Enter and Escape are ignored.

    @property
    def title(self) -> str:
        return "Tiles & Tails"

    @property
    def link(self) -> str:
        """What the address bar should hold, so that a reload comes back here."""
        return ""

    @property
    def busy(self) -> bool:
        """Whether it needs the next frame soon, even though this one drew nothing."""
        return False

    def layout_key(self) -> object:
        """Whatever `layout` depends on, apart from the look and the settings."""

    def layout(self, painter: Painter) -> list[Control]:
        """Paints what stays still, and places the controls."""
        raise NotImplementedError

    def advance(self, ms: float) -> None:
        """Time has passed."""

    def draw(self, canvas: Canvas) -> None:
        """Adds the layers that move."""

    def save(self) -> None:
        """Stores what this frame changed."""

    def state(self) -> dict[str, object]:
        return {}

    def pointer(self, pointer: Pointer) -> None:
        """A pointer that no control has taken, placed in layout units."""

    def swiped(self, dx: float, dy: float) -> bool:
        """Whether a stroke that ended far from where it began meant something here."""
        return False

    def key(self, key: Key) -> bool:
        """Whether the key meant something here."""
        return False

    def notice(self, notice: Notice) -> bool:
        """Whether the notice needs nothing more."""
        return False

    def paste(self, text: str) -> None:
        """Pasted text that is not a link."""
        raise Refusal("Paste a link here, or a board in Slide or Swap.")

    def leave(self) -> None:
        """Another screen is about to cover or replace this one."""

    def closed(self) -> None:
        """This screen has been taken off the stack."""

    def enter(self) -> None:
        """The screen that covered this one has closed."""

    def back_control(self) -> Control:
        if len(self.stage.scenes) > 2:
            return Control("back", say("Back"), self.stage.back, "chevron-left", "quiet")
        return Control("menu", say("Menu"), self.stage.back, "house", "quiet")
