"""Plans a route to each food, a slice at a time, and steers along it."""

from collections.abc import Iterator

from game.snake.simulation import Simulation
from game.solver.autopilot.planner import plan
from game.solver.autopilot.streets import Streets
from game.solver.autopilot.trail import Trail

_SHORTEST_PLANNED = 3


class Pilot:
    """Plays a fresh solo game in mode walls, with one food and no twists. It must steer every step."""

    def __init__(self, game: Simulation) -> None:
        self._game = game
        self._route: list[int] = []
        self._route_step = game.steps
        self._work = self._play()

    @property
    def path(self) -> list[int]:
        """Returns the planned cells ahead of the head, in order."""
        return self._route[self._game.steps - self._route_step :]

    def think(self) -> bool:
        """Does one slice of planning. False when there is nothing to do until the snake has moved on."""
        if self._game.status != "playing" or self._game.steps - self._route_step < len(self._route):
            return False
        next(self._work)
        return True

    def direction(self, game: Simulation, player: int) -> str | None:
        """Returns the next step, or None while it needs more `think()`."""
        taken = game.steps - self._route_step
        if taken >= len(self._route):
            return None
        stride = self._route[taken] - game.snakes[player].head
        return "R" if stride == 1 else "L" if stride == -1 else "D" if stride > 0 else "U"

    def _play(self) -> Iterator[None]:
        game = self._game
        body = game.snakes[0].body
        streets = Streets(game.options.size)
        yield from streets.lay()
        # Two segments are planned for as three, which rules out doubling back into the tail.
        trail = Trail(streets, _SHORTEST_PLANNED)
        for behind in reversed(range(trail.length)):
            trail.advance(body[0] - behind)
        while True:
            trail.length = max(_SHORTEST_PLANNED, len(body))
            food = game.food[0]
            fed = yield from plan(trail, streets.corner if food == streets.twin else food)
            route = fed.cells[trail.now - fed.now :]
            if food == streets.corner and streets.twin is not None:
                route = [streets.twin if cell == food else cell for cell in route]
            route[-1] = food
            trail, self._route, self._route_step = fed, route, game.steps
            yield
