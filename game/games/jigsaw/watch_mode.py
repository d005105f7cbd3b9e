"""Watching a friend's jigsaw come together, in the order in which they placed its pieces."""

from game.games.jigsaw.rules import Drop
from game.games.jigsaw.view import JigsawView
from game.host.events import Event, Key, Pointer, Wheel
from game.player.addresses import GameLink
from game.scenes.mode import Mode
from game.scenes.view import Common, Panel, Readout
from game.ui.controls import Control
from game.ui.language import say

_SLOWEST_STEP_MS, _LONGEST_MS = 450, 25_000


class JigsawWatchMode(Mode[JigsawView]):
    def __init__(self, view: JigsawView, pieces: tuple[int, ...]) -> None:
        super().__init__(view)
        self.has_board, self.shortcuts = False, {}
        self._pieces, self._step_ms = pieces, min(_SLOWEST_STEP_MS, _LONGEST_MS / len(pieces))
        self._watched_ms = 0.0

    @property
    def busy(self) -> bool:
        return self.view.busy or self.view.is_ready

    def advance(self, ms: float) -> None:
        if self.view.is_ready:
            self._watched_ms += ms
            for piece in self._pieces[len(self.play.position.placed) : int(self._watched_ms / self._step_ms)]:
                self.view.actions.move(Drop(piece))
        self.view.advance(ms)

    def offers(self, name: str) -> bool:
        return name in (Common.HELP.value, Common.MUTE.value, Common.MENU.value)

    def sharing(self) -> GameLink | None:
        return None

    def panel(self) -> Panel:
        done = Control("stop", say("Stop") if self.view.is_ready else say("Done"), self.stage.navigator.back, "x")
        return self.view.panel()._replace(tools=(done,), title=say("Replay"))

    def readout(self) -> Readout:
        readout = self.view.readout()
        return readout._replace(note="", caption="" if self.view.is_ready else readout.caption)

    def state(self) -> dict[str, object]:
        return self.view.state() | {"watching": "replay", "cellLabels": None}

    def pointer(self, pointer: Pointer) -> None:
        return

    def key(self, key: Key) -> bool:
        return False

    def event(self, event: Event) -> bool:
        return isinstance(event, Wheel) and self.view.event(event)
