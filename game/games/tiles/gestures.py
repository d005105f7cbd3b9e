"""How fingers, a mouse, keys and a screen reader become a puzzle's moves."""

from abc import ABC, abstractmethod

from game.games.tiles.actions import Actions
from game.games.tiles.board_display import BoardDisplay
from game.host.events import Key, Pointer
from game.scenes.stage import Stage

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


class Gestures(ABC):
    def __init__(self, stage: Stage, actions: Actions, display: BoardDisplay) -> None:
        self.stage, self.actions, self.display = stage, actions, display
        self.cursor = 0  # The keyboard is on this cell.
        self.selected: int | None = None  # A tap or a key has picked up this cell.
        self.aim: tuple[int, int] | None = None  # Letting go would make this move.
        self.pointer_shape = ""

    @abstractmethod
    def pointer(self, pointer: Pointer) -> None: ...

    @abstractmethod
    def key(self, key: Key) -> bool: ...

    @abstractmethod
    def activate(self, cell: int) -> None:
        """Acts on a cell as a tap does. A screen reader calls this."""

    @abstractmethod
    def let_go(self) -> bool:
        """Ends any gesture without a move. Whether there was one."""

    def focus(self, cell: int) -> None:
        self.cursor = cell
