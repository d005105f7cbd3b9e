"""Records a three-star run for Snake's stages, and proposes a par for any that has none.

./build.sh stages [NUMBER ...]

A beam search finds a short run with few turns, and a shorter run that is in the file stays. A par must also suit
someone who cannot see the future and turns late now and then, so a model of such a player tries the stage too. A par
that is already in a file is never changed. The model sees in the dark and never crashes by a slip.
"""

import argparse
import contextlib
import copy
import random
import statistics
from collections import deque
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from game.games.snake.stage_files import STAGE_COUNT, path_of, stage
from game.refusal import Refusal
from game.snake.goals import GoalKind
from game.snake.layout import Layout
from game.snake.layout_checks import check
from game.snake.proofs import check_proof
from game.snake.replay import steps_in
from game.snake.run import Run
from game.snake.simulation import Simulation
from game.snake.twists.crates import pushes_to
from game.solver.rival import choose, goals_of
from tools.project import ToolError

_Thing = TypeVar("_Thing")

_WIDTHS = (40, 160, 640)
_MOST_STEPS = 500
_TURN_COST, _HASTY_TURN_COST = 0.4, 1.2  # In steps. A hasty turn comes straight after another.
_POINT_WORTH, _KEY_WORTH, _PUSH_WORTH = 60, 25, 8
_FAR = 40
_PAR_OVER_BEST, _FILLING_PAR_OVER_BEST, _SPARE_STEPS = 1.2, 1.6, 4
_PAR_OVER_USUAL, _MOST_PAR_OVER_LEAST = 1.1, 1.4
_TRIES, _LATE_SHARE = 15, 0.15


@dataclass
class _Line:
    game: Simulation
    ways: str = ""
    strain: float = 0  # What its turns have cost.

    def extended(self, way: str) -> "_Line":
        game, strain = _copy(self.game), self.strain
        if way != game.snakes[0].heading:
            strain += _HASTY_TURN_COST if len(set(self.ways[-2:])) == 2 else _TURN_COST
        game.step([way, *(choose(game, rival) for rival in range(1, len(game.snakes)))])
        return _Line(game, self.ways + way, strain)


def _copy(game: Simulation) -> Simulation:
    twin = _with_own_containers(game)
    twin.chance, twin.field = copy.copy(game.chance), copy.copy(game.field)
    twin.field.walls = set(game.field.walls)
    twin.snakes = [_with_own_containers(snake) for snake in game.snakes]
    twin.twists = [_with_own_containers(twist) for twist in game.twists]
    return twin


def _with_own_containers(original: _Thing) -> _Thing:
    twin = copy.copy(original)
    for name, value in vars(original).items():
        if isinstance(value, list | set | dict | deque):
            setattr(twin, name, value.copy())
    return twin


class _Judge:
    """Estimates how far a line is from the goal: less is better."""

    def __init__(self) -> None:
        self._distances: dict[tuple[frozenset[int], frozenset[int]], dict[int, int]] = {}

    def cost(self, line: _Line) -> float:
        game = line.game
        snake = game.snakes[0]
        goals = goals_of(game, snake)
        pushes = pushes_to(game, game.marks, 12) if game.crates else {}
        cargo = sum(3 + pushes.get(crate, 12) for crate in game.crates) * _PUSH_WORTH
        earned = snake.score * _POINT_WORTH * (3 if "crates" in game.options.twists else 1)
        distance = self._distances_to(game, goals).get(snake.head, _FAR)
        return distance + line.strain + cargo + len(game.locks) * _KEY_WORTH - earned

    def _distances_to(self, game: Simulation, goals: set[int]) -> dict[int, int]:
        closed = frozenset(game.barred.difference(game.stones))
        key = frozenset(goals), closed
        if key not in self._distances:
            distances, edge, steps = dict.fromkeys(goals, 0), goals, 0
            while edge:
                steps += 1
                edge = {beside for cell in edge for beside in game.field.exits(cell)} - distances.keys() - closed
                distances |= dict.fromkeys(edge, steps)
            self._distances[key] = distances
        return self._distances[key]


def _search(layout: Layout, width: int) -> str | None:
    judge, beam = _Judge(), [_Line(Simulation(layout.options, layout.seed, layout=layout))]
    while beam and len(beam[0].ways) < _MOST_STEPS:
        children = [line.extended(way) for line in beam for way in _open_ways(line.game)]
        # A run that only lures the rival into a crash would teach nothing, and would set no fair par.
        if won := [line for line in children if line.game.is_cleared and line.game.status == "won"]:
            return min(won, key=lambda line: line.strain).ways
        unlike: dict[object, _Line] = {}
        for line in sorted((line for line in children if line.game.status == "playing"), key=judge.cost):
            snake = line.game.snakes[0]
            shape = tuple(snake.body) if layout.goal.aim is GoalKind.FILL else (snake.head, snake.heading)
            unlike.setdefault((shape, snake.score, *line.game.crates, len(line.game.locks)), line)
        beam = list(unlike.values())[:width]
    return None


def _open_ways(game: Simulation) -> list[str]:
    snake = game.snakes[0]
    cells = {way: game.field.next(snake.head, way) for way in snake.ways}
    return [way for way, cell in cells.items() if game.is_open(cell) or cell == snake.body[-1]]


def _recorded(layout: Layout, ways: str) -> str:
    run = Run(layout.options, layout.seed, layout)
    run.pilots = [choose] * len(run.pilots)
    run.pilots[0] = lambda game, _: ways[game.steps]
    while run.step_now():
        pass
    return run.recorder.text(run.game)


def _steps_of_a_person(layout: Layout, seed: int) -> int | None:
    """Heads for the nearest goal, and is a step late with some of the turns that can wait. None for a loss."""
    dice, game = random.Random(seed), Simulation(layout.options, layout.seed, layout=layout)
    while game.status == "playing" and game.steps < _MOST_STEPS:
        ways = [choose(game, player) for player in range(len(game.snakes))]
        if game.snakes[0].heading in _open_ways(game) and dice.random() < _LATE_SHARE:
            ways[0] = game.snakes[0].heading
        game.step(ways)
    return game.steps if game.is_cleared and game.status == "won" else None


def _proposed_par(layout: Layout, best_steps: int, usual_steps: float) -> int:
    """A little more than the model player usually takes, within bounds that the best run sets."""
    slack = _FILLING_PAR_OVER_BEST if layout.goal.aim is GoalKind.FILL else _PAR_OVER_BEST
    least = best_steps * slack + _SPARE_STEPS
    return 5 * ceil(max(least, min(_PAR_OVER_USUAL * usual_steps, _MOST_PAR_OVER_LEAST * least)) / 5)


def _shortest_run(layout: Layout, old_run: str) -> str:
    ways = next(filter(None, (_search(layout, width) for width in _WIDTHS)), None)
    runs = [_recorded(layout, ways)] if ways else []
    with contextlib.suppress(Refusal):  # The map may have been changed since.
        check_proof(layout, old_run)
        runs.append(old_run)
    if not runs:
        raise Refusal("No winning run was found. Beat the field in the editor, and save it as a file.")
    return min(runs, key=steps_in)


def _record(number: int) -> str:
    layout, _, par, old_run = stage(number)
    check(layout)
    run = _shortest_run(layout, old_run)
    wins = [steps for seed in range(_TRIES) if (steps := _steps_of_a_person(layout, seed))]
    usual, steps = statistics.median(wins) if wins else 0, steps_in(run)
    par = par or _proposed_par(layout, steps, usual)
    if steps > par:
        raise Refusal("The best run found takes {steps} steps, and the par is {par}.", steps=steps, par=par)
    if 0 < layout.goal.limit <= par + 1:
        raise Refusal("The par is {par}, so the limit must be higher.", par=par)
    lines = path_of(number).read_text(encoding="utf-8-sig").splitlines()
    headers = [line for line in lines if ":" in line and not line.strip().startswith(("par:", "run:"))]
    text = "\n".join([*headers, f"par: {par}", f"run: {run}", "", *layout.rows, ""])
    path_of(number).write_text(text, encoding="utf-8")
    return f"Stage {number}: run {steps}, par {par}; the model player won {len(wins)} of {_TRIES}, in {usual:.0f}"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh stages", description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, metavar="NUMBER", help="the stages to record (default: all)")
    numbers = parser.parse_args(argv).numbers or range(1, STAGE_COUNT + 1)
    if not all(1 <= number <= STAGE_COUNT for number in numbers):
        parser.error(
            f"a stage's number is from 1 to {STAGE_COUNT}, and the next stage's file is {path_of(STAGE_COUNT + 1)}"
        )
    for number in numbers:
        try:
            print(_record(number), flush=True)
        except Refusal as refusal:
            raise ToolError(f"{path_of(number)}: {refusal}") from None
    return 0
