"""The rules of Snake, one step at a time. Replays depend on every detail, the order of random draws too.

Cells are numbered in reading order, snakes act in player order, and twists act in the order of their table. Nothing
new is laid just ahead of a snake while any other cell is left, so that no death is unfair. Only food and the bonus
of a classic game are, as the first release's replays depend on it.
"""

from collections.abc import Sequence
from itertools import product

from game.snake import mazes, twists
from game.snake.field import Field
from game.snake.goals import Referee
from game.snake.layout import Layout
from game.snake.options import Options
from game.snake.position import Event, Position, Snake

QUICKEN_MS, QUICKEST_MS = 3, 60


class Simulation(Position):
    def __init__(self, options: Options, seed: int, length: int = 3, layout: Layout | None = None) -> None:
        """With a layout, the field is the drawn one and the game has its goal. `options` must then be the layout's."""
        if layout:
            super().__init__(options, seed, layout.field(), layout.snakes(), is_drawn=True)
        else:
            super().__init__(options, seed, _field(options), _hatch(options, length))
        self.layout = layout
        self.twists = [twists.RULES[name]() for name in options.twists]
        self._referee = Referee(layout.goal) if layout else None
        if self._referee:
            self.twists.append(self._referee)
        for twist in self.twists:
            twist.prepare(self)
        if layout:
            self._furnish(layout)
        self._lay_food()
        for twist in self.twists:
            twist.begin(self)
        self.forgiving = any(twist.forgives(self) for twist in self.twists)

    def _furnish(self, layout: Layout) -> None:
        self.nooks = self.field.dead_ends()
        self.gate = layout.gate
        self.locks = layout.locks()
        self.has_drawn_locks = bool(self.locks)
        self.crates, self.marks = layout.crates(), layout.marks()
        self.food = layout.food()
        self._bar()
        for cell in layout.food():
            if cell not in self.locks and any(twist.replaces_food(self, cell) for twist in self.twists):
                self.food.remove(cell)
            else:
                self._announce_food(cell)

    @property
    def step_ms(self) -> int:
        start = self.options.step_ms
        return max(min(start, QUICKEST_MS), start - QUICKEN_MS * self.eaten) if self.options.quicken else start

    @property
    def winner(self) -> int | None:
        """Returns which of two snakes won a finished game, or None for a draw."""
        ranks = [(not snake.crashed, 0 if snake.crashed else snake.score) for snake in self.snakes]
        return ranks.index(max(ranks)) if ranks.count(max(ranks)) == 1 else None

    @property
    def is_cleared(self) -> bool:
        """The first snake clears a game by filling the field, reaching the goal or winning the duel."""
        if self.status == "playing" or self.is_out_of_steps:
            return False
        return self.status == "won" if len(self.snakes) == 1 else self.winner == 0

    def blocked(self, directions: Sequence[str]) -> list[bool]:
        """Returns which snakes would hit something if they stepped these ways."""
        targets = [self.field.next(snake.body[0], way) for snake, way in zip(self.snakes, directions, strict=True)]
        blocked = [False] * len(targets)
        while True:
            leaving = [
                snake.body[-1]
                for snake, target, waits in zip(self.snakes, targets, blocked, strict=True)
                if target not in self.food and not waits
            ]
            found = [
                target is None
                or target in self.field.walls
                or target in self.barred
                or (target in self.occupied and target not in leaving)
                or targets.count(target) > 1
                for target in targets
            ]
            # A waiting snake's tail stays, and may block the other in turn.
            if found == blocked or not self.forgiving:
                return found
            blocked = found

    def step(self, directions: Sequence[str]) -> None:
        """Moves every snake one cell. A direction that doubles back is ignored."""
        if self.status != "playing":
            return
        self.steps += 1
        self.meals, self.events, self.came_from = [], [], {}
        for snake, way in zip(self.snakes, directions, strict=True):
            snake.advanced, snake.vacated = False, None
            if way != snake.backward:
                snake.heading = way
        blocked = self.blocked([snake.heading for snake in self.snakes])
        for snake, hit in zip(self.snakes, blocked, strict=True):
            snake.crashed = hit and (not self.forgiving or self._shut_in(snake))
        if any(snake.crashed for snake in self.snakes) or (all(blocked) and self._deadlocked()):
            self.status = "lost"
        else:
            self._advance([snake for snake, waits in zip(self.snakes, blocked, strict=True) if not waits])

    def _advance(self, movers: list[Snake]) -> None:
        # Every tail leaves before any head arrives.
        for snake in movers:
            head = self.field.next(snake.body[0], snake.heading)
            assert head is not None
            snake.left[snake.body[0]] = snake.entered[head] = snake.heading
            snake.body.appendleft(head)
            snake.advanced = True
            if head not in self.food:
                snake.vacated = snake.body.pop()
                self.occupied.remove(snake.vacated)
        self.occupied.update([snake.body[0] for snake in movers])
        for twist in self.twists:
            for snake in movers:
                twist.moved(self, snake)
            twist.stepped(self)
        bites = [(snake, snake.body[0]) for snake in movers if snake.body[0] in self.food]
        for snake, _ in bites:
            for twist in self.twists:
                twist.bitten(self, snake)
        for snake, cell in bites:
            self._feed(snake, cell)
        if not self.is_classic:
            self._settle()
        elif bites and not self.food:
            self.status = "won"

    def _feed(self, snake: Snake, cell: int) -> None:
        self.food.remove(cell)
        self.flights.pop(cell, None)
        snake.score += 1
        self.eaten += 1
        self.meals.append(("food", cell, 1))
        self._lay_food()
        for twist in self.twists:
            twist.fed(self)

    def _settle(self) -> None:
        self._bar()
        for twist in self.twists:
            twist.settled(self)
        self._bar()
        for event, mark in self.events:
            if event is Event.DELIVERED and (sites := self._food_sites()):
                self._serve(min(sites, key=lambda cell: self.field.distance(cell, mark)))
        self._lay_food(is_step_over=True)
        if self.status == "playing" and self._food_wanted() > 0 and not (self.food or self.crates):
            self.status = "won"
        if self._referee:
            self._referee.call_time(self)

    def _bar(self) -> None:
        self.barred = {cell for twist in self.twists for cell in twist.bars(self)}

    def _food_wanted(self) -> int:
        return self._referee.food_wanted(self) if self._referee else self.options.food

    def _lay_food(self, is_step_over: bool = False) -> None:
        # A crate that reached its mark on this step still owes its food.
        owed = 0 if is_step_over else sum(event is Event.DELIVERED for event, _ in self.events)
        while len(self.food) + len(self.crates) + len(self.spare_marks) + owed < self._food_wanted():
            if not (sites := self._food_sites()):
                return
            cell = self._pick_site(sites)
            if not any(twist.replaces_food(self, cell) for twist in self.twists):
                self._serve(cell)

    def _food_sites(self) -> list[int]:
        sites = self.free_cells() if self.is_classic else self.safe_cells()
        if sites or (not self.is_classic and (self.food or self.crates)):
            return sites
        # The last food must lie somewhere, or the field could never be filled.
        if not (self.food or self.free_cells()):
            self.poison = self.bonus = None
            self.pieces = {}
            self.stones, self.casts = {}, self.casts & self.occupied
            self._bar()
        free = self.free_cells()
        ahead = {self.field.next(snake.head, snake.heading) for snake in self.snakes}
        return free if self.is_classic else [cell for cell in free if cell not in ahead] or free

    def _pick_site(self, sites: list[int]) -> int:
        if not self.layout:
            return self.pick(sites)
        # The draw does not depend on where the snake lies, so every try at a stage meets much the same food.
        columns, rows = self.options.size
        x, y = 1 + self.chance.below(columns - 2), 1 + self.chance.below(rows - 2)
        return min(sites, key=lambda cell: self.field.distance(cell, y * columns + x))

    def _serve(self, cell: int) -> None:
        self.food.append(cell)
        self._announce_food(cell)

    def _announce_food(self, cell: int) -> None:
        for twist in self.twists:
            twist.laid(self, cell)
        self._bar()

    def _shut_in(self, snake: Snake) -> bool:
        """Returns whether only walls and its own body are around it, so that its wait would never end."""
        exits = (self.field.next(snake.head, way) for way in snake.ways)
        return all(
            cell is None or cell in self.field.walls or (cell in snake.body and cell != snake.body[-1])
            for cell in exits
        )

    def _deadlocked(self) -> bool:
        """Returns whether the snakes block each other whichever ways they turn, with no stone left to crumble."""
        if self.stones:
            return False
        return all(all(self.blocked(ways)) for ways in product(*(snake.ways for snake in self.snakes)))


def _field(options: Options) -> Field:
    field = Field(options.size, wraps=options.mode == "wrap")
    if options.mode in mazes.PATTERNS:
        mazes.build(field, options.mode)
    return field


def _hatch(options: Options, length: int) -> list[Snake]:
    columns, rows = options.size
    row = mazes.margin(rows) - 1 if options.mode in mazes.PATTERNS else 3
    head = row * columns + (5 if columns >= 12 else 2)
    body = [head - behind for behind in range(length)]
    if options.players == "solo":
        return [Snake(body, "R")]
    # The second snake starts opposite the first, but never on a collision course.
    last = columns * rows - 1 + (2 * columns if rows - 1 - row == row else 0)
    return [Snake(body, "R"), Snake([last - cell for cell in body], "L")]
