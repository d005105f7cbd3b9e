"""A mode is a way to play that a game's one view is wrapped in: a lesson, a series, watching, a gift or a challenge."""

from typing import Any, Generic, TypeVar

from game.host.events import Event, Key, Pointer
from game.player.addresses import GameLink
from game.player.spec import Status
from game.scenes.game_frame import Frame
from game.scenes.view import Panel, Readout, View
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.painter import Painter

ViewT = TypeVar("ViewT", bound=View[Any])


class Mode(View[Any], Generic[ViewT]):
    """This passes everything on to the view. A mode overrides what it changes, by the view's public names alone."""

    def __init__(self, view: ViewT) -> None:
        super().__init__(view.stage, view.session)
        self.view, self.has_board, self.shortcuts = view, view.has_board, view.shortcuts

    @property
    def status(self) -> Status:
        return self.view.status

    @property
    def busy(self) -> bool:
        return self.view.busy

    @property
    def defers_saving(self) -> bool:
        return self.view.defers_saving

    @property
    def is_celebrating(self) -> bool:
        return self.view.is_celebrating

    @property
    def place(self) -> str:
        return self.view.place

    def restore(self, place: str) -> None:
        self.view.restore(place)

    def offers(self, name: str) -> bool:
        return self.view.offers(name)

    def refresh(self) -> None:
        self.view.refresh()

    def panel(self) -> Panel:
        return self.view.panel()

    def readout(self) -> Readout:
        return self.view.readout()

    def more(self) -> list[Control]:
        return self.view.more()

    def sharing(self) -> GameLink | None:
        return self.view.sharing()

    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        return self.view.layout(painter, frame)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def state(self) -> dict[str, object]:
        return self.view.state()

    def advance(self, ms: float) -> None:
        self.view.advance(ms)

    def pointer(self, pointer: Pointer) -> None:
        self.view.pointer(pointer)

    def key(self, key: Key) -> bool:
        return self.view.key(key)

    def event(self, event: Event) -> bool:
        return self.view.event(event)

    def interrupt(self) -> None:
        self.view.interrupt()
