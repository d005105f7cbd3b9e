"""`autopilot`: fills fields without a window, and reports how."""

import argparse
import json
import sys
from collections.abc import Callable
from statistics import mean, stdev
from typing import TypedDict

from tqdm import tqdm

from game.chance import SEEDS
from game.refusal import size_between, whole_number
from game.snake.options import MAX_SIDE, MIN_SIDE, Options
from game.snake.simulation import Simulation
from game.solver.autopilot.pilot import Pilot

MAX_GAMES = 1_000_000


class Flight(TypedDict):
    won: bool
    steps: int
    start: list[tuple[int, int]]
    food: list[tuple[int, int]]
    path: str


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Let Snake's autopilot fill an open field, and count its steps."
    parser.add_argument(
        "--size",
        default="10x10",
        metavar="COLUMNSxROWS",
        help=f"each side from {MIN_SIDE} to {MAX_SIDE} (default 10x10)",
    )
    parser.add_argument("--games", default="1", metavar="N", help="how many games to play (default 1)")
    parser.add_argument("--seed", default="0", metavar="S", help="the games use seeds S, S + 1, ... (default 0)")
    parser.add_argument("--length", default="3", metavar="N", help="segments at the start, 2 or 3 (default 3)")
    parser.add_argument("--json", action="store_true", help="print each game, with its path, as one line of JSON")


def run(args: argparse.Namespace) -> int:
    size = size_between(args.size, MIN_SIDE, MAX_SIDE)
    games = whole_number(args.games, "--games", 1, MAX_GAMES)
    first_seed = whole_number(args.seed, "--seed", 0, SEEDS - 1)
    length = whole_number(args.length, "--length", 2, 3)
    steps, wins = [], 0
    meals = games * (size[0] * size[1] - length)
    with tqdm(total=meals, unit=" food", leave=False, disable=not sys.stderr.isatty()) as bar:
        for index in range(games):
            seed = (first_seed + index) % SEEDS
            flight = fly(Simulation(Options(size=size), seed, length), bar.update)
            steps.append(flight["steps"])
            wins += flight["won"]
            outcome = "filled the field in" if flight["won"] else "lost after"
            bar.write(json.dumps(flight) if args.json else f"Seed {seed}: {outcome} {flight['steps']:,} steps")
            sys.stdout.flush()
    if games > 1 and not args.json:
        error = stdev(steps) / games**0.5
        print(f"Won {wins:,} of {games:,}. Mean steps: {mean(steps):,.1f} (standard error {error:,.1f})")
    return 0 if wins == games else 1


def fly(game: Simulation, on_meal: Callable[[], object] = lambda: None) -> Flight:
    """Lets the autopilot play a fresh game to its end."""
    pilot = Pilot(game)
    start, food, path = list(game.snakes[0].body), list(game.food), []
    while game.status == "playing":
        while (direction := pilot.direction(game, 0)) is None:
            pilot.think()
        game.step([direction])
        path.append(direction)
        if game.meals:
            food += game.food
            on_meal()
    return Flight(
        won=game.status == "won",
        steps=game.steps,
        start=[*map(game.field.xy, start)],
        food=[*map(game.field.xy, food)],
        path="".join(path),
    )
