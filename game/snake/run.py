"""A game of Snake in real time: waiting turns, the pace, the grace before a crash, and the recording."""

from collections.abc import Callable

from game.snake.field import OPPOSITE
from game.snake.layout import Layout
from game.snake.options import Options
from game.snake.position import Event
from game.snake.replay import Recorder
from game.snake.simulation import Simulation

GRACE_MS = 100
WAITING_TURNS = 2
REVERSE_REST_MS = 350  # Time to find the head again after it has changed ends.
MOST_LATE_MS = 50  # This is longer than a frame at 30 Hz, and shorter than the grace.

Pilot = Callable[[Simulation, int], str | None]
"""A pilot steers one snake in a person's place. None means that it is still thinking."""


class Run:
    def __init__(self, options: Options, seed: int, layout: Layout | None = None) -> None:
        self.game = Simulation(options, seed, layout=layout)
        self.pilots: list[Pilot | None] = [None] * len(self.game.snakes)
        self.queues: list[list[str]] = [[] for _ in self.game.snakes]
        self.recorder = Recorder()
        self.played_ms = 0
        self._since_step_ms = float(options.step_ms)  # The first step is due at once.
        self._doomed = [False] * len(self.game.snakes)
        self._grace_ms = 0.0
        self._rest_ms = 0.0

    @property
    def fraction(self) -> float:
        """Returns how far the snakes have come from their last cells."""
        return min(1.0, self._since_step_ms / self.game.step_ms)

    def facing(self, player: int) -> str:
        queue = self.queues[player]
        return queue[0] if queue else self.game.snakes[player].heading

    def turn(self, player: int, direction: str) -> None:
        snake, queue = self.game.snakes[player], self.queues[player]
        if self._doomed[player] and direction != snake.backward:
            queue.clear()  # In the grace, a new turn replaces the fatal one.
            self._doomed[player] = False
        last, backward = (queue[-1], OPPOSITE[queue[-1]]) if queue else (snake.heading, snake.backward)
        if direction not in (last, backward) and len(queue) < WAITING_TURNS:
            queue.append(direction)

    def forget_turns(self) -> None:
        for queue in self.queues:
            queue.clear()

    def pass_time(self, ms: float) -> None:
        rested_ms = min(ms, self._rest_ms)
        self._rest_ms -= rested_ms
        self._since_step_ms += ms - rested_ms
        if not all(self.pilots):
            # Nobody can steer through the steps that a stalled or hidden window missed.
            self._since_step_ms = min(self._since_step_ms, self.game.step_ms + MOST_LATE_MS)

    def step_if_due(self) -> bool:
        """Takes one step if its time has come and nothing holds it back."""
        step_ms = self.game.step_ms
        late_ms = self._since_step_ms - step_ms
        if late_ms < 0 or self.game.status != "playing":
            return False
        directions = self._directions()
        if directions is None or self._waits_for_free(directions) or self._in_grace(directions, late_ms):
            self._since_step_ms = step_ms  # Time spent waiting is not caught up.
            return False
        self._take(directions)
        self._since_step_ms = late_ms if self.game.status == "playing" else self.game.step_ms
        return True

    def step_now(self) -> bool:
        """Takes one step without waiting for its time, to fast-forward."""
        directions = self._directions() if self.game.status == "playing" else None
        if directions is not None:
            self._take(directions)
            self._since_step_ms = self.game.step_ms
        return directions is not None

    def _directions(self) -> list[str] | None:
        directions = []
        for player, pilot in enumerate(self.pilots):
            direction = pilot(self.game, player) if pilot else self.facing(player)
            if direction is None:
                return None
            directions.append(direction)
        return directions

    def _waits_for_free(self, directions: list[str]) -> bool:
        """Holds back the step of a lone snake that waits on a drawn field, where steps cost stars."""
        game, snake, queue = self.game, self.game.snakes[0], self.queues[0]
        if not (game.layout and game.forgiving and self.pilots == [None] and game.blocked(directions)[0]):
            return False
        is_at_a_stone = game.field.next(snake.head, directions[0]) in game.stones
        if is_at_a_stone or all(game.blocked([way])[0] for way in snake.ways):
            return False  # Only steps make a stone crumble, or end the game of a snake that is shut in.
        if len(queue) > 1 and (following := queue.pop()) != snake.backward:
            queue[0] = following
        self._doomed = [True]
        return True

    def _in_grace(self, directions: list[str], late_ms: float) -> bool:
        if self.game.forgiving or all(self.pilots):
            return False
        blocked = self.game.blocked(directions)
        self._doomed = [hit and not pilot for hit, pilot in zip(blocked, self.pilots, strict=True)]
        self._grace_ms += late_ms
        return any(self._doomed) and self._grace_ms < GRACE_MS

    def _take(self, directions: list[str]) -> None:
        game = self.game
        for player, direction in enumerate(directions):
            if direction != game.snakes[player].heading:
                self.recorder.turn(game.steps, player, direction)
            del self.queues[player][:1]
        self.played_ms += game.step_ms
        self._doomed, self._grace_ms = [False] * len(directions), 0.0
        game.step(directions)
        self._rest_ms = 0.0
        for player, snake in enumerate(game.snakes if game.events else ()):
            if (Event.REVERSED, snake.head) in game.events:
                self.queues[player].clear()  # Those turns were meant for the other end.
                if self.pilots[player] is None:
                    self._rest_ms = REVERSE_REST_MS
        if game.status != "playing":
            self.forget_turns()
