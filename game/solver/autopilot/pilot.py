"""Plans a route to each food, a slice at a time, and steers along it."""

from collections.abc import Iterator

from game.snake.game import Game
from game.solver.autopilot.streets import Streets


class Pilot:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._route: list[int] = []
        self._route_step = game.steps
        self._work = self._play()

    @property
    def path(self) -> list[int]:
        """The planned cells ahead of the head, in order."""
        return self._route[self._game.steps - self._route_step :]

    def think(self) -> bool:
        """Does one slice of planning. False when there is nothing to do until the snake has moved on."""
        if self._game.status != "playing" or self._game.steps - self._route_step < len(self._route):
            return False
        next(self._work)
        return True

    def direction(self, game: Game, player: int) -> str | None:
        taken = game.steps - self._route_step
        if taken >= len(self._route):
            return None
        stride = self._route[taken] - game.snakes[player].head
        return "R" if stride == 1 else "L" if stride == -1 else "D" if stride > 0 else "U"

    def _play(self) -> Iterator[None]:
        game = self._game
        streets = Streets(game.options.size)
        yield from streets.lay()
        while True:
            body = [streets.corner if cell == streets.twin else cell for cell in game.snakes[0].body]
            food = streets.corner if game.food[0] == streets.twin else game.food[0]
            gap = food in body and len(body) < streets.cells - 1
            opens = {cell: len(body) - index + gap for index, cell in enumerate(body)}
            opens[body[1]] = max(2, opens[body[1]])
            before: dict[int, int] = {}
            edge, steps = [body[0]], 0
            while edge and food not in before:
                steps += 1
                fresh = {
                    to: cell
                    for cell in edge
                    for to in streets.exits[cell]
                    if to not in before and to != before.get(cell) and opens.get(to, 0) <= steps
                }
                before.update(fresh)
                edge = list(fresh)
                if steps % 8 == 0:
                    yield
            route = [food if edge else body[-1]]
            while edge and len(route) < steps:
                route.append(before[route[-1]])
            self._route = [game.food[0] if cell == food else cell for cell in reversed(route)]
            self._route_step = game.steps
            yield
