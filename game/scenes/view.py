"""What a game shows of one play, and how input becomes its moves. A view knows nothing of the screen that holds it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from typing import Generic, NamedTuple

from game.host.events import Event, Key, Pointer
from game.player.addresses import GameLink
from game.player.session import Session
from game.player.spec import PlayT, Status
from game.scenes.game_frame import Frame
from game.scenes.stage import Stage
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.painter import Painter
from game.ui.theme import Colour


class Common(Enum):
    """These are the ids of the controls that the shell makes for every game.

    Any not among the tools lie behind More.
    """

    RESTART = "restart"
    NEW = "new"
    NEXT = "next"
    SHARE = "share"
    NAME = "name"
    OPTIONS = "settings"
    LEVELS = "levels"
    UNFINISHED = "unfinished"
    HELP = "help"
    MUTE = "mute"
    MENU = "menu"


Tool = Control | Common


def tool_id(tool: Tool) -> str:
    return tool.value if isinstance(tool, Common) else tool.id


class Panel(NamedTuple):
    """The screen is laid out from this. It is asked for once a frame, and a change lays the screen out again."""

    tools: tuple[Tool, ...] = ()  # There are at most four, and More joins them. With none, a result has its usual row.
    aspect: float | None = None  # This is the board's width over its height. None takes all the room.
    tint: Colour | None = None  # The ground is made from it.
    detail: str = ""  # This stands under the title, in place of the album's or the setting's name.
    has_corner: bool = False  # True keeps `Frame.corner` for the view, for a small picture or a count.
    extra_height: float = 0  # So much room is kept in `Frame.extra`, for the view's own controls or a list.
    title: str = ""  # This takes the place of the game's or the level's name.
    has_picture: bool = False  # True says that the corner is for the picture to aim for, which gets more room.
    spares_caption: bool = False  # True gives the caption's room to the board. It shows while the game stands still.

    @property
    def appearance(self) -> "Panel":
        """Tools' actions are made anew each time, and so never compare equal. This leaves them out."""
        return self._replace(tools=tuple(tool if isinstance(tool, Common) else tool.appearance for tool in self.tools))

    def named(self, *names: str) -> tuple[Tool, ...]:
        """Picks tools by their ids."""
        return tuple(tool for tool in self.tools if tool_id(tool) in names)


class Readout(NamedTuple):
    """These are the words round the board. They are asked for at each frame."""

    figures: str = ""  # An example is "5 moves". A level's stars come before the figures.
    note: str = ""  # This follows the figures more quietly, as in "12 for three stars".
    caption: str = ""  # This stands under the board, and says what to do or what a hint has found.
    result: tuple[str, ...] = ()  # This has a headline and up to two lines. Once it has any, the result shows.
    announcement: str = ""  # A screen reader says this. It hears the result by itself.
    clock: str = ""  # A note that tells the time so far repeats it here, for a mode that writes another note.


class View(ABC, Generic[PlayT]):
    """A game has one view. After changing `session.play` it calls `session.changed()`, and the session saves.

    If something that `layout` paints changes and `panel` does not, it calls `stage.refresh()`.
    """

    has_board = False  # This says whether Tab stops at a board of cells.
    goes_on_by_key = True  # This says whether Space and Enter press the result's main control.
    shortcuts: Mapping[str, str] = {}  # This has the id of the control that each key presses, besides the shell's.

    def __init__(self, stage: Stage, session: Session[PlayT]) -> None:
        self.stage, self.session, self.play = stage, session, session.play

    @property
    def status(self) -> Status:
        """Returns the status of what is on show, which during a replay is not the session's play."""
        return self.session.status

    @property
    def busy(self) -> bool:
        """Tells whether it needs the next frame soon, even though this one drew nothing."""
        return False

    @property
    def defers_saving(self) -> bool:
        """Tells whether a save that is due should wait for a lighter frame. Leaving the screen saves regardless."""
        return False

    @property
    def is_celebrating(self) -> bool:
        """Tells whether the result gets confetti."""
        return self.status is Status.WON

    @property
    def place(self) -> str:
        """A reload hands this to `restore`, or, if the play is not kept, to `Game.reopen`."""
        return ""

    @property
    def link(self) -> str:
        """The address bar holds this."""
        return self.session.origin or f"game={self.session.spec.id}"

    def restore(self, place: str) -> None:
        return

    def offers(self, name: str) -> bool:
        """Tells whether the control with this id belongs behind More."""
        return True

    def refresh(self) -> None:
        """Something from outside has changed, such as a download. The screen is then laid out again."""
        return

    @abstractmethod
    def panel(self) -> Panel: ...

    @abstractmethod
    def readout(self) -> Readout: ...

    def more(self) -> list[Control]:
        """Returns the game's own controls behind More. One with a Common's id takes that one's place."""
        return []

    def sharing(self) -> GameLink | None:
        """Gives the link that Share sends, or None if there is nothing to share."""
        return self.session.link

    @abstractmethod
    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        """Paints what is still in the frame's `board`, `corner` and `extra`, and places any controls there."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Adds its layers with `canvas.draw`. They lie over the controls."""

    def state(self) -> dict[str, object]:
        """Returns the view's keys of `gameHost.state`. "pointer" is the mouse's shape."""
        return {}

    def advance(self, ms: float) -> None:
        """Time has passed. The session's clock has been advanced already."""
        return

    def pointer(self, pointer: Pointer) -> None:
        """Takes a pointer that no control has taken, anywhere on the screen."""
        return

    def key(self, key: Key) -> bool:
        """Takes a key, and tells whether it meant something here."""
        return False

    def event(self, event: Event) -> bool:
        """Takes any other event, and tells whether it needs nothing more. It may raise Refusal."""
        return False

    def interrupt(self) -> None:
        """Ends any gesture and stops a game that runs, as More or another screen is about to cover the board."""
        return
