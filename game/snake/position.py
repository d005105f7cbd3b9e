"""Everything that lies on the field at one moment. Twists read and change it; `Simulation` moves it on."""

from collections import deque
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.chance import Chance
from game.snake.field import OPPOSITE, STEPS, Field
from game.snake.options import CLASSIC_TWISTS, Options

WARNING_STEPS = 4


class Event(Enum):
    """A step can bring these about, besides a meal."""

    UNLOCKED = "unlocked"
    PUSHED = "pushed"
    SMASHED = "smashed"
    DELIVERED = "delivered"
    REVERSED = "reversed"
    OPENED = "opened"


class Lock(NamedTuple):
    key: int  # Its key lies in this cell.
    number: int  # This tells it from the other locks on the field.


class Snake:
    def __init__(self, body: Sequence[int], heading: str) -> None:
        self.body = deque(body)  # The head is first.
        self.heading = heading
        self.score = 0
        self.entered = dict.fromkeys(body, heading)  # This has the way by which the head entered each cell.
        self.left = dict.fromkeys(body, heading)
        self.advanced = False  # It is true if the last step moved the snake.
        self.vacated: int | None = None  # The tail left this cell on the last step.
        self.crashed = False

    @property
    def head(self) -> int:
        return self.body[0]

    @property
    def backward(self) -> str:
        """Returns the one direction that it cannot take."""
        return OPPOSITE[self.entered[self.body[0]]]

    @property
    def ways(self) -> list[str]:
        """Returns the three directions that it can take."""
        return [way for way in STEPS if way != self.backward]


class Position:
    def __init__(self, options: Options, seed: int, field: Field, snakes: list[Snake], is_drawn: bool = False) -> None:
        self.options, self.seed = options, seed
        self.chance = Chance(seed)
        self.field = field
        self.snakes = snakes
        # The first release's games may lay food just ahead of a snake, and their replays depend on it.
        self.is_classic = not is_drawn and set(options.twists) <= set(CLASSIC_TWISTS)
        self.status = "playing"  # It becomes "won" for a full field or a goal reached, or "lost".
        self.steps = self.eaten = 0
        self.occupied = {cell for snake in snakes for cell in snake.body}
        self.food: list[int] = []
        self.poison: int | None = None
        self.bonus: int | None = None
        self.bonus_steps = 0
        self.locks: dict[int, Lock] = {}  # The keys are the cells of the locked food.
        self.has_drawn_locks = False  # If so, no other food is locked.
        self.flights: dict[int, tuple[int, int]] = {}  # This has the slant on which each food flies.
        self.crates: list[int] = []
        self.marks: list[int] = []  # There is one for each crate, in the same order.
        self.spare_marks: list[int] = []  # Their crates broke on this step.
        self.casts: set[int] = set()  # These cells turn to stone when the snake has left them.
        self.stones: dict[int, int] = {}  # This has the step on which each stone crumbles.
        self.pieces: dict[int, str] = {}  # This has any other things that twists have laid, each with its twist's name.
        self.is_ordered = False  # If so, only the first food may be eaten.
        self.gate: int | None = None
        self.is_gate_open = False
        self.is_out_of_steps = False
        self.barred: set[int] = set()  # Cells that stop a snake as a wall does, but not for good.
        self.nooks: set[int] = set()  # These are the dead ends, where nothing is laid.
        # These say what the last step did.
        self.meals: list[tuple[str, int, int]] = []  # Each has its kind, its cell and its points.
        self.events: list[tuple[Event, int]] = []
        self.came_from: dict[int, int] = {}  # It maps each food or crate that moved to its cell before.

    def things(self) -> set[int | None]:
        """Returns the cells that hold anything but a snake, a wall or a portal."""
        keys = (lock.key for lock in self.locks.values())
        cargo = *self.crates, *self.marks, *self.spare_marks
        return {*self.food, self.poison, self.bonus, self.gate, *keys, *cargo, *self.stones, *self.pieces}

    def free_cells(self) -> list[int]:
        taken = self.things().union(self.occupied, self.field.walls, self.field.portals, self.casts)
        return [cell for cell in range(self.field.cells) if cell not in taken]

    def safe_cells(self) -> list[int]:
        """Returns the free cells where something may appear without surprising or trapping a snake."""
        unsafe = self.path_of_heads() | self.nooks
        return [cell for cell in self.free_cells() if cell not in unsafe]

    def near_heads(self) -> set[int]:
        """Returns the cells within two steps of a head."""
        exits = self.field.exits
        return {far for snake in self.snakes for cell in exits(snake.head) for far in (cell, *exits(cell))}

    def path_of_heads(self) -> set[int]:
        """Returns the cells near a head, and the next few straight ahead of it."""
        cells = self.near_heads()
        for snake in self.snakes:
            ahead = snake.head
            for _ in range(WARNING_STEPS):
                if (further := self.field.next(ahead, snake.heading)) is not None:
                    cells.add(ahead := further)
        return cells

    def is_open(self, cell: int | None) -> bool:
        """Returns whether a head could enter this cell as things stand."""
        return not (cell is None or cell in self.field.walls or cell in self.barred or cell in self.occupied)

    def pick(self, cells: Sequence[int]) -> int:
        return cells[self.chance.below(len(cells))]
