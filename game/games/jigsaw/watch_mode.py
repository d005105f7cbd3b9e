"""Watching a friend's jigsaw come together, in the order in which they placed its pieces."""

from game.games.jigsaw.rules import Drop
from game.games.jigsaw.view import JigsawView
from game.host.events import Event, Key, Pointer, Wheel
from game.scenes.mode import Mode
from game.scenes.view import Panel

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

    def panel(self) -> Panel:
        return self.view.panel()._replace(tools=())

    def state(self) -> dict[str, object]:
        return self.view.state() | {"watching": "replay", "cellLabels": None}

    def pointer(self, pointer: Pointer) -> None:
        return

    def key(self, key: Key) -> bool:
        return False

    def event(self, event: Event) -> bool:
        return isinstance(event, Wheel) and self.view.event(event)
