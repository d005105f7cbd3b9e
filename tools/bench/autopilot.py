"""The autopilot's steps to fill a field, the length of its slices, and the rival's wins."""

import argparse
from collections import Counter
from statistics import mean, quantiles, stdev
from time import thread_time

from game.commands.autopilot import fly
from game.snake.options import MODES, Options
from game.snake.simulation import Simulation
from game.snake.twists import ALL_TWISTS
from game.solver import rival
from game.solver.autopilot.pilot import Pilot

# Size, starting segments, games, and the most steps allowed. From two segments that is the published record.
FILLS = (
    ((6, 6), 3, 1000, None),
    ((7, 7), 3, 1000, None),
    ((8, 7), 3, 1000, None),
    ((17, 15), 3, 20, None),
    ((10, 10), 3, 200, 1000),
    ((30, 30), 3, 20, 47_500),
)
RECORDS = (((10, 10), 2, 100, 990), ((30, 30), 2, 100, 46_415))
DUELS = (
    (Options(players="rival"), 200),
    *((Options(players="rival", mode=mode), 40) for mode in MODES[1:]),
    *((Options(players="rival", twists=(twist,)), 40) for twist in ALL_TWISTS),
    (Options(players="rival", size=(10, 9), food=3), 40),
)
LEAST_WIN_RATE = 0.7
DUEL_STEPS = 5000  # A duel that lasts longer counts as not won.
# What a phone thinks between two steps of 135 ms: 8 frames of 2 ms, at a third of a desktop's speed.
PHONE_STEP_MS = 8 * 2 / 3


def main(argv: list[str]) -> int:
    parts = {"steps": steps, "rival": duels, "time": times, "records": records}
    parser = argparse.ArgumentParser(prog="./build.sh bench autopilot", description=__doc__)
    parser.add_argument("--only", choices=parts, help="run one part; records takes minutes, and runs only if named")
    only = parser.parse_args(argv).only
    met = [parts[name]() for name in ([only] if only else ["steps", "rival", "time"])]
    return 0 if all(met) else 1


def steps() -> bool:
    return _fill_table(FILLS)


def records() -> bool:
    return _fill_table(RECORDS)


def _fill_table(rows: tuple[tuple[tuple[int, int], int, int, int | None], ...]) -> bool:
    print(f"{'Field':8}{'Start':>6}{'Won':>12}{'Mean steps':>12}{'Std error':>11}{'To beat':>9}")
    met = True
    for size, length, games, most in rows:
        flights = (fly(Simulation(Options(size=size), seed, length)) for seed in range(games))
        won, counts = zip(*((flight["won"], flight["steps"]) for flight in flights), strict=True)
        good = all(won) and (most is None or mean(counts) <= most)
        met &= good
        print(
            f"{_name(size):8}{length:6}{f'{sum(won)}/{games}':>12}{mean(counts):12,.1f}"
            f"{stdev(counts) / games**0.5:11,.1f}{f'{most:,}' if most else '':>9}{'' if good else '  MISSED'}",
            flush=True,
        )
    return met


def greedy(game: Simulation, player: int) -> str:
    """Heads straight for the nearest food, but never into a wall or a snake if it can help it."""
    field, snake = game.field, game.snakes[player]
    goals = set(game.food) - game.barred or rival.goals_of(game, snake)  # With no food to be had, a key or a crate.

    def drawbacks(way: str) -> tuple[bool, int]:
        cell = field.next(snake.head, way)
        if cell is None or not (game.is_open(cell) or cell == snake.body[-1]):
            return True, 0
        return False, min((field.distance(cell, goal) for goal in goals), default=0)

    return min(snake.ways, key=drawbacks)


def duel(options: Options, seed: int) -> str:
    """How the rival fares against `greedy`: won, drawn, lost or unfinished."""
    game = Simulation(options, seed)
    while game.status == "playing" and game.steps < DUEL_STEPS:
        game.step([greedy(game, 0), rival.choose(game, 1)])
    return "unfinished" if game.status == "playing" else {1: "won", None: "drawn", 0: "lost"}[game.winner]


def duels() -> bool:
    print(
        f"\n{'Rival against greedy':32}{'Games':>6}{'Won':>6}{'Std error':>11}{'Drawn':>7}{'Lost':>6}{'Unfinished':>12}"
    )
    met = True
    for options, games in DUELS:
        ends = Counter(duel(options, seed) for seed in range(games))
        rate = ends["won"] / games
        met &= rate >= LEAST_WIN_RATE
        name = " ".join((_name(options.size), options.mode, *options.twists, f"food={options.food}"))
        print(
            f"{name:32}{games:6}{rate:6.0%}{(rate * (1 - rate) / games) ** 0.5:11.1%}{ends['drawn']:7}{ends['lost']:6}"
            f"{ends['unfinished']:12}{'' if rate >= LEAST_WIN_RATE else '  MISSED'}",
            flush=True,
        )
    return met


def times() -> bool:
    """Times are only reported: they vary too much between machines to pass or fail."""
    print(f"\n{'Processor time':24}{'Mean ms':>9}{'99% ms':>9}{'Mean / one step of the rules':>30}")
    for size in (17, 15), (30, 30), (60, 60):
        slices_ms, plans_ms, step_ms = _time_pilot(size)
        for name, samples in ("slice", slices_ms), ("plan", plans_ms), ("rival's move", _time_rival(size)):
            slow = quantiles(samples, n=100)[-1]
            print(f"{f'{_name(size)} {name}':24}{mean(samples):9.3f}{slow:9.3f}{mean(samples) / step_ms:30.0f}")
        late = mean(ms > PHONE_STEP_MS for ms in plans_ms)
        print(f"{_name(size)}: {late:.1%} of plans take over {PHONE_STEP_MS:.1f} ms", flush=True)
    return True


def _time_pilot(size: tuple[int, int]) -> tuple[list[float], list[float], float]:
    """One game's slices and whole plans, and the mean of its steps, in milliseconds."""
    game = Simulation(Options(size=size), 0)
    pilot = Pilot(game)
    slices_ms: list[float] = []
    plans_ms, stepping_ms = [], 0.0
    while game.status == "playing":
        first = len(slices_ms)
        while (direction := pilot.direction(game, 0)) is None:
            start = thread_time()
            pilot.think()
            slices_ms.append(_ms_since(start))
        if slices_ms[first:]:
            plans_ms.append(sum(slices_ms[first:]))
        start = thread_time()
        game.step([direction])
        stepping_ms += _ms_since(start)
    return slices_ms, plans_ms, stepping_ms / game.steps


def _time_rival(size: tuple[int, int]) -> list[float]:
    moves_ms: list[float] = []
    for seed in range(3):
        game = Simulation(Options(size=size, players="rival"), seed)
        while game.status == "playing" and game.steps < DUEL_STEPS:
            start = thread_time()
            directions = [rival.choose(game, player) for player in (0, 1)]
            moves_ms.append(_ms_since(start) / 2)
            game.step(directions)
    return moves_ms


def _ms_since(start: float) -> float:
    return (thread_time() - start) * 1000


def _name(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"
